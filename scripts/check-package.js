// Installs the last commit as a user does, with no flag or variable: from a tarball packed in a fresh clone, and from
// a git URL. It plays the demo from each.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { joinAs } from '../test/game/world.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'askmason-package-'));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

async function playDemo(folder) {
  const flags = ['--world', 'classic', '--page-port', '0', '--server-port', '0'];
  const demo = spawn(join(folder, 'node_modules/.bin/askmason'), ['demo', ...flags], {
    cwd: folder,
    env: { ...process.env, ASKMASON_HOME: join(folder, 'home') },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 180_000,
  });
  const exited = once(demo, 'exit');
  let printed = '';
  for await (const line of createInterface({ input: demo.stdout })) {
    printed += `${line}\n`;
    if (line.includes('Ctrl-C')) break;
  }
  const [, url, host, port] =
    /Page +(\S+)\s+Minecraft +(\S+):(\d+)/.exec(printed) ?? assert.fail(`The demo printed: ${printed}`);
  try {
    assert.equal((await fetch(url)).status, 200);
    const alex = await joinAs('Alex', { host, port: Number(port) });
    alex.bot.chat('put three red blocks on top of the blue block');
    await alex.hears(/Placed 3 red blocks/);
    alex.close();
  } finally {
    demo.kill('SIGINT');
  }
  assert.deepEqual(await exited, [0, null]);
}

try {
  run(scratch, 'git', 'clone', '--quiet', root, 'clone');
  const tarball = join(scratch, run(join(scratch, 'clone'), 'npm', 'pack', '--silent', '--pack-destination', scratch));
  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL(root)}` })) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source);
    const program = `import { decide } from 'askmason';
      console.log((await decide({ blocks: [], dialog: [{ role: 'architect', text: 'put a red block in the middle' }] })).decision);`;
    assert.equal(run(folder, process.execPath, '--input-type=module', '-e', program), 'build');
    await playDemo(folder);
    const runtime = existsSync(join(folder, 'node_modules/onnxruntime-node')) ? 'with' : 'without';
    console.log(`Installed from ${name}, ${runtime} onnxruntime-node: the library decides, and the demo builds.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
