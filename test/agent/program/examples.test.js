// The examples of docs/programs.md do what that page says.
import test from 'ava';
import { box, extent, run, worldOf } from '../../programs.js';

const WALL = box([0, 0, 0], [4, 2, 0], 'stone');
const TOWER = box([-6, 0, 0], [-6, 3, 0], 'stone');
const FLOOR = box([0, 0, 0], [4, 0, 4], 'stone');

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

test('the account names what Mason chose', (t) => {
  t.deepEqual(run(worldOf(), 'make wall').chosen.toSorted(), ['material', 'place', 'size']);
  t.deepEqual(run(worldOf(TOWER), 'make wall long #5 high #3 of #stone behind @tower').chosen, []);
});
