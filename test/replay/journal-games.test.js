// A game on the embedded server, replayed from its journal.
import { readFileSync } from 'node:fs';
import test from 'ava';
import { packagePath } from '#src/package-path.js';
import { journalRecordings } from '#src/replay/journal-games.js';
import { readRecordings } from '#src/replay/read-recordings.js';
import { Replay } from '#src/replay/replay.js';
import { stepRows, summaryInWords } from '#src/replay/report.js';
import { scriptOf } from '#src/web/replay-frames.js';
import { scriptedAgent } from '../game/scripted-agent.js';
import { World } from '../game/world.js';

let recording;
let chat;
test.before(async () => {
  const world = await World.open({ size: [15, 9, 15] });
  try {
    const lines = ['hello', 'box 0,0,0', 'red', 'undo', 'redo', 'box 2,0,0 of glass', 'undo'];
    for (const line of lines) await world.tell(line);
    await world.server.call('protect', [world.at([4, 0, 0]), world.at([6, 0, 0])]);
    for (const line of ['box 4,0,0 of stone', 'box 6,0,0 6,0,1 of stone', 'box -2,0,0 of bricks', 'undo'])
      await world.tell(line);
    chat = world.game.state().chat.map(({ text }) => text);
    [recording] = journalRecordings(readFileSync(world.game.journal.file, 'utf8'), 'game');
  } finally {
    await world.close();
  }
});

test('each move is what the server confirmed, and only a plan that stood is scored', (t) => {
  const moves = scriptOf(recording).flatMap(({ move }) => move ?? []);
  t.deepEqual(
    moves.map(({ text, note }, index) => [text, note, 'gold' in recording.turns[index]]),
    [
      ['Hello.', undefined, true],
      ['Which colour?', undefined, true],
      ['Placed 1 red wool block.', undefined, true],
      ['Placed 1 glass block.', 'Undone later.', false],
      ['Changed nothing.', 'Stopped before its first block, or refused.', false],
      ['Placed 1 stone block.', 'Stopped or blocked, with 1 of its cells unchanged.', true],
      ['Placed 1 brick block.', 'Undone later.', false],
    ],
  );
  t.true(moves.every(({ by }) => by === 'mason'));
  t.deepEqual(new Replay(recording).recordedEnd.map(String).sort(), ['0,0,0,red_wool', '6,0,1,stone']);
});

test('the whole chat is shown once and in order, commands and reports included', (t) => {
  const shown = scriptOf(recording).flatMap(({ lines, move }) => [
    ...lines,
    ...(move && move.decision !== 'build' ? [move] : []),
  ]);
  t.deepEqual(
    shown.map(({ text }) => text),
    chat,
  );
});

test('the same agent scores in full, and its earlier self is no person', async (t) => {
  const replay = new Replay(recording, scriptedAgent());
  const rows = [];
  for (const index of recording.turns.keys()) rows.push(...stepRows(recording, index, await replay.step(index)));
  const text = [...rows, summaryInWords(await replay.summary(), [recording])].join('\n');
  t.regex(text, /Mason then replies "Hello\."/);
  t.regex(text, /on the 2 that it built then: exact 1\.00/);
  t.notRegex(text, /person/i);
});

test('running free, the agent gets its own lines and no command or report', async (t) => {
  const { turn } = await new Replay(recording, scriptedAgent(), { freeRun: true }).step(3);
  t.deepEqual(
    turn.dialog.map(({ text }) => text),
    ['hello', 'Hello.', 'box 0,0,0', 'Which colour?', 'red', undefined, 'box 2,0,0 of glass'],
  );
});

test("the first release's journal shows its question once, and ends without the block that was undone", (t) => {
  const [game] = readRecordings(packagePath('test/fixtures/released/327f4b1/home/journals/demo'), t.fail);
  const script = scriptOf(game);
  t.like(script, [{ move: { by: 'mason', decision: 'ask' } }, { lines: { length: 1, 0: { text: 'red' } } }]);
  t.like(script.slice(-2), [{ move: { note: 'Undone later.' } }, { lines: [{ text: 'undo' }] }]);
  t.is(game.end.length, 6);
});
