import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../agent/input/errors.js';
import { readJson } from '../../../agent/input/text-file.js';
import { type IsQuestion, OBSERVATIONS, observedGame } from '../../replay/mdc-game.js';
import type { Recording, Split } from '../../replay/recording.js';

export const LABELS = 'mdc-builder-utterance-labels.json';

/** The path of a corpus's file in the data folder, which must be there. */
export function corpusPath(dataDir: string, relative: string): string {
  const path = join(dataDir, relative);
  if (!existsSync(path))
    throw new InputError(`${path} is missing; run "askmason data fetch", or name an unpacked copy with --data`);
  return path;
}

/** The target structures of each split. */
export const readSplits = (dataDir: string): Record<Split, string[]> =>
  readJson(corpusPath(dataDir, 'mdc/data/logs/splits.json')) as Record<Split, string[]>;

export const targetOf = (game: string): string => /-(C\d+)-/.exec(game)?.[1] ?? game;

/** Shi, Feng and Lipani's labels, where the data folder has them. */
function labelledQuestions(dataDir: string): IsQuestion | undefined {
  if (!existsSync(join(dataDir, LABELS))) return undefined;
  const labels = readJson(join(dataDir, LABELS)) as Record<string, [text: string, label: string][]>;
  const letters = (text: string): string => text.toLowerCase().replace(/^<builder>|[^a-z0-9]/g, '');
  return (game, text) =>
    labels[game]?.some(([said, label]) => label === 'Instruction-level Questions' && letters(said) === letters(text)) ??
    false;
}

export function readMdc(dataDir: string, split: Split): Recording[] {
  const logs = corpusPath(dataDir, 'mdc/data/logs');
  const targets = new Set(readSplits(dataDir)[split]);
  const isQuestion = labelledQuestions(dataDir);
  return readdirSync(logs, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === OBSERVATIONS && targets.has(targetOf(basename(dirname(path)))))
    .sort()
    .map((path) => observedGame(readJson(join(logs, path)), basename(dirname(path)), () => {}, isQuestion));
}
