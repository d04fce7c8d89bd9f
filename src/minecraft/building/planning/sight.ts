// What a player can click: a face that is turned to them, in reach, with nothing in between.
import { createRequire } from 'node:module';
import type { iterators } from 'prismarine-world';
import { Vec3 } from 'vec3';
import { AXES, type Axis, type Cell, SIDES, shift } from '../../../../agent/world/cell.js';
import type { BlockInfo } from '../block-catalog.js';
import { isWildGrowth } from '../block-kinds.js';
import { DIRECTIONS, isSameCell, opposite, UP } from '../block-states.js';
import { cellsTouched } from '../flight-path.js';
import { isEmpty, type Model } from './model.js';
import type { Way } from './recipes.js';
import type { Task } from './tasks.js';

const { RaycastIterator } = createRequire(import.meta.url)('prismarine-world').iterators as typeof iterators;

export const EYE_HEIGHT = 1.62;
/** Just short of the 5 blocks that a line of sight may be long in creative. */
const REACH = 4.95;
/** To the block's nearest point, it keeps within the 4.5 of survival, in case a server allows no more. */
const BLOCK_REACH = 4.49;
/** A cell whose centre is further than this from the eye has no face in reach. */
export const NEAR = 5.4;
/** The cursor keeps this share of a face away from its edges. */
const INSET = 0.13;
/** A view must be this clearly nearer one direction than the next, since the server gets rounded angles. */
const CLEARLY = 1.15;
/** For a block with no collision box, such as a flower. */
const SMALL_BOX = [0.3, 0.1, 0.3, 0.7, 0.7, 0.7];

export interface Aim {
  /** The block that is clicked, the direction in which its face points, and the point on that face. */
  target: Cell;
  face: Cell;
  point: Cell;
}

/** A rectangle within a cell, by two corners. */
type Patch = [low: Cell, high: Cell];

export const eyeOf = (feet: Cell): Cell => shift(feet, UP, EYE_HEIGHT);
const axisOf = (direction: Cell) => direction.findIndex((value) => value !== 0) as Axis;

/** The outermost face of a block in that direction, or the part of it that lies in one half of the cell. */
function patchOf(shapes: readonly number[][], face: Cell, half?: Cell): Patch | undefined {
  const axis = axisOf(face);
  let best: Patch | undefined;
  for (const box of shapes) {
    const low = AXES.map((along) => Math.max(box[along]!, half?.[along] === 1 ? 0.5 : 0)) as Cell;
    const high = AXES.map((along) => Math.min(box[along + 3]!, half?.[along] === -1 ? 0.5 : 1)) as Cell;
    if (AXES.some((along) => along !== axis && high[along] - low[along] < 0.05)) continue;
    low[axis] = high[axis] = face[axis] > 0 ? high[axis] : low[axis];
    if (!best || (low[axis] - best[0][axis]) * face[axis] > 0) best = [low, high];
  }
  return best;
}

const patches = new WeakMap<Way, WeakMap<BlockInfo, Patch | undefined>>();

/** Where to click `neighbour` in order to place `name` in this way. Undefined if that would not work. */
export function anchorPatch(neighbour: BlockInfo, way: Way, name: string): Patch | undefined {
  if (neighbour.shapes.length === 0) return undefined;
  const known = patches.get(way) ?? patches.set(way, new WeakMap()).get(way)!;
  if (!known.has(neighbour)) {
    const isUsable = !isWildGrowth(neighbour.name) && neighbour.name !== 'scaffolding';
    known.set(neighbour, isUsable ? patchOf(neighbour.shapes, opposite(way.side), way.half) : undefined);
  }
  const patch = known.get(neighbour);
  if (!patch || neighbour.isCube || neighbour.name !== name) return patch;
  // A click on the flat of a slab doubles it, and candles gather in one cell too.
  const isFlatOfSlab = name.endsWith('_slab') && way.side[1] !== 0 && patch[0][1] === 0.5;
  return isFlatOfSlab || /candle$|_pickle$|_egg$/.test(name) ? undefined : patch;
}

function looksRight({ view, gaze, yaw }: Way, ray: Cell): boolean {
  const direction = view ?? gaze;
  if (direction) {
    const axis = axisOf(direction);
    const others = AXES.filter((other) => other !== axis && (gaze || other !== 1));
    return others.every((other) => ray[axis] * direction[axis] > CLEARLY * Math.abs(ray[other]) + 0.02);
  }
  if (yaw === undefined) return true;
  const sixteenths = (Math.atan2(-ray[0], ray[2]) * 8) / Math.PI;
  return Math.abs(((sixteenths - yaw + 40) % 16) - 8) < 0.4;
}

