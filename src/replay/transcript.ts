// What was said and done in a recording, in words. Nothing here changes which turns are scored.
import { actionsIn, isBuild } from '../../agent/dialog/line.js';
import type { DialogLine } from '../../agent/dialog/turn.js';
import type { Facing } from '../../agent/world/cell.js';
import { describeActions } from '../../agent/world/describe.js';
import type { Gold, RecordedLine, RecordedTurn, Recording } from './recording.js';

export interface ShownLine {
  role: DialogLine['role'];
  /** "Architect", "Builder", or in a journal the player's name and "Mason then". */
  speaker: string;
  text: string;
  /** A builder's line that reads as a question, but is no turn. */
  isQuestion?: boolean;
  /** "facing east" or "from the top", where that is not the turn's view. */
  view?: string;
}

/** A builder's move as it was recorded. */
export interface RecordedMove extends Gold {
  by: 'person' | 'mason';
  /** What became of it, such as that it was undone. */
  note?: string;
}

const OPENERS = '(?:(?:ok|okay|so|and|sorry|wait|um+|hm+|but)\\W+)*';
const WH_WORD = "(?:what|which|where|how|why)(?:'?s)?\\b(?! an? )";
const INVERSION =
  '(?:is|are|do|does|did|should|can|could|am|will|would) (?:i|you|we|it|they|this|that|these|those|there|the)\\b';
const ASKING = new RegExp(`^\\W*${OPENERS}(?:${WH_WORD}|${INVERSION}|like (?:this|that|so)\\W*$)`, 'i');

const readsAsQuestion = (text: string): boolean => text.includes('?') || ASKING.test(text.slice(0, 80));

/** The lines of `dialog` after those that it shares with `previous`; all of them if it does not continue it. */
export function linesSince(previous: readonly DialogLine[], dialog: readonly DialogLine[]): DialogLine[] {
  const continues =
    previous.length <= dialog.length &&
    previous.every((line, index) => line.role === dialog[index]!.role && line.text === dialog[index]!.text);
  return dialog.slice(continues ? previous.length : 0);
}

/** The person's move, or else Mason's. A journal's gold is only a plan, so there it is what Mason really did. */
export function recordedMove({ isOwn }: Recording, { gold, mason }: RecordedTurn): RecordedMove | undefined {
  return gold && !isOwn ? { ...gold, by: 'person' } : mason && { ...mason, by: 'mason' };
}

function isMove(line: DialogLine | undefined, move: Gold | undefined): boolean {
  if (line?.role !== 'builder' || !move) return false;
  return move.decision === 'build' ? isBuild(line) && !line.text : line.text === (move.question ?? move.reply);
}

/** The lines between a turn and the one before it. One index past the last turn gives the closing lines. */
export function linesBefore(recording: Recording, index: number): RecordedLine[] {
  if (recording.between) return recording.between[index] ?? [];
  const [previous, turn] = [recording.turns[index - 1], recording.turns[index]];
  const fresh = turn ? linesSince(previous?.dialog ?? [], turn.dialog) : [];
  if (turn && fresh.length < turn.dialog.length)
    return fresh.slice(isMove(fresh[0], recordedMove(recording, previous!)) ? 1 : 0);
  // A question that ends its dialog may still have its answer.
  const answer = previous?.gold?.answer;
  return answer ? [{ role: 'architect', text: answer }, ...fresh] : fresh;
}

export const allLines = (recording: Recording): RecordedLine[] =>
  Array.from({ length: recording.turns.length + 1 }, (_, index) => linesBefore(recording, index)).flat();

function viewOf({ view, facing }: RecordedLine, usual: Facing): string | undefined {
  return view === 'top' ? 'from the top' : facing && facing !== usual ? `facing ${facing}` : undefined;
}

export function shownLines(recording: Recording, index: number): ShownLine[] {
  const usual = (recording.turns[index] ?? recording.turns.at(-1))?.facing ?? 'north';
  return linesBefore(recording, index).flatMap((line): ShownLine[] => {
    const { role, name, text = '' } = line;
    if (role === 'architect') {
      const speaker = name && !name.startsWith('(') ? name : 'Architect';
      return [{ role, speaker, text, view: viewOf(line, usual) }];
    }
    const speaker = recording.isOwn ? 'Mason then' : 'Builder';
    const built = isBuild(line) ? [{ role, speaker, text: `[${describeActions(actionsIn(line))}]` }] : [];
    return text ? [{ role, speaker, text, isQuestion: readsAsQuestion(text) }, ...built] : built;
  });
}

/** How many questions the builder asked, whether or not they are turns. */
export function questionCount(recording: Recording): number {
  const asTurns = recording.turns.filter((turn) => recordedMove(recording, turn)?.decision === 'ask');
  return (
    asTurns.length +
    allLines(recording).filter(({ role, text = '' }) => role === 'builder' && readsAsQuestion(text)).length
  );
}
