import { cellKey } from '../../../../agent/world/cell.js';
import { type Block, cellOf } from '../../../../agent/world/grid.js';
import type { LiveState, Update } from '../../protocol.js';

/** Puts the state together again from the server's updates. A part that has not changed stays the same object. */
export class StateFromUpdates {
  readonly #byCell = new Map<number, Block>();
  #blocks: Block[] = [];
  #explained: NonNullable<Update['explained']> = { planWords: [] };

  after({ grid, explained, ...rest }: Update): LiveState {
    if (grid) {
      if (grid.isWhole) this.#byCell.clear();
      for (const cell of grid.emptied) this.#byCell.delete(cellKey(cell));
      for (const block of grid.set) this.#byCell.set(cellKey(cellOf(block)), block);
      this.#blocks = [...this.#byCell.values()];
    }
    this.#explained = explained ?? this.#explained;
    return { ...rest, ...this.#explained, blocks: this.#blocks };
  }
}
