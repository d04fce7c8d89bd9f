import { once } from 'node:events';
import test from 'ava';
import nbt from 'prismarine-nbt';
import { announce, component, mockServer, packetsOf, roundTrip } from './mock-server.js';

const DIALOG = nbt.comp({
  type: nbt.string('minecraft:notice'),
  title: nbt.string('Rules'),
  body: nbt.comp({ type: nbt.string('minecraft:plain_message'), contents: component({ text: 'Be kind.' }) }),
});

test('a login prompt is shown once, however often it comes', async (t) => {
  const server = await mockServer(t);
  await server.join();
  const [client] = server.clients;
  for (const text of ['See https://example.org/login', ...Array(3).fill('§cPlease register with /register <password>')])
    announce(client, { text });
  await roundTrip(client);
  t.deepEqual(server.notices, [
    'The server asks for a login: "Please register with /register <password>". Give the command as "loginLine" in the config file.',
  ]);
});

test('the login line is sent once, and its password is in no notice or kick', async (t) => {
  const server = await mockServer(t);
  const { signal } = await server.join({ loginLine: '/login hunter2' });
  const [client] = server.clients;
  announce(client, { text: 'Unknown command: /login hunter2' });
  await roundTrip(client);
  t.deepEqual(packetsOf(client, 'chat_command'), [{ command: 'login hunter2' }]);
  t.regex(server.notices.join(), /"Unknown command: \/login \*\*\*"/);
  client.write('kick_disconnect', { reason: component({ text: 'hunter2 is wrong' }) });
  await once(signal, 'abort');
  t.is(signal.reason.message, 'The server sent Mason away: "*** is wrong"');
});

for (const key of ['expiredProfileKey', 'missingProfileKey', 'chain_broken'])
  test(`chat.disabled.${key} ends the link, so that it joins again`, async (t) => {
    const server = await mockServer(t);
    const { signal } = await server.join();
    announce(server.clients[0], { translate: `chat.disabled.${key}` });
    await once(signal, 'abort');
    t.regex(signal.reason.message, /^The server refuses the bot's chat: "Chat disabled due to/);
    t.false(signal.reason.final);
  });

test('a notice that joining again would not fix, and a dialog in play, are shown', async (t) => {
  const server = await mockServer(t);
  const { signal } = await server.join();
  const [client] = server.clients;
  announce(client, { translate: 'chat.disabled.options' });
  // minecraft-protocol skips the zero that marks a dialog as given in full, and so sends whatever was in memory.
  const packet = client.serializer.createPacketBuffer({ name: 'show_dialog', params: { dialog: { data: DIALOG } } });
  const idLength = packet[0] < 128 ? 1 : 2;
  packet[idLength] = 0;
  client.writeRaw(packet);
  await roundTrip(client);
  client.write('show_dialog', { dialog: { dialog: 1 } });
  await roundTrip(client);
  t.deepEqual(server.notices, [
    `The server refuses the bot's chat: "Chat disabled in client options."`,
    'The server shows a dialog, which the bot cannot answer: "Rules Be kind."',
    'The server shows a dialog, which the bot cannot answer',
  ]);
  t.false(signal.aborted);
});

test('a dialog that holds up the join ends it for good, with its words', async (t) => {
  const server = await mockServer(t, { configure: (client) => client.write('show_dialog', { dialog: DIALOG }) });
  const error = await t.throwsAsync(server.join(), { message: /dialog.*"Rules Be kind\."; exempt the bot/ });
  t.true(error.final);
});
