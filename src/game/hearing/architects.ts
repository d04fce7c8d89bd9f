import type { Journal } from '../../journal/journal-writer.js';

/** Whom Mason obeys: those named at its start, and those whom they have trusted since. The journal keeps the second kind. */
export class Architects {
  readonly #named: Set<string> | undefined;
  readonly #journal: Journal;
  readonly #turnedAway = new Set<string>();

  constructor(names: readonly string[] | 'anyone', journal: Journal) {
    this.#named = names === 'anyone' ? undefined : new Set(names);
    this.#journal = journal;
  }

  get isEveryone(): boolean {
    return this.#named === undefined;
  }

  get named(): string[] {
    return [...(this.#named ?? [])];
  }

  get trusted(): string[] {
    return [...this.#journal.history.trusted];
  }

  includes(name: string): boolean {
    return !this.#named || this.#named.has(name) || this.#journal.history.trusted.has(name);
  }

  setTrusted(architect: string, isTrusted: boolean): void {
    this.#journal.write({ type: 'trust', architect, isTrusted });
    this.#turnedAway.delete(architect);
  }

  /** True only the first time, so that a stranger is told once and cannot make Mason spam. */
  turnAway(name: string): boolean {
    return !this.#turnedAway.has(name) && this.#turnedAway.add(name).has(name);
  }
}
