import { mean, sum } from '../../replay/build-metrics.js';

/** A score, and whether what it predicts was so. */
export interface Judged {
  score: number;
  truth: boolean;
}

/** The chance that a true case scores above a false one; ties count a half. */
export function auroc(cases: readonly Judged[]): number {
  const sorted = cases.toSorted((a, b) => a.score - b.score);
  let [wins, falseBelow] = [0, 0];
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (end < sorted.length && sorted[end]!.score === sorted[start]!.score) end++;
    const trues = sorted.slice(start, end).filter(({ truth }) => truth).length;
    const falses = end - start - trues;
    wins += trues * (falseBelow + falses / 2);
    falseBelow += falses;
  }
  return wins / (falseBelow * (cases.length - falseBelow));
}

/** The mean of both classes' F1, with scores cut at `cut`. */
export function macroF1(cases: readonly Judged[], cut = 0.5): number {
  return mean(
    [true, false].map((side) => {
      const hits = cases.filter(({ score, truth }) => truth === side && score > cut === side).length;
      const sizes =
        cases.filter(({ truth }) => truth === side).length + cases.filter(({ score }) => score > cut === side).length;
      return sizes ? (2 * hits) / sizes : 1;
    }),
  );
}

/** Ten bins of equal width; empty ones are left out. */
export function reliability(cases: readonly Judged[]): { count: number; score: number; truth: number }[] {
  return Array.from({ length: 10 }, (_, bin) =>
    cases.filter(({ score }) => Math.min(9, Math.floor(score * 10)) === bin),
  )
    .filter(({ length }) => length)
    .map((bin) => ({
      count: bin.length,
      score: mean(bin.map(({ score }) => score)),
      truth: mean(bin.map(({ truth }) => Number(truth))),
    }));
}

export const calibrationError = (cases: readonly Judged[]): number =>
  sum(reliability(cases).map(({ count, score, truth }) => count * Math.abs(score - truth))) / cases.length;

/** One over the right item's rank, or 0 below the twentieth. It ranks last among its equals. */
export function reciprocalRank(scores: readonly number[], right: number): number {
  const rank = scores.filter((score) => score >= scores[right]!).length;
  return rank <= 20 ? 1 / rank : 0;
}
