import test from 'ava';
import { press, scrollsSideways, showsBlocks, stopClock, useChromium } from './chromium.js';
import { serve } from './serve.js';

const open = useChromium(test);

async function openGate(t, viewport) {
  const page = await open(t, (await serve(t, { game: undefined })).url, viewport);
  await stopClock(page);
  await page.getByLabel('Game').selectOption('model-written-gate (8 turns)');
  await page.getByText('Same move in 2 of 8 turns').waitFor();
  return page;
}

test.serial("stepping and seeking show the person's move beside Mason's", async (t) => {
  const page = await openGate(t);
  t.is(await page.textContent('#agreed'), '✓ Same move');
  await showsBlocks(page, "The person's move: 3 blue");
  await press(page, 'Next');
  t.is(await page.innerText('#said'), 'build another one like it');
  t.is(await page.textContent('#person-text'), 'Where should the second tower go?');
  t.is(await page.textContent('#mason-text'), 'Where should it go?');

  await page.getByRole('slider').fill('4');
  await showsBlocks(page, "The person's move: 2 yellow, 6 blue");
  await showsBlocks(page, "Mason's move: 6 blue");
  await press(page, 'Previous');
  t.is(await page.textContent('#turn'), 'Turn 3 of 8');
  t.is(await page.textContent('#agreed'), '≠ Different moves');
});

test.serial("the chart marks the person's questions, and a click on one seeks there", async (t) => {
  const page = await openGate(t, { width: 360, height: 740 });
  t.is(await page.locator('#chart text.person').count(), 2);
  t.is(await page.locator('#chart circle.asked').count(), 1);
  await page.locator('#chart text.person').last().click();
  t.is(await page.textContent('#person-text'), 'Which of the yellow blocks?');
  t.false(await scrollsSideways(page));
});

test.serial('it plays, pauses, and stops at the end', async (t) => {
  const page = await openGate(t);
  await press(page, 'Play');
  await page.clock.runFor(5100);
  await press(page, 'Pause');
  await page.clock.runFor(10_000);
  t.is(await page.textContent('#turn'), 'Turn 3 of 8');
  await press(page, 'Play');
  await page.clock.runFor(30_000);
  t.is(await page.textContent('#turn'), 'Turn 8 of 8');
  t.is(await page.textContent('#play'), 'Play');
});
