// How a player gets a block into a given state: which neighbour they click, where on it, and which way they look.
import { blockTypes } from '../../../../agent/world/block-list.js';
import { type Cell, type Facing, stepTowards, turnFacing } from '../../../../agent/world/cell.js';
import { type Material, nameOf, type States, withStates } from '../../../../agent/world/material.js';
import { allStatesOf } from '../../../../agent/world/palette.js';
import { falls, isLeaves, isWater } from '../block-kinds.js';
import { byMaterial, DIRECTIONS, DOWN, isSameCell, opposite, supportOf, UP } from '../block-states.js';

export interface Way {
  /** From the cell to the neighbour that is clicked. */
  side: Cell;
  /** The half of that neighbour's face which the cursor must be in, as a direction. */
  half?: Cell;
  /** The compass point that the player faces. */
  view?: Cell;
  /** The nearest of all six directions to the line of sight. */
  gaze?: Cell;
  /** The player's yaw, in sixteenths of a turn clockwise from south. */
  yaw?: number;
}

export interface Recipe {
  item: string;
  ways: Way[];
  /** The direction of a block that must stand first, and must stay. */
  needs?: Cell;
  /** What the click gives. */
  first: Material;
  /** A second click, on the block itself: to open it, or to make a slab double. */
  second?: 'use' | 'double';
  /** What all the clicks give. It differs from the plan where no click sets a state, such as a crop's age. */
  result: Material;
}

const ALL_SIDES = [DOWN, DIRECTIONS.west!, DIRECTIONS.east!, DIRECTIONS.north!, DIRECTIONS.south!, UP];
const LEVEL_SIDES = ALL_SIDES.filter((side) => side[1] === 0);
export const ANY_WAY: Way[] = ALL_SIDES.map((side) => ({ side }));

/** The states that a click decides. */
const BY_CLICK = ['facing', 'half', 'axis', 'hinge', 'part', 'face', 'hanging', 'rotation', 'attachment'];
const FACES_AS_PLAYER = /_(stairs|door|gate|bed)$|campfire$|^(decorated_pot|calibrated_sculk_sensor|bell)$/;
const POINTS_FROM_FACE = /_rod$|shulker_box$|_wall_(skull|head)$/;
const ITEMS: Record<string, string> = {
  redstone_wire: 'redstone',
  tripwire: 'string',
  wheat: 'wheat_seeds',
  carrots: 'carrot',
  potatoes: 'potato',
  beetroots: 'beetroot_seeds',
  cocoa: 'cocoa_beans',
  sweet_berry_bush: 'sweet_berries',
  melon_stem: 'melon_seeds',
  pumpkin_stem: 'pumpkin_seeds',
};

/** A face that points the way the player looks is turned away from them. */
const seenWith = (ways: Way[], look: Pick<Way, 'view' | 'gaze'>): Way[] =>
  ways.filter(({ side }) => !isSameCell(side, opposite(look.view ?? look.gaze!))).map((way) => ({ ...way, ...look }));

function inHalf(isTop: boolean): Way[] {
  const half = isTop ? UP : DOWN;
  return [{ side: half }, ...LEVEL_SIDES.map((side) => ({ side, half }))];
}

function waysOf(name: string, states: States, support: Cell | undefined): Way[] {
  const facing = DIRECTIONS[states.facing ?? ''];
  const ways = support ? [{ side: support }] : ANY_WAY;
  if (name.endsWith('_slab')) return inHalf(states.type === 'top');
  if (states.axis) return ways.filter(({ side }) => side['xyz'.indexOf(states.axis!)] !== 0);
  if (states.rotation) {
    const yaw = (Number(states.rotation) + (/_(skull|head)$/.test(name) ? 0 : 8)) % 16;
    return [{ side: support ?? DOWN, yaw }];
  }
  if (!facing) return ways;
  const back = opposite(facing);
  const turned = (turns: number) => stepTowards(turnFacing(states.facing as Facing, turns));

  if (name.endsWith('_stairs')) return seenWith(inHalf(states.half === 'top'), { view: facing });
  if (name.endsWith('_door')) return [{ side: DOWN, view: facing, half: turned(states.hinge === 'left' ? 1 : -1) }];
  if (name.endsWith('_trapdoor')) {
    const half = states.half === 'top' ? UP : DOWN;
    return [
      { side: back, half },
      { side: half, view: back },
    ];
  }
  if (states.face)
    return [states.face === 'wall' ? { side: back } : { side: states.face === 'floor' ? DOWN : UP, view: facing }];
  if (name === 'hopper') return facing[1] ? [{ side: DOWN }, { side: UP }] : [{ side: facing }];
  if (POINTS_FROM_FACE.test(name)) return [{ side: back }];
  if (support && (isSameCell(support, back) || isSameCell(support, facing))) return ways;
  if (blockTypes().get(name)!.states.get('facing')!.length === 6)
    return seenWith(ways, { gaze: name === 'observer' ? facing : back });
  if (name.endsWith('anvil')) return seenWith(ways, { view: turned(1) });
  return seenWith(ways, { view: FACES_AS_PLAYER.test(name) ? facing : back });
}

/** Undefined for what no click places. Whether the item exists is for the server's version to say. */
export const recipeFor = byMaterial((material): Recipe | undefined => {
  const name = nameOf(material);
  if (isWater(name) || name.endsWith('_wall_hanging_sign') || !blockTypes().has(name)) return undefined;
  const states = allStatesOf(material);
  const support = supportOf(material);
  const chosen = Object.fromEntries(Object.entries(states).filter(([state]) => BY_CLICK.includes(state)));
  if (name.endsWith('_slab')) chosen.type = states.type === 'top' ? 'top' : 'bottom';
  if (isLeaves(name)) chosen.persistent = 'true';
  // A vine clings to the block that was clicked.
  for (const [side, step] of Object.entries(DIRECTIONS))
    if (support && states[side] === 'true' && isSameCell(step, support)) chosen[side] = 'true';

  const first = withStates(name, chosen);
  const recipe = {
    item: ITEMS[name] ?? name.replace(/(^|_)wall_/, '$1'),
    ways: waysOf(name, states, support),
    needs: support ?? (falls(name) ? DOWN : undefined),
    first,
    result: first,
  };
  if (states.type === 'double') return { ...recipe, second: 'double', result: withStates(first, { type: 'double' }) };
  if (states.open === 'true' && opensByHand(name))
    return { ...recipe, second: 'use', result: withStates(first, { open: 'true' }) };
  return recipe;
});

export const opensByHand = (name: string): boolean => /door$|_gate$/.test(name) && !name.startsWith('iron_');
