import { actOf, leavesChoice } from '../dialog/acts/act-of.js';
import type { Aspect } from '../dialog/decision.js';
import { startsOrder } from '../dialog/wording.js';
import type { Dial } from '../ensemble/settings.js';
import { type Appraisal, gapOf } from './appraisal.js';
import { aspectOfQuestion } from './questions/bank.js';
import { doubtOf, seemsSaid, strayColor, unsaidOf } from './questions/doubt.js';
import type { Thresholds } from './scores.js';

export interface Scores {
  confidence: number;
  unclear: number;
}

/** The members' doubt that the words are whole, above which it asks whatever the scores say. */
const GAP_CUTS: Record<Dial, number> = { rarely: 0.8, balanced: 0.5, often: 0.3 };
/** A plan this likely is worth offering for a yes. */
const WORTH_OFFERING = 0.2;
/** A plan less likely than this is no choice among good ones, but a failure to understand. */
const FAINT = 0.03;
const MAX_QUESTIONS = 3;

const isNo = (text: string): boolean => actOf(text)?.kind === 'no';

const OFFER =
  /^(?:shall i|should i|do you want me to|do you mean|so i|is this right|just to check)\b.*\b(?:put|remove|make|place)\b/i;

/** The aspects of the questions that the pending instruction has had, oldest first. */
export function askedAspects(
  { situation }: Pick<Appraisal, 'situation'>,
  known: (text: string) => Aspect | undefined,
): Aspect[] {
  const asked: Aspect[] = [];
  for (const { role, text, proposal } of situation.pending) {
    if (role === 'builder' && text.includes('?'))
      asked.push(proposal ? 'confirm' : (known(text) ?? (OFFER.test(text) ? 'confirm' : aspectOfQuestion(text))));
    // A whole new instruction starts the count again.
    else if (role === 'architect' && startsOrder(text) && /\b(?:blocks?|tower|row|wall|floor)\b/i.test(text))
      asked.length = 0;
  }
  return asked;
}

export const hasChoice = ({ situation }: Appraisal): boolean =>
  situation.pending.some(({ role, text }) => role === 'architect' && leavesChoice(text));

export function wouldAsk(
  appraisal: Appraisal,
  { confidence, unclear }: Scores,
  dial: Dial,
  thresholds: Thresholds,
  asked: readonly Aspect[],
): boolean {
  const latest = appraisal.situation.pending.at(-1)!;
  if (!appraisal.best || strayColor(appraisal) || (asked.length && isNo(latest.text))) return true;
  if (hasChoice(appraisal) && appraisal.best.probability > FAINT) {
    // The plans then differ in what was left to Mason, so only another gap is a reason to ask.
    const isAnswer = asked.length && leavesChoice(latest.text);
    const open = Object.entries(unsaidOf(appraisal.readings)).filter(
      ([aspect]) => !(isAnswer ? asked : ['location']).includes(aspect as never),
    );
    return open.some(
      ([aspect, share]) => share > GAP_CUTS[dial] && !(aspect === 'color' && /any colou?r/i.test(latest.text)),
    );
  }
  return (
    confidence < thresholds[dial].confidence || unclear > thresholds[dial].unclear || gapOf(appraisal) > GAP_CUTS[dial]
  );
}

/** What to ask about, best first. None when questions have stopped helping. */
export function aspectsToAsk(appraisal: Appraisal, asked: readonly Aspect[]): Aspect[] {
  const { best, words, readings, situation } = appraisal;
  const byShare = (shares: Partial<Record<Aspect, number>>, least: number): Aspect[] =>
    (Object.entries(shares) as [Aspect, number][])
      .filter(([, share]) => share >= least)
      .sort((a, b) => b[1] - a[1])
      .map(([aspect]) => aspect);
  const isRefused = isNo(situation.pending.at(-1)!.text);
  const unsaid = gapOf(appraisal) > 0.35 ? byShare(unsaidOf(readings), 0.12) : [];
  const fresh = unsaid.filter((aspect) => !asked.includes(aspect));
  if (asked.length >= MAX_QUESTIONS || (asked.length >= 2 && !fresh.length)) return [];

  const split = byShare(doubtOf(appraisal), 0.2).filter(
    (aspect) => aspect !== 'other' && !asked.includes(aspect) && (isRefused || !seemsSaid(aspect, words)),
  );
  // An answer about something else leaves the question open, and it is put again in other words.
  const again = gapOf(appraisal) > 0.7 ? unsaid.slice(0, 1) : [];
  const offer: Aspect[] = best && !isRefused ? ['confirm'] : [];
  const likely = best && best.probability >= WORTH_OFFERING ? offer : [];
  return [
    ...new Set<Aspect>([
      ...(strayColor(appraisal) && !fresh.length && !asked.length ? ['referent' as const] : []),
      ...fresh,
      ...again,
      ...split,
      ...likely,
      ...(isRefused || asked.length ? [] : offer),
      ...unsaid,
      'other',
    ]),
  ];
}
