// Changes to cells, and how they relate to the agent's actions. In the classic world the agent knows only colours,
// while a change keeps the block itself, so that undo is exact.
import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE, type Color, isColor } from '../../../agent/world/classic.js';
import type { Action } from '../../../agent/world/grid.js';
import { AIR, type Material, nameOf, withStates } from '../../../agent/world/material.js';
import { isLeaves } from './block-kinds.js';
import { isAsPlanned, shortForm, withUsualName } from './block-states.js';

export { AIR };

/** What a bare colour may be made of. */
export const MATERIALS = ['wool', 'concrete', 'terracotta'] as const;
export type ColorFamily = (typeof MATERIALS)[number];

/** One cell's block before and after, with their states. */
export interface Change {
  at: Cell;
  from: Material;
  to: Material;
}

/** Why a cell was not changed. */
export interface Failure {
  at: Cell;
  cause: /** The server did not take the click or the command. */
    | 'refused'
    /** So many were refused that the rest were not tried. */
    | 'untried'
    | 'unreachable'
    | 'player'
    /** The classic zone holds a block that is none of the six colours. */
    | 'foreign'
    /** Another block would break, fall or flow. */
    | 'dependent'
    /** Someone else has changed the cell since the plan was made. */
    | 'changed'
    /** The cell holds a block with data, or a dangerous one. */
    | 'protected'
    /** The plan has TNT, lava or the like. */
    | 'forbidden'
    | 'leaks'
    | 'falls'
    /** Only a command can set this block. */
    | 'by-hand'
    /** The block stands, in another state than the plan's. */
    | 'state'
    /** The server will not give the bot the item. */
    | 'denied'
    /** The server's version has no such block. */
    | 'unknown';
  /** The player, or the id of the block, that the cause is about. */
  name?: string;
}

export type BlockAt = (cell: Cell) => Material | undefined;

/** Undefined for air, and for any block outside the classic palette. */
export function colorOf(name: string): Color | undefined {
  const [color = '', family, more] = name.split('_');
  return isColor(color) && MATERIALS.includes(family as ColorFamily) && !more ? color : undefined;
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ at, from, to }) => ({ at, from: to, to: from }));

/** The changes as the agent sees them: as colours in the classic zone, and elsewhere with only the states that matter. */
export function actionsOf(changes: readonly Change[], zone = CLASSIC_ZONE): Action[] {
  const seen = zone === CLASSIC_ZONE ? colorOf : (block: Material) => (block === AIR ? undefined : shortForm(block));
  const side = (op: Action['op'], key: 'from' | 'to') =>
    changes.flatMap((change): Action[] => {
      const block = seen(change[key]);
      return block && seen(change.from) !== seen(change.to) ? [{ op, at: change.at, block }] : [];
    });
  return [...side('remove', 'from'), ...side('place', 'to')];
}

/** The block that stands for one of a plan's materials. Leaves are made to last, as a player's do. */
export function blockFor(material: Material, family: ColorFamily = 'wool'): Material {
  if (isColor(material)) return `${material}_${family}`;
  const decays = isLeaves(nameOf(material)) && !material.includes('persistent');
  return decays ? withStates(material, { persistent: 'true' }) : withUsualName(material);
}

/** What `actions` do to the blocks that `blockAt` gives. A cell that is as planned already is left out. */
export function changesFor(
  actions: readonly Action[],
  blockAt: BlockAt,
  family: ColorFamily,
  zone = CLASSIC_ZONE,
): Change[] {
  const isClassic = zone === CLASSIC_ZONE;
  const changes = new Map<number, Change>();
  // A repainting is a removal and a placement, in either order.
  for (const { op, at, block } of actions) {
    if (op === 'remove' && changes.has(cellKey(at))) continue;
    const now = blockAt(at) ?? AIR;
    // The classic agent took any other block for air. The builder will find it there, and say so.
    const from = isClassic && !colorOf(now) ? AIR : now;
    changes.set(cellKey(at), { at, from, to: op === 'place' ? blockFor(block, family) : AIR });
  }
  return [...changes.values()].filter(({ from, to }) =>
    isClassic ? colorOf(from) !== colorOf(to) : !isAsPlanned(from, to),
  );
}

/** The number of each block, whatever its state, with the commonest first. */
export function countByName(materials: Iterable<Material>): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const material of materials) counts.set(nameOf(material), (counts.get(nameOf(material)) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}
