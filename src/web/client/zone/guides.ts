// What is drawn in front of every block: the frames of cells, and the letters of plans.

import { letterOf } from '../../../../agent/dialog/decision.js';
import { type Cell, shift } from '../../../../agent/world/cell.js';
import { boxAround } from './box.js';
import type { Point } from './camera.js';
import type { Mark } from './marks.js';
import { GOLD, INK } from './paint.js';
import type { Pen } from './pen.js';

export interface Label {
  at: Point;
  text: string;
  color: string;
}

/** One letter for each plan, over the highest of its cells that are near its middle. */
export function planLabels(marks: readonly Mark[]): Label[] {
  const plans = new Set(marks.flatMap(({ plan }) => plan ?? []));
  return [...plans].map((plan) => {
    const cells = marks.filter((mark) => mark.plan === plan).map(({ at }) => at);
    const { min, max } = boxAround(cells)!;
    const fitness = ([x, y, z]: Cell): number => y - Math.hypot(x - (min[0] + max[0]) / 2, z - (min[2] + max[2]) / 2);
    const top = cells.reduce((best, cell) => (fitness(cell) > fitness(best) ? cell : best));
    return { at: shift(top, [0, 1.3, 0]), text: letterOf(plan), color: GOLD };
  });
}

export function drawLabels(pen: Pen, labels: readonly Label[]): void {
  for (const { at, text, color } of labels) pen.badge(at, text, color, text.length > 1 ? 0.4 : 0.9);
}

export function drawFrame(pen: Pen, cell: Cell): void {
  // A plumb line tells a cell in the air from one further back.
  pen.stroke(pen.path([cell, [cell[0], 0, cell[2]]]), INK, 1, [2, 5]);
  const faces = pen.visibleSides(cell).map((side) => pen.path(pen.faceCorners(cell, side)));
  for (const face of faces) pen.stroke(face, '#ffffff', 4);
  for (const face of faces) pen.stroke(face, INK, 1.5);
}
