import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { parse } from 'csv-parse/sync';
import { exportGames } from '#src/collect/export.js';
import { readIglu } from '#src/lab/corpora/iglu.js';
import { readRecordings } from '#src/replay/read-recordings.js';
import { scratchFolder } from '../web/scratch.js';
import { place, scriptedAgent, tower } from '../web/scripted-agent.js';
import { ask, build, collection, complete, DOT, instruct, PILLAR } from './collection.js';

function exported(t, store) {
  const folder = scratchFolder(t);
  const summary = exportGames(store.games(), folder);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const turns = readRecordings(join(folder, 'turns.jsonl'), t.fail).flatMap((recording) => recording.turns);
  return { folder, summary, read, turns, rows: readIglu(folder) };
}

test('a multi-turn game reads back as turns, and as IGLU rows', (t) => {
  const { play, store } = collection(t);
  const slip = place('red', [3, 0, 3])[0];
  play('worker-a', instruct('build a blue tower', { view: 'east' }));
  play('worker-b', ask('How tall?'));
  play('worker-a', instruct('three'));
  play('worker-b', build([slip, { ...slip, op: 'remove' }, ...build().actions]));
  play('worker-a', complete);
  const { summary, turns, rows, read } = exported(t, store);
  const { actions } = build();

  t.deepEqual(summary, { games: 1, turns: 2, igluRows: 1, codes: 5 });
  t.like(turns, [
    {
      id: 'multi-1-pillar/1',
      facing: 'east',
      gold: { decision: 'ask', question: 'How tall?', answer: 'three', actions },
    },
    { dialog: { length: 3 }, blocks: { length: 0 }, gold: { decision: 'build' } },
  ]);
  t.deepEqual(turns[1].gold.actions, actions);
  t.like(rows, [{ clear: false, turn: { dialog: [{ text: 'Facing east, build a blue tower' }], gold: { actions } } }]);
  t.notRegex(read('turns.jsonl'), /worker-/);
});

test('the export has the target, the ending, every answer, and the view of each line', (t) => {
  const { play, store } = collection(t);
  play('a1', instruct('build a blue tower on the left', { view: 'top' }));
  play('b1', ask('How tall?'));
  play('a1', instruct('three', { view: 'south' }));
  play('b1', ask('How far left?'));
  play('a1', instruct('in the middle after all', { view: 'east' }));
  play('b1', build());
  const linesOf = ({ read }) => read('turns.jsonl').trim().split('\n').map(JSON.parse);
  t.false(linesOf(exported(t, store))[0].completed);
  play('a1', complete);
  const output = exported(t, store);

  const lines = linesOf(output);
  t.deepEqual(lines[0].gold, { decision: 'ask', question: 'How tall?', answer: 'three' });
  t.like(lines[2], {
    facing: 'north',
    dialog: [
      { facing: 'north', view: 'top' },
      { role: 'builder' },
      { facing: 'south' },
      { role: 'builder' },
      { facing: 'east' },
    ],
    target: PILLAR.blocks,
    completed: true,
  });
  t.is(output.rows[0].turn.dialog[0].text, 'From the top, build a blue tower on the left');
  t.like(JSON.parse(output.read('games.json')).games, [
    { over: true, completed: true, target: PILLAR.blocks, blocks: PILLAR.blocks, moves: { length: 7 } },
  ]);
  t.notRegex(output.read('games.json'), /a1|b1/);
});

test('a build for which the release told the wrong view is exported, but not as gold', (t) => {
  const { play, store } = collection(t);
  play('a1', instruct('build a tower on the left'));
  play('b1', ask('Which colour?'));
  play('a1', instruct('blue', { view: 'south' }));
  play('b1', build());
  const games = store.games();
  for (const move of games[0].moves) if (move.role === 'builder') delete move.view;
  const { turns, read } = exported(t, { games: () => games });
  t.like(turns, [{ gold: { answer: 'blue', actions: undefined } }, { gold: undefined, kind: 'wrong-view' }]);
  t.is(JSON.parse(read('games.json')).games[0].moves[3].actions.length, 3);
});

