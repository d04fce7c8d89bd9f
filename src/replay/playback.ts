import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../agent/input/errors.js';
import type { Library } from './library.js';

/** A place in a replay. `turn` counts from 0, and one past the last turn is the game's end. */
export interface Position {
  game: string;
  turn: number;
}

export interface PlaybackState extends Position {
  playing: boolean;
}

export interface PlaybackSettings {
  /** Shows one position in the world. It may give up once `signal` aborts. */
  act(position: Position, signal: AbortSignal): Promise<void>;
  /** The wait after each position, while it plays. */
  pauseMs: number;
  /** Whether `run` resolves after the last game, in place of waiting for a seek. */
  endsByItself: boolean;
}

/** The one position of a replay that is acted out. It plays through the games, and any page may pause it or seek. */
export class Playback {
  readonly events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  /** Counts the changes, so that a page can tell a report from before its own seek. */
  revision = 0;
  readonly #names: string[];
  #state: PlaybackState;
  /** Aborts when a seek leaves the position that is being acted. */
  #leaving = new AbortController();

  constructor(
    readonly library: Library,
    readonly settings: PlaybackSettings,
  ) {
    this.#names = [...library.list().keys()];
    this.#state = { game: this.#names[0]!, turn: 0, playing: true };
  }

  get state(): PlaybackState {
    return this.#state;
  }

  set(state: PlaybackState): void {
    if (state.turn > this.#turnsOf(state.game)) throw new InputError('There is no such turn.');
    if (state.game !== this.#state.game || state.turn !== this.#state.turn) this.#leaving.abort();
    this.#state = state;
    this.revision++;
    this.events.emit('change');
  }

  /** A replay that must end by itself does not stay paused for a page that has gone. */
  onUnwatched(): void {
    if (this.settings.endsByItself && !this.#state.playing) this.set({ ...this.#state, playing: true });
  }

  async run(stop: AbortSignal): Promise<void> {
    for (;;) {
      this.#leaving = new AbortController();
      const signal = AbortSignal.any([stop, this.#leaving.signal]);
      try {
        await this.settings.act(this.#state, signal);
        if (await this.#moveOn(signal)) return;
      } catch (error) {
        if (!this.#leaving.signal.aborted || stop.aborted) throw error;
      }
    }
  }

  /** Waits until it is time for the next position, and goes there. True when the replay is over. */
  async #moveOn(signal: AbortSignal): Promise<boolean> {
    for (;;) {
      if (this.#state.playing) await setTimeout(this.settings.pauseMs, undefined, { signal });
      if (this.#state.playing) {
        const next = this.#next();
        if (!next && this.settings.endsByItself) return true;
        this.set({ ...(next ?? this.#state), playing: next !== undefined });
        if (next) return false;
      }
      await once(this.events, 'change', { signal });
    }
  }

  #next(): Position | undefined {
    const { game, turn } = this.#state;
    if (turn < this.#turnsOf(game)) return { game, turn: turn + 1 };
    const following = this.#names[this.#names.indexOf(game) + 1];
    return following === undefined ? undefined : { game: following, turn: 0 };
  }

  #turnsOf(game: string): number {
    return this.library.replay(game).recording.turns.length;
  }
}
