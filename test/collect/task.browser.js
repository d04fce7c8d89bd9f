import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import test from 'ava';
import { startCollecting } from '#src/collect/server.js';
import { readRecordings } from '#src/replay/read-recordings.js';
import { clickPoint, press, scrollsSideways, showsBlocks, stopClock, useChromium } from '../web/chromium.js';
import { scratchFolder } from '../web/scratch.js';
import { place, scriptedAgent } from '../web/scripted-agent.js';
import { serve } from '../web/serve.js';
import { collection, DOT, instruct, PILLAR } from './collection.js';
import { runCollect, startCollect } from './command.js';

const open = useChromium(test);

async function finish(page, name, text) {
  if (text) await page.getByRole('textbox').fill(text);
  await press(page, name);
  return page.locator('#code:visible').textContent();
}

async function collecting(t, { token, ...settings } = {}) {
  const parts = collection(t, settings);
  const { url, close } = await startCollecting(parts.pool, { port: 0, listen: '127.0.0.1', token });
  t.teardown(close);
  return { ...parts, url };
}

async function takeTurn(t, url, worker, mode = 'multi') {
  const page = await open(t, `${url}?mode=${mode}&worker=${worker}`);
  await page.getByRole('button', { name: /^Take a/ }).click();
  await page.getByRole('textbox').waitFor();
  return page;
}

const sees = (page, text) => page.getByText(text).filter({ visible: true }).waitFor();

test.serial('a multi-turn game is collected, exported and replayed', async (t) => {
  const home = scratchFolder(t);
  writeFileSync(join(home, 'targets.json'), JSON.stringify({ version: 1, worlds: [PILLAR] }));
  const { url } = await startCollect(t, home, '--targets', join(home, 'targets.json'));
  const page = await open(t, url);
  const turnOf = async (worker) => {
    await page.goto(`${url}?mode=multi&worker=${worker}`);
    await page.getByRole('button', { name: /^Take a/ }).click();
  };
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
  t.regex(await page.textContent('#brief'), /written facing east\./);
  t.is(await page.getByLabel('The target').count(), 0);
  codes.push(await finish(page, 'It is unclear: send my question', 'How tall, and where?'));

  await turnOf('a2');
  await press(page, 'From the top');
  codes.push(await finish(page, 'Send answer', 'start with a tower of three blue blocks in the middle'));

  await turnOf('b2');
  const editor = page.locator('#editor');
  await sees(page, 'The instruction was written facing east, and the answer from the top.');
  await sees(page, 'left is north, right is south');
  await press(page, 'blue');
  for (const y of [0, 1, 2, 3]) await clickPoint(editor, [0, y, 0], { facing: 'east' });
  await showsBlocks(page, 'Your build: 4 blue');
  await clickPoint(editor, [-0.5, 3.5, 0], { facing: 'east', button: 'right' });
  codes.push(await finish(page, 'I have built it'));

  await turnOf('a1');
  await page.getByText('matches the target').waitFor();
  codes.push(await finish(page, 'The structure is complete'));

  const out = join(home, 'out');
  t.regex(runCollect(home, 'export', out).stdout, /2 turns of 1 game/);
  t.deepEqual(readFileSync(join(out, 'codes.csv'), 'utf8').match(/\b[0-9A-F]{12}\b/g), codes);

  const replay = await open(t, `${(await serve(t, { recordings: readRecordings(out, t.fail) })).url}replay`);
  await replay.getByText('Same move in 1 of 2 turns').waitFor();
  t.is(await replay.textContent('#recorded-text'), 'How tall, and where?');
  await press(replay, 'Next');
  await showsBlocks(replay, 'The recorded move: 3 blue');
  await sees(replay, '✓ Same move');
  await sees(replay, 'Architect · from the top');
});

test.serial('a single-turn architect has a minute, and can build by keyboard on a narrow screen', async (t) => {
  const { url, store } = await collecting(t);
  const page = await open(t, `${url}?mode=single&worker=a1`, { width: 360, height: 740 });
  await stopClock(page);
  await press(page, 'Take a turn');
  await showsBlocks(page, 'Your build: 1 blue');
  t.false(await scrollsSideways(page));
  await page.locator('#editor canvas').focus();
  for (const key of ['4', 'ArrowRight', 'Enter', 'Enter', 'ArrowUp', 'Enter', 'Delete']) await page.keyboard.press(key);
  await page.clock.fastForward(40_000);
  await page.reload();
  await sees(page, '20 s left to build');
  await page.locator('#editor canvas').focus();
  await page.clock.fastForward(21_000);
  t.regex(await page.textContent('#clock'), /^Time is up/);
  await page.keyboard.press('Enter');
  await finish(page, 'Send instruction', 'put a green tower of two to its right');

  const green = place('green', [1, 0, 0], [1, 1, 0], [1, 0, -1]);
  t.deepEqual(store.game(1).moves[0].actions, [...green, { ...green[2], op: 'remove' }]);
});

test.serial('a reload keeps the draft, then the code, and never takes a turn', async (t) => {
  const { url, play, store } = await collecting(t, { targets: [PILLAR, DOT] });
  play('a1', instruct('build a blue tower'));
  const page = await takeTurn(t, url, 'b1');
  await clickPoint(page.locator('#editor'), [0, 0, 0]);
  await page.getByRole('textbox').fill('How tall is it?');
  await page.reload();
  await showsBlocks(page, 'Your build: 1 red');
  t.is(await page.getByRole('textbox').inputValue(), 'How tall is it?');

  await page.getByRole('textbox').clear();
  const code = await finish(page, 'I have built it');
  await page.reload();
  t.is(await page.locator('#code:visible').textContent(), code);
  t.is(store.games().length, 1);
  await press(page, 'Take another turn');
  await sees(page, `Your last completion code: ${code}`);
  t.is(store.games().length, 2);
});

