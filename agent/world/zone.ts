import { InputError } from '../input/errors.js';
import type { Cell } from './cell.js';
import type { Material } from './material.js';

export const MAX_ZONE_SIZE: Cell = [65, 64, 65];
export const DEFAULT_ZONE_SIZE: Cell = [33, 32, 33];
/** The levels below y = 0 that belong to a zone with ground. */
export const GROUND_DEPTH = 8;

/** The cells that Mason may change: a box centred on x = z = 0. */
export class Zone {
  readonly min: Cell;
  readonly max: Cell;
  readonly volume: number;

  constructor(
    /** Width, height and depth. */
    readonly size: Cell,
    /** What the levels below y = 0 are made of. Without it, there are none. */
    readonly ground?: Material,
  ) {
    const [width, height, depth] = size;
    const shown = size.join(' x ');
    if (size.some((length, axis) => !Number.isInteger(length) || length < 1 || length > MAX_ZONE_SIZE[axis]!))
      throw new InputError(`a zone is from 1 x 1 x 1 to ${MAX_ZONE_SIZE.join(' x ')}, not ${shown}`);
    if (width % 2 === 0 || depth % 2 === 0)
      throw new InputError(
        `a zone's width and depth must be odd, so that it has a centre; for ${shown}, try ${width | 1} x ${height} x ${depth | 1}`,
      );
    this.max = [width >> 1, height - 1, depth >> 1];
    this.min = [0 - this.max[0], ground ? -GROUND_DEPTH : 0, 0 - this.max[2]];
    this.volume = width * (height - this.min[1]) * depth;
  }

  contains(cell: Cell): boolean {
    const { min, max } = this;
    return Math.abs(cell[0]) <= max[0] && Math.abs(cell[2]) <= max[2] && cell[1] >= min[1] && cell[1] <= max[1];
  }

  /** Numbers the cells level by level, from 0 to `volume - 1`. */
  indexOf(cell: Cell): number {
    const { min, size } = this;
    return ((cell[1] - min[1]) * size[0] + cell[0] - min[0]) * size[2] + cell[2] - min[2];
  }

  cellAt(index: number): Cell {
    const { min, size } = this;
    const row = Math.floor(index / size[2]);
    return [(row % size[0]) + min[0], Math.floor(row / size[0]) + min[1], (index % size[2]) + min[2]];
  }

  /** The zone after quarter turns about its centre. */
  turned(turns: number): Zone {
    const [width, height, depth] = this.size;
    return turns % 2 && width !== depth ? new Zone([depth, height, width], this.ground) : this;
  }

  /** "x and z run from -5 to 5, and y from 0 to 8" */
  limits(): string {
    const [x, y, z] = this.min.map((least, axis) => `from ${least} to ${this.max[axis]}`);
    return x === z ? `x and z run ${x}, and y ${y}` : `x runs ${x}, y ${y}, and z ${z}`;
  }
}
