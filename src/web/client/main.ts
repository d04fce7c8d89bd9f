import { socket } from './connection.js';
import { LiveView } from './live/live-view.js';

// An older address of the Replay page.
if (location.hash === '#/replay') location.replace('replay');

socket.once('welcome', (welcome) => {
  new LiveView(welcome);
  // A later run of askmason on the same port may have other worlds to offer.
  socket.on('welcome', (again) => JSON.stringify(again) !== JSON.stringify(welcome) && location.reload());
});
