// Geometric parts of a set of cells: layers, rims, insides and holes.
import { AXES, type Axis, type Cell, cellKey, SIDES, shift } from '../world/cell.js';
import type { Grid } from '../world/grid.js';
import { type Bounds, boundsOf, boxCells } from '../world/pieces.js';
import { keysOf } from './groups.js';
import { axisOf, spreadOf } from './shapes.js';

export const longAxisOf = ({ size }: Bounds): Axis => (size[2] > size[0] ? 2 : 0);
export const longestAxisOf = (bounds: Bounds): Axis =>
  bounds.size[1] > bounds.size[longAxisOf(bounds)] ? 1 : longAxisOf(bounds);

/** How far a cell is from one side of a box. */
export const depthIn = (cell: Cell, { min, max }: Bounds, side: number): number =>
  side & 1 ? max[axisOf(side)] - cell[axisOf(side)] : cell[axisOf(side)] - min[axisOf(side)];

/** The axes in whose plane something lies; the two level ones for anything that is not flat. */
export function planeOf({ size }: Bounds): Axis[] {
  const spread = spreadOf(size);
  return spread.length === 3 ? [0, 2] : spread;
}

/** The cells that have a neighbour which is not among them, along one of these axes. */
export function skin(cells: readonly Cell[], axes: readonly Axis[]): Cell[] {
  const keys = keysOf(cells);
  const sides = SIDES.filter((_, side) => axes.includes(axisOf(side)));
  return cells.filter((cell) => sides.some((side) => !keys.has(cellKey(shift(cell, side)))));
}

/** The cells that are not among `cells` but lie between them, level by level or in their plane. */
export function enclosed(cells: readonly Cell[], bounds: Bounds): Cell[] {
  const plane = planeOf(bounds);
  if (plane.length < 2) return [];
  const across = AXES.find((axis) => !plane.includes(axis))!;
  const keys = keysOf(cells);
  return [...Array(bounds.size[across]).keys()].flatMap((layer) => {
    const own = cells.filter((cell) => cell[across] === bounds.min[across] + layer);
    if (!own.length) return [];
    const { min, max } = boundsOf(own);
    const isInner = (cell: Cell): boolean => plane.every((axis) => cell[axis] > min[axis] && cell[axis] < max[axis]);
    const reach = plane.map((axis, index) => {
      const ends = new Map<number, [number, number]>();
      for (const cell of own) {
        const [least, most] = ends.get(cell[plane[1 - index]!]) ?? [cell[axis], cell[axis]];
        ends.set(cell[plane[1 - index]!], [Math.min(least, cell[axis]), Math.max(most, cell[axis])]);
      }
      return ends;
    });
    // A doorway or a window opens one row, so one closed row is enough, and so is a crossing of two open ones.
    const isBetween = (cell: Cell): boolean =>
      plane.some((axis, index) => {
        const ends = reach[index]!.get(cell[plane[1 - index]!]);
        return !ends || (ends[0] < cell[axis] && cell[axis] < ends[1]);
      });
    return boxCells(min, max).filter((cell) => !keys.has(cellKey(cell)) && isInner(cell) && isBetween(cell));
  });
}

/** The blocks that hollowing out would take, and the space within. */
export function inside(cells: readonly Cell[], bounds: Bounds): Cell[] {
  const space = enclosed(cells, bounds);
  const whole = [...cells, ...space];
  const outer = keysOf(skin(whole, spreadOf(bounds.size)));
  return [...cells.filter((cell) => !outer.has(cellKey(cell))), ...space];
}

/** The empty cells in a row, a wall or a floor, or in the walls and the top of something hollow. */
export function holes(grid: Grid, cells: readonly Cell[], bounds: Bounds): Cell[] {
  const empty = boxCells(bounds.min, bounds.max).filter((cell) => grid.isFree(cell));
  if (spreadOf(bounds.size).length < 3) return empty;
  const columns = new Set(cells.map((cell) => cellKey([cell[0], 0, cell[2]])));
  const space = keysOf(enclosed(cells, bounds));
  const hasLid = cells.filter((cell) => cell[1] === bounds.max[1]).length > 0.7 * bounds.size[0] * bounds.size[2];
  return empty.filter((cell) =>
    hasLid && cell[1] === bounds.max[1]
      ? true
      : columns.has(cellKey([cell[0], 0, cell[2]])) && !space.has(cellKey(cell)),
  );
}

/** The outermost cell of each row that runs towards a side. */
export function surface(cells: readonly Cell[], side: number): Cell[] {
  const axis = axisOf(side);
  const outermost = new Map<number, Cell>();
  for (const cell of cells) {
    const row = cellKey(cell.with(axis, 0) as Cell);
    const other = outermost.get(row);
    if (!other || cell[axis] > other[axis] === !!(side & 1)) outermost.set(row, cell);
  }
  return [...outermost.values()];
}

/** A cell's place in a count along something long, or clockwise round a ring from its far left corner. */
export function placeAlong(cell: Cell, bounds: Bounds, isRing: boolean): number {
  if (!isRing) return depthIn(cell, bounds, 2 * longestAxisOf(bounds));
  const [x, z, width, depth] = [
    depthIn(cell, bounds, 0),
    depthIn(cell, bounds, 4),
    bounds.size[0] - 1,
    bounds.size[2] - 1,
  ];
  return z === 0 || x === width ? x + z : 2 * (width + depth) - x - z;
}

export const isRing = (cells: readonly Cell[], bounds: Bounds): boolean =>
  Math.min(bounds.size[0], bounds.size[2]) > 2 &&
  cells.every((cell) => [0, 1, 4, 5].some((side) => depthIn(cell, bounds, side) === 0));
