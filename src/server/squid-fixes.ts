// flying-squid's faults, fixed from outside. Most come from packets that changed after it was written.
import { intercept, type Packet, type Squid, type SquidClient, type SquidPlayer } from './squid.js';

export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const;

const LOGIN_STATE = 2;
const CREATIVE_ABILITIES = 0b1101;
const degrees = (byte: unknown) => (Number(byte) * 360) / 256;

export function fixServer(server: Squid): void {
  // Its sound packet is malformed.
  server.playSound = () => {};
  server.doDaylightCycle = false;
  server.time = 6000;

  // It leaves a client of another version waiting for half a minute, and gives no reason.
  const { version, minecraftVersion } = server.registry.version;
  server._server.on('connection', (_client: SquidClient) =>
    intercept<Packet>({ _client }, 'set_protocol', ({ protocolVersion, nextState }) => {
      if (protocolVersion === version || nextState !== LOGIN_STATE) return true;
      _client.state = 'login';
      _client.removeAllListeners('login_start');
      _client.end(`Incompatible client! Please use Minecraft ${minecraftVersion}`);
      return false;
    }),
  );
}

/** flying-squid sets these anew for each player who joins. */
function fixPlayerList(server: Squid): void {
  const hasFlags = server.supportFeature('playerInfoActionIsBitfield');
  // It sends the list to everyone but the joiner.
  server._sendPlayerList = (joiner) => {
    server.entities[joiner.id] = joiner;
    server._writeAll('player_info', {
      action: hasFlags ? { add_player: true, update_game_mode: true, update_listed: true } : 'add_player',
      data: server.players.map(({ uuid, username: name, gameMode }) => ({
        uuid,
        name,
        properties: [],
        player: { name, properties: [] },
        gamemode: gameMode,
        listed: 1,
        ping: 0,
      })),
    });
  };
  if (hasFlags)
    server._sendPlayerEventLeave = (player) => player._writeOthers('player_remove', { players: [player.uuid] });
}

export function fixPlayer(server: Squid, player: SquidPlayer, viewDistance: number): void {
  fixPlayerList(server);
  // A client drops a player whose body arrives before their entry in the list, as it does if someone moves meanwhile.
  delete server.entities[player.id];
  player.entityType = server.registry.entitiesByName.player!.id;
  player.view = viewDistance;
  // After this wait it pulls the player back to the spawn point, wherever they have gone since.
  const sendSelfPosition = player.sendSelfPosition;
  player.sendSelfPosition = () => sendSelfPosition();
  player.waitPlayerLogin = async () => {};
  // It tells everyone of a dug block but the digger.
  player.changeBlock = (position, stateId) => server.setBlock(server.overworld, position, stateId);
  player.sendAbilities = () =>
    player._client.write('abilities', {
      flags: GAME_MODES[player.gameMode] === 'creative' ? CREATIVE_ABILITIES : 0,
      flyingSpeed: 0.05,
      walkingSpeed: 0.1,
    });

  // It expects the number that this name once was.
  player._client.prependListener('client_command', (packet: Packet) => {
    if (packet.actionId === 'perform_respawn') packet.actionId = 0;
  });

  const write = player._client.write.bind(player._client);
  player._client.write = (name, packet) => write(...completePacket(server, player, name, packet));
}

function completePacket(server: Squid, player: SquidPlayer, name: string, packet: Packet): [string, Packet] {
  const hasVelocity = server.registry.version['>=']('1.21.2');
  const still = () => ({ ...packet, dx: 0, dy: 0, dz: 0, yaw: degrees(packet.yaw), pitch: degrees(packet.pitch) });
  if (name === 'position') return [name, { ...still(), flags: hasVelocity ? {} : 0 }];
  if (name === 'entity_teleport' && hasVelocity) return ['sync_entity_position', still()];
  if (name !== 'login' && name !== 'respawn') return [name, packet];

  const { worldState, worldType } = server.registry.loginPacket as unknown as Packet;
  if (worldState) return [name, { ...packet, worldState: { ...worldState, gamemode: GAME_MODES[player.gameMode] } }];
  return [name, name === 'respawn' && worldType ? { ...packet, dimension: worldType } : packet];
}
