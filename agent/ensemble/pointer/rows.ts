import {
  AXES,
  type Cell,
  COLORS,
  type Color,
  type Grid,
  HEIGHT,
  inZone,
  RADIUS,
  SIDES,
  shift,
  WIDTH,
} from '../../world/grid.js';

/**
 * Members read rows of bytes. A layout gives each column's largest value; 0 always means "does not apply".
 * Every row that stands for a cell starts with `PLACE`, from which the network works out how two rows relate.
 */
export type Layout = readonly number[];

export const PLACE: Layout = [WIDTH, HEIGHT, WIDTH, COLORS.length];
export const NEIGHBOURS: Layout = SIDES.map(() => 4);

export const repeated = (count: number, largest: number): Layout => Array<number>(count).fill(largest);
export const colorCode = (color: Color | undefined): number => (color ? COLORS.indexOf(color) + 1 : 0);

export const placeColumns = (cell: Cell, color: Color | undefined): number[] => [
  ...AXES.map((axis) => cell[axis] + (axis === 1 ? 1 : RADIUS + 1)),
  colorCode(color),
];

/** For each side: outside the zone, free, the same colour, or another. */
export function neighbourColumns(grid: Grid, cell: Cell): number[] {
  const color = grid.get(cell);
  return SIDES.map((side) => {
    const next = shift(cell, side);
    const other = grid.get(next);
    return other ? (other === color ? 3 : 4) : inZone(next) ? 2 : 1;
  });
}
