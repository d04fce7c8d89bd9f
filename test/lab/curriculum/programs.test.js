import test from 'ava';
import { inputOf } from '#agent/ensemble/planner/rows.js';
import { viewOf } from '#agent/ensemble/planner/view.js';
import { READINGS } from '#agent/ensemble/reading.js';
import { runProgram } from '#agent/program/run.js';
import { Random } from '#agent/world/random.js';
import { programPath } from '#src/lab/curriculum/gold-path.js';
import { ProgramDialogs } from '#src/lab/curriculum/programs/dialogs.js';
import { foldOf } from '#src/lab/curriculum/programs/folds.js';
import { readPhrasebook } from '#src/lab/curriculum/programs/phrasebook.js';
import { folderWith } from '../../askmason.js';
import { lexicon } from '../../programs.js';

const book = readPhrasebook();
const dialogs = new ProgramDialogs(new Random(5), book, lexicon);
const lessons = Array.from({ length: 400 }, () => {
  const lesson = dialogs.next();
  return { ...lesson, whole: dialogs.wholeTurn(lesson) };
});
const share = (items, holds) => items.filter(holds).length / items.length;

test('lessons are plain sentences, and their programs can be written as tokens', (t) => {
  for (const { turn, input, steps = [], readings } of lessons) {
    t.notRegex(turn.dialog.map(({ text }) => text ?? '').join(' '), /[{}[\]|<$]|undefined|NaN|NOUN|ANSWER/);
    t.true(READINGS.includes(readings[0]));
    t.true(programPath(input, steps).every(({ accepted }) => accepted.every((token) => token >= 0)));
  }
});

test('nine lessons in ten have a program that means something in their scene', (t) => {
  const planned = lessons.filter(({ steps }) => steps?.length);
  t.true(share(planned, ({ input, steps }) => runProgram(input, steps)) > 0.9);
});

test('members read a lesson as they would read the same turn from a caller', (t) => {
  const open = lessons.filter(({ input }) => input.scene.isOpen && !input.tokens.some(({ saved }) => saved));
  const rows = ({ words, cells }) => [...words, ...cells].map(String).sort();
  for (const { input, whole } of open.slice(0, 100))
    t.deepEqual(rows(inputOf(viewOf(whole, lexicon), lexicon)), rows(input));
});

test('a correction takes the last build back, and points into the instruction before it', (t) => {
  const rule = book.get('redo').rules.find(({ words }) => words.includes('instead of|rather than} $was'));
  const { input, steps } = new ProgramDialogs(new Random(3), book, lexicon).lessonFrom('redo', rule, 200);
  const segments = steps[1].flatMap(({ values }) => values.map(({ mention }) => input.segments[mention]));
  t.is(steps[0][0].key, 'revert');
  t.true(segments.includes('earlier') && segments.includes('latest'));
  t.true(runProgram(input, steps).grid.changeCount > 0);
});

test('the wordings that are held back are not taught, and their programs are', (t) => {
  const [taught, held] = ['taught', 'held'].map((fold) => foldOf(book, fold).get('order').rules);
  t.is(taught.length + held.length, book.get('order').rules.length);
  t.true(held.every(({ program }) => taught.some((rule) => `${rule.program}` === `${program}`)));
});

for (const [rule, message] of [
  ['build a <paynt> wall => make wall', /a\.txt:2: no section is named in <paynt>/],
  ['build a wall => make wal', /"wal" is no symbol/],
  ['@opn build a wall => make wall', /@opn is no condition/],
  ['{build|make a wall => make wall', /\{ and \} do not pair/],
])
  test(`a phrasebook with "${rule}" is refused`, (t) => {
    t.throws(() => readPhrasebook(folderWith(t, { 'a.txt': `== order\n${rule}\n` })), { message });
  });
