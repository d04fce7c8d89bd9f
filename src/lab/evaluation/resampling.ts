import { Random } from '../../../agent/world/random.js';
import { auroc, type Judged } from './ask-metrics.js';

const ROUNDS = 1000;

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  count: number;
}

export const withInterval = ({ value, low, high }: Estimate): string =>
  `${value.toFixed(3)} (${low.toFixed(2)} to ${high.toFixed(2)})`;

export function bootstrap<Item>(items: readonly Item[], metric: (items: readonly Item[]) => number): Estimate {
  const random = new Random(1);
  const draws = Array.from({ length: ROUNDS }, () => metric(items.map(() => random.pick(items)))).filter(
    Number.isFinite,
  );
  draws.sort((a, b) => a - b);
  const quantile = (share: number): number => draws[Math.floor(share * draws.length)] ?? Number.NaN;
  return { value: metric(items), low: quantile(0.025), high: quantile(0.975), count: items.length };
}

/** The two-sided p-value of a difference between two systems on the same items, by swapping them at random. */
export function pairedTest<Item>(
  a: readonly Item[],
  b: readonly Item[],
  metric: (items: readonly Item[]) => number,
): number {
  const random = new Random(1);
  const observed = Math.abs(metric(a) - metric(b));
  let asLarge = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const swaps = a.map(() => random.chance(0.5));
    const mixed = (first: readonly Item[], second: readonly Item[]): Item[] =>
      first.map((item, index) => (swaps[index] ? second[index]! : item));
    if (Math.abs(metric(mixed(a, b)) - metric(mixed(b, a))) >= observed - 1e-12) asLarge++;
  }
  return (asLarge + 1) / (ROUNDS + 1);
}

/** The two-sided p-value of an AUROC against 0.5, by shuffling which cases are true. */
export function chanceTest(cases: readonly Judged[]): number {
  const random = new Random(1);
  const sorted = cases.toSorted((a, b) => a.score - b.score);
  const observed = Math.abs(auroc(sorted) - 0.5);
  let asLarge = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const shuffled = random.shuffled(sorted).map(({ truth }, index) => ({ truth, score: sorted[index]!.score }));
    if (Math.abs(auroc(shuffled) - 0.5) >= observed - 1e-12) asLarge++;
  }
  return (asLarge + 1) / (ROUNDS + 1);
}
