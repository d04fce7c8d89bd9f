import test from 'ava';
import { place, scriptedAgent } from './scripted-agent.js';
import { connect, serve } from './serve.js';

test("each turn comes with the person's move, Mason's, and whether they agree", async (t) => {
  const { socket, received } = await connect(t, (await serve(t)).url);
  t.is(await socket.emitWithAck('replay', 1), null);
  t.deepEqual(received.welcome[0][0].games[1], { name: 'model-written-gate', turns: 8 });
  const [same, bothAsk, different] = received.frame.map(([, , frame]) => frame);
  t.is(received.frame.length, 8);
  t.like(same, { agreed: true, person: { text: 'Placed 3 blue blocks.' }, mason: { decision: 'build' } });
  t.like(bothAsk, { agreed: true, said: ['build another one like it'], mason: { text: 'Where should it go?' } });
  t.like(different, { agreed: false, person: { decision: 'build' }, mason: { decision: 'build' } });
});

test('a turn without gold is not judged, and a question with an answer draws no blocks', async (t) => {
  const turn = { blocks: [], dialog: [{ role: 'architect', text: 'hello' }] };
  const gold = { decision: 'ask', question: 'What?', answer: 'red', actions: place('red', [0, 0, 0]) };
  const recordings = [{ name: 'own', turns: [turn, { ...turn, gold }] }];
  const { socket, received } = await connect(t, (await serve(t, { recordings })).url);
  await socket.emitWithAck('replay', 0);
  t.false('agreed' in received.frame[0][2]);
  t.deepEqual(received.frame[1][2].person, { decision: 'ask', text: 'What?', actions: [] });
});

test('choosing another game stops the work on the first', async (t) => {
  const scripted = scriptedAgent();
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  let calls = 0;
  const decide = (turn) => (calls++ === 0 ? held.then(() => scripted.decide(turn)) : scripted.decide(turn));
  const { socket, received } = await connect(t, (await serve(t, { agent: { decide } })).url);
  const first = socket.emitWithAck('replay', 0);
  await socket.emitWithAck('replay', 1);
  release();
  await first;
  t.true(received.frame.every(([game]) => game === 1));
  t.is(calls, 1 + 8);
});

test("an unknown game and an agent's failure are reported", async (t) => {
  const agent = { decide: () => Promise.reject(new Error('The models are gone')) };
  const { socket } = await connect(t, (await serve(t, { agent })).url);
  t.is(await socket.emitWithAck('replay', 99), 'There is no such game.');
  t.is(await socket.emitWithAck('replay', 0), 'The models are gone');
});
