// Reading journals. `replay` imports this, so it must not load mineflayer.
import { checked } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { type Entry, type EntrySchema, entrySchema, Header, JOURNAL_VERSIONS, zoneOf } from './entries.js';

export interface JournalGame {
  header: Header;
  entries: Entry[];
}

type Unchecked = { type?: unknown; version?: unknown } | null;

const ENTRY_START = /\{"type":"/g;
/** Each moment of a full disk leaves one torn entry, and few come in a row. */
const MOST_TORN = 100;

export function isJournal(text: string): boolean {
  return /^\s*\{[^\n]*"type"\s*:\s*"journal"/.test(text.slice(0, 2000));
}

/** On a full disk the first release left half an entry, which never took effect, and wrote the next one behind it. */
export function parseLine(line: string): Unchecked | undefined {
  const starts = [...line.matchAll(ENTRY_START)].map(({ index }) => index).slice(-MOST_TORN);
  for (const start of new Set([0, ...starts]))
    try {
      return JSON.parse(line.slice(start).trim());
    } catch {
      // A later start may be the whole entry's.
    }
  return undefined;
}

/** Journals that were joined into one file are separate games. A last line that was cut short is left out. */
export function readGames(text: string, name: string): JournalGame[] {
  const games: JournalGame[] = [];
  const noHeader = () => new InputError(`${name} lacks a journal's first line; restore it, or move the file away`);
  let schema: EntrySchema | undefined;
  const lines = text.split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const fault = (cause: string) => new InputError(`${name}, line ${index + 1}: ${cause}`);
    const value = parseLine(line);
    if (value === undefined && index === lines.length - 1) continue;
    if (value === undefined) throw fault('not valid JSON; fix or delete that line');
    const isHeader = value?.type === 'journal';
    if (isHeader && !JOURNAL_VERSIONS.some((version) => version === value.version))
      throw fault(`journal version ${JSON.stringify(value.version)} is not 1 or 2; use a newer askmason`);
    if (!isHeader && !schema) throw noHeader();
    try {
      if (isHeader) {
        const header = checked(Header, value);
        schema = entrySchema(zoneOf(header));
        games.push({ header, entries: [] });
      } else if (
        typeof value?.type !== 'string' ||
        schema!.options.some(({ shape }) => shape.type.value === value.type)
      )
        games.at(-1)!.entries.push(checked(schema!, value));
    } catch (error) {
      throw fault(`${messageOf(error)}; fix or delete that line`);
    }
  }
  if (games.length === 0) throw noHeader();
  return games;
}
