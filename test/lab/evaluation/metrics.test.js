import test from 'ava';
import { auroc, calibrationError, macroF1, reciprocalRank } from '#src/lab/evaluation/ask-metrics.js';
import { PAIRS } from '#src/lab/evaluation/minimal-pairs.js';
import { bootstrap, pairedTest } from '#src/lab/evaluation/resampling.js';
import { BUILD_METRICS, mean, scoreBuild } from '#src/replay/build-metrics.js';
import { BLUE_BLOCK, place, remove, turnOf } from '../../turns.js';

const judged = (...pairs) => pairs.map(([score, truth]) => ({ score, truth: !!truth }));

test('an action counts only with its op, cell and colour', (t) => {
  t.like(
    scoreBuild(
      [place(0, 0, 0), place(0, 0, 0), place(1, 0, 0, 'blue'), remove(2, 0, 0)],
      [0, 1, 2].map((x) => place(x, 0, 0)),
    ),
    { planned: 3, gold: 3, shared: 1 },
  );
});

test('alignment allows level shifts and quarter turns, but no lift and no mirror', (t) => {
  const hook = [place(0, 0, 0), place(1, 0, 0), place(2, 0, 0), place(2, 0, 1)];
  const aligned = (move) =>
    scoreBuild(
      hook.map(({ at }) => place(...move(at))),
      hook,
    ).aligned;
  t.deepEqual(
    [
      aligned(([x, y, z]) => [z - 4, y, 3 - x]),
      aligned(([x, y, z]) => [x, y + 1, z]),
      aligned(([x, y, z]) => [-x, y, z]),
    ],
    [4, 0, 3],
  );
});

test('net-action F1 is summed over turns, and aligned F1 averaged', (t) => {
  const scores = [
    { planned: 1, gold: 1, shared: 1, aligned: 1 },
    { planned: 3, gold: 5, shared: 1, aligned: 2 },
  ];
  t.deepEqual(
    Object.values(BUILD_METRICS).map((metric) => metric(scores)),
    [0.5, 0.4, 0.75],
  );
});

test('AUROC counts a tie as a half', (t) => {
  t.is(auroc(judged([0.9, 1], [0.5, 1], [0.5, 0], [0.1, 0])), 3.5 / 4);
});

test('macro F1 is the mean over both classes', (t) => {
  t.is(macroF1(judged([0.9, 1], [0.2, 1], [0.1, 0], [0.3, 0])), (2 / 3 + 4 / 5) / 2);
});

test('the calibration error weighs each bin by its size', (t) => {
  t.is(calibrationError(judged([1, 1], [1, 1], [1, 0], [0.25, 0])).toFixed(4), ((1 + 0.25) / 4).toFixed(4));
});

test('a reciprocal rank gains nothing from ties, and ends at twenty', (t) => {
  t.deepEqual([reciprocalRank([3, 2, 2, 1], 1), reciprocalRank(Array(21).fill(0), 0)], [1 / 3, 0]);
});

test('the interval of a fair coin is as wide as theory says', (t) => {
  const { value, low, high } = bootstrap(
    Array.from({ length: 100 }, (_, index) => index % 2),
    mean,
  );
  t.true(value === 0.5 && Math.abs(low - 0.4) < 0.02 && Math.abs(high - 0.6) < 0.02);
});

test('three wins out of three have a p-value near a quarter', (t) => {
  t.true(Math.abs(pairedTest([1, 1, 1], [0, 0, 0], mean) - 0.25) < 0.04);
  t.is(pairedTest([1, 0], [1, 0], mean), 1);
});

test('each minimal pair takes away one thing', (t) => {
  const turn = turnOf(BLUE_BLOCK, 'Put two red blocks on the blue one.');
  t.is(PAIRS.colour.edit(turn).dialog[0].text, 'Put two blocks on the blue one.');
  t.is(PAIRS.number.edit(turn).dialog[0].text, 'Put red blocks on the blue one.');
  t.deepEqual(PAIRS.history.edit(turn), { ...turn, blocks: [[0, 0, 0, 'orange']] });
});
