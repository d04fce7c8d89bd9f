import { EventEmitter, once } from 'node:events';
import { InputError, messageOf } from '../../../agent/input/errors.js';
import type { Facing } from '../../../agent/world/cell.js';
import { type Body, BuildError } from '../../minecraft/building/body.js';
import { recover } from '../building/construction.js';
import { Commands } from '../commands/queued.js';
import { type Context, type GameParts, Stopped } from '../context.js';
import { type Addressee, PAGE, type Request } from '../hearing/request.js';
import { takeTurn } from '../take-turn.js';

export type Task = (context: Context) => Promise<void>;

/** Takes what waits from the queue, and has it decided and built: one turn, command or task at a time. */
export class Dispatcher {
  /** Undefined while disconnected. */
  body: Body | undefined;
  readonly #parts: GameParts;
  readonly #commands = new Commands();
  /** These go ahead of the architects' lines. */
  readonly #tasks: (() => Promise<void>)[] = [];
  readonly #events = new EventEmitter().setMaxListeners(0);
  #running: AbortController | undefined;
  #lastServed: { architect?: string; facing?: Facing } = {};

  constructor(parts: GameParts) {
    this.#parts = parts;
  }

  get isBusy(): boolean {
    return this.#running !== undefined;
  }

  /** Runs a task after whatever is under way. Its fault is reported to `to`, and passed on. */
  schedule(to: Addressee & { facing?: Facing }, task: Task): Promise<void> {
    if (to.facing) this.#lastServed = to;
    return new Promise((resolve, reject) => {
      this.#tasks.push(() => this.#run(to, task).then(resolve, reject));
      void this.wake();
    });
  }

  async wake(): Promise<void> {
    if (this.#running) return;
    const { requests, display } = this.#parts;
    while (this.#tasks.length > 0 || requests.all.length > 0) {
      this.#running = new AbortController();
      await (this.#tasks.shift()?.() ?? this.#serve(requests.all[0]!));
    }
    this.#running = undefined;
    display.update({ activity: this.body ? 'idle' : 'disconnected' });
    this.body?.rest(this.#lastServed.architect, this.#lastServed.facing);
    this.#events.emit('idle');
  }

  /** Ends what is under way, and drops every line that waits. */
  stop(): void {
    this.#parts.requests.clear();
    this.#commands.withdrawOffers();
    this.#running?.abort(new Stopped());
  }

  async idle(signal?: AbortSignal): Promise<void> {
    while (this.#running) await once(this.#events, 'idle', { signal });
  }

  async #serve(request: Request): Promise<void> {
    const { requests, loops } = this.#parts;
    this.#lastServed = request;
    await this.#run(request, async (context) => {
      if (this.#commands.claims(request)) {
        requests.remove([request]);
        return this.#commands.run(context, request);
      }
      await recover(context);
      const { decision } = await takeTurn(context);
      if (request.architect !== PAGE && loops.noteResponse(request.architect, decision === 'build'))
        context.reply('We are going in circles, so for a minute I will take only commands from you.');
    }).catch(() => {
      // The fault has been reported. Its lines must not be tried for ever.
      if (requests.all[0] === request) requests.remove([request, ...requests.linesOf(request.architect)]);
    });
  }

  /** Tells the architect of any fault, and passes it on. */
  async #run({ architect, whisper }: Addressee, task: Task): Promise<void> {
    const { body } = this;
    if (!body) throw new InputError('Mason is not connected to the world.');
    const { chat, journal, display } = this.#parts;
    const stop = this.#running!.signal;
    const reply = (text: string) => chat.reply(text, { architect, whisper });
    try {
      const signal = AbortSignal.any([stop, body.link.signal]);
      await task({ ...this.#parts, architect, whisper, body, signal, reply });
    } catch (error) {
      if (body.link.signal.aborted) throw error;
      if (error instanceof BuildError || error instanceof InputError) reply(messageOf(error));
      else if (!(stop.reason instanceof Stopped)) reply(`Something went wrong: ${messageOf(error)}`);
      // `stop` leaves the reply to an open build, which this task did not get as far as reporting.
      else if (journal.history.open) reply('Stopped.');
      throw error;
    } finally {
      display.rescan(body);
    }
  }
}
