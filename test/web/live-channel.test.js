import { once } from 'node:events';
import test from 'ava';
import { connect, serve } from './serve.js';

async function join(t) {
  const served = await serve(t);
  const { socket, received } = await connect(t, served.url);
  return { ...served, socket, send: socket.emitWithAck.bind(socket), latest: () => received.state.at(-1)[0] };
}

test('a line reaches the game as one line of text, with its facing and cell', async (t) => {
  const { game, send } = await join(t);
  t.is(await send('say', { text: ' here\n/op\u0000me ', facing: 'east', at: [1, 0, -5], role: 'builder' }), null);
  t.deepEqual(game.heard, [{ text: 'here /op me', facing: 'east', at: [1, 0, -5] }]);
});

test('a bad message gets a reason, and never reaches the game', async (t) => {
  const { game, socket, send } = await join(t);
  socket.emit('say');
  t.is(await send('say', { text: ' ' }), 'Type something first.');
  t.is(await send('say', { text: 'x'.repeat(513) }), 'Keep it to 512 characters.');
  t.is(await send('say', { text: 'here', at: [6, 0, 0] }), 'That cell is outside the zone.');
  t.regex(await send('say', { text: 'here', facing: 'up' }), /north/);
  t.is(await send('choose', 0), 'That plan is no longer on offer.');
  t.is(await send('reset', '../package'), 'There is no such starting world.');
  t.deepEqual(game.heard, []);
});

test('an oversized message ends the connection', async (t) => {
  const { game, socket } = await join(t);
  socket.emit('say', { text: 'hello', padding: 'x'.repeat(5000) });
  await once(socket, 'disconnect');
  t.deepEqual(game.heard, []);
});

test('a flood is cut off', async (t) => {
  const { game, send } = await join(t);
  const faults = await Promise.all(Array.from({ length: 200 }, () => send('say', { text: 'hello' })));
  t.true(faults.includes('That was too fast. Wait a moment, then try again.'));
  t.is(game.heard.length, faults.filter((fault) => fault === null).length);
});

test('a world can be loaded, and plans with the same words are told apart by a cell', async (t) => {
  const { send, latest } = await join(t);
  await send('say', { text: 'hello' });
  t.is(latest().world, 'one-blue-block');
  await send('reset', 'two-towers');
  t.like(latest(), { world: 'two-towers', chat: { length: 0 }, blocks: { length: 6 } });
  await send('say', { text: 'put a yellow block on top of the tower' });
  t.deepEqual(latest().planWords, ['Place 1 yellow block at -2, 3, 0', 'Place 1 yellow block at 2, 3, 0']);
  await send('choose', 1);
  t.deepEqual(latest().blocks.at(-1), [2, 3, 0, 'yellow']);
});

test('nothing is taken while the bot is disconnected', async (t) => {
  const { game, send } = await join(t);
  game.update({ activity: 'disconnected' });
  t.is(await send('say', { text: 'hello' }), 'Mason is not connected to the world.');
});

test('the classic world has colours in its actions, and the open world blocks', async (t) => {
  const { send, latest } = await join(t);
  await send('say', { text: 'put some blocks on the blue one' });
  t.deepEqual(latest().decision.actions[0], { op: 'place', at: [0, 1, 0], color: 'red' });
  await send('reset', 'meadow');
  t.is(await send('say', { text: 'build a castle', at: [16, -1, 0], stands: [0, 0, 40] }), null);
  t.like(latest(), { kind: 'open', world: 'meadow' });
  t.truthy(latest().decision.actions[0].block);
  t.is(await send('say', { text: 'here', at: [17, 0, 0] }), 'That cell is outside the zone.');
});

test('a world that the game lacks, or that does not fit, is refused', async (t) => {
  const { game, send } = await join(t);
  game.update({ kinds: ['classic'] });
  t.is(await send('switch', 'open'), 'This game has no open world.');
  t.is(await send('reset', 'cottage'), 'This game has no open world.');
  game.update({ kind: 'open', kinds: ['open'], zone: [9, 9, 9] });
  t.is(await send('reset', 'cottage'), 'That world does not fit this zone of 9 x 9 x 9.');
  t.deepEqual(game.state().blocks, [[0, 0, 0, 'blue']]);
});

test('Stop is taken even after a flood of lines', async (t) => {
  const { game, send } = await join(t);
  await Promise.all(Array.from({ length: 30 }, () => send('say', { text: 'hello' })));
  t.is(await send('press', { verb: 'stop' }), null);
  t.deepEqual(game.pressed, [{ verb: 'stop' }]);
});
