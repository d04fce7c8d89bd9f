import test from 'ava';
import { Zone } from '#agent/world/zone.js';
import { reviewChanges } from '#src/minecraft/building/review.js';
import { box, levelWith, made } from './simulation.js';

const zone = new Zone([15, 9, 15], 'grass_block');

/** Each part of the review as a list of "cell and block", or "cell and cause". */
function review(standing, blocks, { isOwn = false, isUnused = false, groundwork = false } = {}) {
  const { blockAt } = levelWith(standing);
  const planned = blocks.map(([x, y, z, to]) => ({ at: [x, y, z], from: blockAt([x, y, z]), to }));
  const world = { zone, blockAt, isOwn: () => isOwn, isUnused: () => isUnused };
  const parts = Object.entries(reviewChanges(planned, world, { groundwork }));
  return Object.fromEntries(
    parts.map(([name, part]) => [name, part.map(({ at, to, cause }) => `${at} ${to ?? cause}`)]),
  );
}

const at = (material) => [[0, 0, 0, material]];

test("flowers and its own blocks need no yes, and another's block does", (t) => {
  t.deepEqual(review(at('poppy'), at('stone')), { changes: ['0,0,0 stone'], consent: [], refused: [] });
  t.deepEqual(review(at('bricks'), at('stone'), { isOwn: true }).consent, []);
  t.deepEqual(review(at('bricks'), at('stone')).consent, ['0,0,0 stone']);
});

test('a block with data stays, unless it is its own and unused', (t) => {
  for (const name of ['chest', 'oak_sign', 'spawner'])
    t.deepEqual(review(at(name), at('air')).refused, ['0,0,0 protected']);
  t.deepEqual(review(at('chest'), at('air'), { isOwn: true }).refused, ['0,0,0 protected']);
  t.deepEqual(review(at('chest'), at('air'), { isOwn: true, isUnused: true }).changes, ['0,0,0 air']);
});

test('it refuses dangerous blocks, sand that would fall, and cells outside the zone', (t) => {
  for (const name of ['tnt', 'lava', 'fire', 'command_block', 'structure_block'])
    t.deepEqual(review([], at(name)), { changes: [], consent: [], refused: ['0,0,0 forbidden'] });
  t.deepEqual(
    review(
      [],
      [
        [0, 2, 0, 'sand'],
        [8, 0, 0, 'stone'],
      ],
    ).refused,
    ['8,0,0 unreachable', '0,2,0 falls'],
  );
});

test('water goes only where it cannot flow out', (t) => {
  t.deepEqual(review([], at('water')).refused, ['0,0,0 leaks']);
  t.deepEqual(review(made(box([-1, 0, -1], [1, 0, 1]), 'stone'), at('water')).changes, ['0,0,0 water']);
});

test('no foundation goes into the water under a bridge', (t) => {
  const { changes } = review([...at('dirt'), [1, 0, 0, 'water']], made(box([0, 1, 0], [1, 3, 0]), 'bricks'), {
    groundwork: true,
  });
  t.is(changes.length, 6);
});

test('a building that overhangs a slope gets a foundation', (t) => {
  const { changes } = review(at('dirt'), made(box([0, 1, 0], [1, 3, 0]), 'bricks'), { groundwork: true });
  t.true(changes.includes('1,0,0 bricks'));
  t.is(changes.length, 7);
});
