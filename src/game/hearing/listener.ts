// Where lines arrive: who is heard, what is answered on the spot, and what goes into the queue.
import { DROPPED } from '../../../agent/dialog/plain-dialog.js';
import { MAX_LINE_LENGTH } from '../../../agent/dialog/turn.js';
import { InputError } from '../../../agent/input/errors.js';
import { type Cell, shift } from '../../../agent/world/cell.js';
import type { Body } from '../../minecraft/building/body.js';
import { gazeOf } from '../../minecraft/building/gaze.js';
import type { Speech } from '../../minecraft/chat/speaker.js';
import { answerAtOnce } from '../commands/instant.js';
import type { GameParts } from '../context.js';
import { isNear } from '../placing/nearness.js';
import { actIn, openQuestion } from '../questions.js';
import type { Dispatcher } from '../queue/dispatcher.js';
import { wordsFor } from './addressing.js';
import { isCommand, PAGE, type Request } from './request.js';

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
    const { architects, loops, chat, settings, journal } = this.#parts;
    const { name: architect, whisper } = speech;
    const { stands, facing, pointed } = gazeOf(bot, site, architect) ?? {};
    const players = Object.keys(bot.players).filter((name) => name !== bot.username);
    // An offer to move is answered from afar. Until there is a zone, being in Mason's sight is being near.
    const question = openQuestion(journal.history, architect);
    const isAtHand =
      (question?.type === 'prompt' && question.about.kind === 'move') ||
      (journal.history.isPlaced ? isNear(site.zone, stands) : stands !== undefined);
    const words = settings.isReplay
      ? { text: speech.text, isDirect: false }
      : wordsFor(speech, { botName: bot.username, players, isNear: isAtHand });
    if (!words || (loops.ignores(architect) && !isCommand(actIn(this.#parts, architect, words.text)))) return;
    const inWorld = (cell?: Cell) => cell && shift(site.origin, cell);
    if (architects.includes(architect))
      this.take({ architect, whisper, text: words.text, facing, feet: inWorld(stands), pointed: inWorld(pointed) });
    else if (words.isDirect && architects.turnAway(architect))
      chat.reply(`I build only for my architects. One of them can say "trust ${architect}".`, { architect, whisper });
  }

  /** A line from an architect, in the game or on the page. */
  take(line: Request): void {
    const { chat, settings } = this.#parts;
    const { body, isBusy } = this.#dispatcher;
    const text = line.text.trim().slice(0, MAX_LINE_LENGTH);
    if (!text) return;
    const act = line.command ?? actIn(this.#parts, line.architect, text, isBusy);
    const request = { ...line, text, command: isCommand(act) ? act : undefined };
    chat.show(line.architect, text);

    try {
      if (settings.isReplay) {
        if (line.architect === PAGE) chat.reply('This is a replay, so I follow only the recording.', request);
      } else if (!body) chat.reply('I am not connected to the world. Say it again when I am back.', request);
      else this.#act(body, request);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      chat.reply(error.message, request);
    }
  }

  #act(body: Body, request: Request): void {
    const { chat, journal, requests } = this.#parts;
    const { builds } = journal.history;
    const kind = request.command?.kind;
    const building = this.#dispatcher.isBusy ? builds.open : undefined;
    if (kind === 'stop') {
      this.#stop(request);
      return;
    }
    const answer = kind === 'continue' && building ? 'I am still at it.' : answerAtOnce(this.#parts, body, request);
    if (answer) {
      chat.reply(answer, request);
      return;
    }
    // Nobody wants to see a build finished so that it can be taken down.
    const isNew = building?.purpose === 'turn' || building?.purpose === 'command';
    const isOwn = building?.architect === request.architect && requests.all.length === 0;
    if (kind === 'undo' && isNew && isOwn) this.#dispatcher.undoBuild(request);
    else this.#queue(request);
  }

  #queue(request: Request): void {
    const { display, requests, chat } = this.#parts;
    const { architect } = request;
    if (requests.add(request)) {
      this.#toldOfFlood.delete(architect);
      display.update();
      void this.#dispatcher.wake();
    } else if (!this.#toldOfFlood.has(architect)) {
      this.#toldOfFlood.add(architect);
      chat.reply('That is too much at once, so I am skipping lines until I catch up.', request);
    }
  }

  #stop(request: Request): void {
    const { journal, chat } = this.#parts;
    const { architect } = request;
    const { isBusy } = this.#dispatcher;
    const { builds, dialog, questions } = journal.history;
    this.#dispatcher.stop();
    // A build that is under way reports its own end, and keeps the lines that led to it.
    if (isBusy && builds.open?.architect === architect) return;
    const hasQuestion = questions.has(architect) || dialog.pending(architect).length > 0;
    if (hasQuestion) journal.writeIfPossible({ type: 'forget', architect });
    if (isBusy) chat.reply('Stopped.', request);
    else chat.reply(hasQuestion ? DROPPED : 'I was not doing anything.', request);
  }
}
