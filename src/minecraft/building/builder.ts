import { setTimeout } from 'node:timers/promises';
import { type Cell, cellKey, cellOfKey } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import { until } from '../connection/wait.js';
import { AIR, type Change, colorOf } from './blocks.js';
import type { Body } from './body.js';
import { flyTo, isAt, nextTick, stationOf } from './flight.js';
import { planRoute, type Step } from './route.js';
import { Kind, spotOf } from './site.js';
import { type CellGoal, goalsOf, type Work } from './work.js';

export interface Failure {
  at: Cell;
  cause: 'refused' | 'untried' | 'unreachable' | 'player' | 'foreign' | 'dependent' | 'changed';
  /** The player or the block that was in the way. */
  name?: string;
}

export interface BuildOptions {
  signal: AbortSignal;
  /** Called before a support is put up or a way opened. It must add the change to the work's `temporary`. */
  onTemporary(change: Change): void;
  /** Without this, nobody is waited for. */
  onInTheWay?(players: string[]): void;
}

const TRIES = 3;
const RETRY_PAUSE_MS = 300;
/** After this many cells in a row, the whole zone is taken to be protected. */
const MOST_REFUSALS = 4;
/** How often the world may upset a plan with no progress in between. */
const MOST_SETBACKS = 8;
const MOVE_ASIDE_MS = 15_000;

/** Carries out one work. It plans from what the world holds, and plans again whenever the world surprises it. */
export class Builder {
  readonly #body: Body;
  readonly #work: Work;
  readonly #options: BuildOptions;
  readonly #givenUp = new Map<number, Failure['cause']>();
  #goals = new Map<number, CellGoal>();
  #refusalsInARow = 0;

  constructor(body: Body, work: Work, options: BuildOptions) {
    this.#body = body;
    this.#work = work;
    this.#options = options;
  }

  /** Resolves to what it could not do. Throws if the signal aborts, or the bot cannot build at all. */
  async run(): Promise<Failure[]> {
    let mayWait = this.#options.onInTheWay !== undefined;
    for (let fewest = Number.POSITIVE_INFINITY, setbacks = 0; ; ) {
      await this.#body.prepare(this.#options.signal);
      const { todo, failures } = this.#survey();
      if (mayWait && failures.some(({ cause }) => cause === 'player')) {
        mayWait = false;
        await this.#waitForPlayers(failures);
        continue;
      }
      if (todo.length === 0) return failures;
      if (todo.length < fewest) [fewest, setbacks] = [todo.length, 0];
      else setbacks++;
      const isRefused = this.#refusalsInARow >= MOST_REFUSALS;
      if (isRefused || setbacks > MOST_SETBACKS)
        return [...failures, ...todo.map(({ at }): Failure => ({ at, cause: isRefused ? 'untried' : 'unreachable' }))];
      if (this.#body.settings.place === 'commands') await this.#setBlocks(todo);
      else await this.#buildByHand(todo);
    }
  }

  /** The changes that remain, from the blocks that are there now, and those that cannot be made. */
  #survey(): { todo: Change[]; failures: Failure[] } {
    this.#goals = goalsOf(this.#work);
    const todo: Change[] = [];
    const failures: Failure[] = [];
    for (const { at, to, known } of this.#goals.values()) {
      const from = this.#body.zone.nameAt(at)!;
      if (from === to) continue;
      const hindrance = this.#hindranceTo({ at, from, to }, known);
      if (hindrance) failures.push({ at, ...hindrance });
      else todo.push({ at, from, to });
    }
    return { todo, failures };
  }

