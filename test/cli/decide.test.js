import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { toVersion1 } from '#agent/world/version-1.js';
import { packagePath } from '#src/package-path.js';
import { askmason, asLines, folderWith, jsonLines } from '../askmason.js';
import { BLUE_BLOCK, RED_ON_BLUE, turnOf } from '../turns.js';

const TURN = { id: 't1', ...turnOf(BLUE_BLOCK, 'put three red blocks on top of the blue block') };

test('each line gets a line, and a bad one an error', async (t) => {
  const input = `${asLines([TURN])}\n{"blocks": [\n${asLines([turnOf([[0, 0, 0, 'pink']]), { ...TURN, id: 2 }])}`;
  const { stdout, stderr, status } = await askmason(['decide'], input);
  const lines = jsonLines(stdout);
  t.deepEqual(Object.keys(lines[0]), [
    'id',
    'decision',
    'actions',
    'question',
    'aspect',
    'confidence',
    'unclear',
    'ms',
  ]);
  t.deepEqual(
    lines.map(({ id, line }) => id ?? `line ${line}`),
    ['t1', 'line 3', 'line 4', 2],
  );
  t.deepEqual([status, stderr], [1, '']);
});

test('a pretty-printed turn, saved on Windows, reads the same', async (t) => {
  const pretty = `\uFEFF${JSON.stringify(TURN, null, 2).replace('"blue"', '"Blue"').replaceAll('\n', '\r\n')}`;
  const { stdout, status } = await askmason([
    'decide',
    join(folderWith(t, { 'turn.json': Buffer.from(pretty, 'utf16le') }), 'turn.json'),
  ]);
  t.deepEqual([jsonLines(stdout)[0].actions, status], [toVersion1(RED_ON_BLUE), 0]);
});

test('a damaged model, a missing file and a wrong flag each get one line', async (t) => {
  const models = folderWith(t);
  cpSync(packagePath('models'), models, { recursive: true, filter: (path) => !path.includes('training') });
  appendFileSync(join(models, 'decoder.onnx'), 'x');
  for (const [args, cause] of [
    [['--models', models], /decoder.onnx is damaged; restore/],
    [['nowhere.jsonl'], /does not exist/],
    [['--ask', 'maybe'], /rarely, balanced, often/],
  ]) {
    const { stdout, stderr, status } = await askmason(['decide', ...args], asLines([TURN]));
    t.regex(stderr, cause);
    t.deepEqual([stdout, stderr.trim().split('\n').length, status], ['', 1, 1]);
  }
});
