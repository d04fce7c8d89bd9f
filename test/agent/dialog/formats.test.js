import test from 'ava';
import { exchangeWith, writtenDecision, writtenTurn } from '#agent/dialog/formats.js';
import { parseTurn } from '#agent/dialog/parse-turn.js';
import { pack } from '#agent/world/packing.js';
import { architect, builder, built, place, remove } from '../../turns.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const OPEN = { version: 2, blocks: [], dialog: [] };

test('a version 2 turn is read with its blocks in one spelling, and comes back whole', (t) => {
  const offer = { change: pack([place(1, 0, 0, 'stone')]), gone: [1] };
  const turn = parseTurn({
    version: 2,
    zone: [5, 4, 7],
    ground: 'minecraft:grass_block',
    stands: [0.5, 0, -14.2],
    blocks: [
      [0, -1, 0, 'air'],
      [0, 0, 3, 'Minecraft:Oak_Stairs[half=top, facing=east]'],
    ],
    dialog: [built(place(0, 0, 0, 'minecraft:stone')), builder('Shall I?', { aspect: 'confirm', offer, plans: ['x'] })],
  });
  t.like(turn, {
    ground: 'grass_block',
    stands: [0, 0, -15],
    blocks: [
      [0, -1, 0, 'air'],
      [0, 0, 3, 'oak_stairs[facing=east,half=top]'],
    ],
  });
  t.deepEqual([turn.dialog[0].actions[0].block, turn.dialog[1].offer], ['stone', offer]);
  t.deepEqual(parseTurn(throughJson(writtenTurn(turn))), turn);
});

const faults = {
  'blocks[0][3]: unknown block "stone_brick"; the nearest is "stone_bricks"': { blocks: [[0, 0, 0, 'stone_brick']] },
  'blocks[0][3]: unknown block "red"; the nearest is "red_wool"': { blocks: [[0, 0, 0, 'red']] },
  'blocks[0][3]: oak_log cannot have axis="w"; use one of x, y, z': { blocks: [[0, 0, 0, 'oak_log[axis=w]']] },
  'blocks[0]: [0,-1,0,"stone"] is outside the zone; x and z run from -16 to 16, and y from 0 to 31': {
    blocks: [[0, -1, 0, 'stone']],
  },
  "zone: a zone's width and depth must be odd, so that it has a centre; for 32 x 32 x 32, try 33 x 32 x 33": {
    zone: [32, 32, 32],
  },
  'zone: a zone is from 1 x 1 x 1 to 65 x 64 x 65, not 101 x 9 x 101': { zone: [101, 9, 101] },
  'ground: air is no ground; leave the key out': { ground: 'air' },
  'dialog[0].actions[0]: version 2 has "block" in place of "color"': {
    dialog: [built({ op: 'place', at: [0, 0, 0], color: 'red' })],
  },
  'dialog[0].change.place.stone[0]: expected the least corner first, got [1,0,0,0,0,0]': {
    dialog: [{ role: 'builder', change: { place: { stone: [[1, 0, 0, 0, 0, 0]] } } }],
  },
  'blocks[0][3]: expected one of red, orange, yellow, green, blue, purple, got "stone"; other blocks need a turn with "version": 2':
    { version: undefined, blocks: [[0, 0, 0, 'stone']] },
};
for (const [message, keys] of Object.entries(faults))
  test(`refuses with: ${message}`, (t) => {
    t.throws(() => parseTurn({ ...OPEN, ...keys }), { name: 'InputError', message });
  });

test('version 1 ignores the keys of version 2', (t) => {
  const turn = parseTurn({
    zone: 'north',
    stands: 'near',
    blocks: [],
    dialog: [builder('x', { aspect: 7, change: 'none' })],
  });
  t.deepEqual(throughJson(turn), { blocks: [], dialog: [builder('x')] });
});

test('a decision is written in the version of its turn', (t) => {
  const decision = { decision: 'build', actions: [place(0, 0, 0)], line: { role: 'builder' } };
  t.deepEqual(writtenDecision(decision, {}), {
    decision: 'build',
    actions: [{ op: 'place', at: [0, 0, 0], color: 'red' }],
  });
  t.deepEqual(writtenDecision(decision, OPEN), { version: 2, ...decision });
});

test('a version 1 program gets plain lines and colours, from either world', (t) => {
  const turnOf = (block) => ({
    blocks: [[0, 0, 0, block]],
    stands: [0, 0, 9],
    dialog: [{ role: 'builder', change: pack([place(0, 0, 0, block)]) }, architect('remove it')],
  });
  const open = { version: 2, zone: [11, 9, 11], ...turnOf('red_concrete') };
  const at = [0, 0, 0];
  for (const [turn, block] of [
    [turnOf('red'), 'red'],
    [open, 'red_concrete'],
  ]) {
    const { sent, read } = exchangeWith(1, turn);
    t.deepEqual(throughJson(sent), {
      version: 1,
      blocks: [[...at, 'red']],
      dialog: [built({ op: 'place', at, color: 'red' }), architect('remove it')],
    });
    t.deepEqual(read({ decision: 'build', actions: [{ op: 'remove', at, color: 'red' }] }).actions, [
      remove(...at, block),
    ]);
  }
  t.throws(() => exchangeWith(1, OPEN), { message: /needs version 2/ });
});

test('a version 2 program gets a classic turn as wool, and may answer only in its colours', (t) => {
  const { sent, read } = exchangeWith(2, { blocks: [[0, 0, 0, 'red']], dialog: [] });
  t.like(sent, { version: 2, zone: [11, 9, 11], blocks: [[0, 0, 0, 'red_wool']] });
  t.deepEqual(read({ decision: 'build', actions: [place(0, 1, 0, 'blue_wool')] }).actions, [place(0, 1, 0, 'blue')]);
  t.throws(() => read({ decision: 'build', actions: [place(0, 1, 0, 'stone')] }), { message: /six colours/ });
});
