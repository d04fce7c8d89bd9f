import type { Cell } from '../../agent/world/cell.js';

/** A world position and the name of its block, such as `red_wool` or `air`. */
export type WorldBlock = [x: number, y: number, z: number, name: string];

export interface ServerSettings {
  version: string;
  /** 0 takes any free port. */
  port: number;
  /** The world position of cell (0, 0, 0). The floor lies just below it. */
  origin: Cell;
  /** Where the world's changes are kept. Without it they end with the server. */
  worldFile?: string;
  /** Whether to refuse, and count, what a vanilla server refuses. */
  referee: boolean;
  /** Whether chat carries the sender's id, as on vanilla, or is bare text, as under most chat plugins. */
  senderIds: boolean;
}

export interface Violation {
  player: string;
  rule: 'reach' | 'against-air' | 'full-cell' | 'inside-player' | 'through-blocks' | 'chat-rate' | 'chat-text';
  detail: string;
}

/** A chat component, as far as the server needs one. */
export type Component = { text: string } | { translate: string; with: { text: string }[] };

/** What the server's owner can do from outside the game. */
export interface Controls {
  violations(): Violation[];
  setBlocks(blocks: WorldBlock[]): void;
  /** Every block that differs from the generated world. */
  changes(): WorldBlock[];
  /** Makes the server ignore players' changes to these positions, as a protection plugin does. */
  protect(positions: Cell[]): void;
  announce(message: Component): void;
  position(player: string): Cell;
  teleport(player: string, position: Cell): void;
  setGameMode(player: string, mode: 'survival' | 'creative'): void;
  makeOperator(player: string): void;
  kill(player: string): void;
  kick(player: string, reason: string): void;
}

export type Request = { id: number; method: keyof Controls; parameters: unknown[] };
export type Report = { ready: number } | { failed: string } | { id: number; result?: unknown; error?: string };
