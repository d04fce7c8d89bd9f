// `replay --live`: recordings acted out on the embedded server, by the bot and a second client for the architect.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Agent } from '../../agent/dialog/decision.js';
import { isBuild } from '../../agent/dialog/line.js';
import { isOpen, zoneOf } from '../../agent/dialog/turn.js';
import { type Cell, FACINGS } from '../../agent/world/cell.js';
import type { Game } from '../game/game.js';
import { startGame } from '../game/start-game.js';
import { chatLines } from '../minecraft/chat/plain-text.js';
import { Voice } from '../minecraft/chat/voice.js';
import { connect, type Link } from '../minecraft/connection/connect.js';
import { unlessAborted, until } from '../minecraft/connection/wait.js';
import { Library } from '../replay/library.js';
import { Playback, type Position } from '../replay/playback.js';
import type { Recording } from '../replay/recording.js';
import type { ReplayStep } from '../replay/replay.js';
import { linesBefore } from '../replay/transcript.js';
import { withShutdown } from '../shutdown.js';
import { startReplayPage } from '../web/replay-routes.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';
import { addServerOptions, openServer, type ServerOptions } from './server-options.js';

export interface LiveOptions extends PageOptions, ServerOptions {}

type OnStep = (recording: Recording, index: number, step: ReplayStep) => void;

const ARCHITECT = 'Architect';
const HEARD_DEADLINE_MS = 30_000;
/** Someone at a terminal needs time to open the page, and to follow each turn. */
const VIEWING = { beforeMs: 8000, turnMs: 1500 };

export const addLiveOptions = (command: Command): Command => addPageOptions(addServerOptions(command, 0));

/** Shows positions of a replay in the world. */
class Actor {
  readonly #voice: Voice;
  /** For each game, the turns that the terminal has been given. Going back does not count a turn twice. */
  readonly #reported = new Map<Recording, Set<number>>();
  #game?: string;

  constructor(
    readonly library: Library,
    readonly world: Game,
    readonly architect: Link,
    readonly onStep: OnStep,
  ) {
    this.#voice = new Voice(architect);
  }

  async act(position: Position, signal: AbortSignal): Promise<void> {
    const stop = () => this.world.stop();
    signal.addEventListener('abort', stop);
    try {
      await this.#show(position, signal);
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  /** A turn ends with Mason's move. A game ends with the person's last move, unless Mason keeps its own grid. */
  async #show({ game, turn: index }: Position, signal: AbortSignal): Promise<void> {
    const replay = this.library.replay(game);
    const { recording } = replay;
    const step = index < recording.turns.length ? await unlessAborted(replay.step(index), signal) : undefined;
    if (step) this.#report(recording, index, step);
    const blocks =
      step?.turn.blocks ?? (this.library.freeRun ? await unlessAborted(replay.ownEnd(), signal) : replay.recordedEnd);
    await this.world.stage(blocks, { isNewGame: game !== this.#game });
    this.#game = game;

    const facing = step?.turn.facing ?? 'north';
    if (step) await this.architect.bot.look((-FACINGS.indexOf(facing) * Math.PI) / 2, 0, true);
    const lines = linesBefore(recording, index);
    for (const { role, text } of lines.slice(step ? lines.findLastIndex(isBuild) + 1 : 0))
      if (role === 'architect' && text) await this.#say(text, signal);
    signal.throwIfAborted();
    if (step) await this.world.perform(ARCHITECT, step.decision, facing);
  }

  #report(recording: Recording, index: number, step: ReplayStep): void {
    const reported = this.#reported.get(recording) ?? new Set();
    if (!reported.has(index)) this.onStep(recording, index, step);
    this.#reported.set(recording, reported.add(index));
  }

  async #say(text: string, signal: AbortSignal): Promise<void> {
    const latest = () => this.world.state().chat.at(-1);
    for (const line of chatLines('', text)) {
      signal.throwIfAborted();
      const before = latest();
      this.#voice.say(line);
      await until(this.world.events, 'change', () => latest() !== before, { ms: HEARD_DEADLINE_MS, signal });
    }
  }
}

/** An open zone that holds every turn's, or none if all the turns are classic. */
function sizeFor(recordings: Recording[]): Cell | undefined {
  const turns = recordings.flatMap(({ turns }) => turns);
  if (!turns.some(isOpen)) return undefined;
  return turns
    .map((turn) => zoneOf(turn).size)
    .reduce((largest, size) => largest.map((length, axis) => Math.max(length, size[axis]!)) as Cell);
}

/** The decisions are those of a plain replay, so the score is the same. At a terminal it stays until Ctrl-C. */
export function playLive(
  recordings: Recording[],
  agent: Agent,
  options: LiveOptions & { freeRun?: boolean },
  onStep: OnStep,
): Promise<void> {
  return withShutdown(async (session) => {
    const { keep, signal } = session;
    const page = pageSettings(options);
    const isWatched = process.stderr.isTTY === true;
    const size = sizeFor(recordings);
    const server = await openServer(session, options, { size });
    const address = { host: server.host, port: server.port, version: server.version };
    const { game } = keep(
      await startGame(
        { ...address, username: 'Mason' },
        {
          agent,
          origin: server.origin,
          size,
          architects: [ARCHITECT],
          stage: (blocks, at, zone) => server.stage(blocks, at, zone),
          // As in the demo, a long build in the open world is made by commands.
          ...(size && { place: 'auto', onSpawn: (name) => server.call('makeOperator', name) }),
          isReplay: true,
        },
        signal,
      ),
    );
    const library = new Library({ agent, recordings, freeRun: options.freeRun });
    const actor = new Actor(library, game, keep(await connect({ ...address, username: ARCHITECT }, signal)), onStep);
    const playback = new Playback(library, {
      act: (position, signal) => actor.act(position, signal),
      pauseMs: isWatched ? VIEWING.turnMs : 0,
      endsByItself: !isWatched,
    });
    const { url } = keep(await startReplayPage(playback, game, page));
    const ending = isWatched ? '\nCtrl-C stops, and prints the score.' : '';
    console.error(`Watch at ${url}\nOr join ${server.host}:${server.port} with Minecraft ${server.version}.${ending}`);
    if (isWatched)
      await Promise.race([once(playback.events, 'change'), setTimeout(VIEWING.beforeMs, undefined, { signal })]);
    await playback.run(signal);
  });
}
