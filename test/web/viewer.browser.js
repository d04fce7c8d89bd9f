import test from 'ava';
import { World } from '../game/world.js';
import { pixelOf, press, showsBlocks, useChromium } from './chromium.js';
import { scriptedAgent } from './scripted-agent.js';
import { serve } from './serve.js';

const open = useChromium(test, { webgl: true });

/** The colour on the screen, whichever layer drew it. */
async function colorAt(page, point) {
  const view = page.locator('#zone');
  const [{ x, y }, corner] = [await pixelOf(view, point), await view.boundingBox()];
  const png = await page.screenshot({ clip: { x: corner.x + x, y: corner.y + y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
      return red > 2 * Math.max(green, blue) ? 'red' : blue > 1.5 * Math.max(red, green) ? 'blue' : 'other';
    },
    [...png],
  );
}

test('prismarine-viewer draws what the real bot builds, just where the page expects it', async (t) => {
  const world = await World.open({ agent: scriptedAgent() });
  t.teardown(() => world.close());
  await world.game.reset([[0, 0, 0, 'blue']]);
  const { url } = await serve(t, { game: world.game, token: 'a-long-enough-token' });
  const page = await open(t, url, { width: 900, height: 600 });
  await press(page, 'Letters');
  await page.locator('#zone.viewing').waitFor();
  await press(page, 'put three red blocks on top of the blue block');
  await showsBlocks(page, 'The zone: 3 red, 1 blue');
  await world.game.settled();

  // Once the viewer is up the page's own canvas leaves holes for blocks, so these colours are the viewer's.
  const column = async () => [await colorAt(page, [0, 0.7, 0.5]), await colorAt(page, [0, 3.5, 0.5])].join();
  let seen;
  for (let tries = 0; tries < 200 && seen !== 'blue,red'; tries++) seen = await column();
  t.is(seen, 'blue,red');
  t.is(await colorAt(page, [1.5, 3.5, 0.5]), 'other');
});
