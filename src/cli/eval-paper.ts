import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { macroF1 } from '../lab/evaluation/ask-metrics.js';
import { bootstrap, withInterval } from '../lab/evaluation/resampling.js';
import { readSet, type SetName, sampled } from '../lab/evaluation/sets.js';
import { answerOf, saysUnclear } from '../lab/paper/llm.js';
import { paperReport } from '../lab/paper/report.js';
import { readResult, WHEN } from '../lab/paper/results.js';
import type { Split } from '../replay/recording.js';
import { warn, wholeNumber } from '../terminal.js';
import { addDataOption, type DataOptions, dataFolder } from './data-option.js';
import { chosenSets, setsOption, splitOption } from './sets-option.js';

interface RunOptions extends DataOptions {
  run: string;
  split: Split;
  limit?: number;
}

async function paper(options: RunOptions & { models?: string; out?: string; sets?: SetName[] }): Promise<void> {
  const data = dataFolder(options);
  const files = await paperReport({ ...options, data, sets: chosenSets(options.sets, data) }, (title) =>
    console.error(`Measured: ${title}`),
  );
  const out = options.out ?? options.run;
  mkdirSync(out, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(out, name), content);
  console.log(join(out, 'report.md'));
}

async function llm(options: RunOptions & { url: URL; model: string }): Promise<void> {
  const { url, model, run } = options;
  const turns = sampled(readSet('iglu', dataFolder(options), options.split), options.limit);
  const earlier = readResult(run, 'when-llm', WHEN);
  const scores = earlier?.model === model ? earlier.scores : {};
  mkdirSync(run, { recursive: true });
  for (const turn of turns.filter(({ id }) => scores[String(id)] === undefined)) {
    const isUnclear = saysUnclear(await answerOf({ url, model, key: process.env.ASKMASON_LLM_KEY }, turn));
    if (isUnclear === undefined)
      warn(`the answer for row ${turn.id} says neither CLEAR nor UNCLEAR; it counts as clear`);
    scores[String(turn.id)] = Number(!!isUnclear);
    writeFileSync(join(run, 'when-llm.json'), `${JSON.stringify({ version: 1, model, cut: 0.5, scores })}\n`);
  }
  const cases = turns.map(({ id, gold }) => ({ score: scores[String(id)]!, truth: gold!.decision === 'ask' }));
  console.log(`Macro F1 on ${cases.length} rows: ${withInterval(bootstrap(cases, macroF1))}`);
}

function webAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new InvalidArgumentError('Give an http or https address with no password, such as http://localhost:8080/v1');
  return url;
}

const addRunOptions = (command: Command): Command =>
  addDataOption(command)
    .addOption(splitOption())
    .option('--run <dir>', "the folder with the papers' systems and their results", 'runs/paper');

export function registerEvalPaper(evaluate: Command): void {
  addRunOptions(evaluate.command('paper'))
    .description("write the two papers' tables: published, reproduced and shipped")
    .option('--models <dir>', 'the T5 ensemble (default: t5 in the run folder)')
    .option('--out <dir>', 'where to write the report and its plots (default: the run folder)')
    .addOption(setsOption())
    .option(
      '--limit <n>',
      'at most this many build turns, and question turns, of each dialog set',
      wholeNumber(10, 1e6),
    )
    .action(paper);
  addRunOptions(evaluate.command('llm'))
    .description('ask a language model which IGLU instructions are unclear; any key is in ASKMASON_LLM_KEY')
    .requiredOption('--url <address>', 'an OpenAI-compatible service, which is sent the rows', webAddress)
    .requiredOption('--model <name>', "the service's name for the model")
    .option('--limit <n>', 'how many rows, evenly spaced', wholeNumber(1, 1e6), 50)
    .action(llm);
}
