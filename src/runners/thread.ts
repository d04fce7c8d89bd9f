// The worker thread of `startThreadAgent`.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError, messageOf } from '../../agent/input/errors.js';
import type { Mind } from '../../agent/mind.js';
import { openShippedMind } from './open-mind.js';
import type { Request, Response } from './thread-agent.js';

const port = parentPort!;
let mind: Mind | undefined;

async function respond(serial: number, work: () => Promise<Omit<Response, 'serial'>>): Promise<void> {
  try {
    port.postMessage({ serial, ...(await work()) } satisfies Response);
  } catch (error) {
    port.postMessage({
      serial,
      error: { message: messageOf(error), isInput: error instanceof InputError },
    } satisfies Response);
  }
}

await respond(0, async () => {
  mind = await openShippedMind(workerData);
  return { provider: mind.family.provider };
});
// Turns are taken up as they come, so that those which come together share a batch.
const open = new Set<Promise<void>>();
port.on('message', (request: Request) => {
  const earlier = [...open];
  const answered = respond(request.serial, async () => {
    if ('turn' in request) return { decision: await mind!.decide(request.turn, request.options) };
    await Promise.all(earlier);
    await mind!.close();
    return {};
  }).finally(() => open.delete(answered));
  open.add(answered);
});
