// The lines of a journal. A later version may add keys and types; what is here keeps its meaning.
import { z } from 'zod';
import { ASPECTS } from '../../agent/dialog/decision.js';
import { actionsSchema } from '../../agent/dialog/parse-turn.js';
import { MAX_LINE_LENGTH } from '../../agent/dialog/turn.js';
import { type Cell, FACINGS } from '../../agent/world/cell.js';
import { CLASSIC_ZONE, COLORS } from '../../agent/world/classic.js';
import { cellOf } from '../../agent/world/grid.js';
import { AIR, colorOf } from '../minecraft/building/blocks.js';

export const JOURNAL_VERSION = 1;

const position = z.tuple([z.int(), z.int(), z.int()]);
const cell = position.refine((at: Cell) => CLASSIC_ZONE.contains(at), 'outside the zone');
// These names reach /setblock, so nothing else may pass.
const name = z.string().refine((value) => value === AIR || colorOf(value) !== undefined, 'not a block that Mason uses');
const change = z.object({ at: cell, from: name, to: name });
const block = z
  .tuple([z.int(), z.int(), z.int(), z.enum(COLORS).transform(String)])
  .refine((value) => CLASSIC_ZONE.contains(cellOf(value)));
const architect = z.string();
const text = z.string().max(MAX_LINE_LENGTH);
const facing = z.enum(FACINGS);

export const Entry = z.discriminatedUnion('type', [
  z.object({ type: z.literal('journal'), version: z.literal(JOURNAL_VERSION), origin: position }),
  z.object({
    type: z.literal('line'),
    architect,
    text,
    facing: facing.optional(),
    at: cell.optional(),
    proposal: actionsSchema.optional(),
  }),
  z.object({
    type: z.literal('decision'),
    architect,
    blocks: z.array(block),
    decision: z.enum(['build', 'ask', 'reply']),
    actions: actionsSchema,
    /** The question or the reply. */
    text: text.optional(),
    aspect: z.enum(ASPECTS).optional(),
    confidence: z.number().optional().catch(undefined),
  }),
  z.object({ type: z.literal('forget'), architect }),
  z.object({
    type: z.literal('begin'),
    architect,
    whisper: z.boolean().optional(),
    world: z.string().optional(),
    purpose: z.enum(['turn', 'command', 'undo', 'redo']),
    changes: z.array(change),
  }),
  z.object({ type: z.literal('amend'), changes: z.array(change) }),
  z.object({ type: z.literal('temporary'), change }),
  z.object({ type: z.literal('end'), done: z.array(change), left: z.array(change) }),
]);

export type Entry = z.infer<typeof Entry>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;
export type Purpose = EntryOf<'begin'>['purpose'];
