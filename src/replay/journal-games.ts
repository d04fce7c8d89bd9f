import { History } from '../journal/history.js';
import { readEntries } from '../journal/read-journal.js';
import { actionsOf, type Change } from '../minecraft/building/blocks.js';
import type { RecordedTurn, Recording } from './recording.js';

/** Each decision as a turn. Its gold is what Mason did then, unless that was taken back. */
export function journalRecordings(text: string, name: string): Recording[] {
  const games: { history: History; turns: RecordedTurn[] }[] = [];
  const builtBy = new Map<Change[], RecordedTurn>();
  for (const entry of readEntries(text, name)) {
    // Journals that were joined into one file are separate games.
    if (entry.type === 'journal') games.push({ history: new History(entry.origin), turns: [] });
    const { history, turns } = games.at(-1)!;
    const last = turns.at(-1);
    if (entry.type === 'decision') {
      const { architect, blocks, decision, actions, text: question, aspect } = entry;
      const gold = {
        decision,
        ...(decision === 'build' && { actions }),
        ...(decision === 'ask' && { question, aspect }),
      };
      turns.push({ ...history.turnFor(architect, blocks), gold });
    } else if (entry.type === 'end' && history.open?.purpose === 'turn' && last?.gold) {
      if (entry.left.length === 0) last.gold.actions = actionsOf(entry.done);
      builtBy.set(entry.done, last);
    } else if (entry.type === 'end' && history.open?.purpose === 'undo')
      delete builtBy.get(history.undoable.at(-1)!)?.gold;
    history.apply(entry);
  }
  return games.map(({ turns }, index) => ({ name: games.length > 1 ? `${name}-${index + 1}` : name, turns }));
}
