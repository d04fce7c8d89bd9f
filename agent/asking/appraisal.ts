import { type Situation, situationOf } from '../dialog/situation.js';
import { gridOf, type Turn } from '../dialog/turn.js';
import type { Vocabulary } from '../dialog/words.js';
import { beamSearch, type Hypothesis } from '../ensemble/beam.js';
import type { EncodeOptions, Family, Sight } from '../ensemble/family.js';
import { measuresOf } from '../ensemble/measures.js';
import { READINGS, type Reading } from '../ensemble/reading.js';
import { MAX_PENDING_WORDS } from '../ensemble/view.js';
import type { Grid } from '../world/grid.js';

/** The words and the world, before any member has read them. */
export interface Instruction {
  grid: Grid;
  situation: Situation;
  /** The architect's pending words. */
  words: string[];
}

/** What the ensemble makes of a turn. */
export interface Appraisal extends Instruction {
  beam: Hypothesis[];
  /** The plan to build, or to ask about. */
  best?: Hypothesis;
  readings: Record<Reading, number>;
  measures: Record<string, number>;
  /** The words as the members read them. */
  read: string;
  /** The share of the words that the members do not know. */
  unknown: number;
  /** The pending lines were too long to read whole. */
  isCut: boolean;
  /** The scene and the mentions that the members read, where they plan in programs. */
  sight?: Sight;
  /** A rule guessed what some of the words stand for, so the plan is offered at most. */
  isGuess?: boolean;
}

/** Below this probability, no plan leads by enough to be taken on that alone. */
const CLEAR_LEAD = 0.3;

/** The likeliest plan that changes something; among unlikely ones, the one with the best expected F1. */
export function bestPlan(beam: readonly Hypothesis[]): Hypothesis | undefined {
  const plans = beam.filter(({ actions }) => actions.length);
  if (!plans.length || plans[0]!.probability >= CLEAR_LEAD || plans[0]!.account) return plans[0];
  const keys = plans.map(({ actions }) => new Set(actions.map(({ op, at, block: color }) => `${op} ${at} ${color}`)));
  const f1 = (a: Set<string>, b: Set<string>): number =>
    (2 * [...a].filter((key) => b.has(key)).length) / (a.size + b.size);
  const expected = keys.map((own) =>
    plans.reduce((sum, { probability }, index) => sum + probability * f1(own, keys[index]!), 0),
  );
  return plans[expected.indexOf(Math.max(...expected))];
}

export function instructionOf(turn: Turn, vocabulary: Vocabulary): Instruction {
  const situation = situationOf(turn.dialog);
  const said = situation.pending.filter(({ role }) => role === 'architect').slice(-12);
  const words = said.flatMap(({ text }) => vocabulary.read(text, MAX_PENDING_WORDS + 1)).slice(-MAX_PENDING_WORDS - 1);
  return { grid: gridOf(turn), situation, words };
}

export async function appraise(
  turn: Turn,
  family: Family,
  members?: readonly number[],
  options?: EncodeOptions,
): Promise<Appraisal> {
  const { vocabulary } = family;
  const instruction = instructionOf(turn, vocabulary);
  const { words } = instruction;
  const decoder = await family.encode(turn, members, options);
  const beam = await beamSearch(decoder).finally(() => decoder.release());
  const spelt = decoder.sight
    ? decoder.sight.pending.filter(({ word, text }) => text ?? /\p{L}/u.test(word)).map(({ isUnknown }) => !!isUnknown)
    : words.filter((word) => /\p{L}/u.test(word)).map((word) => !vocabulary.has(word));
  const clear = Object.fromEntries(
    READINGS.map((reading) => [reading, Number(reading === 'clear')]),
  ) as Appraisal['readings'];
  return {
    ...instruction,
    beam,
    best: bestPlan(beam),
    sight: decoder.sight,
    readings: decoder.readings?.() ?? clear,
    measures: measuresOf(beam),
    read: decoder.words,
    unknown: spelt.length
      ? spelt.filter(Boolean).length / spelt.length
      : Number(!words.some((word) => /\d/.test(word))),
    isCut: words.length > MAX_PENDING_WORDS,
  };
}

/** How sure the members are that the words leave something out. */
export const gapOf = ({ readings }: Appraisal): number =>
  Math.max(0, 1 - readings.clear - readings.chat - readings.unbuildable - readings.request);
