import test from 'ava';
import { isCancel, isNo, isUndo, isYes, leavesChoice, situationOf } from '#agent/dialog/situation.js';
import { architect, builder, built, place, remove } from '../../turns.js';

const pendingIn = (...dialog) => situationOf(dialog).pending.map(({ text }) => text);

test('the lines since the last build are pending', (t) => {
  t.deepEqual(pendingIn(architect('a'), built(place(0, 0, 0)), architect('b'), builder('c?'), architect('d')), [
    'b',
    'c?',
    'd',
  ]);
});

test('"never mind" drops what was pending', (t) => {
  t.deepEqual(pendingIn(architect('a'), builder('b?'), architect('oh, never mind'), builder('OK'), architect('c')), [
    'c',
  ]);
});

test('a turn that was taken back is no longer a build', (t) => {
  const two = [architect('a'), built(place(0, 0, 0)), architect('b'), built(place(1, 0, 0))];
  for (const undoing of [[{ ...built(remove(1, 0, 0)), undo: true }], [architect('undo that'), built(remove(1, 0, 0))]])
    t.deepEqual(situationOf([...two, ...undoing]).builds, [{ said: ['a'], actions: [place(0, 0, 0)] }]);
});

test('a standing order outlasts later builds', (t) => {
  t.is(
    situationOf([architect('all red from now on'), built(place(0, 0, 0)), architect('a'), built(place(1, 0, 0))])
      .standingOrder,
    'all red from now on',
  );
});

test('a dialog act is a whole line, never part of an instruction', (t) => {
  const acts = [
    [isYes, 'Yes, please!', 'yes but make it red'],
    [isNo, 'nope', 'no, on top'],
    [isCancel, 'actually forget it', 'forget it and build a wall'],
    [isUndo, 'oops, take that back', 'put it back in green'],
    [leavesChoice, 'you choose', "if you don't mind, add a block"],
  ];
  for (const [says, does, doesNot] of acts) t.deepEqual([says(does), says(doesNot)], [true, false]);
});
