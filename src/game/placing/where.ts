// Where the zone belongs, for what an architect has said.
import type { Decision } from '../../../agent/dialog/decision.js';
import { saysHere } from '../../../agent/dialog/wording.js';
import { type Cell, shift, stepTowards } from '../../../agent/world/cell.js';
import type { Site } from '../../minecraft/building/site.js';
import type { Request } from '../hearing/request.js';
import { distanceFrom, NEAR } from './nearness.js';

/** How far before the architect a new zone's centre lies, so that what they ask for first is in the middle of it. */
const AHEAD = 8;
/** Someone who looks further than this is not pointing. */
const POINTING_RANGE = 40;
const MOST_DROP = 64;
const MOST_RISE = 8;

/** The lowest free cell of the open air at that place. Leaves and trunks are no ground. */
function onGround(site: Site, position: Cell): Cell {
  const cell = shift(position, site.origin, -1);
  const isGround = (drop: number) => {
    const { isPassable, name } = site.infoAt(shift(cell, [0, -drop, 0]));
    return !isPassable && !/_leaves$|_log$/.test(name);
  };
  if (site.blockAt(cell) === undefined) return position;
  let drop = 0;
  while (drop > -MOST_RISE && isGround(drop)) drop--;
  while (drop < MOST_DROP && !isGround(drop + 1)) drop++;
  return drop > -MOST_RISE && drop < MOST_DROP ? shift(position, [0, -drop, 0]) : position;
}

function pointedBy({ feet, pointed, text }: Request): Cell | undefined {
  const isInRange = feet && pointed && Math.hypot(...shift(pointed, feet, -1)) <= POINTING_RANGE;
  return isInRange && saysHere(text) ? pointed : undefined;
}

/** The centre of a zone for this line. Its architect must have been seen. */
export function originFor(site: Site, request: Request): Cell {
  const { feet, facing = 'north', command } = request;
  if (command?.kind === 'zone here' && site.isClassic) return feet!;
  const ahead = shift(feet!, stepTowards(facing), site.isClassic ? AHEAD : Math.min(AHEAD, site.zone.max[0]));
  const pointed = command?.kind === 'come' || site.isClassic ? undefined : pointedBy(request);
  return onGround(site, pointed ?? (command?.kind === 'zone here' ? feet! : ahead));
}

/** Whether the line speaks of a place of the architect's that the zone does not hold. */
export function pointsOutside({ origin, zone }: Site, request: Request): boolean {
  if (!request.feet || !saysHere(request.text)) return false;
  const pointed = pointedBy(request);
  return pointed ? !zone.contains(shift(pointed, origin, -1)) : isTurnedAway({ origin, zone }, request);
}

/** Whether the architect is far from the zone, or outside it with their back to it. */
export function isTurnedAway({ origin, zone }: Pick<Site, 'origin' | 'zone'>, { feet, facing = 'north' }: Request) {
  if (!feet) return false;
  const stands = shift(feet, origin, -1);
  const away = distanceFrom(zone, stands);
  return away > NEAR || (away > 0 && distanceFrom(zone, shift(stands, stepTowards(facing), AHEAD)) >= away + AHEAD);
}

/** Whether a plan only adds something, and so may be meant for wherever the architect is now. */
export const isNewWork = ({ zone }: Site, { actions }: Decision): boolean =>
  actions.length > 0 && actions.every(({ op, block }) => op === 'place' || block === zone.ground);
