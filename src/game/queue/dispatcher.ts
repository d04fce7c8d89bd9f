import { EventEmitter, once } from 'node:events';
import { InputError, messageOf } from '../../../agent/input/errors.js';
import type { Facing } from '../../../agent/world/cell.js';
import { type Body, BuildError } from '../../minecraft/building/body.js';
import { getReady, recover } from '../building/construction.js';
import { serveCommand } from '../commands/queued.js';
import { takeBack } from '../commands/taking-back.js';
import { type Context, type GameParts, Stopped } from '../context.js';
import { takeTurn } from '../deciding/take-turn.js';
import { type Addressee, PAGE, type Request } from '../hearing/request.js';

export type Task = (context: Context) => Promise<void>;

/** Takes what waits from the queue, and has it decided and built: one turn, command or task at a time. */
export class Dispatcher {
  /** Undefined while disconnected. */
  body: Body | undefined;
  readonly #parts: GameParts;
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
    const { requests, display, journal } = this.#parts;
    while (this.#tasks.length > 0 || requests.all.length > 0) {
      this.#running = new AbortController();
      await (this.#tasks.shift()?.() ?? this.#serve(requests.all[0]!));
    }
    this.#running = undefined;
    display.update({ activity: this.body ? 'idle' : 'disconnected' });
    if (journal.history.isPlaced) this.body?.rest(this.#lastServed.architect, this.#lastServed.facing);
    this.#events.emit('idle');
  }

  /** Ends what is under way, and drops every line that waits. */
  stop(): void {
    this.#parts.requests.clear();
    this.#running?.abort(new Stopped());
  }

  /** Stops the build that is under way, and takes back what stands of it. The builds before it stay. */
  undoBuild(request: Request): void {
    const { builds } = this.#parts.journal.history;
    const before = builds.open?.continues ? undefined : builds.undoable.at(-1);
    this.stop();
    const undo: Task = async (context) => {
      await getReady(context);
      if (builds.undoable.at(-1) !== before) await takeBack(context, 'undo');
    };
    this.schedule(request, undo).catch(() => {});
  }

  async idle(signal?: AbortSignal): Promise<void> {
    while (this.#running) await once(this.#events, 'idle', { signal });
  }

  async #serve(request: Request): Promise<void> {
    const { requests, loops } = this.#parts;
    this.#lastServed = request;
    await this.#run(request, async (context) => {
      if (await serveCommand(context, request)) return;
      await recover(context);
      const { decision } = (await takeTurn(context)) ?? {};
      if (decision && request.architect !== PAGE && loops.noteResponse(request.architect, decision === 'build'))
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
    const { chat, journal, settings } = this.#parts;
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
      else if (journal.history.builds.open && !settings.isReplay) reply('Stopped.');
      throw error;
    }
  }
}
