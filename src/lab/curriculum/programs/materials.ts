// The blocks that made worlds and instructions use.
import { phrasesFor } from '../../../../agent/lexicon/materials.js';
import { isCube } from '../../../../agent/things/families.js';
import { blockTypes } from '../../../../agent/world/block-list.js';
import { COLORS } from '../../../../agent/world/classic.js';
import type { Random } from '../../../../agent/world/random.js';

const words = (text: string): string[] => text.split(' ');
export const DYES = [...COLORS, ...words('white black pink gray brown cyan lime magenta light_blue light_gray')];
export const WOODS = words('oak oak spruce birch dark_oak jungle acacia cherry mangrove');
const COMMON = words(
  'stone stone cobblestone cobblestone stone_bricks stone_bricks bricks oak_planks oak_planks spruce_planks birch_planks dark_oak_planks oak_log spruce_log glass glass sandstone quartz_block gold_block iron_block diamond_block emerald_block obsidian dirt gravel glowstone mossy_cobblestone nether_bricks andesite granite diorite smooth_stone deepslate_bricks blackstone terracotta snow_block sea_lantern hay_block copper_block prismarine',
);

const CLASSES: Record<string, (random: Random) => string> = {
  glass: (random) =>
    random.chance(0.7) ? random.pick(['glass', 'glass', 'glass_pane']) : `${random.pick(DYES)}_stained_glass`,
  door: (random) => `${random.pick([...WOODS, 'iron'])}_door`,
  fence: (random) => `${random.pick(WOODS)}_fence`,
  light: (random) => random.pick(words('torch torch lantern glowstone sea_lantern campfire')),
  small: (random) => random.pick(words('torch torch lantern candle poppy dandelion flower_pot campfire oak_sapling')),
  liquid: (random) => random.pick(words('water water water lava')),
  furniture: (random) =>
    random.pick([
      ...words(
        'red_bed red_bed blue_bed chest chest crafting_table furnace torch torch lantern anvil bookshelf barrel enchanting_table flower_pot cauldron bell jukebox oak_sign poppy dandelion tnt cake beacon campfire pumpkin',
      ),
      `${random.pick(DYES)}_carpet`,
    ]),
  wood: (random) => `${random.pick(WOODS)}_planks`,
  color: (random) => random.pick(DYES),
};

let cubes: string[] | undefined;

/** A block's id, or in a small share of draws a bare colour. */
export function drawMaterial(random: Random, isOpen: boolean, kind?: string): string {
  if (!isOpen) return random.pick(COLORS);
  if (kind) return CLASSES[kind]!(random);
  cubes ??= [...blockTypes().keys()].filter(
    (name) => isCube(name) && phrasesFor(name).length && !/tnt|command|structure|spawner|infested|test/.test(name),
  );
  const draw = random.next();
  if (draw < 0.6) return random.pick(COMMON);
  return draw < 0.76
    ? random.pick(DYES)
    : draw < 0.88
      ? `${random.pick(DYES)}_${random.pick(words('wool concrete concrete terracotta stained_glass'))}`
      : random.pick(cubes);
}

export const MATERIAL_CLASSES = Object.keys(CLASSES);

/** A block that stands in a world. */
export function drawBlock(random: Random, isOpen: boolean): string {
  const material = drawMaterial(random, isOpen);
  return isOpen && DYES.includes(material) ? `${material}_wool` : material;
}

export function sayMaterial(random: Random, material: string): string {
  const phrases = phrasesFor(material);
  return random.chance(0.04) || !phrases.length ? material : phrases[Math.floor(random.next() ** 2 * phrases.length)]!;
}
