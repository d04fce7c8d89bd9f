// The tables of Naszádi, Manggala and Monz (2023), for the T5 ensemble and for the shipped one.
import { Grid } from '../../../agent/world/grid.js';
import { gridListing } from '../../../agent/world/grid-text.js';
import { BUILD_METRICS, mean } from '../../replay/build-metrics.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { auroc, type Judged } from '../evaluation/ask-metrics.js';
import { byFifths, type Point, svgOf } from '../evaluation/chart.js';
import { perToken } from '../evaluation/likelihood.js';
import { PAIRS } from '../evaluation/minimal-pairs.js';
import { bootstrap, chanceTest, pairedTest, withInterval } from '../evaluation/resampling.js';
import { buildTurns, sampled } from '../evaluation/sets.js';
import type { Observed, Observer } from './observer.js';
import { type Finding, leads, NOT_RUN, pOf, type Row, type Section } from './section.js';

export type PaperSet = 'mdc' | 'iglu-multiturn';
export interface System {
  observer: Observer;
  /** Its best member on MDC val. */
  single: number;
}
export interface Study {
  /** The reproduction, if it has been trained, then the shipped ensemble. */
  systems: [System | undefined, System];
  sets: Map<PaperSet, RecordedTurn[]>;
  limit?: number;
}

const NAMES = { mdc: 'MDC', 'iglu-multiturn': 'IGLU multi-turn' };
/** Each published figure is the ensemble's, then the single model's. */
const F1 = { mdc: '0.36 / 0.34', 'iglu-multiturn': '0.34 / 0.35' };
const NLL = { mdc: '0.30 / 0.359', 'iglu-multiturn': '0.35 / 0.40' };
const MEASURES = {
  sequenceEntropy: { name: 'sequence entropy', sign: 1, mdc: '0.54 / 0.49', 'iglu-multiturn': '0.57 / 0.54' },
  tokenEntropy: { name: 'token entropy', sign: 1, mdc: '0.65 / 0.59', 'iglu-multiturn': '0.56 / 0.50' },
  kl: { name: 'KL', sign: 1, mdc: '0.59', 'iglu-multiturn': '0.63' },
  ll1: { name: 'LL 1-best', sign: 1, mdc: '0.62 / 0.55', 'iglu-multiturn': '0.56 / 0.53' },
  ll2: { name: 'LL 2-best', sign: -1, mdc: '0.59 / 0.57', 'iglu-multiturn': '0.53 / 0.51' },
};
const PAIR_MEASURES = {
  colour: { measure: 'color.entropy.max', published: '0.95 / 0.90' },
  number: { measure: 'end.entropy.earliest.best', published: '0.88 / 0.63' },
  history: { measure: 'color.entropy.mean', published: '0.83 / 0.56' },
};

/** The ensemble's items, then the single model's. */
type Both<Item> = [Item[], Item[]];

const eachSystem = async <Value>(
  { systems: [t5, shipped] }: Study,
  work: (system: System) => Promise<Value>,
): Promise<[Value | undefined, Value]> => [t5 && (await work(t5)), await work(shipped)];

const observeBoth = async ({ observer, single }: System, turns: readonly RecordedTurn[]): Promise<Both<Observed>> => [
  await observer.observe(turns),
  await observer.observe(turns, single),
];

const mapBoth = <From, To>([ensemble, single]: Both<From>, change: (items: From[]) => To[]): Both<To> => [
  change(ensemble),
  change(single),
];

const cells = <Value>([t5, shipped]: [Value | undefined, Value], show: (value: Value) => string): [string, string] => [
  t5 ? show(t5) : NOT_RUN,
  show(shipped),
];

function ensembleLeads<Item>(
  both: Both<Item> | undefined,
  metric: (items: readonly Item[]) => number,
): Finding['test'] {
  return both && leads(...both, metric);
}

const built = ({ sets, limit }: Study, name: PaperSet): RecordedTurn[] =>
  sampled(buildTurns(name, sets.get(name)!), limit);

