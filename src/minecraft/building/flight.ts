// Creative flight. mineflayer's own `flyTo` goes through walls, has no deadline, and cannot be stopped.
import type { Bot } from 'mineflayer';
import { type Cell, distance, shift } from '../../../agent/world/cell.js';
import { afterEvent } from '../connection/wait.js';
import { cellsTouched, feetAt, flightPath, straightFlight } from './flight-path.js';
import type { Zone } from './zone.js';

const TICK_DEADLINE_MS = 5000;
const GRAVITY = 0.08;
const FLYING_FLAG = 0b10;

export const canFly = (bot: Bot): boolean => bot.game.gameMode === 'creative';
export const isFlying = (bot: Bot): boolean => bot.physics.gravity === 0;

export function setFlying(bot: Bot, flying: boolean): void {
  if (flying) bot.entity.velocity.set(0, 0, 0);
  if (flying === isFlying(bot)) return;
  bot.setControlState('sprint', flying);
  bot.physics.gravity = flying ? 0 : GRAVITY;
  bot._client.write('abilities', { flags: flying ? FLYING_FLAG : 0 });
}

/** Resolves after the next tick, by which time the server has been sent the bot's position and view. */
export const nextTick = (bot: Bot, signal: AbortSignal): Promise<boolean> =>
  afterEvent(bot, 'physicsTick', () => true, { ms: TICK_DEADLINE_MS, signal });

/** The cell that holds the bot's feet, or the one above if it stands on a slab or the like. */
export function stationOf(bot: Bot, zone: Zone): Cell {
  const cell = zone.fromWorld(bot.entity.position.offset(0, 1e-6, 0).floored());
  return zone.isPassable(cell) ? cell : shift(cell, [0, 1, 0]);
}

export const isAt = (bot: Bot, zone: Zone, station: Cell): boolean =>
  distance(zone.fromWorld(bot.entity.position), feetAt(station)) < 1e-6;

/** Flies to `goal`, or as near as it can. False if it fell short, or the server or a new block stopped it. */
export async function flyTo(bot: Bot, zone: Zone, goal: Cell, signal: AbortSignal): Promise<boolean> {
  if (!canFly(bot)) return false;
  setFlying(bot, true);
  let here = zone.fromWorld(bot.entity.position);
  const start = stationOf(bot, zone);
  const centered = feetAt([start[0], here[1], start[2]]);
  const path = [
    ...straightFlight(here, centered),
    ...straightFlight(centered, feetAt(start)),
    ...flightPath(start, goal, zone.isPassable),
  ];
  if (path.length === 0) return isAt(bot, zone, goal);

  const advance = () => {
    const next = path.shift()!;
    const wasMoved = distance(zone.fromWorld(bot.entity.position), here) > 0.05;
    const inside = new Set(cellsTouched(here).map(String));
    const isBlocked = cellsTouched(here, next).some((cell) => !zone.isPassable(cell) && !inside.has(String(cell)));
    if (wasMoved || isBlocked || !canFly(bot)) return true;
    bot.entity.position = zone.toWorld(next);
    bot.entity.velocity.set(0, 0, 0);
    here = next;
    return path.length === 0;
  };
  await afterEvent(bot, 'physicsTick', advance, { ms: path.length * 200 + TICK_DEADLINE_MS, signal });
  return isAt(bot, zone, goal);
}
