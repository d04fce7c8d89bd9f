import { type Cell, shift } from '../../agent/world/cell.js';
import type { ConnectSettings } from '../minecraft/connection/connect.js';

/** Twice as far as a bot hears plain lines, and more, so that a player is near one zone at most. */
export const ZONE_SPACING = 48;
export const MAX_ZONES = 32;

export interface Seat extends Pick<ConnectSettings, 'username'> {
  origin: Cell;
}

/** Zones in a square, in rows that run east from the first and follow one another to the south. */
export function seatsOf(first: Seat, count: number): Seat[] {
  if (count === 1) return [first];
  const columns = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, index) => ({
    username: `${first.username.slice(0, 14)}${index + 1}`,
    origin: shift(first.origin, [index % columns, 0, Math.floor(index / columns)], ZONE_SPACING),
  }));
}
