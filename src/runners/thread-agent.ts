import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Agent } from '../../agent/dialog/decision.js';
import type { AgentSettings } from '../../agent/ensemble/settings.js';
import { InputError } from '../../agent/input/errors.js';
import type { ThreadCalls } from './thread.js';

/** Runs the agent in a worker thread, as a decision would otherwise hold up the bot's physics and keep-alives. */
export async function startThreadAgent(settings: AgentSettings): Promise<Agent & { runsOn: string }> {
  // The native library reads the process's environment, of which a worker has only a copy.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData: settings, execArgv: [] });
  const thread = createBirpc<ThreadCalls>(
    {},
    { on: (listener) => worker.on('message', listener), post: (message) => worker.postMessage(message), timeout: -1 },
  );
  let ended: Error | undefined;
  const end = (error: Error): void => {
    ended ??= error;
    thread.$close(ended);
  };
  worker.on('error', end).on('exit', () => end(new Error('The agent is closed')));

  let waiting = 0;
  /** The thread keeps the program running only while a call waits for it. */
  async function call<Result>(send: () => Promise<Result>): Promise<Result> {
    if (ended) throw ended;
    if (waiting++ === 0) worker.ref();
    try {
      return await send();
    } catch (error) {
      throw typeof error === 'string' ? new InputError(error) : error;
    } finally {
      if (--waiting === 0) worker.unref();
    }
  }

  return {
    ...(await call(thread.open)),
    decide: (turn, options) => call(() => thread.decide(turn, options)),
    async close() {
      await call(thread.close).catch(() => {});
      await worker.terminate();
    },
  };
}