  #hindranceTo({ at, from, to }: Change, known: string[]): Omit<Failure, 'at'> | undefined {
    if (!CLASSIC_ZONE.contains(at)) return { cause: 'unreachable' };
    if (from !== AIR && !colorOf(from)) return { cause: 'foreign', name: from };
    if (!known.includes(from)) return { cause: 'changed' };
    const cause = this.#givenUp.get(cellKey(at));
    if (cause) return { cause };
    const dependent = from !== AIR && this.#body.zone.dependentOf(at);
    if (dependent) return { cause: 'dependent', name: dependent };
    const player = to !== AIR && this.#playerIn(at);
    return player ? { cause: 'player', name: player } : undefined;
  }

  #playerIn(cell: Cell): string | undefined {
    return this.#body.zone.occupants().find(({ cells }) => cells.some((other) => cellKey(other) === cellKey(cell)))
      ?.name;
  }

  async #waitForPlayers(failures: Failure[]): Promise<void> {
    const blocked = failures.filter(({ cause }) => cause === 'player');
    this.#options.onInTheWay!([...new Set(blocked.map(({ name }) => name!))]);
    const isFree = () => !blocked.some(({ at }) => this.#playerIn(at));
    await until(this.#body.bot, 'physicsTick', isFree, { ms: MOVE_ASIDE_MS, signal: this.#options.signal });
  }

  async #setBlocks(todo: Change[]): Promise<void> {
    const { bot, zone, hands, link } = this.#body;
    for (const { at, from, to } of todo) {
      const stages = from === AIR || to === AIR ? [from, to] : [from, AIR, to];
      for (let index = 1; index < stages.length; index++) {
        await nextTick(bot, this.#options.signal);
        const isReady = () =>
          link.isOperator && zone.nameAt(at) === stages[index - 1] && (to === AIR || !this.#playerIn(at));
        if (!(await this.#insist(at, isReady, () => hands.setBlock(zone, at, stages[index]!, link.signal)))) return;
      }
    }
  }

  async #buildByHand(todo: Change[]): Promise<void> {
    const { bot, zone, settings } = this.#body;
    const site = zone.site();
    const givenUp = [...this.#givenUp.keys()].map(cellOfKey);
    for (const spot of givenUp.map(spotOf)) if (site.kinds[spot] === Kind.own) site.kinds[spot] = Kind.firm;
    const { steps, unreachable } = await planRoute({
      site,
      start: stationOf(bot, zone),
      dig: todo.filter(({ from }) => from !== AIR).map(({ at }) => at),
      place: todo.filter(({ to }) => to !== AIR).map(({ at }) => at),
      occupied: [...givenUp, ...zone.occupants().flatMap(({ cells }) => cells)],
      naive: settings.naive,
      signal: this.#options.signal,
    });
    for (const at of unreachable) this.#givenUp.set(cellKey(at), 'unreachable');
    const planned = new Map(todo.map(({ at, from }) => [cellKey(at), from]));
    for (const step of steps) if (!(await this.#take(step, planned))) return;
  }

  /** `planned` holds what the plan expects in each cell that it was asked to change, or has changed. */
  async #take(step: Step, planned: Map<number, string>): Promise<boolean> {
    const { bot, zone, hands, link } = this.#body;
    const { signal } = this.#options;
    const { op, at, side, station, serves } = step;
    const isOpening = op === 'dig' && !planned.has(cellKey(at));
    const from = op === 'place' ? AIR : (planned.get(cellKey(at)) ?? zone.nameAt(at) ?? AIR);
    const to = op === 'dig' ? AIR : this.#goals.get(cellKey(serves ?? at))!.to;
    if (op === 'dig') await hands.holdAnyBlock();
    else if (!(await hands.hold(to))) return this.#refuse(at);

    hands.aim(step);
    // One click a tick at most, which is within what Paper lets through.
    const wasThere = isAt(bot, zone, station);
    if (!(await flyTo(bot, zone, station, signal)) || (wasThere && !(await nextTick(bot, signal)))) return false;
    const isReady = () =>
      bot.game.gameMode === 'creative' &&
      isAt(bot, zone, station) &&
      zone.nameAt(at) === from &&
      (op === 'dig'
        ? colorOf(from) !== undefined && !zone.dependentOf(at)
        : [Kind.own, Kind.firm].some((kind) => kind === zone.kindAt(side)) &&
          bot.heldItem?.name === to &&
          !this.#playerIn(at));
    if (!isReady()) return false;
    if (isOpening || (op === 'place' && serves)) {
      this.#options.onTemporary({ at, from, to });
      this.#goals = goalsOf(this.#work);
    }
    planned.set(cellKey(at), to);
    // A click that has gone out is seen through even after a `stop`, or its block would go unrecorded.
    return this.#insist(at, isReady, () => hands.click(zone, step, to, link.signal));
  }

  /** False when the plan no longer fits, or the server refused every try. */
  async #insist(at: Cell, isReady: () => boolean, attempt: () => Promise<boolean>): Promise<boolean> {
    const { signal } = this.#options;
    for (let tries = 0; tries < TRIES; tries++) {
      signal.throwIfAborted();
      if (!isReady()) return false;
      if (await attempt()) {
        this.#refusalsInARow = 0;
        return true;
      }
      await setTimeout(RETRY_PAUSE_MS);
    }
    return isReady() && this.#refuse(at);
  }

  #refuse(at: Cell): false {
    this.#givenUp.set(cellKey(at), 'refused');
    this.#refusalsInARow++;
    return false;
  }
}
