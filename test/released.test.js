// What was written against release 327f4b1 keeps working. Its stored files are opened by the tests of their topics.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import test from 'ava';
import { packagePath } from '#src/package-path.js';
import { askmason, asLines, folderWith, jsonLines } from './askmason.js';

const RELEASE = '327f4b1';
const fixture = (name) => packagePath(`test/fixtures/released/${RELEASE}/${name}`);
const node = (...args) => promisify(execFile)(process.execPath, args);

test('every command still has its flags', async (t) => {
  for (const [command, flags] of Object.entries(JSON.parse(readFileSync(fixture('flags.json'), 'utf8')))) {
    const { stdout } = await askmason([...command.split(' ').filter(Boolean), '--help']);
    t.true(stdout.startsWith(`Usage: askmason ${command}`), command);
    const offered = stdout.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm);
    t.deepEqual(
      flags.filter((flag) => !offered.includes(flag)),
      [],
      command,
    );
  }
});

test('a program written against its library compiles and runs', async (t) => {
  // Inside the package, where "askmason" names the package itself.
  const out = mkdtempSync(packagePath('dist/released-'));
  t.teardown(() => rmSync(out, { recursive: true }));
  const flags = '--ignoreConfig --strict --skipLibCheck --module nodenext --target es2023 --types node'.split(' ');
  const tsc = packagePath('node_modules/typescript/bin/tsc');
  const errors = await node(tsc, ...flags, '--rootDir', fixture(''), '--outDir', out, fixture('program.ts')).catch(
    (error) => error,
  );
  t.is(errors.stdout, '');
  t.deepEqual(JSON.parse((await node(join(out, 'program.js'))).stdout), {
    actions: [1, 2].map((y) => ({ op: 'place', at: [0, y, 0], color: 'red' })),
    listing: 'put initial blue block.',
    keys: ['decision', 'actions', 'question', 'aspect', 'confidence', 'unclear', 'ms'],
    seen: [['red', 'red']],
    aspect: 'confirm',
    accepted: ['red', 'red'],
    isRefused: true,
  });
});

const MODEL_FILES = ['manifest.json', 'asking.json', 'vocabulary.json', 'encoder.onnx', 'decoder.onnx'];
const stored = MODEL_FILES.map((name) =>
  spawnSync('git', ['show', `${RELEASE}:models/${name}`], { cwd: packagePath(''), maxBuffer: 1e8 }),
);
const withHistory = stored.every(({ status }) => status === 0) ? test : test.skip;
const modelFolder = (t) =>
  folderWith(t, Object.fromEntries(MODEL_FILES.map((name, index) => [name, stored[index].stdout])));

withHistory('its model folder decides as it did (needs the git history)', async (t) => {
  const { stdout } = await askmason(['decide', '--models', modelFolder(t), fixture('turns.jsonl')]);
  const essentials = (text) =>
    jsonLines(text).map(({ decision, actions, question }) => ({ decision, actions, question }));
  t.deepEqual(essentials(stdout), essentials(readFileSync(fixture('decisions.jsonl'), 'utf8')));
});

withHistory(
  'its model folder takes a version 2 turn only if it fits the classic world (needs the git history)',
  async (t) => {
    const dialog = [{ role: 'architect', text: 'replace the blue block with a red one' }];
    const fitting = { version: 2, zone: [11, 9, 11], blocks: [[0, 0, 0, 'blue_wool']], dialog };
    const turns = asLines([fitting, { ...fitting, zone: undefined }, { ...fitting, blocks: [[0, 0, 0, 'stone']] }]);
    const { stdout } = await askmason(['decide', '--models', modelFolder(t), '--material', 'concrete'], turns);
    const [built, ...refused] = jsonLines(stdout);
    t.deepEqual(built.line.change, { remove: { blue_wool: [[0, 0, 0]] }, place: { red_concrete: [[0, 0, 0]] } });
    t.deepEqual(
      refused.map(({ reply }) => /only six colours/.test(reply)),
      [true, true],
    );
  },
);
