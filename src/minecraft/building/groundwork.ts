// What a building needs on uneven ground, besides its own blocks.
import { blockTypes } from '../../../agent/world/block-list.js';
import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { AIR, type Material, nameOf } from '../../../agent/world/material.js';
import type { Zone } from '../../../agent/world/zone.js';
import { falls, isTerrain, isWildGrowth } from './block-kinds.js';
import { supportOf } from './block-states.js';
import type { BlockAt, Change } from './blocks.js';
import { boxAround } from './boxes.js';

/** Anything lower may be a path or a bridge, which is meant to span a hollow. */
const LEAST_HEIGHT = 3;
const PLAIN_FOUNDATION = 'cobblestone';

interface Ground {
  zone: Zone;
  blockAt: BlockAt;
  isOwn(cell: Cell): boolean;
}

/** Water is left as it is: what stands over it may be a bridge. */
const isOpen = (block: Material) => block === AIR || isWildGrowth(nameOf(block));
const isSolid = (block: Material) => blockTypes().get(nameOf(block))?.isSolid === true && !supportOf(block);

/** Under each block of the lowest level, a column down to the ground. */
function foundation(lowest: Change[], { zone, blockAt, isOwn }: Ground): Change[] {
  const columns = lowest.map(({ at: [x, level, z], to }) => {
    let y = level - 1;
    while (zone.contains([x, y, z]) && isOpen(blockAt([x, y, z]) ?? AIR)) y--;
    const base = blockAt([x, y, z]) ?? AIR;
    return { x, z, level, y, to, isOnTerrain: isTerrain(nameOf(base)) && !isOwn([x, y, z]) };
  });
  // What neither starts at ground level nor touches a slope is meant to be up in the air.
  if (!columns.some(({ level, y, isOnTerrain }) => level <= 0 || (isOnTerrain && y === level - 1))) return [];
  return columns.flatMap(({ x, z, level, y, to, isOnTerrain }) => {
    const isPlain = blockTypes().get(to)?.states.size === 0 && !falls(to) && !to.includes('glass');
    return Array.from({ length: isOnTerrain ? level - 1 - y : 0 }, (_, rise): Change => {
      const at: Cell = [x, y + 1 + rise, z];
      return { at, from: blockAt(at)!, to: isPlain ? to : PLAIN_FOUNDATION };
    });
  });
}

/** The plants under the roof, and the part of a slope that would fill the rooms. */
function clearing(placed: Change[], level: number, { blockAt, isOwn }: Ground): Change[] {
  const planned = new Set(placed.map(({ at }) => cellKey(at)));
  const tops = new Map<number, Cell>();
  const rows = [0, 2].map((axis) => ({ axis: axis as 0 | 2, spans: new Map<number, [number, number]>() }));
  const rowKey = (cell: Cell, axis: number) => cellKey(cell.with(axis, 0) as Cell);
  for (const { at } of placed) {
    if (at[1] > (tops.get(rowKey(at, 1))?.[1] ?? level)) tops.set(rowKey(at, 1), at);
    for (const { axis, spans } of rows) {
      const [low, high] = spans.get(rowKey(at, axis)) ?? [at[axis], at[axis]];
      spans.set(rowKey(at, axis), [Math.min(low, at[axis]), Math.max(high, at[axis])]);
    }
  }
  const isBetweenWalls = (cell: Cell) =>
    rows.some(({ axis, spans }) => {
      const span = spans.get(rowKey(cell, axis));
      return span && span[0] < cell[axis] && cell[axis] < span[1];
    });

  const changes: Change[] = [];
  for (const [x, top, z] of tops.values())
    for (let y = Math.max(level, 0); y < top; y++) {
      const at: Cell = [x, y, z];
      const from = blockAt(at) ?? AIR;
      if (from === AIR || planned.has(cellKey(at)) || isOwn(at)) continue;
      if (isWildGrowth(nameOf(from)) || (isTerrain(nameOf(from)) && isBetweenWalls(at)))
        changes.push({ at, from, to: AIR });
    }
  return changes;
}

/** The foundation and the clearing, for a plan that is tall enough to be a building. */
export function groundworkFor(changes: readonly Change[], ground: Ground): Change[] {
  const placed = changes.filter(({ to }) => to !== AIR);
  if (placed.length === 0) return [];
  const { min, max } = boxAround(placed.map(({ at }) => at));
  if (max[1] - min[1] + 1 < LEAST_HEIGHT) return [];
  const lowest = placed.filter(({ at, to }) => at[1] === min[1] && (isSolid(to) || nameOf(to).endsWith('_door')));
  return [...foundation(lowest, ground), ...clearing(placed, min[1], ground)];
}
