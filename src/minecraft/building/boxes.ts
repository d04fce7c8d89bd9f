import { AXES, type Axis, type Cell, cellKey } from '../../../agent/world/cell.js';

/** Both corners belong to it. */
export interface Box {
  min: Cell;
  max: Cell;
}

/** How far from the zone the bot may fly while it builds. */
export const MARGIN = 4;
/** The most blocks that one `/fill` may cover. */
const MOST_VOLUME = 32_768;

export function boxAround(cells: readonly Cell[]): Box {
  const corner = (pick: (a: number, b: number) => number) =>
    AXES.map((axis) => cells.reduce((best, cell) => pick(best, cell[axis]), cells[0]![axis])) as Cell;
  return { min: corner(Math.min), max: corner(Math.max) };
}

export const isInBox = ({ min, max }: Box, cell: Cell, margin = 0): boolean =>
  Math.max(min[0] - cell[0], min[1] - cell[1], min[2] - cell[2]) <= margin &&
  Math.max(cell[0] - max[0], cell[1] - max[1], cell[2] - max[2]) <= margin;

export function* cellsOf({ min, max }: Box): Generator<Cell> {
  for (let y = min[1]; y <= max[1]; y++)
    for (let x = min[0]; x <= max[0]; x++) for (let z = min[2]; z <= max[2]; z++) yield [x, y, z];
}

const volumeOf = ({ min, max }: Box) => AXES.reduce((volume: number, axis) => volume * (max[axis] - min[axis] + 1), 1);

/** Covers exactly these cells with few boxes, from the ground up. */
export function mergeIntoBoxes(cells: readonly Cell[]): Box[] {
  const left = new Set(cells.map(cellKey));
  const grow = (box: Box, axis: Axis): boolean => {
    const next = box.max[axis] + 1;
    const slice = { min: box.min.with(axis, next) as Cell, max: box.max.with(axis, next) as Cell };
    if (volumeOf(box) + volumeOf(slice) > MOST_VOLUME) return false;
    for (const cell of cellsOf(slice)) if (!left.has(cellKey(cell))) return false;
    for (const cell of cellsOf(slice)) left.delete(cellKey(cell));
    box.max = slice.max;
    return true;
  };
  const boxes: Box[] = [];
  for (const cell of cells.toSorted((a, b) => cellKey(a) - cellKey(b))) {
    if (!left.delete(cellKey(cell))) continue;
    const box = { min: cell, max: cell };
    for (const axis of [2, 0, 1] as const) while (grow(box, axis));
    boxes.push(box);
  }
  return boxes;
}
