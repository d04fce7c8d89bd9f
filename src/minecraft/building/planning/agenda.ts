import { type Cell, cellKey, SIDES, shift } from '../../../../agent/world/cell.js';
import { feetAt, flightTicks } from '../flight-path.js';
import type { Model } from './model.js';
import { eyeOf, isAnchored, NEAR } from './sight.js';
import { byCell, type Task, TaskIndex } from './tasks.js';

/** How many ticks of flight it is worth to begin a level lower. */
const TICKS_PER_LEVEL = 3;
/** How many tasks deep it looks beyond those that wait for nothing. */
const LOOK_AHEAD = 2;

/** Where a route has got to. */
export interface Scene {
  model: Model;
  agenda: Agenda;
  feet: Cell;
}

/** The tasks of one stage, digging or placing, and which of them may be done now. */
export class Agenda {
  /** Those that are left, less the ones that lie far behind others. So a solid costs no more than a shell. */
  readonly upcoming = new TaskIndex();
  /** These come before all others, in this order. */
  urgent: Task[] = [];
  readonly #ready = new TaskIndex();
  readonly #model: Model;
  readonly #taskAt: Map<number, Task>;
  /** With the first task last. */
  readonly #ranked: Task[];

  constructor(model: Model, tasks: Task[]) {
    this.#model = model;
    this.#taskAt = byCell(tasks);
    this.#ranked = tasks.toSorted((a, b) => b.rank - a.rank);
    for (const task of tasks) {
      if (task.waits === 0) this.#foresee(task);
      this.#review(task);
    }
  }

  taskAt(cell: Cell): Task | undefined {
    const task = this.#taskAt.get(cellKey(cell));
    return task?.isOver ? undefined : task;
  }

  /** The first that is left, whether or not it is ready. */
  first(): Task | undefined {
    while (this.#ranked.at(-1)?.isOver) this.#ranked.pop();
    return this.#ranked.at(-1);
  }

  /** Those that may be done next, and may be in reach from here. */
  candidates(feet: Cell): Task[] {
    const [next] = this.urgent;
    if (!next) return this.#ready.near(eyeOf(feet), NEAR);
    // Supports come down in any order.
    const isLoose = (task: Task) => task.op === 'dig' && task.block.isCube;
    const end = this.urgent.findIndex((task) => !isLoose(task));
    return this.urgent.slice(0, end < 0 ? undefined : Math.max(end, 1));
  }

  /** Those that may be done while the bot is on its way to an urgent one: they are too far off to hide it. */
  meanwhile(feet: Cell): Task[] {
    if (this.urgent.length === 0) return [];
    const isClear = ({ at: [x, , z] }: Task) =>
      this.urgent.every(({ at }) => Math.max(Math.abs(at[0] - x), Math.abs(at[2] - z)) > 1);
    return this.#ready.near(eyeOf(feet), NEAR).filter(isClear);
  }

  /** The one to fly to. */
  next(feet: Cell): Task | undefined {
    if (this.urgent.length > 0) return this.urgent[0];
    let tasks: Task[] = [];
    for (const radius of [8, 20]) if (tasks.length === 0) tasks = this.#ready.near(eyeOf(feet), radius);
    let best: Task | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const task of tasks.length > 0 ? tasks : this.#ready.all) {
      const [x, y, z] = task.at;
      const cost = flightTicks(feet, feetAt([x, feet[1], z])) + TICKS_PER_LEVEL * (task.op === 'dig' ? -y : y);
      if (cost < least) [best, least] = [task, cost];
    }
    return best;
  }

  putFirst(tasks: Task[]): void {
    this.urgent = [...tasks, ...this.urgent.filter((task) => !tasks.includes(task))];
  }

  /** Until a cell beside it changes. */
  postpone(task: Task): void {
    this.#ready.delete(task);
  }

  /** After its click, or after giving it up. */
  close(task: Task): void {
    task.isOver = true;
    this.upcoming.delete(task);
    this.#ready.delete(task);
    this.urgent = this.urgent.filter((other) => other !== task);
    for (const other of task.frees) if (--other.waits === 0) this.#foresee(other);
    for (const other of task.frees) this.#review(other);
    for (const cell of task.cells)
      for (const side of SIDES) {
        const neighbour = this.taskAt(shift(cell, side));
        if (neighbour) this.#review(neighbour);
      }
  }

  #foresee(task: Task, depth = LOOK_AHEAD): void {
    if (!task.isOver) this.upcoming.add(task);
    if (depth > 0) for (const other of task.frees) this.#foresee(other, depth - 1);
  }

  #review(task: Task): void {
    const infoAt = (cell: Cell) => this.#model.at(cell);
    const isReady =
      !task.isOver &&
      task.waits === 0 &&
      (task.op === 'place'
        ? task.isRoot || isAnchored(task, infoAt)
        : SIDES.some((side) => !infoAt(shift(task.at, side)).isCube));
    if (!isReady) this.#ready.delete(task);
    else if (!task.isHanging) this.#ready.add(task);
    else if (!this.urgent.includes(task)) this.urgent.push(task);
  }
}
