// Facts about IGLU's files, which the collection writes and the laboratory reads.
import { createHash } from 'node:crypto';
import type { Color } from '../../agent/world/classic.js';

export const IGLU_GROUND = 63;
/** Each colour came in two shades. */
export const IGLU_IDS: Record<Color, number[]> = {
  blue: [57, 86],
  yellow: [50, 87],
  green: [59, 88],
  orange: [47, 89],
  purple: [56, 90],
  red: [60, 91],
};

/** From 0 to 99, the same for the same name. */
export const bucketOf = (name: string): number =>
  Number(BigInt(`0x${createHash('sha256').update(name).digest('hex')}`) % 100n);
