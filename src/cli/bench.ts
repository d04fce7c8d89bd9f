import { availableParallelism, cpus } from 'node:os';
import type { Command } from 'commander';
import { InputError } from '../../agent/input/errors.js';
import { MAX_ZONES } from '../game/classroom.js';
import { t5Times, uncachedTimes } from '../lab/benchmarks/baselines.js';
import { runClassroom } from '../lab/benchmarks/classroom.js';
import { decisionTimes, EXTREMES, openExtremes, quantile, underLoad } from '../lab/benchmarks/decisions.js';
import { buildTurns, readSet, type SetName, sampled, withoutGold } from '../lab/evaluation/sets.js';
import { mean, sum } from '../replay/build-metrics.js';
import { openShippedMind } from '../runners/open-mind.js';
import { withShutdown } from '../shutdown.js';
import { table, wholeNumber } from '../terminal.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { registerBenchBuild } from './bench-build.js';
import { addDataOption, type DataOptions, dataFolder } from './data-option.js';
import { setsOption } from './sets-option.js';

interface DecideOptions extends AgentOptions, DataOptions {
  sets?: SetName[];
  turns: number;
  baselineTurns: number;
}

const hardware = (): string =>
  `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
const ms = (value: number): string => `${value.toFixed(0)} ms`;
const peakMemory = (): string => `${Math.round(process.resourceUsage().maxRSS / 1000)} MB`;

async function benchDecide(options: DecideOptions): Promise<void> {
  const began = performance.now();
  const agent = await openAgent(options);
  await agent.decide(Object.values(EXTREMES)[0]!);
  const ready = performance.now() - began;
  const isOpen = agent.worlds?.includes('open');
  await decisionTimes(agent, readSet('everyday', '', 'val').map(withoutGold));
  const alone = peakMemory();
  const sets = options.sets ?? ['iglu', 'mdc'];
  const turns = sets.flatMap((name) =>
    sampled(buildTurns(name, readSet(name, dataFolder(options), 'val')), Math.ceil(options.turns / sets.length)),
  );
  if (!turns.length) throw new InputError('those sets have no build turn on val; choose other --sets');
  const plain = turns.map(withoutGold);
  const times = await decisionTimes(agent, plain);
  const batched = await underLoad(agent, plain, turns.length, 16);
  const rows = [
    ['Start-up, to the first decision', ms(ready)],
    [`Median of ${turns.length} turns`, ms(quantile(times, 0.5))],
    ['95th percentile', ms(quantile(times, 0.95))],
    ['Turns a second, one at a time', (1000 / mean(times)).toFixed(1)],
    ['Turns a second, 16 at once', batched.turnsPerSecond.toFixed(1)],
    ['Peak memory, deciding alone', alone],
    ['Peak memory, with the corpora and 16 at once', peakMemory()],
  ];
  for (const [name, turn] of Object.entries({ ...EXTREMES, ...(isOpen && openExtremes()) }))
    rows.push([
      name,
      ms(
        quantile(
          await decisionTimes(
            agent,
            Array.from({ length: 15 }, () => structuredClone(turn)),
          ),
          0.5,
        ),
      ),
    ]);
  await agent.close();

  const family = options.baselineTurns && !options.agent ? (await openShippedMind(options)).family : undefined;
  if (family) {
    const chosen = sampled([...turns.keys()], options.baselineTurns);
    const some = chosen.map((index) => turns[index]!);
    const compared = (name: string, slow: number[]): string[] => [
      `${name}: mean of ${chosen.length} turns`,
      `${ms(mean(slow))}, ${(sum(slow) / sum(chosen.map((index) => times[index]!))).toFixed(1)} times ours`,
    ];
    if (family.kind === 'planner')
      rows.push(compared('Members one by one, no cache', await uncachedTimes(family, some)));
    rows.push(compared('Ten T5-small, beam 5', await t5Times(family, some)));
  }
  await family?.close();
  console.log(`${hardware()}\n\n${table([['Whole decisions', 'Measured'], ...rows])}`);
}

const benchClassroom = (options: AgentOptions & { zones: number; turns: number }): Promise<void> =>
  withShutdown(async (session) => {
    const agent = session.keep(await openAgent(options));
    const load = await underLoad(agent, readSet('everyday', '', 'val').map(withoutGold), options.turns, options.zones);
    const room = await runClassroom(agent, options.zones, 4, session);
    const rows = [
      [`Memory after each fifth of ${options.turns} turns`, `${load.megabytes.join(', ')} MB`],
      [`Turns a second, ${options.zones} at once`, load.turnsPerSecond.toFixed(1)],
      [`Zones exactly as ordered, after ${room.turns} turns in the world`, `${room.rightZones} of ${options.zones}`],
      ['Lines taken by the wrong zone', String(room.strayLines)],
      ['Disconnects', String(room.disconnects)],
      ['Clicks and moves that a vanilla server would refuse', String(room.violations)],
      ["Longest stall of the bots' thread", ms(room.longestStallMs)],
    ];
    console.log(`${hardware()}\n\n${table([['Classroom', 'Measured'], ...rows])}`);
  });

export function register(program: Command): void {
  const bench = program.command('bench').description('measure speed');
  addAgentOptions(addDataOption(bench.command('decide')))
    .description('time whole decisions on real turns, beside two baselines')
    .addOption(setsOption('iglu,mdc'))
    .option('--turns <n>', 'how many turns to time', wholeNumber(1, 1e5), 200)
    .option('--baseline-turns <n>', 'how many of them the slow baselines get', wholeNumber(0, 1e5), 10)
    .action(benchDecide);
  addAgentOptions(bench.command('classroom'))
    .description('serve many zones from one ensemble, on the embedded server')
    .option('--zones <n>', 'how many at once', wholeNumber(2, MAX_ZONES), 16)
    .option('--turns <n>', 'how many decisions to watch memory over', wholeNumber(1, 1e6), 5000)
    .action(benchClassroom);
  registerBenchBuild(bench);
}
