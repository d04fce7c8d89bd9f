// The blocks that go with a material: stone bricks bring their stairs and slabs, and spruce its door and fence.

import { createRequire } from 'node:module';
import { blockTypes } from '../world/block-list.js';
import { isColor } from '../world/classic.js';
import { isDangerous } from '../world/hazards.js';
import { type Material, materialInWords, nameOf } from '../world/material.js';
import { Impossible } from './thing.js';

export interface Family {
  /** The full block. */
  block: Material;
  /** Of the same stuff, where the game has them. */
  stairs?: Material;
  slab?: Material;
  /** The species, where it is wood. */
  wood?: string;
  /** The dye, where it has one. */
  color?: string;
  /** These are of the same stuff where the game has them, and else of one that suits it. */
  fence: Material;
  gate: Material;
  door: Material;
  trapdoor: Material;
  log: Material;
  /** For corners and edges. */
  trim: Material;
  /** For a roof over it. */
  roof: Material;
}

const WOOD = /^(?:stripped_)?(oak|spruce|birch|jungle|acacia|dark_oak|pale_oak|mangrove|cherry|bamboo|crimson|warped)_/;
const DYE =
  /^(white|orange|magenta|light_blue|yellow|lime|pink|gray|light_gray|cyan|purple|blue|brown|green|red|black)_(?=wool|concrete|terracotta|glazed|stained|carpet|bed|tulip)/;

/** The first row that fits a block gives its trim, its roof and its woodwork. */
const COMPANIONS: [pattern: RegExp, trim: Material, roof: Material, wood: string][] = [
  [/^(red_)?nether|^netherrack/, 'polished_blackstone_bricks', 'blackstone', 'crimson'],
  [/blackstone|obsidian|coal|basalt/, 'polished_basalt', 'deepslate_tiles', 'dark_oak'],
  [/deepslate/, 'polished_deepslate', 'dark_oak_planks', 'spruce'],
  [/red_sandstone/, 'cut_red_sandstone', 'smooth_red_sandstone', 'acacia'],
  [/sandstone/, 'cut_sandstone', 'smooth_red_sandstone', 'birch'],
  [/quartz|calcite|diorite|^iron|^bone/, 'quartz_pillar', 'dark_prismarine', 'birch'],
  [/prismarine/, 'dark_prismarine', 'dark_prismarine', 'warped'],
  [/purpur|end_stone/, 'purpur_pillar', 'purpur_block', 'birch'],
  [/^bricks/, 'stone_bricks', 'deepslate_tiles', 'dark_oak'],
  [/stone_bricks/, 'polished_andesite', 'dark_oak_planks', 'spruce'],
  [/^(stone|smooth_stone|andesite|polished_andesite|tuff.*)$/, 'stone_bricks', 'spruce_planks', 'spruce'],
  [/cobblestone|mud|dirt/, 'spruce_log', 'spruce_planks', 'spruce'],
  [/glass/, 'smooth_quartz', 'glass', 'birch'],
  [/snow|ice$/, 'spruce_log', 'spruce_planks', 'spruce'],
  [/gold|diamond|emerald|lapis/, 'quartz_pillar', 'smooth_quartz', 'birch'],
  [/./, 'dark_oak_log', 'dark_oak_planks', 'dark_oak'],
];

const WOODEN_ROOFS: Record<string, Material> = {
  spruce: 'deepslate_tiles',
  dark_oak: 'stone_bricks',
  crimson: 'nether_bricks',
  warped: 'blackstone',
};

/** What stands in for a block that would fall, melt or flow. */
const STAND_INS: Record<string, Material> = {
  sand: 'sandstone',
  red_sand: 'red_sandstone',
  suspicious_sand: 'sandstone',
  gravel: 'andesite',
  suspicious_gravel: 'andesite',
  ice: 'packed_ice',
  frosted_ice: 'packed_ice',
  snow: 'snow_block',
  powder_snow: 'snow_block',
  iron_bars: 'iron_block',
  dirt_path: 'packed_mud',
  bamboo: 'bamboo_planks',
};

