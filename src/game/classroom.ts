import { type Cell, shift } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import type { ConnectSettings } from '../minecraft/connection/connect.js';
import { NEAR } from './placing/nearness.js';

/** Between two zones: more than twice as far as a bot hears plain lines, so that a player is near one at most. */
const GAP = 2 * NEAR + 5;
export const MAX_ZONES = 32;

export interface Seat<Origin = Cell> extends Pick<ConnectSettings, 'username'> {
  origin: Origin;
}

/** Zones in a square, in rows that run east from the first and follow one another to the south. */
export function seatsOf<Origin extends Cell | undefined>(
  first: Seat<Origin>,
  count: number,
  [width, , depth] = CLASSIC_ZONE.size,
): Seat<Origin>[] {
  if (count === 1) return [first];
  const columns = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => {
    const offset: Cell = [(index % columns) * (width + GAP), 0, Math.floor(index / columns) * (depth + GAP)];
    const origin = first.origin && shift(first.origin, offset);
    return { username: `${first.username.slice(0, 14)}${index + 1}`, origin: origin as Origin };
  });
}
