import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../../../agent/input/text-file.js';
import { packagePath } from '../../package-path.js';
import type { Split } from '../../replay/recording.js';
import { bestMember } from '../evaluation/likelihood.js';
import { buildTurns, readSet, type SetName, sampled } from '../evaluation/sets.js';
import { whatSection, whenSection } from './benchmarks.js';
import { Observer } from './observer.js';
import { readResult, SIGNALLING } from './results.js';
import { markdownOf, NOT_RUN, type Row, type Section } from './section.js';
import {
  buildingSection,
  lengthSection,
  pairSection,
  questionSection,
  type Study,
  type System,
} from './uncertainty.js';

export interface PaperOptions {
  data: string;
  run: string;
  /** The T5 ensemble (default: `t5` in the run folder, if it is there). */
  models?: string;
  split: Split;
  sets: readonly SetName[];
  /** Of the turns that the ensembles decode; IGLU's rows are always scored whole. */
  limit?: number;
}

const RECIPE = z.object({
  inputWords: z.number(),
  settings: z.object({ fine_tuned: z.number(), scratch: z.number(), epochs: z.number(), dropout: z.number() }),
  training: z.array(z.object({ minutes: z.number() })),
});

function recipeOf(system: System | undefined): string {
  if (!system) return 'It has not been trained here.';
  const { manifest } = system.observer.folder;
  const recipe = RECIPE.safeParse(manifest).data;
  if (!recipe) return `Ours has ${manifest.members} members.`;
  const { fine_tuned, scratch, epochs, dropout } = recipe.settings;
  const minutes = Math.round(recipe.training.reduce((sum, member) => sum + member.minutes, 0));
  return `**Ours has ${fine_tuned} fine-tuned and ${scratch} from scratch, trained for ${epochs} epoch(s)** with dropout ${dropout} (${minutes} minutes in all), and reads the last ${recipe.inputWords} words of grid and dialog.`;
}

function signallingSection(run: string): Section {
  const figures = readResult(run, 'signalling', SIGNALLING)?.figures;
  const row = (kind: 'clear' | 'ambiguous', metric: 'accuracy' | 'nll', published: string): Row => [
    `${metric === 'nll' ? 'NLL' : 'Accuracy'}, ${kind} messages`,
    published,
    figures
      ? [figures[kind].ensemble, figures[kind].single].map((side) => side[metric].toFixed(3)).join(' / ')
      : NOT_RUN,
    'no part in it',
    "the listener's size and training",
  ];
  const plot = join(run, 'signalling.svg');
  return {
    title: 'The signalling game',
    method: 'Ten listeners. The single figure is their mean.',
    rows: [
      row('clear', 'accuracy', '1.0 / 1.0'),
      row('ambiguous', 'accuracy', '0.5 / 0.5'),
      row('clear', 'nll', '0.006 / 0.005'),
      row('ambiguous', 'nll', '0.71 / 1.71'),
    ],
    findings: [
      {
        claim: 'On ambiguous messages, the ensemble is less overconfident than one listener',
        test: figures && { holds: figures.ambiguous.ensemble.nll < figures.ambiguous.single.nll },
      },
    ],
    plots: figures && existsSync(plot) ? { 'signalling.svg': readText(plot) } : {},
  };
}

/** The report and its plots, by file name. */
export async function paperReport(
  options: PaperOptions,
  progress: (title: string) => void,
): Promise<Record<string, string>> {
  const { data, run, split, limit } = options;
  const sets: Study['sets'] = new Map();
  for (const name of ['mdc', 'iglu-multiturn'] as const) {
    const turns = options.sets.includes(name) ? readSet(name, data, split) : [];
    if (turns.length) sets.set(name, turns);
  }
  const sections = [signallingSection(run)];
  const val = sets.size ? sampled(buildTurns('mdc', readSet('mdc', data, 'val')), limit) : [];
  const opened: Observer[] = [];
  const open = async (models: string): Promise<System> => {
    const observer = await Observer.open(models, run);
    opened.push(observer);
    return { observer, single: val.length ? bestMember(await observer.likelihoods(val)) : 0 };
  };
  try {
    const models = options.models ?? (existsSync(join(run, 't5/manifest.json')) ? join(run, 't5') : undefined);
    const study: Study = {
      systems: [models ? await open(models) : undefined, await open(packagePath('models'))],
      sets,
      limit,
    };
    const { mind } = study.systems[1].observer;
    const iglu = options.sets.includes('iglu') ? readSet('iglu', data, split) : [];
    const parts = [
      sets.size && (() => buildingSection(study)),
      sets.size && (() => questionSection(study)),
      sets.has('iglu-multiturn') && (() => pairSection(study)),
      sets.has('mdc') && (() => lengthSection(study)),
      iglu.length && (() => whenSection(mind, iglu, run)),
      iglu.length && (() => whatSection(mind, iglu, run, data)),
    ];
    for (const part of parts) {
      if (!part) continue;
      sections.push(await part());
      progress(sections.at(-1)!.title);
    }
    const opening = [
      '# The two papers, reproduced',
      `Written by \`askmason eval paper\`, on the ${split} splits${limit ? `, with at most ${limit} evenly spaced build turns and as many question turns of each dialog set` : ''}. The last two sections follow the IGLU data paper, and the others Naszádi, Manggala and Monz (2023).`,
      `The published ensemble is five T5-small fine-tuned and five from scratch, trained for ten epochs. ${recipeOf(study.systems[0])}`,
      'A cell "a / b" gives the ensemble, then its best member on MDC val. Brackets hold a 95% bootstrap interval, or the p-value of 1,000 permutations, uncorrected for the number of tests. The verdicts are about the reproduction, at p < 0.05.',
    ];
    return Object.assign(
      { 'report.md': `${[...opening, ...sections.map(markdownOf)].join('\n\n')}\n` },
      ...sections.map(({ plots }) => plots),
    );
  } finally {
    for (const { mind } of opened) await mind.close();
  }
}
