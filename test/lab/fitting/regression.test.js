import test from 'ava';
import { score, sigmoid } from '#agent/asking/linear.js';
import { thresholdFor } from '#src/lab/fitting/fit-asking.js';
import { fitDense, fitRanking } from '#src/lab/fitting/regression.js';

test('a logistic fit gives each group its weighted rate', (t) => {
  const example = (x, truth, weight) => ({ features: { bias: 1, x }, truth, weight });
  const model = fitDense([example(0, true, 1), example(0, false, 3), example(1, true, 9), example(1, false, 1)], 0);
  t.deepEqual(
    [0, 1].map((x) => sigmoid(score(model, { bias: 1, x })).toFixed(2)),
    ['0.25', '0.90'],
  );
});

test('a ranking fit prefers what the right items share', (t) => {
  const model = fitRanking(
    [
      {
        items: [
          { a: 1, c: 1 },
          { b: 1, c: 1 },
        ],
        right: 1,
      },
    ],
    64,
    0.1,
  );
  t.true(score(model, { b: 1 }) > score(model, { a: 1 }) + 1);
});

test('a threshold is the lowest that reaches the precision', (t) => {
  t.is(
    thresholdFor(
      [
        { confidence: 0.3, isRight: false },
        { confidence: 0.6, isRight: true },
      ],
      0.9,
    ),
    0.325,
  );
});
