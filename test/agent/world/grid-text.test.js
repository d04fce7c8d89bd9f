import test from 'ava';
import fc from 'fast-check';
import { Grid } from '#agent/world/grid.js';
import { actionsText, gridListing, gridSummary, parseActions, parseListing } from '#agent/world/grid-text.js';
import { anyGrid } from '../../grids.js';
import { place, remove } from '../../turns.js';

test('offsets count from the first action, and the first from the centre', (t) => {
  const actions = [place(1, 0, 0, 'green'), place(0, 0, -2, 'green'), remove(1, 1, 0)];
  const text = 'put initial green block 1 right. put green 1 left and 2 before. pick red 1 upper.';
  t.is(actionsText(actions), text);
  t.deepEqual(parseActions(text), actions);
});

test('a listing parses back to the same grid', (t) => {
  fc.assert(fc.property(anyGrid(), (grid) => t.is(parseListing(gridListing(grid)).key(), grid.key())));
});

test('a listing that leaves the zone or the language is refused', (t) => {
  for (const text of ['put red 9 left.', 'put pink.', 'put red 1 sideways.', 'dance.'])
    t.throws(() => parseListing(text), { name: 'InputError' });
});

test('the summary counts levels, blocks, and the colours of each level', (t) => {
  const grid = new Grid([
    [0, 0, 0, 'blue'],
    [1, 0, 0, 'red'],
    [2, 0, 0, 'red'],
    [0, 1, 0, 'green'],
  ]);
  t.is(gridSummary(grid), 'The grid has 2 levels and 4 blocks. Level 0 has 2 red and 1 blue. Level 1 has 1 green.');
  t.is(gridSummary(new Grid()), 'The grid has 0 levels and 0 blocks.');
});
