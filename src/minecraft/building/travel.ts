// Getting about between builds: back to the zone from afar, and to a place to wait.
import type { Bot } from 'mineflayer';
import pathfinding from 'mineflayer-pathfinder';
import { type Cell, distance, FACINGS, type Facing, shift } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE, HEIGHT, RADIUS } from '../../../agent/world/classic.js';
import { afterEvent, until } from '../connection/wait.js';
import { canFly, flyTo, isFlying, setFlying, stationOf } from './flight.js';
import { inSite, Kind } from './site.js';
import type { Zone } from './zone.js';

/** About a minute and a half of flight. From further off, a teleport is the better way. */
const FURTHEST = 1000;
const LEG = 24;
const MOST_SETBACKS = 6;
const WALK_DEADLINE_MS = 20_000;
const CHUNK_DEADLINE_MS = 20_000;
const OUTSIDE = RADIUS + 2;
const AHEAD: Record<Facing, Cell> = { north: [0, 0, -1], east: [1, 0, 0], south: [0, 0, 1], west: [-1, 0, 0] };

/** Walks with pathfinder, around the zone. It neither digs nor builds to get there. */
async function walkTo(bot: Bot, zone: Zone, goal: Cell, signal: AbortSignal): Promise<void> {
  if (!bot.pathfinder) bot.loadPlugin(pathfinding.pathfinder);
  const movements = new pathfinding.Movements(bot);
  Object.assign(movements, {
    canDig: false,
    canOpenDoors: false,
    allow1by1towers: false,
    allowParkour: false,
    scafoldingBlocks: [],
  });
  movements.exclusionAreasStep.push((block) =>
    block.position && CLASSIC_ZONE.contains(zone.fromWorld(block.position)) ? 50 : 0,
  );
  bot.pathfinder.setMovements(movements);
  const { x, y, z } = zone.toWorld(goal);
  let isOver = false;
  const end = () => {
    isOver = true;
  };
  bot.pathfinder.goto(new pathfinding.goals.GoalBlock(x, y, z)).then(end, end);
  try {
    await afterEvent(bot, 'physicsTick', () => isOver, { ms: WALK_DEADLINE_MS, signal });
  } finally {
    bot.pathfinder.setGoal(null);
    bot.clearControlStates();
  }
}

/** Brings the bot within reach of the zone, with all of it loaded. False if it cannot get there. */
export async function returnToZone(bot: Bot, zone: Zone, signal: AbortSignal): Promise<boolean> {
  const goal: Cell = [0, 0, OUTSIDE];
  for (let setbacks = 0, nearest = Number.POSITIVE_INFINITY; !inSite(stationOf(bot, zone)); ) {
    // No tick comes while the bot's own chunk is missing.
    if (!(await afterEvent(bot, 'physicsTick', () => true, { ms: CHUNK_DEADLINE_MS, signal }))) return false;
    const here = stationOf(bot, zone);
    const left = distance(here, goal);
    if (left < nearest) [nearest, setbacks] = [left, 0];
    else setbacks++;
    if (left > FURTHEST || setbacks > MOST_SETBACKS) return false;
    if (setbacks > 0) await afterEvent(bot, 'chunkColumnLoad', () => true, { ms: 1000, signal });

    const [x, y, z] = shift(here, shift(goal, here, -1), Math.min(1, LEG / left)).map(Math.round) as Cell;
    // Each setback is met with more height, which clears most hills and walls.
    if (canFly(bot)) await flyTo(bot, zone, [x, y + 8 * setbacks, z], signal);
    else await walkTo(bot, zone, [x, y, z], signal);
  }
  return until(bot, 'chunkColumnLoad', () => zone.isLoaded(), { ms: CHUNK_DEADLINE_MS, signal });
}

/** The places to stand on a ring just outside the zone. */
function standingPlaces(zone: Zone): Cell[] {
  const places: Cell[] = [];
  for (let along = -OUTSIDE; along <= OUTSIDE; along++)
    for (const edge of [-OUTSIDE, OUTSIDE])
      for (let y = -3; y < HEIGHT; y++) places.push([along, y, edge], [edge, y, along]);
  return places.filter((place) => {
    const ground = zone.kindAt(shift(place, [0, -1, 0]));
    return (
      (ground === Kind.own || ground === Kind.firm) &&
      zone.isPassable(place) &&
      zone.isPassable(shift(place, [0, 1, 0]))
    );
  });
}

const nearestTo = (target: Cell, places: Cell[]) =>
  places.toSorted((a, b) => distance(a, target) - distance(b, target))[0];

/** Comes down outside the zone. With no ground there it hovers, which is safer than a fall. */
export async function land(bot: Bot, zone: Zone, signal: AbortSignal): Promise<void> {
  const here = stationOf(bot, zone);
  if (!isFlying(bot) && !CLASSIC_ZONE.contains(here)) return;
  const place = nearestTo(here, standingPlaces(zone));
  if (canFly(bot) && !place) await flyTo(bot, zone, [here[0], here[1], OUTSIDE], signal);
  else if (!canFly(bot) || !inSite(here) || (await flyTo(bot, zone, place!, signal))) setFlying(bot, false);
}

/** Waits at the architect's right hand, and looks their way, so that "my left" and "your left" agree. */
export async function waitBeside(
  bot: Bot,
  zone: Zone,
  architect: Cell | undefined,
  facing: Facing,
  signal: AbortSignal,
) {
  const turns = FACINGS.indexOf(facing);
  const right = AHEAD[FACINGS[(turns + 1) % 4]!];
  const stands = architect ?? shift(right, AHEAD[facing], -OUTSIDE);
  const free = standingPlaces(zone).filter((place) => distance(place, stands) > 1);
  const place = nearestTo(shift(stands, right, 2), free);
  if (isFlying(bot) || !inSite(stationOf(bot, zone)) || !place) return;
  if (!(await until(bot, 'physicsTick', () => bot.entity.onGround, { ms: 3000, signal }))) return;
  if (distance(place, stationOf(bot, zone)) > 0) await walkTo(bot, zone, place, signal);
  await bot.look((-turns * Math.PI) / 2, 0, true);
}
