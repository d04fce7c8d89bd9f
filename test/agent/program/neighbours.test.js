// A step leaves alone what only touches, overlaps or stands on its subject, and fits what it adds to its host.
import test from 'ava';
import { sceneOf } from '#agent/program/scene.js';
import { box, extent, run, worldOf } from '../../programs.js';

const meadow = (blocks = []) => worldOf(blocks, { ground: 'grass_block', stands: [0, 0, 16] });
const after = (world, ...programs) => programs.reduce((result, program) => run(result.world, program), { world });
const count = ({ grid }, name) => grid.blocks().filter((block) => block[3].startsWith(name)).length;

test('removing a thing leaves the blocks of one that it overlaps', (t) => {
  const hut = after(meadow(), 'make #hut at zone');
  const both = run(hut.world, 'make #fence long 5 by 7 7 at zone goLeft 5');
  t.is(both.things.length, 2);
  t.deepEqual(run(both.world, 'remove @fence').grid.blocks().sort(), hut.grid.blocks().sort());
});

test('a repainted wall keeps its torches, and a raised one the height of its doorway', (t) => {
  const wall = meadow(box([-4, 0, 0], [4, 2, 0], 'stone'));
  t.is(count(after(wall, 'make block times 3 of #torches on @wall', 'paint all of #gold'), 'torch'), 3);
  t.is(count(after(wall, 'cut doorway into @wall', 'resize @wall high plus 2'), 'stone'), 9 * 5 - 2);
});

test('a shape at a side of the zone keeps its own size, unless it is a wall or a row', (t) => {
  t.regex(extent(after(meadow(), 'make pyramid scale small of #gold at zone left')), /^35 from -16,0,/);
});

test('lanterns stand on the ground along both sides of a path', (t) => {
  const { actions } = after(meadow(), 'make #path at zone', 'make block of #lanterns flanking @path');
  t.true(actions.length > 4 && actions.every(({ at: [, y, z] }) => y === 0 && Math.abs(z) === 2));
});

test('a river under a bridge is open to the sky, and runs across it', (t) => {
  const [bridge, river] = after(meadow(), 'make #bridge at zone', 'make #river under @bridge').things;
  t.is(river.corner[1], 0);
  t.not(river.facing, bridge.facing);
});

test('a fountain gets a clearing in a maze, and a dock reaches half way over its pond', (t) => {
  const maze = after(meadow(), 'make #maze make #fountain at zone');
  t.is(run(maze.world, 'remove @fountain').actions.filter(({ block }) => block.includes('leaves')).length, 0);
  const [pond, dock] = after(meadow(), 'make #pond make #dock on made').things;
  t.true(dock.body[2] < pond.body[2]);
});

test('chests line the walls of a room that is filled with them, and are never its walls', (t) => {
  const filled = after(meadow(), 'make #warehouse fill made inside of #chests');
  t.true(
    count(filled, 'chest') > 10 && filled.actions.every(({ at, block }) => !block.startsWith('chest') || at[1] === 1),
  );
  t.true(count(after(meadow(), 'make #warehouse with #walls #chests'), 'chest') > 4);
});

test('a doorway leads into a pyramid, which is still one when it is hollow', (t) => {
  const solid = after(meadow(), 'make pyramid wide 11 of #sandstone at zone');
  const entered = after(solid.world, 'cut doorway into @pyramid', 'remove @pyramid inside');
  t.true([2, 3, 4, 5].every((z) => [0, 1].every((y) => !entered.grid.get([0, y, z]))));
  t.is(sceneOf(entered.world).groups[0].noun, 'pyramid');
});

test('more things than fit in a line stand in rows, and a hole is as deep as the offer says', (t) => {
  t.is(after(meadow(), 'make #huts times 6').things.length, 6);
  t.like(after(meadow(), 'cut hole deep #20'), {
    words: 'dig a hole 3 by 3 and 8 deep in front of you',
    isShrunk: true,
  });
});

test('the length of a dock or a mineshaft runs away from its front', (t) => {
  for (const word of ['dock', 'mineshaft']) t.is(after(meadow(), `make #${word} long 9`).things[0].body[2], 9, word);
});

test('what is moved along the ground keeps its level, beside a well or being a pond', (t) => {
  const yard = after(meadow(), 'make #well at zone', 'make #bench', 'make #pond at zone left back');
  for (const program of ['move @bench before @well', 'move @pond rightOf @well'])
    t.deepEqual(
      run(yard.world, program).things.map(({ corner }) => corner[1]),
      [0, 0, 0],
      program,
    );
});

test('a flag stands on the top of its tower, also when it is made smaller', (t) => {
  const flown = after(meadow(), 'make #watchtower at zone', 'make #flag on @watchtower');
  for (const { grid } of [flown, run(flown.world, 'resize @flag scale small')]) {
    const [[x, y, z]] = grid.blocks().filter((block) => block[3] === 'stone_bricks' && block[1] > 5);
    t.truthy(grid.get([x, y - 1, z]));
  }
});

test('pillars carry one roof, and a portal keeps its obsidian within another material', (t) => {
  const pillars = after(meadow(box([-3, 0, -3], [3, 0, 3], 'stone')), 'make tower high 4 of #gold on @floor corners');
  t.true(run(pillars.world, 'make #roof on @tower alike').actions.some(({ at: [x, , z] }) => !x && !z));
  t.is(count(after(meadow(), 'make #portal of #blackstone'), 'obsidian'), 14);
});

test('wool that becomes concrete keeps its colour', (t) => {
  t.is(count(after(meadow(box([0, 0, 0], [2, 2, 0], 'red_wool')), 'paint @wall of #concrete'), 'red_concrete'), 9);
});

test('lanterns stay on top of a wall that is made shorter or taller', (t) => {
  const lit = after(meadow(box([-4, 0, 0], [4, 3, 0], 'bricks')), 'make block times 3 of #lanterns on @wall');
  for (const [change, top] of [
    ['minus', 3],
    ['plus', 5],
  ]) {
    const { grid } = run(lit.world, `resize @wall2 high ${change} 1`);
    t.deepEqual(
      grid.blocks().flatMap(([, y, , block]) => (block.startsWith('lantern') ? y : [])),
      [top, top, top],
    );
  }
});

test('the tip of a pyramid is none of the pillars on its corners', (t) => {
  const steps = [
    'make pyramid wide 9 of #sandstone at zone',
    'paint @pyramid top of #gold',
    'make tower high 4 of #quartz on @pyramid corners',
  ];
  t.is(count(after(meadow(), ...steps, 'resize @tower alike high plus 2'), 'gold'), 1);
});

test('a thing beside a roof stands on the ground', (t) => {
  t.is(after(meadow(box([0, 5, 0], [4, 5, 4], 'glass')), 'make #well leftOf @floor').things[0].corner[1], 0);
});
