import test from 'ava';
import fc from 'fast-check';
import { RESERVED_WORDS, Vocabulary } from '#agent/dialog/words.js';
import { BLOCK_FACTS } from '#agent/ensemble/block-facts.js';
import { contextOf } from '#agent/ensemble/pointer/context.js';
import { viewOf } from '#agent/ensemble/view.js';
import { CELL_COUNT, CLASSIC_ZONE, COLORS } from '#agent/world/classic.js';
import { anyGrid } from '../../../grids.js';
import { architect, built, remove, turnOf } from '../../../turns.js';

const PIECE_COLUMN = 4;
const CELL_LAYOUT = [11, 9, 11, 6, 0, 4, ...BLOCK_FACTS.map(({ values }) => values.length)];

const vocabulary = new Vocabulary(RESERVED_WORDS);
const context = (turn) => contextOf(viewOf(turn, vocabulary), vocabulary);

test('every column of every row stays within the layout', (t) => {
  fc.assert(
    fc.property(anyGrid(90), (grid) => {
      const { cells } = context(turnOf(grid.blocks(), built(remove(5, 8, 5)), architect('red', { at: [0, 0, 0] })));
      t.true(
        cells.every(
          (row) =>
            row.length === CELL_LAYOUT.length &&
            row.every((value, column) => value >= 0 && (column === PIECE_COLUMN || value <= CELL_LAYOUT[column])),
        ),
      );
    }),
  );
});

test('what the members read is bounded, whatever the zone and the dialog hold', (t) => {
  const full = Array.from({ length: CELL_COUNT }, (_, index) => [...CLASSIC_ZONE.cellAt(index), COLORS[index % 5]]);
  const { words, cells } = context(turnOf(full, ...Array(1000).fill('put a block '.repeat(50))));
  t.true(words.length <= 100 && cells.length <= 64);
});
