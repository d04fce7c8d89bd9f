import test from 'ava';
import { MAX_SCHEMATIC_BYTES } from '#src/game/live-game.js';
import { tourSteps } from '#src/web/tour.js';
import { clickPoint, pixelOf, press, scrollsSideways, showsBlocks, stopClock, useChromium } from './chromium.js';
import { serve } from './serve.js';

const open = useChromium(test);

async function visit(t, setup, viewport) {
  const served = await serve(t, setup);
  const page = await open(t, served.url, viewport);
  await showsBlocks(page, 'The zone: 1 blue');
  return { ...served, page, view: page.locator('#zone') };
}

async function say(page, text) {
  await page.getByLabel('Your line').fill(text);
  await page.keyboard.press('Enter');
  await page.locator('.line.architect', { hasText: text }).waitFor();
}

async function askWhichTower(page) {
  await page.getByLabel('Starting world').selectOption('Two towers');
  await page.locator('#reset').click();
  if (await page.getByRole('dialog').isVisible()) await press(page, 'Replace');
  await showsBlocks(page, 'The zone: 6 red');
  await page.getByText('You are the architect').waitFor();
  await press(page, 'put a yellow block on top of the tower');
  await page.getByText('Which tower?').waitFor();
}

test.serial(
  'the list of worlds changes nothing, and Start, Reset and Tour ask before they replace a build',
  async (t) => {
    const { page, game } = await visit(t, { token: 'a-long-enough-token' });
    await say(page, 'put three red blocks on top of the blue block');
    await page.getByRole('heading', { name: 'Why Mason built' }).waitFor();
    await showsBlocks(page, 'The zone: 3 red, 1 blue');
    for (const name of ['Tour', 'Reset', 'Start']) {
      if (name === 'Start') await page.getByLabel('Starting world').press('ArrowDown');
      await press(page, name);
      t.regex(await page.getByRole('dialog').innerText(), /will replace the 4 blocks/);
      await press(page, 'Keep it');
    }
    await say(page, 'still there?');
    t.is(game.state().blocks.length, 4);
    await press(page, 'Start');
    await press(page, 'Replace');
    await showsBlocks(page, 'The zone: empty');
    t.is(await page.locator('.line').count(), 0);
  },
);

test.serial('each command has a control, and a yes-or-no prompt has buttons', async (t) => {
  const { page, game } = await visit(t);
  game.update({ canContinue: true, saved: ['My Barn'] });
  for (const name of ['Undo', 'Redo', 'Stop', 'Continue', 'Help', 'Clear', 'Save']) await press(page, name);
  await page.getByLabel('Name of the build').fill('my hut');
  await page.keyboard.press('Enter');
  await press(page, 'Load');
  await press(page, 'My Barn');
  await page.locator('.line', { hasText: 'load My Barn' }).waitFor();
  t.deepEqual(
    game.pressed.map((control) => Object.values(control).join(' ')),
    ['undo', 'redo', 'stop', 'continue', 'help', 'clear', 'save my hut', 'load My Barn'],
  );

  await press(page, 'Load');
  const choose = (buffer) =>
    page.getByLabel('Upload a schematic').setInputFiles({ name: 'a b.schem', mimeType: 'text/plain', buffer });
  await choose(Buffer.alloc(MAX_SCHEMATIC_BYTES + 1));
  await page.getByText(`a b.schem is larger than ${MAX_SCHEMATIC_BYTES / 1e6} MB.`).waitFor();
  await choose(Buffer.from('bytes'));
  await page.locator('.line', { hasText: 'load a b.schem' }).waitFor();
  t.deepEqual(game.uploads, [{ name: 'a b.schem', text: 'bytes' }]);

  game.update({ question: { text: 'Clear the zone?', answers: [], isYesNo: true } });
  await page.getByRole('button', { name: 'no', exact: true }).waitFor();
  t.deepEqual(await page.locator('#answers button').allTextContents(), ['yes', 'no']);
});

