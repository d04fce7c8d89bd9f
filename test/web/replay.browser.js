import { EventEmitter, once } from 'node:events';
import test from 'ava';
import { packagePath } from '#src/package-path.js';
import { Library } from '#src/replay/library.js';
import { transcribedGames } from '#src/replay/mdc-game.js';
import { Playback } from '#src/replay/playback.js';
import { readRecordings } from '#src/replay/read-recordings.js';
import { startReplayPage } from '#src/web/replay-routes.js';
import { TRANSCRIPT } from '../replay/games.js';
import { press, scrollsSideways, showsBlocks, stopClock, useChromium } from './chromium.js';
import { FakeGame } from './fake-game.js';
import { scriptedAgent } from './scripted-agent.js';
import { serve } from './serve.js';

const open = useChromium(test);
const GATE = 'model-written-gate';
const sees = (page, id, text) => page.locator(`#${id}:visible`).filter({ hasText: text }).waitFor();
const settled = (page) => page.locator('#replay[aria-busy=false]').waitFor();

async function openGate(t, viewport) {
  const page = await open(t, `${(await serve(t)).url}replay?game=${GATE}`, viewport);
  await stopClock(page);
  await sees(page, 'score', 'Same move in 2 of 8 turns');
  return page;
}

test.serial("stepping and seeking show the person's move beside Mason's, and a reload returns there", async (t) => {
  const page = await openGate(t);
  await sees(page, 'agreed', '✓ Same move');
  await showsBlocks(page, 'The recorded move: 3 blue');
  await press(page, 'Next');
  await sees(page, 'mason-text', 'Where should it go?');
  t.is(await page.innerText('#said span'), 'build another one like it');
  t.is(await page.textContent('#recorded-text'), 'Where should the second tower go?');

  await page.getByRole('slider').fill('4');
  await showsBlocks(page, 'The recorded move: 2 yellow, 6 blue');
  await showsBlocks(page, "Mason's move: 6 blue");
  await press(page, 'Previous');
  t.is(new URL(page.url()).search, `?game=${GATE}&turn=3`);
  await page.reload();
  await sees(page, 'agreed', '≠ Different moves');
  t.is(await page.textContent('#turn'), 'Turn 3 of 8');
});

test.serial('every turn has the why panel, with its thresholds, aspects and plans', async (t) => {
  const page = await openGate(t);
  await sees(page, 'why', 'Why Mason built');
  await press(page, 'Next');
  await sees(page, 'why', 'Why Mason asked');
  t.regex(await page.innerText('#why'), /asks below 60%.*Where/s);
  t.is(await page.locator('#why .plan').count(), 2);
});

test.serial('a version 2 turn is drawn in its own zone, with its materials', async (t) => {
  const gold = { decision: 'build', actions: [{ op: 'place', at: [15, 1, 0], block: 'oak_fence' }] };
  const world = { version: 2, zone: [33, 32, 33], ground: 'grass_block' };
  const turn = { ...world, blocks: [[15, 0, 0, 'stone']], dialog: [{ role: 'architect', text: 'a fence post' }], gold };
  const page = await open(
    t,
    `${(await serve(t, { recordings: [{ name: 'open', turns: [turn] }] })).url}replay?game=open&turn=2`,
  );
  await settled(page);
  t.regex(await page.getByLabel('The recorded move').getAttribute('aria-label'), /(?=.*1 stone)(?=.*1 oak fence)/);
});

test.serial('the camera keeps its angle on a step, and offers the recorded view', async (t) => {
  const page = await openGate(t);
  await press(page, 'Turn right');
  await press(page, 'Next');
  await settled(page);
  t.true(await page.getByText('Facing east', { exact: true }).isVisible());
  await page.getByRole('button', { name: 'view is north' }).click();
  t.true(await page.getByText('Facing north', { exact: true }).isVisible());
});

test.serial("the chart marks the person's questions, and a click on one seeks there", async (t) => {
  const page = await openGate(t, { width: 360, height: 740 });
  t.is(await page.locator('#chart .person text').count(), 2);
  t.is(await page.locator('#chart .asked circle').count(), 1);
  await page.locator('#chart .person text').last().click();
  await sees(page, 'recorded-text', 'Which of the yellow blocks?');
  t.false(await scrollsSideways(page));
});

