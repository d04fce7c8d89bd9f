// Supports for a block that floats, and a way in to one that is walled in. Both are taken back afterwards.
import { type Cell, cellKey, SIDES, shift } from '../../../../agent/world/cell.js';
import { AIR } from '../../../../agent/world/material.js';
import { DOWN, isSameCell, UP } from '../block-states.js';
import { isEmpty, type Model } from './model.js';
import { ANY_WAY } from './recipes.js';
import { anchorPatch } from './sight.js';
import type { Task } from './tasks.js';

/** The fewest supports that give the task something to be placed against, listed from the anchored end. */
export function findSupports(model: Model, task: Task, occupied: ReadonlySet<number>): Cell[] | undefined {
  const isUsable = (cell: Cell) =>
    model.zone.contains(cell) &&
    model.at(cell).name === AIR &&
    !occupied.has(cellKey(cell)) &&
    !task.cells.some((own) => isSameCell(own, cell));
  interface Link {
    cell: Cell;
    next?: Link;
  }
  const links = new Map<number, Link>();
  const add = (cell: Cell, next?: Link) => {
    if (!links.has(cellKey(cell)) && isUsable(cell)) links.set(cellKey(cell), { cell, next });
  };
  // One that is beside the block stays in view from above, and so is quicker to take down than one under it.
  for (const { side } of task.recipe!.ways.toSorted((a, b) => Math.abs(a.side[1]) - Math.abs(b.side[1])))
    add(shift(task.at, side));

  for (const link of links.values()) {
    if (ANY_WAY.some((way) => anchorPatch(model.at(shift(link.cell, way.side)), way, ''))) {
      const chain: Cell[] = [];
      for (let next: Link | undefined = link; next; next = next.next) chain.push(next.cell);
      return chain;
    }
    for (const side of SIDES) add(shift(link.cell, side), link);
  }
  return undefined;
}

/** Straight ways out from `at`, of every length: peepholes, and level tunnels that are tall enough to fly along. */
function* tunnels(model: Model, at: Cell, mayDig: (cell: Cell) => boolean): Generator<Cell[]> {
  for (const side of SIDES)
    for (const second of side[1] ? [undefined] : [undefined, UP, DOWN]) {
      const blocks: Cell[] = [];
      for (let next = shift(at, side); model.zone.contains(next); next = shift(next, side)) {
        const slice = (second ? [next, shift(next, second)] : [next]).filter((cell) => !isEmpty(model.at(cell)));
        if (!slice.every(mayDig)) break;
        blocks.unshift(...slice);
        if (slice.length > 0) yield [...blocks];
      }
    }
}

/** The fewest blocks to take out so that `isInReach` holds, from the outside in. */
export function findOpening(
  model: Model,
  at: Cell,
  mayDig: (cell: Cell) => boolean,
  isInReach: () => boolean,
): Cell[] | undefined {
  return [...tunnels(model, at, mayDig)]
    .sort((a, b) => a.length - b.length)
    .find((blocks) => model.supposing(blocks, model.air, isInReach));
}
