import { cellKey } from '../../../../agent/world/cell.js';
import { counted } from '../../../../agent/world/describe.js';
import { type Block, cellOf } from '../../../../agent/world/grid.js';
import { nameOf } from '../../../../agent/world/material.js';
import type { WorldKind } from '../../../game/live-game.js';
import type { LiveState } from '../../protocol.js';
import type { World } from '../../worlds.js';
import { byId, element } from '../dom.js';

export interface WorldActions {
  reset(name: string): void;
  switchTo(kind: WorldKind): void;
  startTour(): void;
}

/** Whether the zone holds anything that loading this world again would not bring back. */
function hasWork({ blocks, ground }: LiveState, world?: World): boolean {
  const names = new Map(world?.blocks.map((block) => [cellKey(cellOf(block)), nameOf(block[3])]));
  const isStarting = (block: Block): boolean => names.get(cellKey(cellOf(block))) === nameOf(block[3]);
  return blocks.some((block) => block[3] !== ground && !isStarting(block));
}

/** The choice of the open or the classic world, of a starting world, and of the tour. None of them loses a build unasked. */
export class WorldChoice {
  readonly #worlds: World[];
  readonly #list = byId<HTMLSelectElement>('worlds');
  readonly #kindButtons = { open: byId('kind-open'), classic: byId('kind-classic') };
  #state?: LiveState;

  constructor(worlds: World[], { reset, switchTo, startTour }: WorldActions) {
    this.#worlds = worlds;
    // Choosing in the list changes nothing, as an arrow key chooses too.
    this.#list.onchange = () => this.#nameButton();
    byId('reset').onclick = () => {
      const name = this.#list.value;
      this.#askFirst(`“${this.#list.selectedOptions[0]?.text}”`, () => reset(name));
    };
    byId('tour-start').onclick = () => this.#askFirst('The tour', startTour);
    for (const kind of ['open', 'classic'] as const)
      this.#kindButtons[kind].onclick = () => kind !== this.#state?.kind && switchTo(kind);
  }

  show(state: LiveState): void {
    const before = this.#state;
    this.#state = state;
    byId('kinds').hidden = state.kinds.length < 2;
    for (const [kind, made] of Object.entries(this.#kindButtons)) made.ariaPressed = String(kind === state.kind);
    if (state.kind !== before?.kind) {
      const offered = this.#worlds.filter(({ kind }) => kind === state.kind);
      this.#list.replaceChildren(...offered.map(({ name, title }) => element('option', { value: name }, title)));
    }
    if (state.world !== before?.world || state.kind !== before.kind) this.#list.value = state.world;
    this.#nameButton();
  }

  #nameButton(): void {
    byId('reset').textContent = this.#list.value === this.#state?.world ? 'Reset' : 'Start';
  }

  #askFirst(what: string, replace: () => void): void {
    const state = this.#state!;
    const current = this.#worlds.find(({ name }) => name === state.world);
    if (!hasWork(state, current) && state.activity !== 'building') {
      replace();
      return;
    }
    const dialog = byId<HTMLDialogElement>('replace');
    const count = state.blocks.filter(([, , , material]) => material !== state.ground).length;
    byId('replace-words').textContent =
      `${what} will replace the ${counted(count, 'block')} in the zone, and begin a new dialog. Undo brings the blocks back.`;
    byId('replace-yes').onclick = replace;
    dialog.showModal();
  }
}
