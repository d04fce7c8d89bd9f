import { once } from 'node:events';
import { io } from 'socket.io-client';
import { startPage } from '#src/web/page.js';
import { FakeGame } from './fake-game.js';
import { scriptedAgent } from './scripted-agent.js';

/** Serves the page for a fake game, until the test ends. */
export async function serve(t, setup = {}) {
  const agent = scriptedAgent();
  const game = new FakeGame(agent);
  const { url, close } = await startPage({ game, agent, port: 0, listen: '127.0.0.1', ...setup });
  t.teardown(close);
  return { url, close, game, agent };
}

/** Connects as the page does. `received` gathers the arguments of every message, by its name. */
export async function connect(t, url, { path = 'socket.io', ...options } = {}) {
  const { origin, pathname } = new URL(path, url);
  const socket = io(origin, { path: pathname, transports: ['websocket'], reconnection: false, ...options });
  t.teardown(() => socket.close());
  const received = {};
  socket.onAny((name, ...values) => {
    received[name] = [...(received[name] ?? []), values];
  });
  await Promise.race([once(socket, 'connect'), once(socket, 'connect_error').then(([error]) => Promise.reject(error))]);
  return { socket, received };
}
