import type { ListedGame } from '../../replay-protocol.js';
import { button, byId, element, showMessage } from '../dom.js';
import { get } from './requests.js';

interface Column {
  title: string;
  value(game: ListedGame): string | number | undefined;
  /** Whether Mason must decide a game for it to have a value. */
  isDecided?: boolean;
  digits?: number;
}

const COLUMNS: Column[] = [
  { title: 'Game', value: ({ name }) => name },
  { title: 'Turns', value: ({ turns }) => turns },
  { title: 'Recorded questions', value: ({ questions }) => questions },
  { title: 'Mason’s questions', value: ({ summary }) => summary?.ask, isDecided: true },
  { title: 'Score (F1)', value: ({ summary }) => summary?.metrics?.f1, isDecided: true, digits: 2 },
];

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The table of games, which can be searched and sorted. */
export class GameList {
  readonly #dialog = byId<HTMLDialogElement>('games');
  readonly #search = byId<HTMLInputElement>('search');
  readonly #choose: (name: string) => void;
  #games: ListedGame[] = [];
  /** The names that the search found; all, without one. */
  #found?: Set<string>;
  #sort?: { column: Column; sign: number };
  #current?: string;
  #isScoring = false;

  constructor(choose: (name: string) => void) {
    this.#choose = choose;
    for (const column of COLUMNS) {
      const heading = element('th', { scope: 'col' });
      heading.append(button(column.title, () => this.#sortBy(column, heading)));
      byId('columns').append(heading);
    }
    this.#search.oninput = () => this.#attempt(this.#find());
  }

  /** The list is fetched anew, as the demo's journals grow. */
  open(current: string): void {
    this.#current = current;
    this.#dialog.showModal();
    this.#attempt(
      get('games').then(({ games }) => {
        this.#games = games;
        return this.#find();
      }),
    );
  }

  #attempt(work: Promise<void>): void {
    work.catch((error: Error) => showMessage('games-status', error.message));
  }

  async #find(): Promise<void> {
    const words = this.#search.value.trim();
    const found = words ? new Set(await get('search', { words })) : undefined;
    if (words !== this.#search.value.trim()) return;
    this.#found = found;
    await this.#update();
  }

  #sortBy(column: Column, heading: HTMLElement): void {
    const first = column === COLUMNS[0] ? 1 : -1;
    this.#sort = { column, sign: this.#sort?.column === column ? -this.#sort.sign : first };
    for (const other of byId('columns').children) other.ariaSort = null;
    heading.ariaSort = this.#sort.sign > 0 ? 'ascending' : 'descending';
    this.#attempt(this.#update());
  }

  get #shown(): ListedGame[] {
    return this.#games.filter(({ name }) => this.#found?.has(name) ?? true);
  }

  /** Has Mason decide the listed games one by one, for as long as the table is open and sorted by a result. */
  async #update(): Promise<void> {
    this.#draw();
    if (this.#isScoring) return;
    this.#isScoring = true;
    try {
      while (this.#dialog.open && this.#sort?.column.isDecided) {
        const game = this.#shown.find(({ summary }) => !summary);
        if (!game) break;
        game.summary = await get('summary', { game: game.name });
        this.#draw();
      }
    } finally {
      this.#isScoring = false;
    }
  }

  #compare(a: ListedGame, b: ListedGame): number {
    if (!this.#sort) return 0;
    const [first, second] = [this.#sort.column.value(a), this.#sort.column.value(b)];
    if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined);
    return this.#sort.sign * (typeof first === 'string' ? inOrder(first, String(second)) : first - Number(second));
  }

  #draw(): void {
    const games = this.#shown.sort((a, b) => this.#compare(a, b));
    const scored = games.filter(({ summary }) => summary).length;
    const count = `${games.length} of ${this.#games.length} games`;
    const isWaiting = this.#sort?.column.isDecided && scored < games.length;
    showMessage('games-status', isWaiting ? `${count}; Mason has decided ${scored} of them so far` : count);
    const focused = document.activeElement?.closest('#game-rows button')?.textContent;
    byId('game-rows').replaceChildren(...games.map((game) => this.#row(game)));
    for (const choice of byId('game-rows').querySelectorAll('button'))
      if (choice.textContent === focused) choice.focus({ preventScroll: true });
  }

  #row(game: ListedGame): HTMLElement {
    const choice = button(game.name, () => {
      this.#dialog.close();
      this.#choose(game.name);
    });
    const figures = COLUMNS.slice(1).map(({ value, digits }) =>
      element('td', {}, (value(game) as number | undefined)?.toFixed(digits) ?? '–'),
    );
    const ariaCurrent = game.name === this.#current ? 'true' : null;
    return element('tr', { ariaCurrent }, element('td', {}, choice), ...figures);
  }
}
