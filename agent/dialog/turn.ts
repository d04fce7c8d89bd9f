import type { Thing } from '../things/thing.js';
import type { Cell, Facing } from '../world/cell.js';
import { CLASSIC_ZONE } from '../world/classic.js';
import { type Action, type Block, Grid } from '../world/grid.js';
import type { Material } from '../world/material.js';
import type { PackedActions } from '../world/packing.js';
import { DEFAULT_ZONE_SIZE, Zone } from '../world/zone.js';

export const MAX_LINE_LENGTH = 10_000;
export const MAX_DIALOG_LINES = 5_000;
export const MAX_PLAN_BLOCKS = 100_000;

export const ASPECTS = ['color', 'count', 'direction', 'location', 'referent', 'confirm', 'other'] as const;
/** What a question is about. */
export type Aspect = (typeof ASPECTS)[number];

export const EFFECTS = ['keep', 'aside', 'drop', 'replace'] as const;
/**
 * What a builder's line does to the pending lines. `keep` leaves them. `aside` answers the architect's latest line,
 * and both are then forgotten. `drop` gives them all up. `replace` gives up all but the architect's latest.
 */
export type Effect = (typeof EFFECTS)[number];

/** What a build does. */
export interface Outcome {
  change?: PackedActions;
  /** The things that it adds or changes. */
  things?: Thing[];
  /** The ids of the things that it takes away. */
  gone?: number[];
  /** By how much it moves something. */
  moved?: Cell;
  /** Its program in plain words. */
  words?: string;
}

/** The keys of a line in version 1. */
export interface PlainLine {
  role: 'architect' | 'builder';
  text?: string;
  actions?: Action[];
  /** Who spoke. */
  name?: string;
  /** The speaker's view at that moment. */
  facing?: Facing;
  /** The cell that they clicked or looked at, for "here" and "this one". */
  at?: Cell;
  /** On a builder's question, the plan that a "yes" builds. On an architect's line, the plan that they picked. */
  proposal?: Action[];
  /** On a build that took a turn back. */
  undo?: boolean;
}

/** Mason's own lines also hold what later turns need. `actions`, where a caller gives them, count in place of `change`. */
export interface DialogLine extends PlainLine, Outcome {
  /** On a build that put back what an undo took. */
  redo?: boolean;
  /** With `undo` or `redo`: how many builds, if more than one. */
  steps?: number;
  /** On a question. */
  aspect?: Aspect;
  /** On a question: what a "yes" builds. */
  offer?: Outcome;
  /** On a question: the fingerprint of each competing plan, for "plan B". */
  plans?: string[];
  effect?: Effect;
}

/** All that the agent knows when it decides. */
export interface Turn {
  id?: string | number;
  /** 2 for the open world; otherwise it is the classic one. */
  version?: 1 | 2;
  /** Width, height and depth, in the open world. */
  zone?: Cell;
  /** What the eight levels below y = 0 are made of, in the open world. */
  ground?: Material;
  /** The grid now. */
  blocks: Block[];
  /** North unless given. */
  facing?: Facing;
  /** The cell of the architect's feet, which may be outside the zone. In an MDC game it is the builder's. */
  stands?: Cell;
  dialog: DialogLine[];
}

/** The keys that say which world a turn is in. */
export type World = Pick<Turn, 'version' | 'zone' | 'ground'>;

export const isOpen = ({ version }: World): boolean => version === 2;

export const zoneOf = (world: World): Zone =>
  isOpen(world) ? new Zone(world.zone ?? DEFAULT_ZONE_SIZE, world.ground) : CLASSIC_ZONE;

const grids = new WeakMap<readonly Block[], { grid: Grid; key: string }>();

/** A grid that the caller may change. The grids of one list of blocks share their start, so only the first is costly. */
export function gridOf(turn: World & Pick<Turn, 'blocks'>): Grid {
  const key = `${turn.version} ${turn.zone} ${turn.ground} ${turn.blocks.length}`;
  if (grids.get(turn.blocks)?.key !== key) grids.set(turn.blocks, { grid: new Grid(turn.blocks, zoneOf(turn)), key });
  return grids.get(turn.blocks)!.grid.clone();
}
