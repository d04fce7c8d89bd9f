// `replay --live`: a recording acted out on the embedded server, by the bot and a second client for the architect.
import { setTimeout } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Agent, Decision } from '../../agent/dialog/decision.js';
import { FACINGS } from '../../agent/world/cell.js';
import { startGame } from '../game/start-game.js';
import { chatLines } from '../minecraft/chat/plain-text.js';
import { Voice } from '../minecraft/chat/voice.js';
import { connect } from '../minecraft/connection/connect.js';
import { until } from '../minecraft/connection/wait.js';
import type { Recording } from '../replay/recording.js';
import { type ReplayStep, replay } from '../replay/replay.js';
import { withShutdown } from '../shutdown.js';
import { startPage } from '../web/page.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';
import { addServerOptions, openServer, type ServerOptions } from './server-options.js';

export interface LiveOptions extends PageOptions, ServerOptions {}

const ARCHITECT = 'Architect';
const HEARD_DEADLINE_MS = 30_000;
/** Someone at a terminal needs time to open the page, and to follow each turn. */
const VIEWING = { beforeMs: 8000, turnMs: 1500, afterMs: 5000 };

export const addLiveOptions = (command: Command): Command => addPageOptions(addServerOptions(command, 0));

/** The page always needs the explanation; the terminal only when asked. */
function unexplained({ plans, measures, input, threshold, doubt, answers, ...decision }: Decision): Decision {
  return decision;
}

/** The decisions are those of a plain replay, so the score is the same. */
export function playLive(
  recordings: Recording[],
  agent: Agent,
  options: LiveOptions & { freeRun?: boolean; explain?: boolean },
  onStep: (step: ReplayStep) => void,
): Promise<void> {
  return withShutdown(async (session) => {
    const { keep, signal } = session;
    const page = pageSettings(options);
    const server = await openServer(session, options);
    const address = { host: server.host, port: server.port, version: server.version };
    const { game } = keep(
      await startGame(
        { ...address, username: 'Mason' },
        {
          agent,
          origin: server.origin,
          architects: [ARCHITECT],
          stage: (blocks) => server.stage(blocks),
          isReplay: true,
        },
        signal,
      ),
    );
    const architect = keep(await connect({ ...address, username: ARCHITECT }, signal));
    const voice = new Voice(architect);
    const { url } = keep(await startPage({ game, agent, recordings, ...page }));
    console.error(`Watch at ${url}\nOr join ${server.host}:${server.port} with Minecraft ${server.version}.`);
    const linger = (ms: number) => setTimeout(process.stderr.isTTY ? ms : 0, undefined, { signal });
    await linger(VIEWING.beforeMs);

    const say = async (text: string) => {
      const latest = () => game.state().chat.at(-1);
      for (const line of chatLines('', text)) {
        const before = latest();
        voice.say(line);
        await until(game.events, 'change', () => latest() !== before, { ms: HEARD_DEADLINE_MS, signal });
      }
    };
    for (const recording of recordings) {
      await game.stage(recording.turns[0]?.blocks ?? [], { isNewGame: true });
      for await (const step of replay(recording, agent, { freeRun: options.freeRun, explain: true })) {
        const { blocks, facing = 'north' } = step.turn;
        await game.stage(blocks);
        await architect.bot.look((-FACINGS.indexOf(facing) * Math.PI) / 2, 0, true);
        for (const text of step.said) await say(text);
        await game.perform(ARCHITECT, step.decision, facing);
        onStep(options.explain ? step : { ...step, decision: unexplained(step.decision) });
        await linger(VIEWING.turnMs);
      }
    }
    await linger(VIEWING.afterMs);
  });
}
