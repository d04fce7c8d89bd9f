import test from 'ava';
import { boxOfThing } from '#agent/program/scene.js';
import { extent, run, worldOf } from '../../programs.js';

/** The things that the second program adds, each with its box, and the first one's. */
function placed(first, second) {
  const { world } = run(worldOf([], { ground: 'grass_block', stands: [0, 0, 16] }), first);
  const result = run(world, second);
  if (result.problem) throw new Error(result.problem);
  const boxed = (thing) => ({ ...thing, ...boxOfThing(thing) });
  const touches = result.actions.some(({ op, block }) => op === 'remove' && block !== 'grass_block');
  return {
    ...result,
    touches,
    host: boxed(world.things[0]),
    added: result.things.slice(world.things.length).map(boxed),
  };
}

for (const [first, second, count] of [
  ['make #house at zone', 'make #tower scale small beside @house corners', 4],
  ['make #house at zone', 'make #tower scale small at @house corners', 4],
  ['make #house at zone', 'make #lamppost flanking @door', 2],
  ['make #house at zone', 'make #birch+tree flanking @door', 2],
  ['make #house at zone', 'make #trees around @house', 4],
  ['make #house at zone', 'make #bench before @door', 1],
  ['make #table at zone', 'make #chairs around @table', 4],
  ['make #tree scale large at zone', 'make #bench under @tree', 1],
  ['make #road at zone', 'make #lampposts times 3 beside @road', 3],
  ['make #road at zone', 'make #lampposts times 3 along @road', 3],
  ['make #hut at zone left make #cottage at zone right', 'make #path between @door @door2', 1],
])
  test(`${second} stands on the ground, and takes nothing from what is there`, (t) => {
    const { added, touches } = placed(first, second);
    t.deepEqual([added.map(({ corner }) => corner[1]), touches], [Array(count).fill(0), false]);
  });

test('lamps along a road stand off it', (t) => {
  const { added, host } = placed('make #road at zone', 'make #lampposts times 3 along @road');
  t.true(added.every(({ min }) => min[2] > host.max[2]));
});

test('a bridge goes from bank to bank, the narrow way', (t) => {
  const { added, host } = placed('make #river at zone', 'make #bridge on @river');
  t.deepEqual([added[0].min[2], added[0].max[2]], [host.min[2] - 1, host.max[2] + 1]);
  const moat = placed('make #moat at zone', 'make #bridge on @moat');
  t.true(moat.added[0].min[2] > 0 && moat.added[0].max[2] > moat.host.max[2]);
});

test('a dock starts on the shore', (t) => {
  const { added, host } = placed('make #lake at zone', 'make #dock on @lake');
  t.deepEqual([added[0].corner[1], added[0].max[2]], [0, host.max[2] + 1]);
});

test('a garden makes room for a well', (t) => {
  t.is(placed('make #garden scale large at zone', 'make #well in @garden').added[0].corner[1], 0);
});

test('a gate in a fence is one of its own', (t) => {
  const { added, actions } = placed('make #pen at zone', 'make #gate on @pen');
  t.is(added.length, 0);
  t.true(actions.some(({ op, block }) => op === 'place' && block.includes('fence_gate')));
});

test('two furnishings in a room each get a cell', (t) => {
  const { actions } = placed('make #house at zone', 'make block of #bed in @house make block of #chest in @house');
  t.is(actions.length, 3);
});

test('the material of a house is that of its walls', (t) => {
  t.is(placed('make #house at zone', 'make #hut of @house beside @house').added[0].materials.main, 'oak_planks');
});

test('a floor in a pit covers it, and stairs to a raised floor rise from the ground', (t) => {
  const meadow = worldOf([], { ground: 'dirt' });
  const pit = run(meadow, 'cut hole by #7 #9 deep #2 at zone').world;
  t.is(extent(run(pit, 'make floor of #stone in @hole')), '63 from -3,-2,-4 to 3,-2,4');
  const deck = run(meadow, 'make floor by #5 #5 of #stone at zone goUp #3').world;
  t.is(extent(run(deck, 'make stairs of #oak before @floor')), '10 from 0,0,3 to 0,3,6');
});

test('a circle with a height is a ring on each level', (t) => {
  t.is(extent(run(worldOf(), 'make circle high #2 across #11 of #glass at zone')), '56 from -5,0,-5 to 5,1,5');
});

test('a fence around a farm that the same line digs stands on the ground', (t) => {
  const { things } = run(worldOf([], { ground: 'grass_block' }), 'make #farm at zone make #fence around made');
  t.is(things[1].corner[1], 0);
});

for (const program of ['make #castle make #moat around made', 'make #mansion scale huge make #rampart around made'])
  test(`${program} leaves room for its ring`, (t) => {
    const { problem, things } = run(worldOf([], { ground: 'grass_block', stands: [0, 0, 16] }), program);
    const [inner, outer] = things.map(boxOfThing);
    t.is(problem, undefined);
    t.true([0, 2].every((axis) => outer.min[axis] < inner.min[axis] && outer.max[axis] > inner.max[axis]));
  });

test('several things that do not fit are offered smaller', (t) => {
  const { added, isShrunk } = placed('make #fountain at zone', 'make #houses times 3 behind @fountain');
  t.deepEqual([added.length, isShrunk], [3, true]);
});

test('a move out of the zone says by how much', (t) => {
  const world = worldOf([[14, 0, 0, 'stone']]);
  t.is(run(world, 'move @block goRight 5').problem, 'That would reach 3 blocks outside my zone.');
});

test('lamps on both sides of a road stand along its long sides', (t) => {
  for (const second of ['make #lampposts times 3 flanking @road', 'make #lampposts times 3 along @road faces']) {
    const { added, host } = placed('make #road at zone', second);
    t.deepEqual(
      added.map(({ min, max }) => (max[2] < host.min[2] ? 'behind' : min[2] > host.max[2] && 'before')),
      [...Array(3).fill('behind'), ...Array(3).fill('before')],
    );
  }
});

test('as many things as were asked for stand around another', (t) => {
  for (const count of [2, 3, 4, 6])
    t.is(placed('make #well at zone', `make #huts times ${count} around @well`).added.length, count);
});

test('a thing with no room on the side that was named gets another side, and the account says so', (t) => {
  const { added, host, isDisplaced, words } = placed('make #house at zone right', 'make #barn rightOf @house');
  t.true(isDisplaced && added[0].max[0] < host.min[0]);
  t.regex(words, /left of the house$/);
});

test('a thing that grows past the edge of the zone moves in', (t) => {
  const { things, chosen } = placed('make #heart at zone front', 'alter @heart with #flat');
  t.deepEqual([things[0].size[1], boxOfThing(things[0]).max[2], chosen], [1, 16, ['place']]);
});

test('big letters are as big as fit', (t) => {
  t.is(run(worldOf(), 'make #"WELCOME" scale large').things[0].size[1], 5);
});

test('a fountain cannot be given another floor', (t) => {
  t.throws(() => placed('make #fountain at zone', 'alter @fountain with #level 1 more'), {
    message: /do not know how/,
  });
});
