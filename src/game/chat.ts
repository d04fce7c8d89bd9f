import { MAX_LINE_LENGTH } from '../../agent/dialog/turn.js';
import { type ChatLine, shownName } from '../journal/history.js';
import type { Journal } from '../journal/journal-writer.js';
import type { Body } from '../minecraft/building/body.js';
import type { Display } from './display.js';
import { type Addressee, PAGE } from './hearing/request.js';

/** The game's chat: it shows the architects' lines, and says Mason's. */
export class Chat {
  readonly #journal: Journal;
  readonly #display: Display;
  readonly #log: ((line: string) => void) | undefined;
  #body: Body | undefined;

  constructor(journal: Journal, display: Display, log?: (line: string) => void) {
    this.#journal = journal;
    this.#display = display;
    this.#log = log;
  }

  attach(body: Body): void {
    this.#body = body;
    body.bot.on('playerJoined', ({ username }) => this.#catchUp(username));
    for (const name of Object.keys(body.bot.players)) this.#catchUp(name);
  }

  show(architect: string, text: string): void {
    this.#add({ role: 'architect', name: shownName(architect), text });
  }

  reply(text: string, to: Addressee): void {
    const name = this.#body?.bot.username ?? 'Mason';
    this.#add({ role: 'builder', name, text: text.slice(0, MAX_LINE_LENGTH) });
    this.#log?.(`${name}: ${text}`);
    if (this.#isOnline(to.architect)) this.#say(text, to);
  }

  /** Like `reply`, but an architect who is away hears it when they are back, also after a restart. */
  report(text: string, { architect, whisper }: Addressee): void {
    if (architect !== PAGE && !this.#isOnline(architect))
      this.#journal.writeIfPossible({ type: 'unheard', architect, whisper, text: text.slice(0, MAX_LINE_LENGTH) });
    this.reply(text, { architect, whisper });
  }

  #catchUp(architect: string): void {
    const reports = this.#journal.history.unheard.get(architect);
    if (!reports) return;
    for (const report of reports) this.#say(report.text, report);
    this.#journal.writeIfPossible({ type: 'heard', architect });
  }

  #isOnline(architect: string): boolean {
    const body = this.#body;
    return body !== undefined && !body.link.signal.aborted && Object.hasOwn(body.bot.players, architect);
  }

  #say(text: string, { architect, whisper }: Addressee): void {
    this.#body?.voice[whisper ? 'whisper' : 'tell'](architect, text);
  }

  #add(line: ChatLine): void {
    this.#journal.writeIfPossible({ type: 'chat', ...line });
    this.#display.addLine(line);
  }
}
