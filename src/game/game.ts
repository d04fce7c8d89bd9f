import type { Bot } from 'mineflayer';
import type { Decision } from '../../agent/dialog/decision.js';
import { InputError } from '../../agent/input/errors.js';
import type { Facing } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import { homePath } from '../home.js';
import { Journal } from '../journal/journal-writer.js';
import { Body } from '../minecraft/building/body.js';
import { listen } from '../minecraft/chat/hearing.js';
import type { Link } from '../minecraft/connection/connect.js';
import { arrive, watchOver } from './arrival.js';
import { stageZone } from './building/staging.js';
import { Chat } from './chat.js';
import { SavedBuilds } from './commands/saved-builds.js';
import type { GameParts } from './context.js';
import { Display } from './display.js';
import { Architects } from './hearing/architects.js';
import { Listener } from './hearing/listener.js';
import { LoopGuard } from './hearing/loop-guard.js';
import { PAGE, type Request } from './hearing/request.js';
import type { GameState, LiveGame, SpokenLine } from './live-game.js';
import { Dispatcher } from './queue/dispatcher.js';
import { RequestQueue } from './queue/request-queue.js';
import type { GameSettings } from './settings.js';
import { respond } from './take-turn.js';

const PAUSE_MS = 1200;

/**
 * Mason at work in a world. It outlives any one connection. A line flows one way: the listener hears it, it waits in
 * the queue, the dispatcher has it decided and built, and the chat and the display report it.
 */
export class Game implements LiveGame {
  readonly journal: Journal;
  readonly events: LiveGame['events'];
  readonly #parts: GameParts;
  readonly #dispatcher: Dispatcher;
  readonly #listener: Listener;
  /** Lines that a lost connection left without a response. */
  readonly #unanswered: Request[] = [];

  constructor(settings: GameSettings) {
    const display = new Display();
    this.journal = new Journal(settings.origin, settings.journalFolder);
    this.events = display.events;
    this.#parts = {
      settings,
      journal: this.journal,
      architects: new Architects(settings.architects),
      loops: new LoopGuard(),
      requests: new RequestQueue(settings.pauseMs ?? PAUSE_MS),
      saved: new SavedBuilds(homePath('schematics')),
      display,
      chat: new Chat(display, settings.log),
    };
    this.#dispatcher = new Dispatcher(this.#parts);
    this.#listener = new Listener(this.#parts, this.#dispatcher);
  }

  get bot(): Bot | undefined {
    return this.#dispatcher.body?.bot;
  }

  state(): GameState {
    const { activity, blocks, chat, decision, asked } = this.#parts.display;
    return { activity, blocks, origin: this.journal.history.origin, chat, decision, asking: asked !== undefined };
  }

  /** Plays over this connection until it ends. */
  attach(link: Link): void {
    if (link.signal.aborted) return;
    const { settings, display, chat, requests } = this.#parts;
    const { material = 'wool', place = 'hand', naive, chatPattern } = settings;
    const body = new Body(link, this.journal.history.origin, { material, place, naive });
    body.zoneWorld = this.journal.history.world;
    this.#dispatcher.body = body;
    chat.attach(body);
    display.follow(body);
    listen(link.bot, chatPattern, (speech) => this.#listener.hear(body, speech));
    watchOver(body, this.journal, this.#dispatcher);
    link.signal.addEventListener('abort', () => {
      this.#dispatcher.body = undefined;
      this.#unanswered.push(...requests.clear());
      display.update({ activity: 'disconnected' });
    });
    this.events.emit('bot', link.bot);
    // A fault on the way is reported like any other, and there is nobody to pass it on to.
    this.#dispatcher
      .schedule({ architect: PAGE }, (context) => arrive(context, this.#unanswered.splice(0)))
      .catch(() => {});
  }

  say({ text, facing, at }: SpokenLine): void {
    this.#listener.take({ architect: PAGE, text, facing, at });
  }

  choosePlan(index: number): void {
    const { asked, decision } = this.#parts.display;
    const plan = decision?.plans?.[index];
    if (asked && plan) this.#listener.take({ architect: asked, text: `plan ${index + 1}`, proposal: plan.actions });
  }

  async reset(blocks: Block[]): Promise<void> {
    if (this.#parts.settings.isReplay) throw new InputError('This is a replay, so the recording sets the world.');
    this.stop();
    await this.stage(blocks, { isNewGame: true });
  }

  /** Sets the zone's blocks, after whatever is under way. */
  stage(blocks: Block[], { isNewGame = false } = {}): Promise<void> {
    return this.#dispatcher.schedule({ architect: PAGE }, async (context) => {
      await stageZone(context, blocks);
      if (!isNewGame) return;
      this.journal.beginGame(context.body.site.origin);
      context.display.clear();
    });
  }

  /** For a replay: acts on a decision that was made elsewhere. */
  perform(architect: string, decision: Decision, facing?: Facing): Promise<void> {
    return this.#dispatcher.schedule({ architect, facing }, async (context) => {
      await context.body.prepare(context.signal);
      await respond(context, decision);
    });
  }

  /** Ends what is under way, and drops every line that waits. */
  stop(): void {
    this.#dispatcher.stop();
  }

  settled(signal?: AbortSignal): Promise<void> {
    return this.#dispatcher.idle(signal);
  }

  /** Stops any build, and gives its supports a moment to come down. */
  async finish(): Promise<void> {
    this.stop();
    await this.settled(AbortSignal.timeout(3000)).catch(() => {});
  }
}
