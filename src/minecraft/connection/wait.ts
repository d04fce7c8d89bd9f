interface Emitter {
  // biome-ignore lint/suspicious/noExplicitAny: typed emitters accept only their own event names
  on(event: any, listener: () => void): unknown;
  // biome-ignore lint/suspicious/noExplicitAny: as above
  off(event: any, listener: () => void): unknown;
}

export interface Deadline {
  ms: number;
  signal?: AbortSignal;
}

/** Checks `condition` after each event. False if the deadline passes first; throws if the signal aborts. */
export function afterEvent(
  emitter: Emitter,
  event: string,
  condition: () => boolean,
  { ms, signal }: Deadline,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const finish = (settle: () => void) => {
      clearTimeout(timer);
      emitter.off(event, check);
      signal?.removeEventListener('abort', abort);
      settle();
    };
    const check = () => condition() && finish(() => resolve(true));
    const abort = () => finish(() => reject(signal!.reason));
    // After a stall, timers run before the packets that arrived during it; these get their turn first.
    const timer = setTimeout(() => setImmediate(() => finish(() => resolve(false))), ms);
    emitter.on(event, check);
    signal?.addEventListener('abort', abort);
  });
}

/** Like `afterEvent`, but the condition may hold already. */
export async function until(emitter: Emitter, event: string, condition: () => boolean, deadline: Deadline) {
  deadline.signal?.throwIfAborted();
  return condition() || afterEvent(emitter, event, condition, deadline);
}

/** For work that cannot be cancelled, only left behind. */
export function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal!.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
