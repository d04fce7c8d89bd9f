import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { askmason, asLines, folderWith, jsonLines } from '../askmason.js';

const VAL = ['--split', 'val', '--sets', 'everyday'];

test('saved predictions are scored by id, and two files compared', async (t) => {
  const turns = jsonLines((await askmason(['data', 'export', '--turns', ...VAL])).stdout);
  const answers = (actionsOf) =>
    asLines(turns.map(({ id, gold }) => ({ id, decision: 'build', actions: actionsOf(gold) })));
  const folder = folderWith(t, { idle: answers(() => []), perfect: answers((gold) => gold.actions) });
  const { rows, comparisons } = JSON.parse(
    (await askmason(['eval', '--json', ...VAL, '--predictions', join(folder, 'idle'), join(folder, 'perfect')])).stdout,
  );
  t.deepEqual(
    rows.map(({ exact, f1 }) => [exact.value, f1.value]),
    [
      [0, 0],
      [1, 1],
    ],
  );
  t.true(comparisons.length === 3 && comparisons.every(({ difference, p }) => difference === 1 && p < 0.01));
});

test('the table has the ensemble and its best member', async (t) => {
  const { stdout } = await askmason(['eval', 'build', ...VAL, '--limit', '8']);
  t.regex(stdout, /everyday +\| 8 +\| ensemble( +\| \d\.\d{3} \(.+?\)){4}/);
  t.regex(stdout, /everyday +\| 8 +\| member \d/);
});

test('eval ask prints its figures and draws its plots', async (t) => {
  const plots = folderWith(t);
  const { stdout } = await askmason([
    'eval',
    'ask',
    '--split',
    'val',
    '--sets',
    'everyday,ambiguous',
    '--limit',
    '12',
    '--plots',
    plots,
  ]);
  t.regex(stdout, /Ambiguous chat: exact after one answer +\| 12 +\| \d\.\d{3}/);
  t.deepEqual(readdirSync(plots), ['reliability.svg', 'risk-coverage.svg']);
});
