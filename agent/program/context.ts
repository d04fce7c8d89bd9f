import type { Token } from '../lexicon/lexicon.js';
import { Impossible, type SavedBuilds, type Thing } from '../things/thing.js';
import type { Cell } from '../world/cell.js';
import type { Grid } from '../world/grid.js';
import type { Account } from './account.js';
import { CONSTANTS, isMention, type Step, type Term } from './language.js';
import type { Group, Scene } from './scene.js';

/** All that a program's pointers can mean. */
export interface Context {
  scene: Scene;
  /** The group of each scene line; undefined for a line that is no group. */
  lines: readonly (Group | undefined)[];
  tokens: readonly Token[];
  saved?: SavedBuilds;
  /** What a bare colour is made of in the open world. */
  colorsAre?: string;
}

/** A program, part of the way through its steps. A step changes a copy. */
export interface Progress extends Account {
  grid: Grid;
  /** What the previous step made or changed, and what it took away. */
  made: Cell[];
  emptied: Cell[];
  /** Those that have been carried out. */
  steps: readonly Step[];
}

export interface Run extends Context, Progress {
  /** The most that a new build may measure along the ground, when it has not fitted at the size that was asked for. */
  widest?: number;
  /** A build with no place goes in the zone's centre, and not before the architect. */
  isCentred?: boolean;
}

/** What a step asks for does not fit at its place. */
export class NoRoom extends Impossible {}

/** What a step asks for is too large for its place, and might fit if it were smaller. */
export class TooLarge extends NoRoom {}

/** The largest box that a step may fill. */
export const roomOf = ({ grid, widest = Number.POSITIVE_INFINITY }: Run): Cell =>
  grid.zone.size.map((length, axis) => (axis === 1 ? length : Math.min(length, widest))) as Cell;

export const tokenOf = ({ tokens }: Context, term: Term | undefined): Token | undefined =>
  isMention(term) ? tokens[term.mention] : undefined;

export const numberOf = (context: Context, term: Term | undefined): number | undefined =>
  CONSTANTS.includes(term as string) ? Number(term) : tokenOf(context, term)?.number;

export function choose(run: Run, what: Account['chosen'][number]): void {
  if (!run.chosen.includes(what)) run.chosen = [...run.chosen, what];
}

export const nextThingId = (things: readonly Thing[]): number => Math.max(0, ...things.map(({ id }) => id)) + 1;
