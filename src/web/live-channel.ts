import type { Server } from 'socket.io';
import { z } from 'zod';
import { InputError } from '../../agent/input/errors.js';
import { FACINGS } from '../../agent/world/cell.js';
import { Grid } from '../../agent/world/grid.js';
import { Zone } from '../../agent/world/zone.js';
import type { GameState, LiveGame, SpokenLine, WorldKind } from '../game/live-game.js';
import { Broadcast } from './broadcast.js';
import { onMessage } from './messages.js';
import type { ToPage, ToServer } from './protocol.js';
import { RateLimit } from './rate-limit.js';
import { typedText } from './schemas.js';
import { viewerOrigin } from './viewer-channel.js';
import type { World } from './worlds.js';

/** Twice a line of Minecraft's chat. */
const MAX_TEXT_LENGTH = 512;
const MAX_NAME_LENGTH = 200;

const coordinate = z.int().min(-400, 'That cell is outside the zone.').max(400, 'That cell is outside the zone.');
const cellSchema = z.tuple([coordinate, coordinate, coordinate]);

const lineSchema = z.object({
  text: typedText(MAX_TEXT_LENGTH),
  facing: z.enum(FACINGS).optional(),
  at: cellSchema.optional(),
  stands: cellSchema.optional(),
});

const controlSchema = z.discriminatedUnion('verb', [
  z.object({ verb: z.enum(['stop', 'undo', 'redo', 'continue', 'clear', 'help']) }),
  z.object({ verb: z.enum(['save', 'load']), name: typedText(MAX_NAME_LENGTH).optional() }),
]);

/** A game that an older release began has no `start`, and is known by its blocks while they are untouched. */
function worldName({ start, kind, blocks }: GameState, worlds: World[]): string {
  const ofKind = worlds.filter((world) => world.kind === kind);
  const isSame = (world: World): boolean =>
    world.blocks.length === blocks.length &&
    (kind === 'open' || new Grid(world.blocks).key() === new Grid(blocks).key());
  const world = ofKind.find(({ name }) => name === start) ?? ofKind.find(isSame);
  return (world ?? ofKind.find((other) => other.blocks.length === 0))?.name ?? 'empty';
}

/** Shows the game to every page, and lets each drive it. Returns the function that ends this. */
export function serveLiveGame(sockets: Server<ToServer, ToPage>, game: LiveGame, worlds: World[]): () => void {
  const limit = new RateLimit(12, 1);
  // Of their own, so that Stop works after a burst of lines.
  const controlLimit = new RateLimit(20, 2);
  const broadcast = new Broadcast(sockets, game, () => {
    const state = game.state();
    return { ...state, world: worldName(state, worlds), viewerOrigin: viewerOrigin(game) };
  });

  const whileConnected =
    <Message>(act: (message: Message) => void | Promise<void>) =>
    async (message: Message) => {
      if (game.state().activity === 'disconnected') throw new InputError('Mason is not connected to the world.');
      await act(message);
      await game.settled();
      broadcast.flush();
    };

  function say(line: SpokenLine): void {
    const { zone, ground } = game.state();
    if (line.at && !new Zone(zone, ground).contains(line.at)) throw new InputError('That cell is outside the zone.');
    game.say(line);
  }

  function choose(index: number): void {
    const { asking, decision } = game.state();
    if (!asking || !decision?.plans?.[index]) throw new InputError('That plan is no longer on offer.');
    game.choosePlan(index);
  }

  function available(kind: WorldKind): WorldKind {
    if (!game.state().kinds.includes(kind)) throw new InputError(`This game has no ${kind} world.`);
    return kind;
  }

  async function reset(name: string): Promise<void> {
    const world = worlds.find((candidate) => candidate.name === name);
    if (!world) throw new InputError('There is no such starting world.');
    const { kind, zone } = game.state();
    const room = new Zone(zone);
    if (kind === world.kind && !world.blocks.every(([x, y, z]) => room.contains([x, y, z])))
      throw new InputError(`That world does not fit this zone of ${zone.join(' x ')}.`);
    await game.reset(world.blocks, { name, kind: available(world.kind), things: world.things });
  }

  sockets.on('connection', (socket) => {
    broadcast.add(socket);
    onMessage(socket, limit, 'say', lineSchema, whileConnected(say));
    onMessage(socket, controlLimit, 'press', controlSchema, whileConnected(game.press.bind(game)));
    onMessage(socket, limit, 'choose', z.int().min(0), whileConnected(choose));
    onMessage(socket, limit, 'reset', z.string(), whileConnected(reset));
    const switchWorld = (kind: WorldKind) => game.switchWorld(available(kind));
    onMessage(socket, limit, 'switch', z.enum(['classic', 'open']), whileConnected(switchWorld));
  });
  return () => broadcast.close();
}
