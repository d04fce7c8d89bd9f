import type { Vocabulary } from '../../dialog/words.js';
import type { Cell } from '../../world/cell.js';
import { isColor } from '../../world/classic.js';
import type { Material } from '../../world/material.js';
import { BLOCK_FACTS, blockFacts, neighbourColumns } from '../block-facts.js';
import { SEGMENTS, type View } from '../view.js';
import { colorCode, placeColumns } from './rows.js';

/** What the members read of a turn. */
export interface Context {
  /** A row for each word: its id in two bytes, its segment, the colour that it names, and its place. */
  words: number[][];
  /** A row for the zone's centre, the pointed cell, the blocks just removed, and each listed block. */
  cells: number[][];
  /** The cell of each of those rows. */
  anchors: Cell[];
}

const MAX_POSITION = 63;
const MAX_REMOVED = 6;
const ROLE = { centre: 1, pointed: 2, removed: 3, block: 4 };

export function contextOf(view: View, vocabulary: Vocabulary): Context {
  const words: number[][] = [];
  const named = new Set<string>();
  for (const { segment, words: said } of view.lines)
    for (const [position, word] of [segment === 'builder' ? '<builder>' : '<architect>', ...said].entries()) {
      const id = vocabulary.idOf(word);
      const color = isColor(word) ? word : undefined;
      if (color && segment !== 'earlier') named.add(color);
      words.push([
        id >> 8,
        id & 255,
        SEGMENTS.indexOf(segment) + 1,
        colorCode(color),
        Math.min(position, MAX_POSITION),
      ]);
    }
  if (!words.length) words.push([0, vocabulary.idOf('<architect>'), SEGMENTS.length, 0, 0]);

  const marker = (cell: Cell, role: number, color?: Material): { cell: Cell; row: number[] } => {
    const sides = neighbourColumns(view.grid, cell);
    return { cell, row: [...placeColumns(cell, color), 0, role, ...BLOCK_FACTS.map((_, index) => sides[index] ?? 0)] };
  };
  const removed = (view.recent[0] ?? []).filter(({ op }) => op === 'remove');
  const rows = [
    marker([0, 0, 0], ROLE.centre),
    ...(view.pointed ? [marker(view.pointed, ROLE.pointed, view.grid.get(view.pointed))] : []),
    ...removed
      .filter((_, index) => index < MAX_REMOVED / 2 || index >= removed.length - MAX_REMOVED / 2)
      .map(({ at, block: color }) => marker(at, ROLE.removed, color)),
    ...blockFacts(view, named).map(({ cell, piece, facts }) => ({
      cell,
      row: [...placeColumns(cell, view.grid.get(cell)), piece, ROLE.block, ...facts],
    })),
  ];
  return { words, cells: rows.map(({ row }) => row), anchors: rows.map(({ cell }) => cell) };
}
