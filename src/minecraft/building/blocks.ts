// Blocks by their Minecraft names. The agent knows only colours; names keep the material, so that undo is exact.
import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { type Color, isColor } from '../../../agent/world/classic.js';
import type { Action } from '../../../agent/world/grid.js';

export const MATERIALS = ['wool', 'concrete', 'terracotta'] as const;
export type Material = (typeof MATERIALS)[number];

export const AIR = 'air';

/** One cell's block before and after, such as `air` to `red_wool`. */
export interface Change {
  at: Cell;
  from: string;
  to: string;
}

export const blockName = (color: string, material: Material): string => `${color}_${material}`;

/** Undefined for air, and for any block that Mason does not understand. */
export function colorOf(name: string): Color | undefined {
  const [color = '', material, more] = name.split('_');
  return isColor(color) && MATERIALS.includes(material as Material) && !more ? color : undefined;
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ at, from, to }) => ({ at, from: to, to: from }));

export function actionsOf(changes: readonly Change[]): Action[] {
  const side = (op: Action['op'], key: 'from' | 'to') =>
    changes.flatMap((change): Action[] => {
      const color = colorOf(change[key]);
      return color && colorOf(change.from) !== colorOf(change.to) ? [{ op, at: change.at, block: color }] : [];
    });
  return [...side('remove', 'from'), ...side('place', 'to')];
}

/** What `actions` do to the blocks that `nameAt` gives. A cell that has its colour already is left out. */
export function changesFor(actions: readonly Action[], nameAt: (cell: Cell) => string, material: Material): Change[] {
  const changes = new Map<number, Change>();
  // The agent took any other block for air. The builder will find it there, and say so.
  const known = (name: string) => (colorOf(name) ? name : AIR);
  // A recolouring is a removal and a placement, in either order.
  for (const { op, at, block: color } of actions)
    if (op === 'place' || !changes.has(cellKey(at)))
      changes.set(cellKey(at), {
        at,
        from: known(nameAt(at)),
        to: op === 'place' ? blockName(color, material) : AIR,
      });
  return [...changes.values()].filter(({ from, to }) => colorOf(from) !== colorOf(to));
}
