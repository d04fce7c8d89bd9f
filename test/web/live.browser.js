import test from 'ava';
import { tourSteps } from '#src/web/tour.js';
import { clickPoint, press, scrollsSideways, showsBlocks, stopClock, useChromium } from './chromium.js';
import { serve } from './serve.js';

const open = useChromium(test);

async function visit(t, setup, viewport) {
  const served = await serve(t, setup);
  const page = await open(t, served.url, viewport);
  await showsBlocks(page, 'The zone: 1 blue');
  return { ...served, page, stage: page.locator('#stage') };
}

async function say(page, text) {
  await page.getByLabel('Your line').fill(text);
  await page.keyboard.press('Enter');
  await page.locator('.line.architect', { hasText: text }).waitFor();
}

async function askWhichTower(page) {
  await page.getByLabel('Starting world').selectOption('Two towers');
  await showsBlocks(page, 'The zone: 6 red');
  await page.getByText('You are the architect').waitFor();
  await press(page, 'put a yellow block on top of the tower');
  await page.getByText('Which tower?').waitFor();
}

test.serial('an instruction is built, and Reset takes back the world and the dialog', async (t) => {
  const { page, game } = await visit(t, { token: 'a-long-enough-token' });
  await say(page, 'put three red blocks on top of the blue block');
  await showsBlocks(page, 'The zone: 3 red, 1 blue');
  t.is(await page.textContent('#why-heading'), 'Why Mason built');
  await press(page, 'Undo');
  await press(page, 'Stop');
  await press(page, 'Reset');
  await showsBlocks(page, 'The zone: 1 blue');
  t.deepEqual(
    game.heard.slice(1).map(({ text }) => text),
    ['undo', 'stop'],
  );
  t.is(await page.locator('.line').count(), 0);
});

test.serial('a question shows its grounds, and a button answers it', async (t) => {
  const { page } = await visit(t);
  await press(page, 'put some blocks on the blue one');
  await page.locator('.question', { hasText: 'Which colour should they be?' }).waitFor();
  const grounds = (await page.innerText('#why')).replace(/\s+/g, ' ');
  t.regex(grounds, /Why Mason asked.* 44% asks below 60%.*Colour 81%.*Place 2 red blocks 45%.*2 green blocks 41%/);
  await press(page, 'What the model read');
  t.regex(await page.getByRole('dialog').innerText(), /put some blocks on the blue one.*put initial blue block/s);
  await press(page, 'Close');
  await press(page, 'green');
  await showsBlocks(page, 'The zone: 2 green, 1 blue');
  t.is(await page.locator('#answers button').count(), 0);
});

test.serial('a click on a ghost, on a plan or on a block answers', async (t) => {
  const { page, stage, game } = await visit(t);
  await askWhichTower(page);
  await clickPoint(stage, [2, 3.5, 0.5]);
  await showsBlocks(page, 'The zone: 6 red, 1 yellow');
  t.deepEqual(game.state().blocks.at(-1), [2, 3, 0, 'yellow']);

  await askWhichTower(page);
  await page.getByRole('button', { name: 'Place 1 yellow block at -2, 3, 0' }).click();
  await showsBlocks(page, 'The zone: 6 red, 1 yellow');
  t.deepEqual(game.state().blocks.at(-1), [-2, 3, 0, 'yellow']);

  await askWhichTower(page);
  await clickPoint(stage, [-2, 1.5, 0.5]);
  await page.getByText('Nothing to do.').waitFor();
  t.deepEqual(game.heard.at(-1), { text: 'this one', facing: 'north', at: [-2, 1, 0] });
});

test.serial('a line carries the facing of the camera, and the cell that was pointed at', async (t) => {
  const { page, stage, game } = await visit(t);
  await press(page, 'Turn right');
  t.is(await stage.locator('.compass').innerText(), 'Facing east\nleft is north, right is south');
  await clickPoint(stage, [-3, 0, 2], { facing: 'east' });
  await say(page, 'one goes here');

  const { x, y } = await stage.boundingBox();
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
  const { page, stage, game } = await visit(t);
  await askWhichTower(page);
  await page.getByRole('link', { name: 'Replay' }).focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'w', 'w', 'PageUp']) await page.keyboard.press(key);
  t.is(await stage.getByRole('status').textContent(), '2, 3, 0: yellow, plan 2');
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
