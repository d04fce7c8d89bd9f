// Fails when the shipped models get worse. Each floor is a little under what they score on this very sample.
import test from 'ava';
import { askReport } from '#src/lab/evaluation/ask-report.js';
import { agentScores } from '#src/lab/evaluation/build-report.js';
import { buildTurns, readSet, sampled } from '#src/lab/evaluation/sets.js';
import { BUILD_METRICS } from '#src/replay/build-metrics.js';
import { openShippedMind } from '#src/runners/open-mind.js';

const DATA = process.env.ASKMASON_DATA;
const mind = await openShippedMind({});
const FLOORS = {
  iglu: { exact: 0.64, f1: 0.85 },
  mdc: { f1: 0.37, alignedF1: 0.53 },
  everyday: { exact: 0.92 },
  'half-built': { exact: 0.87 },
  open: { exact: 0.84 },
};

for (const [name, floors] of Object.entries(FLOORS))
  test.serial(`building on a sample of ${name} val`, async (t) => {
    const scores = await agentScores(mind, sampled(buildTurns(name, readSet(name, DATA, 'val')), 150));
    for (const [metric, floor] of Object.entries(floors)) {
      const value = BUILD_METRICS[metric](scores);
      t.log(`${metric} ${value.toFixed(3)}`);
      t.true(value >= floor, `${metric} is ${value}, under ${floor}`);
    }
  });

test.serial('asking in the open world, val', async (t) => {
  const { figures } = await askReport(mind, ['open-ambiguous'], DATA, 'val');
  for (const [name, { value }] of Object.entries(figures)) {
    t.log(`${name} ${value.toFixed(3)}`);
    t.true(value >= 0.75, `${name} is ${value}`);
  }
});

test.serial('asking on ambiguous chat, val', async (t) => {
  for (const [name, { value }] of Object.entries((await askReport(mind, ['ambiguous'], DATA, 'val')).figures)) {
    t.log(`${name} ${value.toFixed(3)}`);
    t.true(value >= 0.89, `${name} is ${value}`);
  }
});
