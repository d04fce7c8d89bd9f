import type { Material } from '../../world/material.js';
import type { Face } from '../canvas.js';

/** From one floor to the next, where the height leaves it open. */
export const STOREY = 4;

/** What the parts of a house agree on. Its ground floor is the level y = 0, so one walks on y = 1. */
export interface Layout {
  faces: Face[];
  /** The level of each floor's boards. */
  levels: number[];
  storey: number;
  /** The faces that have a door, the main one first. */
  doors: Face[];
  isModern: boolean;
  frame: Material;
  foundation: Material;
  floor: Material;
  roof: Material;
  /** The places along a face where the frame stands. */
  postsOf(face: Face): number[];
}
