// Builds on the embedded server, in real time. The server's own world is the judge.
import { type Cell, shift } from '../../../agent/world/cell.js';
import { type Block, cellOf } from '../../../agent/world/grid.js';
import { type Material, nameOf, statesOf } from '../../../agent/world/material.js';
import { allStatesOf } from '../../../agent/world/palette.js';
import { isAsPlanned } from '../../minecraft/building/block-states.js';
import { blockFor } from '../../minecraft/building/blocks.js';
import { Body, type Method } from '../../minecraft/building/body.js';
import { boxAround } from '../../minecraft/building/boxes.js';
import { Builder } from '../../minecraft/building/builder.js';
import { isAt, setFlying } from '../../minecraft/building/flight.js';
import { feetAt } from '../../minecraft/building/flight-path.js';
import type { Work } from '../../minecraft/building/work.js';
import { connect } from '../../minecraft/connection/connect.js';
import { until } from '../../minecraft/connection/wait.js';
import { EmbeddedServer } from '../../server/embedded.js';
import { openSlowLink } from './slow-link.js';

export interface BuildTrial {
  structures: Block[][];
  /** The zone's. Without it, the zone is the classic one. */
  size?: Cell;
  place: Method;
  naive?: boolean;
  roundTripMs?: number;
  /** Ends each build early. */
  mostSeconds?: number;
}

export interface BuildScore {
  /** The structures after which the world differed from a fresh one by just their blocks, less `leftOut`. */
  exact: number;
  blocks: number;
  /** Those that Mason said beforehand it would not place. */
  leftOut: number;
  /** Those whose cell holds that kind of block, and those of them with every state right. */
  placed: number;
  rightStates: number;
  supports: number;
  violations: number;
  /** The longest wait for a structure's first block. */
  firstBlockSeconds: number;
  seconds: number;
}

const SETUP_DEADLINE_MS = 60_000;

/** States that follow from the neighbours count too, wherever the plan spells them out. */
const hasRightStates = (actual: Material, wanted: Material) =>
  isAsPlanned(actual, wanted) &&
  Object.entries(statesOf(wanted)).every(([state, value]) => allStatesOf(actual)[state] === value);

/** Empties the zone, and stands the bot on the ground two blocks south of the classic zone, or of the structure. */
async function setUp(server: EmbeddedServer, body: Body, blocks: Block[], signal: AbortSignal): Promise<void> {
  const { bot, site } = body;
  const start: Cell = [0, 0, (site.isClassic ? site.zone : boxAround(blocks.map(cellOf))).max[2] + 2];
  await server.call('teleport', bot.username, shift(server.origin, feetAt(start)));
  await server.stage([]);
  const isReady = () => isAt(bot, site, start) && !body.need() && body.scan()?.length === 0;
  if (!(await until(bot, 'physicsTick', isReady, { ms: SETUP_DEADLINE_MS, signal })))
    throw new Error('The embedded server did not empty the zone');
  setFlying(bot, false);
}

/** Timed from the plan to the last confirmed block, with the safety checks and the planning. */
async function buildOne(server: EmbeddedServer, body: Body, blocks: Block[], signal: AbortSignal, end?: AbortSignal) {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const planned = blocks.map((block) => ({ at: cellOf(block), from: 'air', to: blockFor(block[3]) }));
  const { changes, refused } = body.review(planned);
  const work: Work = { changes, temporary: [] };
  let firstBlockSeconds: number | undefined;
  await new Builder(body, work, {
    signal: AbortSignal.any(end ? [signal, end] : [signal]),
    onTemporary: (change) => work.temporary.push(change),
    onProgress: ({ done }) => {
      if (done > 0) firstBlockSeconds ??= elapsed();
    },
  })
    .run()
    .catch((error) => {
      if (!end?.aborted) throw error;
    });
  const seconds = elapsed();

  const world = await server.call('changes');
  const actual = new Map(world.map((block) => [`${shift(cellOf(block), server.origin, -1)}`, block[3]]));
  const leftOut = new Set(refused.map(({ at }) => `${at}`));
  const wanted = planned.filter(({ at }) => !leftOut.has(`${at}`));
  const placed = wanted.filter(({ at, to }) => nameOf(actual.get(`${at}`) ?? '') === nameOf(to));
  const rightStates = placed.filter(({ at, to }) => hasRightStates(actual.get(`${at}`)!, to)).length;
  const strays = [...actual.keys()].length - placed.length - [...leftOut].filter((key) => actual.has(key)).length;
  return {
    exact: Number(rightStates === wanted.length && strays === 0),
    blocks: blocks.length,
    leftOut: leftOut.size,
    placed: placed.length,
    rightStates,
    supports: work.temporary.length,
    firstBlockSeconds: firstBlockSeconds ?? seconds,
    seconds,
  };
}

export async function measureBuilds(trial: BuildTrial, stop: AbortSignal): Promise<BuildScore> {
  const { structures, size, place, naive, roundTripMs, mostSeconds } = trial;
  const server = await EmbeddedServer.start({ size });
  const slowLink = roundTripMs ? await openSlowLink(server.port, roundTripMs) : undefined;
  try {
    const { host, version, origin, zone } = server;
    const link = await connect({ host, port: (slowLink ?? server).port, version, username: 'Mason' }, stop);
    if (place === 'commands') await server.call('makeOperator', 'Mason');
    const body = new Body(link, origin, { material: 'wool', place, naive }, zone);
    const signal = AbortSignal.any([link.signal, stop]);
    const scores: Omit<BuildScore, 'violations'>[] = [];
    for (const blocks of structures) {
      await setUp(server, body, blocks, signal);
      const end = mostSeconds ? AbortSignal.timeout(mostSeconds * 1000) : undefined;
      scores.push(await buildOne(server, body, blocks, signal, end));
    }
    link.close();
    const total = (key: keyof (typeof scores)[0]) => scores.reduce((sum, score) => sum + score[key], 0);
    return {
      exact: total('exact'),
      blocks: total('blocks'),
      leftOut: total('leftOut'),
      placed: total('placed'),
      rightStates: total('rightStates'),
      supports: total('supports'),
      violations: (await server.call('violations')).length,
      firstBlockSeconds: Math.max(...scores.map((score) => score.firstBlockSeconds)),
      seconds: total('seconds'),
    };
  } finally {
    slowLink?.close();
    await server.close();
  }
}
