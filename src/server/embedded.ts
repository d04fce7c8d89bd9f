import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../agent/input/errors.js';
import { type Cell, shift } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import { type Block, cellOf } from '../../agent/world/grid.js';
import type { Controls, Report, ServerSettings, WorldBlock } from './protocol.js';

/** The newest version that both the server and the viewer get right. */
export const DEFAULT_VERSION = '1.21.4';
/** Above y = 0, below which the viewer draws nothing. */
export const DEFAULT_ORIGIN: Cell = [0, 5, 0];
const START_DEADLINE_MS = 120_000;
const CALL_DEADLINE_MS = 60_000;
const STOP_DEADLINE_MS = 5_000;

/** flying-squid on loopback, in a process of its own, with a referee. */
export class EmbeddedServer {
  readonly host = '127.0.0.1';
  readonly port: number;
  readonly version: string;
  readonly origin: Cell;
  /** Resolves when the server's process has ended, for whatever reason. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  #calls = 0;

  private constructor(child: ChildProcess, settings: ServerSettings, port: number) {
    this.#child = child;
    this.port = port;
    this.version = settings.version;
    this.origin = settings.origin;
    this.ended = new Promise((resolve) => child.once('exit', () => resolve()));
  }

  static async start(given: Partial<ServerSettings> = {}): Promise<EmbeddedServer> {
    const settings = {
      version: DEFAULT_VERSION,
      port: 0,
      origin: DEFAULT_ORIGIN,
      referee: true,
      senderIds: false,
      ...given,
    };
    const child = fork(fileURLToPath(new URL('child.js', import.meta.url)), [JSON.stringify(settings)], {
      stdio: ['ignore', 'ignore', process.env.ASKMASON_DEBUG ? 'inherit' : 'ignore', 'ipc'],
      execArgv: [],
      // Out of reach of the terminal's Ctrl-C, so that the bot can take its supports down first.
      detached: process.platform !== 'win32',
    });
    try {
      const first = await nextReport(child, () => true, START_DEADLINE_MS);
      if ('ready' in first) return new EmbeddedServer(child, settings, first.ready);
      throw new InputError((first as { failed: string }).failed);
    } catch (error) {
      child.kill('SIGKILL');
      throw error;
    }
  }

  async call<Method extends keyof Controls>(
    method: Method,
    ...parameters: Parameters<Controls[Method]>
  ): Promise<ReturnType<Controls[Method]>> {
    if (!this.#child.connected) throw new Error('The embedded server has stopped');
    const id = ++this.#calls;
    this.#child.send({ id, method, parameters }, () => {});
    const answer = await nextReport(this.#child, (report) => 'id' in report && report.id === id, CALL_DEADLINE_MS);
    if ('error' in answer) throw new Error(answer.error);
    return (answer as { result: ReturnType<Controls[Method]> }).result;
  }

  /** Makes the zone at `origin` hold exactly these blocks, in wool, at once. */
  async stage(blocks: readonly Block[], origin = this.origin): Promise<void> {
    const wanted = new Map<string, WorldBlock>();
    for (const [x, y, z] of await this.call('changes'))
      if (CLASSIC_ZONE.contains(shift([x, y, z], origin, -1))) wanted.set([x, y, z].join(), [x, y, z, 'air']);
    for (const block of blocks) {
      const position = shift(origin, cellOf(block));
      wanted.set(position.join(), [...position, `${block[3]}_wool`]);
    }
    await this.call('setBlocks', [...wanted.values()]);
  }

  /** Saves the world, and ends the process. */
  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_DEADLINE_MS);
    await this.ended;
    clearTimeout(timer);
  }
}

function nextReport(child: ChildProcess, matches: (report: Report) => boolean, deadlineMs: number): Promise<Report> {
  return new Promise((resolve, reject) => {
    const finish = (outcome: Report | Error) => {
      clearTimeout(timer);
      child.off('message', onMessage).off('exit', onExit);
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    };
    const onMessage = (report: Report) => matches(report) && finish(report);
    const onExit = () => finish(new Error('The embedded server has stopped'));
    const timer = setTimeout(() => finish(new Error('The embedded server does not answer')), deadlineMs);
    child.on('message', onMessage).on('exit', onExit);
  });
}
