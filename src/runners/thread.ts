// The worker thread of `startThreadAgent`.
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { DecideOptions, Decision } from '../../agent/dialog/decision.js';
import type { Turn } from '../../agent/dialog/turn.js';
import { describeRuntime } from '../../agent/ensemble/runtime.js';
import { InputError } from '../../agent/input/errors.js';
import type { Mind } from '../../agent/mind.js';
import { openShippedMind } from './open-mind.js';

let mind: Mind;
const underWay = new Set<Promise<Decision>>();

const calls = {
  async open() {
    mind = await openShippedMind(workerData);
    return { worlds: mind.worlds, runsOn: await describeRuntime(mind.family.provider) };
  },
  /** Turns are taken up as they come, so that those which come together share a batch. */
  decide(turn: Turn, options?: DecideOptions): Promise<Decision> {
    const decision = mind.decide(turn, options).finally(() => underWay.delete(decision));
    underWay.add(decision);
    return decision;
  },
  async close(): Promise<void> {
    await Promise.allSettled(underWay);
    await mind.close();
  },
};
export type ThreadCalls = typeof calls;

createBirpc(calls, {
  on: (listener) => parentPort!.on('message', listener),
  // An error loses its class between threads, so the user's faults go as plain text.
  post: (message) =>
    parentPort!.postMessage(message.e instanceof InputError ? { ...message, e: message.e.message } : message),
});
