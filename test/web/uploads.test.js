import test from 'ava';
import { InputError } from '#agent/input/errors.js';
import { MAX_SCHEMATIC_BYTES } from '#src/game/live-game.js';
import { serve } from './serve.js';

async function post(url, name, body) {
  const response = await fetch(`${url}schematics?${new URLSearchParams({ name })}`, { method: 'POST', body });
  return [response.status, await response.json()];
}

test('a schematic reaches the game with its name', async (t) => {
  const { url, game } = await serve(t);
  t.deepEqual(await post(url, 'My Barn (2).schem', 'bytes'), [200, { name: 'My Barn (2).schem' }]);
  t.deepEqual(game.uploads, [{ name: 'My Barn (2).schem', text: 'bytes' }]);
});

test('a file that is empty, too large or unreadable gets a reason', async (t) => {
  const { url, game } = await serve(t);
  t.deepEqual(await post(url, 'a.schem', ''), [400, { error: 'That file is empty.' }]);
  const error = `A schematic can be at most ${MAX_SCHEMATIC_BYTES / 1e6} MB.`;
  t.deepEqual(await post(url, 'a.schem', Buffer.alloc(MAX_SCHEMATIC_BYTES + 1)), [413, { error }]);
  t.deepEqual(game.uploads, []);
  game.upload = () => Promise.reject(new InputError('That is no schematic.'));
  t.deepEqual(await post(url, 'a.schem', 'text'), [400, { error: 'That is no schematic.' }]);
});
