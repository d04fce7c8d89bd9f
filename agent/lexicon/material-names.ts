// What players call each block.
import { blockTypes } from '../world/block-list.js';
import type { MaterialMention } from './token.js';

const list = (text: string): string[] => text.split(', ');

/** The sixteen dyes, and the names of each. */
const COLOR_NAMES = {
  white: 'white, cream, ivory',
  light_gray: 'light gray, light grey, pale gray, silver',
  gray: 'gray, grey, dark gray, dark grey',
  black: 'black',
  brown: 'brown, dark brown, light brown, tan, beige',
  red: 'red, dark red, bright red, scarlet, maroon',
  orange: 'orange, amber',
  yellow: 'yellow, bright yellow',
  lime: 'lime, lime green, light green, bright green',
  green: 'green, dark green, olive',
  cyan: 'cyan, teal, turquoise, aqua',
  light_blue: 'light blue, sky blue, pale blue, baby blue',
  blue: 'blue, dark blue, navy, navy blue, royal blue',
  purple: 'purple, violet, dark purple, indigo',
  magenta: 'magenta, fuchsia, hot pink, light purple',
  pink: 'pink, light pink',
};
export const DYES = Object.keys(COLOR_NAMES);

/** Blocks that come in every dye. */
export const DYED = {
  wool: 'wool, woolen, woollen',
  concrete: 'concrete, cement',
  stained_glass: 'glass, stained glass',
  stained_glass_pane: 'glass pane, stained glass pane, pane',
  terracotta: 'terracotta, terra cotta, clay, hardened clay, stained clay',
  glazed_terracotta: 'glazed terracotta',
  concrete_powder: 'concrete powder',
  carpet: 'carpet, rug',
  bed: 'bed',
  banner: 'banner',
  candle: 'candle',
  shulker_box: 'shulker box, shulker',
};

export const WOODS = list('oak, spruce, birch, jungle, acacia, dark_oak, mangrove, cherry, pale_oak, crimson, warped');
export const WOODEN = list('stairs, slab, fence, fence_gate, door, trapdoor, button, pressure_plate, sign, shelf');

/** Names for many blocks: the customary block, the family, and the names. */
const FAMILIES: [string, string, string][] = [
  ['oak_planks', 'wood', 'wood, wooden, timber, lumber'],
  ['oak_planks', 'planks', 'planks, wood planks, wooden planks, boards'],
  ['oak_log', 'log', 'logs, wood logs, wooden logs, tree trunk'],
  ['stripped_oak_log', 'stripped', 'stripped logs, stripped wood'],
  ['oak_leaves', 'leaves', 'leaves, foliage'],
  ['oak_sapling', 'sapling', 'sapling'],
  ['stone', 'stone', 'stone, rock'],
  ['iron_block', 'metal', 'metal, steel, metallic'],
  ['poppy', 'flower', 'flower'],
  ['red_tulip', 'tulip', 'tulip'],
  ['red_mushroom_block', 'mushroom', 'mushroom'],
  ['brain_coral_block', 'coral', 'coral'],
  ['iron_ore', 'ore', 'ore'],
  ['ochre_froglight', 'froglight', 'froglight'],
  ['white_wool', 'wool', 'wool, woolen, woollen, cloth'],
  ['white_concrete', 'concrete', 'concrete, cement'],
  ['white_concrete_powder', 'concrete_powder', 'concrete powder'],
  ['white_stained_glass', 'stained_glass', 'stained glass'],
  ['white_stained_glass_pane', 'stained_glass_pane', 'stained glass pane'],
  ['white_glazed_terracotta', 'glazed_terracotta', 'glazed terracotta'],
  ['white_carpet', 'carpet', 'carpet, rug'],
  ['white_banner', 'banner', 'banner'],
  ['red_bed', 'bed', 'bed'],
  ['glowstone', 'light', 'light, lamp'],
];

