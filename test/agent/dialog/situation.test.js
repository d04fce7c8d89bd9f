import test from 'ava';
import { SMALL_TALK } from '#agent/dialog/plain-dialog.js';
import { shortened, situationOf } from '#agent/dialog/situation.js';
import { pack } from '#agent/world/packing.js';
import { architect, builder, built, place, remove } from '../../turns.js';

const textsOf = (lines) => lines.map(({ text }) => text);
const pendingIn = (...dialog) => textsOf(situationOf(dialog).pending);
const packed = (more, ...actions) => ({ role: 'builder', change: pack(actions), ...more });

test('the lines since the last build are pending, and those before it are earlier', (t) => {
  const { pending, earlier } = situationOf([
    ...[architect('hello'), builder(SMALL_TALK.greeting), architect('x'), builder('Shall I put it?'), architect('yes')],
    ...[built(place(0, 0, 0)), architect('v'), builder('z?'), architect('w')],
  ]);
  t.deepEqual(textsOf(pending), ['v', 'z?', 'w']);
  t.deepEqual(textsOf(earlier), ['x', 'Shall I put it?']);
});

test('"never mind" drops what was pending, answered or not', (t) => {
  const asked = [architect('x'), builder('y?'), architect('oh, never mind')];
  t.deepEqual(pendingIn(...asked, builder('OK'), architect('z')), ['z']);
  t.deepEqual(pendingIn(...asked, architect('z')), ['z']);
});

test('answered small talk is forgotten, but a word on what comes next is not', (t) => {
  const talk = [
    ...[architect('hi there'), builder('hey')],
    ...[architect('my cat is called tom'), builder(SMALL_TALK.filler)],
    ...[architect('whatever this was'), builder('Anything', { effect: 'aside' })],
  ];
  t.deepEqual(pendingIn(architect('x'), builder('y?'), ...talk, architect('z')), ['x', 'y?', 'z']);
  t.is(pendingIn(architect('next we will use blue'), builder(SMALL_TALK.filler), architect('z')).length, 3);
});

test('a turn that was taken back is no longer a build, until it is redone', (t) => {
  const two = [architect('x'), built(place(0, 0, 0)), architect('z'), built(place(1, 0, 0))];
  const saidIn = (...more) => situationOf([...two, ...more]).builds.map(({ said }) => said[0]);
  const undone = [architect('undo that'), built(remove(1, 0, 0))];
  t.deepEqual(saidIn({ ...built(remove(1, 0, 0)), undo: true }), ['x']);
  t.deepEqual(saidIn(...undone), ['x']);
  t.deepEqual(saidIn(...undone, architect('redo it'), built(place(1, 0, 0))), ['x', 'z']);
  t.deepEqual(saidIn(packed({ undo: true, steps: 2 }, remove(0, 0, 0), remove(1, 0, 0))), []);
});

test('the things follow builds, undo and redo, and outlast the shortening of a dialog', (t) => {
  const [hut, larger, tree] = [
    { id: 1, seed: 0 },
    { id: 1, seed: 1 },
    { id: 2, seed: 0 },
  ];
  const steps = [
    [packed({ things: [hut] }, place(0, 0, 0)), [hut]],
    [packed({ things: [larger, tree] }, place(1, 0, 0)), [larger, tree]],
    [packed({ gone: [1] }, remove(0, 0, 0)), [tree]],
    [packed({ undo: true, steps: 2 }, place(0, 0, 0), remove(1, 0, 0)), [hut]],
    [packed({ redo: true }, place(1, 0, 0)), [larger, tree]],
  ];
  const dialog = [];
  for (const [line, things] of steps) {
    dialog.push(line);
    t.deepEqual(situationOf(dialog).things, things);
  }
  t.deepEqual(situationOf(shortened([...dialog, architect('x')], 1)).things, [larger, tree]);
});

test('a standing order of any material outlasts later builds', (t) => {
  const orderAfter = (text) =>
    situationOf([architect(text), built(place(0, 0, 0)), architect('x'), built(place(1, 0, 0))]).standingOrder;
  for (const text of ['all red from now on', 'always use spruce planks', 'stick to light blue concrete'])
    t.is(orderAfter(text), text);
  t.is(orderAfter('just use one for now'), undefined);
});

test('an offer that was turned down stays refused until a build or "never mind"', (t) => {
  const offer = builder('Shall I put a block?', { proposal: [place(0, 0, 0)] });
  const refusedIn = (...more) => situationOf([architect('x'), offer, ...more]).refused;
  for (const text of ['no', 'no, just one row']) t.deepEqual(refusedIn(architect(text), builder('y?')), [offer]);
  t.deepEqual(refusedIn(architect('no'), built(place(1, 0, 0))), []);
  t.deepEqual(refusedIn(architect('no'), builder('y?'), architect('forget it'), builder('OK')), []);
});
