import { join } from 'node:path';
import test from 'ava';
import { askmason, asLines, folderWith, jsonLines } from '../askmason.js';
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

test('every line of a game is shown once and in order, and only its turns are scored', async (t) => {
  const game = `${TRANSCRIPT.replace('<Architect> put a', '<Builder> ok\n<Builder> what next\n<Architect> put a')}<Architect> done\n<Builder> bye\n`;
  const folder = folderWith(t, { 'dialogue-with-actions.txt': game, 'agent.cjs': COUNTER });
  const { stdout } = await askmason(['replay', folder, '--agent', `node "${join(folder, 'agent.cjs')}"`]);
  t.deepEqual(stdout.match(/(?<=^ {2})(?:(?:Architect|Builder) .*|Person +asks.*|Person +builds)/gm), [
    'Builder    Mission has started.',
    'Architect  start with a block',
    'Person     asks "what colour?"',
    'Architect  red',
    'Architect  in the middle',
    'Person     builds',
    'Builder    ok',
    'Builder    what next [question]',
    'Architect  put a blue block on top of it',
    'Person     builds',
    'Architect  done',
    'Builder    bye',
  ]);
  t.regex(stdout, /^3 turns/m);
});

test('a version 2 turn reaches the agent whole, and its decision comes back in version 2', async (t) => {
  const stairs = { op: 'place', at: [16, 31, -16], block: 'oak_stairs[facing=east]' };
  const turn = {
    version: 2,
    zone: [33, 32, 33],
    ground: 'grass_block',
    blocks: [
      [9, -1, 0, 'air'],
      [16, 30, -16, 'stone_bricks'],
    ],
    facing: 'east',
    stands: [0, 0, 20],
    dialog: [{ role: 'architect', text: 'stairs on top' }],
  };
  const gold = { actions: [{ ...stairs, block: 'minecraft:oak_stairs[facing=east,half=bottom]' }] };
  const echo = `require('readline').createInterface({ input: process.stdin }).on('line', (note) =>
    console.log(JSON.stringify({ decision: 'build', actions: [${JSON.stringify(stairs)}], note })));`;
  const folder = folderWith(t, { 'turns.jsonl': asLines([{ ...turn, gold }]), 'agent.cjs': echo });
  const command = ['replay', folder, '--agent', `node "${join(folder, 'agent.cjs')}"`, '--agent-version', '2'];
  const [decision] = jsonLines((await askmason([...command, '--json'])).stdout);
  t.like(decision, { version: 2, actions: [stairs], line: { role: 'builder' }, game: 'turns' });
  t.deepEqual(JSON.parse(decision.note), turn);
  t.regex((await askmason(command)).stdout, /Person {5}builds: .* \[same\]/);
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
