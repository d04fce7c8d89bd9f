// The page with the real game on the embedded server. Only the members are scripted.
import test from 'ava';
import { tourSteps } from '#src/web/tour.js';
import { scriptedMind } from '../agent/scripted-members.js';
import { World } from '../game/world.js';
import { press, useChromium } from './chromium.js';
import { serve } from './serve.js';

const open = useChromium(test);

const roofOf = (house) => `alter ${house} with #roof #brick`;
const agent = scriptedMind({
  'build me a small oak cottage': 'make #cottage scale small of #oak',
  'make the roof brick': roofOf('@cottage'),
  'build a barn behind the cottage': 'make #barn behind @cottage',
  'make the roof of the house brick': { programs: [roofOf('@house'), roofOf('@house:1')], reading: 'referent' },
  'the right one': roofOf('@house:1'),
});

const brickRoofs = ({ game }) =>
  new Set(game.state().blocks.flatMap(([x, , , block]) => (block.startsWith('brick_stairs') ? Math.sign(x) : [])));

test('the tour builds a house, changes it and asks; its last question is all there after a restart', async (t) => {
  const world = await World.open({ agent, size: [33, 32, 33], isOperator: true, place: 'commands' });
  t.teardown(() => world.close());
  const first = await serve(t, { game: world.game });
  const page = await open(t, first.url, { width: 900, height: 600 });
  await press(page, 'Tour');
  await press(page, 'Pause');
  for (const { caption, say, expect } of tourSteps('open')) {
    await page.getByText(caption).waitFor();
    if (say) await press(page, 'Next');
    await page.locator('#tour-next[aria-disabled=false]').waitFor();
    if (say) t.is(world.game.state().decision.decision, expect.decision, say);
    if (expect?.rivals) break;
    await press(page, 'Next');
  }
  await page.locator('#answers button').first().waitFor();
  const shown = async () => ({
    lines: await page.locator('.line').allInnerTexts(),
    question: await page.innerText('.line.question span'),
    answers: await page.locator('#answers button').allTextContents(),
    world: await page.getByLabel('Starting world').inputValue(),
    zone: await page.getByRole('application').getAttribute('aria-label'),
  });
  const before = await shown();
  t.like(before, { world: 'two-houses', answers: ['the left one', 'the right one', 'never mind'] });
  t.is(await page.locator('.plan').count(), 2);

  await first.close();
  await world.restartMason();
  await page.goto((await serve(t, { game: world.game, port: Number(new URL(first.url).port) })).url);
  await page.getByText('Mason needs an answer').waitFor();
  t.deepEqual(await shown(), before);
  await press(page, 'the right one');
  await page.locator('.line.builder', { hasText: 'Replaced' }).waitFor();
  t.deepEqual(brickRoofs(world), new Set([1]));
});
