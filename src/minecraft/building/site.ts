// The zone and the air around it, as the planner sees them. A spot is a cell's index in this larger box.

import type { Cell } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE, HEIGHT, RADIUS } from '../../../agent/world/classic.js';

export const Kind = {
  air: 0,
  /** Grass and the like: a body passes through it, but a click does not. */
  soft: 1,
  /** A block that Mason may remove, and place against. */
  own: 2,
  /** A block that it may only place against. */
  firm: 3,
  /** A block that it must not even click, such as a chest, or one that is not loaded. */
  barred: 4,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** Four cells of room around the zone, and then a wall that spares every search its bounds checks. */
const EDGE = RADIUS + 5;
const BOTTOM = -2;
const TOP = HEIGHT + 4;
const ROW = 2 * EDGE + 1;
export const UP = ROW * ROW;
const SPOTS = UP * (TOP - BOTTOM + 1);
/** Down first, since the face below is the natural one to place against. */
export const NEIGHBORS = [-UP, -ROW, ROW, -1, 1, UP];

export const spotOf = ([x, y, z]: Cell): number => (y - BOTTOM) * UP + (x + EDGE) * ROW + z + EDGE;
const CELLS = Array.from(
  { length: SPOTS },
  (_, spot): Cell => [(Math.floor(spot / ROW) % ROW) - EDGE, Math.floor(spot / UP) + BOTTOM, (spot % ROW) - EDGE],
);
export const cellOfSpot = (spot: number): Cell => CELLS[spot]!;
export const inSite = ([x, y, z]: Cell): boolean => Math.abs(x) < EDGE && Math.abs(z) < EDGE && y > BOTTOM && y < TOP;
export const spotInZone = (spot: number): boolean => CLASSIC_ZONE.contains(CELLS[spot]!);

export function squaredDistance(a: number, b: number): number {
  const from = CELLS[a]!;
  const to = CELLS[b]!;
  return (from[0] - to[0]) ** 2 + (from[1] - to[1]) ** 2 + (from[2] - to[2]) ** 2;
}

export class Site {
  readonly kinds: Uint8Array;

  private constructor(kinds: Uint8Array) {
    this.kinds = kinds;
  }

  static from(kindAt: (cell: Cell) => Kind): Site {
    return new Site(Uint8Array.from(CELLS, (cell) => (inSite(cell) ? kindAt(cell) : Kind.barred)));
  }

  clone(): Site {
    return new Site(this.kinds.slice());
  }

  isAir(spot: number): boolean {
    return this.kinds[spot] === Kind.air;
  }

  isAnchor(spot: number): boolean {
    return this.kinds[spot] === Kind.own || this.kinds[spot] === Kind.firm;
  }

  /** Whether a body fits with its feet in `spot`. Such a spot is a station. */
  fits(spot: number, passes: Kind = Kind.soft): boolean {
    return this.kinds[spot]! <= passes && this.kinds[spot + UP]! <= passes;
  }

  /** The stations that a body can fly to from `start`, nearest first. `passes` is the hardest kind that it may cross. */
  stationsFrom(start: number, passes: Kind = Kind.soft): number[] {
    const seen = new Uint8Array(SPOTS);
    seen[start] = 1;
    const stations = [start];
    for (let index = 0; index < stations.length; index++)
      for (const step of NEIGHBORS) {
        const next = stations[index]! + step;
        if (seen[next]) continue;
        seen[next] = 1;
        if (this.fits(next, passes)) stations.push(next);
      }
    return stations;
  }
}
