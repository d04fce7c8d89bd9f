// What the task page is told.
import type { Facing } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import type { Line, Mode, Move, Role, View } from './game.js';

/** One turn, as the worker's page gets it. */
export interface Task {
  /** Known only to this worker, and handed back with the move. */
  ticket: string;
  mode: Mode;
  role: Role;
  blocks: Block[];
  facing: Facing;
  /** The view of the instruction. */
  view: View;
  dialog: Line[];
  /** Only a multi-turn architect gets it. */
  target?: Block[];
  /** Until the turn returns to the pool. */
  minutesLeft: number;
  secondsLeft: number;
}

/** A stored move, as its worker may see it again. */
export interface Receipt {
  code: string;
  kept: Move;
  /** ISO 8601. */
  madeAt: string;
  /** The move that was sent is not the one that was kept, because its turn had been sent before. */
  differs?: boolean;
}

/** Where a worker stands. Asking for it takes no turn. */
export interface Standing {
  /** The turn that they hold. */
  task?: Task;
  /** Their latest move in this kind of game. */
  last?: Receipt;
  /** Present if Mason takes the builder's turns. */
  mason?: {
    /** Whether it is deciding a turn of this kind of game. */
    isBusy: boolean;
    /** What became of this worker's latest instruction. */
    response?: Move | 'working' | 'failed';
  };
}
