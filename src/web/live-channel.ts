import type { Server } from 'socket.io';
import { z } from 'zod';
import type { Plan } from '../../agent/dialog/decision.js';
import { InputError } from '../../agent/input/errors.js';
import { cellKey, FACINGS } from '../../agent/world/cell.js';
import { capitalised, describePlan } from '../../agent/world/describe.js';
import { Grid } from '../../agent/world/grid.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import type { LiveGame } from '../game/live-game.js';
import { onMessage } from './messages.js';
import type { LiveState, ToPage, ToServer } from './protocol.js';
import { RateLimit } from './rate-limit.js';
import { cellSchema, typedText } from './schemas.js';
import { viewerOrigin } from './viewer-channel.js';
import type { World } from './worlds.js';

/** Twice a line of Minecraft's chat. */
const MAX_TEXT_LENGTH = 512;

const lineSchema = z.object({
  text: typedText(MAX_TEXT_LENGTH),
  facing: z.enum(FACINGS).optional(),
  at: cellSchema.optional(),
});

/** Plans that differ only in their place get a cell that tells them apart, for those who cannot see the ghosts. */
function planNames(plans: Plan[]): string[] {
  const names = plans.map(({ actions }) => capitalised(describePlan(actions)));
  return plans.map(({ actions }, index) => {
    const namesakes = plans.filter((_, other) => other !== index && names[other] === names[index]);
    if (namesakes.length === 0) return names[index]!;
    const taken = new Set(namesakes.flatMap((plan) => plan.actions.map(({ at }) => cellKey(at))));
    const telling = actions.find(({ at }) => !taken.has(cellKey(at))) ?? actions.at(-1);
    return telling ? `${names[index]} at ${telling.at.join(', ')}` : names[index]!;
  });
}

/** Shows the game to every page, and lets each drive it. Returns the function that ends this. */
export function serveLiveGame(sockets: Server<ToServer, ToPage>, game: LiveGame, worlds: World[]): () => void {
  const limit = new RateLimit(12, 1);
  let chosen: World | undefined;

  function liveState(): LiveState {
    const state = game.state();
    // Until a page chooses a world, recognise the one that the game began with.
    if (!chosen && state.blocks.length > 0) {
      const key = new Grid(state.blocks).key();
      chosen = worlds.find(({ blocks }) => new Grid(blocks).key() === key);
    }
    const planWords = planNames(state.decision?.plans ?? []);
    return { ...state, world: chosen?.name ?? 'empty', planWords, viewerOrigin: viewerOrigin(game) };
  }

  const broadcast = () => void sockets.emit('state', toVersion1(liveState()));
  const whileConnected =
    <Message>(act: (message: Message) => void | Promise<void>) =>
    async (message: Message) => {
      if (game.state().activity === 'disconnected') throw new InputError('Mason is not connected to the world.');
      await act(message);
      await game.settled();
    };

  function choose(index: number): void {
    const { asking, decision } = game.state();
    if (!asking || !decision?.plans?.[index]) throw new InputError('That plan is no longer on offer.');
    game.choosePlan(index);
  }

  async function reset(name: string): Promise<void> {
    const world = worlds.find((candidate) => candidate.name === name);
    if (!world) throw new InputError('There is no such starting world.');
    chosen = world;
    await game.reset(world.blocks);
  }

  game.events.on('change', broadcast);
  sockets.on('connection', (socket) => {
    socket.emit('state', toVersion1(liveState()));
    onMessage(socket, limit, 'say', lineSchema, whileConnected(game.say.bind(game)));
    onMessage(socket, limit, 'choose', z.int().min(0), whileConnected(choose));
    onMessage(socket, limit, 'reset', z.string(), whileConnected(reset));
  });
  return () => game.events.off('change', broadcast);
}
