import { join } from 'node:path';
import test from 'ava';
import { Grid } from '#agent/world/grid.js';
import { readIglu } from '#src/lab/corpora/iglu.js';
import { readMdc } from '#src/lab/corpora/mdc.js';
import { goalsOf } from '#src/lab/curriculum/goals.js';
import { goldStrokes } from '#src/lab/curriculum/gold-path.js';
import { readRecordings } from '#src/replay/read-recordings.js';

const DATA = process.env.ASKMASON_DATA;

test("IGLU's splits have their known sizes", (t) => {
  const rows = readIglu(DATA);
  const sizes = (split) =>
    [() => true, ({ clear }) => !clear, ({ agreed }) => agreed].map(
      (keep) => rows.filter((row) => row.split === split && keep(row)).length,
    );
  t.deepEqual(['train', 'val', 'test'].map(sizes), [
    [4819, 624, 2532],
    [557, 65, 315],
    [798, 113, 405],
  ]);
});

test('strokes reach the gold grid of every MDC val turn', (t) => {
  const games = readMdc(DATA, 'val');
  t.is(games.length, 101);
  const missed = games
    .flatMap(({ turns }) => turns)
    .filter(({ blocks, gold: { actions = [] } }) => {
      const grid = new Grid(blocks);
      const strokes = [...goldStrokes({ grid, original: grid, last: [] }, goalsOf(actions))];
      return (strokes.at(-1)?.after ?? grid).key() !== grid.after(actions).key();
    });
  t.deepEqual(missed, []);
});

test('the whole corpus reads as published', (t) => {
  t.true(readRecordings(join(DATA, 'mdc'), () => {}).length >= 519);
});
