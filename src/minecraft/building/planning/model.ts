import { type Cell, cellKey, SIDES, shift } from '../../../../agent/world/cell.js';
import { AIR } from '../../../../agent/world/material.js';
import type { Zone } from '../../../../agent/world/zone.js';
import type { BlockCatalog, BlockInfo } from '../block-catalog.js';
import { UP } from '../block-states.js';
import { isInBox, MARGIN } from '../boxes.js';

export interface World {
  zone: Zone;
  catalog: BlockCatalog;
  infoAt(cell: Cell): BlockInfo;
}

/** A click goes through these, and a block takes their place. */
export const isEmpty = ({ name }: BlockInfo): boolean => name === AIR || name === 'water';

/** The world as it will be after the clicks planned so far. It reads each cell once, when it first needs it. */
export class Model {
  readonly zone: Zone;
  readonly catalog: BlockCatalog;
  readonly air: BlockInfo;
  readonly #world: World;
  readonly #cells = new Map<number, BlockInfo>();

  constructor(world: World) {
    this.#world = world;
    this.zone = world.zone;
    this.catalog = world.catalog;
    this.air = world.catalog.of(AIR)!;
  }

  at(cell: Cell): BlockInfo {
    let info = this.#cells.get(cellKey(cell));
    if (!info) {
      info = this.#world.infoAt(cell);
      this.set(cell, info);
    }
    return info;
  }

  set(cell: Cell, info: BlockInfo): void {
    this.#cells.set(cellKey(cell), info);
  }

  /** The answer to `question` if these cells held `info`. */
  supposing<Answer>(cells: Cell[], info: BlockInfo, question: () => Answer): Answer {
    const before = cells.map((cell) => this.at(cell));
    for (const cell of cells) this.set(cell, info);
    const answer = question();
    for (const [index, cell] of cells.entries()) this.set(cell, before[index]!);
    return answer;
  }

  readonly isPassable = (cell: Cell): boolean =>
    isInBox(this.zone, cell, MARGIN) && this.at(cell).isPassable && !this.at([cell[0], cell[1] - 1, cell[2]]).isTall;

  /** Whether a body fits with its feet in `cell`. Such a cell is a station. */
  fits(cell: Cell): boolean {
    return this.isPassable(cell) && this.isPassable(shift(cell, UP));
  }

  /** Undefined if a body can fly out of the zone from `start`, and else the keys of the stations that it is shut in. */
  enclosureOf(start: Cell): Set<number> | undefined {
    const isOutside = (cell: Cell) => cell[1] >= this.zone.min[1] && !this.zone.contains(cell);
    for (const cell = shift(start, UP); this.isPassable(cell); cell[1]++) if (isOutside(cell)) return undefined;
    const seen = new Set([cellKey(start)]);
    for (const stack = [start]; stack.length > 0; ) {
      const cell = stack.pop()!;
      if (isOutside(cell)) return undefined;
      for (const side of UP_LAST) {
        const next = shift(cell, side);
        if (seen.has(cellKey(next)) || !this.fits(next)) continue;
        seen.add(cellKey(next));
        stack.push(next);
      }
    }
    return seen;
  }
}

/** The search takes the last first, and the sky is the likeliest way out. */
const UP_LAST = SIDES.toSorted((a, b) => a[1] - b[1]);
