import test from 'ava';
import { openShippedMind } from '#src/runners/open-mind.js';
import { BLUE_BLOCK, turnOf } from '../../turns.js';

test('the shipped ensemble decides on WebGPU as on the CPU', async (t) => {
  const turns = ['put three red blocks on top of the blue block', 'put two blocks on it'].map((text) =>
    turnOf(BLUE_BLOCK, text),
  );
  turns.push({ version: 2, blocks: [], dialog: [{ role: 'architect', text: 'a stone wall 5 long and 3 high' }] });
  const decisions = {};
  for (const device of ['cpu', 'webgpu']) {
    const mind = await openShippedMind({ device });
    decisions[device] = await Promise.all(turns.map((turn) => mind.decide(turn)));
    await mind.close();
  }
  t.deepEqual(
    decisions.cpu.map(({ decision }) => decision),
    ['build', 'ask', 'build'],
  );
  for (const [index, { decision, actions, question, confidence }] of decisions.cpu.entries()) {
    t.like(decisions.webgpu[index], { decision, actions, question });
    t.true(Math.abs(decisions.webgpu[index].confidence - confidence) < 0.01);
  }
});
