import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { checkFile } from '../../agent/input/text-file.js';
import type { Cell } from '../../agent/world/cell.js';
import { DEFAULT_ZONE_SIZE, MAX_ZONE_SIZE, Zone } from '../../agent/world/zone.js';
import { type BuildScore, type BuildTrial, measureBuilds } from '../lab/benchmarks/building.js';
import { planningCost, solidBox, village } from '../lab/benchmarks/planning.js';
import { readTargets } from '../lab/corpora/targets.js';
import type { Method } from '../minecraft/building/body.js';
import { checkFits, readSchematic } from '../minecraft/building/schematics/read.js';
import { withShutdown } from '../shutdown.js';
import { printable, table, wholeNumber } from '../terminal.js';
import { addDataOption, type DataOptions, dataFolder } from './data-option.js';

interface Options extends DataOptions {
  limit?: number;
  place: Method;
  roundTrip?: number;
  seconds?: number;
  baseline: boolean;
}

type Subject = Pick<BuildTrial, 'structures' | 'size'>;

function mdcTargets(options: Options): Subject {
  const all = readTargets(dataFolder(options));
  const length = Math.min(all.length, options.limit ?? all.length);
  return { structures: Array.from({ length }, (_, index) => all[Math.floor((index * all.length) / length)]!.blocks) };
}

/** In the default zone, made larger where it must be. */
function schematic(path: string): Subject {
  checkFile(path);
  try {
    const { size, blocks } = readSchematic(readFileSync(path));
    checkFits(size, new Zone(MAX_ZONE_SIZE));
    if (blocks.length === 0) throw new InputError('That file holds no block.');
    const odd = size.map((length, axis) => Math.max(DEFAULT_ZONE_SIZE[axis]!, length | Number(axis !== 1)));
    return { structures: [blocks], size: odd as Cell };
  } catch (cause) {
    throw new InputError(`${path}: ${messageOf(cause)}`, { cause });
  }
}

function subjectOf(name: string, options: Options): Subject {
  if (name === 'mdc') return mdcTargets(options);
  return name === 'box' ? { structures: [solidBox(20)], size: [41, 32, 33] } : schematic(name);
}

const COLUMNS: Record<string, (score: BuildScore) => string | number> = {
  Blocks: ({ blocks }) => blocks,
  'Left out': ({ leftOut }) => leftOut,
  Placed: ({ placed }) => placed,
  'Right states': ({ rightStates }) => rightStates,
  Supports: ({ supports }) => supports,
  Violations: ({ violations }) => violations,
  'First block, s': ({ firstBlockSeconds }) => firstBlockSeconds.toFixed(2),
  Seconds: ({ seconds }) => seconds.toFixed(1),
  'Blocks/s': ({ placed, seconds }) => (placed / seconds).toFixed(1),
};

async function benchBuild(names: string[], options: Options, signal: AbortSignal): Promise<void> {
  const { place, roundTrip: roundTripMs, seconds: mostSeconds, baseline } = options;
  const subjects = (names.length > 0 ? names : ['mdc']).map((name) => ({ name, ...subjectOf(name, options) }));
  const header = ['Structure', 'Route', 'Exact', ...Object.keys(COLUMNS)];
  // Row by row, as each may take minutes.
  console.log(`| ${header.join(' | ')} |\n|${header.map(() => '---').join('|')}|`);
  for (const { name, ...subject } of subjects)
    for (const route of place === 'commands' ? ['commands'] : ['planned', ...(baseline ? ['naive'] : [])]) {
      const trial = { ...subject, place, roundTripMs, mostSeconds, naive: route === 'naive' };
      const score = await measureBuilds(trial, signal);
      const count = subject.structures.length;
      const figures = Object.values(COLUMNS).map((figure) => figure(score));
      console.log(`| ${[printable(basename(name)), route, `${score.exact}/${count}`, ...figures].join(' | ')} |`);
      if ((score.exact < count && !mostSeconds) || score.violations > 0) process.exitCode = 1;
    }
}

function benchPlanning(): void {
  const pairs = { Houses: [village(1), village(10)], 'A solid box': [solidBox(2), solidBox(20)] };
  const rows = Object.entries(pairs).map(([name, pair]) => {
    const [small, large] = pair.map(planningCost);
    const growth = (key: 'blocks' | 'seconds' | 'megabytes', digits: number) =>
      `${small![key].toFixed(digits)} to ${large![key].toFixed(digits)}: ${(large![key] / small![key]).toFixed(1)} times`;
    return [name, growth('blocks', 0), growth('seconds', 2), growth('megabytes', 2)];
  });
  console.log(table([['Planning', 'Blocks', 'Processor seconds', 'Megabytes'], ...rows]));
}

export function registerBenchBuild(bench: Command): void {
  const command = bench
    .command('build')
    .description('time builds on the refereed server, by the planned route and by a naive one')
    .argument('[structures...]', 'schematic files, "box" for 20,000 blocks of stone, or "mdc" (the default)')
    .option('--limit <count>', "only this many of MDC's structures, spread over the list", wholeNumber(1, 1e6))
    .addOption(new Option('--place <method>', 'how to build').choices(['hand', 'commands']).default('hand'))
    .option('--round-trip <ms>', 'delay the connection by this much, there and back', wholeNumber(0, 1000))
    .option('--seconds <n>', 'stop each build after this long', wholeNumber(1, 1e5))
    .option('--no-baseline', 'leave out the naive route');
  addDataOption(command).action((names: string[], options: Options) =>
    withShutdown(({ signal }) => benchBuild(names, options, signal)),
  );
  bench
    .command('planning')
    .description('compare the time and memory of planning a build, and one ten times as large')
    .action(benchPlanning);
}
