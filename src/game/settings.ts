import type { Agent } from '../../agent/dialog/decision.js';
import type { Cell } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import type { Zone } from '../../agent/world/zone.js';
import type { BodySettings } from '../minecraft/building/body.js';

/** Makes the zone at `origin` hold exactly these blocks, as only a server's owner can. */
export type Stage = (blocks: Block[], origin: Cell, zone: Zone) => Promise<void>;

export interface GameSettings extends Partial<BodySettings> {
  agent: Agent;
  /** Where the zone is, unless the journal has a game to take up. Without it, Mason waits to be called. */
  origin?: Cell;
  /** The width, height and depth of a zone in the open world. Without it, the world is the classic one. */
  size?: Cell;
  architects: readonly string[] | 'anyone';
  journalFolder?: string;
  chatPattern?: RegExp;
  /** The silence that ends an instruction. */
  pauseMs?: number;
  /** Sets the zone's blocks at once. Without it, `reset` builds them. */
  stage?: Stage;
  /** Lines are only shown, and `perform` gives the decisions. */
  isReplay?: boolean;
  log?(line: string): void;
}
