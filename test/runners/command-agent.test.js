import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import test from 'ava';
import { packagePath } from '#src/package-path.js';
import { startCommandAgent } from '#src/runners/command-agent.js';
import { askmason, asLines, folderWith, jsonLines } from '../askmason.js';
import { turnOf } from '../turns.js';

/** Says each line back, unless told to do otherwise. It outlives its input, as a server would. */
const PROGRAM = `
  setInterval(() => {}, 1000);
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { text } = JSON.parse(line).dialog.at(-1);
    if (text === 'copy') {
      const { version, blocks: [[x, y, z, name]] } = JSON.parse(line);
      const actions = [{ op: 'place', at: [x, y + 1, z], [version === 1 ? 'color' : 'block']: name }];
      return console.log(JSON.stringify({ decision: 'build', actions, note: 'I got version ' + version }));
    }
    if (text === 'crash') process.exit(1);
    if (text === 'stay') process.on('SIGTERM', () => {});
    if (text === 'chatter') console.log('loading…');
    console.log(JSON.stringify({ decision: 'reply', reply: text }));
    if (text === 'leave') process.exit();
  });`;

// What follows the program keeps the shell from replacing itself with it.
const commandOf = (t) =>
  `"${process.execPath}" "${join(folderWith(t, { 'agent.cjs': PROGRAM }), 'agent.cjs')}" && exit`;

function start(t) {
  const agent = startCommandAgent(commandOf(t));
  t.teardown(() => agent.close());
  return async (words) => (await agent.decide(turnOf([], words))).reply;
}

test('a turn that crashes the program fails, and the next is answered', async (t) => {
  const say = start(t);
  await t.throwsAsync(say('crash'), { name: 'InputError', message: /ended without answering/ });
  t.is(await say('hello'), 'hello');
});

test('a program that ends between turns costs no turn', async (t) => {
  const say = start(t);
  t.deepEqual([await say('leave'), await say('hello')], ['leave', 'hello']);
});

test('a stray line does not shift the later answers', async (t) => {
  const say = start(t);
  await t.throwsAsync(say('chatter'), { message: /^--agent failed \(.*JSON/ });
  t.is(await say('hello'), 'hello');
});

test('a program gets version 1 unless the user asks for 2, and each turn is answered in its own version', async (t) => {
  const open = { version: 2, zone: [33, 32, 33], ...turnOf([[9, 0, 0, 'oak_stairs[facing=east]']], 'copy') };
  const input = asLines([turnOf([[0, 0, 0, 'blue']], 'copy'), open]);
  const decide = async (...flags) =>
    jsonLines((await askmason(['decide', '--agent', commandOf(t), ...flags], input)).stdout);
  const classic = [{ op: 'place', at: [0, 1, 0], color: 'blue' }];

  const [first, refused] = await decide();
  t.like(first, { actions: classic, note: 'I got version 1' });
  t.regex(refused.error, /needs version 2; add --agent-version 2/);
  t.like(await decide('--agent-version', '2'), [
    { actions: classic, note: 'I got version 2' },
    {
      version: 2,
      actions: [{ op: 'place', at: [9, 1, 0], block: 'oak_stairs[facing=east]' }],
      line: { role: 'builder' },
    },
  ]);
});

for (const [when, words, end] of [
  ['on SIGTERM', 'hello', (child) => child.kill('SIGTERM')],
  ['on Ctrl-C', 'hello', (child) => child.kill('SIGINT')],
  ['at the end of the input, even if it ignores SIGTERM', 'stay', (child) => child.stdin.end()],
])
  test(`the shell’s child ends ${when}`, async (t) => {
    const child = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'decide', '--agent', commandOf(t)]);
    child.stdin.write(asLines([turnOf([], words)]));
    await once(child.stdout, 'data');
    end(child);
    // The program shares this pipe, which ends only when it has.
    t.is(await text(child.stderr), '');
  });
