// Figures that are made of a few boxes, and enlarged by whole steps.
import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import type { Brush } from '../canvas.js';
import type { Design, Order } from '../thing.js';

/** Its paint, its least corner and its size, in units. A later lump covers an earlier one. */
export type Lump = [paint: Material, corner: Cell, size: Cell];

const STEPS = { tiny: -2, small: -1, natural: 0, large: 1, huge: 2 };

/** The body that an order asks for, as a whole multiple of `unit`, up to `most` times. */
export function enlargedBody(unit: Cell, most: number, { size, scale }: Order, before: Design): Cell {
  const given = unit.flatMap((length, axis) => (size?.[axis] ? [Math.floor(size[axis] / length)] : []));
  const stepped = Math.round(before.body[1] / unit[1]) + STEPS[scale ?? 'natural'];
  const times = Math.max(1, Math.min(most, ...(given.length ? given : [stepped])));
  return unit.map((length) => length * times) as Cell;
}

export function drawLump(brush: Brush, corner: Cell, size: Cell, times: number): void {
  brush.box(
    corner.map((start) => start * times) as Cell,
    corner.map((start, axis) => (start + size[axis]!) * times - 1) as Cell,
  );
}
