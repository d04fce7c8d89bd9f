import test from 'ava';
import { catalogue } from '#agent/things/catalogue.js';
import { PRESETS } from '#agent/things/presets.js';
import { Impossible, SCALES } from '#agent/things/thing.js';
import { FACINGS, shift, stepTowards } from '#agent/world/cell.js';
import { Grid } from '#agent/world/grid.js';
import { nameOf } from '#agent/world/material.js';
import { OPEN_PALETTE } from '#agent/world/palette.js';
import { boundsOf } from '#agent/world/pieces.js';
import { Random } from '#agent/world/random.js';
import { Zone } from '#agent/world/zone.js';
import { isContainer } from '#src/minecraft/building/block-kinds.js';
import { lexicon } from '../../programs.js';
import { faultsOf, isOpenToSky, walk } from './inspect.js';

/** `ROUNDS=20 npx ava test/agent/things/catalogue.test.js` looks harder. */
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const ROOM = [33, 32, 33];
const WORDS = [...PRESETS].filter(([, { kind }]) => kind !== 'fitting').map(([word]) => word);
const wordsOf = (...kinds) => WORDS.filter((word) => kinds.includes(PRESETS.get(word).kind));
const MATERIALS = 'spruce_planks stone_bricks sand red_wool glass birch_log gravel oak_leaves bricks'.split(' ');

function built(word, order = {}, { facing = 'south', hasGround = true, seed = 1, isMirrored } = {}) {
  const design = catalogue.design(word, { text: 'Hi 5', ...order }, { room: ROOM, hasGround, seed });
  const thing = { ...design, id: 1, corner: [-16, 0, -16], facing, isMirrored };
  const blocks = catalogue.blocksOf(thing);
  const zone = new Zone(ROOM, hasGround ? 'grass_block' : undefined);
  const grid = new Grid(
    blocks.map(({ at, material }) => [...at, material]),
    zone,
  );
  const cellsOf = (part) => blocks.filter((block) => block.part === part).map(({ at }) => at);
  const label = JSON.stringify([word, order, { facing, hasGround, seed, isMirrored }]);
  return { thing, blocks, grid, cellsOf, label, outside: [-17, 0, -17] };
}

/** Each word at its natural size, and then in drawn sizes, materials and facings. */
function* samples(words, count, { wishes = [], materials = MATERIALS, hasGround } = {}) {
  const random = new Random(13);
  for (const word of words) {
    yield built(word);
    for (let round = 0; round < count * ROUNDS; round++) {
      const size = [0, 1, 2].map(() => (random.chance(0.7) ? random.int(1, 16) : undefined));
      const order = {
        ...(random.chance(0.7) ? { size } : { scale: random.pick(SCALES.slice(0, -1)) }),
        materials: random.chance(0.5) ? [random.pick(materials)] : [],
        wishes: random.shuffled(wishes).slice(0, random.int(0, 3)),
      };
      yield built(word, order, {
        ...{ facing: random.pick(FACINGS), seed: random.int(1, 99), isMirrored: random.chance(0.2) },
        hasGround: hasGround ?? random.chance(0.7),
      });
    }
  }
}

const WISHES = [
  ...['flat', 'hipped', 'pitched'].map((style) => ({ feature: 'roof', style })),
  ...['left', 'right', 'back'].map((side) => ({ feature: 'door', side })),
  ...['porch', 'balcony', 'chimney', 'steeple', 'battlements', 'awning'].map((feature) => ({ feature })),
  ...[2, 3].map((count) => ({ feature: 'floors', count })),
  ...['round', 'square'].map((style) => ({ feature: '', style })),
  { feature: 'windows', amount: 'more' },
  { feature: 'roof', material: 'red_wool' },
];

/** Fails with the first fault of each sample, so that one run shows them all. */
function check(t, all, faultOf) {
  const faults = [];
  for (const sample of all) {
    const fault = faultOf(sample);
    if (fault) faults.push(`${sample.label}: ${fault}`);
  }
  t.is(faults.join('\n'), '');
}