test.serial('a question shows the signal that raised it and lettered plans, and a button answers it', async (t) => {
  const { page, view } = await visit(t);
  const grounds = async () => (await page.innerText('#why')).replace(/\s+/g, ' ');
  const picture = await view.boundingBox();
  await say(page, 'remove it');
  await page.locator('.question', { hasText: 'Remove the blue block?' }).waitFor();
  t.regex(await grounds(), /I asked because a wrong guess would have removed blocks.” That is a rule/);
  t.is(await page.locator('.gauge.crossed').count(), 0);
  t.deepEqual(await view.boundingBox(), picture);

  await say(page, 'make a row');
  await page.locator('.question', { hasText: 'How long?' }).waitFor();
  t.regex(await grounds(), /I asked because the words left something out/);
  t.regex(await page.innerText('.gauge.crossed.decided'), /Something is left out\s+asks above 50%\s+80%/);

  await say(page, 'put some blocks on the blue one');
  await page.locator('.question', { hasText: 'Which colour should they be?' }).waitFor();
  t.regex(await grounds(), /asks below 60% 44%.* A Place 2 red blocks B Place 2 green blocks [^%]*vote.*Material ?81%/);
  await press(page, 'What the model read');
  t.regex(await page.getByRole('dialog').innerText(), /blocks on the blue one.*as numbers.*put initial blue block/s);
  await press(page, 'Close');
  t.deepEqual(await page.locator('#answers button').allTextContents(), ['red', 'green', 'never mind']);
  await press(page, 'green');
  await showsBlocks(page, 'The zone: 2 green, 1 blue');
  t.is(await page.locator('#answers button').count(), 0);
});

test.serial("a click on a block's side means the cell beside it, and answers an offer about here", async (t) => {
  const { page, view, game } = await visit(t);
  await clickPoint(view, [0, 0.5, 0.5]);
  await say(page, 'put a red block here');
  await page.getByText('Shall I put it in the centre?').waitFor();
  await clickPoint(view, [3, 0, 3]);
  await page.getByText('Nothing to do.').waitFor();
  t.like(game.heard, [{ at: [0, 0, 1] }, { text: 'here', at: [3, 0, 3] }]);
});

test.serial('a double click on a ghost, and a click on a plan or on a block, each answer once', async (t) => {
  const { page, view, game } = await visit(t);
  await askWhichTower(page);
  await view.getByRole('application').dblclick({ position: await pixelOf(view, [2, 3.5, 0.5]) });
  await showsBlocks(page, 'The zone: 6 red, 1 yellow');
  await say(page, 'thanks');
  t.false(await page.locator('#fault').isVisible());
  t.deepEqual(game.heard.at(-1), { text: 'thanks', facing: 'north' });
  t.deepEqual(game.state().blocks.at(-1), [2, 3, 0, 'yellow']);

  await askWhichTower(page);
  await page.getByRole('button', { name: 'Place 1 yellow block at -2, 3, 0' }).click();
  await showsBlocks(page, 'The zone: 6 red, 1 yellow');
  t.deepEqual(game.state().blocks.at(-1), [-2, 3, 0, 'yellow']);

  await askWhichTower(page);
  await clickPoint(view, [-2, 1.5, 0.5]);
  await page.getByText('Nothing to do.').waitFor();
  t.deepEqual(game.heard.at(-1), { text: 'this one', facing: 'north', at: [-2, 1, 0] });
});

test.serial('a line carries the facing of the camera, and the cell that was pointed at', async (t) => {
  const { page, view, game } = await visit(t);
  await press(page, 'Turn right');
  t.is(await view.locator('.compass').innerText(), 'Facing east\nleft is north, right is south');
  await clickPoint(view, [-3, 0, 2], { facing: 'east' });
  await say(page, 'one goes here');

  const { x, y } = await view.boundingBox();
  await page.mouse.move(x + 100, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + 400, y + 200);
  await page.mouse.up();
  await say(page, 'and another');
  t.deepEqual(game.heard, [
    { text: 'one goes here', facing: 'east', at: [-3, 0, 2] },
    { text: 'and another', facing: 'south' },
  ]);
});

