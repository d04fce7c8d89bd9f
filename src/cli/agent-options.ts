import { type Command, Option } from 'commander';
import type { Agent } from '../../agent/dialog/decision.js';
import { type AgentSettings, DEVICES, DIALS } from '../../agent/ensemble/settings.js';
import { startCommandAgent } from '../runners/command-agent.js';
import { startThreadAgent } from '../runners/thread-agent.js';

export interface AgentOptions extends AgentSettings {
  agent?: string;
}

export const addAgentOptions = (command: Command): Command =>
  command
    .option('--models <dir>', 'model folder (default: the shipped ensemble)')
    .addOption(new Option('--ask <dial>', 'how readily it asks').choices(DIALS).default('balanced'))
    .option('--question-bank <file>', "questions to ask from: IGLU's CSV, or one on each line")
    .addOption(new Option('--device <name>', 'where the ensemble runs (default: auto)').choices(DEVICES))
    .option('--agent <command>', 'a program that speaks the decide format, in place of our agent');

export async function openAgent({ agent, models, ask, questionBank, device }: AgentOptions): Promise<Agent> {
  if (agent) return startCommandAgent(agent);
  const own = await startThreadAgent({ models, ask, questionBank, device });
  // A program that reads our output is told only what it asked about, or would not expect.
  if (device || process.stderr.isTTY || own.runsOn !== 'cpu') console.error(`The ensemble runs on: ${own.runsOn}`);
  return own;
}
