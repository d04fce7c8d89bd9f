// A build by hand, tick by tick: where the bot is, and what it clicks. Each tick is planned only when it is asked for.
import { type Cell, cellKey, shift } from '../../../../agent/world/cell.js';
import { AIR, type Material } from '../../../../agent/world/material.js';
import { reactsToClick } from '../block-kinds.js';
import { otherHalfOf } from '../block-states.js';
import type { Change, Failure } from '../blocks.js';
import { cellsTouched } from '../flight-path.js';
import { Agenda } from './agenda.js';
import { drifts } from './drifts.js';
import { isEmpty, Model, type World } from './model.js';
import { addOpening } from './openings.js';
import { orderDigs, orderPlacements } from './order.js';
import { ANY_WAY } from './recipes.js';
import { type Aim, eyeOf, isAnchored, NEAR } from './sight.js';
import { findSafeAim, flightFor } from './stations.js';
import { addSupports } from './supports.js';
import { squaredDistance, Task } from './tasks.js';

export interface RouteRequest {
  world: World;
  feet: Cell;
  /** Each `to` must be air, or have a recipe whose item exists. */
  changes: readonly Change[];
  /** Whether a standing block may be taken out for a while, to get at another. */
  mayOpen(cell: Cell): boolean;
  /** Cells that supports must avoid, such as those where players stand. */
  occupied?: Cell[];
  /** For comparison: one block after another from the ground up, each from the nearest station, and none in flight. */
  naive?: boolean;
}

export interface Click extends Change, Aim {
  /** `use` opens a door or the like. */
  op: 'dig' | 'place' | 'use';
  /** What to hold in order to place. */
  item?: string;
  sneaks: boolean;
  /** It puts up a support, or opens a way in. */
  isTemporary: boolean;
}

/** The bot moves first, and then clicks. */
export interface Tick {
  feet: Cell;
  click?: Click;
}

/** A support may need a way in, and that a support to be closed again, but it ends there. */
const MOST_DEPTH = 4;

export class Route {
  /** What it has given up so far. */
  readonly failures: Failure[] = [];
  readonly #request: RouteRequest;
  readonly #model: Model;
  readonly #placed = new Set<number>();
  /** The blocks that were taken out to make way. The last goes back first. */
  readonly #refills: Task[] = [];
  #agenda: Agenda;
  #feet: Cell;

  constructor(request: RouteRequest) {
    this.#request = request;
    this.#model = new Model(request.world);
    this.#agenda = new Agenda(this.#model, []);
    this.#feet = request.feet;
  }

  /** All the digging comes first. */
  *ticks(): Generator<Tick> {
    const model = this.#model;
    const { changes } = this.#request;
    const changed = new Set(changes.map(({ at }) => cellKey(at)));
    const isSecondHalf = (at: Cell, block: Material) => {
      const half = otherHalfOf(block);
      return half?.isFirst && changed.has(cellKey(shift(at, half.direction)));
    };

    const digs = changes
      .filter(({ at, from }) => !isEmpty(model.at(at)) && !isSecondHalf(at, from))
      .map(({ at }) => new Task('dig', at, model.at(at)));
    orderDigs(model, digs);
    yield* this.#workThrough(digs, []);

    const placements = changes
      .filter(({ at, to }) => to !== AIR && isEmpty(model.at(at)) && !isSecondHalf(at, to))
      .map(({ at, to }) => Task.placing(model.catalog, at, to));
    const hasRoom = ({ cells, block }: Task) =>
      !otherHalfOf(block.material)?.isFirst &&
      cells.every((cell) => changed.has(cellKey(cell)) && isEmpty(model.at(cell)));
    const ranked = new Set(orderPlacements(model, placements.filter(hasRoom)));
    for (const task of placements) if (!ranked.has(task)) this.#giveUp(task, 'by-hand');
    yield* this.#workThrough([...ranked], this.#refills);
  }

