import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import test from 'ava';
import { startCollecting } from '#src/collect/server.js';
import { readRecordings } from '#src/replay/read-recordings.js';
import { clickPoint, press, scrollsSideways, showsBlocks, stopClock, useChromium } from '../web/chromium.js';
import { scratchFolder } from '../web/scratch.js';
import { place } from '../web/scripted-agent.js';
import { serve } from '../web/serve.js';
import { collection, PILLAR } from './collection.js';
import { runCollect, startCollect } from './command.js';

const open = useChromium(test);

async function finish(page, name, text) {
  if (text) await page.getByRole('textbox').fill(text);
  await press(page, name);
  return page.locator('#code:visible').textContent();
}

async function collecting(t, token) {
  const { pool, store } = collection(t);
  const { url, close } = await startCollecting(pool, { port: 0, listen: '127.0.0.1', token });
  t.teardown(close);
  return { url, store };
}

test.serial('a multi-turn game is collected, exported and replayed', async (t) => {
  const home = scratchFolder(t);
  writeFileSync(join(home, 'targets.json'), JSON.stringify({ version: 1, worlds: [PILLAR] }));
  const { url } = await startCollect(t, home, '--targets', join(home, 'targets.json'));
  const page = await open(t, url);
  const turnOf = (worker) => page.goto(`${url}?mode=multi&worker=${worker}`);
  const codes = [];

  await page.getByLabel('Worker id').fill('a1');
  await press(page, 'Start');
  await showsBlocks(page, 'The target: 3 blue');
  await press(page, 'Facing east');
  await page.getByRole('textbox').fill('a tower');
  await press(page, 'Send instruction');
  await page.getByRole('alert').getByText('too short').waitFor();
  codes.push(await finish(page, 'Send instruction', 'build a <b>blue</b> tower'));
  await press(page, 'Take another turn');
  await page.getByText('No turn is free for you now').waitFor();

  await turnOf('b1');
  await page.getByText('build a <b>blue</b> tower').waitFor();
  t.regex(await page.textContent('#brief'), /was facing east/);
  t.is(await page.getByLabel('The target').count(), 0);
  codes.push(await finish(page, 'It is unclear: send my question', 'How tall, and where?'));

  await turnOf('a2');
  await press(page, 'From the top');
  codes.push(await finish(page, 'Send answer', 'start with a tower of three blue blocks in the middle'));

  await turnOf('b2');
  const editor = page.locator('#editor');
  await press(page, 'blue');
  for (const y of [0, 1, 2, 3]) await clickPoint(editor, [0, y, 0]);
  await showsBlocks(page, 'Your build: 4 blue');
  await clickPoint(editor, [0, 3.5, 0.5], { button: 'right' });
  codes.push(await finish(page, 'I have built it'));

  await turnOf('a1');
  await page.getByText('matches the target').waitFor();
  codes.push(await finish(page, 'The structure is complete'));

  const out = join(home, 'out');
  t.regex(runCollect(home, 'export', out).stdout, /2 turns of 1 game/);
  t.deepEqual(readFileSync(join(out, 'codes.csv'), 'utf8').match(/\b[0-9A-F]{12}\b/g), codes);

  const replay = await open(t, (await serve(t, { game: undefined, recordings: readRecordings(out, t.fail) })).url);
  await replay.getByText('Same move in 1 of 2 turns').waitFor();
  t.is(await replay.textContent('#person-text'), 'How tall, and where?');
  await press(replay, 'Next');
  await showsBlocks(replay, "The person's move: 3 blue");
  t.is(await replay.textContent('#agreed'), '✓ Same move');
});

test.serial('a single-turn architect has a minute, and can build by keyboard on a narrow screen', async (t) => {
  const { url, store } = await collecting(t);
  const page = await open(t, `${url}?mode=single&worker=a1`, { width: 360, height: 740 });
  await stopClock(page);
  await showsBlocks(page, 'Your build: 1 blue');
  t.false(await scrollsSideways(page));
  await page.locator('#editor canvas').focus();
  for (const key of ['4', 'ArrowRight', 'Enter', 'Enter', 'ArrowUp', 'Enter', 'Delete']) await page.keyboard.press(key);
  await page.clock.fastForward(61_000);
  t.regex(await page.textContent('#clock'), /^Time is up/);
  await page.keyboard.press('Enter');
  await finish(page, 'Send instruction', 'put a green tower of two to its right');

  const green = place('green', [1, 0, 0], [1, 1, 0], [1, 0, -1]);
  t.deepEqual(store.game(1).moves[0].actions, [...green, { ...green[2], op: 'remove' }]);
});

test.serial("another site's page can embed a task, and is told the code", async (t) => {
  const { url } = await collecting(t, 'a-long-enough-token');
  const platform = createServer((_request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<script>onmessage = ({ data }) => { window.told = data }</script>
      <iframe width="1000" height="700" src="${url}?mode=multi&workerId=a1"></iframe>`);
  });
  await once(platform.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => platform.close());
  const page = await open(t, url);
  await page.goto(`http://localhost:${platform.address().port}/`);
  const code = await finish(page.frameLocator('iframe'), 'Send instruction', 'build a blue tower');
  const told = await page.waitForFunction(() => window.told);
  t.deepEqual(await told.jsonValue(), { type: 'askmason-completed', code });
  // The only request to another server is this test's own, for the platform's page.
  t.deepEqual(t.context.faults[0].splice(0), [page.url()]);
});
