/** Whom Mason obeys. */
export class Architects {
  readonly #names: Set<string> | undefined;
  readonly #turnedAway = new Set<string>();

  constructor(names: readonly string[] | 'anyone') {
    this.#names = names === 'anyone' ? undefined : new Set(names);
  }

  includes(name: string): boolean {
    return this.#names?.has(name) ?? true;
  }

  trust(name: string): void {
    this.#names?.add(name);
  }

  /** True only the first time, so that a stranger is told once and cannot make Mason spam. */
  turnAway(name: string): boolean {
    return !this.#turnedAway.has(name) && this.#turnedAway.add(name).has(name);
  }
}
