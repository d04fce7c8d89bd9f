import test from 'ava';
import { chanceTest } from '#src/lab/evaluation/resampling.js';
import { verdictOf } from '#src/lab/paper/section.js';

test('a finding is reproduced only if it holds, and beyond chance', (t) => {
  t.is(verdictOf({ test: { holds: true, p: 0.01 } }), 'reproduced (p = 0.010)');
  t.regex(verdictOf({ test: { holds: true, p: 0.2 } }), /not reproduced.*within chance/);
  t.regex(verdictOf({ test: { holds: false, p: 0.01 } }), /not reproduced.*the other way/);
  t.is(verdictOf({}), 'not run');
});

test('two of the six ways to choose two cases in four part them wholly', (t) => {
  const p = chanceTest([1, 2, 3, 4].map((score) => ({ score, truth: score > 2 })));
  t.true(Math.abs(p - 1 / 3) < 0.05);
});
