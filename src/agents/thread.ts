// The worker thread of `startThreadAgent`.
import { parentPort, workerData } from 'node:worker_threads';
import type { Decision } from '../../agent/decision.js';
import { InputError, messageOf } from '../../agent/errors.js';
import type { Mind } from '../../agent/mind.js';
import { openShippedMind } from './open-mind.js';
import type { Request, Response } from './thread-agent.js';

const port = parentPort!;
let mind: Mind | undefined;

async function respond(serial: number, work: () => Promise<Decision | undefined>): Promise<void> {
  try {
    port.postMessage({ serial, decision: await work() } satisfies Response);
  } catch (error) {
    port.postMessage({
      serial,
      error: { message: messageOf(error), isInput: error instanceof InputError },
    } satisfies Response);
  }
}

let queue = respond(0, async () => {
  mind = await openShippedMind(workerData);
  return undefined;
});
port.on('message', (request: Request) => {
  queue = queue.then(() =>
    respond(request.serial, async () => {
      if ('turn' in request) return mind!.decide(request.turn, request.options);
      await mind!.close();
      return undefined;
    }),
  );
});
