// What a vanilla server refuses. Nothing here is shared with the bot, so that one mistake cannot pass on both sides.
import { Vec3 } from 'vec3';
import type { Violation } from './protocol.js';

type Rule = Violation['rule'];
export type IsSolid = (position: Vec3) => boolean;

const REACH = 4.5;
const EYE_HEIGHT = 1.62;
/** A player's box, less the rounding error that vanilla forgives. */
const HALF_WIDTH = 0.3 - 1e-5;
const FOOT = 1e-5;
const TOP = 1.8 - 1e-5;

/** By the protocol's number for each face. */
export const FACES = [
  new Vec3(0, -1, 0),
  new Vec3(0, 1, 0),
  new Vec3(0, 0, -1),
  new Vec3(0, 0, 1),
  new Vec3(-1, 0, 0),
  new Vec3(1, 0, 0),
];

/** The cells that a player's box touches on a move along one axis. */
function cellsSwept(from: Vec3, to: Vec3): Vec3[] {
  const low = from.min(to).offset(-HALF_WIDTH, FOOT, -HALF_WIDTH).floored();
  const high = from.max(to).offset(HALF_WIDTH, TOP, HALF_WIDTH).floored();
  const cells: Vec3[] = [];
  for (let x = low.x; x <= high.x; x++)
    for (let y = low.y; y <= high.y; y++) for (let z = low.z; z <= high.z; z++) cells.push(new Vec3(x, y, z));
  return cells;
}

export function judgeReach(feet: Vec3, block: Vec3): Rule | undefined {
  const eye = feet.offset(0, EYE_HEIGHT, 0);
  const nearest = eye.max(block).min(block.offset(1, 1, 1));
  return eye.distanceTo(nearest) > REACH ? 'reach' : undefined;
}

export function judgePlacing(
  feet: Vec3,
  against: Vec3,
  cell: Vec3,
  isSolid: IsSolid,
  players: Vec3[],
): Rule | undefined {
  if (judgeReach(feet, against)) return 'reach';
  if (!isSolid(against)) return 'against-air';
  if (isSolid(cell)) return 'full-cell';
  const standsThere = (player: Vec3) => cellsSwept(player, player).some((touched) => touched.equals(cell));
  return players.some(standsThere) ? 'inside-player' : undefined;
}

/** Vanilla moves a player up or down first, then along the level axes. A block that they are already in is no bar. */
export function judgeMove(from: Vec3, to: Vec3, isSolid: IsSolid): Rule | undefined {
  if (from.distanceTo(to) > 10) return 'through-blocks';
  const inside = cellsSwept(from, from);
  const isClear = (start: Vec3, end: Vec3) =>
    cellsSwept(start, end).every((cell) => !isSolid(cell) || inside.some((other) => other.equals(cell)));
  const raised = new Vec3(from.x, to.y, from.z);
  const corners = [new Vec3(to.x, to.y, from.z), new Vec3(from.x, to.y, to.z)];
  const passes = isClear(from, raised) && corners.some((corner) => isClear(raised, corner) && isClear(corner, to));
  return passes ? undefined : 'through-blocks';
}

export function judgeText(text: string): Rule | undefined {
  const isIllegal = (character: string) => character < ' ' || character === '\x7f' || character === '§';
  return text.length > 256 || [...text].some(isIllegal) ? 'chat-text' : undefined;
}

/** Each line adds 20, each tick takes 1 away, and over 200 is too fast. */
export class SpamCounter {
  #count = 0;
  #at = 0;

  judge(nowMs: number): Rule | undefined {
    this.#count = Math.max(0, this.#count - (nowMs - this.#at) / 50) + 20;
    this.#at = nowMs;
    return this.#count > 200 ? 'chat-rate' : undefined;
  }
}
