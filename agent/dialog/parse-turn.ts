import { z } from 'zod';
import { InputError, messageOf } from '../input/errors.js';
import type { Thing } from '../things/thing.js';
import { FACINGS } from '../world/cell.js';
import { isColor } from '../world/classic.js';
import { AIR } from '../world/material.js';
import { MAX_ZONE_SIZE } from '../world/zone.js';
import { checked, expected, optional, wordOf } from './checking.js';
import {
  ASPECTS,
  type DialogLine,
  EFFECTS,
  isOpen,
  MAX_DIALOG_LINES,
  MAX_LINE_LENGTH,
  type Turn,
  type World,
  zoneOf,
} from './turn.js';
import { worldSchemas } from './world-schemas.js';

export { checked, optional, wordOf } from './checking.js';

/** Version 1 actions. */
export const actionsSchema = worldSchemas({}).actions;

const A_TURN = expected('a turn, {"blocks": […], "dialog": […]}');
const text = z.string(expected('text'));
const flag = optional(z.boolean(expected('true or false')));
const whole = z.int(expected('a whole number'));
const floored = z.number(expected('a number')).transform((value) => Math.floor(value) || 0);
const stands = z.tuple([floored, floored, floored], expected('a cell, [x, y, z]'));
/** A thing may stick out of its zone, but not by more than a zone. */
const near = whole.min(-2 * MAX_ZONE_SIZE[0]).max(2 * MAX_ZONE_SIZE[0]);
const triple = z.tuple([near, near, near], expected('three whole numbers'));

function thingsSchema(world: World) {
  const { material } = worldSchemas(world);
  const thing = z.looseObject({
    id: whole,
    kind: text,
    word: text,
    size: triple,
    body: triple,
    corner: triple,
    facing: z.enum(FACINGS),
    materials: z.record(text, z.union([text.refine(isColor), material])),
    features: z.record(text, z.union([text, z.number()])),
    seed: z.number(),
  });
  return z.array(thing, expected('a list of things'));
}

/** Things of the open world, from outside a turn. Throws zod's error. */
export const parseThings = (value: unknown): Thing[] => thingsSchema({ version: 2 }).parse(value) as Thing[];

function schemasOf(world: World) {
  const { cell, blocks, actions, change } = worldSchemas(world);
  const plain = {
    role: wordOf(['architect', 'builder']),
    text: optional(text.max(MAX_LINE_LENGTH, `longer than ${MAX_LINE_LENGTH} characters; shorten it`)),
    actions: optional(actions),
    name: optional(text),
    facing: optional(wordOf(FACINGS)),
    at: optional(cell),
    proposal: optional(actions),
    undo: flag,
  };
  const outcome = {
    change: optional(change),
    things: optional(thingsSchema(world)),
    gone: optional(z.array(whole, expected('a list of ids'))),
    moved: optional(triple),
    words: optional(text.max(MAX_LINE_LENGTH)),
  };
  const own = {
    ...outcome,
    redo: flag,
    steps: optional(whole.min(1).max(MAX_DIALOG_LINES)),
    aspect: optional(wordOf(ASPECTS)),
    offer: optional(z.object(outcome, expected('an offer'))),
    plans: optional(z.array(text, expected('a list of texts'))),
    effect: optional(wordOf(EFFECTS)),
  };
  const A_LINE = expected('a dialog line');
  const anyLine: z.ZodType<DialogLine> = z.object({ ...plain, ...own }, A_LINE);
  const line = (isOpen(world) ? anyLine : (z.object(plain, A_LINE) as z.ZodType<DialogLine>)).refine(
    // A version 2 builder's line may hold nothing, as that of another agent's decision can.
    (value) => value.text !== undefined || value.actions || (isOpen(world) && value.role === 'builder'),
    'give it "text" or "actions"',
  );
  const turn = z.object({
    blocks,
    facing: optional(wordOf(FACINGS)),
    // Version 1 ignores what it does not know.
    stands: isOpen(world) ? optional(stands) : optional(stands).catch(undefined),
    dialog: z.array(line, expected('a list of dialog lines')),
  });
  return { turn, line, anyLine, actions };
}

let latest: { key: string; schemas: ReturnType<typeof schemasOf> } | undefined;

/** The schemas of one world. `anyLine` takes every key of a line, also in the classic world. */
export function schemasFor(world: World): ReturnType<typeof schemasOf> {
  const key = `${isOpen(world)} ${world.zone} ${world.ground}`;
  if (latest?.key !== key) latest = { key, schemas: schemasOf(world) };
  return latest.schemas;
}

const header = z.object(
  {
    id: optional(z.union([z.string(), z.number()], expected('text or a number'))),
    version: optional(z.literal([1, 2], expected('1 or 2 (a later version needs a newer askmason)'))),
  },
  A_TURN,
);

const openHeader = z.object({
  zone: optional(z.tuple([whole, whole, whole], expected('a size, [width, height, depth]'))),
  ground: optional(
    worldSchemas({ version: 2 }).material.refine((block) => block !== AIR, 'air is no ground; leave the key out'),
  ),
});

/** Reads a turn from outside. Unknown keys, `gold` among them, are dropped. */
export function parseTurn(value: unknown): Turn {
  const world: World = checked(header, value);
  if (isOpen(world)) Object.assign(world, checked(openHeader, value));
  try {
    zoneOf(world);
  } catch (cause) {
    throw new InputError(`zone: ${messageOf(cause)}`, { cause });
  }
  const { dialog } = value as Record<string, unknown>;
  if (Array.isArray(dialog) && dialog.length > MAX_DIALOG_LINES)
    throw new InputError(`dialog: more than ${MAX_DIALOG_LINES} lines; keep the latest ones`);
  return { ...world, ...checked(schemasFor(world).turn, value) };
}
