import type { Decoder } from '../../../agent/ensemble/family.js';
import type { Members } from '../../../agent/ensemble/members.js';
import { canvasOf } from '../../../agent/ensemble/planner/draft.js';
import type { PlannerFamily } from '../../../agent/ensemble/planner/family.js';
import * as pointer from '../../../agent/ensemble/pointer/draft.js';
import type { PointerFamily } from '../../../agent/ensemble/pointer/family.js';
import type { TextFamily } from '../../../agent/ensemble/text/family.js';
import { tokensOf } from '../../../agent/ensemble/text/language.js';
import { turnActions } from '../../../agent/world/turning.js';
import { mean, sum } from '../../replay/build-metrics.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { recordedGoals } from '../curriculum/carried-goal.js';
import { pendingWords } from '../curriculum/export-shards.js';
import { type GoldStep, goldStrokes, strokePath } from '../curriculum/gold-path.js';
import { withoutGold } from './sets.js';

/** Negative log likelihoods, summed over the tokens of one gold plan. */
export interface Likelihood {
  tokens: number;
  ensemble: number;
  members: number[];
}

const MAX_TOKENS = 120;
const surprise = (probability: number): number => -Math.log(Math.max(probability, 1e-9));

/** At each step, the probabilities of all tokens that are right there are added. */
async function pathChances<Draft>(
  decoder: Decoder<{ draft: Draft }>,
  path: readonly GoldStep<Draft>[],
): Promise<number[][]> {
  const states: { draft: Draft; parent?: unknown }[] = [];
  for (const { draft } of path) states.push({ draft, parent: states.at(-1) });
  return (await decoder.next(states).finally(() => decoder.release())).map((members, step) =>
    members.map((member) => sum(path[step]!.accepted.map((token) => member[token]!))),
  );
}

async function plannerChances(family: PlannerFamily, turn: RecordedTurn): Promise<number[][]> {
  const decoder = await family.encode(withoutGold(turn));
  const { input } = decoder;
  const goals = recordedGoals(
    canvasOf(input),
    pendingWords(input.view),
    turnActions(turn.gold!.actions!, input.view.turns),
  );
  return pathChances(decoder, strokePath(input, goals, MAX_TOKENS));
}

async function pointerChances(family: PointerFamily, turn: RecordedTurn): Promise<number[][]> {
  const decoder = await family.encode(withoutGold(turn));
  const { view } = decoder;
  const words = view.lines
    .filter(({ segment }) => segment === 'pending' || segment === 'latest')
    .flatMap((line) => line.words);
  let { draft } = decoder.start;
  const path: GoldStep<typeof draft>[] = [];
  for (const { stroke, rivals } of goldStrokes(
    draft,
    recordedGoals(draft, words, turnActions(turn.gold!.actions!, view.turns)),
  )) {
    let others = rivals.map(pointer.tokensOf);
    for (const [slot, token] of pointer.tokensOf(stroke).entries()) {
      path.push({ draft, accepted: [...new Set(others.map((tokens) => tokens[slot]!))] });
      others = others.filter((tokens) => tokens[slot] === token);
      draft = pointer.extended(draft, token)!;
    }
  }
  return pathChances(decoder, [...path, { draft, accepted: [pointer.STOP] }].slice(0, MAX_TOKENS));
}

/** Along the gold actions in the order in which they were done. */
async function textChances(family: TextFamily, turn: RecordedTurn): Promise<number[][]> {
  const decoder = await family.encode(withoutGold(turn));
  const tokens = tokensOf(turnActions(turn.gold!.actions!, decoder.turns)).slice(0, decoder.maxTokens);
  const states = [decoder.start];
  for (const token of tokens.slice(0, -1)) states.push({ ...decoder.start, token, parent: states.at(-1) });
  return (await decoder.next(states)).map((members, step) => members.map((member) => member[tokens[step]!]!));
}

export async function likelihoodOf(family: Members, turn: RecordedTurn): Promise<Likelihood> {
  const chances = await (family.kind === 'text'
    ? textChances(family, turn)
    : family.kind === 'planner'
      ? plannerChances(family, turn)
      : pointerChances(family, turn));
  return {
    tokens: chances.length,
    ensemble: sum(chances.map((members) => surprise(mean(members)))),
    members: chances[0]!.map((_, member) => sum(chances.map((members) => surprise(members[member]!)))),
  };
}

export const perToken = (items: readonly Likelihood[], member?: number): number =>
  sum(items.map(({ ensemble, members }) => (member === undefined ? ensemble : members[member]!))) /
  sum(items.map(({ tokens }) => tokens));

/** The member with the lowest NLL. */
export function bestMember(items: readonly Likelihood[]): number {
  const nlls = items[0]!.members.map((_, member) => perToken(items, member));
  return nlls.indexOf(Math.min(...nlls));
}
