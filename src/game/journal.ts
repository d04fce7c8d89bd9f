// Reading journals. `replay` imports this, so it must not load mineflayer.
import { InputError, messageOf } from '../../agent/errors.js';
import { checked } from '../../agent/parse-turn.js';
import type { RecordedTurn, Recording } from '../corpora/recording.js';
import { actionsOf, type Change } from '../minecraft/blocks.js';
import { Entry, type EntryOf, JOURNAL_VERSION } from './entries.js';
import { History } from './history.js';

const KNOWN_TYPES = new Set<unknown>(Entry.options.map(({ shape }) => shape.type.value));

export function isJournal(text: string): boolean {
  return /^\s*\{[^\n]*"type"\s*:\s*"journal"/.test(text.slice(0, 2000));
}

/** A last line that was cut short, as by a crash, is left out. */
export function readEntries(text: string, name: string): [EntryOf<'journal'>, ...Entry[]] {
  const lines = text.split(/\r\n?|\n/);
  const entries = lines.flatMap((line, index): Entry[] => {
    if (!line.trim()) return [];
    const fault = (cause: string) => new InputError(`${name}, line ${index + 1}: ${cause}`);
    let value: { type?: unknown; version?: unknown } | null;
    try {
      value = JSON.parse(line.trim());
    } catch {
      if (index === lines.length - 1) return [];
      throw fault('not valid JSON; mend or delete that line');
    }
    if (value?.type === 'journal' && value.version !== JOURNAL_VERSION)
      throw fault(`journal version ${JSON.stringify(value.version)} is not ${JOURNAL_VERSION}; use a newer askmason`);
    if (typeof value?.type === 'string' && !KNOWN_TYPES.has(value.type)) return [];
    try {
      return [checked(Entry, value)];
    } catch (error) {
      throw fault(`${messageOf(error)}; mend or delete that line`);
    }
  });
  const [header, ...rest] = entries;
  if (header?.type !== 'journal')
    throw new InputError(`${name} lacks a journal's first line; restore it, or move the file away`);
  return [header, ...rest];
}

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
