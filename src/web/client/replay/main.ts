// The Replay page: its address, and play, pause and seek. With `replay --live` the server holds the position.
import type { PlaybackState } from '../../../replay/playback.js';
import type { Acting } from '../../replay-protocol.js';
import { byId, showMessage } from '../dom.js';
import { GameList } from './game-list.js';
import { GameView, showFault } from './game-view.js';
import { get, LOST, sendPlayback } from './requests.js';

const TURN_MS = 2500;

const { games, freeRun, isActed } = await get('games').catch((error) => {
  showFault(error);
  throw error;
});
const view = new GameView(seek);
const list = new GameList((game) => move({ game, turn: 0, playing: false }, true));
let state: PlaybackState = { game: '', turn: 0, playing: false };
let shown: Promise<void> = Promise.resolve();
let timer: number | undefined;
/** The server's latest report, the user's moves that it has not answered, and its revision after the last answer. */
const server: { report?: Acting; unanswered: number; revision: number } = { unanswered: 0, revision: 0 };
let sending = Promise.resolve();

function show(next: PlaybackState, isFresh = false): void {
  const hasMoved = isFresh || next.game !== state.game || next.turn !== state.turn;
  state = next;
  showMessage('play', state.playing ? 'Pause' : 'Play');
  if (hasMoved) {
    history.replaceState(null, '', `?${new URLSearchParams({ game: state.game, turn: String(state.turn + 1) })}`);
    showFault();
    shown = view.show(state.game, state.turn, isFresh).catch(showFault);
  }
  clearTimeout(timer);
  if (state.playing && !isActed)
    timer = window.setTimeout(() => shown.then(() => state === next && advance()), TURN_MS);
}

function advance(): void {
  const turn = Math.min(state.turn + 1, view.end);
  show({ ...state, turn, playing: turn < view.end });
}

/** What the user asks for. */
function move(next: PlaybackState, isFresh = false): void {
  show(next, isFresh);
  showMessage('unknown-game');
  if (!isActed) return;
  server.unanswered++;
  // One after another, so that the last seek is the one that stands.
  sending = sending.then(async () => {
    if (state === next) Object.assign(server, await sendPlayback(next).catch(showFault));
    server.unanswered--;
    followReport();
  });
}

function followReport(): void {
  const { report, unanswered, revision } = server;
  if (report && unanswered === 0 && report.revision >= revision)
    show({ game: report.game, turn: report.turn, playing: report.playing });
}

function seek(turn: number): void {
  move({ game: state.game, turn: Math.max(0, Math.min(view.end, turn)), playing: false });
}

function followActing(): void {
  const events = new EventSource('replay/acting');
  events.onopen = () => byId('replay-fault').textContent === LOST && showFault();
  events.onerror = () => {
    // The next report may be from a new run.
    server.revision = 0;
    showFault(new Error(LOST));
  };
  events.onmessage = ({ data }) => {
    server.report = JSON.parse(data) as Acting;
    followReport();
    view.turnView.showActing(server.report);
  };
}

byId('views').hidden = isActed;
byId('free-run').hidden = !freeRun;
byId('choose').onclick = () => list.open(state.game);
byId('back').onclick = () => seek(state.turn - 1);
byId('forward').onclick = () => seek(state.turn + 1);
byId('seek').oninput = () => seek(byId<HTMLInputElement>('seek').valueAsNumber - 1);
byId('play').onclick = () => {
  const startsAgain = !state.playing && state.turn === view.end;
  move({ game: state.game, turn: startsAgain ? 0 : state.turn, playing: !state.playing });
};

const address = new URLSearchParams(location.search);
const wanted = address.get('game');
const linked = games.find(({ name }) => name === wanted);
const linkedTurn = (Number.parseInt(address.get('turn') ?? '', 10) || 1) - 1;
if (linked) move({ game: linked.name, turn: Math.max(0, Math.min(linked.turns, linkedTurn)), playing: false });
else if (!isActed && games[0]) show({ game: games[0].name, turn: 0, playing: false });
if (wanted !== null && !linked) showMessage('unknown-game', `There is no game “${wanted}” here, so this is another.`);
if (isActed) followActing();
