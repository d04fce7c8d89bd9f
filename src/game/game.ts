import type { Bot } from 'mineflayer';
import type { Agent, Decision } from '../../agent/dialog/decision.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import type { Cell, Facing } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import { homePath } from '../home.js';
import { Journal } from '../journal/journal-writer.js';
import { Body, type BodySettings, Hindrance } from '../minecraft/building/body.js';
import { listen } from '../minecraft/chat/hearing.js';
import type { Link } from '../minecraft/connection/connect.js';
import { arrive, returnToWork, watchOver } from './arrival.js';
import { Audience } from './audience.js';
import { Board } from './board.js';
import { Commands } from './commands.js';
import { recover } from './construction.js';
import { Inbox } from './inbox.js';
import { type Job, Stopped } from './job.js';
import type { GameState, LiveGame, SpokenLine } from './live-game.js';
import { Reception } from './reception.js';
import { type Addressee, PAGE, type Request } from './request.js';
import { SavedBuilds } from './saved-builds.js';
import { type Stage, stageZone } from './staging.js';
import { respond, takeTurn } from './take-turn.js';
import { type Task, TaskQueue } from './task-queue.js';

export interface GameSettings extends Partial<BodySettings> {
  agent: Agent;
  /** Where the zone is, unless the journal has a game to take up. */
  origin: Cell;
  architects: readonly string[] | 'anyone';
  journalFolder?: string;
  chatPattern?: RegExp;
  /** The silence that ends an instruction. */
  pauseMs?: number;
  /** Sets the zone's blocks at once. Without it, `reset` builds them. */
  stage?: Stage;
  /** Lines are only shown, and `perform` gives the decisions. */
  isReplay?: boolean;
  log?(line: string): void;
}

const PAUSE_MS = 1200;

