// Cutting a grid into the groups that an architect would name.
import { type Cell, cellKey } from '../world/cell.js';
import { boundsOf } from '../world/pieces.js';

/**
 * Groups of cells that touch, at an edge or a corner too, as a circle's and a roof's do. With `labels`, only cells with
 * equal labels join. The cells keep their order.
 */
export function touching(cells: readonly Cell[], labels?: readonly unknown[]): Cell[][] {
  if (cells.length < 2) return cells.map((cell) => [cell]);
  const { min, size } = boundsOf(cells);
  const [depth, area] = [size[2] + 2, (size[0] + 2) * (size[2] + 2)];
  const spots = cells.map(
    (cell) => (cell[1] - min[1] + 1) * area + (cell[0] - min[0] + 1) * depth + cell[2] - min[2] + 1,
  );
  const owners = new Int32Array(area * (size[1] + 2));
  for (let index = 0; index < cells.length; index++) owners[spots[index]!] = index + 1;
  const parents = new Int32Array(cells.length).map((_, index) => index);
  const rootOf = (index: number): number => {
    while (parents[index] !== index) index = parents[index] = parents[parents[index]!]!;
    return index;
  };
  const steps = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((z) => [x * depth + z, x * depth + z - area]));
  const earlier = steps.filter((step) => step < 0);
  for (let index = 0; index < cells.length; index++)
    for (const step of earlier) {
      const other = owners[spots[index]! + step]! - 1;
      if (other >= 0 && (!labels || labels[other] === labels[index])) parents[rootOf(index)] = rootOf(other);
    }
  const groups = new Map<number, Cell[]>();
  for (let index = 0; index < cells.length; index++) {
    const group = groups.get(rootOf(index));
    if (group) group.push(cells[index]!);
    else groups.set(rootOf(index), [cells[index]!]);
  }
  return [...groups.values()];
}

const MAX_SECTIONS = 10;

/** Cuts where the height changes, which parts towers from the walls that join them and from the floor under them. */
export function sectionsOf(cells: readonly Cell[]): Cell[][] {
  const { min } = boundsOf(cells);
  const column = (cell: Cell): number => cellKey([cell[0], 0, cell[2]]);
  const tops = new Map<number, number>();
  for (const cell of cells) tops.set(column(cell), Math.max(cell[1], tops.get(column(cell)) ?? cell[1]));
  const hasFloor = [...tops.values()].filter((top) => top === min[1]).length > tops.size / 3;
  const labels = cells.map((cell) => (hasFloor && cell[1] === min[1] ? min[1] : tops.get(column(cell))));
  const sections = touching(cells, labels);
  return sections.length > 1 && sections.length <= MAX_SECTIONS ? sections : [];
}

export const keysOf = (cells: readonly Cell[]): Set<number> => new Set(cells.map(cellKey));