/** Other names of one block, the most natural first. */
const NICKNAMES = {
  cobblestone: 'cobblestone, cobble, cobbles',
  bricks: 'brick, bricks, clay bricks, brickwork',
  mossy_cobblestone: 'mossy cobblestone, mossy cobble, mossy stone, moss stone',
  mossy_stone_bricks: 'mossy stone bricks, mossy bricks',
  cracked_stone_bricks: 'cracked stone bricks, cracked bricks, cracked stone',
  chiseled_stone_bricks: 'chiseled stone bricks, chiseled stone',
  smooth_stone: 'smooth stone, polished stone',
  cobbled_deepslate: 'cobbled deepslate, deepslate cobble',
  deepslate: 'deepslate, slate',
  blackstone: 'blackstone, black stone',
  polished_blackstone_bricks: 'polished blackstone bricks, blackstone bricks',
  quartz_block: 'quartz, marble, nether quartz',
  gold_block: 'gold, golden',
  lapis_block: 'lapis, lapis lazuli',
  snow_block: 'snow, snowy',
  snow: 'snow layer',
  ice: 'ice, icy',
  sand: 'sand, sandy',
  dirt: 'dirt, soil, earth',
  grass_block: 'grass, grassy, turf',
  hay_block: 'hay, hay bale, straw, thatch',
  bamboo_block: 'bamboo',
  bamboo_planks: 'bamboo planks, bamboo wood',
  bamboo: 'bamboo stalk, bamboo plant',
  terracotta: 'terracotta, hardened clay, terra cotta',
  glass: 'glass, clear glass',
  glass_pane: 'glass pane, pane, window pane',
  iron_bars: 'iron bars, bars, metal bars',
  crafting_table: 'crafting table, workbench, crafting bench',
  enchanting_table: 'enchanting table, enchantment table',
  bookshelf: 'bookshelf, bookcase',
  jack_o_lantern: 'jack o lantern, jack olantern',
  cobweb: 'cobweb, web, spider web',
  melon: 'melon, watermelon',
  poppy: 'poppy, rose, red flower',
  dandelion: 'dandelion, yellow flower',
  cornflower: 'cornflower, blue flower',
  oxeye_daisy: 'daisy, white flower',
  cactus: 'cactus, cacti',
  rail: 'rail, minecart track',
  redstone_wire: 'redstone dust',
  spawner: 'spawner, mob spawner',
  cobblestone_wall: 'cobblestone wall block, stone wall block',
  light: 'invisible light',
  tnt: 'tnt, dynamite, explosives',
};

/** A word of a block's name, and another way to write it wherever it occurs. */
const RESPELLINGS = Object.entries({
  cobblestone: 'cobble, cobble stone',
  sandstone: 'sand stone',
  glowstone: 'glow stone',
  deepslate: 'deep slate',
  netherrack: 'nether rack',
  bedrock: 'bed rock',
  trapdoor: 'trap door',
  bookshelf: 'book shelf',
  campfire: 'camp fire',
  chiseled: 'chiselled',
  oxidized: 'oxidised',
}).flatMap(([word, others]) => list(others).map((other) => [word, other] as const));

/** Blocks that the game makes by itself, or as another state of one that is placed. They are found by id only. */
const NOT_PLACED =
  /^(potted|attached)_|wall_|candle_cake$|_(air|cauldron|crop)$|(kelp|vines)_plant$|^(piston_head|moving_piston|bubble_column|end_gateway|end_portal|nether_portal|frosted_ice|tall_seagrass|bamboo_sapling|(pumpkin|melon|big_dripleaf)_stem)$/;
/** A "stone brick wall" is a wall made of stone bricks, so the block of that name needs "block" after it. */
const NAMED_AS_SHAPE = /_(wall|pillar)$/;
/** Without "block", these are ordinary words. */
const NEEDS_BLOCK = /^(note|command|structure|test|test_instance)_block$/;

export const placeableBlocks = (): string[] => [...blockTypes().keys()].filter((name) => !NOT_PLACED.test(name));

const spaced = (name: string): string => name.replaceAll('_', ' ');

/** The plural of a singular phrase, and the singular of a plural one. */
function otherNumber(phrase: string): string {
  if (phrase.endsWith('leaves')) return phrase.replace(/ves$/, 'f');
  if (phrase.endsWith('shelf')) return phrase.replace(/f$/, 'ves');
  if (/(ch|sh|x|ss|us)$/.test(phrase)) return `${phrase}es`;
  if (/[^aeiou]y$/.test(phrase)) return phrase.replace(/y$/, 'ies');
  return phrase.endsWith('s') ? phrase.replace(/(?<=o)es$|s$/, '') : `${phrase}s`;
}
/** Phrases that have no other number, or that mean something else in it. */
const ONE_NUMBER = /(en|ic|[^p]y|ss|ti|is|cobbles?|boards|bars|roots|wood|water|fire|air|earth|snow|gold)$/;
const COUNTED = /(y|glass|cactus)$/;
const ADJECTIVE = /^(snowy|icy|sandy|grassy)$|(hay|clay|honey)$/;

