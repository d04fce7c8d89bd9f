import type { Action } from '../../../agent/world/grid.js';
import type { View } from '../game.js';

interface Unsent {
  text: string;
  actions: Action[];
  view?: View;
  /** When the single-turn minute ends, in milliseconds. */
  buildsUntil?: number;
}

/** What a worker has made of a turn and not yet sent. The browser keeps it, so that it survives a reload. */
export class Draft {
  readonly #key: string;
  #unsent: Unsent = { text: '', actions: [] };

  constructor(ticket: string) {
    this.#key = `askmason-draft-1:${ticket}`;
    this.#withStorage((storage) => Object.assign(this.#unsent, JSON.parse(storage.getItem(this.#key) ?? '{}')));
  }

  get unsent(): Readonly<Unsent> {
    return this.#unsent;
  }

  update(change: Partial<Unsent>): void {
    this.#unsent = { ...this.#unsent, ...change };
    this.#withStorage((storage) => storage.setItem(this.#key, JSON.stringify(this.#unsent)));
  }

  discard(): void {
    this.#withStorage((storage) => storage.removeItem(this.#key));
  }

  #withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      // A browser may deny storage to a page in another site's frame. The draft then lasts as long as the page.
    }
  }
}
