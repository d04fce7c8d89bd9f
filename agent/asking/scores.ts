import { join } from 'node:path';
import type { ModelFolder } from '../ensemble/model-folder.js';
import type { Dial } from '../ensemble/settings.js';
import { InputError } from '../input/errors.js';
import { isColor } from '../world/classic.js';
import type { Grid } from '../world/grid.js';
import { groupsOf } from '../world/pieces.js';
import { type Appraisal, gapOf, type Instruction } from './appraisal.js';
import { type Dense, type Features, type Hashed, logit, score, sigmoid } from './linear.js';
import { isClassic } from './replies.js';

export const ASKING_FILE = 'asking.json';

/** All that `askmason data fit` fits. */
export interface AskingModel {
  version: 1 | 2;
  /** From the words and the level summary alone: whether a person would ask. */
  text: Hashed;
  /** Version 1 alone: whether the wording is like the lessons', for which it has other weights. */
  familiar?: Hashed;
  unclear: Dense;
  confidence: Dense;
  ranker: Hashed;
}

/** It builds at or above this confidence, or `open` in the open world, unless `unclear` is above its own cut. */
export type Thresholds = Record<Dial, { confidence: number; open?: number; unclear: number }>;

export const leastConfidence = ({ confidence, open = confidence }: Thresholds[Dial], grid: Grid): number =>
  isClassic(grid) ? confidence : open;

/** For members that nothing has been fitted to: their own probabilities, taken at face value. */
const UNFITTED: AskingModel = {
  version: 2,
  text: [0],
  unclear: { gap: 1, gapIfUnderWay: 1, gapIfOpen: 1 },
  confidence: { plan: 1 },
  ranker: [],
};
const UNFITTED_THRESHOLDS: Thresholds = {
  rarely: { confidence: 0.25, unclear: 0.8 },
  balanced: { confidence: 0.5, unclear: 0.5 },
  often: { confidence: 0.8, unclear: 0.3 },
};

export function readAsking(folder: ModelFolder): { model: AskingModel; thresholds: Thresholds } {
  if (!folder.has(ASKING_FILE)) return { model: UNFITTED, thresholds: UNFITTED_THRESHOLDS };
  const model = folder.readJson(ASKING_FILE) as AskingModel;
  if (model.version > 2)
    throw new InputError(`${join(folder.path, ASKING_FILE)} has version ${model.version}; update askmason to read it`);
  return { model, thresholds: folder.manifest.thresholds as Thresholds };
}

const isCount = (word: string | undefined): boolean => /^(?:\d+|one|a)$/.test(word ?? '');
export const wordClass = (word: string): string => (isColor(word) ? 'COLOR' : /^\d+$/.test(word) ? 'NUMBER' : word);

const isUnderWay = ({ builds, pending }: Instruction['situation']): boolean => builds.length > 0 || pending.length > 1;

/** The instruction's words and word pairs, and how what it names compares with the level summary. */
export function textFeatures({ words, grid, situation }: Instruction): Features {
  const classes = ['^', ...words.map(wordClass), '$'];
  const grams = new Set(
    classes.flatMap((word, index) => [
      word,
      classes.slice(index, index + 2).join(' '),
      classes.slice(index, index + 3).join(' '),
    ]),
  );
  const features: Features = { bias: 1 };
  for (const gram of grams) features[`w ${gram}`] = 2 / Math.sqrt(grams.size);
  const blocks = grid.blocks();
  const pieces = groupsOf(grid, 'piece');
  const facts = [
    `levels ${Math.min(4, new Set(blocks.map((block) => block[1])).size)}`,
    `blocks ${Math.ceil(Math.log2(blocks.length + 1))}`,
    `words ${Math.ceil(Math.log2(words.length + 1))}`,
    `builds ${Math.min(2, situation.builds.length)}`,
    `lines ${situation.pending
      .slice(-3)
      .map(({ role, text }) => role + Number(text.includes('?')))
      .join()}`,
    `colors ${Math.min(3, words.filter(isColor).length)}`,
  ];
  for (const [index, word] of words.entries()) {
    if (!isColor(word)) continue;
    const there = blocks.filter((block) => block[3] === word).length;
    const before = words[index - 1] ?? '^';
    const said = isCount(before) ? Number(before) || 1 : undefined;
    const verb = words
      .slice(0, index)
      .findLast((other) => /^(?:place|put|add|build|stack|remove|destroy|break|delete|of|on)$/.test(other));
    const apart = Math.min(2, pieces.filter((piece) => grid.get(piece[0]!) === word).length);
    facts.push(
      `${verb} ${said ? `count ${Math.sign(there - said)}` : before === 'the' ? 'the' : 'other'} ${Math.min(2, there)} ${apart} ${words[index + 1] === 'block'}`,
    );
  }
  for (const fact of facts) features[`f ${fact}`] = 0.4;
  // In the middle of a game the same words mean less, or more, so they get a second weight there.
  if (isUnderWay(situation)) for (const name of Object.keys(features)) features[`under way ${name}`] = features[name]!;
  return features;
}

/** Doubt enters for each token or as a greatest value, and beside the lengths, so that length alone is no doubt. */
export function doubtFeatures(appraisal: Appraisal, text: Hashed): Features {
  const { best, beam, measures, words, grid, situation, unknown, sight } = appraisal;
  const open = Number(sight?.scene.isOpen ?? false);
  const underWay = (1 - open) * Number(isUnderWay(situation));
  const program = Number(best?.account !== undefined);
  const plan = best?.probability ?? 0;
  const gap = logit(gapOf(appraisal));
  return {
    bias: 1,
    open,
    underWay,
    program,
    // The text model has seen only the classic world, and so has the count of blocks.
    text: open ? 0 : score(text, textFeatures(appraisal)),
    blocks: open ? 0 : Math.log1p(grid.cells().length) - 2,
    gap: gap * (1 - open - underWay),
    gapIfUnderWay: gap * underWay,
    gapIfOpen: gap * open,
    plan: logit(plan),
    planIfProgram: logit(plan) * program,
    margin: plan - (beam.find((other) => other !== best)?.probability ?? 0),
    tokenEntropy: measures.tokenEntropy!,
    kl: Math.sqrt(measures.klBest!),
    colorEntropy: measures['color.entropy.max']!,
    endEntropy: measures['end.entropy.max']!,
    unknown: Math.min(1, 4 * unknown),
    tokens: Math.log(best?.positions.length ?? 1) - 1.5,
    words: Math.log1p(words.length) - 2.5,
  };
}

/** A version 1 model shares some features between two weights, by how familiar the wording is. */
function inVersion1(features: Features, familiar: number): Features {
  const { text = 0, gap = 0, gapIfUnderWay = 0, plan = 0, underWay = 0 } = features;
  return {
    ...features,
    familiar,
    text: text * (1 - familiar),
    textIfFamiliar: text * familiar,
    gap: gap * (1 - familiar),
    gapIfUnderWay: gapIfUnderWay * (1 - familiar),
    gapIfFamiliar: (gap + gapIfUnderWay) * familiar,
    planIfFamiliar: plan * familiar,
    underWay: underWay * (1 - familiar),
  };
}

export function scoresOf(model: AskingModel, appraisal: Appraisal): { confidence: number; unclear: number } {
  const own = doubtFeatures(appraisal, model.text);
  const features = model.familiar ? inVersion1(own, sigmoid(score(model.familiar, textFeatures(appraisal)))) : own;
  return {
    confidence: appraisal.best ? sigmoid(score(model.confidence, features)) : 0,
    unclear: sigmoid(score(model.unclear, features)),
  };
}
