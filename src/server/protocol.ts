import type { Cell } from '../../agent/world/cell.js';

/** A world position and its block, with any states that are not the default: `oak_stairs[facing=east]`. */
export type WorldBlock = [x: number, y: number, z: number, name: string];

export interface ServerSettings {
  version: string;
  /** 0 takes any free port. */
  port: number;
  /** The world position of cell (0, 0, 0). The floor lies just below it. */
  origin: Cell;
  /** The zone's width, height and depth, on a meadow. Without it, the world is the classic zone's floor. */
  size?: Cell;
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
  /** Puts a box back as it was generated, and then sets these blocks. */
  stage(min: Cell, max: Cell, blocks: WorldBlock[]): void;
  /** Every block that differs from the generated world. */
  changes(): WorldBlock[];
  /** Makes the server ignore players' changes to these positions, as a protection plugin does. */
  protect(positions: Cell[]): void;
  /** Makes the server take these items out of a creative inventory again, as a plugin that bans them does. */
  denyItems(names: string[]): void;
  /** Writes what is not yet saved, or returns why it cannot. */
  save(): string | undefined;
  announce(message: Component): void;
  position(player: string): Cell;
  teleport(player: string, position: Cell): void;
  setGameMode(player: string, mode: 'survival' | 'creative'): void;
  makeOperator(player: string): void;
  kill(player: string): void;
  kick(player: string, reason: string): void;
}

/** What the server's process tells its parent. */
export interface Notices {
  ready(port: number): void;
  /** It cannot start, for a reason that the user can fix. */
  failed(message: string): void;
  warn(line: string): void;
}
