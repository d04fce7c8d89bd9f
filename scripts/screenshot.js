// Retakes the README's picture from the real demo: `npm run build && node scripts/screenshot.js [DEMO OPTIONS]`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '#src/package-path.js';
import { launchChromium, openPage, press } from '../test/web/chromium.js';

const SCENES = {
  open: {
    world: 'Two houses',
    zone: /^The zone: .*stairs/,
    lines: ['plant a tree between the houses', 'make the roof of the house brick'],
  },
  classic: {
    world: 'Two towers',
    zone: 'The zone: 6 red',
    lines: ['build a row of three blue blocks between the two towers', 'put two yellow blocks on top of a tower'],
  },
};

async function pageAddress(demo) {
  for await (const line of createInterface({ input: demo.stdout }))
    if (/http:/.test(line)) return /http\S+/.exec(line)[0];
  throw new Error('The demo ended before it served its page');
}

async function photograph(browser, url) {
  const { page } = await openPage(browser, url, { width: 1366, height: 768 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('#status.idle').waitFor();
  const isOpen = await page.locator('#zone.open').isVisible();
  const { world, zone, lines } = isOpen ? SCENES.open : SCENES.classic;
  await page.getByLabel('Starting world').selectOption(world);
  await press(page, 'Start');
  await page.getByLabel(zone).waitFor();
  for (const [index, line] of lines.entries()) {
    await page.getByLabel('Your line').fill(line);
    await page.keyboard.press('Enter');
    await page.locator('.line.architect').nth(index).waitFor();
    await page.locator('.line.builder:last-child').waitFor();
    await page.locator('#status:is(.idle, .asking)').waitFor();
  }
  if (!(await page.locator('#status.asking').isVisible()))
    throw new Error(`The picture should show a question, but Mason did not ask about "${lines.at(-1)}"`);
  if (isOpen) await press(page, 'Show all that is built');
  else await page.locator('#zone.viewing').waitFor();
  await page.mouse.move(0, 0);
  await page.locator('#zone[aria-busy=false]').waitFor();
  await page.locator(':focus').blur();
  await page.screenshot({ path: packagePath('docs/images/demo.png') });
}

const home = mkdtempSync(join(tmpdir(), 'askmason-'));
const words = [
  packagePath('dist/src/cli/main.js'),
  'demo',
  '--place',
  'commands',
  '--server-port',
  '0',
  '--page-port',
  '0',
  ...process.argv.slice(2),
];
const demo = spawn(process.execPath, words, {
  env: { ...process.env, ASKMASON_HOME: home },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exited = once(demo, 'exit');
let browser;
try {
  const url = await pageAddress(demo);
  browser = await launchChromium({ webgl: true });
  await photograph(browser, url);
} finally {
  await browser?.close();
  demo.kill('SIGINT');
  await exited;
  rmSync(home, { recursive: true, force: true });
}
