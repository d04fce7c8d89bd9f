import { join } from 'node:path';
import { Pool } from '#src/collect/pool.js';
import { Store } from '#src/collect/store.js';
import { scratchFolder } from '../web/scratch.js';
import { tower } from '../web/scripted-agent.js';

export const PILLAR = { name: 'pillar', blocks: [0, 1, 2].map((y) => [0, y, 0, 'blue']) };
export const DOT = { name: 'dot', blocks: [[0, 0, 0, 'blue']] };

export const instruct = (text, more) => ({ kind: 'instruct', text, view: 'north', actions: [], ...more });
export const ask = (text) => ({ kind: 'ask', text, actions: [] });
export const build = (actions = tower('blue', 0, 0, 2)) => ({ kind: 'build', actions });
export const complete = { kind: 'complete', actions: [] };

/** A pool on a new database, with a clock that only `pass` moves. */
export function collection(t, { path = join(scratchFolder(t), 'collect.sqlite'), ...settings } = {}) {
  const store = new Store(path);
  t.teardown(() => store.close());
  let now = 1_000_000;
  const pool = new Pool(store, { targets: [PILLAR], starts: [DOT], turnMinutes: 15, clock: () => now, ...settings });
  const claim = (worker, mode = 'multi', role = undefined) => pool.claim({ worker, mode, role });
  return {
    path,
    store,
    pool,
    claim,
    play: (worker, move, mode) => pool.submit(claim(worker, mode).ticket, move).code,
    pass(minutes) {
      now += minutes * 60_000;
    },
  };
}
