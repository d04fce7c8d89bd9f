import { AXES, type Cell, shift } from '../../../../agent/world/cell.js';
import type { Material } from '../../../../agent/world/material.js';
import type { Point } from './camera.js';
import type { Mark } from './marks.js';
import type { Picture } from './picture.js';

/** What lies under a click. On the ground, `at` and `beside` are both the cell that rests on it. */
export interface Pick {
  at: Cell;
  /** Where a block would go that is placed against it. */
  beside: Cell;
  block?: Material;
  mark?: Mark;
}

/** More cells than any ray crosses between the eye and the far side of the largest zone. */
const MOST_STEPS = 800;

/** Follows a ray from cell to cell, as far as the first block, mark or ground. */
export function pickAlong(picture: Picture, eye: Point, ray: Point): Pick | undefined {
  const start = shift(eye, [0.5, 0, 0.5]);
  let beside = start.map(Math.floor) as Cell;
  // For each axis, how far along the ray it next enters another cell.
  const crossings = AXES.map((axis) => Math.abs((beside[axis] + Number(ray[axis] > 0) - start[axis]) / ray[axis]));
  for (const axis of AXES) if (ray[axis] === 0) crossings[axis] = Number.POSITIVE_INFINITY;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const axis = crossings.indexOf(Math.min(...crossings));
    const at = beside.with(axis, beside[axis]! + Math.sign(ray[axis]!)) as Cell;
    crossings[axis]! += Math.abs(1 / ray[axis]!);
    const isInside = picture.zone.contains(at);
    const [block, mark] = isInside ? [picture.blockAt(at), picture.markAt(at)] : [];
    if (mark) return { at, beside, block, mark };
    const isGround = at[1] < 0 && (!isInside || block === picture.floor);
    if (isGround) return picture.zone.contains(beside) ? { at: beside, beside } : undefined;
    if (block) return { at, beside, block };
    beside = at;
  }
  return undefined;
}
