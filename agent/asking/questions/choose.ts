import type { Aspect } from '../../dialog/decision.js';
import { capitalised } from '../../world/describe.js';
import type { Appraisal } from '../appraisal.js';
import type { Hashed } from '../linear.js';
import type { BankQuestion } from './bank.js';
import type { Grounding } from './grounding.js';
import { QuestionPool } from './ranker.js';

export interface Question {
  text: string;
  aspect: Aspect;
  answers: string[];
  choices?: Grounding['choices'];
}

/** A slot with a capital, such as `{Options}`, starts a sentence. */
function filled(text: string, { slots }: Grounding): string | undefined {
  let isWhole = true;
  const result = text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = Object.hasOwn(slots, name.toLowerCase()) ? slots[name.toLowerCase()] : undefined;
    isWhole &&= value !== undefined;
    return name === name.toLowerCase() ? (value ?? '') : capitalised(value ?? '');
  });
  return isWhole ? result : undefined;
}

/** Retrieves a question about an aspect that has not been asked yet, with its slots filled from this turn. */
export function chooseQuestion(
  bank: readonly BankQuestion[],
  ranker: Hashed,
  aspect: Aspect,
  grounding: Grounding,
  appraisal: Appraisal,
): Question | undefined {
  const asked = new Set(appraisal.situation.pending.map(({ text }) => text));
  const candidates = bank.flatMap((entry) => {
    const text =
      entry.aspect === aspect && (!entry.case || entry.case === grounding.case) && filled(entry.text, grounding);
    return text && !asked.has(text) ? [{ text, isFitted: !!entry.case }] : [];
  });
  const fitted = candidates.filter(({ isFitted }) => isFitted);
  const texts = (fitted.length ? fitted : candidates).map(({ text }) => text);
  if (!texts.length) return undefined;
  const scores = new QuestionPool(texts).scores(appraisal, ranker);
  return {
    text: texts[scores.indexOf(Math.max(...scores))]!,
    aspect,
    answers: grounding.answers,
    choices: grounding.choices,
  };
}
