// A plan, token by token. It is either a program, or strokes between corner cells.
import type { Progress } from '../../program/context.js';
import {
  isCell,
  isLine,
  isMention,
  MALFORMED,
  type Step,
  SYMBOLS,
  type Term,
  VERBS,
  withTerm,
} from '../../program/language.js';
import { namedMaterial } from '../../program/paint.js';
import { afterStep, unchanged } from '../../program/run.js';
import * as strokes from '../../program/strokes.js';
import { Impossible } from '../../things/thing.js';
import type { Cell } from '../../world/cell.js';
import { CELL_COUNT, CLASSIC_ZONE } from '../../world/classic.js';
import type { Material } from '../../world/material.js';
import { MAX_LINES } from './lines.js';
import type { Input } from './rows.js';

/** A stroke's verb and its scopes are symbols too. A `fill` has no symbol, and starts with its material. */
export const STROKE_SYMBOLS = [
  ...strokes.VERBS.map((verb) => `draw:${verb}`),
  ...strokes.SCOPES.map((scope) => `scope:${scope}`),
];
export const ALL_SYMBOLS = ['stop', ...STROKE_SYMBOLS, ...SYMBOLS];
const SYMBOL_IDS = new Map(ALL_SYMBOLS.map((symbol, id) => [symbol, id]));

// The tokens of a plan: the symbols, the cells of the classic zone, the scene's lines, and the words.
export const STOP = 0;
export const FIRST_CELL = 224;
export const FIRST_LINE = FIRST_CELL + CELL_COUNT;
export const FIRST_WORD = FIRST_LINE + MAX_LINES;

export function tokenOfTerm(term: Term): number {
  if (isMention(term)) return FIRST_WORD + term.mention;
  if (isLine(term)) return FIRST_LINE + term.line;
  return isCell(term) ? FIRST_CELL + CLASSIC_ZONE.indexOf(term.cell) : SYMBOL_IDS.get(term)!;
}

export function termOfToken(token: number): Term | undefined {
  if (token >= FIRST_WORD) return { mention: token - FIRST_WORD };
  if (token >= FIRST_LINE) return { line: token - FIRST_LINE };
  return token >= FIRST_CELL ? { cell: CLASSIC_ZONE.cellAt(token - FIRST_CELL) } : ALL_SYMBOLS[token];
}

export const SLOTS = ['op', 'material', 'start', 'end', 'to', 'program'] as const;

export interface Draft {
  /** What the next token fills. */
  slot: (typeof SLOTS)[number];
  /** After the steps or strokes that have ended. */
  progress: Progress;
  count: number;
  /** The open step. */
  step: Step;
  /** The open stroke, or the one just drawn. */
  stroke: Partial<strokes.Stroke>;
  term?: Term;
  /** The latest cell token, the one before it, and the latest word pointed at. */
  cell: Cell;
  previousCell: Cell;
  mention?: number;
}

export const emptyDraft = ({ scene }: Input): Draft => ({
  ...{ slot: 'op', progress: unchanged(scene), count: 0, step: [], stroke: {} },
  ...{ cell: [0, 0, 0], previousCell: [0, 0, 0] },
});

export function canvasOf({ scene }: Input, grid = scene.grid): strokes.Canvas {
  const placed = scene.last.actions.filter(({ op, at }) => op === 'place' && scene.grid.get(at));
  return { grid, original: scene.grid, last: placed.map(({ at }) => at) };
}

/** What a stroke is made of when it starts with this term. */
export function materialOfTerm(input: Input, term: Term): Material | undefined {
  if (isLine(term)) return input.sceneLines[term.line]?.materials[0];
  try {
    return term === 'air' ? undefined : namedMaterial(input, term);
  } catch (error) {
    if (error instanceof Impossible || error === MALFORMED) return undefined;
    throw error;
  }
}

/** Carries out the open step. `isDry` leaves the grid alone, which the members' rows never depend on. */
export function closed(input: Input, draft: Draft, isDry = false): Draft | undefined {
  if (draft.slot !== 'program') return draft.slot === 'op' ? draft : undefined;
  const progress = isDry ? draft.progress : afterStep(input, draft.progress, draft.step);
  return progress && { ...draft, slot: 'op', progress, step: [], count: draft.count + 1 };
}

function withStrokeTerm(input: Input, draft: Draft, term: Term): Draft | undefined {
  const { slot, stroke } = draft;
  const [kind, name] = typeof term === 'string' ? term.split(':') : [];
  if (slot === 'op' && kind === 'draw') {
    const verb = name as strokes.Verb;
    return { ...draft, slot: verb === 'remove' || verb === 'move' ? 'start' : 'material', stroke: { verb } };
  }
  const verb = slot === 'op' ? 'fill' : stroke.verb!;
  if (slot === 'op' || (slot === 'material' && !(isCell(term) && strokes.isCarryVerb(verb)))) {
    const color = materialOfTerm(input, term);
    return color ? { ...draft, slot: 'start', stroke: { verb, color } } : undefined;
  }
  const cell = isCell(term) ? term.cell : undefined;
  if (!cell && (slot !== 'end' || kind !== 'scope' || strokes.isShapeVerb(verb))) return undefined;
  const filled = slot === 'material' ? 'start' : slot;
  const next = {
    ...draft,
    stroke: { ...stroke, [filled]: cell ?? name },
    ...(cell && { cell, previousCell: draft.cell }),
  };
  if (filled === 'start')
    return strokes.isShapeVerb(verb) || draft.progress.grid.get(cell!) ? { ...next, slot: 'end' } : undefined;
  if (filled === 'end' && strokes.isCarryVerb(verb)) return { ...next, slot: 'to' };
  const grid = strokes.drawn(canvasOf(input, draft.progress.grid), next.stroke as strokes.Stroke);
  return grid && { ...next, slot: 'op', progress: { ...draft.progress, grid }, count: draft.count + 1 };
}

/** The draft after a term other than stop; undefined when that term is impossible there. */
export function extended(input: Input, given: Draft, term: Term, isDry = false): Draft | undefined {
  if ((isMention(term) && term.mention >= input.tokens.length) || (isLine(term) && term.line >= input.lines.length))
    return undefined;
  const draft = { ...given, term, mention: isMention(term) ? term.mention : given.mention };
  const startsStep = typeof term === 'string' && VERBS.includes(term) && !draft.stroke.verb;
  if (!startsStep && draft.slot !== 'program') return input.isFine ? withStrokeTerm(input, draft, term) : undefined;
  const before = startsStep ? closed(input, draft, isDry) : draft;
  const step = before && withTerm(before.step, term);
  return step && { ...before, slot: 'program', step };
}
