// An open turn, for members that know only the classic world.
import { gridOf, type Turn } from '../dialog/turn.js';
import { inClassicWorld, openActions } from '../dialog/two-worlds.js';
import type { Hypothesis } from '../ensemble/beam.js';
import { fingerprintOf, pack } from '../world/packing.js';
import { REPLIES } from './replies.js';
import { replying, type Verdict } from './verdict.js';

/** Decides the turn as a classic one, if it fits, and gives the verdict its blocks back. */
export async function asClassic(
  turn: Turn,
  material: string | undefined,
  decide: (classic: Turn) => Promise<Verdict>,
): Promise<Verdict> {
  const classic = inClassicWorld(turn);
  if (!classic) return replying(REPLIES.onlyClassic, 'drop');
  const verdict = await decide(classic);
  const grid = gridOf(turn);
  const actions = openActions(verdict.actions, grid, material);
  const { beam: plans, best } = verdict.appraisal!;
  const beam = plans.map((plan): Hypothesis => ({ ...plan, actions: openActions(plan.actions, grid, material) }));
  const line = { ...verdict.line };
  if (line.change) line.change = pack(actions);
  if (line.offer) line.offer = { change: pack(actions) };
  if (line.plans) line.plans = beam.map((plan) => fingerprintOf(plan.actions));
  return {
    ...verdict,
    actions,
    line,
    appraisal: { ...verdict.appraisal!, grid, beam, best: best && beam[plans.indexOf(best)] },
  };
}
