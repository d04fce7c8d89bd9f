// What members are told of single blocks, in a grid of the classic size. Both families read these same facts.
import { AXES, type Cell, cellKey, distance, SIDES, shift } from '../world/cell.js';
import { CLASSIC_ZONE, HEIGHT, WIDTH } from '../world/classic.js';
import type { Action, Grid } from '../world/grid.js';
import type { Material } from '../world/material.js';
import { type Bounds, boundsOf, groupsOf, SHAPES, shapeOf } from '../world/pieces.js';
import { counting, type Fact, fact, STANDINGS } from './facts.js';

interface Site {
  grid: Grid;
  /** The latest builds, latest first. */
  recent: readonly (readonly Action[])[];
  firstBuild: readonly Action[];
  pointed?: Cell;
}

const MAX_BLOCKS = 56;

const eachSide = (name: string, values: readonly string[]): Fact[] =>
  ['left', 'right', 'bottom', 'top', 'back', 'front'].map((side) => fact(`${name}-${side}`, values));
const NO_YES = ['', 'yes'];

export const NEIGHBOUR_FACTS = eachSide('at', ['edge', '', 'same', 'other']);

export const BLOCK_FACTS: Fact[] = [
  ...NEIGHBOUR_FACTS,
  ...eachSide('from', counting(4, true)),
  ...eachSide('in-material-from', counting(3, true)),
  ...eachSide('in-piece-from', counting(5, true)),
  ...eachSide('structure-end', ['yes', '']),
  ...[WIDTH, HEIGHT, WIDTH].map((most, axis) => fact(`piece-${['width', 'height', 'depth'][axis]}`, counting(most))),
  ...[fact('piece-blocks', counting(12)), fact('piece', SHAPES), fact('structure', SHAPES)],
  ...['size-in-shape', 'height-in-material', 'size-in-material', 'structure-height', 'structure-size'].map((name) =>
    fact(name, STANDINGS),
  ),
  ...[fact('material-pieces', counting(3)), fact('material-blocks', counting(9))],
  ...[fact('stack-down', counting(HEIGHT)), fact('stack-up', counting(6))],
  ...[fact('first-of', ['', 'piece', 'material', 'both']), fact('middle-of', ['', 'piece', 'structure', 'both'])],
  ...[fact('named', NO_YES), fact('pointed', NO_YES)],
  ...[
    fact('builds-ago', counting(4, true)),
    fact('placed', ['', 'first', 'last', 'alone']),
    fact('in-first-build', NO_YES),
  ],
  ...[fact('alike', counting(3)), fact('twins', counting(3))],
  ...['alike-right', 'alike-front', 'twins-right', 'twins-front'].map((name) => fact(name, STANDINGS)),
  ...eachSide('faces-block', NO_YES),
];

/** For each side: outside the zone, free, the same material, or another. */
export function neighbourColumns(grid: Grid, cell: Cell): number[] {
  const color = grid.get(cell);
  return SIDES.map((side) => {
    const next = shift(cell, side);
    const other = grid.get(next);
    return other ? (other === color ? 3 : 4) : CLASSIC_ZONE.contains(next) ? 2 : 1;
  });
}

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
function listedBlocks({ grid, pointed }: Site, named: Set<string>, recency: Map<number, number>): Cell[] {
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

/** `named` holds the materials that the words name. The facts are in the order of `BLOCK_FACTS`. */
export function blockFacts(view: Site, named: Set<string>): { cell: Cell; piece: number; facts: number[] }[] {
  const { grid, recent, firstBuild, pointed } = view;
  const placed = (actions: readonly Action[]): number[] =>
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
    [...new Set(pieces.all.map(({ color }) => color))].map((color) => {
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
    const facts = [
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
    return { cell, piece: piece.number, facts };
  });
}
