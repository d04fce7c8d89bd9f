import type { Server } from 'socket.io';
import type { Agent } from '../../agent/dialog/decision.js';
import { type LiveGame, MAX_SCHEMATIC_BYTES } from '../game/live-game.js';
import { packagePath } from '../package-path.js';
import { Library } from '../replay/library.js';
import { readRecordings } from '../replay/read-recordings.js';
import type { Recording } from '../replay/recording.js';
import { warn } from '../terminal.js';
import { serveBlockModels } from './block-models.js';
import { serveLiveGame } from './live-channel.js';
import type { ToPage, ToServer, Welcome } from './protocol.js';
import { serveReplays } from './replay-routes.js';
import { dependencyPath, type PageSettings, type RunningPage, Site, sendFile, sendPublicFile } from './site.js';
import { tourSteps } from './tour.js';
import { serveUploads } from './uploads.js';
import { serveViewer } from './viewer-channel.js';
import { startingWorlds } from './worlds.js';

export interface PageSetup extends PageSettings {
  game: LiveGame;
  agent: Agent;
  /** The games of the replay view; the sample dialogs unless given. */
  recordings?: Recording[];
  /** The replay view lists the journals in these too. */
  journalFolders?: string[];
}

/** Serves the page. Closing it leaves the game and the agent running. */
export async function startPage({
  game,
  agent,
  recordings,
  journalFolders,
  ...settings
}: PageSetup): Promise<RunningPage> {
  const games = recordings ?? readRecordings(packagePath('worlds/dialogs'), warn);
  const welcome: Welcome = {
    worlds: startingWorlds(),
    tour: tourSteps('classic'),
    openTour: tourSteps('open'),
    maxSchematicBytes: MAX_SCHEMATIC_BYTES,
  };

  const site = new Site(settings);
  site.routes.get('/', sendPublicFile('index.html'));
  site.routes.get('/code/socket.io.js', sendFile(dependencyPath('socket.io', 'client-dist'), 'socket.io.min.js'));
  const sockets: Server<ToServer, ToPage> = site.sockets('socket.io');
  sockets.on('connection', (socket) => socket.emit('welcome', welcome));
  serveReplays(site, new Library({ agent, recordings: games, journalFolders, warn }));
  serveViewer(site, game);
  serveBlockModels(site);
  serveUploads(site, game);

  const url = await site.open();
  const leaveGame = serveLiveGame(sockets, game, welcome.worlds);
  return {
    url,
    close() {
      leaveGame();
      return site.close();
    },
  };
}
