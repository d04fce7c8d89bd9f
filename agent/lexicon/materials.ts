// From a mention to a block, from a block to words, and how well the two agree.
import { blockTypes } from '../world/block-list.js';
import { type Material, nameOf } from '../world/material.js';
import { DYED, DYES, materialNames, WOODEN, WOODS } from './material-names.js';
import type { MaterialMention } from './token.js';

/** The block to build with. A bare colour is of the kind `colorsAre`: "wool", "concrete", "terracotta" or "glass". */
export function blockFor({ material, isColor }: MaterialMention, colorsAre = 'wool'): Material | undefined {
  return isColor ? `${material}_${colorsAre === 'glass' ? 'stained_glass' : colorsAre}` : material;
}

let phrases: Map<string, string[]> | undefined;

/** The usual ways to say a block or a colour, the most natural first. `Lexicon.read` maps each back to it. */
export function phrasesFor(material: Material): string[] {
  if (!phrases) {
    phrases = new Map();
    const exactFirst = [...materialNames()].sort(([, a], [, b]) => Number(!!a.family) - Number(!!b.family));
    for (const [phrase, name] of exactFirst)
      if (!name.isRare) phrases.set(name.material, [...(phrases.get(name.material) ?? []), phrase]);
  }
  const name = nameOf(material);
  return [...(phrases.get(name) ?? (blockTypes().has(name) ? [`minecraft:${name}`] : []))];
}

/** A pattern for ids that hold one of these words, alone or in the plural. */
const holding = (words: string): RegExp => new RegExp(`(?:^|_)(?:${words.replaceAll(' ', '|')})s?(?:_|$)`);

const DYED_BLOCK = new RegExp(`^(${DYES.join('|')})(?:_(?:${Object.keys(DYED).join('|')}))?$`);

/** Blocks that look like a colour without being dyed in it. */
const TINTS: Record<string, RegExp> = {
  white: holding('white quartz snow calcite diorite bone iron_block pale_oak'),
  light_gray: holding('gray andesite smooth_stone ^stone clay iron'),
  gray: holding('gray ^stone stone_brick smooth_stone cobblestone andesite deepslate tuff gravel basalt'),
  black: holding('blackstone obsidian coal_block netherite deepslate_tile'),
  brown: holding('brown oak(?!_leaves) spruce(?!_leaves) jungle(?!_leaves) dirt mud podzol ^terracotta soul'),
  red: holding('red ^brick nether_brick netherrack redstone crimson mangrove(?!_leaves) nether_wart poppy'),
  orange: holding('orange acacia(?!_leaves) ^copper ^cut_copper pumpkin red_sand red_sandstone honeycomb resin'),
  yellow: holding('yellow gold_block hay sponge glowstone ^sand ^sandstone end_stone dandelion'),
  lime: holding('green slime emerald melon'),
  green: holding('lime leaves grass moss emerald slime cactus melon'),
  cyan: holding('light_blue prismarine warped diamond oxidized'),
  light_blue: holding('blue cyan ice diamond'),
  blue: holding('blue cyan lapis water ice diamond'),
  purple: holding('magenta purpur amethyst crying_obsidian'),
  magenta: holding('purple pink purpur'),
  pink: holding('pink magenta cherry'),
};

/** Families whose blocks do not simply hold its word. */
const FAMILIES = new Map(
  Object.entries({
    wood: new RegExp(
      `(?:${WOODS.join('|')}|bamboo)_(?:planks|log|wood|stem|hyphae|mosaic|block|${WOODEN.join('|')}|wall_sign)`,
    ),
    log: /_(?:log|wood|hyphae)$|(?:crimson|warped)_stem$/,
    stone: holding('stone cobblestone blackstone sandstone andesite diorite granite deepslate tuff basalt'),
    metal: /^(?!.*_ore$).*(?:iron|gold(?!en)|copper|netherite|chain|anvil)/,
    flower: holding('poppy dandelion tulip orchid allium bluet daisy cornflower lily_of rose lilac peony sunflower'),
    light: holding('glowstone lantern torch lamp shroomlight froglight end_rod candle'),
    oak: /(?<!dark_|pale_)oak_/,
  }),
);

function isOfFamily(name: string, family: string): boolean {
  if (!FAMILIES.has(family)) FAMILIES.set(family, holding(family));
  return FAMILIES.get(family)!.test(name);
}

/** What a block's stairs, slabs and mossy kinds share with it: "stone_brick" for stone bricks, "oak" for oak planks. */
const stemOf = (name: string): string => name.replace(/_(?:block|planks|wall|pillar)$|(?<!s)s$/, '');

/** How well a mention describes a block that stands: 2 for that very block, 1 for its family, and 0 for any other. */
export function fits({ material, isColor, family }: MaterialMention, block: Material): 0 | 1 | 2 {
  if (!material) return 0;
  const [said, name] = [nameOf(material), nameOf(block)];
  if (said === name) return 2;
  if (isColor) return DYED_BLOCK.exec(name)?.[1] === said ? 2 : TINTS[said]?.test(name) ? 1 : 0;
  if (family) return family.split(' ').every((part) => isOfFamily(name, part)) ? 1 : 0;
  const dye = DYED_BLOCK.exec(said)?.[1];
  // A classic block has only a colour, and stands in the game as wool.
  if (dye && name === dye) return said === `${dye}_wool` ? 2 : 1;
  if (dye) return name.startsWith(said) ? 1 : 0;
  // People name a torch or a sign without saying that it hangs on a wall.
  if (name.replace('wall_', '') === said) return 2;
  return isOfFamily(name, stemOf(said)) ? 1 : 0;
}
