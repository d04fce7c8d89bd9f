import { AXES, type Cell, SIDES, shift } from '../../world/cell.js';
import { CLASSIC_ZONE, COLORS, WIDTH } from '../../world/classic.js';
import { type Draft, FIRST_CELL, SLOTS } from './draft.js';
import { colorCode, type Layout, NEIGHBOURS, neighbourColumns, PLACE, placeColumns, repeated } from './rows.js';
import { SCOPES, type Scope, VERBS } from './strokes.js';

const MAX_STROKE_NUMBER = 10;

/** In the order of `stepRow`. The column after `PLACE` marks a cell token, from which later cells can be counted. */
export const STEP_LAYOUT: Layout = [
  ...PLACE,
  1,
  ...[SLOTS.length, VERBS.length, SCOPES.length, MAX_STROKE_NUMBER, COLORS.length + 1],
  ...repeated(3, 2 * WIDTH - 1),
  ...NEIGHBOURS,
];

/** What the members read of a draft's latest token. */
export function stepRow({ grid, slot, stroke, strokeCount, cell, previousCell, token = 0 }: Draft): number[] {
  const isCell = token >= FIRST_CELL;
  return [
    ...placeColumns(cell, stroke.color),
    Number(isCell),
    SLOTS.indexOf(slot) + 1,
    stroke.verb ? VERBS.indexOf(stroke.verb) + 1 : 0,
    SCOPES.indexOf(stroke.end as Scope) + 1,
    Math.min(strokeCount + 1, MAX_STROKE_NUMBER),
    isCell ? colorCode(grid.get(cell)) + 1 : 0,
    ...AXES.map((axis) => (isCell ? cell[axis] - previousCell[axis] + WIDTH : 0)),
    ...(isCell ? neighbourColumns(grid, cell) : repeated(NEIGHBOURS.length, 0)),
  ];
}

/** For each anchor: 2 if the draft has changed its cell, 1 if a cell beside it, else 0. */
export function touchedRow({ grid, original }: Draft, anchors: readonly Cell[]): number[] {
  const isChanged = (cell: Cell): boolean => CLASSIC_ZONE.contains(cell) && grid.get(cell) !== original.get(cell);
  return anchors.map((cell) =>
    grid === original ? 0 : isChanged(cell) ? 2 : Number(SIDES.some((side) => isChanged(shift(cell, side)))),
  );
}
