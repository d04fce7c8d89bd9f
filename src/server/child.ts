// The embedded server's own process. flying-squid takes over standard input and the signals, and never quite stops.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createBirpc } from 'birpc';
import { Vec3 } from 'vec3';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { RADIUS } from '../../agent/world/classic.js';
import { relayChat, sendSystemMessage } from './chat.js';
import { handleClicks } from './clicks.js';
import type { Controls, Notices, ServerSettings } from './protocol.js';
import { Referee } from './referee.js';
import type { Squid, SquidPlayer } from './squid.js';
import { fixPlayer, fixServer, GAME_MODES } from './squid-fixes.js';
import { Terrain } from './terrain.js';

const OPERATOR_LEVEL_4 = 28;
const settings = JSON.parse(process.argv[2]!) as ServerSettings;
const radius = settings.size ? Math.max(settings.size[0], settings.size[2]) >> 1 : RADIUS;
/** In chunks: enough to see the whole zone from just outside its edge. */
const VIEW_DISTANCE = Math.max(3, Math.ceil((2 * radius + 5) / 16) + 1);
/** How far south of the zone's centre players arrive. */
const SPAWN_DISTANCE = settings.size ? Math.min(radius + 3, 14) : RADIUS + 3;

const controls = {} as Controls;
const parent = createBirpc<Notices, Controls>(controls, {
  on: (listener) => process.on('message', listener),
  // JSON has no errors, so one goes as its message.
  post: (message) => process.connected && process.send!(message.e ? { ...message, e: messageOf(message.e) } : message),
  eventNames: ['ready', 'failed', 'warn'],
});

function createServer(): Squid {
  return createRequire(import.meta.url)('flying-squid').createMCServer({
    host: '127.0.0.1',
    port: settings.port,
    version: settings.version,
    motd: 'askmason',
    'online-mode': false,
    'max-players': 80,
    'max-entities': 100,
    'view-distance': VIEW_DISTANCE,
    'player-list-text': { header: { text: 'askmason' }, footer: { text: 'Say "help" to Mason' } },
    gameMode: GAME_MODES.indexOf('creative'),
    difficulty: 0,
    generation: { name: 'empty', options: {} },
    kickTimeout: 60_000,
    plugins: {},
    logging: false,
    noConsoleOutput: true,
    // Without this it swallows uncaught exceptions.
    debug: () => {},
  });
}

function createControls(server: Squid, terrain: Terrain, referee: Referee): Controls {
  const find = (name: string): SquidPlayer => {
    const player = server.getPlayer(name);
    if (!player) throw new Error(`${name} is not on the server`);
    return player;
  };
  return {
    violations: () => referee.violations,
    setBlocks: (blocks) => terrain.setBlocks(blocks),
    stage: (min, max, blocks) => terrain.stage(min, max, blocks),
    save: () => terrain.save(),
    denyItems(names) {
      referee.deniedItems = new Set(names);
    },
    changes: () => terrain.changes(),
    protect(positions) {
      referee.protectedPositions = new Set(positions.map(String));
    },
    announce(message) {
      for (const player of server.players) sendSystemMessage(server, player, message);
    },
    position: (name) => find(name).position.toArray(),
    async teleport(name, position) {
      const player = find(name);
      await player.sendPosition(new Vec3(...position), false);
      player.sendSelfPosition();
      player.updateAndSpawn();
      await player.worldSendRestOfChunks();
    },
    setGameMode: (name, mode) => find(name).setGameMode(GAME_MODES.indexOf(mode)),
    makeOperator(name) {
      const player = find(name);
      player.op = true;
      player._client.write('entity_status', { entityId: player.id, entityStatus: OPERATOR_LEVEL_4 });
    },
    kill: (name) => find(name).updateHealth(0),
    kick: (name, reason) => find(name).kick(reason),
  };
}

async function serve(): Promise<void> {
  const server = createServer();
  // Its own `ready` gives up after five seconds, by an unhandled rejection, which a busy machine can exceed.
  await Promise.all([once(server, 'pluginsReady'), once(server, 'listening')]);
  const terrain = new Terrain(server, settings, (line) => parent.warn(line));
  const referee = new Referee(server, terrain);
  fixServer(server);

  // Side by side.
  const spawn = new Vec3(...settings.origin).offset(0.5, 0, SPAWN_DISTANCE + 0.5);
  server.getSpawnPoint = async () => spawn.offset(server.players.length === 0 ? 3 : 1 - server.players.length, 0, 0);
  server.on('newPlayer', (player: SquidPlayer) => {
    Object.assign(player, { yaw: -128 });
    fixPlayer(server, player, VIEW_DISTANCE);
    relayChat(server, player, settings.senderIds);
    if (settings.referee) referee.watch(player);
    handleClicks(server, player, terrain, referee);
  });

  Object.assign(controls, createControls(server, terrain, referee));
  process.prependListener('exit', () => terrain.save());
  parent.ready(server.listeningPort);
}

// Also when the parent was killed outright.
process.on('disconnect', () => process.exit());
// A player's odd packet or command may throw inside flying-squid, which is no reason to end everyone's game.
process.on('uncaughtException', (error) => process.env.ASKMASON_DEBUG && console.error(error));

serve().catch((error: NodeJS.ErrnoException) => {
  if (error.code === 'EADDRINUSE')
    parent.failed(`Port ${settings.port} is in use; stop what uses it, or choose another with --server-port`);
  else parent.failed(error instanceof InputError ? error.message : `The server cannot start: ${error.message}`);
});
