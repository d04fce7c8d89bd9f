// A plan in words, so that an offer says what a yes will do: shape, size, material, place, and any removal.
import type { Hypothesis } from '../../ensemble/beam.js';
import { AXES, type Cell, cellKey, shift } from '../../world/cell.js';
import {
  countBlocks,
  counted,
  describePlan,
  listed,
  listMaterials,
  materialAdjective,
  tally,
  withArticle,
} from '../../world/describe.js';
import type { Action, Grid } from '../../world/grid.js';
import { boundsOf, groupAt, shapeOf } from '../../world/pieces.js';
import { anchorOf, ENDS, nameOfPiece, partsOf } from './naming.js';

/** A plan of more separate parts is only counted, and so is never offered. */
const MOST_PARTS = 4;

const cellsIn = (actions: readonly Action[]): Cell[] => actions.map(({ at }) => at);
const having = (actions: readonly Action[], op: Action['op']): Action[] => actions.filter((action) => action.op === op);

/** The actions in groups that touch. */
function partsIn(grid: Grid, actions: readonly Action[]): Action[][] {
  const byCell = new Map(actions.map((action) => [cellKey(action.at), action]));
  return partsOf(grid, cellsIn(actions)).map((cells) => cells.map((cell) => byCell.get(cellKey(cell))!));
}

/** "2 north and 1 west" */
const offsetInWords = ([east, up, south]: Cell): string =>
  listed([
    ...(south ? [`${Math.abs(south)} ${ENDS[2][Number(south > 0)]}`] : []),
    ...(east ? [`${Math.abs(east)} ${ENDS[0][Number(east > 0)]}`] : []),
    ...(up ? [`${Math.abs(up)} ${up > 0 ? 'up' : 'down'}`] : []),
  ]);

/** "in the north-east corner", "2 north of the centre" */
export function placeInZone(grid: Grid, cells: readonly Cell[]): string {
  const { zone } = grid;
  const { min, max } = boundsOf(cells);
  const [east, south] = [Math.trunc((min[0] + max[0]) / 2), Math.trunc((min[2] + max[2]) / 2)];
  const floats = min[1] > 0 && !cells.some((cell) => cell[1] === min[1] && grid.get(shift(cell, [0, -1, 0])));
  const air = floats ? `, ${min[1]} up in the air` : '';
  if (!east && !south) return `in the centre${air}`;
  const edges = ([2, 0] as const)
    .filter((axis) => (min[axis] === zone.min[axis]) !== (max[axis] === zone.max[axis]))
    .map((axis) => ENDS[axis][Number(max[axis] === zone.max[axis])]);
  if (edges.length) return `${edges.length > 1 ? `in the ${edges.join('-')} corner` : `on the ${edges[0]} edge`}${air}`;
  return `${offsetInWords([east, 0, south])} of the centre${air}`;
}

/** Which end of a whole these cells are at: "top", "top north". */
function endsOf(cells: readonly Cell[], whole: readonly Cell[], axes: readonly (0 | 1 | 2)[]): string {
  const [part, all] = [boundsOf(cells), boundsOf(whole)];
  return axes
    .flatMap((axis) => {
      const [isLow, isHigh] = [part.min[axis] === all.min[axis], part.max[axis] === all.max[axis]];
      return isLow === isHigh ? [] : ENDS[axis][Number(isHigh)];
    })
    .join(' ');
}

/** "on top of the blue block", "in the north-east corner" */
function placeOf(grid: Grid, cells: readonly Cell[]): string {
  const anchor = anchorOf(grid, cells);
  if (!anchor) return placeInZone(grid, cells);
  const { min, max } = boundsOf(cells);
  const name = nameOfPiece(grid, anchor.cell);
  const isAround = ([0, 2] as const).every((axis) => min[axis] < anchor.cell[axis] && anchor.cell[axis] < max[axis]);
  if (isAround && anchor.cell[1] >= min[1]) return `around ${name}`;
  if (name.startsWith('one of')) return `${anchor.relation} ${name} (at ${anchor.cell.join(', ')})`;
  const along = AXES.filter((axis) => min[axis] <= anchor.cell[axis] && anchor.cell[axis] <= max[axis]);
  const end = endsOf(
    cells,
    groupAt(grid, anchor.cell, 'piece'),
    along.filter((axis) => axis !== 1 || min[1] > 0).reverse(),
  );
  return `${anchor.relation} ${end && `the ${end} end of `}${name}`;
}

function whatIsPlaced(placed: readonly Action[]): string {
  const { size } = boundsOf(cellsIn(placed));
  const shape = shapeOf(cellsIn(placed));
  const isPlain = tally(placed.map(({ block }) => block)).length === 1;
  const [material, mix] = isPlain
    ? [`${materialAdjective(placed[0]!.block)} `, '']
    : ['', ` of ${countBlocks(placed)}`];
  const runs = size[0] > 1 ? 'east to west' : 'north to south';
  if (shape === 'block') return withArticle(`${material}block`);
  if (shape === 'shape') return `${countBlocks(placed)}, in a shape ${size[0]} by ${size[2]} and ${size[1]} high,`;
  if (shape === 'tower') return `a tower of ${countBlocks(placed)}`;
  if (shape === 'row') return `a row of ${countBlocks(placed)}, ${runs},`;
  if (shape === 'wall' || shape === 'frame')
    return `${withArticle(`${material}${shape}`)}${mix} ${size[0] * size[2]} long and ${size[1]} high, ${runs},`;
  return withArticle(
    `${[size[0], size[2], ...(shape === 'box' ? [size[1]] : [])].join('x')} ${material}${shape}${mix}`,
  );
}

