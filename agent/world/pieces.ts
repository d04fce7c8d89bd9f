import { AXES, type Cell, cellKey, SIDES, shift } from './cell.js';
import type { Grid } from './grid.js';

export interface Bounds {
  min: Cell;
  max: Cell;
  size: Cell;
}

export function boundsOf(cells: readonly Cell[]): Bounds {
  const min: Cell = [...cells[0]!];
  const max: Cell = [...cells[0]!];
  for (const cell of cells)
    for (const axis of AXES) {
      min[axis] = Math.min(min[axis], cell[axis]);
      max[axis] = Math.max(max[axis], cell[axis]);
    }
  return { min, max, size: [max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1] };
}

/** Every cell of the box between two corners, counting from the first. */
export function boxCells(from: Cell, to: Cell): Cell[] {
  const cells: Cell[] = [];
  const [dx, dy, dz] = AXES.map((axis) => (to[axis] < from[axis] ? -1 : 1)) as Cell;
  for (let y = from[1]; y !== to[1] + dy; y += dy)
    for (let x = from[0]; x !== to[0] + dx; x += dx)
      for (let z = from[2]; z !== to[2] + dz; z += dz) cells.push([x, y, z]);
  return cells;
}

export const inGridOrder = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => cellKey(a) - cellKey(b));

/** A piece is blocks of one material that touch; a structure is blocks of any materials that touch. */
export type Grouping = 'piece' | 'structure';

export function groupAt(grid: Grid, start: Cell, grouping: Grouping): Cell[] {
  const material = grid.get(start);
  if (!material) return [];
  const cells = [start];
  const seen = new Set([cellKey(start)]);
  for (const cell of cells)
    for (const side of SIDES) {
      const next = shift(cell, side);
      const other = grid.get(next);
      if (!other || (next[1] < 0 && other === grid.zone.ground)) continue;
      if ((grouping === 'piece' && other !== material) || seen.has(cellKey(next))) continue;
      seen.add(cellKey(next));
      cells.push(next);
    }
  return inGridOrder(cells);
}

export function groupsOf(grid: Grid, grouping: Grouping): Cell[][] {
  const groups: Cell[][] = [];
  const seen = new Set<number>();
  for (const cell of grid.cells()) {
    if (seen.has(cellKey(cell))) continue;
    groups.push(groupAt(grid, cell, grouping));
    for (const member of groups.at(-1)!) seen.add(cellKey(member));
  }
  return groups;
}

export const SHAPES = ['block', 'tower', 'row', 'wall', 'floor', 'box', 'ring', 'frame', 'shape'] as const;
export type Shape = (typeof SHAPES)[number];

export function shapeOf(cells: readonly Cell[]): Shape {
  const { min, max, size } = boundsOf(cells);
  const spread = AXES.filter((axis) => size[axis] > 1);
  if (cells.length === size[0] * size[1] * size[2]) {
    if (spread.length === 0) return 'block';
    if (spread.length === 3) return 'box';
    if (spread.length === 1) return size[1] > 1 ? 'tower' : 'row';
    return size[1] > 1 ? 'wall' : 'floor';
  }
  const onRim = (cell: Cell): boolean => spread.some((axis) => cell[axis] === min[axis] || cell[axis] === max[axis]);
  const isRim = spread.length === 2 && cells.length === 2 * (size[0] + size[1] + size[2] - 3) && cells.every(onRim);
  return isRim ? (size[1] > 1 ? 'frame' : 'ring') : 'shape';
}
