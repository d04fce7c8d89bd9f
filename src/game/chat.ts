import type { Body } from '../minecraft/building/body.js';
import type { Display } from './display.js';
import { type Addressee, PAGE } from './hearing/request.js';

/** The game's chat: it shows the architects' lines, and says Mason's. */
export class Chat {
  readonly #display: Display;
  readonly #log: ((line: string) => void) | undefined;
  #body: Body | undefined;
  #name = 'Mason';

  constructor(display: Display, log?: (line: string) => void) {
    this.#display = display;
    this.#log = log;
  }

  attach(body: Body): void {
    this.#body = body;
    this.#name = body.bot.username;
  }

  show(architect: string, text: string): void {
    this.#display.addLine({ role: 'architect', name: architect === PAGE ? 'You' : architect, text });
  }

  reply(text: string, { architect, whisper }: Addressee): void {
    const body = this.#body?.link.signal.aborted ? undefined : this.#body;
    // Whoever reads a report must see the blocks that it speaks of.
    if (body) this.#display.rescan(body);
    this.#display.addLine({ role: 'builder', name: this.#name, text });
    this.#log?.(`${this.#name}: ${text}`);
    if (architect !== PAGE) body?.voice[whisper ? 'whisper' : 'tell'](architect, text);
  }
}
