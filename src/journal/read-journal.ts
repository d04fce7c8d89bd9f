// Reading journals. `replay` imports this, so it must not load mineflayer.

import { checked } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { Entry, type EntryOf, JOURNAL_VERSION } from './entries.js';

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
