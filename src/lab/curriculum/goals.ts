import {
  type Canvas,
  drawn,
  SCOPES,
  type ShapeVerb,
  type Stroke,
  selection,
  shapeCells,
} from '../../../agent/program/strokes.js';
import { AXES, type Axis, type Cell, cellKey, distance, SIDES, shift } from '../../../agent/world/cell.js';
import type { Action, Grid } from '../../../agent/world/grid.js';
import type { Material } from '../../../agent/world/material.js';
import { boundsOf, boxCells, inGridOrder } from '../../../agent/world/pieces.js';

/** One step of a known plan: cells to change, in the order in which a person would, or a stroke as it is. */
export type Goal =
  { op: 'place' | 'remove' | 'paint'; cells: Cell[]; color?: Material } | { op: 'stroke'; stroke: Stroke };

const indexed = (cells: readonly Cell[]): Set<number> => new Set(cells.map(cellKey));
const AXIS_ORDERS: Axis[][] = [
  [1, 0, 2],
  [0, 2, 1],
  [2, 0, 1],
];

/** Cuts a net change into runs of one op and colour. A run of removals that is refilled in one colour is a painting. */
export function goalsOf(actions: readonly Action[]): Goal[] {
  const refills = new Map(
    actions.filter(({ op }) => op === 'place').map(({ at, block: color }) => [cellKey(at), color]),
  );
  const emptied = indexed(actions.filter(({ op }) => op === 'remove').map(({ at }) => at));
  const goals: Exclude<Goal, { op: 'stroke' }>[] = [];
  for (const action of actions) {
    const refill = refills.get(cellKey(action.at));
    if (action.op === 'place' && emptied.has(cellKey(action.at))) continue;
    const op = action.op === 'remove' && refill ? 'paint' : action.op;
    const goal = goals.findLast(
      (other, index) => other.op === op && other.color === refill && index >= goals.length - 2,
    );
    if (goal) goal.cells.push(action.at);
    else goals.push({ op, color: refill, cells: [action.at] });
  }
  return goals;
}

/** Covers cells with solid boxes, each grown from the earliest cell left. */
function solidBoxes(cells: readonly Cell[]): Cell[][] {
  const left = indexed(cells);
  const { min, max } = boundsOf(cells);
  const boxes: Cell[][] = [];
  for (const seed of cells) {
    if (!left.has(cellKey(seed))) continue;
    const grown = AXIS_ORDERS.map((order) => {
      const corners: [Cell, Cell] = [[...seed], [...seed]];
      for (const axis of order)
        for (const [end, way] of [[0, -1] as const, [1, 1] as const])
          for (let next = corners[end][axis] + way; next >= min[axis] && next <= max[axis]; next += way) {
            const face = corners.map((corner) => corner.with(axis, next) as Cell) as [Cell, Cell];
            if (!boxCells(...face).every((cell) => left.has(cellKey(cell)))) break;
            corners[end][axis] = next;
          }
      return boxCells(...corners);
    });
    const box = grown.reduce((best, other) => (other.length > best.length ? other : best));
    for (const cell of box) left.delete(cellKey(cell));
    boxes.push([seed, ...box.filter((cell) => distance(cell, seed) > 0)]);
  }
  return boxes;
}

/** The pairs of opposite corners of the cells' bounds, those that start nearest the first cell first. */
function diagonals(cells: readonly Cell[]): { start: Cell; end: Cell }[] {
  const { min, max } = boundsOf(cells);
  let starts = [min];
  for (const axis of AXES)
    if (max[axis] > min[axis]) starts = starts.flatMap((start) => [start, start.with(axis, max[axis]) as Cell]);
  return starts
    .sort((a, b) => distance(a, cells[0]!) - distance(b, cells[0]!))
    .map((start) => ({ start, end: shift(shift(min, max), start, -1) }));
}

const touches = (grid: Grid, cell: Cell): boolean => SIDES.some((side) => grid.get(shift(cell, side)));

/** A box starts where the person started, or at the far end if both ends rest against something. */
function fills(grid: Grid, box: Cell[], color?: Material): Stroke[] {
  const [first, ...others] = diagonals(box);
  const far = others.filter(({ start }) => start[1] === first!.start[1]).at(-1);
  const both = far && touches(grid, first!.start) && touches(grid, far.start);
  return (both ? [first!, far] : [first!]).map((corners) => ({ verb: 'fill', color, ...corners }));
}

