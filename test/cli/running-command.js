// A command that runs until it is stopped, as `demo` and `join` do.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { eventually } from '../game/world.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const SCRIPTED = ['--agent', `"${process.execPath}" "${pathOf('../game/scripted-agent.js')}"`];

export const startCommand = (t, ...parameters) =>
  watchOutput(t, spawn(process.execPath, [pathOf('../../dist/src/cli/main.js'), ...parameters]));

/** Gathers what a process prints, and ends it with the test. */
export function watchOutput(t, child) {
  t.teardown(() => child.kill('SIGKILL'));
  const events = new EventEmitter();
  const command = {
    child,
    output: '',
    status: once(child, 'close').then(([code]) => code),
    async prints(pattern) {
      await eventually(events, 'output', () => pattern.test(command.output) || child.exitCode !== null);
      return pattern.exec(command.output) ?? t.fail(`It never printed ${pattern}, only:\n${command.output}`);
    },
  };
  const add = (text = '') => {
    command.output += text;
    events.emit('output');
  };
  child.stdout.on('data', add);
  child.stderr.on('data', add);
  child.on('close', () => add());
  return command;
}
