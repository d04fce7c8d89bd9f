import type { Server } from 'socket.io';
import type { Agent } from '../../agent/dialog/decision.js';
import type { LiveGame } from '../game/live-game.js';
import { packagePath } from '../package-path.js';
import { readRecordings } from '../replay/read-recordings.js';
import type { Recording } from '../replay/recording.js';
import { serveLiveGame } from './live-channel.js';
import type { ToPage, ToServer, Welcome } from './protocol.js';
import { serveReplays } from './replay-channel.js';
import { dependencyPath, type PageSettings, type RunningPage, Site, sendFile, sendPublicFile } from './site.js';
import { tourSteps } from './tour.js';
import { serveViewer } from './viewer-channel.js';
import { startingWorlds } from './worlds.js';

export interface PageSetup extends PageSettings {
  /** Without one, the page has only its replay view. */
  game?: LiveGame;
  agent: Agent;
  /** The games of the replay view; the sample dialogs unless given. */
  recordings?: Recording[];
}

/** Serves the page. Closing it leaves the game and the agent running. */
export async function startPage({ game, agent, recordings, ...settings }: PageSetup): Promise<RunningPage> {
  const games = recordings ?? readRecordings(packagePath('worlds/dialogs'), console.warn);
  const welcome: Welcome = {
    live: game !== undefined,
    worlds: startingWorlds(),
    tour: tourSteps(),
    games: games.map(({ name, turns }) => ({ name, turns: turns.length })),
  };

  const site = new Site(settings);
  site.routes.get('/', sendPublicFile('index.html'));
  site.routes.get('/code/socket.io.js', sendFile(dependencyPath('socket.io', 'client-dist'), 'socket.io.min.js'));
  const sockets: Server<ToServer, ToPage> = site.sockets('socket.io');
  sockets.on('connection', (socket) => socket.emit('welcome', welcome));
  serveReplays(sockets, agent, games);
  if (game) serveViewer(site, game);

  const url = await site.open();
  const leaveGame = game && serveLiveGame(sockets, game, welcome.worlds);
  return {
    url,
    close() {
      leaveGame?.();
      return site.close();
    },
  };
}
