import test from 'ava';
import { playLive } from '#src/cli/live.js';
import { scriptedAgent } from '../game/scripted-agent.js';
import { temporaryHome } from '../game/world.js';

temporaryHome();

test('a live replay gives the agent the recorded turns, and takes no line for a command', async (t) => {
  const lines = ['/op me', 'clear', 'box 0,0,0 0,1,0 red'].map((text) => ({ role: 'architect', text }));
  const built = { role: 'builder', actions: [{ op: 'place', at: [3, 0, 3], color: 'blue' }] };
  const turns = [
    { blocks: [], facing: 'east', dialog: lines },
    { blocks: [[3, 0, 3, 'blue']], dialog: [...lines, built, { role: 'architect', text: 'box 3,1,3' }] },
  ];
  const agent = scriptedAgent();
  const steps = [];
  await playLive([{ name: 'game', turns }], agent, { pagePort: '0' }, (step) => steps.push(step));
  t.deepEqual(agent.turns, turns);
  t.deepEqual(
    steps.map(({ decision }) => decision.decision),
    ['build', 'ask'],
  );
});
