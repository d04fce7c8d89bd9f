import { AXES, type Cell } from '../../../agent/world/cell.js';
import type { Zone } from '../../../agent/world/zone.js';

/** How far from the zone's edge a player still counts as being at it. */
export const NEAR = 16;

/** How many cells lie between the zone and this one, along the axis on which it is furthest out. */
export const distanceFrom = ({ min, max }: Zone, cell: Cell): number =>
  Math.max(0, ...AXES.flatMap((axis) => [min[axis] - cell[axis], cell[axis] - max[axis]]));

export const isNear = (zone: Zone, cell: Cell | undefined): boolean => !!cell && distanceFrom(zone, cell) <= NEAR;
