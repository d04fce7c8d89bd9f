// Flat areas, each a list of cells on one level.
import { type Cell, cellKey, shift } from '../world/cell.js';
import { boxCells } from '../world/pieces.js';

/** A cell and its eight neighbours on a level. */
export const AROUND = boxCells([-1, 0, -1], [1, 0, 1]);

export const rectangle = (width: number, depth: number, y: number, x = 0, z = 0): Cell[] =>
  boxCells([x, y, z], [x + width - 1, y, z + depth - 1]);

/** How far a cell is from the middle of a rectangle at the origin, with 1 at the middle of its sides. */
export const reachOf = ([x, , z]: Cell, width: number, depth: number): number =>
  Math.hypot((2 * x + 1 - width) / width, (2 * z + 1 - depth) / depth);

export const oval = (width: number, depth: number, y: number, x = 0, z = 0): Cell[] =>
  rectangle(width, depth, y)
    .filter((cell) => reachOf(cell, width, depth) <= 1)
    .map((cell) => shift(cell, [x, 0, z]));

export const areaOf = (shape: string): typeof oval => (shape === 'round' ? oval : rectangle);

export const atLevel = (area: Cell[], y: number): Cell[] => area.map(([x, , z]) => [x, y, z]);

export function without(area: Cell[], other: Cell[]): Cell[] {
  const keys = new Set(other.map(cellKey));
  return area.filter((cell) => !keys.has(cellKey(cell)));
}

/** The cells of an area that touch the outside, if only by a corner. They join face to face, so they hold water. */
export function outlineOf(area: Cell[]): Cell[] {
  const keys = new Set(area.map(cellKey));
  return area.filter((cell) => AROUND.some((step) => !keys.has(cellKey(shift(cell, step)))));
}

export const insideOf = (area: Cell[]): Cell[] => without(area, outlineOf(area));

/** One cell more on every side. */
export function widened(area: Cell[]): Cell[] {
  const near = outlineOf(area).flatMap((cell) => AROUND.map((step) => shift(cell, step)));
  return [...new Map([...area, ...near].map((cell) => [cellKey(cell), cell])).values()];
}
