import test from 'ava';
import { CLASSIC_ZONE } from '#agent/world/classic.js';
import * as addressing from '#src/game/hearing/addressing.js';
import { isNear } from '#src/game/placing/nearness.js';

const wordsFor = (text, { stands, players = ['Alex', 'Sam', 'Mason2'] } = {}) =>
  addressing.wordsFor(
    { name: 'Alex', text, whisper: false },
    { botName: 'Mason', players, isNear: isNear(CLASSIC_ZONE, stands) },
  )?.text;

test('a line that starts with its name is taken from any distance', (t) => {
  for (const text of ['Mason undo', 'mason, undo', '@Mason: undo', 'hey Mason, undo', 'Mason,undo'])
    t.is(wordsFor(text), 'undo', text);
  t.is(wordsFor('Mason?'), 'help');
  for (const text of ['Masonry is fun', "Mason's tower is fine", 'Mason2 undo', 'I like Mason'])
    t.is(wordsFor(text), undefined, text);
});

test('a plain line is taken near the zone, or when nobody else is there', (t) => {
  t.is(wordsFor('undo', { stands: [21, 0, 0] }), 'undo');
  t.is(wordsFor('undo', { stands: [22, 0, 0] }), undefined);
  t.is(wordsFor('undo', { players: ['Alex'] }), 'undo');
});

test('a line to someone else is not taken, even at the zone', (t) => {
  for (const text of ['Sam, undo that', '@Sam undo', '@Gone Placed 3 red blocks.', 'mason2: undo'])
    t.is(wordsFor(text, { stands: [0, 0, 0] }), undefined, text);
});
