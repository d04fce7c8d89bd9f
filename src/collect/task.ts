import type { DialogLine } from '../../agent/dialog/turn.js';
import type { Facing } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import type { Mode, Role } from './game.js';

/** One turn, as the worker's page gets it. */
export interface Task {
  /** Known only to this worker, and handed back with the move. */
  ticket: string;
  mode: Mode;
  role: Role;
  blocks: Block[];
  facing: Facing;
  dialog: DialogLine[];
  /** Only a multi-turn architect gets it. */
  target?: Block[];
  /** Until the turn returns to the pool. */
  minutesLeft: number;
}
