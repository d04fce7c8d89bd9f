const MAX_SENDERS = 10_000;

/** A token bucket for each sender. */
export class RateLimit {
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  constructor(
    readonly burst: number,
    readonly perSecond: number,
  ) {}

  /** Counts one message, and says whether it is within the limit. */
  allows(sender: string, now = performance.now()): boolean {
    const last = this.#buckets.get(sender) ?? { tokens: this.burst, at: now };
    const tokens = Math.min(this.burst, last.tokens + ((now - last.at) / 1000) * this.perSecond);
    // A map keeps the order of insertion, so its first key is the sender that has been quiet for longest.
    this.#buckets.delete(sender);
    this.#buckets.set(sender, { tokens: tokens >= 1 ? tokens - 1 : tokens, at: now });
    if (this.#buckets.size > MAX_SENDERS) this.#buckets.delete(this.#buckets.keys().next().value!);
    return tokens >= 1;
  }
}
