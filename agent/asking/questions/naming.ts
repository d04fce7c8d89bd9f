import { AXES, type Cell, cellKey, distance, SIDES, shift } from '../../world/cell.js';
import { RADIUS } from '../../world/classic.js';
import { countBlocks, describePlan, listed } from '../../world/describe.js';
import { type Action, Grid } from '../../world/grid.js';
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
const ENDS = [
  ['west', 'east'],
  ['bottom', 'top'],
  ['north', 'south'],
] as const;
/** Of the cell on that side, in the order of `SIDES`. */
const RELATIONS = ['east of', 'west of', 'on top of', 'under', 'south of', 'north of'];

export const nounOf = (cells: readonly Cell[]): string => NOUNS[shapeOf(cells)];

/** The pieces that could be taken for this one: those of its colour and shape, itself included. */
export const twinsOf = (grid: Grid, piece: Cell[]): Cell[][] =>
  groupsOf(grid, 'piece').filter(
    (other) => grid.get(other[0]!) === grid.get(piece[0]!) && shapeOf(other) === shapeOf(piece),
  );

/** One word for each group that tells it from the others, where there are such words. */
export function marksOf(grid: Grid, groups: readonly Cell[][]): string[] | undefined {
  const colors = groups.map((cells) => grid.get(cells[0]!) ?? '');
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
  const piece = groupAt(grid, cell, 'piece');
  const twins = twinsOf(grid, piece);
  const mark = twins.length > 1 && marksOf(grid, twins)?.[twins.findIndex((twin) => !distance(twin[0]!, piece[0]!))];
  const name = `${grid.get(cell)} ${nounOf(piece)}`;
  return twins.length > 1 && !mark
    ? `one of the ${name}${name.endsWith('x') ? 'es' : 's'}`
    : `the ${mark ? `${mark} ` : ''}${name}`;
}

/** The block that new cells rest against, those below first. */
export function anchorOf(grid: Grid, cells: readonly Cell[]): { cell: Cell; relation: string } | undefined {
  for (const side of [2, 0, 1, 4, 5, 3])
    for (const cell of cells) {
      const next = shift(cell, SIDES[side]!);
      if (grid.get(next)) return { cell: next, relation: RELATIONS[side]! };
    }
  return undefined;
}

/** "on top of the blue block", "in the north-east corner" */
export function placeOf(grid: Grid, cells: readonly Cell[]): string {
  const { min, max } = boundsOf(cells);
  const parts = groupsOf(new Grid(cells.map((cell) => [...cell, 'red'])), 'structure').length;
  const isInCorners = cells.every(([x, , z]) => Math.abs(x * z) === RADIUS ** 2);
  if (parts > 1 && isInCorners) return `in ${parts === 4 ? 'the' : parts} corners`;
  const anchor = anchorOf(grid, cells);
  if (parts > 1)
    return `in ${parts} places${anchor ? `, one ${anchor.relation} ${nameOfPiece(grid, anchor.cell)}` : ''}`;
  const isAround =
    anchor &&
    ([0, 2] as const).every((axis) => min[axis] < anchor.cell[axis] && anchor.cell[axis] < max[axis]) &&
    anchor.cell[1] >= min[1];
  if (anchor) return `${isAround ? 'around' : anchor.relation} ${nameOfPiece(grid, anchor.cell)}`;
  const [east, south] = [min[0] + max[0], min[2] + max[2]];
  const air = min[1] ? `, ${min[1]} up in the air` : '';
  if (Math.abs(east) <= 1 && Math.abs(south) <= 1) return `in the centre${air}`;
  const edges = ([2, 0] as const)
    .filter((axis) => (min[axis] === -RADIUS) !== (max[axis] === RADIUS))
    .map((axis) => ENDS[axis][Number(max[axis] === RADIUS)]);
  if (edges.length) return `${edges.length > 1 ? `in the ${edges.join('-')} corner` : `on the ${edges[0]} edge`}${air}`;
  const offsets = (
    [
      [south, 2],
      [east, 0],
    ] as const
  )
    .filter(([twice]) => Math.abs(twice) > 1)
    .map(([twice, axis]) => `${Math.floor(Math.abs(twice) / 2)} ${ENDS[axis][Number(twice > 0)]}`);
  return `${listed(offsets)} of the centre${air}`;
}

function whatIsPlaced(placed: readonly Action[]): string {
  const cells = placed.map(({ at }) => at);
  const { size } = boundsOf(cells);
  const shape = shapeOf(cells);
  const color = placed.every((action) => action.block === placed[0]!.block) ? `${placed[0]!.block} ` : '';
  const runs = size[0] > 1 ? 'east to west' : 'north to south';
  const article = (text: string): string => `${/^(?:[o8]|11)/.test(text) ? 'an' : 'a'} ${text}`;
  if (shape === 'block') return article(`${color}block`);
  if (shape === 'shape') return countBlocks(placed);
  if (shape === 'tower') return `a tower of ${countBlocks(placed)}`;
  if (shape === 'row') return `a row of ${countBlocks(placed)}, ${runs},`;
  if (shape === 'wall' || shape === 'frame')
    return `${article(`${color}${shape}`)} ${size[0] * size[2]} long and ${size[1]} high, ${runs},`;
  return article(`${[size[0], size[2], ...(shape === 'box' ? [size[1]] : [])].join('x')} ${color}${shape}`);
}

/** "the red tower", "the top 2 blocks of the red tower" */
export function whatIsTaken(grid: Grid, removed: readonly Action[]): string {
  const cells = removed.map(({ at }) => at);
  const piece = groupAt(grid, cells[0]!, 'piece');
  const own = new Set(piece.map(cellKey));
  if (!cells.every((cell) => own.has(cellKey(cell))))
    return cells.length === grid.cells().length ? 'everything' : countBlocks(removed);
  if (cells.length === piece.length) return nameOfPiece(grid, cells[0]!);
  const [part, whole] = [boundsOf(cells), boundsOf(piece)];
  const ends = ([1, 2, 0] as const).flatMap((axis) => {
    const [isLow, isHigh] = [part.min[axis] === whole.min[axis], part.max[axis] === whole.max[axis]];
    return isLow === isHigh ? [] : ENDS[axis][Number(isHigh)];
  });
  return `the ${ends.join(' ') || 'inner'} ${cells.length > 1 ? `${cells.length} blocks` : 'block'} of ${nameOfPiece(grid, cells[0]!)}`;
}

/** A plan with its place: "put a tower of 3 red blocks on top of the blue block". */
export function planInWords(grid: Grid, actions: readonly Action[]): string {
  const removed = actions.filter(({ op }) => op === 'remove');
  const placed = actions.filter(({ op }) => op === 'place');
  if (!actions.length || removed.some(({ at }) => !grid.get(at))) return describePlan(actions);
  if (describePlan(actions).startsWith('replace'))
    return `make ${whatIsTaken(grid, removed)} ${listed([...new Set(placed.map(({ block }) => block))])}`;
  const taken = removed.length ? [`remove ${whatIsTaken(grid, removed)}`] : [];
  const put = placed.length
    ? [
        `put ${whatIsPlaced(placed)} ${placeOf(
          grid.after(removed),
          placed.map(({ at }) => at),
        )}`,
      ]
    : [];
  return listed([...taken, ...put]);
}
