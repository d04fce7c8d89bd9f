// Where to hover for a click.
import { type Cell, cellKey, distance, shift } from '../../../../agent/world/cell.js';
import { cellsOf } from '../boxes.js';
import { feetAt, flightPath, flightTicks, stationAt } from '../flight-path.js';
import type { Model } from './model.js';
import { type Aim, eyeOf, findAim, NEAR } from './sight.js';
import { squaredDistance, type Task } from './tasks.js';

/** From a cell to each station that may have it in reach. */
const OFFSETS = [...cellsOf({ min: [-5, -6, -5], max: [5, 4, 5] })].filter(
  (offset) => squaredDistance(eyeOf(feetAt(offset)), [0, 0, 0]) <= NEAR ** 2,
);
/** Counted against each new station, so that a hop for one block does not beat a flight for many. */
const STATION_TICKS = 4;
/** A block this near the eye is likely to be in reach. */
export const LIKELY_REACH = 4.2;
const MOST_FAILED_FLIGHTS = 2;

/** A block is mostly placed on the one below, whose top is seen only from above. */
export const isLikelyInReach = (eye: Cell, { op, at }: Task): boolean =>
  (op === 'dig' || at[1] < eye[1] - 0.5) && squaredDistance(eye, at) < LIKELY_REACH ** 2;

/** Like `findAim`, but never for a block that would shut the bot in. */
export function findSafeAim(model: Model, feet: Cell, task: Task): Aim | undefined {
  const aim = findAim(model, feet, task);
  if (!aim || task.op !== 'place' || task.block.isPassable) return aim;
  const station = stationAt(feet, model.isPassable);
  const isShutIn = () => model.enclosureOf(station) !== undefined;
  return model.supposing(task.cells, task.block, isShutIn) && !isShutIn() ? undefined : aim;
}

/** Whether the task can be done from here, and with it the one that it is a support for. */
function serves(model: Model, feet: Cell, task: Task): boolean {
  const { holds, cells, block } = task;
  if (!findSafeAim(model, feet, task)) return false;
  return !holds || model.supposing(cells, block, () => findAim(model, feet, holds) !== undefined);
}

/**
 * The flight to a station from which the task can be done. Of those it takes the one that promises the most of
 * `others` for its distance, which with no others is the nearest.
 */
export function flightFor(model: Model, feet: Cell, task: Task, others: readonly Task[] = []): Cell[] | undefined {
  const candidates = OFFSETS.map((offset) => shift(task.at, offset))
    .filter((station) => model.fits(station))
    .map((station) => {
      const eye = eyeOf(feetAt(station));
      let promise = 1;
      for (const other of others) if (isLikelyInReach(eye, other)) promise++;
      return { station, rate: promise / (STATION_TICKS + flightTicks(feet, feetAt(station))) };
    })
    .sort((a, b) => b.rate - a.rate);

  const ownEnclosure = model.enclosureOf(stationAt(feet, model.isPassable));
  const enclosures: Set<number>[] = [];
  let failedFlights = 0;
  for (const { station } of candidates) {
    const key = cellKey(station);
    if (ownEnclosure ? !ownEnclosure.has(key) : enclosures.some((enclosure) => enclosure.has(key))) continue;
    if (!serves(model, feetAt(station), task)) continue;
    const enclosure = !ownEnclosure && model.enclosureOf(station);
    if (enclosure) {
      enclosures.push(enclosure);
      continue;
    }
    const flight = flightPath(feet, station, model.isPassable);
    if (distance(flight.at(-1) ?? feet, feetAt(station)) < 1e-6) return flight;
    if (++failedFlights > MOST_FAILED_FLIGHTS) break;
  }
  return undefined;
}