function isInSight(model: Model, eye: Cell, ray: Cell, length: number, target: Cell): boolean {
  const cells = new RaycastIterator(new Vec3(...eye), new Vec3(...ray).scale(1 / length), length - 1e-6);
  for (let next = cells.next(); next; next = cells.next()) {
    const cell: Cell = [next.x, next.y, next.z];
    if (isSameCell(cell, target)) return true;
    if (!isEmpty(model.at(cell))) return false;
  }
  return true;
}

/** Off the centre, so that no line of sight runs exactly through the seam between two blocks. */
const MIDDLE: Cell = [0.53, 0.55, 0.46];
const EDGES = SIDES.map((side) => shift(MIDDLE, side, 0.32));

function aimAt(model: Model, eye: Cell, target: Cell, face: Cell, [low, high]: Patch, way?: Way): Aim | undefined {
  const axis = axisOf(face);
  if ((eye[axis] - target[axis] - low[axis]) * face[axis] < 0.05) return undefined;
  const gap = (along: Axis) => Math.max(0, target[along] - eye[along], eye[along] - target[along] - 1) ** 2;
  if (gap(0) + gap(1) + gap(2) > BLOCK_REACH ** 2) return undefined;
  const nearest = AXES.map((along) => Math.max(INSET, Math.min(1 - INSET, eye[along] - target[along]))) as Cell;
  for (const shares of [MIDDLE, nearest, ...EDGES.filter((edge) => edge[axis] === MIDDLE[axis])]) {
    const point = AXES.map((along) => target[along] + low[along] + (high[along] - low[along]) * shares[along]) as Cell;
    const ray = shift(point, eye, -1);
    const length = Math.sqrt(ray[0] ** 2 + ray[1] ** 2 + ray[2] ** 2);
    if (length > REACH && shares === nearest) return undefined;
    if (length <= REACH && (!way || looksRight(way, ray)) && isInSight(model, eye, ray, length, target))
      return { target, face, point };
  }
  return undefined;
}

function aimAtBlock(model: Model, eye: Cell, target: Cell, faces: readonly Cell[], way?: Way): Aim | undefined {
  const { shapes, isCube } = model.at(target);
  for (const face of faces) {
    if (isCube && !isEmpty(model.at(shift(target, face)))) continue;
    const patch = patchOf(shapes, face) ?? patchOf([SMALL_BOX], face)!;
    const aim = aimAt(model, eye, target, face, patch, way);
    if (aim) return aim;
  }
  return undefined;
}

/** How the task's click can be made from here, if it can. */
export function findAim(model: Model, feet: Cell, { op, at, cells, room, block, recipe }: Task): Aim | undefined {
  const eye = eyeOf(feet);
  if (op === 'dig') return aimAtBlock(model, eye, at, SIDES);
  if (op === 'use') {
    // A gate swings away from the player, and turns round to do so.
    const view = block.name.endsWith('_gate') ? DIRECTIONS[/facing=(\w+)/.exec(block.material)![1]!] : undefined;
    return aimAtBlock(model, eye, at, SIDES, { side: UP, view });
  }
  if (cellsTouched(feet).some((touched) => room.some((cell) => isSameCell(cell, touched)))) return undefined;
  if (op === 'double') return aimAtBlock(model, eye, at, [UP]);
  if (!cells.every((cell) => isEmpty(model.at(cell)))) return undefined;
  for (const way of recipe!.ways) {
    const target = shift(at, way.side);
    const patch = anchorPatch(model.at(target), way, block.name);
    const aim = patch && aimAt(model, eye, target, opposite(way.side), patch, way);
    if (aim) return aim;
  }
  return undefined;
}

/** Whether the task's block has what it must rest on, and something to be placed against. */
export function isAnchored({ at, block, recipe }: Task, infoAt: (cell: Cell) => BlockInfo): boolean {
  const { needs, ways } = recipe!;
  if (needs && isEmpty(infoAt(shift(at, needs)))) return false;
  return ways.some((way) => anchorPatch(infoAt(shift(at, way.side)), way, block.name));
}