/** Mason at work in a world. It outlives any one connection. */
export class Game implements LiveGame {
  readonly journal: Journal;
  readonly #settings: GameSettings;
  readonly #board = new Board();
  readonly events = this.#board.events;
  readonly #audience: Audience;
  readonly #inbox: Inbox;
  readonly #reception: Reception;
  readonly #commands = new Commands(new SavedBuilds(homePath('schematics')));
  readonly #queue = new TaskQueue(
    () => this.#nextTask(),
    () => this.#onIdle(),
  );
  /** These go ahead of the inbox. */
  readonly #tasks: Task[] = [];
  #body: Body | undefined;
  #name = 'Mason';
  #lastServed: { architect?: string; facing?: Facing } = {};
  /** Lines that a lost connection left without a response. */
  #unanswered: Request[] = [];

  constructor(settings: GameSettings) {
    this.#settings = settings;
    this.journal = new Journal(settings.origin, settings.journalFolder);
    this.#audience = new Audience(settings.architects);
    this.#inbox = new Inbox(settings.pauseMs ?? PAUSE_MS);
    this.#reception = new Reception({
      audience: this.#audience,
      board: this.#board,
      inbox: this.#inbox,
      journal: this.journal,
      reply: this.#reply,
      stop: (by) => this.#stop(by),
      wake: () => void this.#queue.wake(),
      isReplay: settings.isReplay ?? false,
    });
  }

  get bot(): Bot | undefined {
    return this.#body?.bot;
  }

  state(): GameState {
    const { activity, blocks, chat, decision, asked } = this.#board;
    return { activity, blocks, origin: this.journal.history.origin, chat, decision, asking: asked !== undefined };
  }

  /** Plays over this connection until it ends. */
  attach(link: Link): void {
    if (link.signal.aborted) return;
    const { material = 'wool', place = 'hand', naive, chatPattern } = this.#settings;
    const body = new Body(link, this.journal.history.origin, { material, place, naive });
    body.zoneWorld = this.journal.history.world;
    this.#body = body;
    this.#name = link.bot.username;
    this.#board.follow(body);
    listen(link.bot, chatPattern, (speech) => this.#reception.hear(body, speech));
    watchOver(body, this.journal, () => this.#queue.isBusy || this.#goToZone());
    link.signal.addEventListener('abort', () => {
      this.#body = undefined;
      this.#unanswered.push(...this.#inbox.requests);
      this.#inbox.remove(this.#unanswered);
      this.#board.update({ activity: 'disconnected' });
    });
    this.events.emit('bot', link.bot);
    this.#goToZone((job) => arrive(job, this.#audience, this.#unanswered.splice(0)));
  }

  say(line: SpokenLine): void {
    this.#reception.take(this.#body, { architect: PAGE, text: line.text, facing: line.facing, at: line.at });
  }

  choosePlan(index: number): void {
    const { asked, decision } = this.#board;
    const plan = decision?.plans?.[index];
    if (asked && plan)
      this.#reception.take(this.#body, { architect: asked, text: `plan ${index + 1}`, proposal: plan.actions });
  }

  async reset(blocks: Block[]): Promise<void> {
    if (this.#settings.isReplay) throw new InputError('This is a replay, so the recording sets the world.');
    this.#stop();
    await this.stage(blocks, { isNewGame: true });
  }

  /** Sets the zone's blocks, after whatever is under way. */
  stage(blocks: Block[], { isNewGame = false } = {}): Promise<void> {
    return this.#schedule({ architect: PAGE }, async (job) => {
      await stageZone(job, blocks, this.#settings.stage);
      if (!isNewGame) return;
      this.journal.beginGame(job.body.zone.origin);
      this.#board.clear();
    });
  }

  /** For a replay: acts on a decision that was made elsewhere. */
  perform(architect: string, decision: Decision, facing?: Facing): Promise<void> {
    this.#lastServed = { architect, facing };
    return this.#schedule({ architect }, async (job) => {
      await job.body.prepare(job.signal);
      await respond(job, decision);
    });
  }

  settled(signal?: AbortSignal): Promise<void> {
    return this.#queue.idle(signal);
  }

  /** Stops any build, and gives its supports a moment to come down. */
  async finish(): Promise<void> {
    this.#stop();
    await this.settled(AbortSignal.timeout(3000)).catch(() => {});
  }

  /** A hindrance on the way is reported like any other, and there is nobody to pass it on to. */
  #goToZone(job = returnToWork): void {
    this.#schedule({ architect: PAGE }, job).catch(() => {});
  }

  #stop(by?: Addressee): void {
    const wasBuilding = this.#queue.isBusy && this.journal.history.open !== undefined;
    const wasBusy = this.#queue.isBusy || (by && this.journal.history.hasPending(by.architect));
    this.#inbox.remove(this.#inbox.requests);
    this.#commands.withdrawOffers();
    this.#queue.stop();
    if (!by || wasBuilding) return;
    if (this.journal.history.hasPending(by.architect)) this.journal.write({ type: 'forget', architect: by.architect });
    if (this.#board.asked === by.architect) this.#board.update({ asked: undefined });
    this.#reply(wasBusy ? 'Stopped.' : 'I was not doing anything.', by);
  }

  #nextTask(): Task | undefined {
    const [request] = this.#inbox.requests;
    if (this.#tasks.length > 0 || !request) return this.#tasks.shift();
    this.#lastServed = request;
    return (signal) =>
      this.#run(request, signal, async (job) => {
        if (this.#commands.claims(request)) {
          this.#inbox.remove([request]);
          return this.#commands.run(job, request);
        }
        await recover(job);
        const { decision } = await takeTurn(job);
        if (job.architect !== PAGE && this.#audience.noteResponse(job.architect, decision === 'build'))
          job.reply('We are going in circles, so for a minute I will take only commands from you.');
      }).catch(() => {
        // The fault has been reported. Its lines must not be tried for ever.
        if (!signal.aborted && this.#inbox.requests[0] === request)
          this.#inbox.remove(this.#inbox.linesOf(request.architect));
      });
  }

  #schedule(to: Addressee, run: (job: Job) => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#tasks.push((signal) => this.#run(to, signal, run).then(resolve, reject));
      void this.#queue.wake();
    });
  }

  /** Tells the architect of any fault, and passes it on. */
  async #run(to: Addressee, stop: AbortSignal, run: (job: Job) => Promise<void>): Promise<void> {
    const body = this.#body;
    if (!body) throw new InputError('Mason is not connected to the world.');
    try {
      await run({
        architect: to.architect,
        whisper: to.whisper,
        body,
        agent: this.#settings.agent,
        journal: this.journal,
        inbox: this.#inbox,
        signal: AbortSignal.any([stop, body.link.signal]),
        reply: (text, other = to) => this.#reply(text, other),
        showActivity: (activity) => this.#body && this.#board.update({ activity }),
        showDecision: (decision) => {
          this.#board.decisions.set(to.architect, decision);
          this.#board.update({ decision, asked: decision.decision === 'ask' ? to.architect : undefined });
        },
      });
    } catch (error) {
      const isExpected = error instanceof Hindrance || error instanceof InputError;
      if (body.link.signal.aborted) throw error;
      if (isExpected) this.#reply(messageOf(error), to);
      else if (!(stop.reason instanceof Stopped)) this.#reply(`Something went wrong: ${messageOf(error)}`, to);
      // `stop` leaves the reply to an open build, which this job did not get as far as reporting.
      else if (this.journal.history.open) this.#reply('Stopped.', to);
      throw error;
    } finally {
      this.#board.rescan(body);
    }
  }

  #onIdle(): void {
    this.#board.update({ activity: this.#body ? 'idle' : 'disconnected' });
    this.#body?.rest(this.#lastServed.architect, this.#lastServed.facing);
  }

  readonly #reply = (text: string, { architect, whisper }: Addressee): void => {
    if (this.#body) this.#board.rescan(this.#body);
    this.#board.addLine({ role: 'builder', name: this.#name, text });
    this.#settings.log?.(`${this.#name}: ${text}`);
    if (architect !== PAGE) this.#body?.voice[whisper ? 'whisper' : 'tell'](architect, text);
  };
}
