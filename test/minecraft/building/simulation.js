// Plays a planned route with no server, under the referee's rules and a line-of-sight check of its own.
import { Vec3 } from 'vec3';
import { shift } from '#agent/world/cell.js';
import { CLASSIC_ZONE } from '#agent/world/classic.js';
import { feetAt, flightPath } from '#src/minecraft/building/flight-path.js';
import { planRoute } from '#src/minecraft/building/route.js';
import { aimPoint, eyeAt } from '#src/minecraft/building/sight.js';
import { Kind, Site } from '#src/minecraft/building/site.js';
import { judgeMove, judgePlacing, judgeReach } from '#src/server/rules.js';

export function box([x0, y0, z0], [x1, y1, z1]) {
  const cells = [];
  for (let x = x0; x <= x1; x++) for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) cells.push([x, y, z]);
  return cells;
}

export const without = (cells, others) => cells.filter((cell) => !others.some((other) => `${other}` === `${cell}`));

const vec = (cell) => new Vec3(...cell);

/** `faults` lists every broken rule, and every cell that ends up wrong without being reported as unreachable. */
export async function simulate({ standing = [], stone = [], dig = [], place = [], start = [0, 0, 7], ...options }) {
  const own = new Set(standing.map(String));
  const firm = new Set(stone.map(String));
  const isFirm = (cell) => cell[1] < 0 || firm.has(String(cell));
  const isSolid = (cell) => isFirm(cell) || own.has(String(cell));
  const isSolidAt = (position) => isSolid(position.toArray());
  const site = Site.from((cell) => (isFirm(cell) ? Kind.firm : isSolid(cell) ? Kind.own : Kind.air));
  const { steps, unreachable } = await planRoute({ site, start, dig, place, ...options });

  const faults = [];
  let here = start;
  let feet = vec(feetAt(start));
  let ticks = 0;
  for (const { op, at, side, station } of steps) {
    const flight = flightPath(here, station, (cell) => !isSolid(cell));
    for (const next of flight.map(vec)) {
      if (judgeMove(feet, next, isSolidAt)) faults.push(`flew through a block at ${next}`);
      feet = next;
    }
    here = station;
    ticks += Math.max(1, flight.length);
    const eye = eyeAt(station);
    const ray = shift(aimPoint(at, side), eye, -1);
    const isHidden = Array.from({ length: 200 }, (_, part) => shift(eye, ray, part / 200).map(Math.floor)).some(
      isSolid,
    );
    const fault =
      (!feet.equals(vec(feetAt(station))) && 'no way there') ||
      (!CLASSIC_ZONE.contains(at) && 'outside the zone') ||
      (isHidden && 'hidden') ||
      (op === 'place'
        ? judgePlacing(feet, vec(side), vec(at), isSolidAt, [feet])
        : (judgeReach(feet, vec(at)) ?? (!own.has(String(at)) && 'not its own block')));
    if (fault) faults.push(`${op} ${at}: ${fault}`);
    own[op === 'place' ? 'add' : 'delete'](String(at));
  }

  const expected = new Set(standing.map(String));
  for (const cell of without(dig, unreachable)) expected.delete(String(cell));
  for (const cell of without(place, unreachable)) expected.add(String(cell));
  for (const cell of new Set([...own, ...expected]))
    if (own.has(cell) !== expected.has(cell)) faults.push(`${cell} is wrong`);
  const supports = steps.filter(({ op, serves }) => op === 'place' && serves).length;
  return { faults, unreachable, steps, supports, ticks };
}
