import { setMaxListeners } from 'node:events';

interface Closable {
  close(): Promise<void> | void;
}

export interface Session {
  /** Aborts on Ctrl-C or SIGTERM. */
  signal: AbortSignal;
  /** Resolves then. */
  interrupted: Promise<void>;
  /** Hands over something to close at the end, after all that is kept later. */
  keep<Part extends Closable>(part: Part): Part;
}

/** Runs a command that starts servers and bots, and closes them however it ends. A second Ctrl-C does not wait. */
export async function withShutdown(run: (session: Session) => Promise<void>): Promise<void> {
  const parts: Closable[] = [];
  const controller = new AbortController();
  const { signal } = controller;
  // Every bot of a classroom listens to it.
  setMaxListeners(0, signal);
  const interrupted = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));
  let firstAt = 0;
  const interrupt = () => {
    // npm passes on a Ctrl-C that the terminal has already sent, so one press can arrive twice.
    if (signal.aborted && performance.now() - firstAt > 500) process.exit(130);
    firstAt ||= performance.now();
    controller.abort();
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  const keep = <Part extends Closable>(part: Part) => {
    parts.unshift(part);
    signal.throwIfAborted();
    return part;
  };
  try {
    await run({ signal, interrupted, keep });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    for (const part of parts) await part.close();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    // A ping or a sign-in that is under way cannot be cancelled, and would keep the process alive.
    if (signal.aborted) setTimeout(() => process.exit(), 500).unref();
  }
}
