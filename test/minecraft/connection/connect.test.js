import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import test from 'ava';
import { connect } from '#src/minecraft/connection/connect.js';

const protocol = createRequire(import.meta.resolve('mineflayer'))('minecraft-protocol');
const host = '127.0.0.1';

/** A server that sends every player away at the door. */
async function refusing(t, reason, options) {
  const server = protocol.createServer({ host, port: 0, version: '1.20.1', 'online-mode': false, ...options });
  server.on('connection', (client) =>
    client.prependListener('login_start', () => client.end('', JSON.stringify(reason))),
  );
  await once(server, 'listening');
  t.teardown(() => server.close());
  return server.socketServer.address().port;
}

for (const [key, mend, values = []] of [
  ['not_whitelisted', 'run "/whitelist add Mason" on the server'],
  ['banned.reason', 'run "/pardon Mason" on the server', ['Griefing']],
  ['unverified_username', 'sign in with --auth microsoft'],
  ['incompatible', 'name the Minecraft version behind any proxy with --version', ['1.21.4']],
])
  test(`${key} is one line, and final`, async (t) => {
    const port = await refusing(t, { translate: `multiplayer.disconnect.${key}`, with: values });
    const error = await t.throwsAsync(connect({ host, port, username: 'Mason' }), { name: 'InputError' });
    t.regex(error.message, /^The server sent Mason away: "[^\n]+"; /);
    t.true(error.message.endsWith(mend), error.message);
    t.true(error.final);
  });

test('a full server is worth another try', async (t) => {
  const port = await refusing(t, { text: 'The server is full!' });
  t.like(await t.throwsAsync(connect({ host, port, username: 'Mason' })), { final: false });
});

test('a proxy that reports no real version is one line, and final', async (t) => {
  const beforePing = (response) => ({ ...response, version: { name: 'Velocity 1.7.2-1.21.4', protocol: -1 } });
  const port = await refusing(t, {}, { beforePing });
  const error = await t.throwsAsync(connect({ host, port, username: 'Mason' }));
  t.regex(error.message, /^Minecraft version "Velocity 1.7.2-1.21.4" is not one of 1\.16\.5 to .*with --version$/);
  t.true(error.final);
});

for (const version of ['banana', '1.8.8', 'bedrock_1.20.0'])
  test(`--version ${version} is refused before any connection`, async (t) => {
    const port = await refusing(t, {});
    await t.throwsAsync(connect({ host, port, username: 'Mason', version }), { message: /is not one of 1\.16\.5 to/ });
  });

test('a port where nothing listens names the flags to check', async (t) => {
  const server = createServer().listen(0, host);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  const message = `No Minecraft server answers at ${host}:${port} (ECONNREFUSED); check --host and --port, and that it runs`;
  for (const version of [undefined, '1.20.1'])
    await t.throwsAsync(connect({ host, port, username: 'Mason', version }), { message });
});

test('the wait for a server that says nothing can be cancelled', async (t) => {
  for (const version of [undefined, '1.20.1']) {
    const controller = new AbortController();
    const server = createServer((socket) => {
      t.teardown(() => socket.destroy());
      controller.abort();
    }).listen(0, host);
    t.teardown(() => server.close());
    await once(server, 'listening');
    await t.throwsAsync(connect({ host, port: server.address().port, username: 'Mason', version }, controller.signal), {
      any: true,
      message: /^Left$|aborted/,
    });
  }
});
