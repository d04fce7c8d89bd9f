import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { plotsOf } from '../lab/evaluation/ask-plots.js';
import { askReport } from '../lab/evaluation/ask-report.js';
import { table } from '../terminal.js';
import { dataFolder } from './data-option.js';
import { registerEvalBuild } from './eval-build.js';
import { addEvalOptions, type EvalOptions, shown, withAgent } from './eval-options.js';
import { registerEvalPaper } from './eval-paper.js';
import { chosenSets } from './sets-option.js';

async function ask(options: EvalOptions & { plots: string }): Promise<void> {
  const data = dataFolder(options);
  const report = await withAgent(options, (agent) =>
    askReport(
      agent,
      chosenSets(options.sets, data, agent.worlds?.includes('open')),
      data,
      options.split,
      options.limit,
    ),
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

export function register(program: Command): void {
  const command = program
    .command('eval')
    .description('measure how well it builds and asks, with 95% bootstrap intervals');
  registerEvalBuild(command);
  addEvalOptions(command.command('ask'))
    .description('when it asks, what it asks, and what it does with the answer')
    .option('--plots <dir>', 'where to draw the three plots', 'runs/plots')
    .action(ask);
  registerEvalPaper(command);
}
