import { type Cell, cellKey, SIDES } from '../../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../../agent/world/classic.js';
import type { Block } from '../../../../agent/world/grid.js';
import { AIR, type Material } from '../../../../agent/world/material.js';
import type { Zone } from '../../../../agent/world/zone.js';
import type { Box } from './box.js';
import type { Mark } from './marks.js';

export interface Contents {
  /** The classic zone unless given. */
  zone?: Zone;
  blocks: readonly Block[];
  marks?: readonly Mark[];
}

/** What lies under an open zone that has no ground of its own. */
const BARE_FLOOR = 'smooth_stone';

/** Each material's number, for as long as the page is open, so that two pictures can be compared cell by cell. */
const codes = new Map<Material, number>([[AIR, 0]]);
export const MATERIALS: Material[] = [AIR];

export function codeOf(material: Material): number {
  if (!codes.has(material)) codes.set(material, MATERIALS.push(material) - 1);
  return codes.get(material)!;
}

/** What a view shows, in arrays that are quick to walk. They reach two cells past the zone, so no neighbour is missing. */
export class Picture {
  readonly zone: Zone;
  /** What the cells below y = 0 are drawn as. The classic floor is no block. */
  readonly floor?: Material;
  /** The cells that are drawn: the zone and one more on every side, for the walls of a hole at its edge. */
  readonly drawn: Box;
  /** What to add to an index for one step along x, y and z, and for a step to each of `SIDES`. */
  readonly strides: Cell;
  readonly sideSteps: number[];
  /** Each cell's place in `MATERIALS`. */
  readonly solids: Uint16Array;
  readonly marks: readonly Mark[];
  readonly #marksByCell: Map<number, Mark>;

  constructor({ zone = CLASSIC_ZONE, blocks, marks = [] }: Contents) {
    const { min, max, size } = zone;
    this.zone = zone;
    this.floor = zone === CLASSIC_ZONE ? undefined : (zone.ground ?? BARE_FLOOR);
    this.drawn = { min: [min[0] - 1, min[1] - 1, min[2] - 1], max: [max[0] + 1, max[1], max[2] + 1] };
    this.strides = [size[2] + 4, (size[0] + 4) * (size[2] + 4), 1];
    this.sideSteps = SIDES.map(([x, y, z]) => x * this.strides[0] + y * this.strides[1] + z);
    this.solids = new Uint16Array(this.strides[1] * (max[1] - min[1] + 5));
    if (this.floor) this.solids.fill(codeOf(this.floor), 0, this.strides[1] * (2 - min[1]));
    this.marks = marks.filter(({ at }) => zone.contains(at));
    this.#marksByCell = new Map(this.marks.map((mark) => [cellKey(mark.at), mark]));
    for (const [x, y, z, material] of blocks)
      if (zone.contains([x, y, z])) this.solids[this.indexOf(x, y, z)] = codeOf(material);
    for (const { at, block, look } of this.marks)
      if (look !== 'ghost') this.solids[this.indexOf(...at)] = codeOf(block);
  }

  indexOf(x: number, y: number, z: number): number {
    const { min } = this.zone;
    return (x - min[0] + 2) * this.strides[0] + (y - min[1] + 2) * this.strides[1] + z - min[2] + 2;
  }

  /** Undefined for an empty cell, and outside the zone. */
  blockAt(cell: Cell): Material | undefined {
    const code = this.zone.contains(cell) ? this.solids[this.indexOf(...cell)]! : 0;
    return code ? MATERIALS[code] : undefined;
  }

  markAt(cell: Cell): Mark | undefined {
    return this.#marksByCell.get(cellKey(cell));
  }
}

/** Calls `visit` with each cell of a box, and its index in the picture's arrays. */
export function eachCell(
  picture: Picture,
  { min, max }: Box,
  visit: (index: number, x: number, y: number, z: number) => void,
): void {
  for (let y = min[1]; y <= max[1]; y++)
    for (let x = min[0]; x <= max[0]; x++)
      for (let z = min[2], index = picture.indexOf(x, y, z); z <= max[2]; z++) visit(index++, x, y, z);
}
