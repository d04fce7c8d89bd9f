import { cellKey } from './cell.js';
import { colorIndex } from './classic.js';
import type { Action } from './grid.js';
import { type Material, materialInWords, nameOf } from './material.js';

/** "a, b and c" */
export function listed(parts: readonly string[], joiner = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${joiner} ${parts.at(-1)}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A phrase that is plural already stays as it is. */
export function pluralOf(phrase: string): string {
  if (/ (of|with) |(?<!s)s$/.test(phrase)) return phrase;
  if (phrase.endsWith('man')) return phrase.replace(/man$/, 'men');
  if (/[^aeiou]y$/.test(phrase)) return phrase.replace(/y$/, 'ies');
  return phrase + (/(s|x|ch|sh)$/.test(phrase) ? 'es' : 's');
}

/** "1 block", "1,200 blocks" */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : pluralOf(noun)}`;

/** "an oak tree", "an 8x8 floor" */
export const withArticle = (text: string): string => `${/^(?:[aeiou8]|1[18](?!\d))/.test(text) ? 'an' : 'a'} ${text}`;

/** A material before a noun: "stone brick", "gold", "red". */
export const materialAdjective = (material: Material): string =>
  materialInWords(material).replace(/ block$|(?<=brick|plank|tile|stair)s$/, '');

/** How often each material occurs, without its states: the six colours in their order, and any other commonest first. */
export function tally(materials: Iterable<Material>): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const material of materials) counts.set(nameOf(material), (counts.get(nameOf(material)) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => colorIndex(a) - colorIndex(b) || ofB - ofA);
}

/** "2 red and 1 blue block" */
export function countBlocks(actions: readonly Pick<Action, 'block'>[]): string {
  const counts = tally(actions.map(({ block }) => block));
  if (counts.length > 3) return counted(actions.length, 'block');
  const noun = counts.at(-1)?.[1] === 1 ? 'block' : 'blocks';
  return `${listed(counts.map(([name, count]) => `${count.toLocaleString('en')} ${materialAdjective(name)}`))} ${noun}`;
}

/** "red and blue", "oak planks, glass and 4 other materials" */
export function listMaterials(materials: Iterable<Material>): string {
  const names = tally(materials).map(([name]) => materialInWords(name));
  return listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} other materials`] : names);
}

function clauses(actions: readonly Action[], [remove, place, replace]: readonly string[]): string {
  const removed = actions.filter(({ op }) => op === 'remove');
  const placed = actions.filter(({ op }) => op === 'place');
  const emptied = new Set(removed.map(({ at }) => cellKey(at)));
  if (placed.length && placed.length === removed.length && placed.every(({ at }) => emptied.has(cellKey(at))))
    return `${replace} ${countBlocks(removed)} with ${listMaterials(placed.map(({ block }) => block))}`;
  return listed([
    ...(removed.length ? [`${remove} ${countBlocks(removed)}`] : []),
    ...(placed.length ? [`${place} ${countBlocks(placed)}`] : []),
  ]);
}

/** "place 3 red blocks" */
export const describePlan = (actions: readonly Action[]): string =>
  clauses(actions, ['remove', 'place', 'replace']) || 'change nothing';

/** "Placed 3 red blocks." */
export const describeActions = (actions: readonly Action[]): string =>
  `${capitalised(clauses(actions, ['removed', 'placed', 'replaced']) || 'changed nothing')}.`;
