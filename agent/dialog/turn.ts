import type { Cell, Facing } from '../world/cell.js';
import type { Action, Block } from '../world/grid.js';

export const MAX_LINE_LENGTH = 10_000;
export const MAX_DIALOG_LINES = 5_000;

export interface DialogLine {
  role: 'architect' | 'builder';
  text?: string;
  actions?: Action[];
  /** Who spoke. */
  name?: string;
  /** The speaker's view at that moment. */
  facing?: Facing;
  /** The cell that they clicked or looked at, for "here" and "this one". */
  at?: Cell;
  /** On a builder's question, the plan that a "yes" builds. On an architect's line, the plan that they picked. */
  proposal?: Action[];
  /** On actions that took a turn back. */
  undo?: boolean;
}

/** All that the agent knows when it decides. */
export interface Turn {
  id?: string | number;
  version?: 1;
  /** The grid now. */
  blocks: Block[];
  /** North unless given. */
  facing?: Facing;
  /** The cell of the architect's feet, which may be outside the zone. In an MDC game it is the builder's. */
  stands?: Cell;
  dialog: DialogLine[];
}