test.serial('a changed move, sent after a lost reply, is told what was kept', async (t) => {
  const { url, store } = await collecting(t);
  const page = await takeTurn(t, url, 'a1');
  await page.route('**/api/submit', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('textbox').fill('build a blue tower');
  await press(page, 'Send instruction');
  await sees(page, 'The server did not answer');
  t.is(await finish(page, 'Send instruction', 'build a tall blue tower'), store.game(1).moves[0].code);
  t.is(await page.textContent('#between-heading'), 'This turn had already been sent');
  t.is(await page.textContent('#kept'), 'What was kept: Wrote “build a blue tower”, facing north.');
});

test.serial('it asks before it ends an unfinished game, or drops a draft', async (t) => {
  const { url, play, store } = await collecting(t);
  const asks = async (page, action, reason) => {
    await press(page, action);
    t.regex(await page.getByRole('dialog').innerText(), reason);
    await press(page, 'Go back');
  };
  play('a1', instruct('build a blue tower'));
  const builder = await takeTurn(t, url, 'b1');
  for (const y of [0, 1]) await clickPoint(builder.locator('#editor'), [0, y, 0]);
  await builder.getByRole('textbox').fill('How tall?');
  await asks(builder, 'It is unclear: send my question', /dropped: placed 2 red blocks/);
  await asks(builder, 'Give it back', /placed 2 red blocks.*How tall\?/s);
  await asks(builder, 'I have built it', /dropped: “How tall\?”/);
  await press(builder, 'I have built it');
  await finish(builder, 'Send my build');

  const architect = await takeTurn(t, url, 'a1');
  await architect.getByRole('textbox').fill('make it blue');
  await asks(architect, 'The structure is complete', /differs from the target in 3 cells.*make it blue/s);
  t.is(await architect.getByRole('textbox').inputValue(), 'make it blue');
  t.false(store.game(1).isOver);
  await press(architect, 'The structure is complete');
  await finish(architect, 'End the game');
  t.true(store.game(1).isOver);
});

test.serial("the turn's time counts down, and can be renewed", async (t) => {
  const { url, pass } = await collecting(t);
  const page = await takeTurn(t, url, 'a1');
  await stopClock(page);
  await sees(page, 'yours for 15:00');
  await page.clock.fastForward(65_000);
  await sees(page, 'yours for 13:55');
  await page.clock.fastForward(900_000);
  await sees(page, 'Your time is up');
  pass(16);
  await press(page, 'Keep it longer');
  await sees(page, 'yours for 15:00');
  t.false(await page.isVisible('#extend'));
});

test.serial(
  "a slow Mason shows progress beside the code, and a builder's link says that no turn will come",
  async (t) => {
    const scripted = scriptedAgent();
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const { url } = await collecting(t, { mason: { decide: (turn) => held.then(() => scripted.decide(turn)) } });
    const page = await takeTurn(t, url, 'a1');
    t.truthy(await finish(page, 'Send instruction', 'start with a tower of three blue blocks in the middle'));
    await page.getByRole('progressbar').waitFor();
    release();
    await sees(page, 'Mason: Placed 3 blue blocks.');
    await press(page, 'Take another turn');
    await showsBlocks(page, 'Built so far: 3 blue');

    await page.goto(`${url}?mode=multi&worker=b1&role=builder`);
    await sees(page, 'none will come to this link');
    t.is(await page.getByRole('button').count(), 0);
  },
);

test.serial('on a phone, every button fits a finger and the hint speaks of taps', async (t) => {
  const { url, play } = await collecting(t);
  play('a1', instruct('build a blue tower'));
  const desktop = await open(t, url);
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await desktop.context().browser().newPage(phone);
  t.teardown(() => page.close());
  await page.goto(`${url}?mode=multi&worker=b1`);
  await page.getByRole('button', { name: 'Take a turn' }).tap();
  await sees(page, 'Tap the floor');
  t.false(await page.getByText('Right-click').isVisible());
  for (const button of await page.getByRole('button').all()) {
    const { width, height } = await button.boundingBox();
    t.true(Math.min(width, height) >= 44, await button.innerText());
  }
  t.false(await scrollsSideways(page));
});

test.serial("another site's page can embed a task, and is told the code", async (t) => {
  const { url } = await collecting(t, { token: 'a-long-enough-token' });
  const platform = createServer((_request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<script>onmessage = ({ data }) => { window.told = data }</script>
      <iframe width="1000" height="700" src="${url}?mode=multi&workerId=a1"></iframe>`);
  });
  await once(platform.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => platform.close());
  const page = await open(t, url);
  await page.goto(`http://localhost:${platform.address().port}/`);
  await press(page.frameLocator('iframe'), 'Take a turn');
  const code = await finish(page.frameLocator('iframe'), 'Send instruction', 'build a blue tower');
  const told = await page.waitForFunction(() => window.told);
  t.deepEqual(await told.jsonValue(), { type: 'askmason-completed', code });
  // The only request to another server is this test's own, for the platform's page.
  t.deepEqual(t.context.faults[0].splice(0), [page.url()]);
});
