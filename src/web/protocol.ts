// What the page and its server say to each other. Both ship together, so this is no public interface.

import type { Cell } from '../../agent/world/cell.js';
import type { Version1 } from '../../agent/world/version-1.js';
import type { GameState, SpokenLine } from '../game/live-game.js';
import type { TourStep } from './tour.js';
import type { World } from './worlds.js';

export interface Welcome {
  worlds: World[];
  tour: TourStep[];
}

export interface LiveState extends GameState {
  /** The name of the starting world that was loaded last. */
  world: string;
  /** Each of `decision.plans`, in words. */
  planWords: string[];
  /** Where prismarine-viewer has cell (0, 0, 0), if it can draw this world. */
  viewerOrigin?: Cell;
}

/** Called with the reason if a message was refused, and with null once it has had its effect. */
export type Done = (fault: string | null) => void;

export interface ToServer {
  say(line: SpokenLine, done: Done): void;
  choose(plan: number, done: Done): void;
  reset(world: string, done: Done): void;
}

export interface ToPage {
  welcome(welcome: Welcome): void;
  state(state: Version1<LiveState>): void;
}