test('every thing fills its box and stays in it, is made of real blocks, and nothing of it falls, flows or pops off', (t) => {
  check(t, samples(WORDS, 2, { wishes: WISHES }), ({ thing, blocks, grid }) => {
    const { min, max, size } = boundsOf(blocks.map(({ at }) => at));
    const [x, z] = /east|west/.test(thing.facing) ? [2, 0] : [0, 2];
    if (`${[min[0], min[2], size[x], size[z]]}` !== `${[-16, -16, thing.size[0], thing.size[2]]}`)
      return 'misses its box';
    if (max[1] >= thing.size[1] || min[1] < -(thing.sunk ?? 0)) return 'leaves its box';
    for (const material of new Set(blocks.map((block) => block.material))) {
      OPEN_PALETTE.read(material);
      if (isContainer(nameOf(material)) && nameOf(material) !== 'campfire')
        return `has a ${material}, so it cannot move`;
    }
    return faultsOf(grid)[0];
  });
});

/** The levels that are mostly boards with room to stand on them. */
function floorsOf({ cellsOf, grid }) {
  const boards = cellsOf('floor').filter((cell) => !grid.get(shift(cell, [0, 2, 0])));
  return [...new Set(boards.map(([, y]) => y))].map((level) => boards.filter(([, y]) => y === level));
}

test('one can walk into every building and up to each of its floors, with no jump', (t) => {
  const words = wordsOf('house', 'tower', 'watchtower', 'castle', 'temple', 'pagoda', 'cellar', 'gallery').concat(
    'gazebo',
  );
  check(
    t,
    samples(words, 3, { wishes: WISHES, materials: MATERIALS.filter((one) => !/leaves/.test(one)) }),
    (sample) => {
      const reached = new Set(walk(sample.grid, sample.outside).map((cell) => `${shift(cell, [0, -1, 0])}`));
      const isLedge = (boards) => /castle/.test(sample.thing.kind) && boards.length < 9;
      const missed = floorsOf(sample).find(
        (boards) => !isLedge(boards) && boards.filter((cell) => reached.has(`${cell}`)).length < boards.length * 0.3,
      );
      return missed && `no way to level ${missed[0][1]}`;
    },
  );
});

test('one can walk into a pen, a garden, a tent, an igloo and a cage', (t) => {
  check(t, samples(['pen', 'garden', 'tent', 'igloo', 'cage'], 5, { hasGround: true }), ({ grid, blocks, outside }) => {
    const { min, max } = boundsOf(blocks.map(({ at }) => at));
    const isCentral = (cell) => [0, 2].every((axis) => Math.abs(2 * cell[axis] - min[axis] - max[axis]) <= 3);
    return !walk(grid, outside).some(isCentral) && 'its middle is out of reach';
  });
});

test('stairs lead to their top, and a bridge to its crown', (t) => {
  const materials = ['spruce_planks', 'stone_bricks', 'sand'];
  check(t, samples(['stairs', 'spiral staircase', 'bridge'], 8, { materials }), (sample) => {
    const top = boundsOf(sample.cellsOf(sample.thing.kind === 'bridge' ? 'floor' : 'stairs')).max[1];
    return !walk(sample.grid, sample.outside).some(([, y]) => y > top) && 'the top is out of reach';
  });
});

test('a house is closed to the sky, and has light on each floor', (t) => {
  const words = wordsOf('house').filter((word) => !/barn|stable|garage/.test(word));
  check(t, samples(words, 3, { wishes: WISHES }), (sample) => {
    const floors = floorsOf(sample);
    if (isOpenToSky(sample.grid, shift(floors.at(-1)[0], [0, 2, 0]))) return 'it is open';
    const isLit = (boards) => {
      const { min, max } = boundsOf(boards);
      const isIn = (cell) => [0, 2].every((axis) => cell[axis] >= min[axis] - 1 && cell[axis] <= max[axis] + 1);
      return sample.cellsOf('lights').some((cell) => isIn(cell) && cell[1] > min[1] && cell[1] <= min[1] + 3);
    };
    return !/leaves/.test(sample.thing.materials.main) && !floors.every(isLit) && 'a floor is dark';
  });
});