test("a single-turn game has the architect's build as its gold, and the second person as its check", (t) => {
  const { play, store } = collection(t);
  const actions = [{ op: 'remove', at: [0, 0, 0], block: 'blue' }, ...tower('red', 0, 0, 1)];
  const responses = [build(actions), build(place('red', [1, 0, 0])), ask('Which one?')];
  for (const [index, response] of [...responses, undefined].entries()) {
    play(`a${index}`, instruct('swap it for two red', { actions }), 'single');
    if (response) play(`b${index}`, response, 'single');
  }
  const { turns, rows } = exported(t, store);
  t.deepEqual(
    turns.map(({ kind, gold }) => `${kind} ${gold.decision}`),
    ['agreed build', 'disagreed build', 'unclear ask', 'unchecked build'],
  );
  t.deepEqual(
    rows.map(({ clear, agreed }) => [clear, agreed]),
    [
      [true, true],
      [true, false],
      [false, false],
    ],
  );
  for (const { blocks, gold } of [...turns, ...rows.map(({ turn }) => turn)])
    t.deepEqual([blocks, gold.actions], [DOT.blocks, actions]);
});

test("no row falls in the part of IGLU's split that readers skip", (t) => {
  const games = Array.from({ length: 44 }, (_, id) => ({
    id,
    mode: 'single',
    structure: 'dot',
    start: [[(id % 11) - 5, 0, Math.floor(id / 11), 'blue']],
    moves: [
      { id, ...instruct('add a block', { actions: place('red', [0, 0, -1]) }) },
      { worker: 'b1', ...ask('Where to?') },
    ],
  }));
  t.is(exported(t, { games: () => games }).rows.length, 44);
});

test("Mason's moves stay in the dialog, but are never gold", async (t) => {
  const { play, pool, store } = collection(t, { mason: scriptedAgent() });
  for (const text of ['start with a tower of three blue blocks in the middle', 'build another one like it']) {
    play('a1', instruct(text));
    await pool.mason.catchUp();
  }
  const { turns, rows, summary } = exported(t, store);
  t.like(turns, [
    { gold: undefined, mason: { decision: 'build', actions: build().actions } },
    { gold: undefined, mason: { decision: 'ask', question: 'Where should it go?' } },
  ]);
  t.deepEqual(turns[1].dialog[1].actions, build().actions);
  t.deepEqual([rows.length, summary.codes], [0, 2]);
});

test('text stays text in every CSV cell', (t) => {
  const { play, store } = collection(t);
  const code = play('@a1', instruct('=SUM(A1) "blue", blocks'));
  play('b1', ask('+how many?'));
  const { read, turns } = exported(t, store);
  const table = (path) => parse(read(path), { columns: true });
  t.like(table('codes.csv')[0], { worker: "'@a1", code, text: `'=SUM(A1) "blue", blocks` });
  t.like(table('iglu/datasets/singleturn/clarifying_questions_train.csv')[0], {
    InputInstruction: `'=SUM(A1) "blue", blocks`,
    ClarifyingQuestion: "'+how many?",
    qrel: 'q_0',
  });
  t.deepEqual(table('iglu/datasets/singleturn/question_bank.csv'), [
    { qrel: 'q_0', ClarifyingQuestion: "'+how many?" },
  ]);
  t.is(turns[0].dialog[0].text, '=SUM(A1) "blue", blocks');
});

test('an export replaces an earlier export, and nothing else', (t) => {
  const [own, other] = [scratchFolder(t), scratchFolder(t)];
  exportGames([], own);
  t.notThrows(() => exportGames([], own));
  writeFileSync(join(other, 'turns.jsonl'), 'precious');
  t.throws(() => exportGames([], other), {
    name: 'InputError',
    message: /holds other files; name a new or empty folder$/,
  });
  t.is(readFileSync(join(other, 'turns.jsonl'), 'utf8'), 'precious');
});
