import { Worker } from 'node:worker_threads';
import type { Agent, DecideOptions, Decision } from '../../agent/dialog/decision.js';
import type { Turn } from '../../agent/dialog/turn.js';
import type { Provider } from '../../agent/ensemble/runtime.js';
import type { AgentSettings } from '../../agent/ensemble/settings.js';
import { InputError } from '../../agent/input/errors.js';

export type Request = { serial: number; turn: Turn; options?: DecideOptions } | { serial: number; close: true };
/** Serial 0 answers the start. */
export type Response = {
  serial: number;
  provider?: Provider;
  decision?: Decision;
  error?: { message: string; isInput: boolean };
};

/** Runs the agent in a worker thread, as a decision would otherwise hold up the bot's physics and keep-alives. */
export async function startThreadAgent(settings: AgentSettings): Promise<Agent & { provider: Provider }> {
  // The native library reads the process's environment, of which a worker has only a copy.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const worker = new Worker(new URL('./thread.js', import.meta.url), {
    workerData: settings,
    execArgv: [],
  });
  const waiting = new Map<number, { resolve: (response: Response) => void; reject: (error: Error) => void }>();
  let serials = 0;
  let ended: Error | undefined;

  const response = (serial: number): Promise<Response> =>
    new Promise((resolve, reject) => {
      if (ended) return reject(ended);
      worker.ref();
      waiting.set(serial, { resolve, reject });
    });
  const send = (request: Request): Promise<Response> => {
    worker.postMessage(request);
    return response(request.serial);
  };
  const end = (error: Error): void => {
    ended ??= error;
    for (const { reject } of waiting.values()) reject(ended);
    waiting.clear();
  };
  worker.on('message', (message: Response) => {
    const { serial, error } = message;
    const waiter = waiting.get(serial);
    waiting.delete(serial);
    // An idle agent does not keep the program running.
    if (!waiting.size) worker.unref();
    if (error) waiter?.reject(new (error.isInput ? InputError : Error)(error.message));
    else waiter?.resolve(message);
  });
  worker.on('error', end);
  worker.on('exit', () => end(new Error('The agent is closed')));

  const { provider } = await response(0);
  return {
    provider: provider!,
    decide: async (turn, options) => (await send({ serial: ++serials, turn, options })).decision!,
    async close() {
      await send({ serial: ++serials, close: true }).catch(() => {});
      await worker.terminate();
    },
  };
}
