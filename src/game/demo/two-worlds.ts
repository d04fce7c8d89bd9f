import { EventEmitter } from 'node:events';
import type { Bot } from 'mineflayer';
import { InputError } from '../../../agent/input/errors.js';
import type { Block } from '../../../agent/world/grid.js';
import { CLASSIC_ONLY } from '../choose-world.js';
import type { Control, GameState, LiveGame, ResetOptions, SpokenLine, WorldKind } from '../live-game.js';

/** A game with a server of its own. */
export interface RunningWorld {
  game: LiveGame;
  /** Rejects when the server or the bot is gone for good. */
  ended: Promise<void>;
  close(): Promise<void>;
}

/** The demo's game. One world runs at a time, and the other waits in its files. */
export class TwoWorlds implements LiveGame {
  readonly events = new EventEmitter<{ change: []; bot: [Bot] }>();
  /** Rejects when the world that runs fails, or the other cannot start. */
  readonly failed: Promise<never>;
  readonly #kinds: WorldKind[];
  readonly #start: (kind: WorldKind) => Promise<RunningWorld>;
  #fail!: (error: unknown) => void;
  #world!: RunningWorld;
  #closed = new WeakSet<RunningWorld>();
  #switching: Promise<void> = Promise.resolve();

  constructor(first: RunningWorld, kinds: WorldKind[], start: (kind: WorldKind) => Promise<RunningWorld>) {
    this.#kinds = kinds;
    this.#start = start;
    this.failed = new Promise((_, reject) => {
      this.#fail = reject;
    });
    // The caller may be busy starting the page when this rejects.
    this.failed.catch(() => {});
    this.#enter(first);
  }

  get bot(): Bot | undefined {
    return this.#world.game.bot;
  }

  state(): GameState {
    return { ...this.#world.game.state(), kinds: this.#kinds };
  }

  say(line: SpokenLine): void {
    this.#world.game.say(line);
  }

  press(control: Control): void {
    this.#world.game.press(control);
  }

  choosePlan(index: number): void {
    this.#world.game.choosePlan(index);
  }

  async upload(fileName: string, bytes: Uint8Array): Promise<string> {
    await this.#switching;
    return this.#world.game.upload(fileName, bytes);
  }

  async reset(blocks: Block[], options: ResetOptions = {}): Promise<void> {
    await (options.kind ? this.switchWorld(options.kind) : this.#switching);
    await this.#world.game.reset(blocks, options);
  }

  async switchWorld(kind: WorldKind): Promise<void> {
    if (!this.#kinds.includes(kind)) throw new InputError(CLASSIC_ONLY);
    this.#switching = this.#switching.then(async () => {
      if (this.#world.game.state().kind === kind || this.#closed.has(this.#world)) return;
      await this.#leave();
      this.#enter(await this.#start(kind));
    });
    this.#switching.catch(this.#fail);
    await this.#switching;
  }

  async settled(signal?: AbortSignal): Promise<void> {
    await this.#switching;
    await this.#world.game.settled(signal);
  }

  async close(): Promise<void> {
    await this.#switching.catch(() => {});
    await this.#leave();
  }

  #enter(world: RunningWorld): void {
    const { game, ended } = world;
    this.#world = world;
    game.events.on('change', () => this.events.emit('change'));
    game.events.on('bot', (bot) => this.events.emit('bot', bot));
    ended.catch((error) => this.#closed.has(world) || this.#fail(error));
    if (game.bot) this.events.emit('bot', game.bot);
    this.events.emit('change');
  }

  async #leave(): Promise<void> {
    if (this.#closed.has(this.#world)) return;
    this.#closed.add(this.#world);
    await this.#world.close();
  }
}
