import { join } from 'node:path';
import test from 'ava';
import { readBank } from '#agent/asking/questions/bank.js';
import { QuestionPool } from '#agent/asking/questions/ranker.js';
import { ASPECTS } from '#agent/dialog/decision.js';
import { Grid } from '#agent/world/grid.js';
import { packagePath } from '#src/package-path.js';
import { folderWith } from '../../../askmason.js';

const bankOf = (t, content) =>
  readBank(join(folderWith(t, { bank: content }), 'bank')).map(({ text, aspect }) => [text, aspect]);

test("IGLU's CSV, a spreadsheet's and plain lines read alike", (t) => {
  const forms = [
    'qrel,ClarifyingQuestion\nq_1,"Well, what color?"\nq_2,How many?\n',
    '\uFEFFId;Question\r\n1;Well, what color?\r\n\r\n2;How many?',
    'Our questions,\n\nid,question\n1,"Well, what color?"\n2,How many?',
    'Well, what color?\n\nHow many?\n',
    'Aspect,Questions\ncolour,"Well, what color?"\ncount,How many?\n',
    'Question\nWell, what color?\n"How many?"\n',
  ];
  for (const form of forms)
    t.deepEqual(bankOf(t, form), [
      ['Well, what color?', 'color'],
      ['How many?', 'count'],
    ]);
});

test('an empty bank, or an unknown aspect, is refused', (t) => {
  t.throws(() => bankOf(t, 'question\n'), { message: /holds no question/ });
  t.throws(() => bankOf(t, 'aspect,question\nmood,Why?'), { message: /unknown aspect "mood"/ });
});

test('a comma that would cut a question short, and a file in Windows-1252, are named', (t) => {
  t.throws(() => bankOf(t, 'aspect,question\ncolor,Well, what color?'), { message: /more cells than the header/ });
  t.throws(() => bankOf(t, Buffer.from('question\nQuelle côté?', 'latin1')), { message: /not UTF-8/ });
});

test('the shipped bank has a question of each aspect that fits any case', (t) => {
  const general = readBank(packagePath('models/questions.csv')).filter((question) => !question.case);
  t.deepEqual(new Set(general.map(({ aspect }) => aspect)), new Set(ASPECTS));
});

test('BM25 weighs a word by its rarity', (t) => {
  const [rare, none] = new QuestionPool(['which wall', 'which row']).bm25({ words: ['wall'] });
  t.deepEqual([rare.toFixed(6), none], [Math.log(2).toFixed(6), 0]);
});

test('a question about a colour that is nowhere ranks last', (t) => {
  const pool = new QuestionPool(['Which green wall do you mean?', 'Where?', 'Which blue one?']);
  const [green, plain, blue] = pool.scores({ words: ['which', 'wall'], grid: new Grid([[0, 0, 0, 'blue']]) }, []);
  t.true(green < plain && plain < blue);
});
