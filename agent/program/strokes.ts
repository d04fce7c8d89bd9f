import { AXES, type Cell, cellKey, shift } from '../world/cell.js';
import { CLASSIC_ZONE } from '../world/classic.js';
import type { Grid } from '../world/grid.js';
import type { Material } from '../world/material.js';
import { boundsOf, boxCells, groupAt } from '../world/pieces.js';

/** These lay a shape between two corners, into the free cells only. */
export const SHAPE_VERBS = ['fill', 'outline', 'shell', 'arch', 'stairs', 'line', 'pyramid', 'checker'] as const;
/** These carry a selection so that its start lands on a third cell. A mirror reverses x or z on the way. */
export const CARRY_VERBS = ['move', 'copy', 'mirrorX', 'mirrorZ'] as const;
export const VERBS = [...SHAPE_VERBS, 'remove', 'paint', ...CARRY_VERBS] as const;
export type ShapeVerb = (typeof SHAPE_VERBS)[number];
export type Verb = (typeof VERBS)[number];

/** Selections that need no second corner: what the start block belongs to. `last` is the latest build. */
export const SCOPES = ['piece', 'structure', 'color', 'last', 'all'] as const;
export type Scope = (typeof SCOPES)[number];

/** The unit in which pointer members plan: many actions at once. */
export interface Stroke {
  verb: Verb;
  /** A copy without one keeps its colours. */
  color?: Material;
  start: Cell;
  end: Cell | Scope;
  to?: Cell;
}

/** The grid while a plan is drawn on it. */
export interface Canvas {
  grid: Grid;
  /** The grid before the first stroke. */
  original: Grid;
  /** The cells that the latest build filled. */
  last: readonly Cell[];
}

export const isShapeVerb = (verb: Verb): verb is ShapeVerb => (SHAPE_VERBS as readonly Verb[]).includes(verb);
export const isCarryVerb = (verb: Verb): boolean => (CARRY_VERBS as readonly Verb[]).includes(verb);

export function shapeCells(verb: ShapeVerb, start: Cell, end: Cell): Cell[] {
  const { min, max, size } = boundsOf([start, end]);
  const spread = AXES.filter((axis) => size[axis] > 1);
  const level = spread.filter((axis) => axis !== 1);
  const inset = (cell: Cell, axes: typeof spread): number =>
    Math.min(...axes.map((axis) => Math.min(cell[axis] - min[axis], max[axis] - cell[axis])));
  const along = (cell: Cell, axis: 0 | 1 | 2): number => Math.abs(cell[axis] - start[axis]);
  const run = Math.abs(size[0] - size[1]) <= Math.abs(size[2] - size[1]) ? 0 : 2;
  const keeps: Record<ShapeVerb, (cell: Cell) => boolean> = {
    fill: () => true,
    // A solid box's outline is its four walls.
    outline: (cell) => inset(cell, spread.length === 3 ? level : spread) === 0,
    shell: (cell) => inset(cell, spread) === 0,
    arch: (cell) => cell[1] === max[1] || inset(cell, [size[0] >= size[2] ? 0 : 2]) === 0,
    stairs: (cell) => along(cell, 1) <= along(cell, run),
    line: (cell) => spread.every((axis) => along(cell, axis) === along(cell, spread[0]!)),
    pyramid: (cell) => along(cell, 1) <= inset(cell, level),
    checker: (cell) => (along(cell, 0) + along(cell, 1) + along(cell, 2)) % 2 === 0,
  };
  return boxCells(start, end).filter(keeps[verb]);
}

/** The blocks that a stroke takes hold of. */
export function selection({ grid, original, last }: Canvas, start: Cell, end: Cell | Scope): Cell[] {
  // Groups are those that the architect saw, so that swapping two colours takes two strokes.
  const seen = grid.get(start) === original.get(start) ? original : grid;
  const select = (): readonly Cell[] => {
    if (typeof end !== 'string') return boxCells(start, end);
    if (!grid.get(start)) return [];
    if (end === 'all') return grid.cells();
    if (end === 'last') return last.some((cell) => cellKey(cell) === cellKey(start)) ? last : [];
    return end === 'color' ? seen.cells(seen.get(start)) : groupAt(seen, start, end);
  };
  return select().filter((cell) => grid.get(cell));
}

/** The grid after a stroke; undefined when the stroke is impossible or changes nothing. */
export function drawn(canvas: Canvas, { verb, color, start, end, to = start }: Stroke): Grid | undefined {
  const grid = canvas.grid.clone();
  let changed = false;
  const set = (cell: Cell, value: Material | undefined): void => {
    changed ||= canvas.grid.get(cell) !== value;
    grid.set(cell, value);
  };
  if (isShapeVerb(verb)) {
    for (const cell of typeof end === 'string' ? [] : shapeCells(verb, start, end))
      if (grid.isFree(cell)) set(cell, color);
    return changed ? grid : undefined;
  }
  const cells = selection(canvas, start, end);
  if (verb === 'remove' || verb === 'move') for (const cell of cells) set(cell, undefined);
  if (verb === 'paint') for (const cell of cells) set(cell, color);
  if (isCarryVerb(verb))
    for (const cell of cells) {
      const offset = shift(cell, start, -1);
      if (verb === 'mirrorX') offset[0] = -offset[0];
      if (verb === 'mirrorZ') offset[2] = -offset[2];
      const target = shift(to, offset);
      if (!CLASSIC_ZONE.contains(target) || (verb === 'move' && grid.get(target))) return undefined;
      if (grid.isFree(target)) set(target, color ?? canvas.grid.get(cell));
    }
  return changed && !(verb === 'move' && grid.key() === canvas.grid.key()) ? grid : undefined;
}
