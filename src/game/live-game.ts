import type { EventEmitter } from 'node:events';
import type { Bot } from 'mineflayer';
import type { Decision } from '../../agent/dialog/decision.js';
import type { Thing } from '../../agent/things/thing.js';
import type { Cell, Facing } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import type { Material } from '../../agent/world/material.js';

/** The classic world is six colours in 11 x 9 x 11. The open world is any block, in a zone of any size. */
export type WorldKind = 'classic' | 'open';

/** The largest schematic that the page uploads. */
export const MAX_SCHEMATIC_BYTES = 4_000_000;

export interface ChatLine {
  role: 'architect' | 'builder';
  name: string;
  text: string;
}

export interface OpenQuestion {
  text: string;
  /** Short lines that would answer it. Each can be given to `say`. */
  answers: string[];
  /** The answers are then "yes" and "no". */
  isYesNo: boolean;
}

export interface Progress {
  /** In cells. */
  done: number;
  total: number;
  secondsLeft: number;
  /** The least and the greatest corner of what is being built. */
  box: [Cell, Cell];
}

export interface GameState {
  /** `listening` is the wait for a further line of the same instruction. */
  activity: 'disconnected' | 'idle' | 'listening' | 'thinking' | 'building';
  kind: WorldKind;
  /** The kinds that `reset` and `switchWorld` take. */
  kinds: WorldKind[];
  /** The zone's width, height and depth. */
  zone: Cell;
  /** What the levels below y = 0 are made of, where they belong to the zone. */
  ground?: Material;
  /** False until an architect has said where the zone is. */
  isPlaced: boolean;
  /** The world position of cell (0, 0, 0). */
  origin: Cell;
  /** The name that `reset` was given for this game. It survives a restart. */
  start?: string;
  /** The grid, as the server confirmed it. It is the same array until a block changes. */
  blocks: Block[];
  /** The latest lines, oldest first. They survive a restart. */
  chat: ChatLine[];
  /** The latest decision, explained. After a restart it is only an open question's, with its best plan. */
  decision?: Decision;
  /** Whether that decision is a question that still waits for its answer. */
  asking: boolean;
  /** What waits for an answer: the decision's question, or one of the game's, such as whether to clear the zone. */
  question?: OpenQuestion;
  /** While it builds. */
  progress?: Progress;
  canUndo: boolean;
  canRedo: boolean;
  /** Whether a build was stopped or interrupted, and has something left. */
  canContinue: boolean;
  /** The names of the saved builds. */
  saved: string[];
}

export interface SpokenLine {
  text: string;
  facing?: Facing;
  at?: Cell;
  /** The cell of their feet, or on the page of the camera's. It may be outside the zone. */
  stands?: Cell;
}

/** What a control on the page does. Without a name, `save` and `load` ask for one. */
export type Control =
  { verb: 'stop' | 'undo' | 'redo' | 'continue' | 'clear' | 'help' } | { verb: 'save' | 'load'; name?: string };

export interface ResetOptions {
  /** Shown as `state().start`. */
  name?: string;
  /** The things among the blocks, which can then be changed as if Mason had built them. */
  things?: Thing[];
  /** The game switches to this kind of world first. */
  kind?: WorldKind;
}

/** A game in a Minecraft world, as the page sees and drives it. */
export interface LiveGame {
  /** `change` follows every change of `state()`; `bot` follows each spawn: the first, after reconnecting, and in another world. */
  readonly events: EventEmitter<{ change: []; bot: [Bot] }>;
  /** Undefined while disconnected. */
  readonly bot: Bot | undefined;
  state(): GameState;
  /** A line from the page's architect; chat commands such as `undo` and `stop` included. */
  say(line: SpokenLine): void;
  /** Like saying that command, whatever words its name holds. */
  press(control: Control): void;
  /** Answers the open question with `state().decision.plans[index]`. */
  choosePlan(index: number): void;
  /** Keeps a schematic among the saved builds, under a free name that it returns, and loads it. Throws an `InputError`. */
  upload(fileName: string, bytes: Uint8Array): Promise<string>;
  /** Stops any build, forgets the dialog, and makes the zone hold exactly these blocks. `undo` brings the old ones back. */
  reset(blocks: Block[], options?: ResetOptions): Promise<void>;
  /** Takes up the other world where it was left. Nothing is lost. */
  switchWorld(kind: WorldKind): Promise<void>;
  /** Resolves once every line so far has had its response and no build is under way. */
  settled(signal?: AbortSignal): Promise<void>;
}
