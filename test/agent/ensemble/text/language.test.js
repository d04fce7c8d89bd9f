import test from 'ava';
import fc from 'fast-check';
import { textInput } from '#agent/ensemble/text/input.js';
import { ALPHABET, tokensOf, written } from '#agent/ensemble/text/language.js';
import { Grid } from '#agent/world/grid.js';
import { anyGrid } from '../../../grids.js';
import { architect, BLUE_BLOCK, builder, tower, turnOf } from '../../../turns.js';

const after = (grid, tokens) => tokens.reduce((so, token) => so && written(so, token), { grid, slot: 'verb' });
const canWrite = (text) =>
  !!after(
    new Grid(BLUE_BLOCK),
    text.split(' ').map((word) => ALPHABET.indexOf(word)),
  );

test('any change can be written, and leaves the right grid', (t) => {
  fc.assert(
    fc.property(anyGrid(), anyGrid(), (from, to) => {
      const actions = from.changeTo(to).slice(0, 6);
      t.is(after(from, tokensOf(actions).slice(0, -1)).grid.key(), from.after(actions).key());
    }),
    { numRuns: 20 },
  );
});

test('only what is possible can be written', (t) => {
  t.true(canWrite('put initial red block 1 upper . pick blue 1 lower .'));
  t.false(canWrite('put initial red block .'));
  t.false(canWrite('pick initial red'));
  t.false(canWrite('put initial red block 6 left'));
  t.false(canWrite('put initial red block 1 lower'));
  t.false(canWrite('put red'));
});

test('the input is the grid and both speakers, turned so that the architect faces north', (t) => {
  const turn = turnOf([[2, 0, 0, 'blue']], builder('Hi'), architect('Go East', { facing: 'east' }));
  t.deepEqual(textInput(turn, 400), {
    text: 'grid: put initial blue block 2 before. dialog: builder: hi architect: go north',
    turns: 1,
  });
});

test('a long input keeps the latest of the grid and of the dialog', (t) => {
  const { text } = textInput(turnOf(tower(0, 0, 9), `${'very '.repeat(99)}last`), 20);
  t.is(text, `grid: put initial red block 7 upper. put red 1 upper. dialog: ${'very '.repeat(9)}last`);
});
