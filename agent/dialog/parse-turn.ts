import { z } from 'zod';
import { InputError } from '../input/errors.js';
import { type Cell, cellKey, FACINGS } from '../world/cell.js';
import { CELL_COUNT, CLASSIC_ZONE, COLORS } from '../world/classic.js';
import type { Action } from '../world/grid.js';
import { cellOf } from '../world/grid.js';
import { MAX_DIALOG_LINES, MAX_LINE_LENGTH, type Turn } from './turn.js';

const shown = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 40);
const expected = (what: string) => ({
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

const coordinate = z.int(expected('a whole number')).transform((value) => value || 0);
const outside = {
  error: (issue: { input?: unknown }) =>
    `${shown(issue.input)} is outside the zone; x and z run from -5 to 5, and y from 0 to 8`,
};
const color = wordOf(COLORS);
const cell = z
  .tuple([coordinate, coordinate, coordinate], expected('a cell, [x, y, z]'))
  .refine((value) => CLASSIC_ZONE.contains(value), outside);
const block = z
  .tuple([coordinate, coordinate, coordinate, color], expected('a block, [x, y, z, colour]'))
  .refine((value) => CLASSIC_ZONE.contains(cellOf(value)), outside);

export const actionsSchema = z.array(
  z
    .object({ op: wordOf(['place', 'remove']), at: cell, color }, expected('an action'))
    .transform(({ op, at, color }): Action => ({ op, at, block: color })),
  expected('a list of actions'),
);

const line = z
  .object(
    {
      role: wordOf(['architect', 'builder']),
      text: optional(
        z.string(expected('text')).max(MAX_LINE_LENGTH, `longer than ${MAX_LINE_LENGTH} characters; shorten it`),
      ),
      actions: optional(actionsSchema),
      name: optional(z.string(expected('text'))),
      facing: optional(wordOf(FACINGS)),
      at: optional(cell),
      proposal: optional(actionsSchema),
      undo: optional(z.boolean(expected('true or false'))),
    },
    expected('a dialog line'),
  )
  .refine((value) => value.text !== undefined || value.actions !== undefined, 'give it "text" or "actions"');

const turn = z.object(
  {
    id: optional(z.union([z.string(), z.number()], expected('text or a number'))),
    version: optional(z.literal(1, expected('1 (a later version needs a newer askmason)'))),
    blocks: z.array(block, expected('a list of blocks')),
    facing: optional(wordOf(FACINGS)),
    dialog: z.array(line, expected('a list of dialog lines')),
  },
  expected('a turn, {"blocks": […], "dialog": […]}'),
);

/** Checks `value` against a schema, and names the first fault and its place. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new InputError(path.length ? `${z.core.toDotPath(path)}: ${message}` : message);
}

/** Reads a turn from outside. Unknown keys, `gold` among them, are dropped. */
export function parseTurn(value: unknown): Turn {
  const { dialog, blocks } = (value ?? {}) as Record<string, unknown>;
  if (Array.isArray(dialog) && dialog.length > MAX_DIALOG_LINES)
    throw new InputError(`dialog: more than ${MAX_DIALOG_LINES} lines; keep the latest ones`);
  if (Array.isArray(blocks) && blocks.length > 2 * CELL_COUNT)
    throw new InputError(`blocks: more than the zone's ${CELL_COUNT} cells; list each cell once`);
  const parsed: Turn = checked(turn, value);
  const seen = new Map<number, string>();
  for (const entry of parsed.blocks) {
    const at: Cell = cellOf(entry);
    const other = seen.get(cellKey(at)) ?? entry[3];
    if (other !== entry[3])
      throw new InputError(`blocks: cell ${shown(at)} is both ${other} and ${entry[3]}; keep one`);
    seen.set(cellKey(at), other);
  }
  return parsed;
}
