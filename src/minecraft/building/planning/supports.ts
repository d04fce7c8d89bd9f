// Supports for a block that floats. They come down straight afterwards.
import { type Cell, cellKey, SIDES, shift } from '../../../../agent/world/cell.js';
import { AIR } from '../../../../agent/world/material.js';
import type { Scene } from './agenda.js';
import type { Model } from './model.js';
import { ANY_WAY } from './recipes.js';
import { anchorPatch, isAnchored } from './sight.js';
import { flightFor } from './stations.js';
import { Task } from './tasks.js';

const PLAIN_SUPPORT = 'white_wool';
/** About what a support costs when its block needs another station, and what a second block on it saves. */
const AWKWARD_TICKS = 12;
const SHARING_TICKS = 2;

/**
 * The fewest supports that give the task something to be placed against, listed from the anchored end. Where one is
 * enough, it gives each choice of that one.
 */
function findSupports(model: Model, task: Task, occupied: readonly Cell[]): Cell[][] {
  const barred = new Set([...occupied, ...task.cells].map(cellKey));
  const isUsable = (cell: Cell) =>
    model.zone.contains(cell) && model.at(cell).name === AIR && !barred.has(cellKey(cell));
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

  const isHeld = ({ cell }: Link) => ANY_WAY.some((way) => anchorPatch(model.at(shift(cell, way.side)), way, ''));
  const singles = [...links.values()].filter(isHeld);
  if (singles.length > 0) return singles.map(({ cell }) => [cell]);
  for (const link of links.values()) {
    if (isHeld(link)) {
      const chain: Cell[] = [];
      for (let next: Link | undefined = link; next; next = next.next) chain.push(next.cell);
      return [chain];
    }
    for (const side of SIDES) add(shift(link.cell, side), link);
  }
  return [];
}

/** The other blocks that could be placed now, if only they had a support in this cell. */
function floatingBeside({ model, agenda }: Scene, cell: Cell, task: Task): Task[] {
  const isFloating = (other: Task) =>
    other.isRoot && other.recipe!.ways === ANY_WAY && !isAnchored(other, (at) => model.at(at));
  return SIDES.flatMap((side) => agenda.taskAt(shift(cell, side)) ?? []).filter(
    (other) => other !== task && other.waits === 0 && isFloating(other),
  );
}

/** To a station that serves a support and its block. If there is one, the support is bound to such stations. */
function flightForBoth({ model, feet }: Scene, support: Task, task: Task): Cell[] | undefined {
  support.holds = task;
  const flight = flightFor(model, feet, support);
  if (!flight) support.holds = undefined;
  return flight;
}

/** Puts the supports, the task and their removal first on the agenda. False if nothing in the zone can hold them. */
export function addSupports(scene: Scene, task: Task, occupied: readonly Cell[], naive = false): boolean {
  const { model, agenda } = scene;
  const material = /_(wool|concrete|terracotta|planks)$/.test(task.block.material)
    ? task.block.material
    : PLAIN_SUPPORT;
  const choices = findSupports(model, task, occupied).map((chain) => {
    const up = chain.map((cell) => Task.placing(model.catalog, cell, material));
    const sharing = naive ? [] : floatingBeside(scene, chain.at(-1)!, task);
    const flight = up.length === 1 && !naive ? flightForBoth(scene, up[0]!, task) : undefined;
    return { up, sharing, ticks: (flight?.length ?? AWKWARD_TICKS) - SHARING_TICKS * sharing.length };
  });
  if (choices.length === 0) return false;
  const { up, sharing } = choices.reduce((best, choice) => (choice.ticks < best.ticks ? choice : best));
  const down = up.map(({ at, block }) => new Task('dig', at, block)).reverse();
  for (const support of up) support.isTemporary = true;
  for (const support of [...up, ...down]) support.depth = task.depth + 1;
  agenda.putFirst([...up, task, ...sharing, ...down]);
  return true;
}
