// What a vanilla server refuses. Nothing here is shared with the bot, so that one mistake cannot pass on both sides.
import { Vec3 } from 'vec3';
import type { Violation } from './protocol.js';
import type { Outcome } from './vanilla/placing.js';

type Rule = Violation['rule'];
export type IsSolid = (position: Vec3) => boolean;

const REACH = 4.5;
const EYE_HEIGHT = 1.62;
/** A player's box, less the rounding error that vanilla forgives. */
const HALF_WIDTH = 0.3 - 1e-5;
const FOOT = 1e-5;
const TOP = 1.8 - 1e-5;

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

/** `outcome` is what the click on `against` would do. */
export function judgeClick(
  feet: Vec3,
  against: Vec3,
  isAir: boolean,
  outcome: Outcome,
  players: Vec3[],
): Rule | undefined {
  if (judgeReach(feet, against)) return 'reach';
  if (isAir) return 'against-air';
  if (outcome.kind === 'full') return 'full-cell';
  const overlaps = (player: Vec3, cell: Vec3, box: number[]) => {
    const { x, y, z } = player.minus(cell);
    const [low, high] = [
      [x - HALF_WIDTH, y + FOOT, z - HALF_WIDTH],
      [x + HALF_WIDTH, y + TOP, z + HALF_WIDTH],
    ];
    return [0, 1, 2].every((axis) => high[axis]! > box[axis]! && low[axis]! < box[axis + 3]!);
  };
  const isInside = ([cell, { boxes }]: Outcome['blocks'][number]) =>
    players.some((player) => boxes.some((box) => overlaps(player, cell, box)));
  return outcome.kind === 'place' && outcome.blocks.some(isInside) ? 'inside-player' : undefined;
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
