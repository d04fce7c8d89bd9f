import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { scratchFolder } from '../web/scratch.js';
import { DOT, instruct } from './collection.js';
import { runCollect, startCollect } from './command.js';

async function post(url, route, body) {
  const request = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  return (await fetch(`${url}api/${route}`, request)).json();
}

test.serial('a move outlives a killed process, and can be exported while collecting goes on', async (t) => {
  const home = scratchFolder(t);
  const targets = join(home, 'targets.json');
  writeFileSync(targets, JSON.stringify({ version: 1, worlds: [DOT] }));
  const first = await startCollect(t, home, '--targets', targets, '--turn-minutes', '5');
  const { task } = await post(first.url, 'claim', { mode: 'multi', worker: 'a1' });
  t.like(task, { target: DOT.blocks, minutesLeft: 5 });
  const { code } = await post(first.url, 'submit', { ticket: task.ticket, move: instruct('one blue in the middle') });
  await first.stop('SIGKILL');

  const second = await startCollect(t, home);
  t.like((await post(second.url, 'claim', { mode: 'multi', worker: 'b1' })).task.dialog, [
    { text: 'one blue in the middle' },
  ]);
  t.regex(runCollect(home, 'export', join(home, 'out')).stdout, /codes\.csv: 1 completion code,/);
  t.true(readFileSync(join(home, 'out/codes.csv'), 'utf8').includes(`a1,${code}`));
  t.is(await second.stop(), 0);
});

test.serial('bad input gets one line and a non-zero exit', (t) => {
  const home = scratchFolder(t);
  for (const [words, message] of [
    [['--turn-minutes', 'soon'], /^askmason: --turn-minutes is "soon"; give a whole number from 1 to 1440\n$/],
    [['--targets', join(home, 'none.json')], /^askmason: .*none\.json does not exist; check the path\n$/],
    [['export', join(home, 'out')], /^askmason: .*collect\.sqlite does not exist; run "askmason collect" first.*\n$/],
  ]) {
    const { status, stderr } = runCollect(home, ...words);
    t.is(status, 1);
    t.regex(stderr, message);
  }
});
