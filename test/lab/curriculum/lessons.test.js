import test from 'ava';
import fc from 'fast-check';
import { parseTurn } from '#agent/dialog/parse-turn.js';
import { inputOf } from '#agent/ensemble/planner/rows.js';
import { viewOf } from '#agent/ensemble/planner/view.js';
import { READINGS } from '#agent/ensemble/reading.js';
import { blockFor } from '#agent/lexicon/materials.js';
import { Grid } from '#agent/world/grid.js';
import { Random } from '#agent/world/random.js';
import { toVersion1 } from '#agent/world/version-1.js';
import { DialogMaker } from '#src/lab/curriculum/classic/dialogs.js';
import { goalsOf } from '#src/lab/curriculum/goals.js';
import { strokePath } from '#src/lab/curriculum/gold-path.js';
import { readWrittenLessons } from '#src/lab/curriculum/real-lessons.js';
import { opened, varied } from '#src/lab/curriculum/variation.js';
import { readSet } from '#src/lab/evaluation/sets.js';
import { anyGrid } from '../../grids.js';
import { lexicon } from '../../programs.js';
import { place, turnOf } from '../../turns.js';

const inputOn = (grid) => inputOf(viewOf(turnOf(grid.blocks(), 'build'), lexicon), lexicon);

test('any change of a grid can be written as strokes, whichever are chosen', (t) => {
  const random = new Random(1);
  fc.assert(
    fc.property(anyGrid(), anyGrid(), (grid, target) => {
      const path = strokePath(inputOn(grid), goalsOf(grid.changeTo(target)), 9999, (strokes) => random.pick(strokes));
      t.is(path.at(-1).draft.progress.grid.key(), target.key());
    }),
  );
});

test('either of two separate blocks may come first', (t) => {
  const [, start] = strokePath(inputOn(new Grid()), goalsOf([place(-5, 0, 0), place(5, 0, 3)]), 99);
  t.is(start.accepted.length, 2);
});

test('generated dialogs are valid turns with possible plans, of every reading', (t) => {
  const maker = new DialogMaker(new Random(7));
  const seen = new Set();
  for (let made = 0; made < 1500; made++) {
    const { turn, goals, readings } = maker.next();
    seen.add(readings[0]);
    t.notRegex(
      parseTurn(toVersion1(turn))
        .dialog.map(({ text }) => text ?? '')
        .join(' '),
      /[{}[\]|#$]|undefined|NaN|false/,
    );
    const view = viewOf(turn, lexicon);
    if (!view.turns) t.is(strokePath(inputOf(view, lexicon), goals, 99).length > 1, goals.length > 0);
  }
  t.deepEqual([...seen].sort(), READINGS.filter((reading) => reading !== 'request').sort());
});

const example = () => ({
  view: viewOf(turnOf([[1, 0, 2, 'blue']], 'red east of blue'), lexicon),
  actions: [place(2, 0, 2)],
});

test('a lesson in real materials names the blocks that it uses', (t) => {
  const { view, actions } = opened(new Random(4), lexicon, example());
  const [first, , , last] = view.utterances[0].tokens.map((token) => blockFor(token));
  t.deepEqual([actions[0].block, view.grid.get([1, 0, 2]), view.isOpen], [first, last, true]);
});

test('a varied lesson still means its actions', (t) => {
  const random = new Random(3);
  const steps = { north: [0, 0, -1], east: [1, 0, 0], south: [0, 0, 1], west: [-1, 0, 0] };
  const ways = new Set();
  for (let round = 0; round < 40; round++) {
    const { view, actions } = varied(random, example());
    const [color, way, , other] = view.utterances[0].tokens.map(({ word }) => word);
    const [block] = view.grid.blocks();
    ways.add(way);
    t.deepEqual([actions, block[3]], [[place(...steps[way].map((step, axis) => block[axis] + step), color)], other]);
  }
  t.is(ways.size, 4);
});

test('no written lesson has the words of an evaluation case', (t) => {
  const said = ({ dialog }) => dialog.findLast(({ role }) => role === 'architect').text.toLowerCase();
  const frozen = new Set(
    ['everyday', 'ambiguous'].flatMap((name) => ['val', 'test'].flatMap((split) => readSet(name, '', split))).map(said),
  );
  const lessons = readWrittenLessons().filter(
    ({ turn }) => turn.dialog.at(-2)?.role !== 'builder' || turn.dialog.at(-2).actions,
  );
  t.true(lessons.length > 1000);
  t.deepEqual(
    lessons.map(({ turn }) => said(turn)).filter((text) => frozen.has(text)),
    [],
  );
});
