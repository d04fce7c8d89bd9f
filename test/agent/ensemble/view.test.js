import test from 'ava';
import { RESERVED_WORDS, Vocabulary } from '#agent/dialog/words.js';
import { viewOf } from '#agent/ensemble/view.js';
import { turnCell } from '#agent/world/cell.js';
import { architect, builder, turnOf } from '../../turns.js';

const vocabulary = new Vocabulary(RESERVED_WORDS);
const EAST_BLOCK = [[2, 0, 0, 'red']];

test('the world and the compass words turn so that the speaker faces north', (t) => {
  const view = viewOf({ ...turnOf(EAST_BLOCK, 'southeast of it'), facing: 'east' }, vocabulary);
  t.deepEqual(view.grid.blocks(), [[0, 0, -2, 'red']]);
  t.deepEqual(view.lines[0].words, ['north', 'east', 'of', 'it']);
  t.deepEqual(turnCell([0, 0, -2], -view.turns), [2, 0, 0]);
});

test('"facing west" in the text overrides the view, and "the top face" does not', (t) => {
  t.is(viewOf({ ...turnOf([], 'Facing west, go'), facing: 'east' }, vocabulary).turns, 3);
  t.is(viewOf(turnOf([], 'on the top face west of it'), vocabulary).turns, 0);
});

test('left means left as it was said, though the architect has turned since', (t) => {
  const turn = turnOf(
    [],
    architect('to the left', { facing: 'south' }),
    builder('Which colour?'),
    architect('red', { facing: 'west' }),
  );
  t.is(viewOf(turn, vocabulary).turns, 2);
});
