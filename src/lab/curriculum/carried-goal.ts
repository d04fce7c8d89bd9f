import { type Canvas, drawn, type Scope, type Stroke, type Verb } from '../../../agent/program/strokes.js';
import { type Cell, cellKey, shift } from '../../../agent/world/cell.js';
import type { Action } from '../../../agent/world/grid.js';
import { groupsOf, inGridOrder } from '../../../agent/world/pieces.js';
import { type Goal, goalsOf } from './goals.js';

const CUES: [Verb[], RegExp][] = [
  [['move'], /^(?:move|moved|shift|slide|push|pull|nudge|scoot|drag|shove|relocate|bump|lift|raise|lower|bring)$/],
  [['copy'], /^(?:copy|duplicate|clone|replicate|repeat|identical|twin)$/],
  [['mirrorX', 'mirrorZ'], /^(?:mirror|mirrored|reflect|reflection|symmetrical|symmetric)$/],
];

/** A recorded change as the one move, copy or mirror that its words speak of, as the grammar would give it. */
function carriedGoal(canvas: Canvas, words: readonly string[], actions: readonly Action[]): Goal | undefined {
  const placed = actions.filter(({ op }) => op === 'place');
  const removed = inGridOrder(actions.filter(({ op }) => op === 'remove').map(({ at }) => at));
  const last = new Set(canvas.last.map(cellKey));
  const isCorrection = removed.length > 0 && removed.every((cell) => last.has(cellKey(cell)));
  const verbs = CUES.flatMap(([own, cue]) =>
    words.some((word) => cue.test(word)) || (isCorrection && own[0] === 'move') ? own : [],
  );
  if (!verbs.length || !placed.length) return undefined;

  const groups: [Cell[], Cell | Scope][] = [
    ...(['piece', 'structure'] as const).flatMap((scope) =>
      groupsOf(canvas.grid, scope).map((cells): [Cell[], Scope] => [cells, scope]),
    ),
    [inGridOrder(canvas.last), 'last'],
    [canvas.grid.cells(), 'all'],
    [removed, removed.at(-1) ?? 'all'],
  ];
  const wanted = canvas.grid.after(actions).key();
  for (const verb of verbs)
    for (const [cells, end] of groups)
      for (const source of cells) {
        // Some block of the group lands on the first new cell.
        const offset = shift(source, cells[0]!, -1);
        if (verb === 'mirrorX') offset[0] *= -1;
        if (verb === 'mirrorZ') offset[2] *= -1;
        const color = verb === 'move' || canvas.grid.get(source) === placed[0]!.block ? undefined : placed[0]!.block;
        const stroke: Stroke = { verb, color, start: cells[0]!, end, to: shift(placed[0]!.at, offset, -1) };
        if (drawn(canvas, stroke)?.key() === wanted) return { op: 'stroke', stroke };
      }
  return undefined;
}

/** The goals of a recorded change, given in the speaker's view. `words` are the architect's pending ones. */
export function recordedGoals(canvas: Canvas, words: readonly string[], actions: readonly Action[]): Goal[] {
  const carried = carriedGoal(canvas, words, actions);
  return carried ? [carried] : goalsOf(actions);
}
