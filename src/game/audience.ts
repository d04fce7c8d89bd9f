import type { Cell } from '../../agent/world/cell.js';
import { HEIGHT, RADIUS } from '../../agent/world/classic.js';
import type { Speech } from '../minecraft/chat/speaker.js';

export interface Scene {
  botName: string;
  /** Everyone on the player list but the bot. */
  players: string[];
  /** The speaker's cell, if the bot can see them. */
  stands?: Cell;
}

/** How far from the zone's edge a plain line is still taken as meant for Mason. */
const NEAR = 16;
/** So many exchanges with nothing built, this quickly, are taken for another bot. */
const LOOP = { exchanges: 8, withinMs: 30_000, restMs: 60_000 };

const isNear = ([x, y, z]: Cell) =>
  Math.max(Math.abs(x), Math.abs(z)) <= RADIUS + NEAR && y >= -NEAR && y < HEIGHT + NEAR;

/** Whom Mason obeys, and which of their lines are meant for it. */
export class Audience {
  readonly #architects: Set<string> | undefined;
  readonly #turnedAway = new Set<string>();
  readonly #exchanges = new Map<string, number[]>();
  readonly #ignoredUntil = new Map<string, number>();

  constructor(architects: readonly string[] | 'anyone') {
    this.#architects = architects === 'anyone' ? undefined : new Set(architects);
  }

  obeys(name: string): boolean {
    return this.#architects?.has(name) ?? true;
  }

  trust(name: string): void {
    this.#architects?.add(name);
  }

  /** The words without Mason's name, and whether they were put to it outright. Undefined if not meant for it. */
  wordsFor({ name, text, whisper }: Speech, { botName, players, stands }: Scene) {
    const [opening = '', at, first = '', mark] =
      /^(?:(?:hey|hi|ok),? )?(@?)([\w.*-]*\w)([,:;!?.]*) ?/i.exec(text) ?? [];
    const names = (player: string) => player.toLowerCase() === first.toLowerCase();
    if (names(botName) && !/^\S/.test(opening.endsWith(' ') || mark ? '' : text.slice(opening.length)))
      return { text: text.slice(opening.length).trim() || 'help', isDirect: true };
    if (whisper) return { text, isDirect: true };
    if (text.startsWith('@') || ((at || mark) && players.some(names))) return undefined;
    const isAlone = players.every((player) => player === name);
    return isAlone || (stands && isNear(stands)) ? { text, isDirect: isAlone } : undefined;
  }

  /** True only the first time, so that a stranger is told once and cannot make Mason spam. */
  turnAway(name: string): boolean {
    return !this.#turnedAway.has(name) && this.#turnedAway.add(name).has(name);
  }

  /** Notes a response to `name`. True if that was one too many, and they are now ignored for a while. */
  noteResponse(name: string, built: boolean, now = performance.now()): boolean {
    const recent = built ? [] : [...(this.#exchanges.get(name) ?? []), now].filter((at) => now - at < LOOP.withinMs);
    const isLoop = recent.length >= LOOP.exchanges;
    this.#exchanges.set(name, isLoop ? [] : recent);
    if (isLoop) this.#ignoredUntil.set(name, now + LOOP.restMs);
    return isLoop;
  }

  ignores(name: string, now = performance.now()): boolean {
    return now < (this.#ignoredUntil.get(name) ?? 0);
  }
}
