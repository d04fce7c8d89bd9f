import type { Vocabulary } from '../../dialog/words.js';
import { AXES, type Cell, cellKey, distance, SIDES, shift } from '../../world/cell.js';
import { COLORS, HEIGHT, isColor, WIDTH } from '../../world/classic.js';
import type { Grid } from '../../world/grid.js';
import type { Material } from '../../world/material.js';
import { type Bounds, boundsOf, groupsOf, SHAPES, shapeOf } from '../../world/pieces.js';
import { SEGMENTS, type View } from '../view.js';
import { colorCode, type Layout, NEIGHBOURS, neighbourColumns, PLACE, placeColumns, repeated } from './rows.js';

/** What the members read of a turn. */
export interface Context {
  /** A row for each word: its id in two bytes, its segment, the colour that it names, and its place. */
  words: number[][];
  /** A row for the zone's centre, the pointed cell, the blocks just removed, and each listed block. */
  cells: number[][];
  /** The cell of each of those rows. */
  anchors: Cell[];
}

export const WORD_COLUMNS = 5;
export const MAX_POSITION = 63;
const MAX_BLOCKS = 56;
const MAX_REMOVED = 6;
const ROLE = { centre: 1, pointed: 2, removed: 3, block: 4 };

/** In the order of `blockRows`. The piece's number is only compared, never embedded. */
export const PIECE_COLUMN = PLACE.length;
export const CELL_LAYOUT: Layout = [
  ...PLACE,
  0,
  4, // role
  ...NEIGHBOURS,
  ...repeated(6, 4), // rank from each end of each axis, among all blocks
  ...repeated(6, 3), // the same among its colour
  ...repeated(6, 5), // the same in its piece
  ...repeated(6, 2), // whether it is at each end of its structure
  ...[WIDTH, HEIGHT, WIDTH, 12, SHAPES.length, SHAPES.length], // its piece's size and shape, its structure's shape
  ...repeated(5, 4), // how its piece and structure compare with the others
  ...[3, 9, HEIGHT, 6], // pieces and blocks of its colour; the stack below and above it
  ...[4, 4, 2, 2], // first of its piece or colour; middle of its piece or structure; named; pointed at
  ...[4, 4, 2], // how lately it was placed, where in that build, and whether in the first
  ...[3, 3, ...repeated(4, 4)], // pieces of its shape, and of its shape and colour; where it stands among each
  ...repeated(6, 2), // whether another block lies across a gap on each side
];

interface Group extends Bounds {
  number: number;
  cells: Cell[];
  color: Material;
  shape: number;
}

function indexGroups(grid: Grid, grouping: 'piece' | 'structure'): { all: Group[]; of: Map<number, Group> } {
  const all = groupsOf(grid, grouping).map((cells, index) =>
    Object.assign(boundsOf(cells), {
      number: (index % 255) + 1,
      cells,
      color: grid.get(cells[0]!)!,
      shape: SHAPES.indexOf(shapeOf(cells)) + 1,
    }),
  );
  return { all, of: new Map(all.flatMap((group) => group.cells.map((cell) => [cellKey(cell), group]))) };
}

/** Ranks a cell from each end of each axis, among the coordinates that `cells` take. */
function ranker(cells: readonly Cell[], limit: number): (cell: Cell) => number[] {
  const taken = AXES.map((axis) => [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b));
  return (cell) =>
    SIDES.map((_, side) => {
      const values = taken[side >> 1]!;
      const rank = values.indexOf(cell[side >> 1]!);
      return Math.min(side % 2 ? values.length - rank : rank + 1, limit);
    });
}

const insets = (cell: Cell, { min, max }: Bounds, limit: number): number[] =>
  SIDES.map((_, side) =>
    Math.min((side % 2 ? max[side >> 1]! - cell[side >> 1]! : cell[side >> 1]! - min[side >> 1]!) + 1, limit),
  );
const isMiddle = (cell: Cell, { min, max }: Bounds): number =>
  Number(AXES.every((axis) => 2 * cell[axis] === min[axis] + max[axis] || (axis === 1 && min[1] === max[1])));

/** All equal, the greatest, the least, or between. */
function standing(own: Group, rivals: readonly Group[], measure: (group: Group) => number): number {
  const hasMore = rivals.some((rival) => measure(rival) > measure(own));
  const hasLess = rivals.some((rival) => measure(rival) < measure(own));
  return 1 + Number(hasLess) + 2 * Number(hasMore);
}

function stackLength(grid: Grid, cell: Cell, way: number): number {
  let length = 1;
  while (grid.get(shift(cell, [0, way, 0], length))) length++;
  return length;
}

function facesBlock(grid: Grid, cell: Cell, side: Cell): boolean {
  let steps = 1;
  while (grid.isFree(shift(cell, side, steps))) steps++;
  return steps > 1 && !!grid.get(shift(cell, side, steps));
}

