// The cells of each plain shape. A shape is a test on the cells of a box, so the same test recognises one that stands.
import { AXES, type Axis, type Cell, SIDES, shift } from '../world/cell.js';

export interface Form {
  shape: string;
  size: Cell;
  /** The side towards which stairs and diagonals rise, and along whose axis arches, triangles and ridges run. */
  side: number;
  isHollow?: boolean;
  isInverted?: boolean;
  /** Of a ring of walls or a roof. */
  thickness?: number;
}

type Test = (cell: Cell) => boolean;

export const axisOf = (side: number): Axis => (side >> 1) as Axis;
export const otherLevelAxis = (axis: Axis): Axis => (axis === 0 ? 2 : 0);
/** The axes along which a box is more than one cell long. */
export const spreadOf = (size: Cell): Axis[] => AXES.filter((axis) => size[axis] > 1);

/** Keeps the cells that have a neighbour outside the shape, on one of these sides. */
function skinOf(test: Test, sides: readonly Cell[]): Test {
  const beside: Cell = [0, 0, 0];
  return (cell) => {
    if (!test(cell)) return false;
    for (const side of sides) {
      beside[0] = cell[0] + side[0];
      beside[1] = cell[1] + side[1];
      beside[2] = cell[2] + side[2];
      if (!test(beside)) return true;
    }
    return false;
  };
}

const sidesAlong = (axes: readonly Axis[]): Cell[] => SIDES.filter((_, side) => axes.includes(axisOf(side)));

/** Cells count from 0 at the box's least corner. */
export function testOf({ shape, size, side, isHollow, isInverted, thickness = 1 }: Form): Test {
  const spread = spreadOf(size);
  const level = spread.filter((axis) => axis !== 1);
  const plane = spread.toSorted((a, b) => size[b] - size[a] || (a & 1) - (b & 1)).slice(0, 2);
  const run = axisOf(side);
  const inset = (cell: Cell, axis: Axis): number => Math.min(cell[axis], size[axis] - 1 - cell[axis]);
  const along = (cell: Cell): number => (side & 1 ? cell[run] : size[run] - 1 - cell[run]);
  const offset = (cell: Cell, axis: Axis): number => (2 * cell[axis] + 1 - size[axis]) / size[axis];
  const squared = (cell: Cell, axes: readonly Axis[]): number =>
    axes.reduce<number>((sum, axis) => sum + offset(cell, axis) ** 2, 0);
  /** Shapes that narrow reach their tip at the top of the box, and otherwise step in by one. */
  const narrows = (axes: readonly Axis[]): Test => {
    const levels = Math.ceil(Math.min(...axes.map((axis) => size[axis])) / 2);
    const slope = size[1] > levels ? levels / size[1] : 1;
    return (cell) => axes.every((axis) => inset(cell, axis) >= Math.floor(cell[1] * slope));
  };
  const solids: Record<string, Test> = {
    arch: (cell) => cell[1] === size[1] - 1 || inset(cell, run) === 0,
    stairs: (cell) => cell[1] * size[run] < (along(cell) + 1) * size[1],
    diagonal: (cell) => (size[1] > 1 ? cell[1] : size[2] - 1 - cell[2]) === along(cell),
    pyramid: narrows(level),
    triangle: size[1] > 1 ? narrows([run]) : (cell) => inset(cell, 0) >= size[2] - 1 - cell[2],
    roof: narrows([otherLevelAxis(run)]),
    disc: (cell) => squared(cell, plane) < 1,
    cylinder: (cell) => squared(cell, [0, 2]) < 1,
    sphere: (cell) => squared(cell, AXES) < 1,
    dome: (cell) => squared(cell, [0, 2]) + (cell[1] / (size[1] - 0.5)) ** 2 < 1,
    cone: (cell) => squared(cell, [0, 2]) < Math.max(1 - cell[1] / (size[1] - 0.5), 1.5 / size[0]) ** 2,
    cross: (cell) => spread.some((axis) => Math.abs(2 * cell[axis] + 1 - size[axis]) <= 1),
    diamond: (cell) => spread.reduce<number>((sum, axis) => sum + Math.abs(offset(cell, axis)), 0) < 1,
  };
  const own = solids[shape === 'circle' ? 'disc' : shape];
  const [width, height, depth] = size;
  const solid: Test = (cell) =>
    Math.min(cell[0], cell[1], cell[2]) >= 0 &&
    cell[0] < width &&
    cell[1] < height &&
    cell[2] < depth &&
    (!own || own(cell));

  let test = solid;
  if (shape === 'walls') test = (cell) => solid(cell) && Math.min(inset(cell, 0), inset(cell, 2)) < thickness;
  else if (isHollow && (shape === 'cylinder' || shape === 'tower')) test = skinOf(solid, sidesAlong([0, 2]));
  else if (shape === 'frame' && spread.length === 3)
    test = (cell) => solid(cell) && AXES.filter((axis) => inset(cell, axis) === 0).length >= 2;
  else if (shape === 'roof') test = (cell) => solid(cell) && !solid(shift(cell, SIDES[3]!, thickness));
  else if (isHollow && /^(?:dome|cone|pyramid)$/.test(shape)) test = skinOf(solid, SIDES.toSpliced(2, 1));
  else if (shape === 'circle' || (isHollow && shape === 'disc')) test = skinOf(solid, sidesAlong(plane));
  else if (isHollow || shape === 'frame') test = skinOf(solid, sidesAlong(spread));
  return isInverted ? (cell) => test([cell[0], size[1] - 1 - cell[1], cell[2]]) : test;
}

