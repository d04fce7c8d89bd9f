import { EventEmitter, once } from 'node:events';
import { Stopped } from './job.js';

export type Task = (signal: AbortSignal) => Promise<void>;

/** Runs one task at a time, for as long as `next` gives one. A task handles its own faults. */
export class TaskQueue {
  readonly #next: () => Task | undefined;
  readonly #onIdle: () => void;
  readonly #events = new EventEmitter().setMaxListeners(0);
  #running: AbortController | undefined;

  constructor(next: () => Task | undefined, onIdle: () => void) {
    this.#next = next;
    this.#onIdle = onIdle;
  }

  get isBusy(): boolean {
    return this.#running !== undefined;
  }

  async wake(): Promise<void> {
    if (this.#running) return;
    for (let task = this.#next(); task; task = this.#next()) {
      this.#running = new AbortController();
      await task(this.#running.signal);
    }
    this.#running = undefined;
    this.#onIdle();
    this.#events.emit('idle');
  }

  stop(): void {
    this.#running?.abort(new Stopped());
  }

  async idle(signal?: AbortSignal): Promise<void> {
    while (this.#running) await once(this.#events, 'idle', { signal });
  }
}
