import express from 'express';
import type { Bot } from 'mineflayer';
import { getVersion } from 'prismarine-viewer/viewer/lib/version.js';
import { type ViewerMessage, WorldView } from 'prismarine-viewer/viewer/lib/worldView.js';
import type { Socket } from 'socket.io';
import { Vec3 } from 'vec3';
import { type Cell, shift } from '../../agent/world/cell.js';
import type { LiveGame } from '../game/live-game.js';
import { dependencyPath, type Site, sendPublicFile } from './site.js';

/** In chunks, counting the zone's own. The page's fog hides the edge. */
const VIEW_DISTANCE = 3;

/** How far to raise the world for prismarine-viewer, which draws nothing below y = 0, where a superflat world lies. */
const viewerLift = ([, y]: Cell): number => (y < 1 ? 64 : 0);

/** The viewer's position of cell (0, 0, 0); undefined while there is no world that it can draw. */
export function viewerOrigin(game: LiveGame): Cell | undefined {
  const { origin } = game.state();
  return game.bot && getVersion(game.bot.version) ? shift(origin, [0, viewerLift(origin), 0]) : undefined;
}

function lifted(message: ViewerMessage, lift: number): ViewerMessage {
  const { pos, chunk } = message;
  if (lift === 0) return message;
  if (pos) return { ...message, pos: { x: pos.x, y: pos.y + lift, z: pos.z } };
  if (!chunk) return message;
  const column = JSON.parse(chunk) as { minY?: number };
  return { ...message, chunk: JSON.stringify({ ...column, minY: (column.minY ?? 0) + lift }) };
}

function showWorld(socket: Socket, bot: Bot, origin: Cell): void {
  const lift = viewerLift(origin);
  const emit = (name: string, message: ViewerMessage) => void socket.emit(name, lifted(message, lift));
  const centre = new Vec3(...origin);
  // The viewer only listens: clicks are worked out on the page, and arrive with the chat.
  const view = new WorldView(bot.world, VIEW_DISTANCE, centre, { on() {}, emit });
  const showBot = () => emit('position', { pos: bot.entity.position, yaw: bot.entity.yaw, addMesh: true });
  const leave = () => void socket.disconnect(true);

  socket.emit('version', bot.version);
  showBot();
  view.listenToBot(bot);
  bot.on('move', showBot).on('end', leave);
  socket.on('disconnect', () => {
    view.removeListenersFromBot(bot);
    bot.off('move', showBot).off('end', leave);
  });
  view.init(centre).catch(leave);
}

/** Serves prismarine-viewer under `viewer/`, and feeds it the world as the bot sees it. */
export function serveViewer(site: Site, game: LiveGame): void {
  site.routes.use('/viewer', (_request, response, next) => {
    // The viewer compiles its schemas at run time.
    response.set(
      'Content-Security-Policy',
      `${response.get('Content-Security-Policy')}; script-src 'self' 'unsafe-eval'`,
    );
    next();
  });
  site.routes.get('/viewer/', sendPublicFile('viewer.html'));
  site.routes.get('/viewer/mesher.js', sendPublicFile('viewer-mesher.js'));
  site.routes.use('/viewer', express.static(dependencyPath('prismarine-viewer', 'public'), { index: false }));
  site.sockets('viewer/socket.io').on('connection', (socket) => {
    const { bot } = game;
    if (bot && viewerOrigin(game)) showWorld(socket, bot, game.state().origin);
    else socket.disconnect(true);
  });
}
