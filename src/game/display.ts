import { EventEmitter } from 'node:events';
import type { Bot } from 'mineflayer';
import type { Decision } from '../../agent/dialog/decision.js';
import type { Block } from '../../agent/world/grid.js';
import type { History } from '../journal/history.js';
import type { Body } from '../minecraft/building/body.js';
import type { ChatLine, GameState, Progress } from './live-game.js';

const MOST_CHAT_LINES = 200;
/** Blocks and chunks come in bursts, and one scan serves a whole burst. */
const BURST_MS = 40;
/** A large zone is scanned less often, so that showing it takes a tenth of the time at most. */
const WAITS_PER_SCAN = 10;

const isSame = (a: Block[], b: Block[]) =>
  a.length === b.length && a.every((block, index) => block.every((part, place) => part === b[index]![place]));

/** What there is to show of a game. */
export class Display {
  readonly events = new EventEmitter<{ change: []; bot: [Bot] }>();
  activity: GameState['activity'] = 'disconnected';
  chat: ChatLine[];
  progress: Progress | undefined;
  /** The latest decision, and each architect's own. */
  decision: Decision | undefined;
  readonly decisions = new Map<string, Decision>();
  /** Each architect's latest decision that was a question. */
  readonly questions = new Map<string, Decision>();
  #body: Body | undefined;
  #blocks: Block[] = [];
  #isStale = true;
  #scanMs = 0;
  #timer: NodeJS.Timeout | undefined;

  /** Shows the chat and the open questions of a game that is taken up. */
  constructor(history: History) {
    this.chat = history.chat.slice(-MOST_CHAT_LINES);
    for (const [architect, entry] of history.questions) {
      if (entry.type !== 'decision') continue;
      const { actions, text = '', aspect = null, answers, line, confidence = 0, unclear = 0 } = entry;
      const plans = actions.length > 0 ? [{ actions, probability: confidence }] : [];
      const asked = { decision: 'ask' as const, question: text, aspect, answers, line };
      this.showDecision(architect, { ...asked, actions, plans, confidence, unclear, ms: 0 });
    }
  }

  /** The zone is scanned only for someone who looks. While it is out of view, the last known blocks stay. */
  get blocks(): Block[] {
    if (!this.#isStale) return this.#blocks;
    const began = performance.now();
    const blocks = this.#body?.scan();
    this.#scanMs = performance.now() - began;
    this.#isStale = false;
    if (blocks && !isSame(blocks, this.#blocks)) this.#blocks = blocks;
    return this.#blocks;
  }

  /** Keeps `blocks` in step with the world, whoever changes it. */
  follow(body: Body): void {
    this.#body = body;
    body.bot.on('blockUpdate', (_, block) => {
      if (block && body.site.zone.contains(body.site.fromWorld(block.position))) this.noteBlocksChanged();
    });
    body.bot.on('chunkColumnLoad', () => this.noteBlocksChanged());
    this.noteBlocksChanged();
  }

  noteBlocksChanged(): void {
    this.#isStale = true;
    this.#updateSoon();
  }

  update(change: Partial<Pick<Display, 'activity' | 'decision' | 'chat' | 'progress'>> = {}): void {
    Object.assign(this, change);
    this.events.emit('change');
  }

  /** What a task still does after the connection has ended is not shown. */
  showActivity(activity: GameState['activity']): void {
    if (this.#body && !this.#body.link.signal.aborted) this.update({ activity });
  }

  showProgress(progress: Progress): void {
    this.progress = progress;
    this.#updateSoon();
  }

  showDecision(architect: string, decision: Decision): void {
    this.decisions.set(architect, decision);
    if (decision.decision === 'ask') this.questions.set(architect, decision);
    this.update({ decision });
  }

  addLine(line: ChatLine): void {
    this.update({ chat: [...this.chat, line].slice(-MOST_CHAT_LINES) });
  }

  clear(): void {
    this.decisions.clear();
    this.questions.clear();
    this.#isStale = true;
    this.update({ chat: [], decision: undefined });
  }

  #updateSoon(): void {
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        this.update();
      },
      Math.max(BURST_MS, WAITS_PER_SCAN * this.#scanMs),
    ).unref();
  }
}
