// Getting about between builds: back to the zone from afar, and to a place to wait.
import type { Bot } from 'mineflayer';
import pathfinding from 'mineflayer-pathfinder';
import {
  type Cell,
  distance,
  FACINGS,
  type Facing,
  shift,
  stepTowards,
  turnFacing,
} from '../../../agent/world/cell.js';
import { afterEvent, until } from '../connection/wait.js';
import { DOWN, UP } from './block-states.js';
import { type Box, cellsOf, isInBox } from './boxes.js';
import { canFly, flyTo, isFlying, setFlying, stationOf } from './flight.js';
import type { Site } from './site.js';

/** About a minute and a half of flight. From further off, a teleport is the better way. */
const FURTHEST = 1000;
const LEG = 24;
const MOST_SETBACKS = 6;
const WALK_DEADLINE_MS = 20_000;
const CHUNK_DEADLINE_MS = 20_000;
/** How far from a build the bot waits. */
const CLEARANCE = 2;

/** Walks with pathfinder, around the build. It neither digs nor builds to get there. */
async function walkTo(bot: Bot, site: Site, build: Box, goal: Cell, signal: AbortSignal): Promise<void> {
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
    block.position && isInBox(build, site.fromWorld(block.position)) ? 50 : 0,
  );
  bot.pathfinder.setMovements(movements);
  const { x, y, z } = site.toWorld(goal);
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

/** Just south of the classic zone, or in the middle of any other, from where all of it is in view. */
export const meetingPlace = ({ isClassic, zone }: Site): Cell => [0, 0, isClassic ? zone.max[2] + CLEARANCE : 0];

/** Brings the bot within reach of the zone, with all of it loaded. False if it cannot get there. */
export async function returnToZone(bot: Bot, site: Site, signal: AbortSignal): Promise<boolean> {
  const goal = meetingPlace(site);
  for (let setbacks = 0, nearest = Number.POSITIVE_INFINITY; !site.isNear(stationOf(bot, site)); ) {
    // No tick comes while the bot's own chunk is missing.
    if (!(await afterEvent(bot, 'physicsTick', () => true, { ms: CHUNK_DEADLINE_MS, signal }))) return false;
    const here = stationOf(bot, site);
    const left = distance(here, goal);
    if (left < nearest) [nearest, setbacks] = [left, 0];
    else setbacks++;
    if (left > FURTHEST || setbacks > MOST_SETBACKS) return false;
    if (setbacks > 0) await afterEvent(bot, 'chunkColumnLoad', () => true, { ms: 1000, signal });

    const [x, y, z] = shift(here, shift(goal, here, -1), Math.min(1, LEG / left)).map(Math.round) as Cell;
    // Each setback is met with more height, which clears most hills and walls.
    if (canFly(bot)) await flyTo(bot, site, [x, y + 8 * setbacks, z], signal);
    else await walkTo(bot, site, site.zone, [x, y, z], signal);
  }
  // From its edge, the far side of a large zone may be beyond the server's view distance.
  if (!site.isLoaded() && !site.isClassic) await flyTo(bot, site, [0, Math.max(stationOf(bot, site)[1], 0), 0], signal);
  return until(bot, 'chunkColumnLoad', () => site.isLoaded(), { ms: CHUNK_DEADLINE_MS, signal });
}

/** In each of the box's columns, the highest place to stand that is within its height. */
function standingPlaces(site: Site, { min, max }: Box, isWanted: (cell: Cell) => boolean): Cell[] {
  return [...cellsOf({ min: [min[0], max[1], min[2]], max })].flatMap((top) => {
    let place = top;
    if (!isWanted([top[0], 0, top[2]])) return [];
    const isStanding = () =>
      site.infoAt(shift(place, DOWN)).isCube && site.isPassable(place) && site.isPassable(shift(place, UP));
    while (place[1] >= min[1] && !isStanding()) place = shift(place, DOWN);
    return place[1] >= min[1] ? [place] : [];
  });
}

const isOver = ({ min, max }: Box, [x, , z]: Cell, margin: number) => isInBox({ min, max }, [x, min[1], z], margin);

function placesAround(site: Site, build: Box): Cell[] {
  const ring = {
    min: shift(build.min, [-CLEARANCE, -8, -CLEARANCE]),
    max: shift(build.max, [CLEARANCE, 4, CLEARANCE]),
  };
  ring.min[1] = Math.min(ring.min[1], -3);
  return standingPlaces(site, ring, (cell) => !isOver(build, cell, CLEARANCE - 1));
}

const nearestTo = (target: Cell, places: Cell[]) =>
  places.toSorted((a, b) => distance(a, target) - distance(b, target))[0];

/** Comes down beside the build. With no ground there it hovers, which is safer than a fall. */
export async function land(bot: Bot, site: Site, build: Box, signal: AbortSignal): Promise<void> {
  const here = stationOf(bot, site);
  if (!isFlying(bot) && !isInBox(build, here) && !isInBox(build, shift(here, UP))) return;
  const place = nearestTo(here, placesAround(site, build));
  if (!canFly(bot)) {
    setFlying(bot, false);
    if (place && site.isNear(here)) await walkTo(bot, site, build, place, signal);
  } else if (!place) await flyTo(bot, site, [here[0], here[1], build.max[2] + CLEARANCE], signal);
  else if (!site.isNear(here) || (await flyTo(bot, site, place, signal))) setFlying(bot, false);
}

/** Waits at the architect's right hand, and looks their way, so that "my left" and "your left" agree. */
export async function waitBeside(
  bot: Bot,
  site: Site,
  build: Box,
  { stands, facing }: { stands?: Cell; facing: Facing },
  signal: AbortSignal,
): Promise<void> {
  if (isFlying(bot) || !site.isNear(stationOf(bot, site))) return;
  const right = stepTowards(turnFacing(facing, -1));
  const centre = shift(build.min, shift(build.max, build.min, -1), 0.5);
  const architect =
    stands ?? shift(shift([centre[0], 0, centre[2]], right), stepTowards(facing), -distance(build.min, build.max));
  const wanted = shift(architect, right, 2);
  const beside = { min: shift(wanted, [-2, -3, -2]), max: shift(wanted, [2, 1, 2]) };
  const isBeside = stands && !site.isClassic && site.isNear(wanted) && !isOver(build, wanted, 0);
  const places = isBeside ? standingPlaces(site, beside, (cell) => !isOver(build, cell, 0)) : placesAround(site, build);
  const place = nearestTo(
    wanted,
    places.filter((cell) => distance(cell, architect) > 1),
  );
  if (!place || !(await until(bot, 'physicsTick', () => bot.entity.onGround, { ms: 3000, signal }))) return;
  if (distance(place, stationOf(bot, site)) > 0) await walkTo(bot, site, build, place, signal);
  await bot.look((-FACINGS.indexOf(facing) * Math.PI) / 2, 0, true);
}
