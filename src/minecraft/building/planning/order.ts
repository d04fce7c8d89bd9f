// Which clicks must come before which. Blocks go up under open sky, so that each can be seen from above.
import { type Cell, cellKey, distance, SIDES, shift } from '../../../../agent/world/cell.js';
import { cellsOf } from '../boxes.js';
import { dependentsOf } from '../dependents.js';
import { isEmpty, type Model } from './model.js';
import { ANY_WAY } from './recipes.js';
import { isAnchored } from './sight.js';
import { byCell, type Task } from './tasks.js';

const TWO_AWAY = [...cellsOf({ min: [-2, -2, -2], max: [2, 2, 2] })].filter((step) => distance(step, [0, 0, 0]) === 2);
const AROUND = [...cellsOf({ min: [-1, 0, -1], max: [1, 0, 1] })].filter(([x, , z]) => x !== 0 || z !== 0);

const columnOf = ([x, , z]: Cell) => cellKey([x, 0, z]);
const isDoor = (task: Task) => task.block.name.endsWith('_door');

/** A torch is dug before its wall, and sand before the block under it. */
export function orderDigs(model: Model, tasks: Task[]): void {
  const taskAt = byCell(tasks);
  for (const task of tasks) {
    task.rank = -task.at[1];
    for (const { at, effect } of dependentsOf(task.at, (cell) => model.at(cell).material)) {
      const dependent = taskAt.get(cellKey(at));
      if (dependent && effect !== 'flows') task.waitFor(dependent);
    }
  }
}

/** The structure as it grows in the mind. */
class Growth {
  readonly standing = new Set<Task>();

  constructor(
    readonly model: Model,
    readonly taskAt: Map<number, Task>,
  ) {}

  readonly infoAt = (cell: Cell) => {
    const task = this.taskAt.get(cellKey(cell));
    return task && this.standing.has(task) ? task.block : this.model.at(cell);
  };

  /** The tasks at these steps from `task` whose blocks do not stand yet. */
  missingAround(task: Task, steps: readonly Cell[]): Task[] {
    const found: Task[] = [];
    for (const cell of task.cells)
      for (const step of steps) {
        const other = this.taskAt.get(cellKey(shift(cell, step)));
        if (other && !this.standing.has(other)) found.push(other);
      }
    return found;
  }
}

/** The blocks with which floating parts begin, each with the block that one support could reach it from. */
function findRoots(growth: Growth, tasks: Task[]): Map<Task, Task | undefined> {
  const { standing, infoAt } = growth;
  const grow = (seeds: Task[]) => {
    const grown = new Set(seeds);
    for (const task of grown) {
      standing.add(task);
      for (const other of growth.missingAround(task, SIDES)) if (isAnchored(other, infoAt)) grown.add(other);
    }
    return grown;
  };
  grow(tasks.filter((task) => isAnchored(task, infoAt)));

  const floating = tasks.filter((task) => !standing.has(task) && !task.recipe!.needs);
  const roots = new Map<Task, Task | undefined>();
  const near = new Map<Task, Task | undefined>();
  for (const task of floating) {
    const base = TWO_AWAY.map((step) => shift(task.at, step)).find((cell) => !isEmpty(infoAt(cell)));
    if (base) near.set(task, growth.taskAt.get(cellKey(base)));
  }
  for (const lowest of floating)
    while (!standing.has(lowest)) {
      const [[root, base] = [lowest, undefined]] = near;
      near.delete(root);
      if (standing.has(root)) continue;
      roots.set(root, base);
      for (const task of grow([root]))
        for (const other of growth.missingAround(task, TWO_AWAY))
          if (!other.recipe!.needs && !near.has(other)) near.set(other, task);
    }
  return roots;
}

/** Always the lowest block that can be placed. A door goes before the walls beside it, which would choose its hinge. */
function rankLowestFirst(growth: Growth, tasks: Task[], roots: Map<Task, Task | undefined>): Task[] {
  const queues: Task[][] = [];
  let lowest = 0;
  const enqueue = (task: Task, lateness = isDoor(task) ? 0 : 1) => {
    const level = (task.at[1] - growth.model.zone.min[1]) * 3 + lateness;
    queues[level] ??= [];
    queues[level].push(task);
    lowest = Math.min(lowest, level);
  };
  const rootsOn = new Map<Task | undefined, Task[]>();
  for (const [root, base] of roots)
    rootsOn
      .set(base, rootsOn.get(base) ?? [])
      .get(base)!
      .push(root);
  for (const task of tasks) if (isAnchored(task, growth.infoAt)) enqueue(task);
  for (const root of rootsOn.get(undefined) ?? []) enqueue(root, 2);

  while (lowest < queues.length) {
    const task = queues[lowest]?.pop();
    if (!task) lowest++;
    if (!task || growth.standing.has(task)) continue;
    task.isRoot = !isAnchored(task, growth.infoAt);
    if (task.isRoot && roots.get(task)) task.waitFor(roots.get(task)!);
    task.rank = growth.standing.size;
    growth.standing.add(task);
    for (const other of growth.missingAround(task, SIDES)) if (isAnchored(other, growth.infoAt)) enqueue(other);
    for (const root of rootsOn.get(task) ?? []) enqueue(root, 2);
  }
  return [...growth.standing];
}

/** A block waits for those below it, and for those beside them that have to be seen from one side. */
function keepSkyOpen(ranked: Task[]): void {
  const columns = new Map<number, { tasks: Task[]; top: number; beside: Task[] }>();
  const columnAt = (cell: Cell) => {
    if (!columns.has(columnOf(cell))) columns.set(columnOf(cell), { tasks: [], top: cell[1], beside: [] });
    return columns.get(columnOf(cell))!;
  };
  for (const task of ranked) {
    const y = task.at[1];
    for (const cell of task.cells) {
      const column = columnAt(cell);
      task.isHanging ||= column.tasks.length > 0 && y < column.top;
      for (let index = column.tasks.length - 1; index >= 0; index--) {
        const earlier = column.tasks[index]!;
        if (earlier.at[1] >= y) continue;
        task.waitFor(earlier);
        if (!earlier.isHanging) break;
      }
      const comesFirst = (other: Task) => other.at[1] < y || (other.at[1] === y && isDoor(other));
      for (const other of column.beside.filter(comesFirst)) task.waitFor(other);
      column.beside = column.beside.filter((other) => !comesFirst(other));
      column.top = column.tasks.length > 0 ? Math.max(column.top, y) : y;
      column.tasks.push(task);
    }
    if (task.recipe!.ways !== ANY_WAY || task.isRoot)
      for (const step of AROUND) columnAt(shift(task.at, step)).beside.push(task);
  }
}

/** Returns the tasks in order, without those that have nothing to hang on. It takes time in proportion to their number. */
export function orderPlacements(model: Model, tasks: Task[]): Task[] {
  const taskAt = byCell(tasks);
  const upwards = tasks.toSorted((a, b) => a.at[1] - b.at[1]);
  const roots = findRoots(new Growth(model, taskAt), upwards);
  const ranked = rankLowestFirst(new Growth(model, taskAt), upwards, roots);
  keepSkyOpen(ranked);
  return ranked;
}
