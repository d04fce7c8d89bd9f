import type { Reading } from '../../../../agent/ensemble/reading.js';
import { type Cell, cellKey } from '../../../../agent/world/cell.js';
import { COLORS } from '../../../../agent/world/classic.js';
import type { Grid } from '../../../../agent/world/grid.js';
import type { Material } from '../../../../agent/world/material.js';
import { type Bounds, boundsOf, groupsOf, type Shape, shapeOf } from '../../../../agent/world/pieces.js';
import type { Random } from '../../../../agent/world/random.js';
import type { Goal } from '../goals.js';

/** Thrown when a draw does not fit the scene, so that the caller draws again. It is shared, as stacks are slow. */
export const MISFIT = new Error('The draw does not fit the scene');

export function need<Value>(value: Value | false | 0 | '' | undefined): Value {
  if (!value) throw MISFIT;
  return value;
}

/** One instruction, as a template for `Random.say`, and what it means. */
export interface Clause {
  text: string;
  goals: Goal[];
}
export type Rule = readonly [weight: number, (scene: Scene) => Clause];

/** Something that an instruction left out, and a template of the words that supply it. */
export interface Gap {
  reading: Reading;
  answer: string;
  question?: string;
}

export interface Thing extends Bounds {
  cells: Cell[];
  /** Absent for a structure of several colours. */
  color?: Material;
  shape: Shape;
  /** It touches nothing else. */
  isWhole: boolean;
  /** It is only a length of a tower or row, so that the bare noun means the whole. */
  isSection: boolean;
}

export const sameCells = (a: readonly Cell[], b: readonly Cell[]): boolean => {
  const indices = a.length === b.length && new Set(a.map(cellKey));
  return indices && b.every((cell) => indices.has(cellKey(cell)));
};

export function thingOf(grid: Grid, cells: Cell[], isWhole = false, isSection = false): Thing {
  const color = cells.every((cell) => grid.get(cell) === grid.get(cells[0]!)) ? grid.get(cells[0]!) : undefined;
  const { min, max, size } = boundsOf(cells);
  return { min, max, size, cells, color, shape: shapeOf(cells), isWhole, isSection };
}

/** What an instruction is said about, in the view of an architect who faces north. */
export class Scene {
  /** What "it" means. */
  subject: Cell[] = [];
  /** The subject was made by an earlier turn, not by this line. */
  subjectIsBuilt = false;
  /** The colour that new blocks take when none is named. */
  carried?: Material;
  /** After a standing order, the colour is seldom said again. */
  favoursCarried = false;
  /** What the previous clause removed. */
  emptied: Cell[] = [];
  emptiedColor?: Material;
  /** By how much the previous clause moved something. */
  step?: Cell;
  /** The cells that the latest turn filled. */
  last: Cell[] = [];
  /** What the first of several turns built. */
  first: Cell[] = [];
  pointed?: Cell;
  /** What the instruction should leave out, and what it has. */
  wanted: Reading[] = [];
  gaps: Gap[] = [];
  #things?: { grid: Grid; all: Thing[] };

  constructor(
    readonly random: Random,
    public grid: Grid,
  ) {}

  get things(): Thing[] {
    if (this.#things?.grid === this.grid) return this.#things.all;
    const structures = groupsOf(this.grid, 'structure').map((cells) => thingOf(this.grid, cells, true));
    const mixed = structures.filter(({ color }) => !color);
    const owners = new Map(mixed.flatMap((structure) => structure.cells.map((cell) => [cellKey(cell), structure])));
    const pieces = (mixed.length ? groupsOf(this.grid, 'piece') : []).flatMap((cells) => {
      const owner = owners.get(cellKey(cells[0]!));
      return owner ? [thingOf(this.grid, cells, false, owner.shape === shapeOf(cells))] : [];
    });
    this.#things = { grid: this.grid, all: [...structures, ...pieces] };
    return this.#things.all;
  }

  /** Any thing that passes the test, and often the subject. */
  thing(test: (thing: Thing) => unknown = () => true): Thing {
    if (this.subject.length && this.random.chance(0.55)) {
      const subject =
        this.things.find(({ cells }) => sameCells(cells, this.subject)) ?? thingOf(this.grid, this.subject);
      if (test(subject)) return subject;
    }
    return need(this.random.pick(this.things.filter(test)));
  }

  /** Whether to leave this out of the instruction. */
  withholds(reading: Reading, answer: string, question?: string): boolean {
    if (!this.wanted.includes(reading)) return false;
    this.wanted = this.wanted.filter((other) => other !== reading);
    this.gaps.push({ reading, answer, question });
    return true;
  }

  /** One line points at one cell at most. */
  pointAt(cell: Cell): void {
    need(!this.pointed);
    this.pointed = cell;
  }

  otherColor(...taken: (Material | undefined)[]): Material {
    return this.random.pick(COLORS.filter((color) => !taken.includes(color)));
  }

  place(cells: Cell[], color: Material): Goal {
    need(cells.length && cells.every((cell) => this.grid.isFree(cell)));
    return { op: 'place', cells, color };
  }
}
