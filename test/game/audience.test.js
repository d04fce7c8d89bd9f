import test from 'ava';
import { Audience } from '#src/game/audience.js';

const audience = new Audience('anyone');
const wordsFor = (text, scene) =>
  audience.wordsFor(
    { name: 'Alex', text, whisper: false },
    { botName: 'Mason', players: ['Alex', 'Sam', 'Mason2'], ...scene },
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

test('only quick exchanges with nothing built count as a loop, and the rest ends', (t) => {
  const loops = (name, gapMs, builds = () => false) =>
    Array.from({ length: 8 }, (_, index) => audience.noteResponse(name, builds(index), index * gapMs)).includes(true);
  t.deepEqual(
    [loops('Slow', 5000), loops('Busy', 1000, (index) => index === 4), loops('Bot', 1000)],
    [false, false, true],
  );
  t.deepEqual([audience.ignores('Bot', 8000), audience.ignores('Bot', 68_000)], [true, false]);
});
