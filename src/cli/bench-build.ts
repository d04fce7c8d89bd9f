import type { Command } from 'commander';
import { InputError } from '../../agent/input/errors.js';
import { shift } from '../../agent/world/cell.js';
import { RADIUS } from '../../agent/world/classic.js';
import { type Block, Grid } from '../../agent/world/grid.js';
import { readTargets } from '../lab/corpora/targets.js';
import { changesFor } from '../minecraft/building/blocks.js';
import { Body } from '../minecraft/building/body.js';
import { Builder } from '../minecraft/building/builder.js';
import { isAt, setFlying } from '../minecraft/building/flight.js';
import { feetAt } from '../minecraft/building/flight-path.js';
import type { Work } from '../minecraft/building/work.js';
import { connect, type Link } from '../minecraft/connection/connect.js';
import { until } from '../minecraft/connection/wait.js';
import { EmbeddedServer } from '../server/embedded.js';
import { withShutdown } from '../shutdown.js';
import { addDataOption, type DataOptions, dataFolder } from './data-option.js';

export interface BuildScore {
  structures: number;
  exact: number;
  blocks: number;
  supports: number;
  violations: number;
  seconds: number;
}

const SETUP_DEADLINE_MS = 30_000;

export function registerBenchBuild(bench: Command): void {
  const command = bench
    .command('build')
    .description("build MDC's target structures on the refereed server, by the planned route and by a naive one")
    .option('--limit <count>', 'only this many structures, spread over the list');
  addDataOption(command).action((options: DataOptions & { limit?: string }) =>
    withShutdown(async ({ keep, signal }) => {
      if (options.limit !== undefined && !/^[1-9]\d*$/.test(options.limit))
        throw new InputError(`--limit is "${options.limit}"; give a whole number above 0`);
      const all = readTargets(dataFolder(options));
      const count = Math.min(all.length, Number(options.limit ?? all.length));
      const targets = Array.from(
        { length: count },
        (_, index) => all[Math.floor((index * all.length) / count)]!.blocks,
      );
      const server = keep(await EmbeddedServer.start());
      const { host, port, version } = server;
      const link = keep(await connect({ host, port, version, username: 'Mason' }, signal));

      console.log(
        '| Route | Exact | Blocks | Supports | Violations | Seconds | Blocks/s |\n|---|--:|--:|--:|--:|--:|--:|',
      );
      for (const route of ['planned', 'naive']) {
        const score = await measureBuilds(server, link, targets, { naive: route === 'naive', signal });
        const { structures, exact, blocks, supports, violations, seconds } = score;
        const cells = [
          route,
          `${exact}/${structures}`,
          blocks,
          supports,
          violations,
          seconds.toFixed(0),
          (blocks / seconds).toFixed(1),
        ];
        console.log(`| ${cells.join(' | ')} |`);
        if (exact < structures || violations > 0) process.exitCode = 1;
      }
    }),
  );
}

/** Each build starts on the ground beside an empty zone, and is timed, planning included, to its last confirmed block. */
export async function measureBuilds(
  server: EmbeddedServer,
  link: Link,
  targets: Block[][],
  options: { naive?: boolean; signal?: AbortSignal } = {},
): Promise<BuildScore> {
  const signal = AbortSignal.any([link.signal, ...(options.signal ? [options.signal] : [])]);
  const body = new Body(link, server.origin, { material: 'wool', place: 'hand', naive: options.naive });
  const { bot, site } = body;
  const start = [0, 0, RADIUS + 2] satisfies [number, number, number];
  const before = (await server.call('violations')).length;
  const score = { structures: targets.length, exact: 0, blocks: 0, supports: 0, seconds: 0 };

  for (const target of targets) {
    await server.call('teleport', bot.username, shift(server.origin, feetAt(start)));
    await server.stage([]);
    const isReady = () => isAt(bot, site, start) && body.scan()?.length === 0;
    await until(bot, 'physicsTick', isReady, { ms: SETUP_DEADLINE_MS, signal });
    setFlying(bot, false);

    const wanted = new Grid(target);
    const began = performance.now();
    const work: Work = { changes: changesFor(new Grid().changeTo(wanted), () => 'air', 'wool'), temporary: [] };
    await new Builder(body, work, { signal, onTemporary: (change) => work.temporary.push(change) }).run();
    score.seconds += (performance.now() - began) / 1000;
    score.blocks += work.changes.length;
    score.supports += work.temporary.length;

    // The server is the judge, and it also sees any change outside the zone.
    const expected = work.changes.map(({ at, to }) => String([...shift(server.origin, at), to]));
    const actual = (await server.call('changes')).map(String);
    if (String(actual.sort()) === String(expected.sort())) score.exact++;
  }
  return { ...score, violations: (await server.call('violations')).length - before };
}
