import { type Dense, type Features, type Hashed, placeOf, sigmoid } from '../../../agent/asking/linear.js';

export interface Labelled {
  features: Features;
  truth: boolean;
  weight: number;
}

interface Row {
  places: Int32Array;
  values: Float32Array;
}

const rowOf = (features: Features, place: (name: string) => number): Row => ({
  places: Int32Array.from(Object.keys(features), place),
  values: Float32Array.from(Object.values(features)),
});

function dot(weights: Float64Array, { places, values }: Row): number {
  let total = 0;
  for (let index = 0; index < places.length; index++) total += weights[places[index]!]! * values[index]!;
  return total;
}

function addTo(gradient: Float64Array, { places, values }: Row, times: number): void {
  for (let index = 0; index < places.length; index++) gradient[places[index]!]! += times * values[index]!;
}

/** Full-batch Adam on a convex loss plus `penalty / 2` times the squared weights. */
function minimise(
  size: number,
  penalty: number,
  rounds: number,
  addGradient: (weights: Float64Array, gradient: Float64Array) => void,
): number[] {
  const [weights, means, squares] = [0, 0, 0].map(() => new Float64Array(size)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (let round = 1; round <= rounds; round++) {
    const gradient = weights.map((weight) => penalty * weight);
    addGradient(weights, gradient);
    const rate = (0.15 * (1 - round / (rounds + 1)) * Math.sqrt(1 - 0.99 ** round)) / (1 - 0.8 ** round);
    for (let place = 0; place < size; place++) {
      means[place] = 0.8 * means[place]! + 0.2 * gradient[place]!;
      squares[place] = 0.99 * squares[place]! + 0.01 * gradient[place]! ** 2;
      weights[place]! -= (rate * means[place]!) / (Math.sqrt(squares[place]!) + 1e-8);
    }
  }
  return Array.from(weights, (weight) => Number(weight.toFixed(3)) || 0);
}

function logistic(
  examples: readonly Labelled[],
  size: number,
  place: (name: string) => number,
  penalty: number,
  rounds: number,
): number[] {
  const rows = examples.map(({ features }) => rowOf(features, place));
  return minimise(size, penalty, rounds, (weights, gradient) => {
    for (const [index, { truth, weight }] of examples.entries())
      addTo(gradient, rows[index]!, weight * (sigmoid(dot(weights, rows[index]!)) - Number(truth)));
  });
}

export function fitDense(examples: readonly Labelled[], penalty: number): Dense {
  const names = Object.keys(examples[0]!.features);
  const weights = logistic(examples, names.length, (name) => names.indexOf(name), penalty, 1500);
  return Object.fromEntries(names.map((name, index) => [name, weights[index]!]));
}

export const fitHashed = (examples: readonly Labelled[], size: number, penalty: number): Hashed =>
  logistic(examples, size, (name) => placeOf(name, size), penalty, 200);

/** A softmax over each list, of which one item is right. */
export function fitRanking(
  lists: Iterable<{ items: Features[]; right: number }>,
  size: number,
  penalty: number,
): Hashed {
  const packed = Array.from(lists, ({ items, right }) => ({
    right,
    rows: items.map((item) => rowOf(item, (name) => placeOf(name, size))),
  }));
  return minimise(size, penalty, 80, (weights, gradient) => {
    for (const { rows, right } of packed) {
      const scores = rows.map((row) => dot(weights, row));
      const top = Math.max(...scores);
      const shares = scores.map((score) => Math.exp(score - top));
      const total = shares.reduce((sum, share) => sum + share);
      for (const [index, row] of rows.entries()) addTo(gradient, row, shares[index]! / total - Number(index === right));
    }
  });
}
