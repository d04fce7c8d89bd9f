// Placing, digging and `/fill` by vanilla's rules, in place of flying-squid's own, which know hardly any states.
import { Vec3 } from 'vec3';
import type { Referee } from './referee.js';
import { intercept, type Packet, type Squid, type SquidPlayer } from './squid.js';
import { GAME_MODES } from './squid-fixes.js';
import type { Terrain } from './terrain.js';
import { fill } from './vanilla/fill.js';
import { rightClick } from './vanilla/placing.js';
import { DIRECTIONS, STEPS } from './vanilla/states.js';

interface ClickPacket {
  location: { x: number; y: number; z: number };
  sequence?: number;
  status: number;
  direction: number;
  hand: number;
  cursorX: number;
  cursorY: number;
  cursorZ: number;
}

const START_DIGGING = 0;
const FIRST_HOTBAR_SLOT = 36;

export function handleClicks(server: Squid, player: SquidPlayer, terrain: Terrain, referee: Referee): void {
  const { level } = terrain;
  const client = player._client;
  // flying-squid keeps the view in rounded bytes, and late.
  const view = { yaw: 180, pitch: 0, isSneaking: false };
  for (const name of ['look', 'position_look'])
    client.on(name, ({ yaw, pitch }: Packet) => Object.assign(view, { yaw, pitch }));
  client.on('entity_action', ({ actionId }: Packet) => {
    if (actionId === 0 || actionId === 'start_sneaking') view.isSneaking = true;
    if (actionId === 1 || actionId === 'stop_sneaking') view.isSneaking = false;
  });

  /** Since 1.19 a client shows its own guess at a block until the server acknowledges the click. */
  const acknowledge = ({ sequence }: ClickPacket) => {
    terrain.send();
    if (sequence) client.write('acknowledge_player_digging', { sequenceId: sequence });
    return false;
  };

  intercept<ClickPacket>(player, 'block_place', (packet) => {
    const { location, direction, hand, cursorX, cursorY, cursorZ } = packet;
    const position = new Vec3(location.x, location.y, location.z);
    const face = DIRECTIONS[direction];
    if (!face || hand) return acknowledge(packet);
    const item = player.inventory.slots[FIRST_HOTBAR_SLOT + player.heldItemSlot]?.name;
    const outcome = rightClick(level, { position, face, cursor: new Vec3(cursorX, cursorY, cursorZ), item, ...view });
    if (referee.allowsClick(player, position, position.plus(STEPS[face]), outcome)) {
      level.set(...outcome.blocks);
      if (outcome.kind === 'open' && level.get(position).name.endsWith('chest'))
        server._writeAll('block_action', {
          location,
          byte1: 1,
          byte2: 0,
          blockId: server.registry.blocksByName.chest!.id,
        });
    }
    return acknowledge(packet);
  });

  intercept<ClickPacket>(player, 'block_dig', (packet) => {
    if (packet.status !== START_DIGGING) return true;
    const position = new Vec3(packet.location.x, packet.location.y, packet.location.z);
    if (!referee.allowsDig(player, position)) return acknowledge(packet);
    if (GAME_MODES[player.gameMode] !== 'creative') return true;
    const isWet = level.get(position).properties.waterlogged === 'true' || level.get(position).name === 'water';
    level.set([position, level.states.named(isWet ? 'water' : 'air')!]);
    return acknowledge(packet);
  });

  intercept<{ slot: number; item: { itemId?: number } }>(player, 'set_creative_slot', ({ slot, item }) => {
    if (!referee.deniedItems.has(server.registry.items[item.itemId ?? -1]?.name ?? '')) return true;
    player.inventory.updateSlot(slot, null);
    return false;
  });

  const { handleCommand } = player;
  player.handleCommand = (command) => {
    if (!/^(fill|setblock|particle) /.test(command)) return handleCommand(command);
    const error = !player.op
      ? 'You do not have permission to use this command'
      : command.startsWith('particle')
        ? showParticles(server, command)
        : fill(level, command, (position) => terrain.contains(position) && !referee.isProtected(position));
    terrain.send();
    if (error) player.chat(error);
  };
}

function showParticles(server: Squid, command: string): string | undefined {
  const [, name = '', ...words] = command.split(' ');
  const [x, y, z, offsetX, offsetY, offsetZ, velocityOffset, amount] = words.slice(0, 8).map(Number);
  if (name !== 'end_rod' || !Number.isFinite(x! + y! + z! + amount!)) return 'This server shows only end_rod particles';
  const shared = { longDistance: true, x, y, z, offsetX, offsetY, offsetZ };
  // Older versions lay the packet out otherwise, and go without.
  if (server.registry.version['>=']('1.21.4'))
    server._writeAll('world_particles', {
      ...shared,
      alwaysShow: true,
      velocityOffset,
      amount,
      particle: { type: name },
    });
  return undefined;
}