test.serial('it plays, pauses, and stops at the end', async (t) => {
  const page = await openGate(t);
  async function watch(turns) {
    for (let turn = 0; turn < turns; turn++) await page.clock.runFor(2600).then(() => settled(page));
  }
  await press(page, 'Play');
  await watch(2);
  await press(page, 'Pause');
  await watch(2);
  t.is(await page.textContent('#turn'), 'Turn 3 of 8');
  await press(page, 'Play');
  await watch(7);
  t.is(await page.textContent('#turn'), 'End of the game');
  t.is(await page.textContent('#play'), 'Play');
});

test.serial(
  'games are searched, sorted and chosen, and the older address and a stale link still lead here',
  async (t) => {
    const { url } = await serve(t);
    const page = await open(t, `${url}#/replay`);
    const names = () => page.locator('#game-rows button').allTextContents();
    await press(page, 'model-written-flag');
    await press(page, 'Score (F1)');
    await page.locator('#game-rows tr:first-child').getByText(GATE).waitFor();
    await press(page, 'Score (F1)');
    t.deepEqual(await names(), ['model-written-flag', GATE]);
    await press(page, 'Mason’s questions');
    t.deepEqual(await names(), [GATE, 'model-written-flag']);
    await page.getByRole('searchbox').fill('second TOWER');
    await sees(page, 'games-status', '1 of 2 games');
    await page.locator('#game-rows button').click();
    await sees(page, 'choose', GATE);

    await page.goto(`${url}replay?game=gone&turn=4`);
    await sees(page, 'unknown-game', 'There is no game “gone” here');
  },
);

test.serial('all of the dialog is shown: a long line, an unmarked question, and the closing lines', async (t) => {
  const long = `${'and <b>another</b> block '.repeat(60)}to the very end`;
  const text = `${TRANSCRIPT.replace('<Architect> put a', `<Builder> what color\n<Architect> ${long}\n<Architect> put a`)}<Builder> bye\n`;
  const recordings = transcribedGames(text, 'game', () => {});
  const page = await open(t, `${(await serve(t, { recordings })).url}replay?game=${recordings[0].name}&turn=3`);
  await sees(page, 'said', long);
  t.is(await page.innerText('#said .question span'), 'what color');
  const isCut = (list) => [list, list.parentElement].some((box) => box.scrollHeight > box.clientHeight);
  t.false(await page.locator('#said').evaluate(isCut));
  t.is(await page.locator('#chart .person text').count(), 2);
  await page.getByText('The whole dialog').click();
  t.is(await page.locator('#script .line').count(), 11);
  await press(page, 'End');
  await sees(page, 'said', 'bye');
  await showsBlocks(page, 'The recorded move: 1 red, 1 blue');
});

test.serial("with --live the world follows the page's game, turn and pause, and --free-run holds", async (t) => {
  const agent = scriptedAgent();
  const library = new Library({
    agent,
    freeRun: true,
    recordings: readRecordings(packagePath('worlds/dialogs'), t.fail),
  });
  const [acted, stop] = [new EventEmitter(), new AbortController()];
  // Each position stands until the test ends it.
  const act = ({ game, turn }, signal) => {
    acted.emit('act', game, turn);
    return once(acted, 'done', { signal });
  };
  const playback = new Playback(library, { act, pauseMs: 0, endsByItself: false });
  playback.run(stop.signal).catch(() => {});
  const { url, close } = await startReplayPage(playback, new FakeGame(agent), { port: 0, listen: '127.0.0.1' });
  t.teardown(close);
  t.teardown(() => stop.abort());
  const page = await open(t, url);
  await sees(page, 'acted-heading', 'In Minecraft: model-written-flag');
  acted.emit('done');
  await sees(page, 'turn', 'Turn 2 of');
  t.is(await page.textContent('#play'), 'Pause');
  t.is(await page.getByRole('textbox').or(page.getByRole('link')).count(), 0);

  await press(page, 'model-written-flag');
  t.deepEqual((await Promise.all([once(acted, 'act'), press(page, GATE)]))[0], [GATE, 0]);
  await sees(page, 'acted-heading', GATE);
  await sees(page, 'turn', 'Turn 1 of 8');
  t.deepEqual((await Promise.all([once(acted, 'act'), page.getByRole('slider').fill('5')]))[0], [GATE, 4]);
  t.false(playback.state.playing);
  await showsBlocks(page, "Mason's move: 6 blue");
  await sees(page, 'free-run', 'on its own grid');
  t.regex(await page.locator('#recorded-view canvas').first().getAttribute('aria-label'), /yellow/);
  await press(page, 'Play');
  while (!playback.state.playing) await once(playback.events, 'change');
  acted.emit('done');
  await sees(page, 'turn', 'Turn 6 of 8');
});
