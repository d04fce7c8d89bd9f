import { type Draft, emptyDraft, extended, STOP, tokensOf } from '../../../agent/ensemble/pointer/draft.js';
import type { Stroke } from '../../../agent/ensemble/pointer/strokes.js';
import type { View } from '../../../agent/ensemble/view.js';
import { type Goal, strokesTowards } from './goals.js';

export interface GoldStep {
  draft: Draft;
  /** Every token that is right here, the one taken first. */
  accepted: number[];
}

/** Walks a known plan token by token. `choose` picks among strokes that are equally right. */
export function goldPath(
  view: Pick<View, 'grid' | 'recent'>,
  goals: readonly Goal[],
  maxSteps = Number.POSITIVE_INFINITY,
  choose = (strokes: Stroke[]): Stroke => strokes[0]!,
): GoldStep[] {
  const steps: GoldStep[] = [];
  let draft = emptyDraft(view);
  for (const goal of goals)
    for (let strokes = strokesTowards(draft, goal); strokes.length; ) {
      let rivals = strokes.map(tokensOf);
      for (const [slot, token] of tokensOf(choose(strokes)).entries()) {
        if (steps.length >= maxSteps) return steps;
        steps.push({ draft, accepted: [...new Set([token, ...rivals.map((tokens) => tokens[slot]!)])] });
        rivals = rivals.filter((tokens) => tokens[slot] === token);
        const next = extended(draft, token);
        if (!next) throw new Error(`A known plan has an impossible stroke: ${JSON.stringify(goal)}`);
        draft = next;
      }
      strokes = goal.op === 'stroke' ? [] : strokesTowards(draft, goal);
    }
  return steps.length >= maxSteps ? steps : [...steps, { draft, accepted: [STOP] }];
}
