import type { Agent } from '../../../agent/dialog/decision.js';
import type { Mind } from '../../../agent/mind.js';
import type { Action } from '../../../agent/world/grid.js';
import { BUILD_METRICS, type BuildScore } from '../../replay/build-metrics.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { bestMember, type Likelihood, likelihoodOf, perToken } from './likelihood.js';
import { bootstrap, type Estimate, pairedTest } from './resampling.js';
import { scoreTurn, withoutGold } from './sets.js';

export interface BuildRow {
  set: string;
  system: string;
  exact: Estimate;
  f1: Estimate;
  alignedF1: Estimate;
  nll?: Estimate;
}

export interface Comparison {
  set: string;
  metric: string;
  difference: number;
  p: number;
}

export const rowOf = (set: string, system: string, scores: readonly BuildScore[]): BuildRow => ({
  set,
  system,
  exact: bootstrap(scores, BUILD_METRICS.exact),
  f1: bootstrap(scores, BUILD_METRICS.f1),
  alignedF1: bootstrap(scores, BUILD_METRICS.alignedF1),
});

export async function scoresOf(
  turns: readonly RecordedTurn[],
  plan: (turn: RecordedTurn) => Promise<Action[]> | Action[],
): Promise<BuildScore[]> {
  const scores: BuildScore[] = [];
  for (const turn of turns) scores.push(scoreTurn(await plan(withoutGold(turn)), turn));
  return scores;
}

export const agentScores = (agent: Agent, turns: readonly RecordedTurn[]): Promise<BuildScore[]> =>
  scoresOf(turns, async (turn) => (await agent.decide(turn)).actions);

/** The row of the member with the lowest NLL on these very turns, which flatters it, and the ensemble's NLL. */
export async function againstBestMember(
  mind: Mind,
  set: string,
  turns: readonly RecordedTurn[],
): Promise<{ nll: Estimate; member: BuildRow }> {
  const likelihoods: Likelihood[] = [];
  for (const turn of turns) likelihoods.push(await likelihoodOf(mind.family, turn));
  const best = bestMember(likelihoods);
  const scores = await agentScores(mind.withMembers([best]), turns);
  return {
    nll: bootstrap(likelihoods, perToken),
    member: {
      ...rowOf(set, `member ${best + 1}`, scores),
      nll: bootstrap(likelihoods, (items) => perToken(items, best)),
    },
  };
}

/** The ensemble against the member that is most often exact on these very turns, given the ensemble's scores. */
export async function againstEveryMember(
  mind: Mind,
  turns: readonly RecordedTurn[],
  ensemble: readonly BuildScore[],
): Promise<{ rows: BuildRow[]; comparisons: Comparison[] }> {
  const { exact } = BUILD_METRICS;
  const set = 'all sets';
  const members: BuildScore[][] = [];
  for (let member = 0; member < mind.family.members; member++)
    members.push(await agentScores(mind.withMembers([member]), turns));
  const best = members.reduce((a, b) => (exact(b) > exact(a) ? b : a));
  return {
    rows: [...members.map((own, index) => rowOf(set, `member ${index + 1}`, own)), rowOf(set, 'ensemble', ensemble)],
    comparisons: [
      { set, metric: 'exact', difference: exact(ensemble) - exact(best), p: pairedTest(best, ensemble, exact) },
    ],
  };
}
