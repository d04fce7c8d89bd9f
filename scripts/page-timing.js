// How long the page's main thread is held up in the largest zone: `npm run build && node scripts/page-timing.js`.
// The times are processor time, so they hold on a busy machine too. With `--sketch`, WebGL is off.
import { startPage } from '#src/web/page.js';
import { launchChromium, openPage } from '../test/web/chromium.js';
import { FakeGame } from '../test/web/fake-game.js';

/** The cells of a hollow tower with a floor on every third level, from the ground up. */
function tower(reach, count) {
  const cells = [];
  for (let y = 0; y < 64; y++)
    for (let x = -reach; x <= reach; x++)
      for (let z = -reach; z <= reach; z++)
        if (y % 3 === 0 || Math.max(Math.abs(x), Math.abs(z)) === reach) cells.push([x, y, z]);
  return cells.slice(0, count);
}

const blocks = tower(32, 100_000).map((cell) => [...cell, cell[1] % 3 ? 'stone_bricks' : 'oak_planks']);
const actions = tower(20, 20_000).map((at) => ({ op: 'place', at, block: 'bricks' }));
const decision = { decision: 'ask', aspect: 'confirm', actions, plans: [{ actions, probability: 1 }], ms: 0 };
const CHANGES = {
  'a ghost of 20,000 cells': { decision, asking: true },
  '100,000 blocks at once': { decision: undefined, asking: false, blocks },
  'one block beside those': { blocks: [...blocks, [0, 1, 0, 'stone_bricks']] },
};

const game = new FakeGame();
game.update({ kind: 'open', zone: [65, 64, 65], ground: 'grass_block', blocks: [] });
const site = await startPage({ game, port: 0, listen: '127.0.0.1' });
const browser = await launchChromium({ webgl: !process.argv.includes('--sketch') });
try {
  const { page } = await openPage(browser, site.url, { width: 900, height: 600 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const drawn = () => page.locator('#zone.open[aria-busy=false]').waitFor({ timeout: 0 });
  await drawn();
  for (const [name, change] of Object.entries(CHANGES)) {
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    const text = `Now ${name}`;
    game.update({ ...change, chat: [{ role: 'builder', name: 'Mason', text }] });
    await page.getByText(text).waitFor();
    await drawn();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const isMain = ({ pid, tid }) => mains.some((main) => main.pid === pid && main.tid === tid);
    const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
    const tasks = traceEvents.filter((event) => event.name === 'RunTask' && isMain(event));
    const times = tasks.map(({ tdur = 0 }) => tdur / 1000);
    const total = times.reduce((sum, time) => sum + time);
    console.log(`${name}: longest task ${Math.round(Math.max(...times))} ms, in all ${Math.round(total)} ms`);
  }
} finally {
  await browser.close();
  await site.close();
}
