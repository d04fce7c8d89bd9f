// What the page and its server say to each other. Both ship together, so this is no public interface.

import type { Decision } from '../../agent/dialog/decision.js';
import type { Cell } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import type { Version1 } from '../../agent/world/version-1.js';
import type { Control, GameState, SpokenLine, WorldKind } from '../game/live-game.js';
import type { TourStep } from './tour.js';
import type { World } from './worlds.js';

export interface Welcome {
  worlds: World[];
  /** For the classic world, and for the open one. */
  tour: TourStep[];
  openTour: TourStep[];
  maxSchematicBytes: number;
}

export interface LiveState extends GameState {
  /** The name of the starting world that was loaded last. */
  world: string;
  /** Each of `decision.plans`, in words. */
  planWords: string[];
  /** Where prismarine-viewer has cell (0, 0, 0), if it can draw this world. */
  viewerOrigin?: Cell;
}

/** A `LiveState` whose two large parts are there only as far as they have changed. */
export interface Update extends Omit<LiveState, 'blocks' | 'decision' | 'planWords'> {
  /** With `isWhole`, the blocks so far are gone. */
  grid?: { isWhole: boolean; set: Block[]; emptied: Cell[] };
  explained?: { decision?: Decision; planWords: string[] };
}

/** A player in or near the zone. */
export interface Figure {
  name: string;
  isBuilder: boolean;
  /** In cells, from the middle of the zone's floor. */
  feet: [x: number, y: number, z: number];
  /** Anticlockwise from north. */
  yaw: number;
}

/** Called with the reason if a message was refused, and with null once it has had its effect. */
export type Done = (fault: string | null) => void;

export interface ToServer {
  say(line: SpokenLine, done: Done): void;
  press(control: Control, done: Done): void;
  choose(plan: number, done: Done): void;
  reset(world: string, done: Done): void;
  switch(kind: WorldKind, done: Done): void;
}

/** A client that connects with `auth: {updates: true}`, as the page does, gets `update` and `players` in place of `state`. */
export interface ToPage {
  welcome(welcome: Welcome): void;
  /** Its actions have `color` in the classic world, and `block` in the open one. */
  state(state: Version1<LiveState> | LiveState): void;
  update(update: Update): void;
  players(figures: Figure[]): void;
}
