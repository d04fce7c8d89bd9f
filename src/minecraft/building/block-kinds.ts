// What kind of thing a block is, by its name.
import { falls, isDangerous } from '../../../agent/world/hazards.js';

export { falls, isDangerous };

/** Each word is a pattern for a whole name. */
function kind(words: string): (name: string) => boolean {
  const pattern = new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);
  return (name) => pattern.test(name);
}

/** Grass, flowers and snow, which Mason clears without asking. */
export const isWildGrowth = kind(`
  (short|tall)_(dry_)?grass (large_)?fern (dead_|firefly_)?bush snow leaf_litter wildflowers pink_petals
  dandelion poppy blue_orchid allium azure_bluet (red|orange|white|pink)_tulip oxeye_daisy cornflower
  lily_of_the_valley sunflower lilac rose_bush peony (open|closed)_eyeblossom (brown|red)_mushroom
  (crimson|warped)_(roots|fungus) nether_sprouts`);

/** What the game makes its landscapes of. */
export const isTerrain = kind(`
  grass_block (coarse_|rooted_)?dirt podzol mycelium mud clay gravel (red_)?sand(stone)? (pale_)?moss_block
  stone granite diorite andesite deepslate tuff calcite dripstone_block bedrock .*_ore snow_block powder_snow
  netherrack (crimson|warped)_nylium soul_(sand|soil) basalt blackstone end_stone`);

export const isLog = kind('(?!stripped).*_log');
export const isLeaves = kind('.*_leaves');

/** Blocks that hold items. */
export const isContainer = kind(`
  (?!ender_)(.*_)?chest barrel (.*_)?shulker_box (blast_)?furnace smoker hopper dispenser dropper crafter
  brewing_stand lectern jukebox chiseled_bookshelf .*_shelf decorated_pot (soul_)?campfire`);

const keepsData = kind(`
  .*_sign .*_banner .*_bed .*_(head|skull) (trial_)?spawner vault beacon conduit beehive bee_nest bell ender_chest
  enchanting_table comparator daylight_detector (calibrated_)?sculk_(sensor|catalyst|shrieker) suspicious_.*
  creaking_heart .*golem_statue`);

/** Blocks that are more than their state, so that `undo` could not bring them back. */
export const hasData = (name: string): boolean => isContainer(name) || (keepsData(name) && name !== 'piston_head');

/** Water, and the plants that bring their water with them. */
export const isWater = kind('water bubble_column (tall_)?seagrass kelp(_plant)?');

const isWorkedByClick = kind(`
  .*(door|_gate|_button|_table|anvil|cauldron|cake|candle|_fence|redstone_ore) potted_.* flower_pot lever repeater
  note_block loom stonecutter grindstone composter respawn_anchor dragon_egg`);

/** Whether a click opens it, uses it or sets it off, unless the player sneaks. */
export const reactsToClick = (name: string): boolean => isWorkedByClick(name) || hasData(name) || isDangerous(name);

/** Blocks without a collision box that slow, hurt or notice a body. */
export const isUnsafeToEnter = kind(`
  lava (soul_)?fire cobweb .*_portal end_gateway powder_snow sweet_berry_bush tripwire .*_pressure_plate
  water bubble_column (tall_)?seagrass kelp(_plant)?`);

/** Blocks that grow an arm towards a neighbour. */
export const joinsNeighbours = kind('.*_fence .*_wall .*_pane .*_bars');

export const standsOnFloor = kind(`
  .*(torch|_door|_carpet|_pressure_plate|rail|_sign|_banner|_sapling|_crop|cake|_coral|_coral_fan|azalea) azalea
  (attached_)?(melon|pumpkin)_stem (soul_|.*copper_)?lantern redstone_wire repeater comparator cactus(_flower)?
  bamboo sugar_cane wheat carrots potatoes beetroots nether_wart sweet_berry_bush lily_pad scaffolding sea_pickle
  torchflower wither_rose pitcher_plant mangrove_propagule twisting_vines(_plant)? .*_dripleaf(_stem)?
  chorus_(plant|flower) (tall_)?seagrass kelp(_plant)?`);

export const hangsFromCeiling = kind(`
  (?!.*_wall_).*_hanging_sign spore_blossom hanging_roots pale_hanging_moss (cave|weeping)_vines(_plant)?`);

/** These face away from the block that holds them. */
export const hangsOnWall = kind(`
  (.*_)?wall_(torch|sign|banner|fan) ladder tripwire_hook amethyst_cluster .*_amethyst_bud piston_head`);
