import test from 'ava';
import { disagreement } from '#agent/asking/questions/doubt.js';
import { planInWords } from '#agent/asking/questions/plan-words.js';
import { Grid } from '#agent/world/grid.js';
import { BLUE_BLOCK, place, RED_ON_BLUE, remove, tower } from '../../../turns.js';

const TWO_TOWERS = [...tower(-2, 0, 3), ...tower(2, 0, 3)];

const plans = {
  'put a tower of 3 red blocks on top of the blue block': [BLUE_BLOCK, RED_ON_BLUE],
  'put an orange block in the north-east corner': [[], [place(5, 0, -5, 'orange')]],
  'put a red block 2 north and 1 west of the centre': [[], [place(-1, 0, -2)]],
  'remove the top 2 blocks of the east red tower': [TWO_TOWERS, [remove(2, 2, 0), remove(2, 1, 0)]],
  'remove the north-east red block': [[...tower(-5, -5, 1), ...tower(5, -5, 1), ...tower(5, 5, 1)], [remove(5, 0, -5)]],
  'put a purple block in the north-west corner and one on top of the blue block': [
    BLUE_BLOCK,
    [place(-5, 0, -5, 'purple'), place(0, 1, 0, 'purple')],
  ],
  'put a red block in each corner': [[], [place(5, 0, 5), place(-5, 0, 5), place(5, 0, -5), place(-5, 0, -5)]],
  'put 3 red blocks, in a shape 2 by 1 and 2 high, in the centre': [
    [],
    [place(0, 0, 0), place(1, 0, 0), place(0, 1, 0)],
  ],
  'move the blue block 2 north': [BLUE_BLOCK, [remove(0, 0, 0, 'blue'), place(0, 0, -2, 'blue')]],
  'remove the top block of the west red tower and the top block of the east red tower': [
    TWO_TOWERS,
    [remove(-2, 2, 0), remove(2, 2, 0)],
  ],
  'make the blue block green': [BLUE_BLOCK, [remove(0, 0, 0, 'blue'), place(0, 0, 0, 'green')]],
};
for (const [words, [blocks, actions]] of Object.entries(plans))
  test(`describes: ${words}`, (t) => {
    t.is(planInWords(new Grid(blocks), actions), words);
  });

test('two plans disagree on the aspect that differs', (t) => {
  const others = {
    color: [place(2, 3, 0, 'blue')],
    count: [place(2, 3, 0), place(2, 4, 0)],
    direction: [place(3, 0, 0)],
    referent: [place(-2, 3, 0)],
    location: [place(5, 0, 5)],
  };
  for (const [aspect, other] of Object.entries(others))
    t.is(disagreement(new Grid(TWO_TOWERS), [place(2, 3, 0)], other), aspect);
});
