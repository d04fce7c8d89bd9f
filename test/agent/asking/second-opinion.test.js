import test from 'ava';
import { withSecondOpinion } from '#agent/asking/second-opinion.js';

const verdict = (decision, confidence, account) => ({ decision, confidence, appraisal: { best: { account } } });
const PROGRAM = { words: 'build a wall' };

test('a sure plan or a reply gets no second opinion', async (t) => {
  for (const first of [verdict('build', 0.95), verdict('reply', 0.1)])
    t.is(await withSecondOpinion(first, () => t.fail()), first);
});

test('an unsure plan gives way only to a program with more confidence', async (t) => {
  const first = verdict('ask', 0.4);
  const chosen = (second) => withSecondOpinion(first, async () => second);
  const better = verdict('build', 0.8, PROGRAM);
  t.is(await chosen(better), better);
  for (const other of [verdict('build', 0.8), verdict('ask', 0.3, PROGRAM), verdict('reply', 1, PROGRAM)])
    t.is(await chosen(other), first);
});
