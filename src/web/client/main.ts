import { socket } from './connection.js';
import { byId } from './dom.js';
import { LiveView } from './live.js';
import { ReplayView } from './replay.js';

socket.once('welcome', (welcome) => {
  if (welcome.live) new LiveView(welcome);
  const replay = welcome.games.length > 0 ? new ReplayView(welcome) : undefined;
  byId('live-tab').hidden = byId('status').hidden = !welcome.live;
  byId('replay-tab').hidden = !replay;

  function showView(): void {
    const replaying = !welcome.live || (replay !== undefined && location.hash === '#/replay');
    byId('live').hidden = replaying;
    byId('replay').hidden = !replaying;
    byId('live-tab').ariaCurrent = replaying ? null : 'page';
    byId('replay-tab').ariaCurrent = replaying ? 'page' : null;
    if (replay) replay.visible = replaying;
  }
  addEventListener('hashchange', showView);
  showView();

  // A later run of askmason on the same port may have other games to offer.
  socket.on('welcome', (again) => JSON.stringify(again) !== JSON.stringify(welcome) && location.reload());
});
