// What a player can click: a face that is turned to them, in reach, with nothing in between.
import type { Cell } from '../../../agent/world/cell.js';
import { cellOfSpot, Kind, NEIGHBORS, type Site, spotOf, UP } from './site.js';

export const EYE_HEIGHT = 1.62;
/** Just short of the 4.5 blocks that survival allows; creative allows 5. */
export const REACH = 4.45;
/** Off the face's centre, so that no line of sight runs exactly through the seam between two blocks. */
const AIM: Cell = [0.53, 0.55, 0.46];
const STEPS = [spotOf([1, 0, 0]) - spotOf([0, 0, 0]), UP, 1];

export function eyeAt(station: Cell): Cell {
  return [station[0] + 0.5, station[1] + EYE_HEIGHT, station[2] + 0.5];
}

/** The point to aim at, on the face between a block and the cell beside it. */
export function aimPoint(block: Cell, beside: Cell): Cell {
  const along = (axis: 0 | 1 | 2) =>
    block[axis] === beside[axis] ? block[axis] + AIM[axis] : Math.max(block[axis], beside[axis]);
  return [along(0), along(1), along(2)];
}

/** Whether the face of `block` towards `beside` can be clicked from `station`. */
function sees(site: Site, station: number, block: number, beside: number): boolean {
  if (!site.isAir(beside)) return false;
  const eye = eyeAt(cellOfSpot(station));
  const point = aimPoint(cellOfSpot(block), cellOfSpot(beside));
  const dx = point[0] - eye[0];
  const dy = point[1] - eye[1];
  const dz = point[2] - eye[2];
  if (dx * dx + dy * dy + dz * dz > REACH * REACH) return false;

  // Walks the ray cell by cell. Each `next` is the share of the ray at which it crosses into the next cell on that axis.
  let nextX = 0.5 / Math.abs(dx);
  let nextY = (dy > 0 ? 2 - EYE_HEIGHT : EYE_HEIGHT - 1) / Math.abs(dy);
  let nextZ = 0.5 / Math.abs(dz);
  let spot = station + UP;
  while (Math.min(nextX, nextY, nextZ) < 1 - 1e-9) {
    if (nextX <= nextY && nextX <= nextZ) {
      spot += Math.sign(dx) * STEPS[0]!;
      nextX += 1 / Math.abs(dx);
    } else if (nextY <= nextZ) {
      spot += Math.sign(dy) * STEPS[1]!;
      nextY += 1 / Math.abs(dy);
    } else {
      spot += Math.sign(dz) * STEPS[2]!;
      nextZ += 1 / Math.abs(dz);
    }
    if (!site.isAir(spot)) return false;
  }
  return spot === beside;
}

/** The neighbour of the block at `spot` through which it can be dug from `station`. */
export function sideToDig(site: Site, station: number, spot: number): number | undefined {
  for (const step of NEIGHBORS) if (sees(site, station, spot, spot + step)) return spot + step;
  return undefined;
}

/** The neighbour against which a block can be placed in `spot` from `station`, were `spot` empty. */
export function sideToPlace(site: Site, station: number, spot: number): number | undefined {
  if (spot === station || spot === station + UP) return undefined;
  const kind = site.kinds[spot]!;
  site.kinds[spot] = Kind.air;
  const step = NEIGHBORS.find((step) => site.isAnchor(spot + step) && sees(site, station, spot + step, spot));
  site.kinds[spot] = kind;
  return step === undefined ? undefined : spot + step;
}
