import type { ChatLine } from '../journal/history.js';
import { type JournalTurn, recordedGames } from '../journal/recorded-turns.js';
import type { Gold, RecordedLine, RecordedTurn, Recording } from './recording.js';

/** What became of a build, and whether its plan is still one to score against. */
function fateOf({ decision, built, left, isAmended, isUndone }: JournalTurn): { note?: string; stands: boolean } {
  if (isUndone) return { note: 'Undone later.', stands: false };
  if (isAmended) return { note: 'A later line changed this build, so the next turn has its blocks.', stands: true };
  if (built.length === 0 && decision.actions.length > 0)
    return { note: 'Stopped before its first block, or refused.', stands: false };
  return { note: left > 0 ? `Stopped or blocked, with ${left} of its cells unchanged.` : undefined, stands: true };
}

/** The gold is what Mason planned then, and `mason` is what the server confirmed. */
function recordedTurn(entry: JournalTurn): RecordedTurn {
  const { decision, actions, text, aspect } = entry.decision;
  const turn = { ...entry.turn, ...(entry.saved && { saved: entry.saved }) };
  if (decision !== 'build') {
    const said: Gold = decision === 'ask' ? { decision, question: text, aspect } : { decision, reply: text };
    return { ...turn, gold: said, mason: said };
  }
  const { note, stands } = fateOf(entry);
  return { ...turn, ...(stands && { gold: { decision, actions } }), mason: { decision, actions: entry.built, note } };
}

/** The chat also holds the question or reply of the turn before, which that turn shows. */
function withoutMove(chat: ChatLine[], previous: JournalTurn | undefined): RecordedLine[] {
  const said = previous?.decision.decision === 'build' ? undefined : previous?.decision.text;
  const move = said ? chat.find(({ role, text }) => role === 'builder' && text.includes(said)) : undefined;
  return chat.filter((line) => line !== move);
}

/** Each decision of a journal as a turn. */
export function journalRecordings(text: string, name: string): Recording[] {
  const games = recordedGames(text, name);
  return games.map(({ turns, after, end }, index) => ({
    name: games.length > 1 ? `${name}-${index + 1}` : name,
    turns: turns.map(recordedTurn),
    between: [...turns.map(({ before }) => before), after].map((chat, turn) => withoutMove(chat, turns[turn - 1])),
    end,
    isOwn: true,
  }));
}
