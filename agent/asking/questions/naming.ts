// Names for the pieces of a grid.
import { AXES, type Cell, distance, SIDES, shift } from '../../world/cell.js';
import { materialAdjective, pluralOf } from '../../world/describe.js';
import { Grid } from '../../world/grid.js';
import { boundsOf, groupAt, groupsOf, type Shape, shapeOf } from '../../world/pieces.js';

const NOUNS: Record<Shape, string> = {
  block: 'block',
  tower: 'tower',
  row: 'row',
  wall: 'wall',
  floor: 'floor',
  box: 'box',
  ring: 'ring',
  frame: 'frame',
  shape: 'shape',
};
/** For x, y and z: the word for the low end, then for the high end. */
export const ENDS = [
  ['west', 'east'],
  ['bottom', 'top'],
  ['north', 'south'],
] as const;
/** Of the cell on that side, in the order of `SIDES`. */
const RELATIONS = ['east of', 'west of', 'on top of', 'under', 'south of', 'north of'];

export const nounOf = (cells: readonly Cell[]): string => NOUNS[shapeOf(cells)];

/** The groups of these cells that touch. */
export const partsOf = ({ zone }: Grid, cells: readonly Cell[]): Cell[][] =>
  groupsOf(
    new Grid(
      cells.map((cell) => [...cell, 'part']),
      zone,
    ),
    'structure',
  );

/** The pieces that could be taken for this one: those of its colour and shape, itself included. */
export const twinsOf = (grid: Grid, piece: Cell[]): Cell[][] =>
  partsOf(grid, grid.cells(grid.get(piece[0]!))).filter((other) => shapeOf(other) === shapeOf(piece));

/** One word for each group that tells it from the others, where there are such words. */
export function marksOf(grid: Grid, groups: readonly Cell[][]): string[] | undefined {
  const colors = groups.map((cells) => materialAdjective(grid.get(cells[0]!) ?? ''));
  const isDistinct = (values: readonly unknown[]): boolean => new Set(values).size === groups.length;
  if (isDistinct(colors)) return colors;
  const bounds = groups.map(boundsOf);
  const lines = AXES.map((axis) => ({
    axis,
    places: bounds.map(({ min, max }) => min[axis] + max[axis]),
    isApart: isDistinct(bounds.map(({ min }) => min[axis])),
  }));
  const spread = ({ places }: { places: number[] }): number => Math.max(...places) - Math.min(...places);
  const line = lines
    .filter(({ places, isApart }) => isApart && isDistinct(places))
    .sort((a, b) => spread(b) - spread(a))[0];
  const endOf = ({ axis, places }: (typeof lines)[number], index: number): string | undefined => {
    const [low, high] = [Math.min(...places), Math.max(...places)];
    return low === high ? undefined : ENDS[axis][[low, high].indexOf(places[index]!)];
  };
  if (line && groups.length <= 3) return groups.map((_, index) => endOf(line, index) ?? 'middle');
  const points = groups.map(
    (_, index) => [lines[2]!, lines[0]!].flatMap((along) => endOf(along, index) ?? []).join('-') || 'middle',
  );
  return groups.length <= 4 && isDistinct(points) ? points : undefined;
}

/** "the east red tower" */
export function nameOfPiece(grid: Grid, cell: Cell): string {
  if (cell[1] < 0 && grid.get(cell) === grid.zone.ground) return 'the ground';
  const piece = groupAt(grid, cell, 'piece');
  const twins = twinsOf(grid, piece);
  const mark = twins.length > 1 && marksOf(grid, twins)?.[twins.findIndex((twin) => !distance(twin[0]!, piece[0]!))];
  const name = `${materialAdjective(grid.get(cell)!)} ${nounOf(piece)}`;
  return twins.length > 1 && !mark ? `one of the ${pluralOf(name)}` : `the ${mark ? `${mark} ` : ''}${name}`;
}

/** The block that new cells rest against, those below first. */
export function anchorOf(grid: Grid, cells: readonly Cell[]): { cell: Cell; relation: string } | undefined {
  for (const side of [2, 0, 1, 4, 5, 3])
    for (const cell of cells) {
      const next = shift(cell, SIDES[side]!);
      if (grid.get(next) && (next[1] >= 0 || grid.get(next) !== grid.zone.ground))
        return { cell: next, relation: RELATIONS[side]! };
    }
  return undefined;
}