export async function buildingSection(study: Study): Promise<Section> {
  const [rows, findings]: [Row[], Finding[]] = [[], []];
  for (const name of study.sets.keys()) {
    const turns = built(study, name);
    const scores = await eachSystem(study, async (system) =>
      mapBoth(await observeBoth(system, turns), (items) => items.map(({ score }) => score)),
    );
    const likelihoods = await eachSystem(study, async ({ observer, single }) => {
      const all = await observer.likelihoods(turns);
      return [all, all.map((item) => ({ ...item, ensemble: item.members[single]! }))] as Both<(typeof all)[number]>;
    });
    const shown =
      <Item>(metric: (items: readonly Item[]) => number) =>
      ([ensemble, single]: Both<Item>): string =>
        `${withInterval(bootstrap(ensemble, metric))} / ${metric(single).toFixed(3)}`;
    rows.push(
      [
        `F1, ${NAMES[name]}, ${turns.length} turns`,
        F1[name],
        ...cells(scores, shown(BUILD_METRICS.alignedF1)),
        'data, scale, metric',
      ],
      [`NLL, ${NAMES[name]}`, NLL[name], ...cells(likelihoods, shown(perToken)), 'data, scale, metric'],
    );
    findings.push({
      claim: `On ${NAMES[name]}, the ensemble's NLL is lower than the single model's`,
      test: ensembleLeads(likelihoods[0], (items) => -perToken(items)),
    });
  }
  return {
    title: 'Building',
    method:
      "The paper does not define its F1; ours is the aligned F1 that its data code suggests. NLL is per token. Our T5 also writes the first block's place, which the paper's does not, and the shipped members write strokes, so NLL compares within a cell only.",
    rows,
    findings,
  };
}

/** Scores become ranks, so that two systems' scores can be swapped in a paired test. */
const ranked = (cases: Judged[]): Judged[] =>
  cases.map(({ score, truth }) => ({ truth, score: cases.filter((other) => other.score < score).length }));
const aboveChance = (cases: Judged[] | undefined): Finding['test'] =>
  cases && { holds: auroc(cases) > 0.5, p: chanceTest(cases) };
const testedAuroc = (cases: Judged[]): string => `${auroc(cases).toFixed(2)} (${pOf(chanceTest(cases))})`;

export async function questionSection(study: Study): Promise<Section> {
  const [rows, findings, sizes]: [Row[], Finding[], string[]] = [[], [], []];
  for (const [name, all] of study.sets) {
    const asked = sampled(
      all.filter(({ gold }) => gold?.decision === 'ask' || gold?.question),
      study.limit,
    );
    const turns = [...asked, ...built(study, name).filter(({ gold }) => !gold!.question)];
    sizes.push(`${asked.length} against ${turns.length - asked.length} in ${NAMES[name]}`);
    if (!asked.length || asked.length === turns.length) continue;
    const observed = await eachSystem(study, (system) => observeBoth(system, turns));
    for (const [measure, about] of Object.entries(MEASURES)) {
      const judge = (both: Both<Observed>): Both<Judged> =>
        mapBoth(both, (items) =>
          items.map(({ measures }, index) => ({ score: about.sign * measures[measure]!, truth: index < asked.length })),
        );
      // One member has no divergence from itself.
      const show = (both: Both<Observed>): string =>
        judge(both)
          .slice(0, measure === 'kl' ? 1 : 2)
          .map(testedAuroc)
          .join(' / ');
      rows.push([`${NAMES[name]}, ${about.name}`, about[name], ...cells(observed, show), 'data, scale']);
      const own = observed[0] && judge(observed[0]);
      if (measure === (name === 'mdc' ? 'tokenEntropy' : 'kl'))
        findings.push({
          claim: `On ${NAMES[name]}, ${about.name} is higher where the builder asked`,
          test: aboveChance(own?.[0]),
        });
      if (measure === 'tokenEntropy')
        findings.push({
          claim: `On ${NAMES[name]}, the ensemble's token entropy shows it better than the single model's`,
          test: ensembleLeads(own && mapBoth(own, ranked), auroc),
        });
    }
  }
  return {
    title: 'Uncertainty where the builder asked',
    method: `AUROC of question turns against build turns (${sizes.join('; ')}), with a permutation test against 0.5. The paper has 177 against 1,827, and 83 against 584.`,
    rows,
    findings,
  };
}

