import { isCell, isLine, isMention, KEYS, VERBS } from '../../program/language.js';
import { VERBS as STROKE_VERBS } from '../../program/strokes.js';
import { AXES, SIDES } from '../../world/cell.js';
import { CLASSIC_ZONE, HEIGHT, WIDTH } from '../../world/classic.js';
import { neighbourColumns } from '../block-facts.js';
import { touchedRow } from '../pointer/steps.js';
import { type Draft, FIRST_CELL, SLOTS, tokenOfTerm } from './draft.js';
import { coordinateBytes, type Input } from './rows.js';

const MAX_COUNT = 10;
const KEY_NAMES = [...KEYS.keys()];

/**
 * A step's row: what its token is (1 a cell, 2 a line, 3 a word), which line or word, its box, its material's number,
 * and the latest word that was pointed at. Then come columns whose largest values are these.
 */
export const STEP_HEAD = 10;
export const STEP_LAYOUT = [
  ...[FIRST_CELL, SLOTS.length, 48, 96, MAX_COUNT], // symbol, slot, verb, key, steps so far; with room to grow
  ...[WIDTH, HEIGHT, WIDTH, 3], // the cell, and what it holds
  ...AXES.map(() => 2 * WIDTH - 1), // its offset from the cell before
  ...SIDES.map(() => 4),
];

/** What the members read of a draft's latest token. */
export function stepRow(
  input: Input,
  { slot, stroke, step, count, term, cell, previousCell, mention, progress }: Draft,
): number[] {
  const line = isLine(term) ? input.sceneLines[term.line] : undefined;
  const isStroke = stroke.verb !== undefined;
  const held = progress.grid.get(cell);
  const row = [
    isCell(term) ? 1 : line ? 2 : isMention(term) ? 3 : 0,
    isLine(term) ? term.line : isMention(term) ? term.mention : 0,
    ...coordinateBytes(line?.min ?? cell),
    ...coordinateBytes(line?.max ?? cell),
    input.numberOf(stroke.color ?? (isCell(term) ? held : undefined)),
    mention === undefined ? 0 : mention + 1,
    typeof term === 'string' ? tokenOfTerm(term) : 0,
    SLOTS.indexOf(slot) + 1,
    isStroke
      ? STROKE_VERBS.indexOf(stroke.verb!) + 1
      : step.length
        ? STROKE_VERBS.length + 1 + VERBS.indexOf(step[0]!.key)
        : 0,
    KEY_NAMES.indexOf(step.at(-1)?.key ?? '') + 1,
    Math.min(count + 1, MAX_COUNT),
  ];
  if (isStroke) row.push(...AXES.map((axis) => cell[axis] - CLASSIC_ZONE.min[axis] + 1));
  if (isCell(term))
    row.push(
      held ? (held === stroke.color ? 2 : 3) : 1,
      ...AXES.map((axis) => cell[axis] - previousCell[axis] + WIDTH),
      ...neighbourColumns(progress.grid, cell),
    );
  while (row.length < STEP_HEAD + STEP_LAYOUT.length) row.push(0);
  return row;
}

/** For each line: 2 if the draft's strokes have changed its first cell, 1 if a cell beside that, else 0. */
export const touchedLines = ({ scene, sceneLines }: Input, { stroke, progress }: Draft): number[] =>
  touchedRow(
    { grid: stroke.verb ? progress.grid : scene.grid, original: scene.grid },
    sceneLines.map(({ min }) => min),
  );
