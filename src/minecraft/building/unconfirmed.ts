import type { Bot } from 'mineflayer';
import type { Block } from 'prismarine-block';
import type { Cell } from '../../../agent/world/cell.js';
import { type Material, nameOf } from '../../../agent/world/material.js';
import { afterEvent } from '../connection/wait.js';
import { isSameCell } from './block-states.js';
import type { Change } from './blocks.js';
import type { Site } from './site.js';

/** A server that refuses either sends the cell again as it was, or says nothing. */
const CONFIRM_DEADLINE_MS = 2500;

/** A change of state alone, as when a door opens, shows in `open` or `type`. */
function shows(block: Material, { from, to }: Change): boolean {
  const stateOf = (material: Material) => /\b(?:open|type)=\w+/.exec(material)?.[0];
  return nameOf(block) === nameOf(to) && (nameOf(from) !== nameOf(to) || stateOf(block) === stateOf(to));
}

/** The clicks or commands that have gone out, until the server shows what they did. */
export class Unconfirmed<Sent extends Change> {
  /** Oldest first. */
  readonly #waiting: { change: Sent; sentAt: number }[] = [];
  readonly #bot: Bot;
  readonly #listener: (before: Block | null, after: Block) => void;
  #roundTripMs = 0;

  constructor(bot: Bot, site: Site, onConfirmed: (change: Sent) => void) {
    this.#bot = bot;
    this.#listener = (_, after) => {
      if (!after || this.#waiting.length === 0) return;
      const at = site.fromWorld(after.position);
      const index = this.#waiting.findIndex(
        ({ change }) => isSameCell(change.at, at) && shows(site.blockAt(at) ?? '', change),
      );
      if (index < 0) return;
      const { change, sentAt } = this.#waiting.splice(index, 1)[0]!;
      this.#roundTripMs += (performance.now() - sentAt - this.#roundTripMs) * (this.#roundTripMs ? 0.2 : 1);
      onConfirmed(change);
    };
    bot.on('blockUpdate', this.#listener);
  }

  get changes(): Sent[] {
    return this.#waiting.map(({ change }) => change);
  }

  add(change: Sent): void {
    this.#waiting.push({ change, sentAt: performance.now() });
  }

  has(cell: Cell): boolean {
    return this.#waiting.some(({ change }) => isSameCell(change.at, cell));
  }

  /** Those that have taken longer than this server usually does, and so may have been refused. */
  late(): Sent[] {
    const due = performance.now() - 1.5 * this.#roundTripMs - 15;
    return this.#waiting.flatMap(({ change, sentAt }) => (sentAt < due ? [change] : []));
  }

  get isOverdue(): boolean {
    return this.#waiting.length > 0 && performance.now() - this.#waiting[0]!.sentAt > CONFIRM_DEADLINE_MS;
  }

  /** False if the server goes quiet before `condition` holds. */
  async until(condition: () => boolean, signal: AbortSignal): Promise<boolean> {
    while (!condition()) {
      const count = this.#waiting.length;
      const deadline = { ms: CONFIRM_DEADLINE_MS, signal };
      if (!(await afterEvent(this.#bot, 'blockUpdate', () => this.#waiting.length < count, deadline))) return false;
    }
    return true;
  }

  /** Waits for the rest, and resolves to those that the server never showed. */
  async finish(signal: AbortSignal): Promise<Sent[]> {
    try {
      await this.until(() => this.#waiting.length === 0, signal);
      return this.changes;
    } finally {
      this.#bot.off('blockUpdate', this.#listener);
    }
  }
}
