// The lines of a journal. A later version may add keys and types; what is here keeps its meaning.
// A classic game is written as version 1, which the first release reads too. An open one is version 2.
import { z } from 'zod';
import { ASPECTS } from '../../agent/dialog/decision.js';
import { actionsSchema } from '../../agent/dialog/parse-turn.js';
import { type DialogLine, MAX_LINE_LENGTH } from '../../agent/dialog/turn.js';
import type { Thing } from '../../agent/things/thing.js';
import { type Cell, FACINGS } from '../../agent/world/cell.js';
import { CLASSIC_ZONE, COLORS } from '../../agent/world/classic.js';
import { type Action, cellOf } from '../../agent/world/grid.js';
import { fromVersion1 } from '../../agent/world/version-1.js';
import { Zone } from '../../agent/world/zone.js';
import { AIR, colorOf } from '../minecraft/building/blocks.js';

export const JOURNAL_VERSIONS = [1, 2] as const;

const position = z.tuple([z.int(), z.int(), z.int()]);
// Only the form is checked, as a server may hold blocks that our list lacks. The builder asks the server's own list.
const anyBlock = z.string().regex(/^\w+(\[\w+=\w+(,\w+=\w+)*\])?$/, 'not a block');
const architect = z.string();
const whisper = z.boolean().optional();
const facing = z.enum(FACINGS).optional();
const text = z.string().max(MAX_LINE_LENGTH);

export const Header = z
  .object({
    type: z.literal('journal'),
    version: z.literal(JOURNAL_VERSIONS),
    origin: position,
    zone: position.optional(),
    ground: anyBlock.optional(),
    /** Nobody has said yet where the zone is, so `origin` means nothing. */
    unplaced: z.boolean().optional(),
    /** Those whom `trust` made architects in earlier games. */
    trusted: z.array(architect).optional(),
  })
  .refine(({ version, zone }) => version === 1 || zone, 'a version 2 journal needs its "zone"');
export type Header = z.infer<typeof Header>;

export const zoneOf = ({ version, zone, ground }: Header): Zone =>
  version === 1 ? CLASSIC_ZONE : new Zone(zone!, ground);

/** The entries that may follow the header of a game in this zone. */
export function entrySchema(zone: Zone) {
  const isClassic = zone === CLASSIC_ZONE;
  const cell = position.refine((at: Cell) => zone.contains(at), 'outside the zone');
  const isClassicBlock = (value: string) => value === AIR || colorOf(value) !== undefined;
  const material = isClassic ? z.string().refine(isClassicBlock, 'not a block that Mason uses') : anyBlock;
  const change = z.object({ at: cell, from: material, to: material });
  const changes = z.array(change);
  const blocks = z.array(
    z
      .tuple([z.int(), z.int(), z.int(), isClassic ? z.enum(COLORS).transform(String) : anyBlock])
      .refine((value) => zone.contains(cellOf(value)), 'outside the zone'),
  );
  const ownBlocks = z.array(z.tuple([z.int(), z.int(), z.int(), material]));
  const actions: z.ZodType<Action[]> = isClassic
    ? actionsSchema
    : z.array(z.object({ op: z.enum(['place', 'remove']), at: cell, block: anyBlock }));
  // What else a line holds is the agent's own business.
  const line = z
    .looseObject({ role: z.literal('builder') })
    .transform((value) => (isClassic ? fromVersion1(value) : value) as DialogLine);
  const things = z.array(z.looseObject({ id: z.number() }).transform((value) => value as unknown as Thing));
  const purpose = z.enum(['turn', 'command', 'undo', 'redo']);
  const spoken = z.object({
    text,
    facing,
    at: cell.optional(),
    stands: position.optional(),
    proposal: actions.optional(),
  });
  const plan = z.object({
    purpose,
    changes,
    continues: z.boolean().optional(),
    /** The things that a command brings, and the ids of those that it takes away. */
    things: things.optional(),
    gone: z.array(z.number()).optional(),
    note: text.optional(),
  });
  const about = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('name'), verb: z.enum(['save', 'load']) }),
    z.object({ kind: z.literal('save'), name: text }),
    /** `blocks` is what a yes lets Mason change of the terrain and of other people's blocks. */
    z.object({ kind: z.literal('build'), plan, blocks }),
    z.object({
      kind: z.literal('move'),
      origin: position,
      /** What they asked for, with the world positions at which they stood and pointed. */
      lines: z.array(z.object({ text, facing, feet: position.optional(), pointed: position.optional() })),
    }),
  ]);

  return z.discriminatedUnion('type', [
    spoken.extend({ type: z.literal('line'), architect }),
    z.object({
      type: z.literal('decision'),
      architect,
      /** Version 1 lists the grid. Version 2 lists the cells that differ from the grid of the decision before. */
      blocks: blocks.optional(),
      changed: blocks.optional(),
      /** The saved builds that the agent was given. `true` is the same blocks as when that name last occurred. */
      saved: z
        .record(z.string(), z.union([z.literal(true), z.array(z.tuple([z.int(), z.int(), z.int(), anyBlock]))]))
        .optional(),
      decision: z.enum(['build', 'ask', 'reply']),
      actions,
      /** The question or the reply. */
      text: text.optional(),
      aspect: z.enum(ASPECTS).optional(),
      answers: z.array(text).optional(),
      /** With an offer: what a yes also lets Mason change of the terrain and of other people's blocks. */
      covers: blocks.optional(),
      confidence: z.number().optional().catch(undefined),
      unclear: z.number().optional().catch(undefined),
      line: line.optional(),
    }),
    z.object({ type: z.literal('forget'), architect }),
    plan.omit({ note: true }).extend({ type: z.literal('begin'), architect, whisper, world: z.string().optional() }),
    z.object({ type: z.literal('amend'), changes }),
    z.object({ type: z.literal('temporary'), change }),
    z.object({ type: z.literal('end'), done: changes, left: changes }),
    z.object({
      type: z.literal('start'),
      name: text.optional(),
      own: ownBlocks,
      things: things.optional(),
      /** The resets that `undo` can take back, each with the things that stood before it. */
      resets: z.array(z.object({ changes, things: things.optional() })).optional(),
    }),
    z.object({ type: z.literal('prompt'), architect, text, about, until: z.number().optional() }),
    z.object({ type: z.literal('answered'), architect }),
    z.object({ type: z.literal('consent'), architect, blocks }),
    z.object({ type: z.literal('chat'), role: z.enum(['architect', 'builder']), name: z.string(), text }),
    z.object({ type: z.literal('unheard'), architect, whisper, text }),
    z.object({ type: z.literal('heard'), architect }),
    z.object({ type: z.literal('trust'), architect, isTrusted: z.boolean() }),
  ]);
}

export type EntrySchema = ReturnType<typeof entrySchema>;
export type Entry = z.infer<EntrySchema>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;
export type Purpose = EntryOf<'begin'>['purpose'];

/** A question of the game's own, and what its answer sets off. */
export type Prompt = EntryOf<'prompt'>;
/** Changes that are to be built, before they are checked against other people's blocks. */
export type Plan = Extract<Prompt['about'], { kind: 'build' }>['plan'];
