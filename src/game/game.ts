import type { Bot } from 'mineflayer';
import type { Act } from '../../agent/dialog/acts/act-of.js';
import { type Decision, letterOf } from '../../agent/dialog/decision.js';
import { InputError } from '../../agent/input/errors.js';
import { type Cell, type Facing, shift } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import { type Block, cellOf } from '../../agent/world/grid.js';
import { Zone } from '../../agent/world/zone.js';
import { homePath } from '../home.js';
import { Journal } from '../journal/journal-writer.js';
import { Body } from '../minecraft/building/body.js';
import { checkFits } from '../minecraft/building/schematics/read.js';
import { listen } from '../minecraft/chat/hearing.js';
import type { Link } from '../minecraft/connection/connect.js';
import { arrive, watchOver } from './arrival.js';
import { beginWith, type NewGame, stageZone } from './building/staging.js';
import { Chat } from './chat.js';
import { SavedBuilds } from './commands/saved-builds.js';
import type { GameParts } from './context.js';
import { respond } from './deciding/take-turn.js';
import { Display } from './display.js';
import { Architects } from './hearing/architects.js';
import { Listener } from './hearing/listener.js';
import { LoopGuard } from './hearing/loop-guard.js';
import { PAGE, type Request } from './hearing/request.js';
import type { Control, GameState, LiveGame, ResetOptions, SpokenLine, WorldKind } from './live-game.js';
import { shownQuestion } from './questions.js';
import { Dispatcher } from './queue/dispatcher.js';
import { RequestQueue } from './queue/request-queue.js';
import type { GameSettings } from './settings.js';
import { stateOf } from './state.js';

/** Until the world is in sight. */
const USUAL_GROUND = 'grass_block';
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
    const { origin, size, journalFolder } = settings;
    this.journal = new Journal({ origin, zone: size ? new Zone(size, USUAL_GROUND) : CLASSIC_ZONE }, journalFolder);
    const display = new Display(this.journal.history);
    this.events = display.events;
    this.#parts = {
      settings,
      journal: this.journal,
      architects: new Architects(settings.architects, this.journal),
      loops: new LoopGuard(),
      requests: new RequestQueue(settings.pauseMs ?? PAUSE_MS),
      saved: new SavedBuilds(homePath('schematics')),
      keepsZone: new Set(),
      display,
      chat: new Chat(this.journal, display, settings.log),
    };
    this.#dispatcher = new Dispatcher(this.#parts);
    this.#listener = new Listener(this.#parts, this.#dispatcher);
  }

  get bot(): Bot | undefined {
    return this.#dispatcher.body?.bot;
  }

  state(): GameState {
    return stateOf(this.#parts);
  }

  /** Plays over this connection until it ends. */
  attach(link: Link): void {
    if (link.signal.aborted) return;
    const { settings, display, chat, requests } = this.#parts;
    const { material = 'wool', place = 'hand', naive, chatPattern } = settings;
    const { origin, zone, world } = this.journal.history;
    const body = new Body(link, origin, { material, place, naive }, zone);
    body.zoneWorld = world;
    body.ownBlock = (cell) => this.journal.history.builds.ownBlock(cell);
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

  say({ text, facing, at, stands }: SpokenLine): void {
    const inWorld = (cell?: Cell) => cell && shift(this.journal.history.origin, cell);
    // The page also shows the question of an architect in the game, and its buttons answer for them.
    const question = shownQuestion(this.#parts);
    const isClick = question?.answers.includes(text);
    const architect = isClick ? question!.architect : PAGE;
    this.#listener.take({ architect, text, facing, pointed: inWorld(at), feet: inWorld(stands), isClick });
  }

  press(control: Control): void {
    const name = 'name' in control ? control.name?.trim() || undefined : undefined;
    const command = { kind: control.verb, name, steps: 1, overwrite: false } as Act;
    this.#listener.take({ architect: PAGE, text: [control.verb, name].join(' '), command, isClick: true });
  }

  choosePlan(index: number): void {
    const { asking, decision } = this.state();
    const architect = shownQuestion(this.#parts)?.architect;
    const plan = decision?.plans?.[index];
    if (!asking || !architect || !plan) return;
    // An agent that remembers its plans also knows what things each of them makes.
    const proposal = decision.line?.plans ? undefined : plan.actions;
    this.#listener.take({ architect, text: `plan ${letterOf(index)}`, proposal, isClick: true });
  }

  async upload(fileName: string, bytes: Uint8Array): Promise<string> {
    this.#refuseInReplay();
    const name = this.#parts.saved.add(fileName, bytes, ({ size }) => checkFits(size, this.journal.history.zone));
    this.press({ verb: 'load', name });
    return name;
  }

  async reset(blocks: Block[], { kind, ...start }: ResetOptions = {}): Promise<void> {
    this.#refuseInReplay();
    if (kind) await this.switchWorld(kind);
    if (!this.journal.history.isPlaced) throw new InputError('Mason has no zone yet. Say "come here" in the game.');
    const { zone } = this.journal.history;
    if (!blocks.every((block) => zone.contains(cellOf(block))))
      throw new InputError(`That world does not fit a zone of ${zone.size.join(' x ')}. Start with a larger --size.`);
    this.stop();
    await this.stage(blocks, { ...start, isNewGame: true, isUndoable: true });
  }

  /** One game is in one world. The demo switches by starting another. */
  async switchWorld(kind: WorldKind): Promise<void> {
    if (kind !== this.state().kind)
      throw new InputError(`This game is not in the ${kind} world, and cannot move there.`);
  }

  /** Sets the zone's blocks, after whatever is under way. */
  stage(blocks: Block[], { isNewGame = false, ...game }: NewGame & { isNewGame?: boolean } = {}): Promise<void> {
    return this.#dispatcher.schedule({ architect: PAGE }, (context) =>
      isNewGame ? beginWith(context, blocks, game) : stageZone(context, blocks),
    );
  }

  /** For a replay: acts on a decision that was made elsewhere. */
  perform(architect: string, decision: Decision, facing?: Facing): Promise<void> {
    return this.#dispatcher.schedule({ architect, facing }, async (context) => {
      await context.body.prepare(context.signal);
      await respond(context, decision);
    });
  }

  /** Shows a line of Mason's on the page. */
  announce(text: string): void {
    this.#parts.chat.reply(text, { architect: PAGE });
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

  #refuseInReplay(): void {
    if (this.#parts.settings.isReplay) throw new InputError('This is a replay, so the recording sets the world.');
  }
}
