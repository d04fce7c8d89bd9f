// What a block's states say about it: which of them a builder chooses, and what the block rests on.

import { blockTypes } from '../../../agent/world/block-list.js';
import type { Cell } from '../../../agent/world/cell.js';
import { type Material, nameOf, type States, statesOf, withStates } from '../../../agent/world/material.js';
import { allStatesOf } from '../../../agent/world/palette.js';
import { hangsFromCeiling, hangsOnWall, isWater, isWildGrowth, joinsNeighbours, standsOnFloor } from './block-kinds.js';

export const UP: Cell = [0, 1, 0];
export const DOWN: Cell = [0, -1, 0];
/** By the game's name for each, in the order of the protocol's numbers for a block's faces. */
export const DIRECTIONS: Record<string, Cell> = {
  down: DOWN,
  up: UP,
  north: [0, 0, -1],
  south: [0, 0, 1],
  west: [-1, 0, 0],
  east: [1, 0, 0],
};

export const opposite = ([x, y, z]: Cell): Cell => [0 - x, 0 - y, 0 - z];
export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

/** Remembers each material's result, as a build has thousands of blocks and few materials. */
export function byMaterial<Result>(compute: (material: Material) => Result): (material: Material) => Result {
  const known = new Map<Material, Result>();
  return (material) => {
    if (known.size > 50_000) known.clear();
    if (!known.has(material)) known.set(material, compute(material));
    return known.get(material)!;
  };
}

const FROM_SURROUNDINGS =
  /^(distance|snowy|powered|power|in_wall|instrument|signal_fire|occupied|triggered|enabled|attached|stage|moisture|locked|bottom|shape)$/;

/** Whether the game works this state out from the neighbours, whatever was placed. */
function isDerived(name: string, state: string): boolean {
  if (state in DIRECTIONS) return joinsNeighbours(name) || name === 'redstone_wire' || name === 'tripwire';
  if (state === 'type') return name.endsWith('chest');
  if (state === 'lit') return /^redstone_|_ore$/.test(name);
  if (state === 'shape') return name.endsWith('_stairs');
  return FROM_SURROUNDINGS.test(state);
}

/** Without the states that are the default, or that the game derives. */
export const shortForm = byMaterial((material): Material => {
  const name = nameOf(material);
  const defaults = blockTypes().get(name)?.defaults ?? {};
  const isChosen = ([state, value]: [string, string]) => value !== defaults[state] && !isDerived(name, state);
  return withStates(name, Object.fromEntries(Object.entries(statesOf(material)).filter(isChosen)));
});

/** Whether two blocks agree in all that a builder can choose. */
export const isAsPlanned = (actual: Material, wanted: Material): boolean =>
  actual === wanted || shortForm(actual) === shortForm(wanted);

export const holdsWater = byMaterial((material) => isWater(nameOf(material)) || material.includes('waterlogged=true'));

function supportByStates(name: string, states: States): Cell | undefined {
  const { face = states.attachment, facing = '' } = states;
  if (states.hanging === 'true' || states.vertical_direction === 'down' || hangsFromCeiling(name)) return UP;
  if (hangsOnWall(name) || (face === 'wall' && name !== 'grindstone')) return opposite(DIRECTIONS[facing] ?? UP);
  if (name === 'cocoa' || face?.endsWith('_wall')) return DIRECTIONS[facing];
  if (face && name !== 'grindstone') return face === 'ceiling' ? UP : DOWN;
  if (/^(vine|glow_lichen|sculk_vein|resin_clump)$/.test(name))
    return DIRECTIONS[Object.keys(DIRECTIONS).find((side) => states[side] === 'true') ?? 'up'];
  const stands = standsOnFloor(name) && !name.includes('_wall_');
  return stands || isWildGrowth(name) || states.vertical_direction ? DOWN : undefined;
}

/** The direction of the block without which this one breaks, as a torch does. */
export const supportOf = byMaterial((material) => supportByStates(nameOf(material), allStatesOf(material)));

export interface OtherHalf {
  direction: Cell;
  material: Material;
  /** Whether the other half is the one that a player places: a door's lower half, or a bed's foot. */
  isFirst: boolean;
}

/** For a block that fills two cells. */
export const otherHalfOf = byMaterial((material): OtherHalf | undefined => {
  const { half, part, facing = '' } = allStatesOf(material);
  const other = (direction: Cell, states: States, isFirst: boolean) => ({
    direction,
    material: withStates(material, states),
    isFirst,
  });
  if (half === 'lower') return other(UP, { half: 'upper' }, false);
  if (half === 'upper') return other(DOWN, { half: 'lower' }, true);
  if (part === 'foot') return other(DIRECTIONS[facing]!, { part: 'head' }, false);
  return part === 'head' ? other(opposite(DIRECTIONS[facing]!), { part: 'foot' }, true) : undefined;
});

/** The names that other versions of Minecraft use, and the one that Mason uses. */
export const RENAMED: ReadonlyMap<string, string> = new Map([
  ['grass', 'short_grass'],
  ['grass_path', 'dirt_path'],
  ['iron_chain', 'chain'],
  ['sign', 'oak_sign'],
  ['wall_sign', 'oak_wall_sign'],
  ['cave_air', 'air'],
  ['void_air', 'air'],
]);

export const withUsualName = (material: Material): Material =>
  (RENAMED.get(nameOf(material)) ?? nameOf(material)) + material.slice(nameOf(material).length);
