// What the catalogue knows of one kind of thing. To add a kind, write one of these and give it a word in presets.ts.
import type { Cell } from '../world/cell.js';
import type { Material } from '../world/material.js';
import type { Random } from '../world/random.js';
import type { Canvas } from './canvas.js';
import type { Design, Order, Setting } from './thing.js';

/** A design, as a kind reads it while it draws. */
export interface Brief {
  width: number;
  height: number;
  depth: number;
  main: Material;
  /** The material that was chosen for a part, or else `usual`. */
  material(part: string, usual: Material): Material;
  /** The material that was chosen for a part, if one was. */
  chosen(part: string): Material | undefined;
  /** `usual` is for a count that was left to the kind. */
  count(feature: string, usual?: number): number;
  style(feature: string): string;
  /** With no ground, whatever is drawn below y = 0 is lifted onto it. */
  hasGround: boolean;
  random: Random;
  text: string;
}

export interface Kind {
  setting?: Setting;
  /** Its natural body, its least, and its greatest where the zone is not the limit. */
  size: Cell;
  least: Cell;
  most?: Cell;
  /**
   * The axes that keep their proportion when only some of them are given. Those that are `locked` also keep it through
   * a change.
   */
  tied?: (0 | 1 | 2)[];
  locked?: boolean;
  /** The axes that "bigger" changes. All, if left out. */
  grows?: readonly (0 | 1 | 2)[];
  isDug?: boolean;
  /** It is a flat thing that stands up, so its second number is a height. */
  isUpright?: boolean;
  /** Its length runs away from its front. */
  isDeep?: boolean;
  /** Its left edge stays where it is when its size changes. */
  isHeldByLeft?: boolean;
  holdsWater?: boolean;
  rim?: number;
  main: Material;
  /** The part that the main material is for, then the other parts. */
  parts: string[];
  /** The parts that further materials go to: "a stone and oak house". */
  accents?: string[];
  /** Parts that take any block as it is named, such as flowers or crops, and the blocks that they take. */
  takes?: Record<string, RegExp>;
  /** The usual number of each feature that is counted. With `AUTO` it follows from the size. */
  counts?: Record<string, number>;
  /** The styles of each feature, the usual one first. */
  styles?: Record<string, string[]>;
  /** Makes a design's numbers agree, after an order was applied to `before`, which is the preset for a new one. */
  tidy?(design: Design, order: Order, before: Design, isNew: boolean): void;
  draw(canvas: Canvas, brief: Brief): void;
}

export const AUTO = -1;
