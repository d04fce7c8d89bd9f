// States that turn and mirror with their block.
import { blockTypes } from './block-list.js';
import { FACINGS, type Facing, turnCell, turnFacing } from './cell.js';
import { type Action, type Block, cellOf } from './grid.js';
import { type Material, nameOf, type States, statesOf, withStates } from './material.js';

/** What a motion does to a compass point, and to a sign's rotation (sixteenths, clockwise from south). */
interface Motion {
  facing(facing: Facing): Facing;
  rotation(rotation: number): number;
  isMirror: boolean;
}

const isFacing = (word: string): word is Facing => (FACINGS as readonly string[]).includes(word);
const HANDS: States = { left: 'right', right: 'left' };

function movedValue(state: string, value: string, allowed: readonly string[], motion: Motion): string {
  if (state === 'rotation') return String(motion.rotation(Number(value)) & 15);
  if (state === 'axis')
    return value === 'y' || /north|south/.test(motion.facing('north')) ? value : value === 'x' ? 'z' : 'x';
  const words = value
    .split('_')
    .map((word) => (isFacing(word) ? motion.facing(word) : (motion.isMirror && HANDS[word]) || word));
  // A rail's two ends have one spelling: south_east, but not east_south.
  return allowed.includes(words.join('_')) ? words.join('_') : words.reverse().join('_');
}

function moved(material: Material, motion: Motion): Material {
  const type = blockTypes().get(nameOf(material));
  if (!type?.states.size) return material;
  const given = statesOf(material);
  const states: States = {};
  for (const [state, allowed] of type.states) {
    const value = movedValue(state, given[state] ?? type.defaults[state]!, allowed, motion);
    const to = isFacing(state) ? motion.facing(state) : state;
    if (state in given || value !== type.defaults[to]) states[to] = value;
  }
  return withStates(type.name, states);
}

/** Remembers each material's result, as a build has thousands of blocks and few materials. */
function mover(motion: Motion): (material: Material) => Material {
  const known = new Map<Material, Material>();
  return (material) => {
    if (known.size > 10_000) known.clear();
    if (!known.has(material)) known.set(material, moved(material, motion));
    return known.get(material)!;
  };
}

const TURNS = [1, 2, 3].map((turns) =>
  mover({ facing: (facing) => turnFacing(facing, turns), rotation: (from) => from - 4 * turns, isMirror: false }),
);
const mirror = (ends: Facing[], rotation: Motion['rotation']) =>
  mover({ facing: (facing) => (ends.includes(facing) ? turnFacing(facing, 2) : facing), rotation, isMirror: true });
const MIRRORS = { 0: mirror(['east', 'west'], (from) => -from), 2: mirror(['north', 'south'], (from) => 8 - from) };

/** One quarter turn takes east to north, as in `turnCell`. */
export const turnMaterial = (material: Material, turns: number): Material =>
  turns & 3 ? TURNS[(turns & 3) - 1]!(material) : material;

/** Reverses x (0) or z (2). */
export const mirrorMaterial = (material: Material, axis: 0 | 2): Material => MIRRORS[axis](material);

export const turnBlocks = (blocks: readonly Block[], turns: number): Block[] =>
  blocks.map((block) => {
    const [x, y, z] = turnCell(cellOf(block), turns);
    return [x, y, z, turnMaterial(block[3], turns)];
  });

export const turnActions = (actions: readonly Action[], turns: number): Action[] =>
  actions.map(({ op, at, block }) => ({ op, at: turnCell(at, turns), block: turnMaterial(block, turns) }));
