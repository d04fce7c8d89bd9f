import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import type { Agent } from '../../agent/dialog/decision.js';
import { isOpen } from '../../agent/dialog/turn.js';
import { InputError } from '../../agent/input/errors.js';
import { Mind } from '../../agent/mind.js';
import { plotsOf } from '../lab/evaluation/ask-plots.js';
import { askReport } from '../lab/evaluation/ask-report.js';
import { againstBestMember, agentScores, type BuildRow, rowOf, scoresOf } from '../lab/evaluation/build-report.js';
import { readPredictions } from '../lab/evaluation/predictions.js';
import { type Estimate, pairedTest, withInterval } from '../lab/evaluation/resampling.js';
import { buildTurns, readSet, type SetName, sampled } from '../lab/evaluation/sets.js';
import { BUILD_METRICS, type BuildScore } from '../replay/build-metrics.js';
import { readRecordings } from '../replay/read-recordings.js';
import type { RecordedTurn, Split } from '../replay/recording.js';
import { openShippedMind } from '../runners/open-mind.js';
import { printable, table, warn, wholeNumber } from '../terminal.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addDataOption, type DataOptions, dataFolder } from './data-option.js';
import { registerEvalPaper } from './eval-paper.js';
import { chosenSets, setsOption, splitOption } from './sets-option.js';

interface EvalOptions extends AgentOptions, DataOptions {
  split: Split;
  sets?: SetName[];
  limit?: number;
  json?: boolean;
}
interface BuildOptions extends EvalOptions {
  predictions?: string[];
  own?: string;
  byKind?: boolean;
  member: boolean;
}
interface Comparison {
  set: string;
  metric: string;
  difference: number;
  p: number;
}

const shown = (estimate?: Estimate): string =>
  estimate && Number.isFinite(estimate.value) ? withInterval(estimate) : '';

async function withAgent<Result>(options: AgentOptions, work: (agent: Agent) => Promise<Result>): Promise<Result> {
  // Nothing else runs meanwhile, and the members' own figures need the agent in this thread.
  const agent = options.agent ? await openAgent(options) : await openShippedMind(options);
  try {
    return await work(agent);
  } finally {
    await agent.close();
  }
}

function buildSets(options: BuildOptions): { name: string; turns: RecordedTurn[] }[] {
  const data = dataFolder(options);
  const sets = options.own
    ? [
        {
          name: printable(basename(options.own)),
          turns: buildTurns(
            'everyday',
            readRecordings(options.own, warn).flatMap(({ turns }) => turns),
          ),
        },
      ]
    : chosenSets(options.sets, data).map((name) => ({
        name: name === 'iglu' ? 'iglu agreed' : name,
        turns: buildTurns(name, readSet(name, data, options.split)),
      }));
  return sets
    .map(({ name, turns }) => ({ name, turns: sampled(turns, options.limit) }))
    .filter(({ turns }) => turns.length);
}

function rowsOf(
  options: BuildOptions,
  set: string,
  system: string,
  turns: RecordedTurn[],
  scores: BuildScore[],
): BuildRow[] {
  const kinds = options.byKind ? [...new Set(turns.flatMap(({ kind }) => kind ?? []))] : [];
  const parts =
    kinds.length > 1
      ? kinds.map((kind) =>
          rowOf(
            `${set}: ${printable(kind)}`,
            system,
            scores.filter((_, index) => turns[index]!.kind === kind),
          ),
        )
      : [];
  return [rowOf(set, system, scores), ...parts];
}

async function scorePredictions(
  options: BuildOptions,
  paths: string[],
): Promise<{ rows: BuildRow[]; comparisons: Comparison[] }> {
  if (paths.length > 2) throw new InputError(`--predictions got ${paths.length} files; give one, or two to compare`);
  const files = paths.map(readPredictions);
  const rows: BuildRow[] = [];
  const comparisons: Comparison[] = [];
  for (const { name, turns } of buildSets(options)) {
    if (!turns.some(({ id }) => files.some((file) => file.has(String(id))))) continue;
    const scores: BuildScore[][] = [];
    for (const [index, file] of files.entries()) {
      const missing = turns.filter(({ id }) => !file.has(String(id))).length;
      if (missing) warn(`${paths[index]} lacks ${missing} turn(s) of ${name}; they count as building nothing`);
      scores.push(await scoresOf(turns, ({ id }) => file.get(String(id)) ?? []));
      rows.push(...rowsOf(options, name, printable(paths[index]!), turns, scores[index]!));
    }
    const [a, b] = scores as [BuildScore[], BuildScore[] | undefined];
    if (b)
      for (const [metric, of] of Object.entries(BUILD_METRICS))
        comparisons.push({ set: name, metric, difference: of(b) - of(a), p: pairedTest(a, b, of) });
  }
  if (!rows.length)
    throw new InputError(
      `no id in ${paths[0]} is a build turn of the ${options.split} split; check --split, and take the turns from "data export --turns"`,
    );
  return { rows, comparisons };
}

