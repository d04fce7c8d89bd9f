import type { Bot } from 'mineflayer';
import type { Server } from 'socket.io';
import type { Cell } from '../../agent/world/cell.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import type { LiveGame } from '../game/live-game.js';
import type { PageSocket } from './messages.js';
import { planNames } from './plan-names.js';
import type { Figure, LiveState, ToPage, ToServer, Update } from './protocol.js';
import { Updates } from './updates.js';

type State = Omit<LiveState, 'planWords'>;

const LEAST_PAUSE_MS = 80;
/** In a large zone the pause grows, so that telling the pages takes at most a tenth of the bot's time. */
const PAUSE_PER_WORK = 9;
const PLAYERS_MS = 100;

function figuresOf(bot: Bot | undefined, [x, y, z]: Cell): Figure[] {
  const round = (value: number): number => Math.round(value * 20) / 20;
  return Object.values(bot?.players ?? {}).flatMap(({ username: name, entity: other }) => {
    const isBuilder = name === bot!.username;
    const entity = isBuilder ? bot!.entity : other;
    if (!entity) return [];
    const { position, yaw } = entity;
    const feet = [position.x - x - 0.5, position.y - y, position.z - z - 0.5].map(round) as Figure['feet'];
    return [{ name, isBuilder, feet, yaw: round(yaw) }];
  });
}

function wholeState(state: State): Parameters<ToPage['state']>[0] {
  const whole = { ...state, planWords: planNames(state.decision?.plans ?? []) };
  return state.kind === 'open' ? whole : toVersion1(whole);
}

/** Keeps every page up to date with the game. Changes in quick succession go out as one. */
export class Broadcast {
  readonly #sockets: Server<ToServer, ToPage>;
  readonly #game: LiveGame;
  readonly #state: () => State;
  readonly #updates = new Updates();
  readonly #playersTimer = setInterval(() => this.#sendPlayers(), PLAYERS_MS).unref();
  #pause?: NodeJS.Timeout;
  #isStale = false;
  #latest?: Update;
  #players = '';

  constructor(sockets: Server<ToServer, ToPage>, game: LiveGame, state: () => State) {
    this.#sockets = sockets;
    this.#game = game;
    this.#state = state;
    game.events.on('change', this.#onChange);
  }

  add(socket: PageSocket): void {
    if (socket.handshake.auth.updates !== true) {
      socket.join('state');
      socket.emit('state', wholeState(this.#state()));
      return;
    }
    const update = this.#sendUpdate(this.#state());
    socket.join('updates');
    socket.emit('update', this.#updates.whole(update));
    this.#players = '';
  }

  /** Sends at once what is waiting. */
  flush(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const began = performance.now();
    if (this.#hasListeners('updates')) this.#sendUpdate(this.#state());
    if (this.#hasListeners('state')) this.#sockets.to('state').emit('state', wholeState(this.#state()));
    clearTimeout(this.#pause);
    const pauseMs = Math.max(LEAST_PAUSE_MS, (performance.now() - began) * PAUSE_PER_WORK);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.flush();
    }, pauseMs);
  }

  close(): void {
    this.#game.events.off('change', this.#onChange);
    clearTimeout(this.#pause);
    clearInterval(this.#playersTimer);
  }

  readonly #onChange = (): void => {
    this.#isStale = true;
    if (!this.#pause) this.flush();
  };

  #hasListeners(room: 'state' | 'updates'): boolean {
    return this.#sockets.sockets.adapter.rooms.has(room);
  }

  #sendUpdate(state: State): Update {
    this.#latest = this.#updates.next(state);
    this.#sockets.to('updates').emit('update', this.#latest);
    return this.#latest;
  }

  #sendPlayers(): void {
    if (this.#latest?.kind !== 'open' || !this.#hasListeners('updates')) return;
    const figures = figuresOf(this.#game.bot, this.#latest.origin);
    if (JSON.stringify(figures) !== this.#players) this.#sockets.to('updates').emit('players', figures);
    this.#players = JSON.stringify(figures);
  }
}
