import { cellKey } from '../../agent/world/cell.js';
import { isColor } from '../../agent/world/classic.js';
import type { Action } from '../../agent/world/grid.js';
import { type Material, nameOf, withStates } from '../../agent/world/material.js';
import { allStatesOf } from '../../agent/world/palette.js';
import { turnActions } from '../../agent/world/turning.js';

/** One turn's plan against the gold change. */
export interface BuildScore {
  planned: number;
  gold: number;
  shared: number;
  /** The most that they share under any level shift and quarter turn. */
  aligned: number;
}

const keyOf = ({ op, at, block }: Action): string => `${op} ${cellKey(at)} ${block}`;
const levelOf = ({ op, at, block }: Action): string => `${op} ${at[1]} ${block}`;

/** Without repeats, and with every state spelled out if `hasStates`, so that a default equals its absence. */
function comparable(actions: readonly Action[], hasStates: boolean): Action[] {
  const spelled = new Map<Material, Material>();
  const spell = ({ op, at, block }: Action): Action => {
    if (!spelled.has(block)) spelled.set(block, hasStates ? withStates(nameOf(block), allStatesOf(block)) : block);
    return { op, at, block: spelled.get(block)! };
  };
  return [...new Map(actions.map(spell).map((action) => [keyOf(action), action])).values()];
}

/** Each pair of like actions votes for the level shift that would lay one on the other. */
function bestOverlap(planned: Action[], gold: Action[]): number {
  const levels = new Map<string, Action[]>(gold.map((action) => [levelOf(action), []]));
  for (const action of gold) levels.get(levelOf(action))!.push(action);
  const reach = 2 * [...planned, ...gold].reduce((most, { at }) => Math.max(most, Math.abs(at[0]), Math.abs(at[2])), 0);
  const votes = new Int32Array((2 * reach + 1) ** 2);
  for (const action of planned)
    for (const { at } of levels.get(levelOf(action)) ?? [])
      votes[(at[0] - action.at[0] + reach) * (2 * reach + 1) + at[2] - action.at[2] + reach]!++;
  return votes.reduce((most, count) => Math.max(most, count));
}

export function scoreBuild(plannedActions: readonly Action[], goldActions: readonly Action[]): BuildScore {
  const hasStates = [...plannedActions, ...goldActions].some(({ block }) => !isColor(block));
  const [planned, gold] = [comparable(plannedActions, hasStates), comparable(goldActions, hasStates)];
  const wanted = new Set(gold.map(keyOf));
  const shared = planned.filter((action) => wanted.has(keyOf(action))).length;
  const aligned =
    shared === Math.min(planned.length, gold.length)
      ? shared
      : Math.max(...[0, 1, 2, 3].map((turns) => bestOverlap(turnActions(planned, turns), gold)));
  return { planned: planned.length, gold: gold.length, shared, aligned };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;
export const isExact = ({ planned, gold, shared }: BuildScore): boolean => shared === planned && shared === gold;
const f1 = (overlap: number, sizes: number): number => (sizes ? (2 * overlap) / sizes : 1);

export const BUILD_METRICS = {
  exact: (scores: readonly BuildScore[]) => mean(scores.map((score) => Number(isExact(score)))),
  /** Summed over turns. */
  f1: (scores: readonly BuildScore[]) =>
    f1(sum(scores.map(({ shared }) => shared)), sum(scores.map(({ planned, gold }) => planned + gold))),
  /** Averaged over turns. */
  alignedF1: (scores: readonly BuildScore[]) =>
    mean(scores.map(({ aligned, planned, gold }) => f1(aligned, planned + gold))),
};
