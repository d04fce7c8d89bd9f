import { once } from 'node:events';
import { connect } from 'node:net';
import test from 'ava';
import { Vec3 } from 'vec3';
import { eventually, joinAs, temporaryHome } from '../game/world.js';
import { SCRIPTED, startCommand } from './running-command.js';

async function startDemo(t, ...more) {
  const demo = startCommand(t, 'demo', '--page-port', '0', '--server-port', '0', ...more);
  const [, url, host, port, version] = await demo.prints(/Page +(\S+)\s+Minecraft +(\S+):(\d+) \(Java Edition (\S+)\)/);
  const alex = await joinAs('Alex', { host, port: Number(port), version });
  t.teardown(alex.close);
  await eventually(alex.bot, 'physicsTick', () => alex.bot.entity.onGround);
  /** The centre column, as the second client sees it. */
  const column = () => [5, 6, 7, 8, 9].map((y) => alex.bot.blockAt(new Vec3(0, y, 0)).name);
  return { demo, alex, url, host, port, column };
}

async function interrupt(t, demo) {
  demo.child.kill('SIGINT');
  t.is(await demo.status, 0);
  t.notRegex(demo.output, /referee/);
}

test.serial('with the shipped models, it asks about a vague instruction and builds once answered', async (t) => {
  temporaryHome();
  const { demo, alex, column } = await startDemo(t);
  alex.bot.chat('put three blocks on top of the blue block');
  t.regex(await alex.hears(/<Mason>/), /^<Mason> @Alex .*\?/);
  t.deepEqual(column(), ['blue_wool', 'air', 'air', 'air', 'air']);
  alex.bot.chat('red');
  t.regex(await alex.hears(/<Mason>/), /^<Mason> @Alex Placed 3 red blocks\./);
  t.deepEqual(column(), ['blue_wool', 'red_wool', 'red_wool', 'red_wool', 'air']);
  await interrupt(t, demo);
});

test.serial('Ctrl-C stops the server too, and the world and undo survive a restart', async (t) => {
  temporaryHome();
  const first = await startDemo(t, ...SCRIPTED);
  t.is((await fetch(first.url)).status, 200);
  first.alex.bot.chat('box 0,1,0 green');
  await first.alex.hears(/Placed 1 green block/);
  await interrupt(t, first.demo);
  await t.throwsAsync(once(connect(first.port, first.host), 'connect'), { code: 'ECONNREFUSED' });

  const { demo, alex, column } = await startDemo(t, ...SCRIPTED);
  t.deepEqual(column().slice(0, 3), ['blue_wool', 'green_wool', 'air']);
  alex.bot.chat('undo');
  await alex.hears(/Undo: Removed 1 green block/);
  t.deepEqual(column().slice(0, 2), ['blue_wool', 'air']);
  // The server does not outlive a parent that had no chance to stop it.
  const ended = new Promise((resolve) => alex.bot.once('end', resolve));
  demo.child.kill('SIGKILL');
  await ended;
});
