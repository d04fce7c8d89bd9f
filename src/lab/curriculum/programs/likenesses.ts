// Players call what they built by its purpose: a row of leaves is a hedge. `== noun.hedge` then has the words.
import type { Group } from '../../../../agent/program/scene.js';

const isOf = ({ materials }: Group, pattern: RegExp): boolean => pattern.test(materials[0]!);
const holds = ({ materials }: Group, pattern: RegExp): boolean => materials.some((name) => pattern.test(name));
const isThin = ({ size }: Group): boolean => Math.min(size[0], size[2]) === 1;
const isLevel = ({ size }: Group): boolean => size[1] === 1;
const lengthOf = ({ size }: Group): number => Math.max(size[0], size[2]);

/** A full top, with little under it. */
function isOnLegs({ cells, size, max }: Group): boolean {
  const top = cells.filter((cell) => cell[1] === max[1]).length;
  return Math.min(size[0], size[2]) > 2 && top === size[0] * size[2] && cells.length === top + 4 * (size[1] - 1);
}

const LIKENESSES: Record<string, (group: Group) => boolean> = {
  hedge: (group) => isOf(group, /leaves$/) && group.materials.length === 1 && group.min[1] === 0,
  lamp: (group) => isThin(group) && group.size[1] > lengthOf(group) && holds(group, /torch|lantern|glowstone|fire/),
  flagpole: (group) => isThin(group) && !group.form?.isExact && holds(group, /wool$/) && holds(group, /log$|fence$/),
  flag: (group) => group.noun === 'wall' && isOf(group, /wool$/) && group.min[1] > 0,
  trunk: (group) => group.noun === 'tower' && group.owner?.noun === 'tree',
  bench: (group) => group.noun === 'row' && isOf(group, /stairs$|slab$/),
  table: (group) => isOnLegs(group) && group.size[1] > 1 && group.size[1] < 5,
  lookout: (group) => isOnLegs(group) && group.size[1] >= 5,
  top: (group) => group.noun === 'floor' && group.min[1] > 0 && group.max[1] === group.owner?.max[1],
  leg: (group) => /^(?:tower|block)$/.test(group.noun) && !!group.owner && isOnLegs(group.owner),
  dock: (group) => group.noun === 'floor' && isOf(group, /planks$/),
  path: (group) => isLevel(group) && group.min[1] <= 0 && lengthOf(group) > 2 * Math.min(group.size[0], group.size[2]),
  haystack: (group) => isOf(group, /^hay/),
  log: (group) => group.noun === 'row' && isOf(group, /log$/),
  basin: (group) => /^(?:ring|pool|circle)$/.test(group.noun) && group.size[1] < 3 && !isOf(group, /leaves$/),
  chimney: (group) => group.noun === 'tower' && group.min[1] > 2 && group.owner?.noun === 'house',
};

const known = new WeakMap<Group, string[]>();

/** Its noun in the scene, and then what it looks like. */
export function nounsOf(group: Group): string[] {
  const isPlain = !group.thing && group.role !== 'part';
  if (!known.has(group))
    known.set(group, [group.noun, ...Object.keys(LIKENESSES).filter((name) => isPlain && LIKENESSES[name]!(group))]);
  return known.get(group)!;
}
