#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { packagePath } from '../package-path.js';

type Register = (program: Command) => void;

// Loaded on demand, so that `decide` does not wait for the Minecraft libraries.
const COMMANDS: Record<string, () => Promise<{ register: Register }>> = {
  demo: () => import('./demo.js'),
  join: () => import('./join.js'),
  replay: () => import('./replay.js'),
  decide: () => import('./decide.js'),
  collect: () => import('./collect.js'),
  eval: () => import('./eval.js'),
  bench: () => import('./bench.js'),
  data: () => import('./data.js'),
};

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
  version: string;
  description: string;
};
const program = new Command('askmason')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .configureOutput({
    outputError: (text, write) =>
      write(
        `askmason: ${text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' ')}; --help lists what is accepted\n`,
      ),
  });

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that stops early, such as `head`, is no fault.
  if (error.code === 'EPIPE') process.exit();
  console.error(`askmason: cannot write to standard output (${error.message}); free some space, or send it elsewhere`);
  process.exit(1);
});

try {
  const named = process.argv[2] ?? '';
  for (const load of Object.hasOwn(COMMANDS, named) ? [COMMANDS[named]!] : Object.values(COMMANDS))
    (await load()).register(program);
  await program.parseAsync();
} catch (error) {
  const hint = error instanceof InputError ? '' : ' (set ASKMASON_DEBUG=1 for the stack)';
  console.error(process.env.ASKMASON_DEBUG ? error : `askmason: ${messageOf(error).split('\n')[0]}${hint}`);
  process.exit(1);
}
