// What else would change if a cell did.
import { type Cell, SIDES, shift } from '../../../agent/world/cell.js';
import { AIR, type Material, nameOf } from '../../../agent/world/material.js';
import { falls } from './block-kinds.js';
import { byMaterial, holdsWater, isSameCell, opposite, otherHalfOf, supportOf } from './block-states.js';
import type { BlockAt } from './blocks.js';

export interface Dependent {
  at: Cell;
  material: Material;
  /** What it does when the cell is emptied. */
  effect: 'breaks' | 'falls' | 'flows';
}

/** For each of `SIDES` on which the block may lie. */
const effectsOf = byMaterial((material) =>
  SIDES.map((side): Dependent['effect'] | undefined => {
    const needed = [supportOf(material), otherHalfOf(material)?.direction];
    if (needed.some((direction) => direction && isSameCell(direction, opposite(side)))) return 'breaks';
    if (side[1] > 0 && falls(nameOf(material))) return 'falls';
    return side[1] >= 0 && (holdsWater(material) || nameOf(material) === 'lava') ? 'flows' : undefined;
  }),
);

/** The neighbours that would break, fall or flow if the block in `cell` were dug. */
export function dependentsOf(cell: Cell, blockAt: BlockAt): Dependent[] {
  const dependents: Dependent[] = [];
  for (const [index, side] of SIDES.entries()) {
    const at = shift(cell, side);
    const material = blockAt(at) ?? AIR;
    const effect = effectsOf(material)[index];
    if (effect) dependents.push({ at, material, effect });
  }
  return dependents;
}
