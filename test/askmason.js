// Runs the command as a user does, and gives tests a folder of their own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { packagePath } from '#src/package-path.js';

export async function askmason(args, input = '') {
  const child = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), ...args]);
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { stdout, stderr, status };
}

export const jsonLines = (output) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
export const asLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

export function folderWith(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'askmason-'));
  t.teardown(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
