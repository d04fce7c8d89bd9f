import assert from 'node:assert/strict';
import test from 'ava';
import fc from 'fast-check';
import { box, made, simulate as simulateBlocks, without } from './simulation.js';

const ZONE = box([-5, 0, -5], [5, 8, 5]);
const SHELL = without(box([-3, 0, -3], [3, 6, 3]), box([-2, 0, -2], [2, 5, 2]));

/** In wool, which it may open, and stone, which it may not. */
function simulate({ standing = [], stone = [], dig = [], place = [], ...options }) {
  const { faults, wrong, failures, ...outcome } = simulateBlocks({
    standing: [...made(standing, 'blue_wool'), ...made(stone, 'stone')],
    blocks: [...made(without(dig, place), 'air'), ...made(place, 'red_wool')],
    ...options,
  });
  return { ...outcome, faults: [...faults, ...wrong], unreachable: failures.map(({ at }) => at) };
}

const buildsExactly = test.macro((t, request, supports) => {
  const outcome = simulate(request);
  t.deepEqual([outcome.faults, outcome.unreachable], [[], []]);
  if (supports !== undefined) t.is(outcome.supports, supports);
});

test('a tower needs no support', buildsExactly, { place: box([0, 0, 0], [0, 8, 0]) }, 0);
test(
  'blocks that hang from an arch need no support',
  buildsExactly,
  { place: [...box([0, 0, 0], [0, 4, 0]), [1, 4, 0], ...box([2, 1, 0], [2, 4, 0])] },
  0,
);
test('a floating row needs one pillar', buildsExactly, { place: box([-2, 3, 0], [2, 3, 0]) }, 3);
test(
  'a diagonal needs one support for each step',
  buildsExactly,
  { place: [0, 1, 2, 3].map((step) => [step, step, 0]) },
  3,
);
test('a block in the top corner is reached', buildsExactly, { place: [[5, 8, 5]] }, 8);
test('the whole zone can be filled', buildsExactly, { place: ZONE }, 0);
test('the whole zone can be cleared', buildsExactly, { standing: ZONE, dig: ZONE });
test('the deepest cell of a full zone can be changed', buildsExactly, {
  standing: ZONE,
  dig: [[0, 0, 0]],
  place: [[0, 0, 0]],
});
test('a block can float inside a new box', buildsExactly, { place: [...SHELL, [0, 3, 0]] });
test('a block can float inside a box that stands', buildsExactly, { standing: SHELL, place: [[0, 3, 0]] });
test('the bot does not wall itself in', buildsExactly, { place: SHELL, start: [0, 0, 0] });

test('supports keep out of the cells where players stand', (t) => {
  const occupied = box([0, 0, 0], [0, 1, 0]);
  const { clicks, faults } = simulate({ place: [[0, 2, 0]], occupied });
  t.deepEqual(faults, []);
  t.deepEqual(
    without(
      occupied,
      clicks.map(({ at }) => at),
    ),
    occupied,
  );
});

test('a cell that is sealed in stone is reported, and nothing is dug for it', (t) => {
  const { unreachable, clicks } = simulate({
    stone: SHELL,
    place: [
      [0, 3, 0],
      [5, 0, 5],
    ],
  });
  t.deepEqual(unreachable, [[0, 3, 0]]);
  t.like(clicks, [{ op: 'place', at: [5, 0, 5] }]);
  t.is(clicks.length, 1);
});

test('any change to any structure is built exactly', (t) => {
  const corner = fc.tuple(
    fc.integer({ min: -5, max: 1 }),
    fc.integer({ min: 0, max: 4 }),
    fc.integer({ min: -5, max: 1 }),
  );
  const share = fc.integer({ min: 0, max: 10 });
  const dice = fc.array(fc.tuple(fc.nat(9), fc.nat(9), fc.nat(9)), { minLength: 125, maxLength: 125 });
  const property = fc.property(
    corner,
    share,
    share,
    share,
    fc.noBias(dice),
    fc.boolean(),
    (low, full, changed, filled, rolls, naive) => {
      const cells = box(
        low,
        low.map((value) => value + 4),
      );
      const where = (holds) => cells.filter((_, index) => holds(...rolls[index]));
      const { faults, unreachable } = simulate({
        standing: where((first) => first < full),
        dig: where((first, second) => first < full && second < changed),
        place: where((_, second, third) => second < changed && third < filled),
        naive,
      });
      assert.deepEqual([faults, unreachable], [[], []]);
    },
  );
  const seed = Number(process.env.ASKMASON_SEED ?? 1);
  t.notThrows(() => fc.assert(property, { seed, numRuns: Number(process.env.ASKMASON_RUNS ?? 40) }));
});