const WHOLE_SHAPES: ShapeVerb[] = ['outline', 'shell', 'arch', 'pyramid', 'stairs', 'line', 'fill'];

function placings(canvas: Canvas, cells: Cell[], color?: Material): Stroke[] {
  const { grid } = canvas;
  const wanted = indexed(cells);
  const isExact = (laid: Cell[]): boolean => {
    const free = laid.filter((cell) => grid.isFree(cell));
    return free.length === cells.length && free.every((cell) => wanted.has(cellKey(cell)));
  };
  const boxes = solidBoxes(cells);
  const whole: Stroke[] = [];
  if (boxes.length > 1 && cells.length > 2) {
    const corners = diagonals(cells);
    for (const verb of WHOLE_SHAPES) {
      const found = corners
        .slice(0, verb === 'stairs' || verb === 'line' ? 4 : 1)
        .find(({ start, end }) => isExact(shapeCells(verb, start, end)));
      if (!found) continue;
      whole.push({ verb, color, ...found });
      break;
    }
  }
  // "One on each of…" is a copy of those blocks, one cell over.
  if (cells.length > 1)
    for (const side of SIDES) {
      if (!cells.every((cell) => grid.get(shift(cell, side, -1)))) continue;
      for (const end of SCOPES) {
        const source = inGridOrder(selection(canvas, shift(cells[0]!, side, -1), end));
        if (!isExact(source.map((cell) => shift(cell, side)))) continue;
        const stroke: Stroke = { verb: 'copy', color, start: source[0]!, end, to: shift(source[0]!, side) };
        if (drawn(canvas, stroke)) whole.push(stroke);
      }
    }
  if (whole.length && boxes.length > 1 && whole[0]!.verb !== 'copy' && cells.length > 4) return whole;
  const pieces = boxes.flatMap((box) => fills(grid, box, color));
  return boxes.length > 2 ? [...whole, ...pieces] : [...pieces, ...whole];
}

function selectings(canvas: Canvas, cells: Cell[], verb: 'remove' | 'paint', color?: Material): Stroke[] {
  const wanted = indexed(cells);
  const isHarmless = (cell: Cell): boolean =>
    wanted.has(cellKey(cell)) || (verb === 'paint' && canvas.grid.get(cell) === color);
  const found: { stroke: Stroke; covers: number[] }[] = [];
  for (const end of SCOPES) {
    const tried = new Set<number>();
    for (const cell of cells) {
      if (tried.has(cellKey(cell))) continue;
      const group = inGridOrder(selection(canvas, cell, end));
      for (const member of group) tried.add(cellKey(member));
      const isStable = (): boolean =>
        selection(canvas, group[0]!, end)
          .map(cellKey)
          .sort((a, b) => a - b)
          .join() === group.map(cellKey).join();
      if (group.some((member) => wanted.has(cellKey(member))) && group.every(isHarmless) && isStable())
        found.push({
          stroke: { verb, color, start: group[0]!, end },
          covers: group.map(cellKey).filter((index) => wanted.has(index)),
        });
    }
  }
  for (const box of solidBoxes(cells)) {
    const corners = diagonals(box);
    for (const pair of new Set([corners[0]!, corners.at(-1)!]))
      found.push({ stroke: { verb, color, ...pair }, covers: box.map(cellKey) });
  }
  // A stroke that does only part of another's work would lengthen the plan.
  const largest = new Map<number, number>();
  for (const { covers } of found)
    for (const index of covers) largest.set(index, Math.max(largest.get(index) ?? 0, covers.length));
  return found
    .filter(({ covers }) => covers.some((index) => largest.get(index) === covers.length))
    .map(({ stroke }) => stroke);
}

/** The strokes that are right as the next one towards a goal, the most natural first; none once it is met. */
export function strokesTowards(canvas: Canvas, goal: Goal): Stroke[] {
  if (goal.op === 'stroke') return [goal.stroke];
  const { grid } = canvas;
  const left = goal.cells.filter((cell) =>
    goal.op === 'place' ? grid.isFree(cell) : grid.get(cell) && grid.get(cell) !== goal.color,
  );
  if (!left.length) return [];
  return goal.op === 'place' ? placings(canvas, left, goal.color) : selectings(canvas, left, goal.op, goal.color);
}