async function scoreAgent(options: BuildOptions): Promise<{ rows: BuildRow[]; comparisons: Comparison[] }> {
  const sets = buildSets(options);
  if (!sets.length)
    throw new InputError('there is no turn with a gold build to score; choose other --sets, or another --split');
  return withAgent(options, async (agent) => {
    const rows: BuildRow[] = [];
    for (const { name, turns } of sets) {
      const own = rowsOf(
        options,
        name,
        agent instanceof Mind ? 'ensemble' : 'agent',
        turns,
        await agentScores(agent, turns),
      );
      const single =
        agent instanceof Mind && options.member && !turns.some(isOpen)
          ? await againstBestMember(agent, name, turns)
          : undefined;
      rows.push({ ...own[0]!, nll: single?.nll }, ...(single ? [single.member] : []), ...own.slice(1));
    }
    return { rows, comparisons: [] };
  });
}

async function build(options: BuildOptions): Promise<void> {
  const { rows, comparisons } = await (options.predictions
    ? scorePredictions(options, options.predictions)
    : scoreAgent(options));
  if (options.json) return console.log(JSON.stringify({ version: 1, split: options.split, rows, comparisons }));
  const cells = rows.map((row) => [
    row.set,
    String(row.exact.count),
    row.system,
    ...[row.exact, row.f1, row.alignedF1, row.nll].map(shown),
  ]);
  console.log(
    table([[`Set (${options.split})`, 'Turns', 'System', 'Exact', 'Net-action F1', 'Aligned F1', 'NLL'], ...cells]),
  );
  const tests = comparisons.map(({ set, metric, difference, p }) => [set, metric, difference.toFixed(3), p.toFixed(3)]);
  if (tests.length) console.log(`\n${table([['Set', 'Metric', 'Second less first', 'p, paired'], ...tests])}`);
}

async function ask(options: EvalOptions & { plots: string }): Promise<void> {
  const data = dataFolder(options);
  const report = await withAgent(options, (agent) =>
    askReport(agent, chosenSets(options.sets, data), data, options.split, options.limit),
  );
  const rows = Object.entries(report.figures).map(([name, estimate]) => [
    name,
    String(estimate.count),
    shown(estimate),
  ]);
  console.log(
    options.json
      ? JSON.stringify({ version: 1, split: options.split, figures: report.figures })
      : table([[`Figure (${options.split})`, 'Turns', 'Value'], ...rows]),
  );
  for (const [name, svg] of Object.entries(plotsOf(report))) {
    mkdirSync(options.plots, { recursive: true });
    writeFileSync(join(options.plots, name), svg);
    console.error(`Drew ${join(options.plots, name)}`);
  }
}

const addEvalOptions = (command: Command): Command =>
  addAgentOptions(addDataOption(command))
    .addOption(splitOption())
    .addOption(setsOption())
    .option('--limit <n>', 'at most this many turns of each set, evenly spaced', wholeNumber(1, 1e6))
    .option('--json', 'print JSON in place of the table');

export function register(program: Command): void {
  const command = program
    .command('eval')
    .description('measure how well it builds and asks, with 95% bootstrap intervals');
  addEvalOptions(command.command('build', { isDefault: true }))
    .description('exact, net-action F1, aligned F1 and NLL of the best plan')
    .option('--predictions <files...>', 'score saved output of "decide"; two files get a paired test')
    .option('--own <path>', 'score these recorded turns, in place of the sets')
    .option('--by-kind', 'add a row for each kind of case')
    .option('--no-member', 'skip NLL and the best member, which halves the time')
    .action(build);
  addEvalOptions(command.command('ask'))
    .description('when it asks, what it asks, and what it does with the answer')
    .option('--plots <dir>', 'where to draw the three plots', 'runs/plots')
    .action(ask);
  registerEvalPaper(command);
}
