import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type BirpcReturn, createBirpc } from 'birpc';
import { InputError } from '../../agent/input/errors.js';
import { type Cell, shift } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import { type Block, cellOf } from '../../agent/world/grid.js';
import { GROUND_DEPTH, Zone } from '../../agent/world/zone.js';
import { blockFor } from '../minecraft/building/blocks.js';
import type { Controls, Notices, ServerSettings, WorldBlock } from './protocol.js';

/** The newest version that both the server and the viewer get right. */
export const DEFAULT_VERSION = '1.21.4';
/** Both keep the ground above y = 0, below which the viewer draws nothing. */
export const DEFAULT_ORIGIN: Cell = [0, 5, 0];
const MEADOW_ORIGIN: Cell = [0, GROUND_DEPTH + 1, 0];
const START_DEADLINE_MS = 120_000;
const CALL_DEADLINE_MS = 60_000;
const STOP_DEADLINE_MS = 5_000;

export interface EmbeddedOptions extends Partial<ServerSettings> {
  /** For a save that failed. By default it goes to standard error. */
  onWarning?(line: string): void;
}

/** flying-squid on loopback, in a process of its own, with a referee. */
export class EmbeddedServer {
  readonly host = '127.0.0.1';
  readonly version: string;
  readonly origin: Cell;
  readonly zone: Zone;
  /** Resolves when the server's process has ended, for whatever reason. */
  readonly ended: Promise<void>;
  port = 0;
  readonly #ready: Promise<number>;
  readonly #child: ChildProcess;
  readonly #controls: BirpcReturn<Controls, Notices>;
  readonly #warn: (line: string) => void;

  private constructor(settings: ServerSettings, warn: (line: string) => void) {
    this.version = settings.version;
    this.origin = settings.origin;
    this.zone = settings.size ? new Zone(settings.size, 'grass_block') : CLASSIC_ZONE;
    this.#warn = warn;
    const child = fork(fileURLToPath(new URL('child.js', import.meta.url)), [JSON.stringify(settings)], {
      stdio: ['ignore', 'ignore', process.env.ASKMASON_DEBUG ? 'inherit' : 'ignore', 'ipc'],
      execArgv: [],
      // Out of reach of the terminal's Ctrl-C, so that the bot can take its supports down first.
      detached: process.platform !== 'win32',
    });
    this.#child = child;
    this.ended = new Promise((resolve) => child.once('exit', () => resolve()));

    const notices = { warn } as Notices;
    this.#ready = new Promise((resolve, reject) => {
      notices.ready = resolve;
      notices.failed = (message) => reject(new InputError(message));
      void this.ended.then(() => reject(new Error('The embedded server has stopped')));
      setTimeout(() => reject(new Error('The embedded server does not answer')), START_DEADLINE_MS).unref();
    });
    this.#controls = createBirpc<Controls, Notices>(notices, {
      on: (listener) =>
        child.on('message', (message: { e?: string }) =>
          listener(message.e ? { ...message, e: new Error(message.e) } : message),
        ),
      post: (message) => child.send(message, () => {}),
      timeout: CALL_DEADLINE_MS,
    });
    void this.ended.then(() => this.#controls.$close(new Error('The embedded server has stopped')));
  }

  static async start({ onWarning = console.error, ...given }: EmbeddedOptions = {}): Promise<EmbeddedServer> {
    const origin = given.size ? MEADOW_ORIGIN : DEFAULT_ORIGIN;
    const settings = { version: DEFAULT_VERSION, port: 0, origin, referee: true, senderIds: false, ...given };
    const server = new EmbeddedServer(settings, onWarning);
    try {
      server.port = await server.#ready;
      return server;
    } catch (error) {
      server.#child.kill('SIGKILL');
      throw error;
    }
  }

  async call<Method extends keyof Controls>(
    method: Method,
    ...parameters: Parameters<Controls[Method]>
  ): Promise<ReturnType<Controls[Method]>> {
    if (!this.#child.connected) throw new Error('The embedded server has stopped');
    return (await this.#controls.$callRaw({ method, args: parameters })) as ReturnType<Controls[Method]>;
  }

  /** Makes the zone at `origin` hold exactly these blocks on untouched ground, at once. A bare colour is wool. */
  async stage(blocks: readonly Block[], origin = this.origin, zone = this.zone): Promise<void> {
    const placed = blocks.map((block): WorldBlock => [...shift(origin, cellOf(block)), blockFor(block[3])]);
    await this.call('stage', shift(origin, zone.min), shift(origin, zone.max), placed);
  }

  /** Saves the world, and ends the process. */
  async close(): Promise<void> {
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_DEADLINE_MS);
    const problem = await this.call('save').catch(() => undefined);
    if (problem) this.#warn(`${problem} The latest changes to it are lost.`);
    if (this.#child.connected) this.#child.disconnect();
    await this.ended;
    clearTimeout(timer);
  }
}
