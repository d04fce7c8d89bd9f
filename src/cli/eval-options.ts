import type { Command } from 'commander';
import type { Agent } from '../../agent/dialog/decision.js';
import { type Estimate, withInterval } from '../lab/evaluation/resampling.js';
import type { SetName } from '../lab/evaluation/sets.js';
import type { Split } from '../replay/recording.js';
import { openShippedMind } from '../runners/open-mind.js';
import { wholeNumber } from '../terminal.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addDataOption, type DataOptions } from './data-option.js';
import { setsOption, splitOption } from './sets-option.js';

export interface EvalOptions extends AgentOptions, DataOptions {
  split: Split;
  sets?: SetName[];
  limit?: number;
  json?: boolean;
}

export const shown = (estimate?: Estimate): string =>
  estimate && Number.isFinite(estimate.value) ? withInterval(estimate) : '';

export async function withAgent<Result>(
  options: AgentOptions,
  work: (agent: Agent) => Promise<Result>,
): Promise<Result> {
  // Nothing else runs meanwhile, and the members' own figures need the agent in this thread.
  const agent = options.agent ? await openAgent(options) : await openShippedMind(options);
  try {
    return await work(agent);
  } finally {
    await agent.close();
  }
}

export const addEvalOptions = (command: Command): Command =>
  addAgentOptions(addDataOption(command))
    .addOption(splitOption())
    .addOption(setsOption())
    .option('--limit <n>', 'at most this many turns of each set, evenly spaced', wholeNumber(1, 1e6))
    .option('--json', 'print JSON in place of the table');
