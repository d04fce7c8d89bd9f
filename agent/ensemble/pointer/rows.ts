// Pointer members read rows of bytes, in which 0 always means "does not apply".
import { AXES, type Cell } from '../../world/cell.js';
import { colorIndex, RADIUS } from '../../world/classic.js';
import type { Material } from '../../world/material.js';

export const colorCode = (color: Material | undefined): number => (color ? colorIndex(color) + 1 : 0);

/** Every row that stands for a cell starts with these, from which the network works out how two rows relate. */
export const placeColumns = (cell: Cell, color: Material | undefined): number[] => [
  ...AXES.map((axis) => cell[axis] + (axis === 1 ? 1 : RADIUS + 1)),
  colorCode(color),
];
