// Names for the groups of a scene, as the architect sees them.
import { AXES, distance } from '../world/cell.js';
import { materialAdjective } from '../world/describe.js';
import { alikeOf, type Group, type Scene, twinsOf } from './scene.js';

const centre = (axis: number) => (group: Group) => group.min[axis]! + group.max[axis]!;

/** Ways to tell groups apart: a measure, and the words for its least and its greatest. */
const CONTRASTS: [(group: Group) => number, string, string][] = [
  [centre(0), 'left', 'right'],
  [centre(2), 'far', 'near'],
  [({ min }) => 2 * min[1], 'lower', 'upper'],
  [({ size }) => size[1], 'short', 'tall'],
];

/** Empty where nobody would call it by its commonest block, as with a house that has more roof than wall. */
function adjectiveOf({ materials: [commonest], thing, noun }: Group): string {
  const isTelling = thing ? thing.materials.main === commonest : !/^(?:hole|tree|pool)$/.test(noun);
  return isTelling && !(noun === 'house' && /stairs|slab/.test(commonest!)) ? materialAdjective(commonest!) : '';
}

/** One word for each group that tells it from the others, where there are such words. */
export function marksOf(groups: readonly Group[]): string[] | undefined {
  const isDistinct = (marks: readonly string[]): boolean => new Set(marks.filter(Boolean)).size === groups.length;
  const contrasts = CONTRASTS.map(([measure, ...ends]) => {
    const values = groups.map(measure);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const marks = values.map((value) => (least === most ? '' : (ends[[least, most].indexOf(value)] ?? 'middle')));
    return { marks, spread: most - least };
  });
  const corners = groups.map((_, index) => `${contrasts[1]!.marks[index]} ${contrasts[0]!.marks[index]}`.trim());
  const byPlace = contrasts.toSorted((a, b) => b.spread - a.spread).map(({ marks }) => marks);
  return [groups.map(adjectiveOf), ...byPlace, corners].find(isDistinct);
}

const overlaps = (a: Group, b: Group): boolean =>
  AXES.every((axis) => a.min[axis] <= b.max[axis] && b.min[axis] <= a.max[axis]);

/** "the left stone tower", "the roof of the cottage" */
export function nameOfGroup(scene: Scene, group: Group): string {
  // The cloth of a flag is no other flag, and the last change to a wall no other wall.
  const isWithin = (other: Group): boolean =>
    other.owner === group ||
    (!!group.thing && other.role === 'part') ||
    other === group.owner ||
    (other.role === 'build' && overlaps(other, group));
  const alike = alikeOf(scene, group).filter((other) => other === group || !isWithin(other));
  if (group.role === 'part')
    return `the ${group.noun}${alike.length > 1 ? ` of ${nameOfGroup(scene, group.owner!)}` : ''}`;
  const material = group.thing ? '' : adjectiveOf(group);
  const kind = group.noun === 'shape' ? 'structure' : group.noun;
  const noun = material.endsWith(` ${kind}`) ? material : `${material} ${kind}`.trim();
  const rivals = material ? twinsOf(scene, group).filter((twin) => alike.includes(twin)) : alike;
  if (rivals.length < 2) return `the ${noun}`;
  const mark = marksOf(rivals)?.[rivals.indexOf(group)];
  if (mark) return `the ${mark} ${noun}`;
  const isPointed = scene.pointed && group.cells.some((cell) => !distance(cell, scene.pointed!));
  return isPointed ? `this ${noun}` : `one ${noun}`;
}