test.serial('the keyboard alone picks a ghost, and its cell is named in words', async (t) => {
  const { page, view, game } = await visit(t);
  await askWhichTower(page);
  await page.getByRole('link', { name: 'Replay' }).focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'w', 'w', 'PageUp']) await page.keyboard.press(key);
  t.is(await view.getByRole('status').textContent(), '2, 3, 0: yellow, plan B');
  await page.keyboard.press('Enter');
  await showsBlocks(page, 'The zone: 6 red, 1 yellow');
  t.deepEqual(game.state().blocks.at(-1), [2, 3, 0, 'yellow']);
});

test.serial("players' text stays text, and a long word fits a phone", async (t) => {
  const { page } = await visit(t, {}, { width: 360, height: 740 });
  const text = `<img src=x onerror=alert(1)><b>${'long'.repeat(40)}</b>`;
  await say(page, text);
  t.is(await page.locator('.line.architect span').textContent(), text);
  t.is(await page.locator('main img').count(), 0);
  t.false(await scrollsSideways(page));
});

test.serial('the page says when the bot is disconnected, and when askmason is gone', async (t) => {
  const { page, game, close } = await visit(t);
  game.update({ activity: 'disconnected' });
  await page.getByRole('alert').getByText('Mason is disconnected from the Minecraft server').waitFor();
  t.true(await page.getByLabel('Your line').isDisabled());
  game.update({ activity: 'idle' });
  await say(page, 'welcome back');
  await close();
  await page.getByRole('alert').getByText('The page lost askmason').waitFor();
  await showsBlocks(page, 'The zone: 1 blue');
});

test.serial("the tour says the architect's lines in order, and ends", async (t) => {
  const { page, game } = await visit(t);
  await stopClock(page);
  await press(page, 'Tour');
  // A step with a line waits twice: before the line, and after Mason's response.
  for (const { say } of tourSteps()) for (let waits = say ? 2 : 1; waits > 0; waits--) await press(page, 'Next');
  await page.locator('#tour').waitFor({ state: 'hidden' });
  t.deepEqual(
    game.heard.map(({ text }) => text),
    tourSteps().flatMap(({ say }) => say ?? []),
  );
});

test.serial("the tour moves on by itself unless paused, and the architect's own line ends it", async (t) => {
  const { page } = await visit(t);
  await stopClock(page);
  await press(page, 'Tour');
  await press(page, 'Pause');
  await page.locator('#tour-next[aria-disabled=false]').waitFor();
  await page.clock.runFor(15_000);
  t.regex(await page.textContent('#tour-count'), /^1 of/);
  await press(page, 'Resume');
  await page.clock.runFor(10_000);
  await page.getByText(tourSteps()[1].caption).waitFor();
  await say(page, 'hello');
  t.false(await page.locator('#tour').isVisible());
});

test.serial('without WebGL the open world is one choice away, with its scene text and its progress', async (t) => {
  const { page, game } = await visit(t, {}, { width: 360, height: 740 });
  await press(page, 'Open world');
  await press(page, 'build me an oak cottage with a spruce roof');
  await page.getByLabel(/^The zone: .*spruce stairs/).waitFor();
  await say(page, 'plant a tree by the house');
  await page.getByText('On which side of the house?').waitFor();
  await page.locator('#zone[aria-busy=false]').waitFor();
  t.is(game.heard.at(-1).stands[2], 16);
  t.false(await page.getByRole('button', { name: 'Letters' }).isVisible());
  t.true(
    await page
      .locator('.plan .words')
      .evaluateAll((names) => names.every((name) => name.scrollWidth <= name.clientWidth)),
  );
  t.false(await scrollsSideways(page));
  await press(page, 'What the model read');
  t.regex(await page.getByRole('dialog').innerText(), /cottage oak 7 by 9\nroof spruce$/);
  await press(page, 'Close');
  game.update({
    progress: {
      done: 300,
      total: 1200,
      secondsLeft: 45,
      box: [
        [0, 0, 0],
        [9, 9, 9],
      ],
    },
  });
  await page.getByText('300 of 1,200 blocks, about 45 s left').waitFor();
  await press(page, 'Classic');
  await page.getByRole('button', { name: 'Letters' }).waitFor();
});
