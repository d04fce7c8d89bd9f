import test from 'ava';
import { readSet, sampled, withoutGold } from '#src/lab/evaluation/sets.js';
import { openShippedMind } from '#src/runners/open-mind.js';

test('turns that are decided together get the decisions that they get alone', async (t) => {
  const mind = await openShippedMind({});
  const turns = sampled(readSet('everyday', '', 'val'), 19).map(withoutGold);
  const together = await Promise.all(turns.map((turn) => mind.decide(turn)));
  for (const [index, turn] of turns.entries()) {
    const { id, decision, actions, confidence } = await mind.decide(turn);
    t.like(together[index], { id, decision, actions });
    t.true(Math.abs(together[index].confidence - confidence) < 0.002);
  }
});
