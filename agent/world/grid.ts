export const COLORS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];

/** `[x, y, z]`: east is +x, north is -z, and y = 0 rests on the ground. */
export type Cell = [x: number, y: number, z: number];
export type Block = [x: number, y: number, z: number, color: Color];

export interface Action {
  op: 'place' | 'remove';
  at: Cell;
  /** For a removal, the colour that it removes. */
  color: Color;
}

export const RADIUS = 5;
export const WIDTH = 2 * RADIUS + 1;
export const HEIGHT = 9;
export const CELL_COUNT = WIDTH * HEIGHT * WIDTH;

/** West, east, down, up, north, south. */
export const SIDES: readonly Cell[] = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
];
export const AXES = [0, 1, 2] as const;
export type Axis = (typeof AXES)[number];

export const isColor = (word: string): word is Color => (COLORS as readonly string[]).includes(word);
export const inZone = (cell: Cell): boolean =>
  Math.abs(cell[0]) <= RADIUS && Math.abs(cell[2]) <= RADIUS && cell[1] >= 0 && cell[1] < HEIGHT;
export const cellOf = (block: Block): Cell => [block[0], block[1], block[2]];
export const shift = (cell: Cell, by: Cell, times = 1): Cell => [
  cell[0] + by[0] * times,
  cell[1] + by[1] * times,
  cell[2] + by[2] * times,
];
export const distance = (a: Cell, b: Cell): number =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);

/** Numbers the zone's cells level by level, from 0 to `CELL_COUNT - 1`. */
export const cellIndex = (cell: Cell): number => (cell[1] * WIDTH + cell[0] + RADIUS) * WIDTH + cell[2] + RADIUS;
export const cellAt = (index: number): Cell => [
  (Math.floor(index / WIDTH) % WIDTH) - RADIUS,
  Math.floor(index / (WIDTH * WIDTH)),
  (index % WIDTH) - RADIUS,
];

/** The blocks in the zone. */
export class Grid {
  /** 0 for an empty cell, else one more than the colour's index. */
  readonly #cells = new Uint8Array(CELL_COUNT);

  constructor(blocks: Iterable<Block> = []) {
    for (const block of blocks) this.set(cellOf(block), block[3]);
  }

  /** Undefined for an empty cell, and outside the zone. */
  get(cell: Cell): Color | undefined {
    const value = inZone(cell) ? this.#cells[cellIndex(cell)]! : 0;
    return value ? COLORS[value - 1] : undefined;
  }

  isFree(cell: Cell): boolean {
    return inZone(cell) && this.#cells[cellIndex(cell)] === 0;
  }

  set(cell: Cell, color: Color | undefined): void {
    if (!inZone(cell)) throw new RangeError(`Cell ${cell.join(',')} is outside the zone`);
    this.#cells[cellIndex(cell)] = color ? COLORS.indexOf(color) + 1 : 0;
  }

  /** From the ground up. */
  blocks(): Block[] {
    const blocks: Block[] = [];
    for (let index = 0; index < CELL_COUNT; index++) {
      const value = this.#cells[index]!;
      if (value) blocks.push([...cellAt(index), COLORS[value - 1]!]);
    }
    return blocks;
  }

  cells(color?: Color): Cell[] {
    const wanted = color ? COLORS.indexOf(color) + 1 : 0;
    const cells: Cell[] = [];
    for (let index = 0; index < CELL_COUNT; index++) {
      const value = this.#cells[index]!;
      if (value && (!wanted || value === wanted)) cells.push(cellAt(index));
    }
    return cells;
  }

  clone(): Grid {
    const copy = new Grid();
    copy.#cells.set(this.#cells);
    return copy;
  }

  /** A new grid, with the actions carried out. */
  after(actions: Iterable<Action>): Grid {
    const next = this.clone();
    for (const { op, at, color } of actions) next.set(at, op === 'place' ? color : undefined);
    return next;
  }

  /** The net change that leads to `target`: removals from the top down, then placements from the ground up. */
  changeTo(target: Grid): Action[] {
    const removals: Action[] = [];
    const placements: Action[] = [];
    for (let index = 0; index < CELL_COUNT; index++) {
      const from = this.#cells[index]!;
      const to = target.#cells[index]!;
      if (from === to) continue;
      if (from) removals.push({ op: 'remove', at: cellAt(index), color: COLORS[from - 1]! });
      if (to) placements.push({ op: 'place', at: cellAt(index), color: COLORS[to - 1]! });
    }
    return [...removals.reverse(), ...placements];
  }

  /** Equal for equal grids. */
  key(): string {
    return Buffer.from(this.#cells.buffer).toString('latin1');
  }
}

/** The actions that take `actions` back. */
export function invert(actions: readonly Action[]): Action[] {
  return actions.map(({ op, at, color }): Action => ({ op: op === 'place' ? 'remove' : 'place', at, color })).reverse();
}
