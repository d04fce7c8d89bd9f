import type { Cell } from './cell.js';
import { CLASSIC_ZONE } from './classic.js';
import { AIR, type Material } from './material.js';
import type { Zone } from './zone.js';

export type Block = [x: number, y: number, z: number, material: Material];

export interface Action {
  op: 'place' | 'remove';
  at: Cell;
  /** For a removal, what it removes. */
  block: Material;
}

export const cellOf = (block: Block): Cell => [block[0], block[1], block[2]];

/** The blocks that a grid began with, which all its copies share. */
interface Start {
  /** For each cell: 0 if it is as the zone gives it, else a place in `materials`. */
  codes: Uint16Array;
  materials: Material[];
  /** The indices of the cells that have a code, in order. */
  listed: Int32Array;
}

function startOf(blocks: Iterable<Block>, zone: Zone): Start {
  const codes = new Uint16Array(zone.volume);
  const places = new Map<Material, number>();
  const indices: number[] = [];
  for (const block of blocks) {
    const cell = cellOf(block);
    const index = checkedIndex(zone, cell);
    if (!places.has(block[3])) places.set(block[3], places.size + 1);
    const isPlain = block[3] === (cell[1] < 0 ? zone.ground : AIR);
    codes[index] = isPlain ? 0 : places.get(block[3])!;
    indices.push(index);
  }
  const listed = new Int32Array(indices).sort().filter((index, place, all) => codes[index] && index !== all[place - 1]);
  return { codes, materials: [AIR, ...places.keys()], listed };
}

function checkedIndex(zone: Zone, cell: Cell): number {
  if (!zone.contains(cell)) throw new RangeError(`Cell ${cell.join(',')} is outside the zone`);
  return zone.indexOf(cell);
}

function hashOf(index: number, material: Material, seed: number): number {
  let hash = Math.imul(index + 1, seed);
  for (let place = 0; place < material.length; place++) hash = Math.imul(hash ^ material.charCodeAt(place), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), seed);
  return Math.imul(hash ^ (hash >>> 13), 0x2c1b3c6d) ^ (hash >>> 16);
}

const startHashes = new WeakMap<Start, [number, number]>();

/** The blocks in a zone. A copy, a key, and the difference from a copy cost in proportion to what has been changed. */
export class Grid {
  #start: Start;
  /** By index. An emptied cell holds `AIR`. */
  #changes = new Map<number, Material>();

  /** Below y = 0, the cells that `blocks` leaves out are the zone's ground. */
  constructor(
    blocks: Iterable<Block> | Grid = [],
    readonly zone: Zone = blocks instanceof Grid ? blocks.zone : CLASSIC_ZONE,
  ) {
    this.#start = blocks instanceof Grid ? blocks.#start : startOf(blocks, zone);
    if (blocks instanceof Grid) this.#changes = new Map(blocks.#changes);
  }

  /** Undefined for an empty cell, and outside the zone. */
  get(cell: Cell): Material | undefined {
    const material = this.zone.contains(cell) ? this.#at(this.zone.indexOf(cell)) : AIR;
    return material === AIR ? undefined : material;
  }

  isFree(cell: Cell): boolean {
    return this.zone.contains(cell) && this.#at(this.zone.indexOf(cell)) === AIR;
  }

  set(cell: Cell, material: Material | undefined = AIR): void {
    const index = checkedIndex(this.zone, cell);
    if (material === this.#atStart(index)) this.#changes.delete(index);
    else this.#changes.set(index, material);
  }

  /** What a turn lists, from the ground up: all but untouched ground, with `AIR` for a dug cell. */
  blocks(): Block[] {
    return this.#listed().map((index) => {
      const [x, y, z] = this.zone.cellAt(index);
      return [x, y, z, this.#at(index)];
    });
  }

  /** The cells that hold a block, or that material, from the ground up. Untouched ground is left out. */
  cells(material?: Material): Cell[] {
    return this.#listed()
      .filter((index) => (material ? this.#at(index) === material : this.#at(index) !== AIR))
      .map((index) => this.zone.cellAt(index));
  }

  /** How many cells differ from the blocks that it began with. */
  get changeCount(): number {
    return this.#changes.size;
  }

  clone(): Grid {
    return new Grid(this);
  }

  /** A new grid, with the actions carried out. */
  after(actions: Iterable<Action>): Grid {
    const next = this.clone();
    for (const { op, at, block } of actions) next.set(at, op === 'place' ? block : AIR);
    return next;
  }

  /** The net change that leads to `target`: removals from the top down, then placements from the ground up. */
  changeTo(target: Grid): Action[] {
    const suspects =
      this.#start === target.#start
        ? [...this.#changes.keys(), ...target.#changes.keys()]
        : [...this.#listed(), ...target.#listed()];
    const removals: Action[] = [];
    const placements: Action[] = [];
    for (const index of Int32Array.from(new Set(suspects)).sort()) {
      const [from, to] = [this.#at(index), target.#at(index)];
      if (from === to) continue;
      if (from !== AIR) removals.push({ op: 'remove', at: this.zone.cellAt(index), block: from });
      if (to !== AIR) placements.push({ op: 'place', at: this.zone.cellAt(index), block: to });
    }
    return [...removals.reverse(), ...placements];
  }

  /** A 64-bit hash, equal for equal grids of one zone. */
  key(): string {
    const toggle = (hash: [number, number], index: number, from: Material, to: Material): void => {
      hash[0] ^= hashOf(index, from, 0x9e3779b1) ^ hashOf(index, to, 0x9e3779b1);
      hash[1] ^= hashOf(index, from, 0x85ebca6b) ^ hashOf(index, to, 0x85ebca6b);
    };
    if (!startHashes.has(this.#start)) {
      const hash: [number, number] = [0, 0];
      for (const index of this.#start.listed) toggle(hash, index, this.#plain(index), this.#atStart(index));
      startHashes.set(this.#start, hash);
    }
    const hash: [number, number] = [...startHashes.get(this.#start)!];
    for (const [index, material] of this.#changes) toggle(hash, index, this.#atStart(index), material);
    return hash.join();
  }

  /** What the zone gives a cell that nobody has touched. */
  #plain(index: number): Material {
    const { ground, min, size } = this.zone;
    return ground && index < -min[1] * size[0] * size[2] ? ground : AIR;
  }

  #atStart(index: number): Material {
    const code = this.#start.codes[index]!;
    return code ? this.#start.materials[code]! : this.#plain(index);
  }

  #at(index: number): Material {
    return (this.#changes.size > 0 && this.#changes.get(index)) || this.#atStart(index);
  }

  #listed(): number[] {
    const { listed, codes } = this.#start;
    if (!this.#changes.size) return [...listed];
    const added = [...this.#changes.keys()].filter((index) => !codes[index]);
    return [...Int32Array.from([...listed, ...added]).sort()].filter((index) => this.#at(index) !== this.#plain(index));
  }
}

/** The actions that take `actions` back. */
export const invert = (actions: readonly Action[]): Action[] =>
  actions.map(({ op, at, block }): Action => ({ op: op === 'place' ? 'remove' : 'place', at, block })).reverse();
