// A structure that is to be given a fitting, as each fitting needs to see it.
import { type Cell, cellKey, type Facing, shift, stepTowards, turnFacing } from '../../world/cell.js';
import { isColor } from '../../world/classic.js';
import type { Grid } from '../../world/grid.js';
import type { Material } from '../../world/material.js';
import { Canvas } from '../canvas.js';
import { isCube } from '../families.js';
import { commonest, INSIDE, type Survey, surveyOf } from '../parts.js';
import type { Order, ThingSide, Wish } from '../thing.js';

/** Seen from before its front, a thing's right is one turn from the way that it looks. */
const TURNS: Record<ThingSide, number> = { front: 0, right: 1, back: 2, left: 3 };

export class Host {
  readonly canvas: Canvas;
  readonly survey: Survey;
  /** What most of it, or of its walls, is made of. */
  readonly main: Material;
  /** In the classic world there are only plain blocks. */
  readonly isPlain: boolean;
  /** The level that one walks on inside it, and the top level of its walls. */
  readonly base: number;
  readonly top: number;
  /** All that was said of the fitting. */
  readonly wish: Omit<Wish, 'feature'>;
  readonly #own: Set<number>;

  constructor(
    readonly grid: Grid,
    readonly cells: Cell[],
    readonly front: Facing,
    readonly order: Order,
  ) {
    this.canvas = new Canvas((cell) => grid.get(cell));
    this.survey = surveyOf(grid, cells);
    const { min, size, room, levels } = this.survey;
    this.main = room?.name || commonest(levels.flat());
    this.isPlain = isColor(this.main);
    this.base = room ? min[1] + room.from : Math.max(0, min[1]);
    this.top = min[1] + (room?.to ?? size[1] - 1);
    this.wish = Object.assign(
      { material: order.materials?.[0] },
      ...(order.wishes ?? []).map((wish) => JSON.parse(JSON.stringify(wish))),
    );
    this.#own = new Set(cells.map(cellKey));
  }

  has(cell: Cell): boolean {
    return this.#own.has(cellKey(cell));
  }

  /** A full block of its own. */
  isSolid(cell: Cell): boolean {
    return this.has(cell) && isCube(this.grid.get(cell) ?? 'air');
  }

  /** The side that was named, or else all four from the front. A lone wall has only its two long ones. */
  sides(): Facing[] {
    const { size } = this.survey;
    const all = [0, 1, 3, 2].map((turns) => turnFacing(this.front, turns));
    const thin = size[0] === size[2] || Math.min(size[0], size[2]) > 1 ? undefined : size[0] === 1 ? 0 : 2;
    if (thin !== undefined) return all.filter((side) => stepTowards(side)[thin]).slice(0, 1);
    return this.wish.side ? [turnFacing(this.front, TURNS[this.wish.side])] : all;
  }

  /** On one level, the first block that is met from a side in each line, in order along it. */
  face(side: Facing, y: number): Cell[] {
    const step = stepTowards(side);
    const [along, out] = step[0] ? ([2, 0] as const) : ([0, 2] as const);
    const first = new Map<number, Cell>();
    for (const { at, part } of this.survey.levels[y - this.survey.min[1]] ?? []) {
      if (part === 'lights' || part === 'ladder') continue;
      const known = first.get(at[along]);
      if (!known || (at[out] - known[out]) * step[out] > 0) first.set(at[along], at);
    }
    const isOutside = (cell: Cell): boolean => this.markAt(shift(cell, step)) !== INSIDE;
    return [...first.values()].filter(isOutside).sort((a, b) => a[along] - b[along]);
  }

  /** `WALL`, `INSIDE` or 0, for the column of a cell. */
  markAt([x, , z]: Cell): number {
    const { min, size, room } = this.survey;
    const isWithin = x >= min[0] && x < min[0] + size[0] && z >= min[2] && z < min[2] + size[2];
    return (isWithin && room?.plan[(x - min[0]) * size[2] + z - min[2]]) || 0;
  }

  /** The columns of its room that pass a test, as cells on a level. Without a room, those of its blocks. */
  area(y: number, isWanted: (mark: number) => boolean = Boolean): Cell[] {
    const { min, size, room, tops } = this.survey;
    return [...tops.keys()]
      .filter((column) => (room ? isWanted(room.plan[column]!) : tops[column]! >= 0))
      .map((column) => [min[0] + Math.floor(column / size[2]), y, min[2] + (column % size[2])]);
  }

  /** The level of its highest block over a cell. */
  topAt([x, , z]: Cell): number {
    const { min, size, tops } = this.survey;
    return min[1] + tops[(x - min[0]) * size[2] + z - min[2]]!;
  }
}

/** The middle first, and then outwards. */
export const fromMiddle = <Item>(items: Item[]): Item[] =>
  items
    .map((item, index) => ({ item, far: Math.abs(2 * index + 1 - items.length) }))
    .sort((a, b) => a.far - b.far)
    .map(({ item }) => item);
