import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import test from 'ava';
import { mockServer, packetsOf, roundTrip, teleport } from './mock-server.js';

test('a resource pack is answered once, by its id, before and after the spawn', async (t) => {
  const [first, second] = [randomUUID(), randomUUID()];
  const offer = (client, uuid) => client.write('add_resource_pack', { uuid, url: 'pack', hash: '', forced: true });
  const server = await mockServer(t, {
    configure(client, finish) {
      offer(client, first);
      client.on('resource_pack_receive', ({ uuid, result }) => uuid === first && result === 0 && finish());
    },
  });
  await server.join();
  const [client] = server.clients;
  offer(client, second);
  await roundTrip(client);
  t.deepEqual(
    packetsOf(client, 'resource_pack_receive'),
    [first, second].flatMap((uuid) => [3, 4, 0].map((result) => ({ uuid, result }))),
  );
});

test('no tick holds two moves, even when two teleports come together', async (t) => {
  const server = await mockServer(t);
  await server.join();
  const [client] = server.clients;
  teleport(client);
  teleport(client);
  await roundTrip(client);
  const names = client.received.map(([name]) => name).filter((name) => /^(position|tick_end)/.test(name));
  t.deepEqual(names, Array(3).fill(['position_look', 'tick_end']).flat());
});

test('a line said while a proxy changes servers is dropped, and the connection lives', async (t) => {
  const server = await mockServer(t);
  const { bot, signal } = await server.join();
  const [client] = server.clients;
  client.write('start_configuration', {});
  await new Promise((resolve) =>
    client.once('configuration_acknowledged', () => {
      client.state = 'configuration';
      resolve();
    }),
  );
  const before = client.received.length;
  bot.chat('hello');
  client.write('ping', { id: 1 });
  await once(client, 'pong');
  t.deepEqual(
    client.received.slice(before).filter(([name]) => name !== 'settings'),
    [['pong', { id: 1 }]],
  );
  t.true(packetsOf(client, 'settings').every(({ locale }) => /^en_us$/i.test(locale)));
  t.false(signal.aborted);
});
