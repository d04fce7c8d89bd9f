import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { type Command, Option } from 'commander';
import { writtenDecision } from '../../agent/dialog/formats.js';
import { parseTurn } from '../../agent/dialog/parse-turn.js';
import { DYED_MATERIALS } from '../../agent/dialog/two-worlds.js';
import { InputError } from '../../agent/input/errors.js';
import { checkFile } from '../../agent/input/text-file.js';
import { streamJsonLines } from '../replay/json-lines.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';

async function print(value: unknown): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(value)}\n`)) await once(process.stdout, 'drain');
}

async function run(
  file: string | undefined,
  options: AgentOptions & { explain?: boolean; material?: string },
): Promise<void> {
  const { explain, material } = options;
  const path = file === '-' ? undefined : file;
  if (path) checkFile(path);
  const agent = await openAgent(options);
  try {
    for await (const entry of streamJsonLines(path ? createReadStream(path) : process.stdin)) {
      const isList = 'value' in entry && Array.isArray(entry.value) && entry.value.some((item) => item?.dialog);
      for (const value of isList ? (entry.value as unknown[]) : ['value' in entry ? entry.value : undefined]) {
        try {
          if ('error' in entry) throw new InputError(entry.error);
          const turn = parseTurn(value);
          await print(writtenDecision(await agent.decide(turn, { explain, material }), turn));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          process.exitCode = 1;
          await print({ line: entry.line, error: error.message });
        }
      }
    }
  } finally {
    await agent.close();
  }
}

export function register(program: Command): void {
  addAgentOptions(program.command('decide'))
    .description('decide turns given as JSON Lines, with no Minecraft involved')
    .argument('[file]', 'turns, one on each line (default: standard input)')
    .option('--explain', 'add the leading plans, the measures, and what the models read')
    .addOption(
      new Option('--material <name>', 'what a bare colour is made of in version 2 turns (default: wool)').choices(
        DYED_MATERIALS,
      ),
    )
    .action(run);
}
