// What the game works out from a block's neighbours: the corners of stairs, the arms of fences, and what pops off.
import { type Cell, FACINGS, type Facing, shift, stepTowards, turnFacing } from '../world/cell.js';
import { type Material, nameOf, type States, statesOf, withStates } from '../world/material.js';
import { isCube } from './families.js';
import { opposite } from './furnishing.js';

export type Lookup = (cell: Cell) => Material | undefined;

const STEPS = Object.fromEntries(FACINGS.map((facing) => [facing, stepTowards(facing)])) as Record<Facing, Cell>;
const UP: Cell = [0, 1, 0];

type Form = 'stairs' | 'fence' | 'gate' | 'wall' | 'pane' | 'cube' | 'other';

interface Traits {
  form: Form;
  name: string;
  states: States;
  /** The way to the block that holds it, where it needs one. */
  heldFrom?: Cell;
}

const STANDS = /_door$|carpet$|torch$|lantern$|rail$|pressure_plate$|^(wheat|carrots|potatoes|beetroots|cactus)$/;

function findTraits(material: Material): Traits {
  const [name, states] = [nameOf(material), statesOf(material)];
  if (isCube(name)) return { form: /leaves|pumpkin|melon|jack_o|shulker/.test(name) ? 'other' : 'cube', name, states };
  const form = (/(stairs|fence|gate|wall|pane)$/.exec(name.replace(/bars$/, 'pane'))?.[1] ?? 'other') as Form;
  if (/^ladder$|_button$|wall_(torch|banner|sign)$/.test(name))
    return { form, name, states, heldFrom: STEPS[opposite((states.facing ?? 'north') as Facing)] };
  if (states.hanging === 'true') return { form, name, states, heldFrom: UP };
  return { form, name, states, heldFrom: STANDS.test(name) ? [0, -1, 0] : undefined };
}

const known = new Map<Material, Traits>();

function traitsOf(material: Material = 'air'): Traits {
  if (known.size > 10_000) known.clear();
  if (!known.has(material)) known.set(material, findTraits(material));
  return known.get(material)!;
}

const facingOf = ({ states }: Traits): Facing => (states.facing ?? 'north') as Facing;
const isAcross = (a: Facing, b: Facing): boolean => a !== b && a !== opposite(b);

function stairShape(own: Traits, at: Cell, get: Lookup): string {
  const facing = facingOf(own);
  const stairsTowards = (side: Facing): Facing | undefined => {
    const other = traitsOf(get(shift(at, STEPS[side])));
    const isLevel = (other.states.half ?? 'bottom') === (own.states.half ?? 'bottom');
    return other.form === 'stairs' && isLevel ? facingOf(other) : undefined;
  };
  const hand = (other: Facing): string => (other === turnFacing(facing, 1) ? 'left' : 'right');
  const behind = stairsTowards(facing);
  if (behind && isAcross(behind, facing) && stairsTowards(opposite(behind)) !== facing) return `outer_${hand(behind)}`;
  const before = stairsTowards(opposite(facing));
  if (before && isAcross(before, facing) && stairsTowards(before) !== facing) return `inner_${hand(before)}`;
  return 'straight';
}

/** Whether the block at `at` shows a whole face to its `side`. */
function hasWholeFace(at: Cell, side: Facing, get: Lookup): boolean {
  const own = traitsOf(get(at));
  if (own.form === 'stairs') {
    const shape = stairShape(own, at, get);
    if (side === facingOf(own)) return !shape.startsWith('outer');
    return (
      shape === (side === turnFacing(facingOf(own), 1) ? 'inner_left' : 'inner_right') && isAcross(side, facingOf(own))
    );
  }
  const isLeaf = own.name.endsWith('_trapdoor') ? own.states.open === 'true' : own.name.endsWith('_door');
  return own.form === 'cube' || (isLeaf && side === opposite(facingOf(own)));
}

function joins(own: Traits, at: Cell, side: Facing, get: Lookup): boolean {
  const next = shift(at, STEPS[side]);
  const other = traitsOf(get(next));
  if (other.form === 'gate') return own.form !== 'pane' && isAcross(facingOf(other), side);
  if (other.form === 'fence')
    return own.form === 'fence' && own.name.startsWith('nether') === other.name.startsWith('nether');
  if (other.form === 'wall' || other.form === 'pane') return own.form !== 'fence';
  return hasWholeFace(next, opposite(side), get);
}

function wallStates(own: Traits, at: Cell, get: Lookup): States {
  const over = shift(at, UP);
  const above = traitsOf(get(over));
  const isCovered =
    isCube(above.name) ||
    (/_(slab|stairs)$/.test(above.name) && ![above.states.type, above.states.half].includes('top'));
  const [north, east, south, west] = FACINGS.map((side) => {
    if (!joins(own, at, side, get)) return 'none';
    return isCovered || (/wall|pane/.test(above.form) && joins(above, over, side, get)) ? 'tall' : 'low';
  }) as [string, string, string, string];
  const isPost =
    (above.form === 'wall' && wallStates(above, over, get).up === 'true') ||
    (north === 'none') !== (south === 'none') ||
    (east === 'none') !== (west === 'none') ||
    (north === 'none' && east === 'none');
  const isTallRun = (north === 'tall' && south === 'tall') || (east === 'tall' && west === 'tall');
  const bearsSomething = isCovered || /fence|pane/.test(above.form) || /torch|lantern/.test(above.name);
  return { north, east, south, west, up: String(isPost || (!isTallRun && bearsSomething)) };
}

const spelled = new Map<string, Material>();

/** `withStates`, remembered, as a roof has thousands of stairs of a few kinds. */
function restated(material: Material, states: States): Material {
  const key = material + Object.values(states).join();
  if (spelled.size > 10_000) spelled.clear();
  if (!spelled.has(key)) spelled.set(key, withStates(material, states));
  return spelled.get(key)!;
}

/** A material with the states that it takes among its neighbours. */
export function joined(material: Material, at: Cell, get: Lookup): Material {
  const own = traitsOf(material);
  switch (own.form) {
    case 'stairs':
      return restated(material, { shape: stairShape(own, at, get) });
    case 'wall':
      return restated(material, wallStates(own, at, get));
    case 'fence':
    case 'pane':
      return restated(material, Object.fromEntries(FACINGS.map((side) => [side, String(joins(own, at, side, get))])));
    case 'gate': {
      const sides = FACINGS.filter((side) => isAcross(side, facingOf(own)));
      const isInWall = sides.some((side) => traitsOf(get(shift(at, STEPS[side]))).form === 'wall');
      return restated(material, { in_wall: String(isInWall) });
    }
    default:
      return material;
  }
}

/** Whether a torch, a ladder, a door or the like has nothing to hold it. */
export function isLoose(material: Material, at: Cell, get: Lookup): boolean {
  const { heldFrom } = traitsOf(material);
  if (!heldFrom) return false;
  const holderAt = shift(at, heldFrom);
  const holder = get(holderAt);
  if (!holder) return true;
  if (heldFrom[1] === 0) return !isCube(holder) || holder.includes('leaves');
  if (material.includes('half=upper')) return isLoose(holder, holderAt, get);
  return holder.includes('leaves') && !material.includes('carpet');
}
