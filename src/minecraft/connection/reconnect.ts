import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Link } from './connect.js';
import { Disconnection } from './disconnection.js';

export interface ReconnectOptions {
  connect(): Promise<Link>;
  onLink(link: Link): void;
  log(line: string): void;
  signal: AbortSignal;
  firstPauseMs?: number;
}

const LONGEST_PAUSE_MS = 60_000;
/** A stay of this length shows that the server is content with the bot. */
const GOOD_STAY_MS = 60_000;
const MOST_SHORT_STAYS = 5;
/** With the pauses, about an hour. */
const MOST_ATTEMPTS = 65;

/** Replaces each link that ends, until the signal aborts. Rejects with a `Disconnection` when trying again is pointless. */
export async function stayConnected(first: Link, options: ReconnectOptions): Promise<void> {
  const { log, signal, firstPauseMs = 1000 } = options;
  let shortStays = 0;
  try {
    for (let link = first; ; options.onLink(link)) {
      const since = performance.now();
      if (!link.signal.aborted) await once(link.signal, 'abort', { signal });
      let reason = link.signal.reason as Disconnection;
      shortStays = performance.now() - since < GOOD_STAY_MS ? shortStays + 1 : 1;
      if (shortStays > MOST_SHORT_STAYS)
        throw new Disconnection(`${reason.message}; that is ${shortStays} times in a row, so see the server's log`);

      for (let attempt = 0, ended = link; link === ended; attempt++) {
        signal.throwIfAborted();
        if (reason.final || attempt === MOST_ATTEMPTS) throw reason;
        const pause = Math.min(LONGEST_PAUSE_MS, firstPauseMs * 2 ** (attempt + shortStays - 1));
        log(`${reason.message}. Trying again in ${pause / 1000} s.`);
        await setTimeout(pause, undefined, { signal });
        try {
          link = await options.connect();
        } catch (error) {
          if (!(error instanceof Disconnection)) throw error;
          reason = error;
        }
      }
      log('Connected again.');
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
