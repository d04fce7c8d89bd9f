import { SCOPES, type Scope, VERBS } from '../../program/strokes.js';
import { AXES, type Cell, SIDES, shift } from '../../world/cell.js';
import { CLASSIC_ZONE, WIDTH } from '../../world/classic.js';
import { neighbourColumns } from '../block-facts.js';
import { type Draft, FIRST_CELL, SLOTS } from './draft.js';
import { colorCode, placeColumns } from './rows.js';

const MAX_STROKE_NUMBER = 10;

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
    ...(isCell ? neighbourColumns(grid, cell) : SIDES.map(() => 0)),
  ];
}

/** For each anchor: 2 if the draft has changed its cell, 1 if a cell beside it, else 0. */
export function touchedRow({ grid, original }: Pick<Draft, 'grid' | 'original'>, anchors: readonly Cell[]): number[] {
  const isChanged = (cell: Cell): boolean => CLASSIC_ZONE.contains(cell) && grid.get(cell) !== original.get(cell);
  return anchors.map((cell) =>
    grid === original ? 0 : isChanged(cell) ? 2 : Number(SIDES.some((side) => isChanged(shift(cell, side)))),
  );
}
