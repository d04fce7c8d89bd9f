// Moving while clicking. Climbing is slow, so most of it is best done in ticks that have a click anyway.
import { type Cell, distance } from '../../../../agent/world/cell.js';
import { cellsTouched, feetAt, straightFlight } from '../flight-path.js';
import type { Agenda } from './agenda.js';
import type { Model } from './model.js';
import { eyeOf } from './sight.js';
import { isLikelyInReach, LIKELY_REACH } from './stations.js';
import { squaredDistance, type Task } from './tasks.js';

const RADIUS = 8;
/** It comes no nearer to a block's column than this. */
const KEEP_OFF = 2.5;

/** Single ticks of flight towards the blocks that are not in reach yet, best first. None leaves a ready one behind. */
export function drifts(model: Model, feet: Cell, agenda: Agenda): Cell[] {
  const eye = eyeOf(feet);
  const near = agenda.upcoming.near(eye, RADIUS);
  const costOf = ({ at }: Task) => squaredDistance(eye, at) + 4 * at[1];
  const further = near.filter((task) => !isLikelyInReach(eye, task));
  if (further.length === 0) return [];
  const target = further.reduce((best, task) => (costOf(task) < costOf(best) ? task : best));

  const [x, y, z] = feetAt(target.at);
  const [level = feet] = Math.hypot(x - feet[0], z - feet[2]) > KEEP_OFF ? straightFlight(feet, [x, feet[1], z]) : [];
  const [climb = feet] = straightFlight(feet, [feet[0], Math.max(feet[1], y + 1), feet[2]]);
  const steps: Cell[] = [[level[0], climb[1], level[2]], climb, level];
  const kept = [...agenda.urgent.slice(0, 3), ...near.filter((task) => task.waits === 0 && isLikelyInReach(eye, task))];
  const keepsInReach = (next: Cell) =>
    kept.every(({ at }) => squaredDistance(eyeOf(next), at) <= Math.max(LIKELY_REACH ** 2, squaredDistance(eye, at)));
  return steps.filter(
    (next) => distance(next, feet) > 0 && cellsTouched(feet, next).every(model.isPassable) && keepsInReach(next),
  );
}
