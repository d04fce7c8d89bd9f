/** So many exchanges with nothing built, this quickly, are taken for another bot. */
const LOOP = { exchanges: 8, withinMs: 30_000, restMs: 60_000 };

/** Ends an endless exchange with another bot. */
export class LoopGuard {
  readonly #exchanges = new Map<string, number[]>();
  readonly #ignoredUntil = new Map<string, number>();

  /** Notes a response to `name`. True if that was one too many, and they are now ignored for a while. */
  noteResponse(name: string, built: boolean, now = performance.now()): boolean {
    const recent = built ? [] : [...(this.#exchanges.get(name) ?? []), now].filter((at) => now - at < LOOP.withinMs);
    const isLoop = recent.length >= LOOP.exchanges;
    this.#exchanges.set(name, isLoop ? [] : recent);
    if (isLoop) this.#ignoredUntil.set(name, now + LOOP.restMs);
    return isLoop;
  }

  ignores(name: string, now = performance.now()): boolean {
    return now < (this.#ignoredUntil.get(name) ?? 0);
  }
}
