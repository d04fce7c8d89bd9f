// A change as boxes, so that a wall of a thousand blocks takes one entry.
import { AXES, type Cell, cellKey, cellOfKey } from './cell.js';
import type { Action } from './grid.js';
import type { Material } from './material.js';
import { boxCells } from './pieces.js';

/** One cell, or a box from its least corner to its greatest. */
export type Box = Cell | [...Cell, ...Cell];

/** A net change, as the boxes of each material. */
export type PackedActions = Partial<Record<Action['op'], Record<Material, Box[]>>>;

export const cornersOf = (box: Box): [Cell, Cell] => [box.slice(0, 3) as Cell, box.slice(-3) as Cell];

export function volumeOf(box: Box): number {
  const [min, max] = cornersOf(box);
  return AXES.reduce((volume: number, axis) => volume * (max[axis] - min[axis] + 1), 1);
}

/** Grows each box from the first cell that is left: along z, then x, then y. */
function boxesOf(keys: number[]): Box[] {
  const left = new Set(keys);
  const boxes: Box[] = [];
  for (const key of Int32Array.from(keys).sort()) {
    if (!left.has(key)) continue;
    const [min, max] = [cellOfKey(key), cellOfKey(key)];
    for (const axis of [2, 0, 1]) {
      const nextFace = (): Cell[] =>
        boxCells(min.with(axis, max[axis]! + 1) as Cell, max.with(axis, max[axis]! + 1) as Cell);
      while (nextFace().every((cell) => left.has(cellKey(cell)))) max[axis]!++;
    }
    for (const cell of boxCells(min, max)) left.delete(cellKey(cell));
    boxes.push(cellKey(max) === key ? min : [...min, ...max]);
  }
  return boxes;
}

/** Equal changes give equal results, in whatever order their actions come. */
export function pack(actions: readonly Action[]): PackedActions {
  const packed: PackedActions = {};
  for (const op of ['remove', 'place'] as const) {
    const keys = new Map<Material, number[]>();
    for (const action of actions) {
      if (action.op !== op) continue;
      if (!keys.has(action.block)) keys.set(action.block, []);
      keys.get(action.block)!.push(cellKey(action.at));
    }
    const materials = [...keys.keys()].sort();
    if (keys.size) packed[op] = Object.fromEntries(materials.map((block) => [block, boxesOf(keys.get(block)!)]));
  }
  return packed;
}

/** Removals from the top down, then placements from the ground up. */
export function unpack(packed: PackedActions): Action[] {
  const actionsOf = (op: Action['op']): Action[] =>
    Object.entries(packed[op] ?? {})
      .flatMap(([block, boxes]) => boxes.flatMap((box) => boxCells(...cornersOf(box)).map((at) => ({ op, at, block }))))
      .sort((a, b) => cellKey(a.at) - cellKey(b.at));
  return [...actionsOf('remove').reverse(), ...actionsOf('place')];
}

/** A short text that is equal for equal changes. */
export function fingerprintOf(actions: readonly Action[]): string {
  let sum = 0;
  for (const { op, at, block } of actions) {
    let hash = Math.imul(cellKey(at), op === 'place' ? 0x9e3779b1 : 0x85ebca6b);
    for (let place = 0; place < block.length; place++) hash = Math.imul(hash ^ block.charCodeAt(place), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    sum = (sum + (hash ^ (hash >>> 13))) >>> 0;
  }
  return `${actions.length}-${sum.toString(36)}`;
}
