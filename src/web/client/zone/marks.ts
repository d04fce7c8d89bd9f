// What is drawn over the grid: the blocks that a move placed or removed, or that a plan would.
import { type Cell, cellKey } from '../../../../agent/world/cell.js';
import type { Action } from '../../../../agent/world/grid.js';
import type { Material } from '../../../../agent/world/material.js';
import { boxAround, sizeOf } from './box.js';

export interface Mark {
  at: Cell;
  block: Material;
  /** `new` was just placed, `ghost` would be placed, and `struck` is or would be removed. */
  look: 'new' | 'ghost' | 'struck';
  /** The index of the plan that it stands for. */
  plan?: number;
}

export interface ListedPlan {
  plan: number;
  actions: Action[];
}

/** One mark for each cell: that of its last action. */
export function marksOf(actions: readonly Action[], placed: 'new' | 'ghost', plan?: number): Mark[] {
  const marks = new Map<number, Mark>();
  for (const { op, at, block } of actions)
    marks.set(cellKey(at), { at, block, plan, look: op === 'place' ? placed : 'struck' });
  return [...marks.values()];
}

/** Plans that change the very same cells each get a slice of the cells in which they differ. */
function sliced(rivals: Map<number, Mark>[]): Mark[] {
  const marks = [...rivals[0]!.values()];
  const rivalAt = (rival: number, { at }: Mark): Mark => rivals[rival]!.get(cellKey(at))!;
  const differs = (mark: Mark): boolean => rivals.some((_, rival) => rivalAt(rival, mark).block !== mark.block);
  const differing = marks.filter(differs);
  const box = boxAround(differing.map(({ at }) => at));
  if (!box) return marks;
  const size = sizeOf(box);
  // Side by side as seen from the south, where there is room.
  const axis = size[0] >= rivals.length ? 0 : size.indexOf(Math.max(...size));
  const slices = Math.min(rivals.length, size[axis]!);
  return marks.map((mark) => {
    const slice = Math.floor(((mark.at[axis]! - box.min[axis]!) * slices) / size[axis]!);
    return rivalAt(Math.max(0, Math.min(slices - 1, slice)), mark);
  });
}

/**
 * Several plans in one picture. A shared cell goes to the smallest plan, and then to the likeliest, so that
 * with towers of three and of four a click on the third block means three.
 */
export function competingMarks(plans: readonly ListedPlan[]): Mark[] {
  const groups: Map<number, Mark>[][] = [];
  for (const { plan, actions } of plans) {
    const marks = new Map(marksOf(actions, 'ghost', plan).map((mark) => [cellKey(mark.at), mark]));
    const same = groups.find(
      ([other]) => other!.size === marks.size && [...marks.keys()].every((key) => other!.has(key)),
    );
    if (same) same.push(marks);
    else groups.push([marks]);
  }
  const winnersLast = groups.reverse().sort(([a], [b]) => b!.size - a!.size);
  return [...new Map(winnersLast.flatMap(sliced).map((mark) => [cellKey(mark.at), mark])).values()];
}
