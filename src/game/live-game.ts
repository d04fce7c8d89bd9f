import type { EventEmitter } from 'node:events';
import type { Bot } from 'mineflayer';
import type { Decision } from '../../agent/dialog/decision.js';
import type { Cell, Facing } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';

export interface ChatLine {
  role: 'architect' | 'builder';
  name: string;
  text: string;
}

export interface GameState {
  /** `listening` is the wait for a further line of the same instruction. */
  activity: 'disconnected' | 'idle' | 'listening' | 'thinking' | 'building';
  /** The grid, as the server confirmed it. */
  blocks: Block[];
  /** The world position of cell (0, 0, 0). */
  origin: Cell;
  /** The latest lines, oldest first. */
  chat: ChatLine[];
  /** The latest decision, explained. */
  decision?: Decision;
  /** Whether that decision is a question that still waits for its answer. */
  asking: boolean;
}

export interface SpokenLine {
  text: string;
  facing?: Facing;
  at?: Cell;
}

/** A game in a Minecraft world, as the page sees and drives it. */
export interface LiveGame {
  /** `change` follows every change of `state()`; `bot` follows each spawn, the first and after reconnecting. */
  readonly events: EventEmitter<{ change: []; bot: [Bot] }>;
  /** Undefined while disconnected. */
  readonly bot: Bot | undefined;
  state(): GameState;
  /** A line from the page's architect; chat commands such as `undo` and `stop` included. */
  say(line: SpokenLine): void;
  /** Answers the open question with `state().decision.plans[index]`. */
  choosePlan(index: number): void;
  /** Stops any build, forgets the dialog, and makes the zone hold exactly these blocks. */
  reset(blocks: Block[]): Promise<void>;
  /** Resolves once every line so far has had its response and no build is under way. */
  settled(signal?: AbortSignal): Promise<void>;
}
