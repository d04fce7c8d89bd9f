import { basename } from 'node:path';
import type { Command } from 'commander';
import { isOpen } from '../../agent/dialog/turn.js';
import { InputError } from '../../agent/input/errors.js';
import { Mind } from '../../agent/mind.js';
import {
  againstBestMember,
  againstEveryMember,
  agentScores,
  type BuildRow,
  type Comparison,
  rowOf,
  scoresOf,
} from '../lab/evaluation/build-report.js';
import { leastAlike, likenessTo, someLessons } from '../lab/evaluation/novelty.js';
import { readPredictions } from '../lab/evaluation/predictions.js';
import { pairedTest } from '../lab/evaluation/resampling.js';
import { buildTurns, readSet, sampled } from '../lab/evaluation/sets.js';
import { BUILD_METRICS, type BuildScore } from '../replay/build-metrics.js';
import { readRecordings } from '../replay/read-recordings.js';
import type { RecordedTurn } from '../replay/recording.js';
import { printable, table, warn } from '../terminal.js';
import { dataFolder } from './data-option.js';
import { addEvalOptions, type EvalOptions, shown, withAgent } from './eval-options.js';
import { chosenSets } from './sets-option.js';

interface BuildOptions extends EvalOptions {
  predictions?: string[];
  own?: string;
  byKind?: boolean;
  member: boolean;
  everyMember?: boolean;
  unlike?: boolean;
}

function buildSets(options: BuildOptions, withOpen?: boolean): { name: string; turns: RecordedTurn[] }[] {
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
    : chosenSets(options.sets, data, withOpen).map((name) => ({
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
  for (const { name, turns } of buildSets(options, true)) {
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
  return withAgent(options, async (agent) => {
    const sets = buildSets(options, agent.worlds?.includes('open'));
    if (!sets.length)
      throw new InputError('there is no turn with a gold build to score; choose other --sets, or another --split');
    const mind = agent instanceof Mind ? agent : undefined;
    const lexicon = mind?.family.kind === 'planner' ? mind.family.lexicon : undefined;
    if ((options.everyMember && !mind) || (options.unlike && !lexicon))
      throw new InputError('--every-member and --unlike measure planner members; name their folder with --models');
    const likeness = options.unlike && lexicon && likenessTo(lexicon, someLessons(lexicon));
    const system = mind ? 'ensemble' : 'agent';
    const rows: BuildRow[] = [];
    const all: BuildScore[] = [];
    for (const { name, turns } of sets) {
      const scores = await agentScores(agent, turns);
      const [whole, ...kinds] = rowsOf(options, name, system, turns, scores);
      const single =
        mind && options.member && !turns.some(isOpen) ? await againstBestMember(mind, name, turns) : undefined;
      rows.push({ ...whole!, nll: single?.nll }, ...(single ? [single.member] : []), ...kinds);
      const unlike = likeness && leastAlike(turns, likeness).map((index) => scores[index]!);
      if (unlike) rows.push(rowOf(`${name}: least like a lesson`, system, unlike));
      all.push(...scores);
    }
    if (!mind || !options.everyMember) return { rows, comparisons: [] };
    const members = await againstEveryMember(
      mind,
      sets.flatMap(({ turns }) => turns),
      all,
    );
    return { ...members, rows: [...rows, ...members.rows] };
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

export function registerEvalBuild(command: Command): void {
  addEvalOptions(command.command('build', { isDefault: true }))
    .description('exact, net-action F1, aligned F1 and NLL of the best plan')
    .option('--predictions <files...>', 'score saved output of "decide"; two files get a paired test')
    .option('--own <path>', 'score these recorded turns, in place of the sets')
    .option('--by-kind', 'add a row for each kind of case')
    .option('--no-member', 'skip NLL and the best member, which halves the time')
    .option('--every-member', 'also score each member alone, and test the ensemble against the best over all sets')
    .option('--unlike', 'add a row for the third of each set that is least like any lesson')
    .action(build);
}
