// The files that `models/training/paper.py` and `eval llm` leave in the run folder.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../agent/input/errors.js';
import { readJson } from '../../../agent/input/text-file.js';

const version = z.literal(1);
const trained = { version, model: z.string(), epochs: z.number().optional(), minutes: z.number().optional() };
const listener = z.object({ accuracy: z.number(), nll: z.number() });
const listeners = z.object({ single: listener, ensemble: listener });

export const SIGNALLING = z.object({ version, figures: z.object({ clear: listeners, ambiguous: listeners }) });
/** A score for each row's id; a row is unclear above the cut. */
export const WHEN = z.object({ ...trained, cut: z.number(), scores: z.record(z.string(), z.number()) });
/** For each row's id, a score for each question of the pool. */
export const WHAT = z.object({
  ...trained,
  pool: z.array(z.string()),
  scores: z.record(z.string(), z.array(z.number())),
});

/** Undefined for a system that has not been run. */
export function readResult<Result>(run: string, name: string, schema: z.ZodType<Result>): Result | undefined {
  const path = join(run, `${name}.json`);
  if (!existsSync(path)) return undefined;
  const parsed = schema.safeParse(readJson(path));
  if (!parsed.success)
    throw new InputError(`${path} is damaged, or of another version; delete it, or run that system again`);
  return parsed.data;
}
