// Where lines arrive: who is heard, what is answered on the spot, and what goes into the queue.
import { MAX_LINE_LENGTH } from '../../../agent/dialog/turn.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import type { Body } from '../../minecraft/building/body.js';
import { gazeOf } from '../../minecraft/building/gaze.js';
import type { Speech } from '../../minecraft/chat/speaker.js';
import { answerAtOnce } from '../commands/instant.js';
import type { GameParts } from '../context.js';
import { isNear } from '../nearness.js';
import type { Dispatcher } from '../queue/dispatcher.js';
import { wordsFor } from './addressing.js';
import { commandOf, PAGE, type Request } from './request.js';

export class Listener {
  readonly #parts: GameParts;
  readonly #dispatcher: Dispatcher;
  /** Those who have been told that the queue is full, and have had no line taken since. */
  readonly #toldOfFlood = new Set<string>();

  constructor(parts: GameParts, dispatcher: Dispatcher) {
    this.#parts = parts;
    this.#dispatcher = dispatcher;
  }

  /** A line from the game's chat. */
  hear({ bot, site }: Body, speech: Speech): void {
    const { architects, loops, chat, settings } = this.#parts;
    const { name: architect, whisper } = speech;
    const { stands, facing, at } = gazeOf(bot, site, architect) ?? {};
    const players = Object.keys(bot.players).filter((name) => name !== bot.username);
    const words = settings.isReplay
      ? { text: speech.text, isDirect: false }
      : wordsFor(speech, { botName: bot.username, players, isNear: isNear(CLASSIC_ZONE, stands) });
    if (!words || (loops.ignores(architect) && !commandOf(words.text))) return;
    if (architects.includes(architect))
      this.take({ architect, whisper, text: words.text, facing, at, feet: stands && site.toWorld(stands).toArray() });
    else if (words.isDirect && architects.turnAway(architect))
      chat.reply(`I build only for my architects. One of them can say "trust ${architect}".`, { architect, whisper });
  }

  /** A line from an architect, in the game or on the page. */
  take(line: Request): void {
    const { chat, settings } = this.#parts;
    const { body } = this.#dispatcher;
    const text = line.text.trim().slice(0, MAX_LINE_LENGTH);
    if (!text) return;
    const request = { ...line, text, command: commandOf(text) };
    chat.show(line.architect, text);

    if (settings.isReplay) {
      if (line.architect === PAGE) chat.reply('This is a replay, so I follow only the recording.', request);
    } else if (!body) chat.reply('I am not connected to the world. Say it again when I am back.', request);
    else if (request.command?.verb === 'stop') this.#stop(request);
    else {
      const answer = answerAtOnce(this.#parts, body, request);
      if (answer) chat.reply(answer, request);
      else this.#queue(request);
    }
  }

  #queue(request: Request): void {
    const { display, requests, chat } = this.#parts;
    const { architect } = request;
    if (requests.add(request)) {
      this.#toldOfFlood.delete(architect);
      if (display.asked === architect) display.update({ asked: undefined });
      void this.#dispatcher.wake();
    } else if (!this.#toldOfFlood.has(architect)) {
      this.#toldOfFlood.add(architect);
      chat.reply('That is too much at once, so I am skipping lines until I catch up.', request);
    }
  }

  #stop(request: Request): void {
    const { journal, display, chat } = this.#parts;
    const { architect } = request;
    const { isBusy } = this.#dispatcher;
    const hasPending = journal.history.hasPending(architect);
    this.#dispatcher.stop();
    // A build that is under way reports its own end.
    if (isBusy && journal.history.open) return;
    if (hasPending) journal.write({ type: 'forget', architect });
    if (display.asked === architect) display.update({ asked: undefined });
    chat.reply(isBusy || hasPending ? 'Stopped.' : 'I was not doing anything.', request);
  }
}
