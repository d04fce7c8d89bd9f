import { entropyOf, type Hypothesis, type Position } from './beam.js';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => (values.length ? sum(values) / values.length : 0);
const AGGREGATES: Record<string, (values: number[]) => number> = {
  mean,
  max: (values) => (values.length ? Math.max(...values) : 0),
  min: (values) => (values.length ? Math.min(...values) : 0),
};
/** The margin of a beam that holds one hypothesis. */
const WIDEST_MARGIN = 20;

/**
 * The uncertainty measures of Naszádi, Manggala and Monz (2023), and two over outcomes. docs/asking.md defines them.
 * The beam is likeliest first, and is not empty.
 */
export function measuresOf(beam: readonly Hypothesis[], temperature = 1): Record<string, number> {
  const logs = beam.map(({ probability }) => Math.log(probability));
  const tempered = logs.map((log) => Math.exp((log - logs[0]!) / temperature));
  const weights = tempered.map((value) => value / sum(tempered));
  const overBeam = (measure: (positions: Position[], index: number) => number): number =>
    sum(beam.map(({ positions }, index) => weights[index]! * measure(positions, index)));
  const found = beam.map(({ probability }) => probability);

  const measures: Record<string, number> = {
    ll1: -logs[0]!,
    ll2: Math.min(WIDEST_MARGIN, logs[0]! - (logs[1] ?? Number.NEGATIVE_INFINITY)),
    sequenceEntropy: overBeam((positions, index) => -logs[index]! / positions.length),
    tokenEntropy: overBeam((positions) => mean(positions.map(({ entropy }) => entropy))),
    tokenLL: overBeam((positions) => mean(positions.map(({ logProbability }) => logProbability))),
    kl: overBeam((positions) => mean(positions.map(({ kl }) => kl))),
    klBest: mean(beam[0]!.positions.map(({ kl }) => kl)),
    // What the beam did not reach counts as one more outcome.
    outcomeEntropy: entropyOf([...found, Math.max(0, 1 - sum(found))]),
    outcomeDoubt: 1 - found[0]!,
    'end.entropy.earliest.best': beam[0]!.positions.find(({ tags }) => tags.end)?.entropy ?? 0,
  };
  for (const tag of ['color', 'end', 'first'] as const) {
    const values: Record<string, (position: Position) => number> = {
      entropy: (position) => (tag === 'color' ? position.colorEntropy : position.entropy),
      ll: (position) => position.logProbability,
      kl: (position) => position.kl,
    };
    for (const [name, value] of Object.entries(values))
      for (const [how, aggregate] of Object.entries(AGGREGATES)) {
        const restricted = (positions: Position[]): number =>
          aggregate(positions.filter(({ tags }) => tags[tag]).map(value));
        measures[`${tag}.${name}.${how}`] = overBeam(restricted);
        if (name === 'entropy') measures[`${tag}.${name}.${how}.best`] = restricted(beam[0]!.positions);
      }
  }
  return measures;
}
