import { cellKey, turnCell } from '../../agent/world/cell.js';
import type { Action } from '../../agent/world/grid.js';

/** One turn's plan against the gold change. */
export interface BuildScore {
  planned: number;
  gold: number;
  shared: number;
  /** The most that they share under any level shift and quarter turn. */
  aligned: number;
}

const keyOf = ({ op, at, block: color }: Action): string => `${op} ${cellKey(at)} ${color}`;
const distinct = (actions: readonly Action[]): Action[] => [
  ...new Map(actions.map((action) => [keyOf(action), action])).values(),
];

export function scoreBuild(plannedActions: readonly Action[], goldActions: readonly Action[]): BuildScore {
  const [planned, gold] = [distinct(plannedActions), distinct(goldActions)];
  const wanted = new Set(gold.map(keyOf));
  // Each pair of like actions votes for the shift that would lay one on the other.
  const votes = new Map<number, number>();
  let aligned = 0;
  for (let turns = 0; turns < 4; turns++)
    for (const { op, at, block: color } of planned) {
      const [x, y, z] = turnCell(at, turns);
      for (const other of gold) {
        if (other.op !== op || other.block !== color || other.at[1] !== y) continue;
        const key = turns * 10_000 + (other.at[0] - x) * 100 + other.at[2] - z;
        votes.set(key, (votes.get(key) ?? 0) + 1);
        aligned = Math.max(aligned, votes.get(key)!);
      }
    }
  return {
    planned: planned.length,
    gold: gold.length,
    shared: planned.filter((action) => wanted.has(keyOf(action))).length,
    aligned,
  };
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
