import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import test from 'ava';
import { packagePath } from '#src/package-path.js';
import { askmason, asLines, folderWith, jsonLines } from '../../askmason.js';
import { BLUE_BLOCK, turnOf } from '../../turns.js';

const INPUT = asLines([turnOf(BLUE_BLOCK, 'put three red blocks on top of the blue block')]);
/** As on an Intel Mac, the native library does not load. */
const NO_BINARY = `require.extensions['.node'] = () => { throw new Error('no binary'); };`;

function decideWithoutBinary(t, ...flags) {
  const preload = join(folderWith(t, { 'no-binary.cjs': NO_BINARY }), 'no-binary.cjs');
  return spawnSync(process.execPath, [packagePath('dist/src/cli/main.js'), 'decide', ...flags], {
    env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` },
    input: INPUT,
    encoding: 'utf8',
  });
}

test('without the native runtime, WebAssembly gives the same decision, and one line says so', async (t) => {
  const { stdout, stderr, status } = decideWithoutBinary(t);
  t.regex(stderr, /^The ensemble runs on: cpu, in WebAssembly[^\n]*\n$/);
  const [[portable], [native]] = [jsonLines(stdout), jsonLines((await askmason(['decide'], INPUT)).stdout)];
  t.deepEqual([portable.decision, portable.actions, status], ['build', native.actions, 0]);
  t.true(Math.abs(portable.confidence - native.confidence) < 0.02);
});

test('a GPU is then refused, with the cause', (t) => {
  t.regex(decideWithoutBinary(t, '--device', 'cuda').stderr, /^askmason: .*onnxruntime-node did not install or load/);
});
