import { randomBytes, randomUUID } from 'node:crypto';
import type { Agent } from '../../agent/dialog/decision.js';
import { InputError } from '../../agent/input/errors.js';
import type { Block } from '../../agent/world/grid.js';
import { type Game, MODES, type Mode, type Move, type Role, turnAfter } from './game.js';
import { checkMove, nextRole } from './rules.js';
import type { OpenTurn, Signature, Store } from './store.js';
import type { Task } from './task.js';

export interface Structure {
  name: string;
  blocks: Block[];
}

export interface PoolSettings {
  /** What multi-turn games build. */
  targets: Structure[];
  /** What single-turn games start from. */
  starts: Structure[];
  /** How long a worker may keep a turn. */
  turnMinutes: number;
  /** If given, it takes every builder's turn. */
  mason?: Agent;
  /** The time in milliseconds. */
  clock?: () => number;
}

export interface Claim {
  mode: Mode;
  worker: string;
  /** Either, unless given. */
  role?: Role;
}

const MINUTE = 60_000;

/** Hands out turns, and takes the moves back. */
export class Pool {
  readonly #store: Store;
  readonly #settings: PoolSettings;
  readonly #now: () => number;
  #masonWork: Promise<unknown> = Promise.resolve();

  constructor(store: Store, settings: PoolSettings) {
    this.#store = store;
    this.#settings = settings;
    this.#now = settings.clock ?? Date.now;
  }

  /** The turn that this worker holds, else the one that has waited longest, else the first of a new game. */
  claim(claim: Claim): Task | undefined {
    return this.#store.transaction(() => {
      const turn = this.#heldTurn(claim) ?? this.#takeTurn(claim);
      if (!turn) return undefined;
      const game = this.#store.game(turn.game);
      return {
        ...turnAfter(game),
        ticket: turn.ticket!,
        mode: game.mode,
        role: turn.role,
        target: turn.role === 'architect' ? game.target : undefined,
        minutesLeft: Math.round((turn.heldUntil - this.#now()) / MINUTE),
      };
    });
  }

  /** Stores a move, and gives its completion code. A late move counts as long as nobody else has the turn. */
  submit(ticket: string, move: Move): string {
    return this.#store.transaction(() => {
      // A worker whose connection dropped sends the move again, and must get the same code.
      const earlier = this.#store.codeFor(ticket);
      if (earlier) return earlier;
      const turn = this.#store.turnWith(ticket);
      if (!turn) throw new InputError('This turn has returned to the pool. Reload the page to take another.');
      const game = this.#store.game(turn.game);
      const worker = turn.holder!;
      checkMove(game, turn.role, move, this.#store.instructionsBy(worker));
      const code = randomBytes(6).toString('hex').toUpperCase();
      this.#record(game, move, { role: turn.role, worker, ticket, code });
      return code;
    });
  }

  giveBack(ticket: string): void {
    this.#store.transaction(() => {
      const turn = this.#store.turnWith(ticket);
      if (turn) this.#store.release(turn.game, turn.role, this.#now());
    });
  }

  /** Resolves once Mason has taken the builders' turns that wait now. After a failure they wait for the next call. */
  letMasonBuild(): Promise<void> {
    const work = this.#masonWork.then(() => this.#takeBuilderTurns());
    this.#masonWork = work.catch(() => {});
    return work;
  }

  async #takeBuilderTurns(): Promise<void> {
    const { mason } = this.#settings;
    if (!mason) return;
    for (const turn of MODES.flatMap((mode) => this.#store.openTurns(mode))) {
      if (turn.role !== 'builder' || turn.heldUntil > this.#now()) continue;
      const game = this.#store.game(turn.game);
      const { decision: kind, actions, question, reply } = await mason.decide(turnAfter(game));
      const move: Move = kind === 'build' ? { kind, actions } : { kind, text: question ?? reply ?? '', actions: [] };
      this.#store.transaction(() => {
        // A person's late move, on a turn from before Mason joined, may have come in meanwhile.
        if (this.#store.game(game.id).moves.length === game.moves.length) this.#record(game, move, { role: 'builder' });
      });
    }
  }

  #record(game: Game, move: Move, signature: Signature): void {
    this.#store.addMove(game.id, move, signature, this.#now());
    this.#store.release(game.id, nextRole(game, move), this.#now());
  }

  #heldTurn({ mode, worker, role }: Claim): OpenTurn | undefined {
    const mine = (turn: OpenTurn) =>
      turn.holder?.toLowerCase() === worker.toLowerCase() && turn.heldUntil > this.#now();
    return this.#store.openTurns(mode).find((turn) => mine(turn) && turn.role === (role ?? turn.role));
  }

  #takeTurn({ mode, worker, role: wanted }: Claim): OpenTurn | undefined {
    const suits = (role: Role) => role === (wanted ?? role) && !(this.#settings.mason && role === 'builder');
    const waiting = this.#store
      .openTurns(mode)
      .find(
        ({ game, role, heldUntil }) =>
          heldUntil <= this.#now() && suits(role) && role === (this.#store.roleIn(game, worker) ?? role),
      );
    const game = waiting?.game ?? (suits('architect') ? this.#startGame(mode, worker) : undefined);
    if (game === undefined) return undefined;
    const heldUntil = this.#now() + this.#settings.turnMinutes * MINUTE;
    const turn = { game, role: waiting?.role ?? 'architect', holder: worker, ticket: randomUUID(), heldUntil };
    this.#store.hold(turn);
    return turn;
  }

  /** On the least used structure. A target has one game at a time, so that a crowd finishes games as well as starts them. */
  #startGame(mode: Mode, worker: string): number | undefined {
    const usage = this.#store.usage(mode);
    const built = this.#store.targetsBuiltBy(worker);
    const choices =
      mode === 'single'
        ? this.#settings.starts
        : this.#settings.targets.filter(({ name }) => !usage.get(name)?.open && !built.includes(name));
    const uses = ({ name }: Structure) => usage.get(name)?.games ?? 0;
    const chosen = choices.toSorted((a, b) => uses(a) - uses(b))[0];
    if (!chosen) return undefined;
    const [start, target] = mode === 'single' ? [chosen.blocks, undefined] : [[], chosen.blocks];
    return this.#store.addGame(mode, chosen.name, start, target, this.#now());
  }
}
