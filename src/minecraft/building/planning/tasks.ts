import { type Cell, cellKey, shift } from '../../../../agent/world/cell.js';
import type { Material } from '../../../../agent/world/material.js';
import type { BlockCatalog, BlockInfo } from '../block-catalog.js';
import { otherHalfOf, UP } from '../block-states.js';
import { type Recipe, recipeFor } from './recipes.js';

/** One click that is still to be made. */
export class Task {
  /** Its cell, and then the other half of a door or a bed. */
  readonly cells: Cell[];
  /** The cells that a body must keep out of. */
  readonly room: Cell[];
  /** Its place in an order that would work. The route keeps to that order only as far as `waits` says. */
  rank = 0;
  /** How many tasks must come first, and those that wait for this one. */
  waits = 0;
  readonly frees: Task[] = [];
  /** It floats, and so begins with supports. */
  isRoot = false;
  /** It hangs under a block that comes first, and must follow at once, before it is walled in. */
  isHanging = false;
  /** A support, or a way in. */
  isTemporary = false;
  /** For a support: the block that is to be placed against it, from the same station. */
  holds: Task | undefined;
  /** How many supports and ways in lie between this task and the plan's own. */
  depth = 0;
  /** What has been tried to bring it within reach. */
  readonly tried: string[] = [];
  isOver = false;

  constructor(
    readonly op: 'dig' | 'place' | 'use' | 'double',
    readonly at: Cell,
    /** What is dug, or what the click gives. */
    readonly block: BlockInfo,
    public recipe?: Recipe,
  ) {
    const half = otherHalfOf(block.material);
    this.cells = half ? [at, shift(at, half.direction)] : [at];
    this.room = block.isTall ? [at, shift(at, UP)] : this.cells;
  }

  /** `material` must have a recipe. */
  static placing(catalog: BlockCatalog, at: Cell, material: Material): Task {
    const recipe = recipeFor(material)!;
    return new Task('place', at, catalog.of(recipe.first)!, recipe);
  }

  waitFor(other: Task): void {
    if (other === this) return;
    this.waits++;
    other.frees.push(this);
  }
}

export const byCell = (tasks: readonly Task[]): Map<number, Task> =>
  new Map(tasks.flatMap((task) => task.cells.map((cell) => [cellKey(cell), task] as const)));

/** Tasks in cubes of four cells a side, so that finding those nearby costs the same in a build of any size. */
export class TaskIndex {
  readonly all = new Set<Task>();
  readonly #cubes = new Map<number, Set<Task>>();

  add(task: Task): void {
    this.all.add(task);
    const key = cubeKey(task.at);
    this.#cubes.set(key, (this.#cubes.get(key) ?? new Set()).add(task));
  }

  delete(task: Task): void {
    if (this.all.delete(task)) this.#cubes.get(cubeKey(task.at))!.delete(task);
  }

  /** Those whose cell's centre is within `radius` of `point`. */
  near(point: Cell, radius: number): Task[] {
    const found: Task[] = [];
    const low = point.map((value) => Math.floor(value - radius) >> 2) as Cell;
    const high = point.map((value) => Math.floor(value + radius) >> 2) as Cell;
    for (let x = low[0]; x <= high[0]; x++)
      for (let y = low[1]; y <= high[1]; y++)
        for (let z = low[2]; z <= high[2]; z++)
          for (const task of this.#cubes.get(cellKey([x, y, z])) ?? [])
            if (squaredDistance(point, task.at) <= radius * radius) found.push(task);
    return found;
  }
}

const cubeKey = ([x, y, z]: Cell) => cellKey([x >> 2, y >> 2, z >> 2]);

/** From a point to a cell's centre. */
export const squaredDistance = (point: Cell, cell: Cell): number =>
  (cell[0] + 0.5 - point[0]) ** 2 + (cell[1] + 0.5 - point[1]) ** 2 + (cell[2] + 0.5 - point[2]) ** 2;
