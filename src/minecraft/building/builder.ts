import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { AIR, nameOf } from '../../../agent/world/material.js';
import { until } from '../connection/wait.js';
import { isContainer } from './block-kinds.js';
import { isAsPlanned } from './block-states.js';
import type { Change, Failure } from './blocks.js';
import type { Body, Method } from './body.js';
import { boxAround } from './boxes.js';
import { buildByCommands } from './by-commands.js';
import { buildByHand } from './by-hand.js';
import { survey } from './survey.js';
import { type CellGoal, goalsOf, type Work } from './work.js';

export type { Failure };

export interface BuildOptions {
  signal: AbortSignal;
  /** Called before a support is put up or a way opened. It must add the change to the work's `temporary`. */
  onTemporary(change: Change): void;
  /** Without this, nobody is waited for. */
  onInTheWay?(players: string[]): void;
  /** Called after each confirmed click or command, with counts of cells. */
  onProgress?(progress: { done: number; total: number }): void;
}

const TRIES = 3;
/** After this many cells in a row, the whole zone is taken to be protected. */
const MOST_REFUSALS = 4;
/** How often the world may upset a plan with no progress in between. */
const MOST_SETBACKS = 8;
const MOVE_ASIDE_MS = 15_000;
/** What a command can still do where the hand could not. */
const BEYOND_HAND: Failure['cause'][] = ['by-hand', 'state', 'unreachable', 'denied'];

/** Carries out one work. It plans from what the world holds, and plans again whenever the world surprises it. */
export class Builder {
  readonly #body: Body;
  readonly #work: Work;
  readonly #options: BuildOptions;
  readonly #givenUp = new Map<number, Failure>();
  readonly #refusals = new Map<number, number>();
  /** The cells in which the server has shown a change of this builder's. */
  readonly #touched = new Set<number>();
  readonly #goals: Map<number, CellGoal>;
  /** The cells that the work changes, and those of them that are not done yet. */
  readonly #total: number;
  readonly #left: Set<number>;
  #refusalsInARow = 0;

  constructor(body: Body, work: Work, options: BuildOptions) {
    this.#body = body;
    this.#work = work;
    this.#options = options;
    this.#goals = goalsOf(work);
    this.#left = new Set([...this.#goals].flatMap(([key, { from, to }]) => (from === to ? [] : [key])));
    this.#total = this.#left.size;
  }

  /** Resolves to what it could not do. Throws if the signal aborts, or the bot cannot build at all. */
  async run(): Promise<Failure[]> {
    const body = this.#body;
    await body.prepare(this.#options.signal);
    for (const key of this.#left) this.#noteIfDone(key);
    const method = body.methodFor([...this.#left].map((key) => this.#goals.get(key)!));
    const failures = await this.#buildBy(method);

    const beyondHand = failures.filter(({ cause }) => BEYOND_HAND.includes(cause));
    if (method === 'commands' || beyondHand.length === 0 || !body.mayUseCommands) return failures;
    for (const { at } of beyondHand) this.#givenUp.delete(cellKey(at));
    this.#touched.clear();
    return this.#buildBy('commands');
  }

  async #buildBy(method: Method): Promise<Failure[]> {
    const body = this.#body;
    const { signal, onTemporary, onInTheWay } = this.#options;
    let mayWait = onInTheWay !== undefined;
    for (let fewest = Number.POSITIVE_INFINITY, setbacks = 0; ; ) {
      await body.prepare(signal, method);
      const { changes, failures } = survey(body, goalsOf(this.#work), method, this.#givenUp, this.#touched);
      if (mayWait && failures.some(({ cause }) => cause === 'player')) {
        mayWait = false;
        await this.#waitForPlayers(failures);
        continue;
      }
      if (changes.length === 0) return failures;
      if (changes.length < fewest) [fewest, setbacks] = [changes.length, 0];
      else setbacks++;
      const isRefused = this.#refusalsInARow >= MOST_REFUSALS;
      if (isRefused || setbacks > MOST_SETBACKS)
        return failures.concat(changes.map(({ at }) => ({ at, cause: isRefused ? 'untried' : 'unreachable' })));

      body.workBox = boxAround(changes.map(({ at }) => at));
      if (method === 'commands') await body.standAside(signal);
      await (method === 'hand' ? buildByHand : buildByCommands)({
        body,
        changes,
        barred: [...this.#givenUp.values()].map(({ at }) => at),
        signal,
        onTemporary,
        onConfirmed: (cells) => this.#onConfirmed(cells),
        onRefused: (at) => this.#onRefused(at),
        onFailure: (failure) => this.#onFailure(failure, changes),
      });
    }
  }

  #noteIfDone(key: number): void {
    const goal = this.#goals.get(key);
    if (goal && isAsPlanned(this.#body.site.blockAt(goal.at) ?? AIR, goal.to)) this.#left.delete(key);
  }

  #onConfirmed(cells: Iterable<Cell>): void {
    const { site, containers } = this.#body;
    this.#refusalsInARow = 0;
    for (const cell of cells) {
      const { name } = site.infoAt(cell);
      if (name !== AIR) this.#touched.add(cellKey(cell));
      if (isContainer(name)) containers.add(site.toWorld(cell), name);
      this.#noteIfDone(cellKey(cell));
    }
    this.#options.onProgress?.({ done: this.#total - this.#left.size, total: this.#total });
  }

  #onRefused(at: Cell): void {
    const refusals = (this.#refusals.get(cellKey(at)) ?? 0) + 1;
    this.#refusals.set(cellKey(at), refusals);
    if (refusals < TRIES) return;
    this.#givenUp.set(cellKey(at), { at, cause: 'refused' });
    this.#refusalsInARow++;
  }

  /** An item that is denied for one cell is denied for all. */
  #onFailure(failure: Failure, changes: Change[]): void {
    const alike = failure.cause === 'denied' ? changes.filter(({ to }) => nameOf(to) === failure.name) : [];
    for (const { at } of [failure, ...alike]) this.#givenUp.set(cellKey(at), { ...failure, at });
  }

  async #waitForPlayers(failures: Failure[]): Promise<void> {
    const { bot, site } = this.#body;
    const blocked = failures.filter(({ cause }) => cause === 'player');
    this.#options.onInTheWay!([...new Set(blocked.map(({ name }) => name!))]);
    const keys = new Set(blocked.map(({ at }) => cellKey(at)));
    const isFree = () => !site.occupants().some(({ cells }) => cells.some((cell) => keys.has(cellKey(cell))));
    await until(bot, 'physicsTick', isFree, { ms: MOVE_ASIDE_MS, signal: this.#options.signal });
  }
}
