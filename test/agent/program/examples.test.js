// The examples of docs/programs.md do what that page says.
import test from 'ava';
import { box, extent, run, worldOf } from '../../programs.js';

const WALL = box([0, 0, 0], [4, 2, 0], 'stone');
const TOWER = box([-6, 0, 0], [-6, 3, 0], 'stone');
const FLOOR = box([0, 0, 0], [4, 0, 4], 'stone');
const PEN = box([0, 0, 0], [4, 0, 4], 'oak_fence').filter(([x, , z]) => !(x % 4) || !(z % 4));
const DECK = box([0, 4, 0], [4, 4, 4], 'stone');
const GATEWAY = box([0, 0, 0], [6, 4, 0], 'stone').filter(([x, y]) => x !== 3 || y > 1);
const ARCADE = box([0, 0, 0], [8, 4, 0], 'stone').filter(([x, y]) => x < 2 || x > 6 || y > 3);

/** The blocks, the program, and what it places and removes. */
const EXAMPLES = [
  [TOWER, 'make wall long #5 high #3 of #stone behind @tower', '15 from -8,0,-1 to -4,2,-1', 'none'],
  [WALL, 'cut doorway into @wall', 'none', '2 from 2,0,0 to 2,1,0'],
  [WALL, 'remove @wall top', 'none', '5 from 0,2,0 to 4,2,0'],
  [WALL, 'remove @wall top ends', 'none', '2 from 0,2,0 to 4,2,0'],
  [WALL, 'remove @wall top nth 2', 'none', '5 from 0,1,0 to 4,1,0'],
  [WALL, 'remove @wall except @wall bottom', 'none', '10 from 0,1,0 to 4,2,0'],
  [WALL, 'remove @wall top every 3', 'none', '1 from 2,2,0 to 2,2,0'],
  [WALL, 'remove @wall top every 3 first', 'none', '2 from 0,2,0 to 3,2,0'],
  [WALL, 'paint @wall of #glass', '15 from 0,0,0 to 4,2,0', '15 from 0,0,0 to 4,2,0'],
  [WALL, 'extend @wall long #3', '9 from 5,0,0 to 7,2,0', 'none'],
  [WALL, 'turn @wall angle clockwise', '12 from 2,0,-2 to 2,2,2', '12 from 0,0,0 to 4,2,0'],
  [TOWER, 'move @tower goLeft #2', '4 from -8,0,0 to -8,3,0', '4 from -6,0,0 to -6,3,0'],
  [TOWER, 'copy @tower times #3 goRight 2', '12 from -4,0,0 to 0,3,0', 'none'],
  [TOWER, 'mirror @tower opposite zone', '4 from 6,0,0 to 6,3,0', 'none'],
  [TOWER, 'resize @tower high plus #2', '2 from -6,4,0 to -6,5,0', 'none'],
  [TOWER, 'make row long @tower height rightOf @tower', '4 from -5,0,0 to -2,0,0', 'none'],
  [FLOOR, 'make tower on @floor corners', '20 from 0,1,0 to 4,5,4', 'none'],
  [PEN, 'make tower high #3 on @fence', '3 from 2,0,2 to 2,2,2', 'none'],
  [PEN, 'make floor on @fence', '25 from 0,1,0 to 4,1,4', 'none'],
  [DECK, 'make block under @floor goDown full', '1 from 2,0,2 to 2,0,2', 'none'],
  [GATEWAY, 'resize @wall holes wide #3 high #3', 'none', '7 from 2,0,0 to 4,2,0'],
  [ARCADE, 'resize all holes wide #3', '8 from 2,0,0 to 6,3,0', 'none'],
  [TOWER, 'make floor overhang 1 on @tower', '9 from -7,4,-1 to -5,4,1', 'none'],
  [TOWER, 'make walls high 1 thick 2 around @tower', '24 from -8,0,-2 to -4,0,2', 'none'],
  [FLOOR, 'make wall long #3 high 1 leftOf @floor going back', '3 from -1,0,1 to -1,0,3', 'none'],
  [FLOOR, 'make roof thick full on @floor', '45 from 0,1,0 to 4,3,4', 'none'],
  [
    [...FLOOR, ...box([-9, 0, 0], [-5, 0, 4], 'dirt')],
    'make row wide #3 between @floor @floor2',
    '12 from -4,0,1 to -1,0,3',
    'none',
  ],
  [
    [...box([0, 0, 0], [0, 5, 0], 'stone'), ...box([3, 0, 0], [3, 5, 0], 'stone')],
    'extend @tower alike times 1',
    '6 from 6,0,0 to 6,5,0',
    'none',
  ],
  [box([0, 0, 0], [0, 1, 4], 'stone'), 'remove @wall every 2 left', 'none', '4 from 0,0,1 to 0,1,3'],
  [GATEWAY.map(([x, y, z, block]) => [z, y, x, block]), 'resize @wall holes wide #3', 'none', '4 from 0,0,2 to 0,1,4'],
  [box([0, 0, 0], [0, 0, 2], 'stone'), 'resize @row wide plus 1 going left right', '2 from 0,0,-1 to 0,0,3', 'none'],
  [box([0, 0, 0], [5, 0, 3], 'stone'), 'resize @floor radius plus 1', '24 from -1,0,-1 to 6,0,4', 'none'],
  [[], 'make cross radius #4 at zone', '17 from -4,0,-4 to 4,0,4', 'none'],
  [[], 'make box by #3 #3 #5 at zone', '45 from -1,0,-1 to 1,4,1', 'none'],
];

