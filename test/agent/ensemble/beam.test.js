import test from 'ava';
import { beamSearch } from '#agent/ensemble/beam.js';
import { measuresOf } from '#agent/ensemble/measures.js';

/** Tokens: 0 stops, 1 lays "a", 2 lays "b". Each member's table gives the distribution after each prefix. */
function decoderOf(...tables) {
  const letters = (state) => [...state].sort();
  return {
    start: '',
    stop: 0,
    maxTokens: 5,
    next: async (states) => states.map((state) => tables.map((table) => Float32Array.from(table[state] ?? [1, 0, 0]))),
    advance: (state, token) => (state.includes(' ab'[token]) ? undefined : state + ' ab'[token]),
    outcome: (state) => letters(state).join(''),
    actions: letters,
    tags: (state, token) => ({ color: token > 0, end: state.length > 0, first: !state }),
    colors: ([, a, b]) => [a / (a + b), b / (a + b)],
  };
}
const outcomes = (beam) =>
  beam
    .filter(({ probability }) => probability > 1e-9)
    .map(({ actions, probability }) => [actions.join(''), Number(probability.toFixed(4))]);
const entropy = (...shares) => -shares.reduce((sum, share) => sum + share * Math.log(share), 0);
const close = (t, measures, expected) => {
  for (const [name, value] of Object.entries(expected))
    t.true(Math.abs(measures[name] - value) < 1e-5, `${name} is ${measures[name]}, not ${value}`);
};

test('orderings of one plan are merged, and their probabilities added', async (t) => {
  const beam = await beamSearch(decoderOf({ '': [0, 0.6, 0.4], a: [0.6, 0, 0.4], b: [0, 1, 0] }));
  t.deepEqual(outcomes(beam), [
    ['ab', 0.64],
    ['a', 0.36],
  ]);
});

test('the members are averaged at each token, not over whole plans', async (t) => {
  const decoder = decoderOf({ '': [0, 1, 0], a: [1, 0, 0] }, { '': [0, 0.2, 0.8], a: [0, 0, 1] });
  t.deepEqual(outcomes(await beamSearch(decoder)), [
    ['b', 0.4],
    ['a', 0.3],
    ['ab', 0.3],
  ]);
});

test('an impossible token is never taken', async (t) => {
  t.deepEqual(outcomes(await beamSearch(decoderOf({ '': [0, 1, 0], a: [0.1, 0.9, 0] }))), [['a', 0.1]]);
});

test('KL is the mean over members of their divergence from the ensemble', async (t) => {
  const [best] = await beamSearch(decoderOf({ '': [0, 1, 0] }, { '': [0, 0.5, 0.5] }));
  const kl = (Math.log(1 / 0.75) + 0.5 * Math.log(0.5 / 0.75) + 0.5 * Math.log(0.5 / 0.25)) / 2;
  close(t, best.positions[0], {
    kl,
    entropy: entropy(0.75, 0.25),
    colorEntropy: entropy(0.75, 0.25),
    logProbability: Math.log(0.75),
  });
});

const position = (probability, entropy, kl, ...tags) => ({
  logProbability: Math.log(probability),
  entropy,
  kl,
  colorEntropy: entropy / 2,
  tags: Object.fromEntries(tags.map((tag) => [tag, true])),
});
const BEAM = [
  { probability: 0.6, positions: [position(0.75, 0.8, 0.1, 'color', 'first'), position(0.8, 0.4, 0.3, 'end')] },
  {
    probability: 0.2,
    positions: [
      position(0.25, 0.8, 0.1, 'color', 'first'),
      position(0.8, 0.2, 0, 'color', 'end'),
      position(1, 0.5, 0.2, 'end'),
    ],
  },
];

test('the measures, on a beam worked out on paper', (t) => {
  // The weights are 0.75 and 0.25.
  close(t, measuresOf(BEAM), {
    ll1: -Math.log(0.6),
    ll2: Math.log(3),
    sequenceEntropy: (-0.75 * Math.log(0.6)) / 2 - (0.25 * Math.log(0.2)) / 3,
    tokenEntropy: 0.75 * 0.6 + 0.25 * 0.5,
    tokenLL: (0.75 * Math.log(0.6)) / 2 + (0.25 * Math.log(0.2)) / 3,
    kl: 0.75 * 0.2 + 0.25 * 0.1,
    klBest: 0.2,
    outcomeEntropy: entropy(0.6, 0.2, 0.2),
    outcomeDoubt: 0.4,
  });
});

test('the restricted measures, on the same beam', (t) => {
  close(t, measuresOf(BEAM), {
    'color.entropy.max': 0.4,
    'color.entropy.mean': 0.75 * 0.4 + 0.25 * 0.25,
    'color.entropy.min': 0.75 * 0.4 + 0.25 * 0.1,
    'end.entropy.max': 0.75 * 0.4 + 0.25 * 0.5,
    'end.entropy.max.best': 0.4,
    'end.kl.mean': 0.75 * 0.3 + 0.25 * 0.1,
    'first.ll.min': 0.75 * Math.log(0.75) + 0.25 * Math.log(0.25),
    'first.entropy.mean': 0.8,
  });
});

test('a temperature flattens the weights', (t) => {
  const share = Math.sqrt(3) / (Math.sqrt(3) + 1);
  close(t, measuresOf(BEAM, 2), { tokenEntropy: share * 0.6 + (1 - share) * 0.5 });
});
