import type { Link } from '../connection/connect.js';
import { chatLines } from './plain-text.js';

/** Vanilla forgives a line each second and kicks at eleven. This leaves room for a server that lags. */
const LINE_MS = 1100;
const BURST = 6;
const MOST_WAITING = 12;
const MOST_LINES = 3;
/** No selector such as `@a` fits this, nor anything that would end the command's first argument. */
const PLAIN_NAME = /^[\w.*-]{1,32}$/;

/** Chat that no server takes for spam or for a command. */
export class Voice {
  readonly #link: Link;
  readonly #waiting: string[] = [];
  /** When the server will have forgiven every line so far. */
  #forgivenAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(link: Link) {
    this.#link = link;
    link.signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  say(text: string): void {
    this.#queue(chatLines('', text));
  }

  /** The `@` tells other bots, a second Mason among them, that the line is not for them. */
  tell(name: string, text: string): void {
    this.#queue(chatLines(`@${PLAIN_NAME.test(name) ? name : 'you'} `, text));
  }

  /** `/tell` only redirects to `/msg`, so minecraft-protocol leaves it unsigned, and a server in online mode drops it. */
  whisper(name: string, text: string): void {
    if (PLAIN_NAME.test(name)) this.#queue(chatLines(`/msg ${name} `, text));
  }

  #queue(lines: string[]): void {
    // A line that is waiting already need not be said twice.
    if (this.#link.signal.aborted || (lines.length === 1 && lines[0] === this.#waiting.at(-1))) return;
    this.#waiting.push(...lines.slice(0, MOST_LINES));
    this.#waiting.splice(0, this.#waiting.length - MOST_WAITING);
    this.#flush();
  }

  #flush(): void {
    clearTimeout(this.#timer);
    while (this.#waiting.length > 0) {
      const now = performance.now();
      const tooEarlyBy = this.#forgivenAt - now - (BURST - 1) * LINE_MS;
      if (tooEarlyBy > 0) {
        this.#timer = setTimeout(() => this.#flush(), tooEarlyBy);
        return;
      }
      this.#forgivenAt = Math.max(this.#forgivenAt, now) + LINE_MS;
      this.#link.bot.chat(this.#waiting.shift()!);
    }
  }
}
