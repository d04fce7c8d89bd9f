import { once } from 'node:events';
import test from 'ava';
import { HOST, mockServer, packetsOf } from './mock-server.js';

test('a transfer before the spawn is followed, and the cookies go along', async (t) => {
  const inner = await mockServer(t, {
    configure(client, finish) {
      for (const cookie of ['gate:ticket', 'gate:other']) client.write('cookie_request', { cookie });
      client.on('cookie_response', ({ key }) => key === 'gate:other' && finish());
    },
  });
  const gate = await mockServer(t, {
    configure(client) {
      client.write('store_cookie', { key: 'gate:ticket', value: Buffer.from('42') });
      client.write('transfer', { host: HOST, port: inner.port });
    },
  });
  await gate.join();
  const [client] = inner.clients;
  t.like(packetsOf(client, 'set_protocol'), [{ nextState: 3 }]);
  t.deepEqual(packetsOf(client, 'cookie_response'), [
    { key: 'gate:ticket', value: Buffer.from('42') },
    { key: 'gate:other', value: undefined },
  ]);
  t.deepEqual(gate.notices, [`The server sends the bot on to ${HOST}:${inner.port}.`]);
});

test('a ring of transfers, and one to no address, end with a reason', async (t) => {
  const ring = await mockServer(t, {
    configure: (client) => client.write('transfer', { host: HOST, port: ring.port }),
  });
  await t.throwsAsync(ring.join(), { message: /keeps sending the bot on/ });
  const broken = await mockServer(t, { configure: (client) => client.write('transfer', { host: HOST, port: 70_000 }) });
  await t.throwsAsync(broken.join(), { message: /no valid address/ });
});

test('a transfer away from the zone ends the link, and says why', async (t) => {
  const [server, other] = [await mockServer(t), await mockServer(t)];
  const { signal } = await server.join();
  server.clients[0].write('transfer', { host: HOST, port: other.port });
  await once(signal, 'abort');
  t.regex(signal.reason.message, /sent the bot on to 127\.0\.0\.1:\d+, away from its zone; .*--host and --port$/);
  t.false(signal.reason.final);
  t.is(other.clients.length, 0);
});
