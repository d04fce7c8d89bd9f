import type { TourStep } from '../../tour.js';
import { byId } from '../dom.js';

/** Time to read a caption before its step, and to look at what Mason made of it. */
const readingMs = (caption: string): number => 1500 + caption.length * 50;
const LOOKING_MS = 5000;

/** Plays the architect's part, with a caption for each step. */
export class Tour {
  readonly #perform: (step: TourStep) => Promise<string | null>;
  #running?: AbortController;
  #paused = false;

  /** `perform` resolves once Mason has responded, with the reason if the step failed. */
  constructor(perform: (step: TourStep) => Promise<string | null>) {
    this.#perform = perform;
    byId('tour-end').onclick = () => this.end();
  }

  async start(steps: TourStep[]): Promise<void> {
    this.end();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#setPaused(false);
    byId('tour').hidden = false;
    byId('tour-next').ariaDisabled = 'true';
    byId('tour-next').focus({ preventScroll: true });
    for (const [index, step] of steps.entries()) {
      byId('tour-count').textContent = `${index + 1} of ${steps.length}`;
      byId('tour-caption').textContent = step.caption;
      if (step.say) await this.#wait(readingMs(step.caption) / 2, signal);
      if (signal.aborted) return;
      if (await this.#perform(step)) break;
      await this.#wait(step.say ? readingMs(step.caption) / 2 + LOOKING_MS : readingMs(step.caption), signal);
      if (signal.aborted) return;
    }
    if (!signal.aborted) this.end();
  }

  end(): void {
    this.#running?.abort();
    if (byId('tour').contains(document.activeElement)) byId('tour-start').focus({ preventScroll: true });
    byId('tour').hidden = true;
  }

  #setPaused(paused: boolean): void {
    this.#paused = paused;
    byId('tour-pause').textContent = paused ? 'Resume' : 'Pause';
    byId('tour-pause').onclick = () => this.#setPaused(!paused);
  }

  /** Until the time is up while not paused, Next is pressed, or the tour ends. */
  #wait(ms: number, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return Promise.resolve();
    const next = byId('tour-next');
    const tickMs = 100;
    return new Promise((resolve) => {
      let left = ms;
      const timer = setInterval(() => {
        if (!this.#paused) left -= tickMs;
        if (left <= 0) finish();
      }, tickMs);
      function finish(): void {
        clearInterval(timer);
        signal.removeEventListener('abort', finish);
        next.onclick = null;
        // Not `disabled`, which would take the keyboard's focus away.
        next.ariaDisabled = 'true';
        resolve();
      }
      signal.addEventListener('abort', finish);
      next.onclick = finish;
      next.ariaDisabled = 'false';
    });
  }
}
