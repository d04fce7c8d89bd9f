import test from 'ava';
import { competingMarks } from '#src/web/client/zone/marks.js';
import { place, tower } from '../../scripted-agent.js';

const marksFor = (...plans) => competingMarks(plans.map((actions, plan) => ({ plan, actions })));
const owners = (marks) => marks.toSorted((a, b) => a.at[1] - b.at[1]).map(({ plan }) => plan);

test('of towers that differ in height, each owns its top block', (t) => {
  t.deepEqual(owners(marksFor(tower('red', 0, 0, 2), tower('red', 0, 0, 3), tower('red', 0, 0, 1))), [2, 2, 0, 1]);
});

test('plans that differ only in material each get a slice, and a single cell goes to the likeliest', (t) => {
  t.deepEqual(owners(marksFor(tower('stone', 0, 0, 3), tower('bricks', 0, 0, 3))), [0, 0, 1, 1]);
  t.like(marksFor(place('red', [0, 0, 0]), place('blue', [0, 0, 0])), [{ block: 'red', look: 'ghost', plan: 0 }]);
});

test('two houses that differ only in their roofs are sliced at the roof', (t) => {
  const house = (roof) => [...tower('stone', 0, 0, 5), ...tower(roof, 0, 6, 7)];
  t.like(marksFor(house('oak_planks'), house('bricks')).slice(-2), [{ block: 'oak_planks' }, { block: 'bricks' }]);
});

test('a removal strikes its block, and a replacement is a ghost', (t) => {
  const remove = (x) => ({ op: 'remove', at: [x, 0, 0], block: 'blue' });
  const marks = marksFor([remove(0)], [remove(1), ...place('red', [1, 0, 0])]).sort((a, b) => a.plan - b.plan);
  t.like(marks, [
    { look: 'struck', block: 'blue' },
    { look: 'ghost', block: 'red' },
  ]);
});
