import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { readRecordings } from '#src/replay/read-recordings.js';
import { asLines, folderWith } from '../askmason.js';
import { place, turnOf } from '../turns.js';
import { GAME, observations, TRANSCRIPT } from './games.js';

function read(t, files, path = '') {
  const warnings = [];
  return { games: readRecordings(join(folderWith(t, files), path), (message) => warnings.push(message)), warnings };
}
const OBSERVED = `day/logs/${GAME}/postprocessed-observations.json`;

test('a transcript is cut into questions and net changes', (t) => {
  const { games, warnings } = read(t, { 'game.txt': TRANSCRIPT }, 'game.txt');
  t.deepEqual(
    games[0].turns.map(({ gold }) => gold),
    [
      { decision: 'ask', question: 'what colour?' },
      { decision: 'build', actions: [place(0, 0, 0)] },
      { decision: 'build', actions: [place(0, 1, 0, 'blue')] },
    ],
  );
  t.like(games[0].turns[2], { id: `${GAME}/3`, blocks: [[0, 0, 0, 'red']], facing: 'south' });
  t.deepEqual(warnings, [`${GAME}: dropped 1 block(s) outside the zone`]);
});

test('both forms of a game read the same, also with a BOM, CRLF and capitals', (t) => {
  const saved = `\uFEFF${TRANSCRIPT.replaceAll('a red block at', 'a RED block at').replaceAll('<Architect>', '<ARCHITECT>').replaceAll('\n', '\r\n\r\n')}`;
  t.deepEqual(read(t, { 'game.txt': saved }, 'game.txt'), read(t, { [OBSERVED]: observations() }, OBSERVED));
});

test('a chat line with no speaker gets a warning, in both forms', (t) => {
  const observed = read(t, { [OBSERVED]: observations().replaceAll('<Architect> red', 'red') });
  t.regex(observed.warnings[1], /dropped 1 chat line\(s\) with no speaker, such as "red"/);
  const transcribed = read(t, { 'game.txt': TRANSCRIPT.replace('<Architect> red', 'red') }, 'game.txt');
  t.regex(transcribed.warnings[0], /line 5: skipped, as it is neither an action nor chat from/);
});

test("the builder's yaw gives the view", (t) => {
  t.deepEqual(
    [90, -90, 181].map((yaw) => read(t, { [OBSERVED]: observations(yaw) }).games[0].turns[1].facing),
    ['west', 'east', 'north'],
  );
});

test('a snapshot that was logged empty is no move, and a turn has the place where the builder stood', (t) => {
  const states = JSON.parse(observations()).WorldStates.map((state) => ({
    ...state,
    BuilderInventory: [],
    BuilderPosition: { X: -2.5, Y: 1, Z: 3.5, Yaw: 0 },
  }));
  states[8] = { ChatHistory: states[8].ChatHistory, BlocksInGrid: [] };
  const [game] = read(t, { [OBSERVED]: JSON.stringify({ WorldStates: states }) }).games;
  t.deepEqual(game.turns.at(-1).gold.actions, [place(0, 1, 0, 'blue')]);
  t.deepEqual([game.turns.length, game.turns.at(-1).stands], [3, [-3, 0, 3]]);
});

test('a folder gives each game once, and passes over a damaged file with a warning', (t) => {
  const { games, warnings } = read(t, {
    [OBSERVED]: observations(),
    'day/dialogue-with-actions.txt': `${TRANSCRIPT}\n${TRANSCRIPT.replace('1000', '2000')}`,
    'x/postprocessed-observations.json': '{"WorldStates": [',
  });
  t.deepEqual(
    games.map(({ name }) => name),
    [GAME, 'B1-A2-C3-2000'],
  );
  t.is(warnings.filter((message) => message.includes('not valid JSON')).length, 1);
});

test('turns form games by their game key or their id', (t) => {
  const turns = [{ game: 'a' }, { id: 'b/1' }, { id: 'b/2' }, {}].map((keys) => ({ ...keys, ...turnOf([], 'hi') }));
  t.deepEqual(
    read(t, { 'own.jsonl': asLines(turns) }).games.map(({ name, turns }) => [name, turns.length]),
    [
      ['a', 1],
      ['b', 2],
      ['own', 1],
    ],
  );
});

test('what is no recording, or too large, is refused', (t) => {
  t.throws(() => read(t, { 'notes.txt': 'hello' }, 'notes.txt'), { message: /is not a recording/ });
  t.throws(() => read(t, {}), { message: /holds no recorded turn/ });
  t.throws(() => read(t, { 'a.jsonl': `\n${asLines([turnOf([[0, 0, 6, 'red']])])}` }, 'a.jsonl'), {
    message: /^a, line 2: blocks\[0\]/,
  });
  const path = join(folderWith(t, { big: '' }), 'big');
  truncateSync(path, 200_000_001);
  t.throws(() => readRecordings(path), { message: /is over 200 MB; split it/ });
});
