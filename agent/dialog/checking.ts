// What every reader of outside data shares.
import { z } from 'zod';
import { InputError } from '../input/errors.js';

export const shown = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 40);

export const expected = (what: string) => ({
  error: (issue: { input?: unknown }) => `expected ${what}, got ${shown(issue.input)}`,
});

/** One of `words`, however it is capitalised. */
export function wordOf<const Words extends readonly [string, ...string[]]>(words: Words) {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
    z.enum(words, expected(`one of ${words.join(', ')}`)),
  );
}

/** Programs that write tables often give `null` for a key that they leave out. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value ?? undefined, schema.optional()).optional();

/** Checks `value` against a schema, and names the first fault and its place. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new InputError(path.length ? `${z.core.toDotPath(path)}: ${message}` : message);
}
