import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { packagePath } from '#src/package-path.js';
import { scratchFolder } from './scratch.js';
import { place } from './scripted-agent.js';
import { serve } from './serve.js';

async function replays(t, setup) {
  const { url, agent } = await serve(t, setup);
  const get = async (name, query) => (await fetch(`${url}replay/${name}?${new URLSearchParams(query)}`)).json();
  return { get, agent };
}
const game = 'model-written-gate';

test('a turn comes with both moves and whether they agree, and is decided once, when it is asked for', async (t) => {
  const { get, agent } = await replays(t);
  t.deepEqual((await get('games')).games[1], { name: game, turns: 8, questions: 2 });
  t.like((await get('script', { game }))[1], {
    lines: [{ text: 'build another one like it' }],
    move: { decision: 'ask' },
  });
  t.like((await get('frame', { game, turn: 1 })).turn, { agreed: true, move: { text: 'Where should it go?' } });
  t.like(await get('point', { game, turn: 1 }), { agreed: true, asked: true });
  t.is(agent.turns.length, 1);
  t.like((await get('frame', { game, turn: 2 })).turn, { agreed: false, move: { decision: 'build' } });
  t.like(await get('summary', { game }), { turns: 8, ask: 1, scored: 6 });
  t.is((await get('games')).games[1].summary.turns, 8);
  t.is(agent.turns.length, 8);
});

test("a turn without gold is not judged, and a question's answer and build are the game's end", async (t) => {
  const turn = { blocks: [], dialog: [{ role: 'architect', text: 'hello' }] };
  const gold = { decision: 'ask', question: 'What?', answer: 'red', actions: place('red', [0, 0, 0]) };
  const { get } = await replays(t, { recordings: [{ name: 'own', turns: [turn, { ...turn, gold }] }] });
  t.false('agreed' in (await get('frame', { game: 'own', turn: 0 })).turn);
  t.deepEqual((await get('frame', { game: 'own', turn: 1 })).recorded, { blocks: [], actions: [] });
  t.deepEqual((await get('frame', { game: 'own', turn: 2 })).recorded.blocks, [[0, 0, 0, 'red']]);
  t.like((await get('script', { game: 'own' }))[2].lines, [{ text: 'red' }]);
});

test('games that share a name stay apart, and a search reads names and dialogs', async (t) => {
  const saying = (text) => ({ name: 'game', turns: [{ blocks: [], dialog: [{ role: 'architect', text }] }] });
  const { get } = await replays(t, { recordings: [saying('a Tower'), saying('a wall')] });
  t.deepEqual(await get('search', { words: 'GAME' }), ['game', 'game (2)']);
  t.deepEqual(await get('search', { words: 'tower' }), ['game']);
  t.like(await get('script', { game: 'game (2)' }), [{ lines: [{ text: 'a wall' }] }]);
});

test('journals are listed first, and grow while they are played', async (t) => {
  const folder = scratchFolder(t);
  const path = join(folder, 'game-0001.jsonl');
  const lines = readFileSync(
    packagePath('test/fixtures/released/327f4b1/home/journals/demo/game-0001.jsonl'),
    'utf8',
  ).split(/(?<=\n)/);
  const { get } = await replays(t, { journalFolders: [folder, join(folder, 'none')] });
  const first = async () => (await get('games')).games[0];
  writeFileSync(path, lines[0]);
  t.is((await first()).name, 'model-written-flag');
  appendFileSync(path, lines.slice(1, 3).join(''));
  t.is((await first()).turns, 1);
  appendFileSync(path, lines.slice(3).join(''));
  t.is((await first()).turns, 5);
  t.regex((await first()).name, /\/game-0001$/);
});

test("an unknown game or turn and an agent's failure are reported, and a failed turn is tried again", async (t) => {
  const answers = [
    Promise.reject.bind(Promise, new Error('The models are gone')),
    async () => ({ decision: 'reply', actions: [] }),
  ];
  const { get } = await replays(t, { agent: { decide: () => answers.shift()() } });
  t.is((await get('script', { game: 'none' })).error, 'There is no such game.');
  t.is((await get('frame', { game, turn: 9 })).error, 'There is no such turn.');
  t.is((await get('frame', { game, turn: 0 })).error, 'The models are gone');
  t.is((await get('frame', { game, turn: 0 })).turn.move.decision, 'reply');
});
