// Where a thing is drawn. Its front looks south: x runs from its left to its right, and z from its back to its front.
import { blockTypes } from '../world/block-list.js';
import { type Cell, cellKey, type Facing, shift, stepTowards } from '../world/cell.js';
import { AIR, type Material, nameOf, withStates } from '../world/material.js';
import { furnishing } from './furnishing.js';
import { isLoose, joined, type Lookup } from './neighbours.js';
import type { ThingBlock, ThingSide } from './thing.js';

/** Draws one part in one material. */
export class Brush {
  constructor(
    private readonly canvas: Canvas,
    private readonly part: string,
    private readonly material: Material,
  ) {}

  at(x: number, y: number, z: number): this {
    this.canvas.set([x, y, z], this.material, this.part);
    return this;
  }

  /** Only where nothing has been drawn. */
  under(x: number, y: number, z: number): this {
    return this.canvas.get([x, y, z]) ? this : this.at(x, y, z);
  }

  /** Nothing is drawn where a second coordinate is less than its first. */
  box([x0, y0, z0]: Cell, [x1, y1, z1]: Cell): this {
    for (let y = y0; y <= y1; y++) for (let x = x0; x <= x1; x++) for (let z = z0; z <= z1; z++) this.at(x, y, z);
    return this;
  }

  /** The four upright sides of a box. */
  ring([x0, y0, z0]: Cell, [x1, y1, z1]: Cell): this {
    this.box([x0, y0, z0], [x1, y1, z0]).box([x0, y0, z1], [x1, y1, z1]);
    return this.box([x0, y0, z0], [x0, y1, z1]).box([x1, y0, z0], [x1, y1, z1]);
  }

  /** Each cell, and those above it up to the level `top`. */
  fill(area: Cell[], top?: number): this {
    for (const [x, y, z] of area) this.column(x, z, y, top ?? y);
    return this;
  }

  column(x: number, z: number, from: number, to: number): this {
    return this.box([x, from, z], [x, to, z]);
  }

  /** As a player would put it down, with its front towards `facing`. */
  put(at: Cell, facing: Facing, isOnWall = false): this {
    for (const placed of furnishing(this.material, at, facing, isOnWall))
      this.canvas.set(placed.at, placed.material, this.part);
    return this;
  }
}

export class Canvas {
  readonly #blocks = new Map<number, ThingBlock>();
  /** How many of a feature were drawn, so that "more windows" knows where to start. */
  readonly counts: Record<string, number> = {};

  /** `behind` gives the blocks that stand already. */
  constructor(private readonly behind: Lookup = () => undefined) {}

  brush(part: string, material: Material): Brush {
    return new Brush(this, part, material.endsWith('_leaves') ? `${material}[persistent=true]` : material);
  }

  set(at: Cell, material: Material, part: string): void {
    this.#blocks.set(cellKey(at), { at, material, part });
  }

  erase(at: Cell): void {
    this.#blocks.delete(cellKey(at));
  }

  /** Undefined for an empty cell. */
  readonly get: Lookup = (at) => {
    const material = this.#blocks.get(cellKey(at))?.material ?? this.behind(at);
    return material === AIR ? undefined : material;
  };

  blocksIn(part: string): ThingBlock[] {
    return [...this.#blocks.values()].filter((block) => block.part === part);
  }

  partAt(at: Cell): string | undefined {
    return this.#blocks.get(cellKey(at))?.part;
  }

  /** The blocks as the game would keep them, without the parts that are not wanted and whatever hung on those. */
  finish(isUnwanted: (part: string) => boolean = () => false): ThingBlock[] {
    for (const block of this.#blocks.values()) if (isUnwanted(block.part)) this.erase(block.at);
    const isOnGround = ({ at, material }: ThingBlock): boolean =>
      at[1] === 0 && !/wall_|ladder|button|hanging=true/.test(material);
    const loose = [...this.#blocks.values()].filter(
      (block) => !isOnGround(block) && isLoose(block.material, block.at, this.#orGround),
    );
    for (const { at } of loose) this.erase(at);
    return [...this.#blocks.values()].map(({ at, material, part }) => ({
      at,
      material: joined(material, at, this.get),
      part,
    }));
  }

  readonly #orGround: Lookup = (at) => this.get(at) ?? (at[1] < 0 ? 'dirt' : undefined);
}

/** Stairs that rise towards `facing`. */
export const stairs = (material: Material, facing: Facing, half: 'bottom' | 'top' = 'bottom'): Material =>
  `${material}[facing=${facing},half=${half}]`;

export const slab = (material: Material, type: 'bottom' | 'top' = 'bottom'): Material => `${material}[type=${type}]`;

/** A log or a pillar laid along an axis. Any other block is as it was. */
export const laid = (material: Material, axis: 'x' | 'z'): Material =>
  blockTypes().get(nameOf(material))?.states.has('axis') ? withStates(material, { axis }) : material;

export const LANTERN = 'lantern[hanging=false]';
export const HANGING_LANTERN = 'lantern[hanging=true]';

export const FACING_OF_SIDE: Record<ThingSide, Facing> = { front: 'south', back: 'north', left: 'west', right: 'east' };

/** One side of a rectangle, as seen from outside. */
export interface Face {
  /** The way that it looks. */
  facing: Facing;
  length: number;
  /** The axis that it runs along. */
  axis: 'x' | 'z';
  /** `along` counts from its left end, and `out` away from the rectangle. */
  cell(along: number, y: number, out?: number): Cell;
}

/** The front, the right, the left and the back of a rectangle whose least corner is at `x`, `z`. */
export function facesOf(width: number, depth: number, x = 0, z = 0): Face[] {
  const face = (facing: Facing, start: Cell, run: Facing): Face => {
    const [step, outward] = [stepTowards(run), stepTowards(facing)];
    return {
      facing,
      length: step[0] ? width : depth,
      axis: step[0] ? 'x' : 'z',
      cell: (along, y, out = 0) => shift(shift([start[0], y, start[2]], step, along), outward, out),
    };
  };
  const [right, front] = [x + width - 1, z + depth - 1];
  return [
    face('south', [x, 0, front], 'east'),
    face('east', [right, 0, front], 'north'),
    face('west', [x, 0, z], 'south'),
    face('north', [right, 0, z], 'west'),
  ];
}

export const range = (from: number, to: number, step = 1): number[] =>
  Array.from({ length: Math.max(0, Math.floor((to - from) / step) + 1) }, (_, index) => from + index * step);

/** The middle place of a length, or the middle two. */
export const middleOf = (length: number): number[] => range((length - 1) >> 1, length >> 1);

/** Places at both ends of a length and about `gap` apart, the same from either end. */
export function spaced(length: number, gap: number): number[] {
  let bays = Math.max(1, Math.round((length - 1) / gap));
  if (length % 2 === 0 && bays % 2 === 0) bays--;
  const half = range(0, bays >> 1).map((index) => Math.round((index * (length - 1)) / bays));
  return [...new Set([...half, ...half.map((place) => length - 1 - place).reverse()])];
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
