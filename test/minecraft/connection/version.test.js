import test from 'ava';
import minecraftData from 'minecraft-data';
import { spokenVersion } from '#src/minecraft/connection/version.js';
import { mockServer, packetsOf } from './mock-server.js';

for (const [name, protocol] of Object.entries({
  '1.16.5': 754,
  1.17: 755,
  '1.18.1': 757,
  '1.19.1': 760,
  '1.20.5': 766,
  '1.21.2': 768,
  '1.21.7': 772,
  '1.21.10': 773,
  '26.1.2': 775,
}))
  test(`${name} is spoken as protocol ${protocol}`, (t) => {
    t.is(minecraftData(spokenVersion(name)).version.version, protocol);
  });

test('--version 1.21.7 joins a server of 1.21.8, which has the same protocol', async (t) => {
  const server = await mockServer(t);
  await server.join({ version: '1.21.7' });
  t.like(packetsOf(server.clients[0], 'set_protocol'), [{ protocolVersion: 772 }]);
});

test('a version that is too new names the plugin that bridges it', (t) => {
  t.throws(() => spokenVersion('26.3'), { message: /is not one of .*install ViaBackwards/ });
});
