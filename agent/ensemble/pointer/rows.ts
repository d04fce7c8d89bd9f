import { AXES, type Cell, SIDES, shift } from '../../world/cell.js';
import { CLASSIC_ZONE, COLORS, colorIndex, HEIGHT, RADIUS, WIDTH } from '../../world/classic.js';
import type { Grid } from '../../world/grid.js';
import type { Material } from '../../world/material.js';

/**
 * Members read rows of bytes. A layout gives each column's largest value; 0 always means "does not apply".
 * Every row that stands for a cell starts with `PLACE`, from which the network works out how two rows relate.
 */
export type Layout = readonly number[];

export const PLACE: Layout = [WIDTH, HEIGHT, WIDTH, COLORS.length];
export const NEIGHBOURS: Layout = SIDES.map(() => 4);

export const repeated = (count: number, largest: number): Layout => Array<number>(count).fill(largest);
export const colorCode = (color: Material | undefined): number => (color ? colorIndex(color) + 1 : 0);

export const placeColumns = (cell: Cell, color: Material | undefined): number[] => [
  ...AXES.map((axis) => cell[axis] + (axis === 1 ? 1 : RADIUS + 1)),
  colorCode(color),
];

/** For each side: outside the zone, free, the same colour, or another. */
export function neighbourColumns(grid: Grid, cell: Cell): number[] {
  const color = grid.get(cell);
  return SIDES.map((side) => {
    const next = shift(cell, side);
    const other = grid.get(next);
    return other ? (other === color ? 3 : 4) : CLASSIC_ZONE.contains(next) ? 2 : 1;
  });
}
