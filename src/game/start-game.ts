import { type ConnectSettings, connect, type Link } from '../minecraft/connection/connect.js';
import { stayConnected } from '../minecraft/connection/reconnect.js';
import { until } from '../minecraft/connection/wait.js';
import { Game } from './game.js';
import type { GameSettings } from './settings.js';

const RIGHTS_DEADLINE_MS = 5000;

export interface RunningGame {
  game: Game;
  /** Rejects when the bot is sent away for good, and resolves after `close`. */
  ended: Promise<void>;
  close(): Promise<void>;
}

interface StartSettings {
  firstPauseMs?: number;
  /** Makes the bot an operator, as only a server's owner can. It is called each time that the bot has joined. */
  onSpawn?(username: string): Promise<void>;
}

/** Joins the server, and comes back after each kick or restart. The first connection gets one try. */
export async function startGame(
  server: ConnectSettings,
  settings: GameSettings & StartSettings,
  signal?: AbortSignal,
): Promise<RunningGame> {
  const game = new Game(settings);
  const closed = new AbortController();
  const join = async (abort?: AbortSignal) => {
    const joined = await connect(server, abort);
    const wait = () => until(joined.bot, 'physicsTick', () => joined.isOperator, { ms: RIGHTS_DEADLINE_MS });
    // Without its rights the bot says what it needs.
    await settings.onSpawn?.(joined.bot.username).then(wait, () => {});
    return joined;
  };
  let link = await join(signal);
  game.attach(link);
  const ended = stayConnected(link, {
    connect: () => join(closed.signal),
    onLink(next: Link) {
      link = next;
      game.attach(link);
    },
    log: settings.log ?? (() => {}),
    signal: closed.signal,
    firstPauseMs: settings.firstPauseMs,
  });
  // The caller may be busy starting the page when this rejects.
  ended.catch(() => {});
  return {
    game,
    ended,
    async close() {
      closed.abort();
      await game.finish();
      link.close();
    },
  };
}
