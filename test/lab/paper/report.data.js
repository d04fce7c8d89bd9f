import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { askmason, folderWith } from '../../askmason.js';
import { completion, standIn } from './stand-in.js';

const reportIn = (run) => readFileSync(join(run, 'report.md'), 'utf8');

test('the report scores what was run on the exported rows, and says what was not', async (t) => {
  const run = folderWith(t);
  await askmason(['data', 'paper', '--out', run]);
  const { val, pool } = JSON.parse(readFileSync(join(run, 'rows.json'), 'utf8'));
  const result = (more, score) =>
    JSON.stringify({
      version: 1,
      model: 'a|b',
      ...more,
      scores: Object.fromEntries(val.map((row) => [row.id, score(row)])),
    });
  const results = folderWith(t, {
    'when-text.json': result({ cut: 0.5 }, () => 0),
    'when-grid-as-text.json': result({ cut: 0.5 }, ({ unclear }) => Number(unclear)),
    'what-state.json': result({ pool }, ({ question }) => pool.map((other) => Number(other === question))),
  });
  const { url, requests } = await standIn(t, (response) => response.end(completion('CLEAR')));
  const options = ['--run', results, '--split', 'val'];
  for (const limit of ['10', '10'])
    await askmason(['eval', 'llm', ...options, '--url', url, '--model', 'm', '--limit', limit]);
  t.is(requests.length, 10);

  await askmason(['eval', 'paper', ...options, '--sets', 'iglu']);
  const report = reportIn(results);
  t.regex(report, /Grid as text +\| 0\.761 .*\| 1\.000 .*`a\?b`/);
  t.regex(report, /cross-modal +\| 0\.757 \(BERT\) +\| not run/);
  t.regex(report, /Prompted LLM .*`m`, 10 rows/);
  t.regex(report, /The grid helps, as text: reproduced/);
  t.regex(report, /State and instruction +\| 0\.596 .*\| 1\.000 /);
});

test('the dialog tables and plots come out the same from what a first run kept', async (t) => {
  const run = folderWith(t);
  const words = ['eval', 'paper', '--run', run, '--sets', 'mdc', '--split', 'val', '--limit', '10'];
  await askmason(words);
  const first = reportIn(run);
  t.regex(first, /F1, MDC, 10 turns +\| 0\.36 \/ 0\.34 +\| not run +\| 0\.\d{3}/);
  t.true(readdirSync(run).includes('token-entropy-by-length.svg'));
  await askmason(words);
  t.is(reportIn(run), first);
});
