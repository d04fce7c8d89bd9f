import { EventEmitter, once } from 'node:events';
import test from 'ava';
import { Vec3 } from 'vec3';
import { connect, serve } from './serve.js';

async function watch(t, y) {
  const { url, game } = await serve(t);
  game.bot = Object.assign(new EventEmitter(), {
    username: 'Mason',
    version: '1.21.4',
    entities: {},
    entity: { position: new Vec3(0, y, 8), yaw: 0 },
    world: { getColumnAt: async () => ({ toJson: () => '{"minY":-64}' }) },
  });
  game.update({ origin: [0, y, 0] });
  const { socket, received } = await connect(t, url, { path: 'viewer/socket.io' });
  if (!received.loadChunk) await once(socket, 'loadChunk');
  game.bot.emit('blockUpdate', { position: new Vec3(0, y, 0) }, { stateId: 7 });
  const [update] = await once(socket, 'blockUpdate');
  const heights = [update.pos.y, received.position[0][0].pos.y, JSON.parse(received.loadChunk[0][0].chunk).minY];
  return { bot: game.bot, socket, heights };
}

test('the viewer gets the world, the bot and each change', async (t) => {
  t.deepEqual((await watch(t, 70)).heights, [70, 70, -64]);
});

test('a zone below y = 0 is raised to where the viewer draws', async (t) => {
  t.deepEqual((await watch(t, -60)).heights, [4, 4, 0]);
});

test("the bot's end closes the viewer's connection, and leaves no listener", async (t) => {
  const { bot, socket } = await watch(t, 70);
  bot.emit('end');
  await once(socket, 'disconnect');
  t.deepEqual(bot.eventNames(), []);
});
