import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

function executablePath() {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('No Chromium on the PATH; install it, or name it in CHROMIUM');
  return found;
}

/** WebGL is off unless asked for, since drawing it in software takes a whole core. */
export function launchChromium({ webgl = false } = {}) {
  const graphics = webgl
    ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']
    : ['--disable-gpu', '--disable-3d-apis'];
  return chromium.launch({ executablePath: executablePath(), args: [...OFFLINE, ...graphics] });
}

/** Opens a page, and gathers in `faults` its errors and any request that it makes to another server. */
export async function openPage(browser, url, viewport = { width: 1366, height: 768 }) {
  const page = await browser.newPage({ viewport });
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith('http') && origin !== new URL(url).origin) faults.push(request.url());
  });
  await page.goto(url);
  return { page, faults };
}

/** Where a view draws a point of the zone, while its camera has not been moved from `facing`. */
export function pixelOf(view, point, facing = 'north') {
  return view.getByRole('application').evaluate(
    async (canvas, [point, facing]) => {
      const { Camera } = await import(new URL('code/src/web/client/zone/camera.js', document.baseURI));
      const camera = new Camera();
      camera.face(facing);
      const [x, y] = camera.projection(canvas.clientWidth, canvas.clientHeight)(point);
      return { x, y };
    },
    [point, facing],
  );
}

export async function clickPoint(view, point, { facing, button } = {}) {
  await view.getByRole('application').click({ position: await pixelOf(view, point, facing), button });
}

/** One Chromium for a file of tests. The function that it returns opens a page, and fails the test on any fault. */
export function useChromium(test, options) {
  let browser;
  test.before(async () => {
    browser = await launchChromium(options);
  });
  test.after.always(() => browser?.close());
  test.afterEach((t) => t.deepEqual(t.context.faults?.flat() ?? [], []));
  return async (t, url, viewport) => {
    const { page, faults } = await openPage(browser, url, viewport);
    t.context.faults = [...(t.context.faults ?? []), faults];
    t.teardown(() => page.close());
    return page;
  };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Waits for a view to hold these blocks, as it describes them to a screen reader. */
export const showsBlocks = (page, description) => page.getByLabel(description, { exact: true }).waitFor();

export const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** From here on, the page's time passes only when the test says so. It reloads, since the jump would end its connection. */
export async function stopClock(page) {
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.reload();
}
