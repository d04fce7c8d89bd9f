// Where lines arrive: who is heard, what is answered on the spot, and what waits in the inbox.
import { MAX_LINE_LENGTH } from '../../agent/dialog/turn.js';
import type { Journal } from '../journal/journal-writer.js';
import type { Body } from '../minecraft/building/body.js';
import { gazeOf } from '../minecraft/building/gaze.js';
import type { Speech } from '../minecraft/chat/speaker.js';
import type { Audience } from './audience.js';
import type { Board } from './board.js';
import type { Inbox } from './inbox.js';
import { counted, explainDecision, positionText } from './reports.js';
import { type Addressee, commandOf, PAGE, type Request } from './request.js';

export interface ReceptionParts {
  audience: Audience;
  board: Board;
  inbox: Inbox;
  journal: Journal;
  reply(text: string, to: Addressee): void;
  stop(by: Addressee): void;
  wake(): void;
  /** Lines are then shown, and no more. */
  isReplay: boolean;
}

const HELP =
  'Tell me what to build, such as "put three red blocks on the blue one". I ask when I am unsure. ' +
  'Commands: stop, undo, redo, clear, status, why, trust NAME, zone here, save NAME, load NAME.';

export class Reception {
  readonly #parts: ReceptionParts;
  /** Those who have been told that the inbox is full, and have had no line taken since. */
  readonly #toldOfFlood = new Set<string>();

  constructor(parts: ReceptionParts) {
    this.#parts = parts;
  }

  /** A line from the game's chat. */
  hear(body: Body, speech: Speech): void {
    const { audience, reply } = this.#parts;
    const { bot, zone } = body;
    const { name: architect, whisper } = speech;
    const { stands, facing, at } = gazeOf(bot, zone, architect) ?? {};
    const players = Object.keys(bot.players).filter((name) => name !== bot.username);
    const words = this.#parts.isReplay
      ? { text: speech.text, isDirect: false }
      : audience.wordsFor(speech, { botName: bot.username, players, stands });
    if (!words || (audience.ignores(architect) && !commandOf(words.text))) return;
    if (audience.obeys(architect))
      this.take(body, {
        architect,
        whisper,
        text: words.text,
        facing,
        at,
        stands: stands && zone.toWorld(stands).toArray(),
      });
    else if (words.isDirect && audience.turnAway(architect))
      reply(`I build only for my architects. One of them can say "trust ${architect}".`, { architect, whisper });
  }

  /** A line from an architect, in the game or on the page. */
  take(body: Body | undefined, line: Request): void {
    const { board, inbox, reply, stop, wake, isReplay } = this.#parts;
    const { architect } = line;
    const text = line.text.trim().slice(0, MAX_LINE_LENGTH);
    if (!text) return;
    const request = { ...line, text, command: commandOf(text) };
    board.addLine({ role: 'architect', name: architect === PAGE ? 'You' : architect, text });

    if (isReplay) {
      if (architect === PAGE) reply('This is a replay, so I follow only the recording.', request);
    } else if (!body) reply('I am not connected to the world. Say it again when I am back.', request);
    else if (request.command?.verb === 'stop') stop(request);
    else if (this.#answerAtOnce(body, request)) return;
    else if (inbox.add(request)) {
      this.#toldOfFlood.delete(architect);
      if (board.asked === architect) board.update({ asked: undefined });
      wake();
    } else if (!this.#toldOfFlood.has(architect)) {
      this.#toldOfFlood.add(architect);
      reply('That is too much at once, so I am skipping lines until I catch up.', request);
    }
  }

  #answerAtOnce(body: Body, request: Request): boolean {
    const { verb, name } = request.command ?? {};
    const decision = this.#parts.board.decisions.get(request.architect) ?? this.#parts.board.decision;
    let answer: string | undefined;
    if (verb === 'help') answer = HELP;
    else if (verb === 'status') answer = this.#status(body);
    else if (verb === 'why') answer = decision ? explainDecision(decision) : 'I have not decided anything yet.';
    else if (verb === 'trust') answer = this.#trust(body, name);
    else if (verb !== 'zone here') answer = body.need();
    if (answer) this.#parts.reply(answer, request);
    return answer !== undefined;
  }

  #status(body: Body): string {
    const { board, inbox, journal } = this.#parts;
    const blocks = body.scan();
    const holds = blocks ? `holds ${counted(blocks.length, 'block')}` : 'is out of my sight';
    const waiting = inbox.requests.length > 0 ? `, with ${counted(inbox.requests.length, 'line')} waiting` : '';
    const undoable = counted(journal.history.undoable.length, 'turn');
    const status = `I am ${board.activity}${waiting}. The zone at ${positionText(body.zone.origin)} ${holds}. I can undo ${undoable}.`;
    return [status, body.need()].filter(Boolean).join(' ');
  }

  #trust({ bot }: Body, name: string | undefined): string {
    const players = Object.keys(bot.players).filter((player) => player !== bot.username);
    const alike = players.filter((player) => player.toLowerCase() === name?.toLowerCase());
    const player = alike.length === 1 ? alike[0] : alike.find((player) => player === name);
    if (!player) return 'Say "trust NAME", with the name of a player who is online.';
    this.#parts.audience.trust(player);
    return `${player} is an architect too, until I am restarted.`;
  }
}
