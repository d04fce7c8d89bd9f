// In the classic world, a turn of which the first members are unsure is also put to the planner members.
import type { Verdict } from './verdict.js';

/** From this confidence on, the first members' plan stands. */
const SURE = 0.9;

/** The planners' verdict is taken where they have a program, and more confidence in it. */
export async function withSecondOpinion(first: Verdict, ask: () => Promise<Verdict>): Promise<Verdict> {
  if (first.decision === 'reply' || first.confidence >= SURE) return first;
  const second = await ask();
  const isBetter =
    second.decision !== 'reply' && second.appraisal?.best?.account && second.confidence > first.confidence;
  return isBetter ? second : first;
}
