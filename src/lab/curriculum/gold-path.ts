// Known plans, token by token, with every token that is right at each step.
import {
  canvasOf,
  type Draft,
  emptyDraft,
  extended,
  materialOfTerm,
  STOP,
  tokenOfTerm,
} from '../../../agent/ensemble/planner/draft.js';
import { meaningOf } from '../../../agent/ensemble/planner/family.js';
import type { Input } from '../../../agent/ensemble/planner/rows.js';
import { isMention, type Step, type Term, termsOf } from '../../../agent/program/language.js';
import { type Canvas, drawn, type Stroke } from '../../../agent/program/strokes.js';
import { COLORS } from '../../../agent/world/classic.js';
import type { Grid } from '../../../agent/world/grid.js';
import { type Goal, strokesTowards } from './goals.js';

export interface GoldStep<Draft> {
  draft: Draft;
  /** Every token that is right here, the one taken first. */
  accepted: number[];
}

export type Choose = <Item>(items: Item[]) => Item;
const first: Choose = (items) => items[0]!;

/** The strokes that meet the goals, each with all that were as right as it. `choose` picks among those. */
export function* goldStrokes(
  start: Canvas,
  goals: readonly Goal[],
  choose = first,
): Generator<{ stroke: Stroke; rivals: Stroke[]; after: Grid }> {
  let canvas = start;
  for (const goal of goals)
    for (let rivals = strokesTowards(canvas, goal); rivals.length; ) {
      const stroke = choose(rivals);
      const grid = drawn(canvas, stroke);
      if (!grid) throw new Error(`A known plan has an impossible stroke: ${JSON.stringify(goal)}`);
      yield { stroke, rivals, after: grid };
      canvas = { ...canvas, grid };
      rivals = goal.op === 'stroke' ? [] : strokesTowards(canvas, goal);
    }
}

/** The terms that name a material: its latest mentions, its symbol, and scene lines that are made of it. */
function materialTerms(input: Input, material: string): Term[] {
  const naming = (terms: Term[]): Term[] => terms.filter((term) => materialOfTerm(input, term) === material);
  const mentions = input.tokens.flatMap((token, mention) => (token.material ? [{ mention }] : []));
  const lines = input.sceneLines.flatMap(({ materials }, line) => (materials[0] === material ? [{ line }] : []));
  const last = new Set(canvasOf(input).last.map(String));
  const isRecent = ({ line }: { line: number }): number => Number(last.has(String(input.sceneLines[line]!.min)));
  return [
    ...naming(mentions).reverse().slice(0, 3),
    ...naming([...COLORS]),
    ...lines.sort((a, b) => isRecent(b) - isRecent(a)),
  ];
}

/** A plan of strokes. It ends early at `maxSteps`, or at a material that nothing in the turn names. */
export function strokePath(input: Input, goals: readonly Goal[], maxSteps: number, choose = first): GoldStep<Draft>[] {
  const steps: GoldStep<Draft>[] = [];
  let draft = emptyDraft(input);
  const slotsOf = ({ verb, color, start, end, to }: Stroke): Term[][] => [
    ...(verb === 'fill' ? [] : [[`draw:${verb}`]]),
    ...(color ? [materialTerms(input, color)] : []),
    [{ cell: start }],
    [typeof end === 'string' ? `scope:${end}` : { cell: end }],
    ...(to ? [[{ cell: to }]] : []),
  ];
  for (const { stroke, rivals } of goldStrokes(canvasOf(input), goals, choose)) {
    let others = rivals.map((rival) => slotsOf(rival).map((terms) => terms.map(tokenOfTerm)));
    for (const [slot, terms] of slotsOf(stroke).entries()) {
      if (steps.length >= maxSteps || !terms.length) return steps;
      const term = choose(terms.slice(0, 4));
      const token = tokenOfTerm(term);
      steps.push({ draft, accepted: [...new Set([token, ...others.flatMap((slots) => slots[slot]!)])] });
      others = others.filter((slots) => slots[slot]!.includes(token));
      draft = extended(input, draft, term)!;
    }
  }
  return steps.length >= maxSteps ? steps : [...steps, { draft, accepted: [STOP] }];
}

/** A program. Any mention with the same meaning as the one that it points at is as right. */
export function programPath(input: Input, program: readonly Step[]): GoldStep<Draft>[] {
  const steps: GoldStep<Draft>[] = [];
  let draft = emptyDraft(input);
  for (const term of program.flatMap(termsOf)) {
    const meaning = isMention(term) && meaningOf(input, draft, term);
    const alike = meaning
      ? input.tokens.flatMap((_, mention) => (meaningOf(input, draft, { mention }) === meaning ? [{ mention }] : []))
      : [];
    steps.push({ draft, accepted: [...new Set([term, ...alike.reverse()].map(tokenOfTerm))] });
    draft = extended(input, draft, term, true)!;
  }
  return [...steps, { draft, accepted: [STOP] }];
}
