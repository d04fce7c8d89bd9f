import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import test from 'ava';
import { Vec3 } from 'vec3';
import { eventually, joinAs, temporaryHome } from '../game/world.js';
import { SCRIPTED, startCommand } from './running-command.js';

const PORTS = ['--page-port', '0', '--server-port', '0'];

async function startDemo(t, ...more) {
  const demo = startCommand(t, 'demo', ...PORTS, ...more);
  const [, url, host, port, version] = await demo.prints(/Page +(\S+)\s+Minecraft +(\S+):(\d+) \(Java Edition (\S+)\)/);
  const alex = await joinAs('Alex', { host, port: Number(port), version });
  t.teardown(alex.close);
  await eventually(alex.bot, 'physicsTick', () => alex.bot.entity.onGround);
  /** The centre column, as the second client sees it. */
  const column = () => [5, 6, 7, 8, 9].map((y) => alex.bot.blockAt(new Vec3(0, y, 0)).name);
  return { demo, alex, url, host, port, column };
}

/** The demo prints each of Mason's violations as it ends. */
async function interrupt(t, demo) {
  demo.child.kill('SIGINT');
  t.is(await demo.status, 0);
  t.notRegex(demo.output, /referee/);
}

test.serial('with the shipped models, it asks about a vague instruction and builds once answered', async (t) => {
  temporaryHome();
  const { demo, alex, column } = await startDemo(t, '--world', 'classic');
  alex.bot.chat('put three blocks on top of the blue block');
  t.regex(await alex.hears(/<Mason>/), /^<Mason> @Alex .*\?/);
  t.deepEqual(column(), ['blue_wool', 'air', 'air', 'air', 'air']);
  alex.bot.chat('red');
  t.regex(await alex.hears(/<Mason>/), /^<Mason> @Alex Placed 3 red blocks\./);
  t.deepEqual(column(), ['blue_wool', 'red_wool', 'red_wool', 'red_wool', 'air']);
  await interrupt(t, demo);
});

test.serial('it takes up a released demo, refuses a second one, and comes back after a kill', async (t) => {
  const released = fileURLToPath(new URL('../fixtures/released/327f4b1/home', import.meta.url));
  cpSync(released, temporaryHome(), { recursive: true });
  const first = await startDemo(t, ...SCRIPTED);
  t.regex(first.demo.output, /^This agent knows only the classic world/m);
  const second = startCommand(t, 'demo', ...PORTS, ...SCRIPTED);
  t.is((await fetch(first.url)).status, 200);
  first.alex.bot.chat('box 0,4,0 green');
  await first.alex.hears(/Placed 1 green block/);
  t.is(await second.status, 1);
  t.regex(second.output, /askmason: Another demo is running on .*ASKMASON_HOME/);
  // The server does not outlive a parent that had no chance to stop it.
  const ended = once(first.alex.bot, 'end');
  first.demo.child.kill('SIGKILL');
  await ended;

  const { demo, alex, column, port, host } = await startDemo(t, ...SCRIPTED);
  t.deepEqual(column(), ['blue_wool', 'red_wool', 'red_wool', 'red_wool', 'green_wool']);
  alex.bot.chat('undo');
  await alex.hears(/Undo: Removed 1 green block/);
  t.is(column().at(-1), 'air');
  await interrupt(t, demo);
  await t.throwsAsync(once(connect(port, host), 'connect'), { code: 'ECONNREFUSED' });
});

test.serial('with an agent that knows it, the demo is in the open world, at the size that was given', async (t) => {
  temporaryHome();
  const { demo, alex } = await startDemo(t, ...SCRIPTED, '--agent-version', '2', '--size', '21x12x15');
  alex.bot.chat('box -10,0,-7 10,7,-1 of stone_bricks');
  await alex.hears(/Placed 1,176 stone brick blocks/);
  t.deepEqual(
    [8, 9].map((y) => alex.bot.blockAt(new Vec3(10, y, -7)).name),
    ['grass_block', 'stone_bricks'],
  );
  alex.bot.chat('status');
  await alex.hears(/The 21 by 12 by 15 zone/);
  await interrupt(t, demo);
});
