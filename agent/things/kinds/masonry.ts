// Touches that towers, castles and their walls share.
import { type Cell, FACINGS, shift, stepTowards } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import { type Canvas, stairs } from '../canvas.js';
import { familyOf } from '../families.js';

/** A ledge around the top of a tower, with upside-down stairs beneath it. Returns what it is made of. */
export function drawLedge(canvas: Canvas, ledge: Cell[], main: Material): Material {
  const material = main === 'stone_bricks' ? 'deepslate_bricks' : main;
  const { stairs: own } = familyOf(material);
  canvas.brush('battlements', material).fill(ledge);
  for (const cell of own ? ledge : []) {
    const under = shift(cell, [0, -1, 0]);
    const wall = FACINGS.find((side) =>
      /walls|towers|keep|stripes/.test(canvas.partAt(shift(under, stepTowards(side))) ?? ''),
    );
    if (wall) canvas.brush('battlements', stairs(own!, wall, 'top')).under(...under);
  }
  return material;
}

/** Old stone bricks: a few are cracked, and near the ground more are mossy. */
export function weather(canvas: Canvas): void {
  for (const { at, material, part } of ['walls', 'towers', 'keep'].flatMap((own) => canvas.blocksIn(own))) {
    // The luck goes by place, so that a change elsewhere leaves this block alone.
    const luck = Math.abs(Math.sin(at[0] * 12.99 + at[1] * 78.23 + at[2] * 37.72) * 43758.5) % 1;
    if (material === 'stone_bricks' && luck < (at[1] < 3 ? 0.3 : 0.1))
      canvas.set(at, at[1] < 3 ? 'mossy_stone_bricks' : 'cracked_stone_bricks', part);
  }
}
