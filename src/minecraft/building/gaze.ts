import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import { type Cell, FACINGS, type Facing } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import { EYE_HEIGHT } from './sight.js';
import type { Zone } from './zone.js';

export interface Gaze {
  /** The cell that holds their feet, which may be far outside the zone. */
  stands: Cell;
  facing: Facing;
  /** The empty cell against the face that they look at, if it is in the zone. */
  at?: Cell;
}

const SIGHT = 32;
const STRIDE = 0.02;

/** Where a player is and looks. Undefined when they are too far off for the server to show them. */
export function gazeOf(bot: Bot, zone: Zone, name: string): Gaze | undefined {
  const entity = bot.players[name]?.entity;
  if (!entity?.isValid) return undefined;
  const { position, yaw, pitch } = entity;
  // mineflayer's yaw is 0 to the north, and grows anticlockwise.
  const facing = FACINGS.at(-Math.round(yaw / (Math.PI / 2)) % 4)!;
  const stands = zone.fromWorld(position.offset(0, 0.01, 0).floored());

  const eye = position.offset(0, EYE_HEIGHT, 0);
  const ahead = new Vec3(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
  let before: Cell | undefined;
  for (let reach = 0; reach < SIGHT; reach += STRIDE) {
    const cell = zone.fromWorld(eye.plus(ahead.scaled(reach)).floored());
    if (!zone.isPassable(cell))
      return before && CLASSIC_ZONE.contains(before) ? { stands, facing, at: before } : { stands, facing };
    before = cell;
  }
  return { stands, facing };
}
