import { type ConnectSettings, connect, type Link } from '../minecraft/connection/connect.js';
import { stayConnected } from '../minecraft/connection/reconnect.js';
import { Game } from './game.js';
import type { GameSettings } from './settings.js';

export interface RunningGame {
  game: Game;
  /** Rejects when the bot is sent away for good, and resolves after `close`. */
  ended: Promise<void>;
  close(): Promise<void>;
}

/** Joins the server, and comes back after each kick or restart. The first connection gets one try. */
export async function startGame(
  server: ConnectSettings,
  settings: GameSettings & { firstPauseMs?: number },
  signal?: AbortSignal,
): Promise<RunningGame> {
  const game = new Game(settings);
  const closed = new AbortController();
  let link = await connect(server, signal);
  game.attach(link);
  const ended = stayConnected(link, {
    connect: () => connect(server, closed.signal),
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
