import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '#src/package-path.js';

const command = (...words) => [packagePath('dist/src/cli/main.js'), 'collect', ...words];
const settings = (home) => ({ env: { ...process.env, ASKMASON_HOME: home, ASKMASON_TOKEN: '' }, encoding: 'utf8' });

/** Runs `askmason collect` to its end. */
export const runCollect = (home, ...words) => spawnSync(process.execPath, command(...words), settings(home));

/** Starts `askmason collect`. `stop` sends it a signal, and gives its exit status. */
export async function startCollect(t, home, ...words) {
  const child = spawn(process.execPath, command('--page-port', '0', ...words), settings(home));
  const exited = once(child, 'exit');
  async function stop(signal = 'SIGINT') {
    child.kill(signal);
    return (await exited)[0];
  }
  t.teardown(() => stop());
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const url = /http\S+/.exec(output)?.[0];
  if (!url) throw new Error(String(output));
  return { url, stop };
}
