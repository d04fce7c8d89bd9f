import { AXES, type Cell } from '../../../../agent/world/cell.js';

/** The cells from `min` to `max`, both included. */
export interface Box {
  min: Cell;
  max: Cell;
}

/** Undefined for no cells. */
export function boxAround(cells: Iterable<readonly [...Cell, ...unknown[]]>): Box | undefined {
  let box: Box | undefined;
  for (const cell of cells) {
    box ??= { min: [cell[0], cell[1], cell[2]], max: [cell[0], cell[1], cell[2]] };
    for (const axis of AXES) {
      box.min[axis] = Math.min(box.min[axis], cell[axis]);
      box.max[axis] = Math.max(box.max[axis], cell[axis]);
    }
  }
  return box;
}

export const sizeOf = ({ min, max }: Box): Cell => AXES.map((axis) => max[axis] - min[axis] + 1) as Cell;
