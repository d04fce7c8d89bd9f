import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { shareWorld } from './world.js';

shareWorld(test, { material: 'concrete' });

test.serial('undo and redo go turn by turn', async (t) => {
  const { world } = t.context;
  t.is(await world.tell('undo'), 'There is nothing to undo.');
  await world.tell('box 0,0,0 0,1,0 red');
  await world.tell('box 0,1,0 blue; box 1,0,0 green');
  const both = ['0,0,0,red_concrete', '0,1,0,blue_concrete', '1,0,0,green_concrete'];
  t.deepEqual(await world.blocks(), both);
  await world.tell('Undo!');
  t.deepEqual(await world.blocks(), ['0,0,0,red_concrete', '0,1,0,red_concrete']);
  t.is(await world.tell('undo'), 'Undo: Removed 2 red blocks.');
  await world.tell('redo', 'redo');
  t.deepEqual(await world.blocks(), both);
  await world.tell('undo', 'box 4,0,4 red');
  t.is(await world.tell('redo'), 'There is nothing to redo.');
});

test.serial('undo leaves a block that someone has changed since', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0 1,0,0 red');
  await world.setBlocks([[1, 0, 0, 'blue_wool']]);
  t.is(
    await world.tell('undo'),
    'Undo: Removed 1 red block. Could not change (1, 5, 0): someone has changed it since.',
  );
  t.deepEqual(await world.blocks(), ['1,0,0,blue_wool']);
  t.is(await world.tell('undo'), 'There is nothing to undo.');
});

test.serial('clear asks first, and any other line withdraws the question', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0 0,1,0 red');
  t.is(await world.tell('clear'), 'Remove the 2 blocks in the zone? Say yes or no.');
  t.is(await world.tell('no'), 'Left as it is.');
  await world.tell('clear', 'hello');
  await world.tell('yes');
  t.is((await world.blocks()).length, 2);
  t.is(await world.tell('clear', 'yes'), 'Removed 2 red blocks.');
  t.is(await world.tell('undo'), 'Undo: Placed 2 red blocks.');
});

test.serial('help, status, why and stop answer on the spot', async (t) => {
  const { world } = t.context;
  t.regex(await world.tell('help'), /Commands: stop, continue, undo, redo/);
  t.is(await world.tell('why'), 'I have not decided anything yet.');
  t.is(await world.tell('stop'), 'I was not doing anything.');
  await world.tell('box 0,0,0');
  t.is(
    await world.tell('why?'),
    'I asked about the colour or material because the words left it open; my best reading was to place 1 red block (90% sure). ' +
      'The next best was to place 1 green block (40%).',
  );
  t.is(await world.tell('stop'), 'OK, I have dropped that.');
  t.is(await world.tell('box 1,0,0 red'), 'Placed 1 red block.');
  t.is(await world.tell('status'), 'I am idle. The zone at (0, 5, 0) holds 1 block. I can undo 1 turn.');
});

test.serial('save and load keep colour, material and place, and a name is never a path', async (t) => {
  const { world } = t.context;
  await world.setBlocks([
    [-5, 0, 5, 'blue_terracotta'],
    [2, 1, -1, 'red_wool'],
  ]);
  const saved = await world.blocks();
  t.is(await world.tell('save Tower'), 'Saved 2 blocks as tower.schem.');
  t.is(await world.tell('save tower'), 'I have a build of that name. Replace it? Say yes or no.');
  await world.tell('box -5,0,5 air; box 2,1,-1 air; box 0,0,0 green');
  t.is(await world.tell('load tower'), 'Load it in place of the 1 block in the zone? Say yes or no.');
  t.is(await world.tell('yes'), 'Removed 1 green block and placed 1 red and 1 blue block.');
  t.deepEqual(await world.blocks(), saved);
  t.is(await world.tell('load castle'), 'I have no build of that name. I have tower.');
  for (const line of ['save ../escape', 'save C:\\x', 'save nul', `save ${'x'.repeat(49)}`])
    t.regex(await world.tell(line), /^Give it a name of up to 48/);
  t.regex(await world.tell('load ../journal/game-0001.jsonl'), /^I have no build of that name/);
  t.deepEqual(readdirSync(world.home).sort(), ['journal', 'schematics']);
  t.deepEqual(readdirSync(join(world.home, 'schematics')), ['tower.schem']);
});

test.serial('zone here leaves the old build standing, and says when the ground is unfit', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0 red');
  t.regex(await world.tell('zone here'), /^I cannot see where you stand/);
  await world.setBlocks([
    [22, -1, 2, 'air'],
    [18, 0, 0, 'stone'],
  ]);
  const alex = await world.join('Alex');
  await world.move('Alex', [20, 0, 0]);
  alex.bot.chat('zone here');
  t.is(
    await alex.hears(/<Mason>/),
    '<Mason> @Alex The zone is now centred on (20, 5, 0), and the old build stays. It is a poor place: ' +
      'the ground is missing under 1 of its 121 columns and 1 of its cells holds a block that I leave alone, such as stone.',
  );
  t.is(await world.tell('undo'), 'There is nothing to undo.');
  await world.tell('box 3,0,3 blue');
  t.deepEqual(await world.blocks(), ['0,0,0,red_concrete', '18,0,0,stone', '22,-1,2,air', '23,0,3,blue_concrete']);
  t.like(world.game.state(), { origin: [20, 5, 0], blocks: [[3, 0, 3, 'blue']] });
});