export async function pairSection(study: Study): Promise<Section> {
  const [rows, findings]: [Row[], Finding[]] = [[], []];
  const clear = built(study, 'iglu-multiturn').filter(({ gold }) => !gold!.question);
  for (const [name, { measure, published }] of Object.entries(PAIR_MEASURES)) {
    const { edit } = PAIRS[name]!;
    const turns = clear.filter(edit);
    if (!turns.length) continue;
    const rises = await eachSystem(study, async (system) => {
      const before = await observeBoth(system, turns);
      const after = await observeBoth(
        system,
        turns.map((turn) => edit(turn)!),
      );
      return after.map((items, side) =>
        items.map(({ measures }, index) => Number(measures[measure]! > before[side]![index]!.measures[measure]!)),
      ) as Both<number>;
    });
    const test = (items: number[]): number =>
      pairedTest(
        items,
        items.map((rose) => 1 - rose),
        mean,
      );
    const show = (both: Both<number>): string =>
      both.map((items) => `${mean(items).toFixed(2)} (${pOf(test(items))})`).join(' / ');
    rows.push([`${turns.length} ${name} pairs, \`${measure}\``, published, ...cells(rises, show), 'data, scale']);
    findings.push(
      {
        claim: `The ${name} edit raises uncertainty`,
        test: rises[0] && { holds: mean(rises[0][0]) > 0.5, p: test(rises[0][0]) },
      },
      { claim: 'It does so more often in the ensemble than in the single model', test: ensembleLeads(rises[0], mean) },
    );
  }
  return {
    title: 'Minimal pairs',
    method:
      "The share of pairs in which the edited turn is the more uncertain, by the paper's measure, with a paired permutation test. The pairs are made by its rules from our multi-turn set.",
    rows,
    findings,
  };
}

const lengthOf = ({ blocks, dialog }: RecordedTurn): number =>
  [gridListing(new Grid(blocks)), ...dialog.map(({ text }) => text ?? '')].join(' ').split(/\s+/).length;

export async function lengthSection(study: Study): Promise<Section> {
  const turns = built(study, 'mdc');
  const lengths = turns.map(lengthOf);
  const median = lengths.toSorted((a, b) => a - b)[lengths.length >> 1]!;
  const observed = await eachSystem(study, ({ observer }) => observer.observe(turns));
  const values = {
    'Token entropy': ({ measures }: Observed) => measures.tokenEntropy!,
    'Aligned F1': ({ score }: Observed) => BUILD_METRICS.alignedF1([score]),
  };
  const halves = (items: Observed[], value: (item: Observed) => number): Judged[] =>
    items.map((item, index) => ({ score: value(item), truth: lengths[index]! >= median }));
  const plots = Object.entries(values).map(([name, value]) => {
    const line = (items: Observed[]): Point[] =>
      byFifths(
        [...items.keys()],
        (index) => lengths[index]!,
        (index) => value(items[index]!),
      );
    const lines = { ...(observed[0] && { Reproduction: line(observed[0]) }), Shipped: line(observed[1]) };
    const points = Object.values(lines).flat();
    const right = 100 * Math.ceil(Math.max(...points.map(([x]) => x)) / 100);
    const top = Math.max(1, Math.ceil(Math.max(...points.map(([, y]) => y))));
    const chart = {
      title: `${name} against length, MDC`,
      x: 'words of grid and dialog',
      y: 'mean of each fifth',
      right,
      top,
      lines,
    };
    return [`${name.toLowerCase().replace(' ', '-')}-by-length.svg`, svgOf(chart)];
  });
  return {
    title: 'Uncertainty against input length',
    method:
      'AUROC of the longer half of the MDC build turns against the shorter: above 0.5 is a rise. Length is counted before any cut to what a model reads.',
    rows: Object.entries(values).map(([name, value]) => [
      name,
      name === 'Aligned F1' ? 'level' : 'rises',
      ...cells(observed, (items) => testedAuroc(halves(items, value))),
      'data, scale, metric',
    ]),
    findings: [
      {
        claim: 'Uncertainty rises with length',
        test: aboveChance(observed[0] && halves(observed[0], values['Token entropy'])),
      },
    ],
    plots: Object.fromEntries(plots),
  };
}