for (const [blocks, program, placed, removed] of EXAMPLES)
  test(program, (t) => {
    const result = run(worldOf(blocks), program);
    t.deepEqual([extent(result), extent(result, 'remove')], [placed, removed]);
  });

test('a program that cannot be carried out changes nothing, and says why', (t) => {
  t.like(run(worldOf([...TOWER, ...WALL]), 'remove @wall top move @tower goRight 6'), {
    actions: [],
    problem: 'There is stone in the way.',
  });
});

test('a pit is made deeper from its top', (t) => {
  const dug = run(worldOf([], { ground: 'dirt' }), 'cut hole by #3 #3 deep #2 at zone');
  t.is(extent(run(dug.world, 'resize @hole deep #5'), 'remove'), '27 from -1,-5,-1 to 1,-3,1');
});

test('a trench is long in the way that it goes', (t) => {
  const trench = run(worldOf([], { ground: 'dirt' }), 'cut hole long #5 wide 1 deep 1 at zone going back');
  t.is(extent(trench, 'remove'), '5 from 0,-1,-2 to 0,-1,2');
});

test('after a repaint is taken back, `last` is still its material', (t) => {
  const { world } = run(worldOf([...WALL, ...TOWER]), 'paint @wall of #gold');
  t.is(run(world, 'revert paint @tower of last').grid.get([-6, 0, 0]), 'gold_block');
});

test('a chequer with its own material keeps a window, and one on a roof is no stripes', (t) => {
  const glazed = WALL.map((block) => (block[0] === 1 && block[1] === 1 ? [1, 1, 0, 'glass'] : block));
  t.is(run(worldOf(glazed), 'paint @wall of @wall #gold pattern chequer').grid.get([1, 1, 0]), 'glass');
  const { grid } = run(worldOf(FLOOR), 'make roof of #gold #iron pattern chequer on @floor');
  t.not(grid.get([0, 1, 0]), grid.get([0, 2, 1]));
});

test('a house that Mason did not build gets new walls', (t) => {
  const { world } = run(worldOf(), 'make walls by #7 #5 high #4 of #stone make floor of #oak on made');
  const { actions } = run(world, 'alter @house with #walls #granite');
  t.is(actions.filter(({ block }) => block === 'granite').length, 80);
});

test('a bare colour in a pattern is of the same kind of block as the others', (t) => {
  const { grid } = run(worldOf(WALL), 'paint @wall of #red+concrete #white pattern layers');
  t.is(grid.get([0, 1, 0]), 'white_concrete');
});

test('the left window is all of that window', (t) => {
  const { world } = run(worldOf(), 'make #house wide #11 with #windows #4');
  const [left, all] = ['remove @windows left', 'remove @windows'].map((program) => run(world, program).actions.length);
  t.true(left > 0 && left < all);
});

test('a path is of the loose block that was named', (t) => {
  const { actions } = run(worldOf([], { ground: 'dirt' }), 'make #path of #gravel');
  t.deepEqual([...new Set(actions.filter(({ op }) => op === 'place').map(({ block }) => block))], ['gravel']);
});

test('a material that ends in the noun is said once', (t) => {
  t.is(run(worldOf(PEN), 'remove @fence').words, 'remove the oak fence');
});

test('the account names what Mason chose', (t) => {
  t.deepEqual(run(worldOf(), 'make wall').chosen.toSorted(), ['material', 'place', 'size']);
  t.deepEqual(run(worldOf(TOWER), 'make wall long #5 high #3 of #stone behind @tower').chosen, []);
});