/** The shape's cells, with its box's least corner at `corner`. */
export function cellsOfForm(form: Form, corner: Cell): Cell[] {
  const test = testOf(form);
  const cells: Cell[] = [];
  for (let y = 0; y < form.size[1]; y++)
    for (let x = 0; x < form.size[0]; x++)
      for (let z = 0; z < form.size[2]; z++) if (test([x, y, z])) cells.push(shift(corner, [x, y, z]));
  return cells;
}

function candidatesFor(size: Cell): Form[] {
  const both = (shape: string): Form[] => [false, true].map((isHollow) => ({ shape, size, side: 1, isHollow }));
  const facing = (shape: string, sides: number[]): Form[] => sides.map((side) => ({ shape, size, side }));
  const run = size[0] >= size[2] ? 1 : 5;
  const isFlat = spreadOf(size).length === 2;
  const isWide = spreadOf(size).every((axis) => size[axis] >= 5 || (axis === 1 && !isFlat));
  return [
    ...(size[0] > 2 && size[2] > 2 ? facing('walls', [1]) : facing('frame', [1])),
    ...(isFlat ? [] : both('box').slice(1)),
    ...(size[1] > 1 ? [...facing('arch', [run]), ...facing('stairs', [0, 1, 4, 5])] : []),
    ...(isFlat
      ? [...facing('triangle', [run]), ...facing('cross', [1])]
      : [...both('pyramid'), ...facing('roof', [1, 5])]),
    ...(isWide && isFlat ? [...facing('disc', [1]), ...facing('circle', [1])] : []),
    ...(isWide && !isFlat ? ['cylinder', 'sphere', 'dome', 'cone'].flatMap(both) : []),
  ];
}

/** How many cells of a box pass a test. It stops at the level where there are more than `most`. */
function countIn(size: Cell, test: Test, most: number): number {
  const cell: Cell = [0, 0, 0];
  let count = 0;
  for (; cell[1] < size[1] && count <= most; cell[1]++)
    for (cell[0] = 0; cell[0] < size[0]; cell[0]++)
      for (cell[2] = 0; cell[2] < size[2]; cell[2]++) if (test(cell)) count++;
  return count;
}

/** The share of a shape that may be missing, as doorways and windows are. */
const MISSING = 0.25;

/** The plain shape that cells make, if any. `isExact` says that none of it is missing. */
export function formOf(cells: readonly Cell[], min: Cell, size: Cell): (Form & { isExact: boolean }) | undefined {
  const volume = size[0] * size[1] * size[2];
  const spread = spreadOf(size);
  const isTall = size[1] >= 1.5 * Math.max(size[0], size[2]) && Math.abs(size[0] - size[2]) <= 1;
  const solid = ['block', isTall ? 'tower' : 'row', size[1] > 1 ? 'wall' : 'floor', isTall ? 'tower' : 'box'];
  const whole = { shape: solid[spread.length]!, size, side: size[0] >= size[2] ? 1 : 5 };
  if (cells.length === volume) return { ...whole, isExact: true };
  const isRuinedBox = cells.length >= volume * (spread.length === 2 ? 0.6 : 1 - MISSING);
  let nearly = isRuinedBox ? whole : undefined;
  for (const form of spread.length > 1 ? candidatesFor(size) : []) {
    const test = testOf(form);
    // The top cells tell most shapes apart soonest.
    if (cells.findLast((cell) => !test(shift(cell, min, -1)))) continue;
    const count = countIn(size, test, cells.length / (1 - MISSING));
    if (count === cells.length) return { ...form, isExact: true };
    if (cells.length >= count * (1 - MISSING) && (!nearly || form.shape === 'walls')) nearly = form;
  }
  return nearly && { ...nearly, isExact: false };
}
