import type { Agent } from '../../agent/dialog/decision.js';
import { messageOf } from '../../agent/input/errors.js';
import { type Game, MODES, type Mode, type Move, type StoredMove, turnAfter } from './game.js';
import type { Store } from './store.js';

/** Takes the builder's turns with an agent. Each game is decided on its own, so a slow one holds up no other. */
export class MasonTurns {
  /** By game. */
  readonly #work = new Map<number, { mode: Mode; done: Promise<void> }>();
  #isStopped = false;

  constructor(
    readonly store: Store,
    readonly agent: Agent,
    readonly now: () => number,
    readonly record: (game: Game, move: Move) => void,
  ) {}

  /** Starts on the turns that wait, and resolves once they are taken. One that fails waits for the next call. */
  catchUp(): Promise<unknown> {
    for (const mode of MODES)
      for (const { game, role, heldUntil } of this.store.openTurns(mode)) {
        if (role !== 'builder' || heldUntil > this.now() || this.#work.has(game)) continue;
        const done = this.#take(game)
          .catch((error) => {
            if (!this.#isStopped) console.error(`askmason: Mason missed a turn: ${messageOf(error)}`);
          })
          .finally(() => this.#work.delete(game));
        this.#work.set(game, { mode, done });
      }
    return Promise.all([...this.#work.values()].map(({ done }) => done));
  }

  isBusy(mode: Mode): boolean {
    return [...this.#work.values()].some((work) => work.mode === mode);
  }

  /** The work on the game in which this worker moved last, if it is under way. */
  workFor(worker: string, mode: Mode): Promise<void> | undefined {
    const last = this.store.lastMoveBy(worker, mode);
    return last && this.#work.get(last.game)?.done;
  }

  responseTo({ id, game, kind }: StoredMove): Move | 'working' | 'failed' | undefined {
    if (kind !== 'instruct') return undefined;
    const next = this.store.game(game).moves.find((move) => move.id > id);
    if (!next) return this.#work.has(game) ? 'working' : 'failed';
    return next.worker ? undefined : { kind: next.kind, text: next.text, actions: next.actions };
  }

  /** Decisions that come after this are dropped, as the store may be closed. The next run takes those turns again. */
  stop(): void {
    this.#isStopped = true;
  }

  async #take(id: number): Promise<void> {
    const game = this.store.game(id);
    const { decision: kind, actions, question, reply } = await this.agent.decide(turnAfter(game));
    if (this.#isStopped) return;
    const move: Move = kind === 'build' ? { kind, actions } : { kind, text: question ?? reply ?? '', actions: [] };
    this.store.transaction(() => {
      // A person's late move, on a turn from before Mason joined, may have come in meanwhile.
      if (this.store.game(id).moves.length === game.moves.length) this.record(game, move);
    });
  }
}
