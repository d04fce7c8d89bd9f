import {
  type Canvas,
  drawn,
  isCarryVerb,
  isShapeVerb,
  SCOPES,
  type Stroke,
  VERBS,
  type Verb,
} from '../../program/strokes.js';
import type { Cell } from '../../world/cell.js';
import { CELL_COUNT, CLASSIC_ZONE, COLORS } from '../../world/classic.js';
import type { Material } from '../../world/material.js';
import type { View } from '../view.js';

export interface Op {
  verb: Verb;
  color?: Material;
}

export const OPS: readonly Op[] = VERBS.flatMap((verb): Op[] => [
  ...(isShapeVerb(verb) || verb === 'paint' ? [] : [{ verb }]),
  ...(verb === 'remove' || verb === 'move' ? [] : COLORS.map((color) => ({ verb, color }))),
]);

// The tokens of a plan: stop, then the ops, the scopes and the cells.
export const STOP = 0;
export const FIRST_SCOPE = 1 + OPS.length;
export const FIRST_CELL = FIRST_SCOPE + SCOPES.length;
export const TOKEN_COUNT = FIRST_CELL + CELL_COUNT;

export function tokensOf({ verb, color, start, end, to }: Stroke): number[] {
  return [
    1 + OPS.findIndex((op) => op.verb === verb && op.color === color),
    FIRST_CELL + CLASSIC_ZONE.indexOf(start),
    typeof end === 'string' ? FIRST_SCOPE + SCOPES.indexOf(end) : FIRST_CELL + CLASSIC_ZONE.indexOf(end),
    ...(to ? [FIRST_CELL + CLASSIC_ZONE.indexOf(to)] : []),
  ];
}

export const SLOTS = ['op', 'start', 'end', 'to'] as const;

/** A plan, part of the way through its tokens. */
export interface Draft extends Canvas {
  /** What the next token fills. */
  slot: (typeof SLOTS)[number];
  /** The open stroke, or the one just drawn. */
  stroke: Partial<Stroke>;
  strokeCount: number;
  /** The latest cell token, and the one before it. */
  cell: Cell;
  previousCell: Cell;
  token?: number;
}

export function emptyDraft({ grid, recent }: Pick<View, 'grid' | 'recent'>): Draft {
  const last = (recent[0] ?? []).filter(({ op, at }) => op === 'place' && grid.get(at)).map(({ at }) => at);
  return {
    grid,
    original: grid,
    last,
    slot: 'op',
    stroke: {},
    strokeCount: 0,
    cell: [0, 0, 0],
    previousCell: [0, 0, 0],
  };
}

/** The draft after a token other than stop; undefined when that token is impossible there. */
export function extended(draft: Draft, token: number): Draft | undefined {
  const isOp = token < FIRST_SCOPE;
  if (isOp !== (draft.slot === 'op')) return undefined;
  if (isOp) return { ...draft, token, slot: 'start', stroke: OPS[token - 1]! };

  const verb = draft.stroke.verb!;
  const cell = token >= FIRST_CELL ? CLASSIC_ZONE.cellAt(token - FIRST_CELL) : undefined;
  if (!cell && (draft.slot !== 'end' || isShapeVerb(verb))) return undefined;
  const stroke = { ...draft.stroke, [draft.slot]: cell ?? SCOPES[token - FIRST_SCOPE] };
  const next = { ...draft, token, stroke, ...(cell && { cell, previousCell: draft.cell }) };
  if (draft.slot === 'start') return isShapeVerb(verb) || draft.grid.get(cell!) ? { ...next, slot: 'end' } : undefined;
  if (draft.slot === 'end' && isCarryVerb(verb)) return { ...next, slot: 'to' };
  const grid = drawn(draft, stroke as Stroke);
  return grid && { ...next, grid, slot: 'op', strokeCount: draft.strokeCount + 1 };
}
