import { readFileSync } from 'node:fs';
import test from 'ava';
import { journalRecordings } from '#src/replay/journal-games.js';
import { shareWorld } from '../../game/world.js';
import { box } from './simulation.js';

shareWorld(test);

const named = (cells, name) => cells.map((cell) => `${cell},${name}`).sort();
const outsideAndDown = (bot) =>
  bot.entity.onGround && Math.max(Math.abs(bot.entity.position.x), Math.abs(bot.entity.position.z)) > 6;

test.serial('a floating block gets supports, which go again', async (t) => {
  const { world } = t.context;
  t.is(await world.tell('box 2,6,-3 green'), 'Placed 1 green block.');
  t.deepEqual(await world.blocks(), ['2,6,-3,green_wool']);
  await world.untilBot(outsideAndDown);
});

test.serial('it opens a way to a walled-in cell, and puts back the same material', async (t) => {
  const { world } = t.context;
  const cube = box([-1, 0, -1], [1, 2, 1]);
  await world.setBlocks(cube.map((cell) => [...cell, 'yellow_terracotta']));
  t.is(await world.tell('box 0,1,0 blue'), 'Replaced 1 yellow block with blue.');
  const shell = named(cube, 'yellow_terracotta').filter((block) => !block.startsWith('0,1,0,'));
  t.deepEqual(await world.blocks(), [...shell, '0,1,0,blue_wool'].sort());
  await world.tell('undo');
  t.deepEqual(await world.blocks(), named(cube, 'yellow_terracotta'));
});

test.serial('it says so when a cell is sealed in stone, and builds the rest', async (t) => {
  const { world } = t.context;
  const stone = box([-1, 0, -1], [1, 1, 1]).filter((cell) => `${cell}` !== '0,0,0');
  await world.setBlocks(stone.map((cell) => [...cell, 'stone']));
  t.is(
    await world.tell('box 0,0,0 red; box 4,0,4 red'),
    'Placed 1 red block. Could not change (0, 5, 0): I found no way to reach it.',
  );
  t.deepEqual(await world.blocks(), [...named(stone, 'stone'), '4,0,4,red_wool'].sort());
});

test.serial('it leaves alone what it does not understand, and what holds that up', async (t) => {
  const { world } = t.context;
  await world.setBlocks([
    [0, 0, 0, 'chest'],
    [2, 0, 0, 'blue_concrete'],
    [2, 1, 0, 'torch'],
  ]);
  t.is(
    await world.tell('box 0,0,0 0,1,0 red; box 2,0,0 air'),
    'Placed 1 red block. Could not change (2, 5, 0): that would disturb the torch beside it. ' +
      'Could not change (0, 5, 0): I leave the chest there alone.',
  );
  t.deepEqual(world.agent.turns[0].blocks, [[2, 0, 0, 'blue']]);
  t.deepEqual(await world.blocks(), ['0,0,0,chest', '0,1,0,red_wool', '2,0,0,blue_concrete', '2,1,0,torch']);
  t.is(journalRecordings(readFileSync(world.game.journal.file, 'utf8'), 'game')[0].turns.length, 1);
});

test.serial('it steps out of the cell that it is to fill', async (t) => {
  const { world } = t.context;
  await world.untilBot(outsideAndDown);
  await world.move('Mason', [0, 0, 0]);
  t.is(await world.tell('box 0,0,0 0,1,0 red'), 'Placed 2 red blocks.');
});

test.serial('it asks a player who stands in the way to move', async (t) => {
  const { world } = t.context;
  const sam = await world.join('Sam');
  await world.move('Sam', [1, 0, 1]);
  world.game.say({ text: 'box 1,0,1 red' });
  await world.until(() => world.replies.length > 0);
  t.deepEqual(world.replies, ['Sam, please step aside: a block goes where you stand.']);
  t.deepEqual(await world.blocks(), []);
  await world.move('Sam', [-8, 0, 8]);
  t.is(await world.tell(), 'Placed 1 red block.');
  sam.close();
});

test.serial('a placement that is silently refused is named, and not reported as done', async (t) => {
  const { world } = t.context;
  await world.server.call('protect', [world.at([1, 0, 0])]);
  t.is(
    await world.tell('box 0,0,0 2,0,0 red'),
    'Placed 2 red blocks. Could not change (1, 5, 0): the server refused; is the area protected?',
  );
  await world.server.call('protect', []);
  t.deepEqual(await world.blocks(), ['0,0,0,red_wool', '2,0,0,red_wool']);
});

test.serial('a stop in mid-air ends the build within a block, takes the supports down, and lands', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box -2,8,-2 2,8,2 purple' });
  await world.untilBot((bot) => bot.entity.position.y > 8 && world.game.state().blocks.length >= 3);
  t.regex(
    await world.tell('stop'),
    /^Stopped\. .*Tidied \d cells that I had used to get there\. Left undone: place \d+ purple/,
  );
  const blocks = await world.blocks();
  t.true(blocks.length <= 1 && blocks.every((block) => block.includes(',8,')), `${blocks}`);
  await world.untilBot(outsideAndDown);
});

test.serial('in survival it says at once what it needs', async (t) => {
  const { world } = t.context;
  await world.server.call('setGameMode', 'Mason', 'survival');
  await world.untilBot((bot) => bot.game.gameMode === 'survival');
  t.is(
    await world.tell('box 0,0,0 red'),
    'I am in survival mode, and need creative mode to build: /gamemode creative Mason',
  );
  t.deepEqual(world.agent.turns, []);
  await world.server.call('setGameMode', 'Mason', 'creative');
  await world.untilBot((bot) => bot.game.gameMode === 'creative');
});

test.serial('creative mode taken away in mid-build is reported, and the supports go once it is back', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box -2,8,-2 2,8,2 purple' });
  await world.until(({ blocks }) => blocks.length > 0);
  await world.server.call('setGameMode', 'Mason', 'survival');
  t.regex(await world.tell(), /^I am in survival mode/);
  await world.server.call('setGameMode', 'Mason', 'creative');
  await world.until(() => world.replies.length === 2);
  t.regex(world.replies[1], /^I was interrupted\./);
  t.true((await world.blocks()).every((block) => block.includes(',8,')));
});

test.serial('after a death it goes on building', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box -4,0,0 4,2,0 blue' });
  await world.until(({ blocks }) => blocks.length > 0);
  await world.server.call('kill', 'Mason');
  t.is(await world.tell(), 'Placed 27 blue blocks.');
});

test.serial('teleported out of sight of the zone, it comes back before it reads the grid', async (t) => {
  const { world } = t.context;
  await world.setBlocks([[0, 0, 0, 'blue_wool']]);
  await world.move('Mason', [120, 0, 30]);
  await world.untilBot((bot) => !bot.blockAt(bot.entity.position.clone().set(0, 5, 0)));
  t.regex(await world.tell('status'), /is out of my sight/);
  t.is(await world.tell('box 0,1,0 red'), 'Placed 1 red block.');
  t.deepEqual(world.agent.turns[0].blocks, [[0, 0, 0, 'blue']]);
});

test.serial('from too far to fly, it asks to be brought back', async (t) => {
  const { world } = t.context;
  await world.move('Mason', [5000, 0, 0]);
  t.is(await world.tell('box 0,0,0 red'), 'I cannot get to the zone. Please bring me there: /tp Mason 0 5 7');
  t.deepEqual(world.agent.turns, []);
});
