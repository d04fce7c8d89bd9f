// What a thing is, and all that a program may do with one. The members only point at words, so a new kind, word or
// feature needs no training.
import type { Cell, Facing } from '../world/cell.js';
import type { Block, Grid } from '../world/grid.js';
import type { Material } from '../world/material.js';

export const SCALES = ['tiny', 'small', 'natural', 'large', 'huge'] as const;
export type Scale = (typeof SCALES)[number];

/** A side of a thing, for someone who stands before its front and looks at it. */
export type ThingSide = 'front' | 'back' | 'left' | 'right';

/** What the architect said of one feature: "two floors", "a flat roof", "a spruce roof", "more windows". */
export interface Wish {
  /** A value of `Catalogue.featureWords`. With a style it may be empty: "a round tower". */
  feature: string;
  count?: number;
  material?: Material;
  /** A value of `Catalogue.styleWords`. */
  style?: string;
  side?: ThingSide;
  /** With nothing else said, the feature is wanted, or one more of it. */
  amount?: 'more' | 'fewer' | 'none';
}

/** All that the architect said of a new thing, or of a change to one. The catalogue chooses the rest. */
export interface Order {
  /** Width across its front, height and depth, each where it was given, in the terms of `Design.body`. */
  size?: [width?: number, height?: number, depth?: number];
  scale?: Scale;
  /** The main one first. */
  materials?: Material[];
  wishes?: Wish[];
  /** For lettering. */
  text?: string;
}

/** The arguments from which a thing's blocks follow. It is plain JSON, as it is stored in dialog lines. */
export interface Design {
  kind: string;
  /** What the architect called it: "cottage". */
  word: string;
  /** The box that holds all of it: width across its front, height above its base, and depth. */
  size: Cell;
  /** Its size as the architect means it: that of a house's walls, without the eaves and the roof. */
  body: Cell;
  /** The levels of it that lie below its base, as a pond's do. */
  sunk?: number;
  /** By part, and `main`. */
  materials: Record<string, Material>;
  features: Record<string, string | number>;
  seed: number;
  text?: string;
}

export interface Thing extends Design {
  id: number;
  /** The corner of its box with the least x and z, at the level of its base. */
  corner: Cell;
  /** The way that its front looks. */
  facing: Facing;
  isMirrored?: boolean;
}

/**
 * Where a kind goes. `free` stands or lies anywhere; `span` runs along its width, between two things where they are
 * named; `ring` goes around what is named; a `fitting` is a part for something that stands.
 */
export type Setting = 'free' | 'span' | 'ring' | 'fitting';

export interface ThingBlock {
  at: Cell;
  /** `AIR` where the thing needs the cell to be empty, as in a tunnel or a dug pond. */
  material: Material;
  /** A value of `Catalogue.featureWords`: "roof", "walls", "door". */
  part: string;
}

/** A named part of a structure. */
export interface Part {
  name: string;
  cells: Cell[];
}

/** Thrown with a sentence for the architect when something cannot be done as asked. */
export class Impossible extends Error {
  override name = 'Impossible';
}

export interface About {
  kind: string;
  setting: Setting;
  /** A large thing is offered before it is built, when neither size nor material was given. */
  isLarge: boolean;
  /** Its height is how deep it goes into the ground. */
  isDug: boolean;
  /** Its length is its depth, as for stairs or a dock. */
  isDeep: boolean;
  /** How thick a ring is. */
  rim: number;
  /** What a wish may name. */
  features: readonly string[];
}

export interface Catalogue {
  /** Each lower-case phrase for a thing, singular and plural, and the word that it stands for: "huts" gives "hut". */
  thingWords: ReadonlyMap<string, string>;
  /** Each phrase for a part or a feature, and its name: "storeys" gives "floors". */
  featureWords: ReadonlyMap<string, string>;
  /** Each phrase for a style, and its name: "gabled" gives "pitched". */
  styleWords: ReadonlyMap<string, string>;
  about(word: string): About;
  /**
   * Sizes are kept within what the kind allows and within `room`, which `isSmaller` tells.
   * A wish for a feature that the kind lacks is passed over.
   */
  design(word: string, order: Order, site: { room: Cell; hasGround: boolean; seed: number }): Design;
  /** The design after a change; undefined when the kind has no such feature. A `scale` is relative to its present size. */
  redesign(design: Design, order: Order, room: Cell): Design | undefined;
  /** Whether the design came out smaller than the order asked. */
  isSmaller(design: Design, order: Order): boolean;
  /** The thing with a new design, and with the middle of its front wall where it was. */
  changed(thing: Thing, design: Design): Thing;
  /** In the zone's cells, with states turned. */
  blocksOf(thing: Thing): ThingBlock[];
  /** The blocks that add a fitting to any structure, which may replace some of its own. `front` is the side that it shows. */
  fit(word: string, order: Order, host: { grid: Grid; cells: Cell[]; front: Facing }): ThingBlock[];
  /** The parts of a structure that nobody described, from its geometry. */
  partsOf(grid: Grid, cells: readonly Cell[]): Part[];
  /** "a 7 by 9 oak cottage with a spruce roof" */
  describe(design: Design): string;
}

/** The architect's saved builds, by lower-case name. Their cells are relative to any origin, and their front is south. */
export type SavedBuilds = Readonly<Record<string, Block[]>>;
