import type { Cell } from '../../../agent/world/cell.js';
import type { Change, Failure } from './blocks.js';
import type { Body } from './body.js';

/** One attempt at the changes that remain, by hand or by commands. It ends early when the world surprises it. */
export interface Round {
  body: Body;
  changes: Change[];
  /** Cells that have been given up, and that supports must avoid. */
  barred: Cell[];
  signal: AbortSignal;
  onTemporary(change: Change): void;
  /** The server has shown a change in these cells. */
  onConfirmed(cells: Iterable<Cell>): void;
  /** The server did not. */
  onRefused(cell: Cell): void;
  onFailure(failure: Failure): void;
}
