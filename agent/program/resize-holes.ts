// Resizing a pit or an opening, which has no blocks of its own to stretch.
import { AXES, type Cell, cellKey, SIDES, shift } from '../world/cell.js';
import { AIR } from '../world/material.js';
import { boxCells } from '../world/pieces.js';
import { FULL } from './amounts.js';
import type { Run } from './context.js';
import { keysOf } from './groups.js';
import { required, type Step, sidesOf } from './language.js';
import { mainMaterialOf } from './paint.js';
import { type Item, itemOf } from './selection.js';
import { axisOf } from './shapes.js';

/** It stays centred, unless a side is named. A pit keeps its top, and a doorway its foot. */
export function resizedHole(run: Run, step: Step, hole: Item, wanted: Cell): Item {
  const { grid } = run;
  required(wanted.every((length) => length > 0 && length !== FULL));
  const [min, max] = [[...hole.min], [...hole.max]] as [Cell, Cell];
  const isDoorway = hole.min[1] === 0 || !grid.get(shift(hole.min, [0, -2, 0]));
  for (const axis of AXES) {
    const more = Math.min(wanted[axis], grid.zone.size[axis]) - hole.size[axis];
    const named = sidesOf(step, 'going').filter((side) => axisOf(side) === axis);
    const sides = named.length || axis !== 1 ? named : hole.max[1] < 0 ? [2] : isDoorway && hole.min[1] < 2 ? [3] : [];
    min[axis] -= sides.length ? more * Number(sides.includes(2 * axis)) : more >> 1;
    max[axis] += sides.length ? more * Number(sides.includes(2 * axis + 1)) : more - (more >> 1);
  }
  const cells = boxCells(min, max).filter((cell) => grid.zone.contains(cell));
  const keys = keysOf(cells);
  const around = hole.cells.flatMap((cell) => SIDES.map((side) => shift(cell, side))).filter((cell) => grid.get(cell));
  const filling = mainMaterialOf(run, around);
  for (const cell of hole.cells) if (!keys.has(cellKey(cell))) grid.set(cell, filling);
  for (const cell of cells) grid.set(cell, AIR);
  return itemOf(cells, hole.name);
}
