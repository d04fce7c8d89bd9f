// The world of the papers and their corpora: six colours, in a small zone with no ground.
import { Zone } from './zone.js';

export const COLORS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];

export const isColor = (word: string): word is Color => (COLORS as readonly string[]).includes(word);

/** Its place in `COLORS`, or -1. */
export const colorIndex = (word: string): number => (COLORS as readonly string[]).indexOf(word);

export const CLASSIC_ZONE = new Zone([11, 9, 11]);

export const [WIDTH, HEIGHT] = CLASSIC_ZONE.size;
export const RADIUS = CLASSIC_ZONE.max[0];
export const CELL_COUNT = CLASSIC_ZONE.volume;
