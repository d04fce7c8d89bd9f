import { type Cell, shift } from '../../../agent/world/cell.js';

/** In world coordinates, which a player can see on the debug screen. */
export const positionText = (origin: Cell, cell: Cell = [0, 0, 0]): string => `(${shift(origin, cell).join(', ')})`;

/** "about 40 seconds" */
export function durationText(seconds: number): string {
  if (seconds < 90) return `about ${Math.max(5, 5 * Math.round(seconds / 5))} seconds`;
  return `about ${Math.round(seconds / 60)} minutes`;
}
