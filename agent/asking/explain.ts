import type { Explanation } from '../dialog/decision.js';
import { countBlocks, describePlan } from '../world/describe.js';
import type { Grid } from '../world/grid.js';
import { gridListing, gridSummary } from '../world/grid-text.js';
import type { Judging } from './judge.js';
import { GAP_CUTS, openGapOf, thresholdFor } from './policy.js';
import { doubtOf } from './questions/doubt.js';
import { planWords } from './questions/plan-words.js';
import { isClassic } from './replies.js';
import { leastConfidence } from './scores.js';
import type { Verdict } from './verdict.js';

/** The papers' two text forms know only the classic world. */
function gridAsText(grid: Grid): { listing: string; summary: string } {
  if (isClassic(grid)) return { listing: gridListing(grid), summary: gridSummary(grid) };
  const blocks = grid.cells().map((cell) => ({ block: grid.get(cell)! }));
  return { listing: '', summary: `The grid has ${blocks.length ? countBlocks(blocks) : 'no blocks'}.` };
}

export function explanationOf(grid: Grid, verdict: Verdict, { thresholds, dial }: Judging): Explanation {
  const { actions, appraisal, asked, reason = null } = verdict;
  return {
    plans: appraisal?.beam.map((plan) => ({
      actions: plan.actions,
      probability: plan.probability,
      words: planWords(grid, plan),
    })) ?? [{ actions, probability: 1, words: describePlan(actions) }],
    measures: appraisal?.measures ?? {},
    input: {
      words: appraisal?.read ?? '',
      ...gridAsText(grid),
      ...(appraisal?.sight && { scene: appraisal.sight.text() }),
    },
    threshold: appraisal ? thresholdFor(appraisal, dial, thresholds) : leastConfidence(thresholds[dial], grid),
    gap: appraisal ? openGapOf(appraisal) : 0,
    cuts: { unclear: thresholds[dial].unclear, gap: GAP_CUTS[dial] },
    reason,
    doubt: appraisal ? doubtOf(appraisal) : {},
    answers: asked?.answers ?? [],
  };
}
