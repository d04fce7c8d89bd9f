import test from 'ava';
import { World } from './world.js';

async function open(t, settings) {
  const world = await World.open(settings);
  t.teardown(() => world.close());
  return world;
}

for (const version of ['1.16.5', '1.18.2', '1.20.1', '1.21.4'])
  test.serial(`on ${version} it finds the version, knows senders by id, and builds`, async (t) => {
    const world = await open(t, { server: { version, senderIds: true } });
    t.is(world.game.bot.version, version);
    const alex = await world.join('Alex');
    alex.bot.chat('box 0,0,0 red; box 2,2,0 blue');
    t.is(await alex.hears(/<Mason>/), '<Mason> @Alex Placed 1 red and 1 blue block.');
    t.deepEqual(await world.blocks(), ['0,0,0,red_wool', '2,2,0,blue_wool']);
    alex.bot.whisper('Mason', 'undo');
    t.regex(await alex.hears(/Undo/), /^Mason whispers to you: Undo: Removed/);
    t.deepEqual(await world.blocks(), []);
    t.deepEqual(await world.server.call('violations'), []);
  });

test.serial('it builds below y = 0, and with commands once it is an operator', async (t) => {
  const world = await open(t, { server: { origin: [-100, -60, 200] }, place: 'commands', stage: undefined });
  t.is(await world.tell('box 0,0,0 red'), 'I need operator rights to build with commands: /op Mason');
  await world.server.call('makeOperator', 'Mason');
  await world.setBlocks([[0, 0, 0, 'blue_wool']]);
  t.is(await world.tell('box -2,0,-2 2,0,2 red; box 0,8,0 red'), 'Removed 1 blue block and placed 26 red blocks.');
  await world.game.reset([[1, 4, 1, 'green']]);
  t.deepEqual(await world.blocks(), ['1,4,1,green_wool']);
  t.deepEqual(await world.server.call('violations'), []);
});

test.serial('it builds by hand below y = 0, and reads a chat format of the server’s own', async (t) => {
  const chatPattern = /^(?:Rank \w+ \| (?<name>\w+) says (?<text>.*))$/;
  const world = await open(t, { server: { origin: [-100, -60, 200] }, chatPattern });
  await world.join('Alex');
  await world.server.call('announce', { text: 'Rank gold | Alex says box 0,2,0 red' });
  await world.until(() => world.replies.length > 0);
  t.deepEqual(await world.blocks(), ['0,2,0,red_wool']);
  t.deepEqual(await world.server.call('violations'), []);
});
