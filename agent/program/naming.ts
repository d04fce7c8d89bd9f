import { distance } from '../world/cell.js';
import { materialInWords } from '../world/material.js';
import { alikeOf, type Group, type Scene, twinsOf } from './scene.js';

/** A material before a noun: "stone brick", "oak plank", "red". */
export const adjectiveOf = (material: string): string =>
  materialInWords(material).replace(/ (?:block|wool)$|(?<=brick|plank|tile)s$/, '');

const centre = (axis: number) => (group: Group) => group.min[axis]! + group.max[axis]!;

/** Ways to tell groups apart: a measure, and the words for its least and its greatest. */
const CONTRASTS: [(group: Group) => number, string, string][] = [
  [centre(0), 'left', 'right'],
  [centre(2), 'far', 'near'],
  [centre(1), 'lower', 'upper'],
  [({ size }) => size[1], 'short', 'tall'],
];

/** One word for each group that tells it from the others, where there are such words. */
export function marksOf(groups: readonly Group[]): string[] | undefined {
  const isDistinct = (values: readonly unknown[]): boolean => new Set(values).size === groups.length;
  const materials = groups.map((group) => adjectiveOf(group.materials[0]!));
  if (isDistinct(materials)) return materials;
  const contrasts = CONTRASTS.map(([measure, ...ends]) => {
    const values = groups.map(measure);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const marks = values.map((value) => (least === most ? '' : (ends[[least, most].indexOf(value)] ?? 'middle')));
    return { marks, spread: most - least };
  });
  const corners = groups.map((_, index) => `${contrasts[1]!.marks[index]} ${contrasts[0]!.marks[index]}`.trim());
  return [...contrasts.toSorted((a, b) => b.spread - a.spread).map(({ marks }) => marks), corners].find(isDistinct);
}

/** "the left stone tower", "the roof of the cottage" */
export function nameOfGroup(scene: Scene, group: Group): string {
  if (group.role === 'part')
    return `the ${group.noun}${alikeOf(scene, group).length > 1 ? ` of ${nameOfGroup(scene, group.owner!)}` : ''}`;
  const isPlain = group.noun === 'hole' || (group.thing && alikeOf(scene, group).length === 1);
  const material = isPlain ? '' : `${adjectiveOf(group.materials[0]!)} `;
  const noun = material + (group.noun === 'shape' ? 'structure' : group.noun);
  const twins = twinsOf(scene, group);
  if (twins.length < 2) return `the ${noun}`;
  const mark = marksOf(twins)?.[twins.indexOf(group)];
  const isPointed = scene.pointed && group.cells.some((cell) => !distance(cell, scene.pointed!));
  return mark ? `the ${mark} ${noun}` : `${isPointed ? 'this' : 'one'} ${noun}`;
}
