import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The time that a program gets to save its work after SIGTERM. */
const GRACE_MS = 2000;
const IS_WINDOWS = process.platform === 'win32';

/** One run of a shell command that answers a line with a line. Whatever the shell starts ends with it. */
export class AgentProcess {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #lines: AsyncIterator<string>;
  #stopped: Promise<void> | undefined;

  constructor(command: string) {
    // `detached` gives it a process group of its own, which one signal reaches whole.
    this.#child = spawn(command, { shell: true, detached: !IS_WINDOWS, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    // A dead program shows as the end of its output.
    this.#child.stdin.on('error', () => {});
    process.on('exit', this.#onExit);
    for (const signal of SIGNALS) process.on(signal, this.#onSignal);
  }

  /** Undefined if the program has ended. */
  async exchange(line: string): Promise<string | undefined> {
    this.#child.stdin.write(`${line}\n`);
    for (;;) {
      const { value, done } = await this.#lines.next();
      if (done || value.trim()) return value;
    }
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#stop();
    return this.#stopped;
  }

  async #stop(): Promise<void> {
    const { stdin, stdout } = this.#child;
    stdin.end();
    this.#kill('SIGTERM');
    // The output closes when the last process that holds it has ended.
    if (!stdout.closed)
      await once(stdout.resume(), 'close', { signal: AbortSignal.timeout(GRACE_MS) }).catch(() =>
        this.#kill('SIGKILL'),
      );
    stdout.destroy();
    process.off('exit', this.#onExit);
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
  }

  #kill(signal: NodeJS.Signals): void {
    const { pid, exitCode } = this.#child;
    if (!pid) return;
    try {
      if (!IS_WINDOWS) process.kill(-pid, signal);
      else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // The whole group has ended already.
    }
  }

  readonly #onExit = () => this.#kill('SIGTERM');

  /** A command that handles the signal closes its agent itself. Any other would die without an `exit` event. */
  readonly #onSignal = (signal: NodeJS.Signals) => {
    if (process.listenerCount(signal) > 1) return;
    this.#kill(signal);
    process.off(signal, this.#onSignal).kill(process.pid, signal);
  };
}
