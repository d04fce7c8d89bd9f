import test from 'ava';
import { scriptedAgent, tower } from '../web/scripted-agent.js';
import { ask, build, collection, complete, DOT, instruct, PILLAR } from './collection.js';

test('a multi-turn game passes from hand to hand, and only architects see the target', (t) => {
  const { claim, play, store } = collection(t);
  t.like(claim('a1'), { role: 'architect', target: PILLAR.blocks, minutesLeft: 15 });
  play('a1', instruct('build a blue tower', { view: 'west' }));
  t.like(claim('b1'), { role: 'builder', target: undefined, facing: 'west', dialog: [{ text: 'build a blue tower' }] });
  play('b1', ask('How tall?'));
  t.is(claim('a2').dialog.at(-1).text, 'How tall?');
  play('a2', instruct('three', { view: 'top' }));
  t.like(claim('b2'), {
    facing: 'west',
    view: 'west',
    dialog: [{ facing: 'west' }, { role: 'builder' }, { facing: 'north', view: 'top' }],
  });
  play('b2', build());
  t.deepEqual(claim('a1').blocks, PILLAR.blocks);
  t.regex(play('a1', complete), /^[0-9A-F]{12}$/);
  t.deepEqual(store.openTurns('multi'), []);
});

test('nobody takes both roles on one structure, in this game or a later one', (t) => {
  const { claim, play } = collection(t);
  play('a1', instruct('build a blue tower'));
  t.is(claim('A1'), undefined);
  play('b1', build());
  t.is(claim('b1'), undefined);
  play('a2', complete);
  t.is(claim('b1'), undefined);
  play('a3', instruct('stack three blue blocks'));
  t.is(claim('a1'), undefined);
  t.is(claim('b1').role, 'builder');
});

test('an architect who walked away has still seen the target', (t) => {
  const { claim, play, pool } = collection(t);
  pool.giveBack(claim('a1').ticket);
  play('a2', instruct('build a blue tower'));
  t.is(claim('a1'), undefined);
});

test('workers at the same time get different turns, and a reload gets the same one', (t) => {
  const { claim } = collection(t, { targets: [PILLAR, DOT] });
  const [first, second, third] = ['a1', 'a2', 'a3'].map((worker) => claim(worker));
  t.deepEqual([first.target, second.target, third], [PILLAR.blocks, DOT.blocks, undefined]);
  t.deepEqual(claim('a1'), first);
});

test('an abandoned turn returns to the pool, and its old ticket then fails', (t) => {
  const { claim, pass, pool } = collection(t);
  const { ticket } = claim('a1');
  pass(14);
  t.is(claim('a2'), undefined);
  pass(1);
  t.is(claim('a2').role, 'architect');
  t.throws(() => pool.submit(ticket, instruct('build a blue tower')), { message: /has returned to the pool/ });
});

test('a late move counts while nobody else has the turn, and counts once', (t) => {
  const { claim, pass, pool, store } = collection(t);
  const { ticket } = claim('a1');
  pass(60);
  const { code } = pool.submit(ticket, instruct('build a blue tower'));
  t.like(pool.submit(ticket, instruct('build a blue tower')), { code, differs: false });
  t.like(pool.submit(ticket, instruct('build a red tower')), {
    code,
    differs: true,
    kept: { text: 'build a blue tower' },
  });
  t.is(store.game(1).moves.length, 1);
});

test('a worker can see their last code and their turn, without taking one', (t) => {
  const { claim, pass, play, pool, store } = collection(t, { targets: [PILLAR, DOT] });
  const standing = (mode = 'multi') => pool.standing({ worker: 'A1', mode });
  const code = play('a1', instruct('build a blue tower'));
  t.like(standing(), { task: undefined, last: { code } });
  t.is(standing('single').last, undefined);
  t.is(store.games().length, 1);
  const { ticket } = claim('a1');
  pass(20);
  t.like(standing().task, { ticket, secondsLeft: 0 });
  t.like(claim('a1'), { ticket, secondsLeft: 900 });
});

test('a link can ask for one role', (t) => {
  const { claim, play } = collection(t, { targets: [PILLAR, DOT] });
  t.is(claim('b1', 'multi', 'builder'), undefined);
  play('a1', instruct('build a blue tower'));
  t.like(claim('a2', 'multi', 'architect'), { role: 'architect', target: DOT.blocks });
});

test("a single-turn builder gets the words and the starting world, never the architect's build", (t) => {
  const { claim, play, store } = collection(t);
  play('a1', instruct('put two red on it', { actions: tower('red', 0, 1, 2) }), 'single');
  t.is(claim('a1', 'single').role, 'architect');
  const task = claim('b1', 'single');
  t.like(task, { role: 'builder', blocks: DOT.blocks });
  t.notRegex(JSON.stringify(task), /place/);
  play('b1', ask('On top of it?'), 'single');
  t.false(store.openTurns('single').some(({ game }) => game === 1));
});

test('a restart loses neither a move nor a held turn', (t) => {
  const before = collection(t);
  before.play('a1', instruct('build a blue tower'));
  const task = before.claim('b1');
  before.store.close();
  const after = collection(t, { path: before.path });
  t.is(after.claim('b2'), undefined);
  after.pool.submit(task.ticket, build());
  t.deepEqual(after.claim('a1').blocks, PILLAR.blocks);
});

test("Mason takes the builder's turns: it builds, asks, and never sees the target", async (t) => {
  const mason = scriptedAgent();
  const { claim, play, pool } = collection(t, { mason });
  play('a1', instruct('start with a tower of three blue blocks in the middle'));
  t.is(claim('b1'), undefined);
  await Promise.all([pool.mason.catchUp(), pool.mason.catchUp()]);
  t.deepEqual(claim('a1').blocks, PILLAR.blocks);
  play('a1', instruct('build another one like it'));
  await pool.mason.catchUp();
  t.is(claim('a1').dialog.at(-1).text, 'Where should it go?');
  t.deepEqual(mason.turns.map(Object.keys), Array(2).fill(['blocks', 'facing', 'dialog']));
});

test('a turn that Mason failed on waits for its next try', async (t) => {
  const scripted = scriptedAgent();
  const answers = [() => Promise.reject(new Error('busy')), scripted.decide];
  const { claim, play, pool } = collection(t, { mason: { decide: (turn) => answers.shift()(turn) } });
  play('a1', instruct('start with a tower of three blue blocks in the middle'));
  await pool.mason.catchUp();
  t.is(pool.standing({ worker: 'a1', mode: 'multi' }).mason.response, 'failed');
  await pool.mason.catchUp();
  t.deepEqual(claim('a1').blocks, PILLAR.blocks);
});
