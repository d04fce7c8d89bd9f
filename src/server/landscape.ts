// The world before anyone builds in it.
import { RADIUS } from '../../agent/world/classic.js';
import { GROUND_DEPTH } from '../../agent/world/zone.js';
import type { ServerSettings } from './protocol.js';

export interface Landscape {
  /** The lowest and the highest level that hold anything. */
  levels: [number, number];
  blockAt(x: number, y: number, z: number): string;
}

const SOIL_DEPTH = 4;
const FLOWERS = ['poppy', 'dandelion', 'oxeye_daisy', 'cornflower'];

/** Greys only, since any colour on the floor would hide the blocks of that colour. */
function classicFloor({ origin: [centreX, ground, centreZ] }: ServerSettings): Landscape {
  return {
    levels: [ground - 2, ground - 1],
    blockAt(x, y, z) {
      if (y === ground - 2) return 'bedrock';
      if (y !== ground - 1) return 'air';
      const ring = Math.max(Math.abs(x - centreX), Math.abs(z - centreZ));
      if (ring <= RADIUS) return (x + z) % 2 === 0 ? 'white_concrete' : 'smooth_quartz';
      return ring === RADIUS + 1 ? 'gray_concrete' : 'light_gray_concrete';
    },
  };
}

/** Level grass. The zone is mown, and so shows against the long grass and the flowers around it. */
function meadow({ origin: [centreX, ground, centreZ], size }: ServerSettings): Landscape {
  const bottom = ground - GROUND_DEPTH - 1;
  return {
    levels: [bottom, ground],
    blockAt(x, y, z) {
      if (y < bottom || y > ground) return 'air';
      if (y === bottom) return 'bedrock';
      if (y < ground) return y === ground - 1 ? 'grass_block' : y < ground - SOIL_DEPTH ? 'stone' : 'dirt';
      if (Math.abs(x - centreX) <= size![0] >> 1 && Math.abs(z - centreZ) <= size![2] >> 1) return 'air';
      const mixed = Math.imul(Math.imul(x, 0x9e3779b1) ^ Math.imul(z, 0x85ebca6b) ^ (x * z), 0x2c1b3c6d) >>> 24;
      return FLOWERS[mixed] ?? (mixed < 56 ? 'short_grass' : 'air');
    },
  };
}

export const landscapeOf = (settings: ServerSettings): Landscape => (settings.size ? meadow : classicFloor)(settings);
