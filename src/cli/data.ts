import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import progress from 'cli-progress';
import { type Command, Option } from 'commander';
import { isOpen } from '../../agent/dialog/turn.js';
import { readJson } from '../../agent/input/text-file.js';
import { Lexicon } from '../../agent/lexicon/lexicon.js';
import { catalogue } from '../../agent/things/catalogue.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import { CORPORA, fetchCorpus, fetchLabels, isFetched } from '../lab/corpora/fetch.js';
import { exportShards, type ShardOptions } from '../lab/curriculum/export-shards.js';
import { readPhrasebook } from '../lab/curriculum/programs/phrasebook.js';
import { reviewPhrases } from '../lab/curriculum/programs/review.js';
import { readRealLessons, readWrittenLessons, recordedLesson } from '../lab/curriculum/real-lessons.js';
import { wordList } from '../lab/curriculum/word-list.js';
import { readSet, type SetName } from '../lab/evaluation/sets.js';
import { gatherEvidence } from '../lab/fitting/evidence.js';
import { fitAsking, writeAsking } from '../lab/fitting/fit-asking.js';
import { exportPaper } from '../lab/paper/export.js';
import { packagePath } from '../package-path.js';
import { readRecordings } from '../replay/read-recordings.js';
import { SPLITS, type Split } from '../replay/recording.js';
import { openShippedMind } from '../runners/open-mind.js';
import { warn, wholeNumber } from '../terminal.js';
import { addDataOption, type DataOptions, dataFolder } from './data-option.js';
import { chosenSets, setsOption } from './sets-option.js';

async function fetchAll(options: DataOptions & { from: string }): Promise<void> {
  const folder = dataFolder(options);
  for (const corpus of CORPORA) {
    if (!isFetched(folder, corpus)) {
      const bar = new progress.SingleBar({
        format: `${corpus.name} [{bar}] {megabytes} MB`,
        noTTYOutput: true,
        notTTYSchedule: 5000,
      });
      try {
        await fetchCorpus(corpus, folder, options.from, (bytes, total) => {
          if (!bar.isActive) bar.start(1000, 0, { megabytes: 0 });
          // GitHub packs an archive as it sends it and gives no length, so the bar then nears its end ever more slowly.
          bar.update((1000 * bytes) / (total ?? bytes + 5e7), { megabytes: (bytes / 1e6).toFixed(1) });
        });
        bar.update(1000);
      } finally {
        bar.stop();
      }
    }
    console.log(`${corpus.name} is in ${join(folder, corpus.name)}`);
  }
  const labels = await fetchLabels(folder, options.from);
  console.log(`MDC's question labels are in ${labels}. Their authors state no licence, so do not pass them on.`);
}

interface ExportOptions extends DataOptions, Omit<ShardOptions, 'out'> {
  out?: string;
  turns?: boolean;
  split: Split;
  sets?: SetName[];
  own?: string;
  words?: string;
  corpora: boolean;
}

const readWords = (path = packagePath('models/words.json')): string[] => readJson(path) as string[];

/** The words are stored beside the shards, since the rows hold only their ids. */
function lexiconFor(out: string, path?: string): Lexicon {
  const words = readWords(path);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'words.json'), JSON.stringify(words));
  return new Lexicon(words, catalogue);
}

function showPhrases({ words, ...options }: { words?: string; file?: string; count: number; seed: number }): void {
  for (const sample of reviewPhrases(readPhrasebook(), new Lexicon(readWords(words), catalogue), options))
    console.log(sample);
}

function exportFiles(options: ExportOptions): void {
  const data = dataFolder(options);
  if (options.turns) {
    for (const name of chosenSets(options.sets, data)) {
      const lines = readSet(name, data, options.split).map(
        (turn) => `${JSON.stringify({ version: 1, set: name, ...(isOpen(turn) ? turn : toVersion1(turn)) })}\n`,
      );
      if (!options.out) for (const line of lines) process.stdout.write(line);
      else if (lines.length) {
        mkdirSync(options.out, { recursive: true });
        writeFileSync(join(options.out, `${name}-${options.split}.jsonl`), lines.join(''));
      }
    }
    return;
  }
  const own = options.own
    ? readRecordings(options.own, warn).flatMap(({ turns }) => turns.flatMap(recordedLesson))
    : [];
  const real = options.corpora ? readRealLessons(data) : { iglu: [], mdc: [] };
  for (const path of exportShards(
    { ...real, written: [...readWrittenLessons(), ...own] },
    lexiconFor(options.out ?? 'runs/shards', options.words),
    { ...options, out: options.out ?? 'runs/shards' },
  ))
    console.log(path);
}

async function fit(options: DataOptions & { models: string }): Promise<void> {
  const mind = await openShippedMind({ models: options.models });
  const fitted = fitAsking(mind, await gatherEvidence(mind, dataFolder(options)));
  await mind.close();
  writeAsking(options.models, fitted);
  console.log(`Fitted ${options.models}; it builds from a confidence of ${fitted.thresholds.balanced.confidence}`);
}

export function register(program: Command): void {
  const data = program
    .command('data')
    .description('fetch the public corpora, export training files, fit the ask policy');
  addDataOption(data.command('fetch'))
    .description('download MDC and IGLU single-turn')
    .option('--from <url>', 'GitHub, or a mirror of its archives', 'https://github.com')
    .action(fetchAll);
  addDataOption(data.command('export'))
    .description('write shards of training examples, or the evaluation turns')
    .option('--out <dir>', 'where to write (default: runs/shards; with --turns, standard output)')
    .option('--seed <n>', 'each seed gives other examples', wholeNumber(0, 1e9), 1)
    .option('--shards <n>', 'how many files', wholeNumber(1, 999), 10)
    .option('--size <n>', 'examples in each', wholeNumber(1, 200_000), 20_000)
    .option('--own <path>', 'also train on these recorded turns')
    .option('--words <file>', 'the words.json that word_vectors.py wrote (default: the shipped words)')
    .option('--no-corpora', 'leave MDC and IGLU out')
    .option('--turns', 'write turns with their gold and stable ids, in place of shards')
    .addOption(new Option('--split <name>', 'with --turns').choices(SPLITS).default('test'))
    .addOption(setsOption('those of the classic world'))
    .action(exportFiles);
  data
    .command('phrases')
    .description('show lessons drawn from the phrasebook, and what their programs do')
    .option('--file <name>', 'try each starting rule of this file of worlds/phrases')
    .option('--count <n>', 'how many lessons', wholeNumber(1, 100_000), 30)
    .option('--seed <n>', 'each seed gives other lessons', wholeNumber(0, 1e9), 1)
    .option('--words <file>', 'as for export')
    .action(showPhrases);
  data
    .command('words')
    .description('print the words that members must know, for word_vectors.py')
    .action(() => console.log(JSON.stringify(wordList(catalogue))));
  addDataOption(data.command('paper'))
    .description("write what the two papers' systems train on")
    .option('--out <dir>', 'where to write', 'runs/paper')
    .option('--input-words <n>', 'the most words of grid and dialog that T5 reads', wholeNumber(20, 400), 400)
    .action((options: DataOptions & { out: string; inputWords: number }) => {
      for (const path of exportPaper(dataFolder(options), options.out, options.inputWords)) console.log(path);
    });
  addDataOption(data.command('fit'))
    .description("fit a model folder's confidence, unclear score, question ranker and thresholds")
    .requiredOption('--models <dir>', 'the model folder, which is updated')
    .action(fit);
}