  *#workThrough(tasks: Task[], refills: Task[]): Generator<Tick> {
    const agenda = new Agenda(this.#model, tasks);
    this.#agenda = agenda;
    const { naive } = this.#request;
    for (;;) {
      if (naive && agenda.urgent.length === 0 && agenda.first()?.op === 'place') agenda.putFirst([agenda.first()!]);
      const click = this.#clickAdrift() ?? this.#clickFromHere(this.#feet);
      if (click) {
        yield { feet: this.#feet, click };
        continue;
      }
      if (!agenda.next(this.#feet)) {
        const left = refills.pop() ?? agenda.first();
        if (!left) return;
        agenda.putFirst([left]);
      }
      const task = agenda.next(this.#feet)!;
      const isPossible = task.op !== 'place' || isAnchored(task, (cell) => this.#model.at(cell));
      const others = () => [...agenda.urgent, ...agenda.upcoming.near(task.at, 2 * NEAR - 2)];
      const flight = isPossible && flightFor(this.#model, this.#feet, task, naive ? [] : others());
      if (flight) yield* this.#fly(flight, task);
      else if (task.op === 'dig' && agenda.urgent.length === 0) agenda.postpone(task);
      else this.#makeDetour(task);
    }
  }

  /** It clicks what comes within reach on the way. Once `task` is done, it flies on only while there is more. */
  *#fly(flight: Cell[], task: Task): Generator<Tick> {
    const lastTouched = new Map<number, number>();
    for (const [index, feet] of flight.entries())
      for (const cell of cellsTouched(flight[index - 1] ?? this.#feet, feet)) lastTouched.set(cellKey(cell), index);
    for (const [index, feet] of flight.entries()) {
      this.#feet = feet;
      const isInTheWay = (cell: Cell) => (lastTouched.get(cellKey(cell)) ?? 0) > index;
      const mayClick = !this.#request.naive || index === flight.length - 1;
      const click = mayClick ? this.#clickFromHere(flight.at(-1)!, isInTheWay) : undefined;
      yield { feet, click };
      if (!click && task.isOver) return;
    }
  }

  /** A click that can be made while moving on towards later ones. */
  #clickAdrift(): Click | undefined {
    const here = this.#feet;
    for (const next of this.#request.naive ? [] : drifts(this.#model, here, this.#agenda)) {
      this.#feet = next;
      const click = this.#clickFromHere(next);
      if (click) return click;
    }
    this.#feet = here;
    return undefined;
  }

  /** Lower blocks first, and of those the ones that the flight to `goal` leaves behind. */
  #clickFromHere(goal: Cell, isInTheWay?: (cell: Cell) => boolean): Click | undefined {
    const eye = eyeOf(goal);
    const priority = ({ op, at }: Task) => squaredDistance(eye, at) + (op === 'dig' ? at[1] : -at[1]) * 8;
    const sorted = (tasks: Task[]) => tasks.sort((a, b) => priority(b) - priority(a));
    const others = isInTheWay ? this.#agenda.meanwhile(this.#feet) : [];
    for (const task of [...sorted(this.#agenda.candidates(this.#feet)), ...sorted(others)]) {
      if (task.op !== 'dig' && isInTheWay && task.room.some(isInTheWay)) continue;
      const aim = findSafeAim(this.#model, this.#feet, task);
      if (aim) return this.#click(task, aim);
    }
    return undefined;
  }

  #click(task: Task, aim: Aim): Click {
    const model = this.#model;
    const { op, at, cells, block, recipe, isTemporary } = task;
    const from = model.at(at).material;
    const after = op === 'dig' ? model.air : block;
    const sneaks = op === 'place' && reactsToClick(model.at(aim.target).name);
    for (const cell of cells) model.set(cell, after);
    if (op === 'place') this.#placed.add(cellKey(at));
    this.#agenda.close(task);
    if (op === 'place' && recipe!.second)
      this.#agenda.putFirst([new Task(recipe!.second, at, model.catalog.of(recipe!.result)!, recipe)]);
    const item = op === 'place' || op === 'double' ? recipe!.item : undefined;
    return { op: op === 'double' ? 'place' : op, at, from, to: after.material, item, sneaks, isTemporary, ...aim };
  }

  /** For a task that no station serves. It tries supports, then a way in, and then settles for any state. */
  #makeDetour(task: Task): void {
    const tries = (detour: string) =>
      task.depth < MOST_DEPTH && !task.tried.includes(detour) && task.tried.push(detour);
    const { recipe } = task;
    const { occupied = [], naive } = this.#request;
    const scene = { model: this.#model, agenda: this.#agenda, feet: this.#feet };
    const support = () => addSupports(scene, task, occupied, naive);
    const mayOpen = (cell: Cell) => this.#placed.has(cellKey(cell)) || this.#request.mayOpen(cell);
    const isPossible = task.op !== 'place' || isAnchored(task, (cell) => this.#model.at(cell));
    const isLoose = task.op === 'place' && !recipe!.needs;
    if (isLoose && (!isPossible || recipe!.ways !== ANY_WAY) && tries('supports') && support()) return;
    if (isPossible && tries('opening') && addOpening(scene, task, mayOpen, this.#refills)) return;
    if (isLoose && recipe!.ways !== ANY_WAY && task.cells.length === 1) {
      task.recipe = { ...recipe!, ways: ANY_WAY, second: undefined };
      task.tried.length = 0;
    } else this.#giveUp(task, isPossible || isLoose ? 'unreachable' : 'by-hand');
  }

  #giveUp(task: Task, cause: Failure['cause']): void {
    const { op, at, cells, block } = task;
    this.#agenda.close(task);
    // A support that could not go up need not come down, and a way that was not opened need not be shut.
    const isMoot = op === 'dig' ? isEmpty(this.#model.at(at)) : op === 'place' && !isEmpty(this.#model.at(at));
    if (task.isTemporary) {
      const reverse = [...this.#agenda.urgent, ...this.#refills].find((other) => other.at === at);
      if (reverse && op === 'dig') this.#refills.splice(this.#refills.indexOf(reverse), 1);
      else if (reverse) this.#agenda.close(reverse);
    } else if (!isMoot) {
      const failure = op === 'use' || op === 'double' ? 'state' : cause;
      for (const cell of cells) this.failures.push({ at: cell, cause: failure, name: block.name });
    }
    if (op === 'dig') for (const holder of task.frees) if (!holder.isOver) this.#giveUp(holder, cause);
  }
}
