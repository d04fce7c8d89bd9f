// A server that does only what a test tells it to, for what neither the embedded server nor Minestom can show.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import nbt from 'prismarine-nbt';
import { connect } from '#src/minecraft/connection/connect.js';

export const requireOfProtocol = createRequire(
  createRequire(import.meta.resolve('mineflayer')).resolve('minecraft-protocol'),
);
const protocol = requireOfProtocol('minecraft-protocol');
export const HOST = '127.0.0.1';

export const component = (fields) =>
  nbt.comp(Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, nbt.string(value)])));
export const announce = (client, fields) =>
  client.write('system_chat', { content: component(fields), isActionBar: false });

export function teleport(client) {
  client.write('position', { x: 0, y: 64, z: 0, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: {}, teleportId: 1 });
}

/**
 * `configure(client, finish)` runs in the configuration phase, and holds it until it calls `finish`.
 * Each client keeps what it was sent in `received`, as [name, packet].
 */
export async function mockServer(t, { version = '1.21.8', configure = (_, finish) => finish(), ...options } = {}) {
  const server = protocol.createServer({ host: HOST, port: 0, version, 'online-mode': false, ...options });
  const clients = [];
  server.on('connection', (client) => {
    client.received = [];
    client.on('packet', (packet, { name }) => client.received.push([name, packet]));
    // minecraft-protocol's server does not know that a transfer is a login.
    client.once('set_protocol', ({ nextState }) => {
      if (nextState === 3) client.state = 'login';
    });
    client.once('login_start', () => clients.push(client));
    const write = client.write.bind(client);
    client.write = (name, packet) =>
      name === 'finish_configuration' ? configure(client, () => write(name, packet)) : write(name, packet);
  });
  server.on('playerJoin', (client) => {
    // The tests check chat themselves, by vanilla's rules.
    for (const name of ['chat_session_update', 'chat_message', 'message_acknowledgement'])
      client.removeAllListeners(name);
    client.write('login', { ...minecraftData(version).loginPacket, entityId: 1 });
    teleport(client);
    client.write('update_health', { health: 20, food: 20, foodSaturation: 5 });
  });
  await once(server, 'listening');
  t.teardown(() => server.close());
  const { port } = server.socketServer.address();
  const notices = [];
  return {
    port,
    clients,
    notices,
    async join(settings) {
      const onNotice = (line) => notices.push(line);
      const link = await connect({ host: HOST, port, username: 'Mason', version, onNotice, ...settings });
      t.teardown(link.close);
      return link;
    },
  };
}

/** Resolves once each side has handled all that the other has sent. */
export async function roundTrip(client) {
  client.write('ping', { id: 7 });
  await once(client, 'pong');
}

export const packetsOf = (client, wanted) =>
  client.received.flatMap(([name, packet]) => (name === wanted ? [packet] : []));
