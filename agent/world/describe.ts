import { cellKey } from './cell.js';
import { COLORS } from './classic.js';
import type { Action } from './grid.js';

/** "a, b and c" */
export function listed(parts: readonly string[], joiner = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${joiner} ${parts.at(-1)}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "2 red and 1 blue block" */
export function countBlocks(actions: readonly Action[]): string {
  const counts = COLORS.map((color) => ({ color, count: actions.filter((action) => action.block === color).length }));
  const present = counts.filter(({ count }) => count > 0);
  if (present.length > 3) return `${actions.length} blocks`;
  const noun = present.at(-1)?.count === 1 ? 'block' : 'blocks';
  return `${listed(present.map(({ color, count }) => `${count} ${color}`))} ${noun}`;
}

function clauses(actions: readonly Action[], [remove, place, replace]: readonly string[]): string {
  const removed = actions.filter(({ op }) => op === 'remove');
  const placed = actions.filter(({ op }) => op === 'place');
  const emptied = new Set(removed.map(({ at }) => cellKey(at)));
  if (placed.length && placed.length === removed.length && placed.every(({ at }) => emptied.has(cellKey(at))))
    return `${replace} ${countBlocks(removed)} with ${listed([...new Set(placed.map(({ block }) => block))])}`;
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
