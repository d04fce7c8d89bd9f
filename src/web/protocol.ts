// What the page and its server say to each other. Both ship together, so this is no public interface.

import type { Decision } from '../../agent/dialog/decision.js';
import type { Cell, Facing } from '../../agent/world/cell.js';
import type { Action, Block } from '../../agent/world/grid.js';
import type { Version1 } from '../../agent/world/version-1.js';
import type { GameState, SpokenLine } from '../game/live-game.js';
import type { TourStep } from './tour.js';
import type { World } from './worlds.js';

export interface Welcome {
  live: boolean;
  worlds: World[];
  tour: TourStep[];
  games: { name: string; turns: number }[];
}

export interface LiveState extends GameState {
  /** The name of the starting world that was loaded last. */
  world: string;
  /** Each of `decision.plans`, in words. */
  planWords: string[];
  /** Where prismarine-viewer has cell (0, 0, 0), if it can draw this world. */
  viewerOrigin?: Cell;
}

export interface Move {
  decision: Decision['decision'];
  /** The question or the reply, or the build in words. */
  text: string;
  actions: Action[];
}

export interface ReplayFrame {
  said: string[];
  blocks: Block[];
  facing: Facing;
  mason: Move;
  person?: Move;
  /** Whether both took the same decision and, in a build, made the same change. */
  agreed?: boolean;
  confidence: number;
  unclear: number;
}

/** Called with the reason if a message was refused, and with null once it has had its effect. */
export type Done = (fault: string | null) => void;

export interface ToServer {
  say(line: SpokenLine, done: Done): void;
  choose(plan: number, done: Done): void;
  reset(world: string, done: Done): void;
  replay(game: number, done: Done): void;
}

export interface ToPage {
  welcome(welcome: Welcome): void;
  state(state: Version1<LiveState>): void;
  frame(game: number, index: number, frame: Version1<ReplayFrame>): void;
}
