import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { parseJson, readText } from '../../agent/input/text-file.js';
import { isJournal } from '../journal/read-journal.js';
import { journalRecordings } from './journal-games.js';
import { isTranscript, OBSERVATIONS, observedGame, transcribedGames } from './mdc-game.js';
import type { Recording, Warn } from './recording.js';
import { turnRecordings } from './turn-file.js';

const TRANSCRIPT = 'dialogue-with-actions.txt';

/** The content decides the format, so a renamed file still reads. */
function readFile(path: string, warn: Warn): Recording[] {
  const text = readText(path);
  const stem = basename(path, extname(path));
  if (!/^\s*(\{|\[\s*\{)/.test(text)) {
    if (isTranscript(text)) return transcribedGames(text, stem, warn);
    throw new InputError(`${path} is not a recording; give an MDC game, a turn file or a journal`);
  }
  if (/"WorldStates"\s*:/.test(text)) {
    const name = basename(path).toLowerCase() === OBSERVATIONS ? basename(dirname(resolve(path))) : stem;
    return [observedGame(parseJson(text, path), name, warn)];
  }
  return isJournal(text) ? journalRecordings(text, stem) : turnRecordings(text, stem);
}

function readFolder(folder: string, warn: Warn): Recording[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const named = (matches: (name: string) => boolean): string[] =>
    paths.filter((path) => !basename(path).startsWith('.') && matches(basename(path).toLowerCase()));
  const read = (path: string, report = warn): Recording[] => {
    try {
      return readFile(join(folder, path), report);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`skipped ${path}: ${messageOf(error)}`);
      return [];
    }
  };
  const observed = named((name) => name === OBSERVATIONS).flatMap((path) => read(path));
  // MDC holds each game in both forms, and only the observations have the builder's view.
  const known = new Set(observed.map(({ name }) => name));
  const warnOnce: Warn = (message) => known.has(message.split(':')[0]!) || warn(message);
  const transcribed = named((name) => name === TRANSCRIPT).flatMap((path) => read(path, warnOnce));
  const own = named((name) => name.endsWith('.jsonl')).flatMap((path) => read(path));
  return [...observed, ...transcribed.filter(({ name }) => !known.has(name)), ...own];
}

/** Reads MDC games, turn files and journals, from a file or from a folder at any depth. */
export function readRecordings(path: string, warn: Warn): Recording[] {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const recordings = (isFolder ? readFolder(path, warn) : readFile(path, warn)).filter(({ turns }) => turns.length);
  if (!recordings.length)
    throw new InputError(`${path} holds no recorded turn; give a ${OBSERVATIONS}, a ${TRANSCRIPT} or a .jsonl file`);
  return recordings;
}
