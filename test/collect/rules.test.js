import test from 'ava';
import { nextRole } from '#src/collect/rules.js';
import { place, tower } from '../web/scripted-agent.js';
import { ask, build, collection, complete, instruct } from './collection.js';

function refusing(t) {
  const { play } = collection(t);
  return {
    play,
    refuses: (worker, move, message, mode) => t.throws(() => play(worker, move, mode), { name: 'InputError', message }),
  };
}

test('a very short instruction is refused, but not a short answer', (t) => {
  const { play, refuses } = refusing(t);
  for (const text of ['build it', 'go go go go', '. . . .']) refuses('a1', instruct(text), /too short/);
  play('a1', instruct('build a tower'));
  play('b1', ask('Which colour?'));
  refuses('a1', instruct('?'), /too short/);
  t.truthy(play('a1', instruct('blue')));
});

test('an instruction is refused that repeats one of the game, or of the worker', (t) => {
  const { play, refuses } = refusing(t);
  play('a1', instruct('build a blue tower'));
  play('b1', build());
  refuses('a2', instruct('Build a  blue tower!'), /given before/);
  const actions = tower('blue', 1, 0, 1);
  refuses('a1', instruct('build a blue tower', { actions }), /given before/, 'single');
  t.truthy(play('a3', instruct('build a blue tower', { actions }), 'single'));
});

test('each role has its own moves', (t) => {
  const { play, refuses } = refusing(t);
  refuses('a1', build(), /not a move for the architect/);
  refuses('a1', instruct('build a blue tower', { actions: build().actions }), /only the builder places/);
  refuses('a1', complete, /Less than half of the target is built/);
  refuses('a1', complete, /not a move for the architect/, 'single');
  refuses('a1', instruct('build a blue tower'), /Build something first/, 'single');
  play('a1', instruct('build a blue tower'));
  refuses('b1', complete, /not a move for the builder/);
});

test('a builder must change something that can be changed, or ask a question', (t) => {
  const { play, refuses } = refusing(t);
  play('a1', instruct('build a blue tower'));
  const [placed] = place('red', [0, 0, 0]);
  refuses('b1', build([placed, { ...placed, op: 'remove' }]), /Nothing has changed/);
  refuses('b1', build([placed, placed]), /Cannot place red at 0, 0, 0/);
  refuses('b1', build([{ ...placed, op: 'remove' }]), /Cannot remove red at 0, 0, 0/);
  refuses('b1', ask('what'), /Write the question/);
});

test('a game ends at its hundredth move', (t) => {
  t.is(nextRole({ mode: 'multi', moves: Array(97) }, build()), 'architect');
  t.is(nextRole({ mode: 'multi', moves: Array(99) }, build()), undefined);
});
