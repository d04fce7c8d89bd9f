import test from 'ava';
import { drawn, shapeCells } from '#agent/program/strokes.js';
import { Grid } from '#agent/world/grid.js';
import { tower } from '../../turns.js';

function draw(blocks, ...strokes) {
  const original = new Grid(blocks);
  return strokes.reduce((grid, stroke) => grid && drawn({ grid, original, last: [] }, stroke), original)?.blocks();
}

test('each shape has the cells that its name promises', (t) => {
  const count = (verb, end) => shapeCells(verb, [0, 0, 0], end).length;
  t.deepEqual(
    [
      count('fill', [2, 1, 2]),
      count('outline', [4, 0, 4]),
      count('outline', [2, 1, 2]),
      count('shell', [2, 2, 2]),
      count('arch', [3, 2, 0]),
    ],
    [18, 16, 16, 26, 8],
  );
  t.deepEqual(
    [count('stairs', [0, 3, -3]), count('line', [3, 0, -3]), count('pyramid', [4, 2, 4]), count('checker', [0, 4, 0])],
    [10, 4, 35, 3],
  );
});

test('a shape leaves full cells as they are', (t) => {
  t.deepEqual(draw([[0, 1, 0, 'blue']], { verb: 'fill', color: 'red', start: [0, 0, 0], end: [0, 2, 0] }), [
    [0, 0, 0, 'red'],
    [0, 1, 0, 'blue'],
    [0, 2, 0, 'red'],
  ]);
});

test('two paintings swap two colours', (t) => {
  const paint = (x, color) => ({ verb: 'paint', color, start: [x, 0, 0], end: 'color' });
  t.deepEqual(
    draw(
      [
        [0, 0, 0, 'red'],
        [1, 0, 0, 'blue'],
      ],
      paint(0, 'blue'),
      paint(1, 'red'),
    ),
    [
      [0, 0, 0, 'blue'],
      [1, 0, 0, 'red'],
    ],
  );
});

test('a mirror reverses its selection', (t) => {
  const blocks = [
    [-2, 0, 0, 'red'],
    [-1, 0, 0, 'blue'],
  ];
  t.deepEqual(draw(blocks, { verb: 'mirrorX', start: [-2, 0, 0], end: 'structure', to: [2, 0, 0] }), [
    ...blocks,
    [1, 0, 0, 'blue'],
    [2, 0, 0, 'red'],
  ]);
});

test('a move out of the zone, into a block or to the same place is impossible', (t) => {
  for (const to of [
    [0, 8, 0],
    [1, 0, 0],
    [0, 0, 0],
  ])
    t.is(draw([...tower(0, 0, 2), [1, 1, 0, 'blue']], { verb: 'move', start: [0, 0, 0], end: 'piece', to }), undefined);
});
