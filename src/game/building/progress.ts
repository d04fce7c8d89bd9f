import type { Cell } from '../../../agent/world/cell.js';
import { counted } from '../../../agent/world/describe.js';
import type { Change } from '../../minecraft/building/blocks.js';
import { boxAround } from '../../minecraft/building/boxes.js';
import type { Context } from '../context.js';
import { durationText } from '../reports/words.js';

/** A shorter build is not announced, and no line on its progress comes sooner after another, or before its end. */
const LONG_SECONDS = 15;
const QUARTER = 0.25;

type Parts = Pick<Context, 'body' | 'display' | 'reply'>;

/** Tells how long a build will take, and how far it is: always on the page, and in the chat if it is a long one. */
export class ProgressReport {
  readonly #context: Parts;
  readonly #now: () => number;
  readonly #box: [Cell, Cell] | undefined;
  readonly #estimate: number;
  readonly #began: number;
  #told: { at: number; share: number };

  /** `now` is in seconds. */
  constructor(context: Parts, changes: Change[], now = () => performance.now() / 1000) {
    const { method, seconds } = context.body.estimate(changes);
    this.#context = context;
    this.#now = now;
    this.#estimate = seconds;
    this.#began = now();
    this.#told = { at: this.#began, share: 0 };
    if (changes.length === 0) return;
    const { min, max } = boxAround(changes.map(({ at }) => at));
    this.#box = [min, max];
    this.note({ done: 0, total: changes.length });
    const how = method === 'hand' ? 'by hand' : 'with commands';
    if (seconds >= LONG_SECONDS)
      context.reply(`That is ${counted(changes.length, 'block')}, and will take ${durationText(seconds)} ${how}.`);
  }

  note({ done, total }: { done: number; total: number }): void {
    if (!this.#box || total === 0) return;
    const [now, share] = [this.#now(), done / total];
    // The further it is, the more its own pace counts against the estimate.
    const secondsLeft = Math.round((1 - share) * ((1 - share) * this.#estimate + (now - this.#began)));
    this.#context.display.showProgress({ done, total, secondsLeft, box: this.#box });
    const isDue = share >= this.#told.share + QUARTER && Math.min(now - this.#told.at, secondsLeft) >= LONG_SECONDS;
    if (!isDue) return;
    this.#told = { at: now, share };
    this.#context.reply(`${done} of ${total} blocks are done, with ${durationText(secondsLeft)} to go.`);
  }
}
