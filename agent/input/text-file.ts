import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from './errors.js';

export const MAX_FILE_BYTES = 200_000_000;

/** By the byte-order mark. */
export function encodingOf(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  return mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
}

/** Decodes text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, and any line ending. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');

/** Refuses a file that is missing, a folder or too large. */
export function checkFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path} does not exist; check the path`);
  if (stats.isDirectory()) throw new InputError(`${path} is a folder; name a file`);
  if (stats.size > MAX_FILE_BYTES) throw new InputError(`${path} is over ${MAX_FILE_BYTES / 1e6} MB; split it`);
}

export function readText(path: string): string {
  checkFile(path);
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new InputError(`cannot read ${path} (${messageOf(error)}); check its permissions`, { cause: error });
  }
}

export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name} is not valid JSON (${messageOf(error)}); mend or replace it`, { cause: error });
  }
}

export const readJson = (path: string): unknown => parseJson(readText(path), path);
