import { EventEmitter, once } from 'node:events';
import test from 'ava';
import { Library } from '#src/replay/library.js';
import { Playback } from '#src/replay/playback.js';

const gameOf = (name, length) => ({ name, turns: Array(length).fill({ blocks: [], dialog: [] }) });

/** `hold` may keep a position from finishing. */
function playing(endsByItself, hold = () => {}) {
  const library = new Library({ agent: {}, recordings: [gameOf('a', 2), gameOf('b', 1)] });
  const [acted, events, stop] = [[], new EventEmitter(), new AbortController()];
  async function act({ game, turn }, signal) {
    acted.push(game + turn);
    events.emit(game + turn);
    await hold(game + turn, signal);
  }
  const playback = new Playback(library, { act, pauseMs: 0, endsByItself });
  return { playback, acted, events, stop, done: playback.run(stop.signal) };
}

test("it plays every turn and each game's end, and for a program it then ends", async (t) => {
  const { acted, done } = playing(true);
  await done;
  t.deepEqual(acted, ['a0', 'a1', 'a2', 'b0', 'b1']);
});

test('at a terminal it stays at the end, and follows a seek from there', async (t) => {
  const { playback, acted, events, stop, done } = playing(false);
  while (playback.state.playing) await once(playback.events, 'change');
  playback.set({ game: 'a', turn: 1, playing: false });
  await once(events, 'a1');
  stop.abort();
  await t.throwsAsync(done, { name: 'AbortError' });
  t.deepEqual(acted.slice(4), ['b1', 'a1']);
});

test('a seek cuts the turn under way short, and a pause ends for a program when its page has gone', async (t) => {
  const forEver = (at, signal) => at === 'a0' && once(new EventEmitter(), 'never', { signal });
  const { playback, acted, events, done } = playing(true, forEver);
  t.throws(() => playback.set({ game: 'b', turn: 2, playing: false }), { message: 'There is no such turn.' });
  playback.set({ game: 'b', turn: 0, playing: false });
  await once(events, 'b0');
  playback.onUnwatched();
  await done;
  t.deepEqual(acted, ['a0', 'b0', 'b1']);
});