export interface MaterialName extends MaterialMention {
  material: string;
  /** Read, but not how people usually say it. */
  isRare?: boolean;
}

function gatherNames(): Map<string, MaterialName> {
  const names = new Map<string, MaterialName>();
  // The first meaning of a phrase stands.
  const add = (phrase: string, name: MaterialName): void => {
    if (!names.has(phrase)) names.set(phrase, name);
  };
  const addAll = (phrases: string, name: MaterialName): void => {
    for (const phrase of list(phrases)) add(phrase, name);
  };

  for (const [color, phrases] of Object.entries(COLOR_NAMES)) addAll(phrases, { material: color, isColor: true });
  for (const wood of WOODS) {
    const [name, isTree] = [spaced(wood), blockTypes().has(`${wood}_log`)];
    addAll(`${name} planks, ${name}, ${name} wood`, { material: `${wood}_planks` });
    add(`${name} wood planks`, { material: `${wood}_planks`, isRare: true });
    const log = `${wood}_${isTree ? 'log' : 'stem'}`;
    add(`${name} logs`, { material: log });
    add(`${name} wood logs`, { material: log, isRare: true });
    addAll(`stripped ${name} logs, stripped ${name}`, { material: `stripped_${log}` });
    add(`${name} bark`, { material: `${wood}_${isTree ? 'wood' : 'hyphae'}` });
    for (const form of WOODEN) add(`${name} wood ${spaced(form)}`, { material: `${wood}_${form}`, isRare: true });
  }
  addAll('dark wood, dark planks', { material: 'dark_oak_planks', isRare: true });
  addAll('pine, pine wood, pine planks', { material: 'spruce_planks', isRare: true });
  add('quarts', { material: 'quartz_block', isRare: true });
  for (const [material, family, phrases] of FAMILIES) addAll(phrases, { material, family });
  for (const form of WOODEN) {
    const [material, name] = [`oak_${form}`, spaced(form)];
    add(name, { material, family: form });
    addAll(`wooden ${name}, wood ${name}`, { material, family: `wood ${form}` });
  }
  for (const [material, phrases] of Object.entries(NICKNAMES)) addAll(phrases, { material });
  for (const [color, colorNames] of Object.entries(COLOR_NAMES))
    for (const [index, colorName] of list(colorNames).entries())
      for (const [kind, kindNames] of Object.entries(DYED))
        for (const [place, kindName] of list(kindNames).entries())
          add(`${colorName} ${kindName}`, { material: `${color}_${kind}`, isRare: index + place > 1 });

  const blocks = placeableBlocks();
  for (const material of blocks) {
    if (material.endsWith('_block')) continue;
    add(spaced(material) + (NAMED_AS_SHAPE.test(material) ? ' block' : ''), { material });
  }
  for (const material of blocks) {
    if (material.endsWith('_block')) {
      const stem = spaced(material).slice(0, -' block'.length);
      if (!NEEDS_BLOCK.test(material)) add(stem, { material });
      add(`${stem} block`, { material, isRare: names.get(stem)?.material === material });
    }
    const shown = blockTypes().get(material)!.displayName.toLowerCase().replace("'", '');
    if (!NAMED_AS_SHAPE.test(material) && !shown.startsWith('block of ')) add(shown, { material, isRare: true });
  }

  for (const [phrase, name] of [...names])
    for (const [word, other] of RESPELLINGS)
      if (phrase.includes(word)) add(phrase.replace(word, other), { ...name, isRare: other !== 'cobble' });
  for (const [phrase, name] of [...names]) {
    if (name.isColor || ADJECTIVE.test(phrase) || (ONE_NUMBER.test(phrase) && !COUNTED.test(phrase))) continue;
    // "stone brick" is as usual as "stone bricks", but "glasses" and "sands" are not.
    const isRare = name.isRare || !/(bricks|planks|logs|tiles|slab|pane|torch|lantern|shelf)$/.test(phrase);
    add(otherNumber(phrase), { ...name, isRare });
  }
  return names;
}

let names: Map<string, MaterialName> | undefined;

/** Every lower-case phrase for a block or a colour. The phrases of one material come in order, the most natural first. */
export function materialNames(): ReadonlyMap<string, MaterialName> {
  names ??= gatherNames();
  return names;
}
