import test from 'ava';
import { shift } from '#agent/world/cell.js';
import { box, extent, run, worldOf } from '../../programs.js';

const meadow = worldOf([], { ground: 'grass_block' });
const placedBy = ({ actions }, name) => actions.filter(({ op, block }) => op === 'place' && block.startsWith(name));
const basesOf = (result, name) => placedBy(result, name).map(({ at }) => result.grid.get(shift(at, [0, -1, 0])));

test('several torches on a wall are spread from end to end, however the program counts them', (t) => {
  const wall = worldOf(box([-10, 0, 0], [9, 2, 0], 'stone'));
  for (const program of ['make tower high 6 of #torches on @wall', 'make block times 6 of #torch on @wall'])
    t.is(extent(run(wall, program)), '6 from -10,3,0 to 9,3,0');
});

test('with nothing to stand on, they are in a row on the ground', (t) => {
  t.deepEqual(basesOf(run(meadow, 'make tower high 3 of #lanterns'), 'lantern'), Array(3).fill('grass_block'));
});

test('lily pads float on the water of a pond', (t) => {
  const { world } = run(meadow, 'make #pond at zone');
  t.deepEqual(basesOf(run(world, 'make tower high 3 of #lily+pads on @pond'), 'lily_pad'), Array(3).fill('water'));
  t.falsy(run(meadow, 'make #pond of #lily+pads').problem);
});

test('crops get farmland', (t) => {
  const room = worldOf(
    box([-3, 0, -3], [3, 2, 3], 'stone').filter(([x, , z]) => Math.max(Math.abs(x), Math.abs(z)) === 3),
    { ground: 'grass_block' },
  );
  t.deepEqual(basesOf(run(room, 'make block times 5 of #carrots in @room'), 'carrots'), Array(5).fill('farmland'));
});

test('one block between two things is one block', (t) => {
  const { world } = run(meadow, 'make #tents times 2');
  t.is(placedBy(run(world, 'make block of #campfire between @tent alike'), 'campfire').length, 1);
});