test('a house has a frame of logs, glass, a door in its front, a floor, and a roof of stairs that overhangs', (t) => {
  for (const facing of FACINGS) {
    const { grid, cellsOf } = built('house', {}, { facing });
    const parts = {
      frame: /_log/,
      windows: /glass_pane/,
      door: /_door/,
      floor: /planks/,
      roof: /_stairs|_slab|planks/,
    };
    for (const [part, pattern] of Object.entries(parts))
      t.true(cellsOf(part).length > 0 && cellsOf(part).every((cell) => pattern.test(grid.get(cell))), part);
    const [walls, roof] = ['frame', 'roof'].map((part) => boundsOf(cellsOf(part)).size);
    t.deepEqual([roof[0], roof[2]], [walls[0] + 2, walls[2] + 2]);
    t.regex(grid.get(shift(shift(cellsOf('door')[0], stepTowards(facing)), [0, -1, 0])), /_stairs/);
  }
});

test('a material brings its own stairs and slabs', (t) => {
  const { grid, cellsOf } = built('house', { wishes: [{ feature: 'roof', material: 'stone_bricks' }] });
  t.deepEqual(
    new Set(cellsOf('roof').map((cell) => nameOf(grid.get(cell)))),
    new Set(['stone_brick_stairs', 'stone_brick_slab', 'stone_bricks']),
  );
});

test('whatever is for water has some, with ground and without', (t) => {
  const words = wordsOf('pool', 'pond', 'moat', 'well', 'fountain', 'farm').concat('canal', 'river');
  check(t, samples(words, 4), ({ grid }) => (grid.cells('water').length ? faultsOf(grid)[0] : 'it is dry'));
});

test('two trees differ, and one tree is always the same', (t) => {
  for (const word of wordsOf('tree')) {
    const keys = [1, 2, 3, 1].map((seed) => built(word, {}, { seed }).grid.key());
    t.is(new Set(keys).size, 3, word);
  }
});

test('a design survives being stored', (t) => {
  check(t, samples(wordsOf('house', 'pond', 'text', 'flag').slice(-34, -22), 1), ({ thing, blocks }) => {
    const again = catalogue.blocksOf(JSON.parse(JSON.stringify(thing)));
    return JSON.stringify(again) !== JSON.stringify(blocks) && 'it changed';
  });
});

test('what is too large is designed at a size that fits, or refused with what it needs', (t) => {
  const order = { size: [60, 50, 60] };
  const { thing } = built('house', order);
  t.true(catalogue.isSmaller(thing, order));
  t.true(thing.size.every((length, axis) => length <= ROOM[axis] && length > ROOM[axis] - 5));
  t.throws(() => catalogue.design('castle', {}, { room: [11, 9, 11], hasGround: true, seed: 1 }), {
    instanceOf: Impossible,
    message: /no room for a castle. It needs 17 by/,
  });
});

test('lettering takes letters and digits, breaks between words, and names what it cannot write', (t) => {
  t.is(built('text', { text: 'Café 42' }).grid.key(), built('text', { text: 'CAFE 42' }).grid.key());
  t.is(built('text', { text: 'happy birthday' }).thing.size[1], 11);
  t.throws(() => built('text', { text: 'привет' }), { message: /I have no letter "П"/ });
  t.throws(() => built('text', { text: 'a '.repeat(99) }), { message: /up to 80 letters/ });
});

test('each phrase is read as its thing, and so are common slips', (t) => {
  const thingIn = (phrase) => lexicon.read(`build a ${phrase}`).at(-1).thing;
  t.deepEqual(
    [...catalogue.thingWords].filter(([phrase, word]) => thingIn(phrase) !== word),
    [],
  );
  t.deepEqual(['hosue', 'castel', 'brige', 'fountian'].map(thingIn), ['house', 'castle', 'bridge', 'fountain']);
});

test('an account names the counts that were asked for, and no usual one', (t) => {
  const wishes = [{ feature: 'windows', count: 4 }, { feature: 'chimney', amount: 'none' }, { feature: 'porch' }];
  t.regex(catalogue.describe(built('house', { wishes }).thing), /roof, 4 windows, no chimney and a porch$/);
  t.regex(catalogue.describe(built('house').thing), /house with an? [\w ]+ roof$/);
});
