import { createAgent, decide, InputError } from 'askmason';
import test from 'ava';
import { toVersion1 } from '#agent/world/version-1.js';
import { BLUE_BLOCK, RED_ON_BLUE, turnOf } from './turns.js';

const BUILT = toVersion1(RED_ON_BLUE);
const TURN = turnOf(BLUE_BLOCK, 'put three red blocks on top of the blue block');

test('decide needs no set-up', async (t) => {
  t.like(await decide({ id: 'a', ...TURN }), { id: 'a', decision: 'build', actions: BUILT });
  await t.throwsAsync(decide(turnOf([[0, 9, 0, 'red']])), { instanceOf: InputError });
});

test("a policy of one's own decides between building and asking", async (t) => {
  const seen = [];
  const agent = await createAgent({ policy: (evidence) => seen.push(evidence) && 'ask' });
  const decision = await agent.decide(TURN);
  t.like(decision, { decision: 'ask', aspect: 'confirm', actions: BUILT, plans: undefined });
  t.deepEqual(seen[0].plans[0].actions, BUILT);
  await agent.close();
  await t.throwsAsync(agent.decide(TURN), { message: 'The agent is closed' });
});

test('a wrong setting is refused', async (t) => {
  await t.throwsAsync(createAgent({ ask: 'never' }), { instanceOf: InputError });
  await t.throwsAsync(createAgent({ models: 'nowhere' }), {
    instanceOf: InputError,
    message: /manifest.json is missing/,
  });
});