function placing(grid: Grid, placed: readonly Action[]): string {
  const parts = partsIn(grid, placed);
  if (parts.length > MOST_PARTS) return `${countBlocks(placed)} in ${parts.length} places`;
  const [whats, places] = [parts.map(whatIsPlaced), parts.map((part) => placeOf(grid, cellsIn(part)))];
  if (new Set(whats).size > 1) return listed(whats.map((what, index) => `${what} ${places[index]}`));
  if (parts.length === 4 && places.every((place) => place.endsWith('corner'))) return `${whats[0]} in each corner`;
  return listed(places.map((place, index) => `${index ? 'one' : whats[0]} ${place}`));
}

/** The actions by the piece that they take from. */
function byPiece(grid: Grid, removed: readonly Action[]): { cells: Cell[]; piece: Cell[] }[] {
  const left = new Map(removed.map(({ at }) => [cellKey(at), at]));
  const found = [];
  for (const start of left.values()) {
    const piece = groupAt(grid, start, 'piece');
    found.push({ piece, cells: piece.filter((cell) => left.delete(cellKey(cell))) });
    if (found.length > MOST_PARTS) break;
  }
  return found;
}

/** "the red tower", "the top 2 blocks of the red tower" */
function whatIsTaken(grid: Grid, removed: readonly Action[]): string {
  const pieces = byPiece(grid, removed);
  if (pieces.length > 1 && removed.length === grid.cells().length) return 'everything';
  const isAllOfOne =
    removed.every(({ block }) => block === removed[0]!.block) &&
    removed.length === grid.cells(removed[0]!.block).length;
  if (pieces.length > 1 && isAllOfOne) return `all ${countBlocks(removed)}`;
  if (pieces.length > MOST_PARTS) return `${countBlocks(removed)} in several places`;
  return listed(
    pieces.map(({ cells, piece }) => {
      const name = nameOfPiece(grid, cells[0]!);
      const at = name.startsWith('one of') ? ` (at ${cells[0]!.join(', ')})` : '';
      if (cells.length === piece.length) return name + at;
      const ends = endsOf(cells, piece, [1, 2, 0]);
      const count = cells.length > 1 ? `${cells.length} blocks` : 'block';
      return `${ends || cells.length === 1 ? `the ${ends || 'inner'} ` : ''}${count} of ${name}${at}`;
    }),
  );
}

/** The offset, if the placements are the removals carried elsewhere. */
function moveOf(removed: readonly Action[], placed: readonly Action[]): Cell | undefined {
  if (!placed.length || removed.length !== placed.length) return undefined;
  const offset = shift(boundsOf(cellsIn(placed)).min, boundsOf(cellsIn(removed)).min, -1);
  const blocks = new Map(placed.map(({ at, block }) => [cellKey(at), block]));
  return removed.every(({ at, block }) => blocks.get(cellKey(shift(at, offset))) === block) ? offset : undefined;
}

/** A plan with its place: "put a tower of 3 red blocks on top of the blue block". */
export function planInWords(grid: Grid, actions: readonly Action[]): string {
  const [removed, placed] = [having(actions, 'remove'), having(actions, 'place')];
  if (!actions.length || removed.some(({ at }) => !grid.get(at))) return describePlan(actions);
  if (describePlan(actions).startsWith('replace'))
    return `make ${whatIsTaken(grid, removed)} ${listMaterials(placed.map(({ block }) => block))}`;
  const offset = moveOf(removed, placed);
  if (offset) return `move ${whatIsTaken(grid, removed)} ${offsetInWords(offset)}`;
  return listed([
    ...(removed.length ? [`remove ${whatIsTaken(grid, removed)}`] : []),
    ...(placed.length ? [`put ${placing(grid.after(removed), placed)}`] : []),
  ]);
}

/** A program's own words where the plan has them, with any removal that they leave out. */
export function planWords(grid: Grid, plan: Hypothesis): string {
  const words = plan.account?.words;
  if (!words) return planInWords(grid, plan.actions);
  const removed = having(plan.actions, 'remove').filter(({ at }) => at[1] >= 0);
  if (!removed.length || words.includes(', then ')) return words;
  if (/^(?:build|put)\b/.test(words)) return `${words}, in place of ${countBlocks(removed)}`;
  return removed.length > 1 && removed.length === plan.actions.length
    ? `${words}, which takes ${counted(removed.length, 'block')} away`
    : words;
}

export const canDescribe = (grid: Grid, plan: Hypothesis): boolean => !/ in \w+ places\b/.test(planWords(grid, plan));
