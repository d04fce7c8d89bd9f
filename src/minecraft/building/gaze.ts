import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import { type Cell, FACINGS, type Facing, shift } from '../../../agent/world/cell.js';
import { DIRECTIONS } from './block-states.js';
import { EYE_HEIGHT } from './planning/sight.js';
import type { Site } from './site.js';

export interface Gaze {
  /** The cell that holds their feet, which may be far outside the zone. */
  stands: Cell;
  facing: Facing;
  /** The empty cell against the face that they look at, wherever it is. */
  pointed?: Cell;
  /** The same cell, if it is in the zone. */
  at?: Cell;
}

const SIGHT = 64;

/** Where a player is and looks. Undefined when they are too far off for the server to show them. */
export function gazeOf(bot: Bot, site: Site, name: string): Gaze | undefined {
  const entity = bot.players[name]?.entity;
  if (!entity?.isValid) return undefined;
  const { position, yaw, pitch } = entity;
  // mineflayer's yaw is 0 to the north, and grows anticlockwise.
  const facing = FACINGS.at(-Math.round(yaw / (Math.PI / 2)) % 4)!;
  const stands = site.fromWorld(position.offset(0, 0.01, 0).floored());

  const ahead = new Vec3(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
  // Its types promise a bare cell, but it returns the block.
  const hit = bot.world.raycast(position.offset(0, EYE_HEIGHT, 0), ahead, SIGHT) as unknown as {
    position: Vec3;
    face: number;
  } | null;
  if (!hit) return { stands, facing };
  const pointed = shift(site.fromWorld(hit.position), Object.values(DIRECTIONS)[hit.face]!);
  return site.zone.contains(pointed) ? { stands, facing, pointed, at: pointed } : { stands, facing, pointed };
}
