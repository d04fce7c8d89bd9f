import { setTimeout } from 'node:timers/promises';
import { saysHere } from '../../../agent/dialog/wording.js';
import type { Request } from '../hearing/request.js';

const MOST_EACH = 10;
const MOST_IN_ALL = 30;

const points = ({ text, pointed }: Request) => pointed !== undefined && saysHere(text);

/** The lines that wait for Mason, in the order that they came. */
export class RequestQueue {
  #waiting: { request: Request; at: number }[] = [];
  #onLine: (() => void) | undefined;
  readonly #pauseMs: number;

  /** `pauseMs` is the silence that ends an instruction. */
  constructor(pauseMs: number) {
    this.#pauseMs = pauseMs;
  }

  get all(): Request[] {
    return this.#waiting.map(({ request }) => request);
  }

  /** False if there is no room. */
  add(request: Request): boolean {
    const own = this.all.filter(({ architect }) => architect === request.architect);
    if (own.length >= MOST_EACH || this.#waiting.length >= MOST_IN_ALL) return false;
    this.#waiting.push({ request, at: performance.now() });
    this.#onLine?.();
    return true;
  }

  /** For lines that have waited already. */
  putFirst(requests: readonly Request[]): void {
    this.#waiting.unshift(...requests.map((request) => ({ request, at: Number.NEGATIVE_INFINITY })));
  }

  remove(requests: readonly Request[]): void {
    this.#waiting = this.#waiting.filter(({ request }) => !requests.includes(request));
  }

  /** Returns what was waiting. */
  clear(): Request[] {
    return this.#waiting.splice(0).map(({ request }) => request);
  }

  /** The architect's next instruction: their lines as far as a command, or a second "here", which is another place. */
  linesOf(architect: string): Request[] {
    const own = this.all.filter((request) => request.architect === architect);
    const first = own.find(points);
    const pointsElsewhere = (line: Request) => points(line) && String(line.pointed) !== String(first?.pointed);
    const end = own.findIndex((line) => line.command || pointsElsewhere(line));
    return end < 0 ? own : own.slice(0, end);
  }

  /** Their lines, once they have paused. It ends at the latest when their share of the queue is full. */
  async listenTo(architect: string, signal: AbortSignal): Promise<Request[]> {
    for (;;) {
      signal.throwIfAborted();
      const lines = this.linesOf(architect);
      const last = this.#waiting.findLast(({ request }) => request.architect === architect);
      const isComplete = !last || last.request !== lines.at(-1) || last.request.isClick;
      const left = isComplete ? 0 : last.at + this.#pauseMs - performance.now();
      if (left <= 0) return lines;
      await setTimeout(left, undefined, { signal }).catch(() => {});
    }
  }

  /** Aborts as soon as the architect's next line is one that `matters`. Only the latest such signal is served. */
  signalOnLine(architect: string, matters: (line: Request) => boolean): AbortSignal {
    const controller = new AbortController();
    this.#onLine = () => {
      const [next] = this.linesOf(architect);
      if (!controller.signal.aborted && next && matters(next)) controller.abort();
    };
    this.#onLine();
    return controller.signal;
  }
}
