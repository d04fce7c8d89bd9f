import { EventEmitter } from 'node:events';
import type { Bot } from 'mineflayer';
import type { Decision } from '../../agent/dialog/decision.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import type { Block } from '../../agent/world/grid.js';
import type { Body } from '../minecraft/building/body.js';
import type { ChatLine, GameState } from './live-game.js';

const MOST_CHAT_LINES = 200;

/** What there is to show of a game. */
export class Display {
  readonly events = new EventEmitter<{ change: []; bot: [Bot] }>();
  activity: GameState['activity'] = 'disconnected';
  blocks: Block[] = [];
  chat: ChatLine[] = [];
  /** The latest decision, and each architect's own. */
  decision: Decision | undefined;
  readonly decisions = new Map<string, Decision>();
  /** The architect whose question the latest decision is, until they answer. */
  asked: string | undefined;
  #body: Body | undefined;

  /** Keeps `blocks` in step with the world, whoever changes it. */
  follow(body: Body): void {
    this.#body = body;
    let isDue = false;
    // Blocks and chunks come in bursts, and one scan serves a whole burst.
    const soon = () => {
      if (isDue) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        if (!body.link.signal.aborted && this.rescan(body)) this.events.emit('change');
      }, 40);
    };
    body.bot.on('blockUpdate', (_, block) => {
      if (block && CLASSIC_ZONE.contains(body.site.fromWorld(block.position))) soon();
    });
    body.bot.on('chunkColumnLoad', soon);
    this.rescan(body);
  }

  /** True if that changed anything. While the zone is out of view, the last known blocks stay. */
  rescan(body: Body): boolean {
    const blocks = body.scan();
    if (!blocks || String(blocks) === String(this.blocks)) return false;
    this.blocks = blocks;
    return true;
  }

  update(change: Partial<Pick<Display, 'activity' | 'decision' | 'asked' | 'chat'>>): void {
    Object.assign(this, change);
    this.events.emit('change');
  }

  /** What a task still does after the connection has ended is not shown. */
  showActivity(activity: GameState['activity']): void {
    if (this.#body && !this.#body.link.signal.aborted) this.update({ activity });
  }

  showDecision(architect: string, decision: Decision): void {
    this.decisions.set(architect, decision);
    this.update({ decision, asked: decision.decision === 'ask' ? architect : undefined });
  }

  addLine(line: ChatLine): void {
    this.update({ chat: [...this.chat, line].slice(-MOST_CHAT_LINES) });
  }

  clear(): void {
    this.decisions.clear();
    this.update({ chat: [], decision: undefined, asked: undefined });
  }
}