const existing = (...names: string[]): Material | undefined => names.find((name) => blockTypes().has(name));

const require = createRequire(import.meta.url);
let cubes: Set<string> | undefined;

/** Whether a block fills its cell in every state. */
export function isCube(material: Material): boolean {
  if (!cubes) {
    const WHOLE_CELL = 1;
    const shapes: Record<string, number | number[]> =
      require('minecraft-data/minecraft-data/data/pc/26.1/blockCollisionShapes.json').blocks;
    const names = Object.keys(shapes).filter((name) => [shapes[name]].flat().every((shape) => shape === WHOLE_CELL));
    cubes = new Set([...names, 'mud', 'soul_sand', 'honey_block']);
  }
  return cubes.has(nameOf(material)) || isColor(material);
}

/** The full block that some stairs, a slab, a fence, a pane or a carpet is made of. */
function fullBlockOf(name: string): Material {
  if (isColor(name)) return `${name}_wool`;
  if (Object.hasOwn(STAND_INS, name)) return STAND_INS[name]!;
  if (name.endsWith('_concrete_powder')) return name.replace('_powder', '');
  if (isCube(name)) return name;
  const stem = name.replace(/_(stairs|slab|wall|fence|fence_gate|door|trapdoor|pane|carpet|sapling)$/, '');
  return existing(`${stem}_planks`, `${stem}s`, `${stem}_block`, `${stem}_wool`, stem) ?? name;
}

export const logOf = (wood: string): Material => existing(`${wood}_log`, `${wood}_stem`, `${wood}_block`)!;

function findFamily(name: string): Family {
  const block = fullBlockOf(name);
  const wood = WOOD.exec(block)?.[1];
  const stem = block.replace(/_planks$|_block$|(?<=brick|tile)s$/, '');
  const own = (end: string): Material | undefined =>
    existing(`${stem}_${end}`, `${stem.replace('copper', 'cut_copper')}_${end}`, `${wood}_${end}`);
  const [, trim, roof, woodwork] = COMPANIONS.find(([pattern]) => pattern.test(block))!;
  const species = wood ?? woodwork;
  const woodenTrim = /_(log|stem)$/.test(block) && !block.startsWith('stripped') ? 'stripped_' : '';
  return {
    block,
    stairs: own('stairs'),
    slab: own('slab'),
    wood,
    color: DYE.exec(block)?.[1],
    fence: own('fence') ?? own('wall') ?? existing(`${block}_pane`, `${stem}_bars`) ?? `${species}_fence`,
    gate: `${species}_fence_gate`,
    door: `${species}_door`,
    trapdoor: `${species}_trapdoor`,
    log: logOf(species),
    trim: wood ? woodenTrim + logOf(wood) : trim,
    roof: wood ? (WOODEN_ROOFS[wood] ?? 'dark_oak_planks') : roof,
  };
}

const families = new Map<string, Family>();

export function familyOf(material: Material): Family {
  const name = nameOf(material);
  if (!families.has(name)) families.set(name, findFamily(name));
  return families.get(name)!;
}

/** Stairs of the material, or else stairs that suit it. */
export const stairsFor = (material: Material): Material =>
  familyOf(material).stairs ?? familyOf(familyOf(material).trim).stairs ?? familyOf(familyOf(material).door).stairs!;

export const slabFor = (material: Material): Material => familyOf(stairsFor(material)).slab!;

/** The full block with which to build in a material. Throws `Impossible` where there is none, as for a torch. */
export function buildingBlock(material: Material): Material {
  const { block } = familyOf(material);
  if (isDangerous(block)) throw new Impossible(`I do not build with ${materialInWords(material)}.`);
  if (!isCube(block))
    throw new Impossible(`I cannot build that out of ${materialInWords(material)}. Name a solid block.`);
  return block;
}

/** "oak" for oak planks, "stone brick" for stone bricks: a material as it stands before a noun. */
export const materialAsAdjective = (material: Material): string =>
  materialInWords(material).replace(/ (planks|block)$|(?<=brick|tile)s$/, '');
