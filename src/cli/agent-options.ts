import { type Command, Option } from 'commander';
import type { Agent } from '../../agent/dialog/decision.js';
import { type AgentSettings, DEVICES, DIALS } from '../../agent/ensemble/settings.js';
import { InputError } from '../../agent/input/errors.js';
import { startCommandAgent } from '../runners/command-agent.js';
import { startThreadAgent } from '../runners/thread-agent.js';

export interface AgentOptions extends AgentSettings {
  agent?: string;
  agentVersion?: '1' | '2';
}

export const addAgentOptions = (command: Command): Command =>
  command
    .option('--models <dir>', 'model folder (default: the shipped ensemble)')
    .addOption(new Option('--ask <dial>', 'how readily it asks').choices(DIALS).default('balanced'))
    .option('--question-bank <file>', "questions to ask from: IGLU's CSV, or one on each line")
    .addOption(new Option('--device <name>', 'where the ensemble runs (default: auto)').choices(DEVICES))
    .option('--agent <command>', 'a program that speaks the decide format, in place of our agent')
    .addOption(
      new Option('--agent-version <number>', 'the version of the turns that --agent gets (default: 1)').choices([
        '1',
        '2',
      ]),
    );

export async function openAgent(options: AgentOptions): Promise<Agent> {
  const { agent, agentVersion, models, ask, questionBank, device } = options;
  if (agent) return startCommandAgent(agent, agentVersion === '2' ? 2 : 1);
  if (agentVersion) throw new InputError('--agent-version is for a program of your own; name it with --agent');
  const own = await startThreadAgent({ models, ask, questionBank, device });
  // A program that reads our output is told only what it asked about, or would not expect.
  if (device || process.stderr.isTTY || own.runsOn !== 'cpu') console.error(`The ensemble runs on: ${own.runsOn}`);
  return own;
}
