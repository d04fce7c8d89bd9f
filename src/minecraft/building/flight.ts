// Creative flight. mineflayer's own `flyTo` goes through walls, has no deadline, and cannot be stopped.
import type { Bot } from 'mineflayer';
import { type Cell, distance } from '../../../agent/world/cell.js';
import { afterEvent } from '../connection/wait.js';
import { cellsTouched, feetAt, flightPath, stationAt } from './flight-path.js';
import type { Site } from './site.js';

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

export const stationOf = (bot: Bot, site: Site): Cell =>
  stationAt(site.fromWorld(bot.entity.position), site.isPassable);

export const isAt = (bot: Bot, site: Site, station: Cell): boolean =>
  distance(site.fromWorld(bot.entity.position), feetAt(station)) < 1e-6;

/** Moves the bot one tick's flight, which the next tick tells the server. False if a block is in the way. */
export function moveTo(bot: Bot, site: Site, next: Cell): boolean {
  const here = site.fromWorld(bot.entity.position);
  const isInside = (cell: Cell) => cellsTouched(here).some((other) => distance(cell, other) === 0);
  if (cellsTouched(here, next).some((cell) => !site.isPassable(cell) && !isInside(cell))) return false;
  bot.entity.position = site.toWorld(next);
  bot.entity.velocity.set(0, 0, 0);
  return true;
}

/** Flies to `goal`, or as near as it can. False if it fell short, or the server or a new block stopped it. */
export async function flyTo(bot: Bot, site: Site, goal: Cell, signal: AbortSignal): Promise<boolean> {
  if (!canFly(bot)) return false;
  setFlying(bot, true);
  let here = site.fromWorld(bot.entity.position);
  const path = flightPath(here, goal, site.isPassable);
  if (path.length === 0) return isAt(bot, site, goal);

  const advance = () => {
    const next = path.shift()!;
    const wasMoved = distance(site.fromWorld(bot.entity.position), here) > 0.05;
    if (wasMoved || !canFly(bot) || !moveTo(bot, site, next)) return true;
    here = next;
    return path.length === 0;
  };
  await afterEvent(bot, 'physicsTick', advance, { ms: path.length * 200 + TICK_DEADLINE_MS, signal });
  return isAt(bot, site, goal);
}