/** A large grid is listed in part: corners before edges before faces, and whatever is recent, named or pointed at. */
function listedBlocks({ grid, pointed }: View, named: Set<string>, recency: Map<number, number>): Cell[] {
  const cells = grid.cells();
  if (cells.length <= MAX_BLOCKS) return cells;
  const scored = cells.map((cell) => {
    const sides = neighbourColumns(grid, cell);
    const ends = AXES.filter((axis) => sides[2 * axis] !== 3 || sides[2 * axis + 1] !== 3).length;
    const isRecent = recency.get(cellKey(cell)) === 1;
    const isNear = pointed && distance(cell, pointed) <= 1;
    const isCentral = cell[0] === 0 && cell[2] === 0;
    const bonus = (isRecent ? 1.5 : 0) + (named.has(grid.get(cell)!) ? 1 : 0) + (isNear ? 9 : 0) + (isCentral ? 3 : 0);
    return { cell, ends, score: 2 * ends + bonus + cell[1] / 100 };
  });
  const kept = scored.filter(({ score, ends }) => ends > 1 || score >= 5).sort((a, b) => b.score - a.score);
  return kept.slice(0, MAX_BLOCKS).map(({ cell }) => cell);
}

function blockRows(view: View, named: Set<string>): { cell: Cell; row: number[] }[] {
  const { grid, recent, firstBuild, pointed } = view;
  const placed = (actions: View['firstBuild']): number[] =>
    actions.filter(({ op }) => op === 'place').map(({ at }) => cellKey(at));
  const recency = new Map(
    recent.flatMap((actions, age) => placed(actions).map((index) => [index, age + 1] as const)).reverse(),
  );
  const latest = placed(recent[0] ?? []);
  const first = new Set(placed(firstBuild));
  const pieces = indexGroups(grid, 'piece');
  const structures = indexGroups(grid, 'structure');
  const overall = ranker(grid.cells(), 4);
  const colors = new Map(
    COLORS.map((color: Material) => {
      const kin = pieces.all.filter((piece) => piece.color === color);
      const cells = kin.flatMap((piece) => piece.cells);
      return [color, { kin, cells, rank: ranker(cells, 3) }];
    }),
  );
  const height = (group: Group): number => group.size[1];
  const east = ({ min, max }: Group): number => min[0] + max[0];
  const south = ({ min, max }: Group): number => min[2] + max[2];
  const bulk = (group: Group): number => group.cells.length;

  return listedBlocks(view, named, recency).map((cell) => {
    const index = cellKey(cell);
    const piece = pieces.of.get(index)!;
    const structure = structures.of.get(index)!;
    const { kin, cells, rank } = colors.get(piece.color)!;
    const alike = pieces.all.filter(({ shape }) => shape === piece.shape);
    const twins = alike.filter(({ color }) => color === piece.color);
    const row = [
      ...placeColumns(cell, piece.color),
      piece.number,
      ROLE.block,
      ...neighbourColumns(grid, cell),
      ...overall(cell),
      ...rank(cell),
      ...insets(cell, piece, 5),
      ...insets(cell, structure, 2),
      ...[...piece.size, Math.min(bulk(piece), 12), piece.shape, structure.shape],
      ...[standing(piece, alike, bulk), standing(piece, kin, height), standing(piece, kin, bulk)],
      ...[standing(structure, structures.all, height), standing(structure, structures.all, bulk)],
      ...[
        Math.min(kin.length, 3),
        Math.min(cells.length, 9),
        stackLength(grid, cell, -1),
        Math.min(stackLength(grid, cell, 1), 6),
      ],
      1 + Number(cellKey(piece.cells[0]!) === index) + 2 * Number(cellKey(cells[0]!) === index),
      1 + isMiddle(cell, piece) + 2 * isMiddle(cell, structure),
      1 + Number(named.has(piece.color)),
      1 + Number(!!pointed && pieces.of.get(cellKey(pointed)) === piece),
      recency.get(index) ?? 4,
      1 + Number(latest[0] === index) + 2 * Number(latest.at(-1) === index),
      1 + Number(first.has(index)),
      ...[alike, twins].map(({ length }) => Math.min(length, 3)),
      ...[alike, twins].flatMap((rivals) => [standing(piece, rivals, east), standing(piece, rivals, south)]),
      ...SIDES.map((side) => 1 + Number(facesBlock(grid, cell, side))),
    ];
    return { cell, row };
  });
}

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
    const row = [...placeColumns(cell, color), 0, role, ...neighbourColumns(view.grid, cell)];
    return { cell, row: [...row, ...repeated(CELL_LAYOUT.length - row.length, 0)] };
  };
  const removed = (view.recent[0] ?? []).filter(({ op }) => op === 'remove');
  const rows = [
    marker([0, 0, 0], ROLE.centre),
    ...(view.pointed ? [marker(view.pointed, ROLE.pointed, view.grid.get(view.pointed))] : []),
    ...removed
      .filter((_, index) => index < MAX_REMOVED / 2 || index >= removed.length - MAX_REMOVED / 2)
      .map(({ at, block: color }) => marker(at, ROLE.removed, color)),
    ...blockRows(view, named),
  ];
  return { words, cells: rows.map(({ row }) => row), anchors: rows.map(({ cell }) => cell) };
}
