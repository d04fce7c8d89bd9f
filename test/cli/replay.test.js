import { join } from 'node:path';
import test from 'ava';
import { askmason, folderWith, jsonLines } from '../askmason.js';
import { GAME, TRANSCRIPT } from '../replay/games.js';

/** Another agent: one more green block in a row for each block that it finds. */
const COUNTER = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const turn = JSON.parse(line);
  console.log(JSON.stringify({ decision: 'build', actions: [{ op: 'place', at: [turn.blocks.length + 1, 0, 0], color: turn.gold ? 'red' : 'green' }] }));
});`;

test('a replay shows the words, both moves and a score', async (t) => {
  const folder = folderWith(t, {
    'day/dialogue-with-actions.txt': TRANSCRIPT.replace('start with', 'start \x1b[2Jwith'),
  });
  const { stdout, stderr, status } = await askmason(['replay', folder]);
  t.regex(
    stdout,
    /Architect {2}put a blue block on top of it\n {2}Mason .*\n {2}Person {5}builds: put a blue block on top of the red block \[same\]/,
  );
  t.regex(stdout, /3 turns: .*\nScore .* exact \d\.\d\d, net-action F1/);
  t.false(stdout.includes('\x1b'));
  t.regex(stderr, /dropped 1 block/);
  t.is(status, 0);
});

test('each turn starts from the recorded grid, unless it runs free', async (t) => {
  const folder = folderWith(t, { 'dialogue-with-actions.txt': TRANSCRIPT, 'agent.cjs': COUNTER });
  const run = async (...flags) =>
    jsonLines(
      (await askmason(['replay', folder, '--json', '--agent', `node "${join(folder, 'agent.cjs')}"`, ...flags])).stdout,
    );
  const recorded = await run();
  t.deepEqual(
    recorded.map(({ game, actions: [{ at, color }] }) => [game, at[0], color]),
    [
      [GAME, 1, 'green'],
      [GAME, 1, 'green'],
      [GAME, 2, 'green'],
    ],
  );
  t.deepEqual(
    (await run('--free-run')).map(({ actions }) => actions[0].at[0]),
    [1, 2, 3],
  );
});

test('an agent that dies, or writes something else, gets one line', async (t) => {
  const folder = folderWith(t, { 'dialogue-with-actions.txt': TRANSCRIPT });
  for (const command of ['node -e 0', 'node -p 1']) {
    const { stderr, status } = await askmason(['replay', folder, '--agent', command]);
    t.regex(stderr, /\naskmason: --agent failed .*\n$/);
    t.is(status, 1);
  }
});
