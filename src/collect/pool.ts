import { randomBytes, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Agent } from '../../agent/dialog/decision.js';
import { InputError } from '../../agent/input/errors.js';
import type { Block } from '../../agent/world/grid.js';
import { type Game, instructionView, type Mode, type Move, type Role, type StoredMove, turnAfter } from './game.js';
import { MasonTurns } from './mason-turns.js';
import { checkMove, nextRole } from './rules.js';
import type { OpenTurn, Signature, Store } from './store.js';
import type { Receipt, Standing, Task } from './task.js';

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

const contentOf = ({ kind, text, view, actions }: Move): Move => ({
  kind,
  text,
  view: kind === 'instruct' ? view : undefined,
  actions,
});
const receiptOf = (move: StoredMove): Receipt => ({ code: move.code!, kept: contentOf(move), madeAt: move.madeAt });

/** Hands out turns, and takes the moves back. */
export class Pool {
  readonly #store: Store;
  readonly #settings: PoolSettings;
  readonly #now: () => number;
  readonly mason?: MasonTurns;

  constructor(store: Store, settings: PoolSettings) {
    this.#store = store;
    this.#settings = settings;
    this.#now = settings.clock ?? Date.now;
    if (settings.mason)
      this.mason = new MasonTurns(store, settings.mason, this.#now, (game, move) =>
        this.#record(game, move, { role: 'builder' }),
      );
  }

  standing(claim: Claim): Standing {
    const turn = this.#ownTurn(claim);
    const last = this.#store.lastMoveBy(claim.worker, claim.mode);
    return {
      task: turn && this.#taskOf(turn),
      last: last && receiptOf(last),
      mason: this.mason && { isBusy: this.mason.isBusy(claim.mode), response: last && this.mason.responseTo(last) },
    };
  }

  /** The turn that this worker holds, else the one that has waited longest, else the first of a new game. */
  claim(claim: Claim): Task | undefined {
    return this.#store.transaction(() => {
      const own = this.#ownTurn(claim);
      const turn = own ? this.#renewed(own) : this.#takeTurn(claim);
      return turn && this.#taskOf(turn);
    });
  }

  /** Stores a move. A late move counts as long as nobody else has the turn. */
  submit(ticket: string, move: Move): Receipt {
    return this.#store.transaction(() => {
      // After a lost reply, or from a second tab, a turn comes twice. The first move stands, with its code.
      const earlier = this.#store.moveWith(ticket);
      if (earlier) return { ...receiptOf(earlier), differs: !isDeepStrictEqual(contentOf(earlier), contentOf(move)) };
      const turn = this.#store.turnWith(ticket);
      if (!turn)
        throw new InputError(
          'This turn has returned to the pool, so nothing was stored. Reload the page to take another.',
        );
      const game = this.#store.game(turn.game);
      const worker = turn.holder!;
      checkMove(game, turn.role, move, this.#store.instructionsBy(worker));
      const code = randomBytes(6).toString('hex').toUpperCase();
      this.#record(game, move, { role: turn.role, worker, ticket, code });
      return receiptOf(this.#store.moveWith(ticket)!);
    });
  }

  giveBack(ticket: string): void {
    this.#store.transaction(() => {
      const turn = this.#store.turnWith(ticket);
      if (turn) this.#store.release(turn.game, turn.role, this.#now());
    });
  }

  #record(game: Game, move: Move, signature: Signature): void {
    const view = signature.role === 'builder' ? instructionView(game) : move.view;
    this.#store.addMove(game.id, { ...move, view }, signature, this.#now());
    this.#store.release(game.id, nextRole(game, move), this.#now());
  }

  #taskOf({ game: id, ticket, role, heldUntil }: OpenTurn): Task {
    const game = this.#store.game(id);
    const left = Math.max(0, heldUntil - this.#now());
    return {
      ...turnAfter(game),
      view: instructionView(game),
      ticket: ticket!,
      mode: game.mode,
      role,
      target: role === 'architect' ? game.target : undefined,
      minutesLeft: Math.round(left / MINUTE),
      secondsLeft: Math.round(left / 1000),
    };
  }

  /** A turn whose time is up stays the worker's until someone else takes it. */
  #ownTurn({ mode, worker, role }: Claim): OpenTurn | undefined {
    return this.#store
      .openTurns(mode)
      .find((turn) => turn.holder?.toLowerCase() === worker.toLowerCase() && turn.role === (role ?? turn.role));
  }

  #renewed(turn: OpenTurn): OpenTurn {
    return turn.heldUntil > this.#now() ? turn : this.#hold(turn);
  }

  #hold(turn: Omit<OpenTurn, 'heldUntil'>): OpenTurn {
    const held = { ...turn, heldUntil: this.#now() + this.#settings.turnMinutes * MINUTE };
    this.#store.hold(held);
    return held;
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
    return this.#hold({ game, role: waiting?.role ?? 'architect', holder: worker, ticket: randomUUID() });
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
