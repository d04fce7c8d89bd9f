// Whether to ask, and about what.
import { actOf, leavesChoice } from '../dialog/acts/act-of.js';
import { plainWords } from '../dialog/acts/phrases.js';
import { type Guess, speaksOf, twiceCorrected } from '../dialog/corrections.js';
import type { Aspect, Reason } from '../dialog/decision.js';
import { offerIn } from '../dialog/line.js';
import { isOffer, isQuestion } from '../dialog/plain-dialog.js';
import { isMusing } from '../dialog/requests.js';
import { actAfter, type TextLine } from '../dialog/situation.js';
import { onlyUnmakes, startsOrder } from '../dialog/wording.js';
import type { Dial } from '../ensemble/settings.js';
import { isTerrain } from '../program/scene.js';
import { fingerprintOf } from '../world/packing.js';
import { type Appraisal, gapOf } from './appraisal.js';
import { expectationOf, meets } from './expectation.js';
import { aspectOfQuestion } from './questions/bank.js';
import { doubtOf, seemsSaid, strayColor, unsaidOf } from './questions/doubt.js';
import { canDescribe } from './questions/plan-words.js';
import { thingMisnamed, thingsNamedAlike } from './questions/rivals.js';
import { isClassic } from './replies.js';
import { leastConfidence, type Thresholds } from './scores.js';

export interface Scores {
  confidence: number;
  unclear: number;
}

/** The members' chance that the words leave something out, above which it asks whatever the scores say. */
export const GAP_CUTS: Record<Dial, number> = { rarely: 0.8, balanced: 0.5, often: 0.3 };
/** A plan that is likelier wrong than right is not offered. */
const WORTH_OFFERING = 0.5;
/** A plan less likely than this is no choice among good ones, but a failure to understand. */
const FAINT = 0.03;
const MAX_QUESTIONS = 3;

const latestOf = ({ situation }: Appraisal): TextLine =>
  situation.pending.findLast(({ role }) => role === 'architect')!;
const saidIn = ({ situation }: Appraisal): string[] =>
  situation.pending.filter(({ role }) => role === 'architect').map(({ text }) => text);
const endsInNo = ({ situation: { pending } }: Appraisal): boolean =>
  actAfter(pending.at(-2), pending.at(-1)!.text)?.kind === 'no';

/** The aspects of the questions that the pending instruction has had, oldest first. `known` looks a text up in the bank. */
export function askedAspects(
  { situation }: Pick<Appraisal, 'situation'>,
  known: (text: string) => Aspect | undefined,
): Aspect[] {
  const asked: Aspect[] = [];
  for (const line of situation.pending) {
    const { role, text, aspect } = line;
    if (isQuestion(line)) asked.push(aspect ?? (isOffer(line) ? 'confirm' : (known(text) ?? aspectOfQuestion(text))));
    // A whole new instruction starts the count again.
    else if (role === 'architect' && startsOrder(text) && /\b(?:blocks?|tower|row|wall|floor)\b/i.test(text))
      asked.length = 0;
  }
  return asked;
}

export const hasChoice = (appraisal: Appraisal): boolean => saidIn(appraisal).some(leavesChoice);

const CHOSEN = { size: ['count'], material: ['color'], place: ['location', 'direction'] } as const;

/** The aspects that the open world's conventions let Mason settle by itself. */
const chosenAspects = ({ best, grid }: Appraisal): Aspect[] =>
  isClassic(grid) ? [] : (best?.account?.chosen ?? []).flatMap((what) => CHOSEN[what]);

/** The chance that the words leave out something that Mason may not choose. */
export function openGapOf(appraisal: Appraisal): number {
  const unsaid: Partial<Record<Aspect, number>> = unsaidOf(appraisal.readings);
  return Math.max(
    0,
    chosenAspects(appraisal).reduce((gap, aspect) => gap - unsaid[aspect]!, gapOf(appraisal)),
  );
}

/** The kinds of guess that this plan makes, and that its architect has corrected twice. */
function unwelcomeGuesses(appraisal: Appraisal, asked: readonly Aspect[]): Aspect[] {
  const { best, situation, grid } = appraisal;
  const said = saidIn(appraisal);
  if (!best || hasChoice(appraisal)) return [];
  if (said.some((text) => actOf(text)?.kind === 'instead')) return [];
  // A program knows what it chose. For other plans, the words are the only sign.
  const isGuessed = (guess: Guess): boolean =>
    best.account && !isClassic(grid)
      ? chosenAspects(appraisal).includes(guess) && !(guess === 'count' && speaksOf(guess, said))
      : best.actions.every(({ op }) => op === 'place') &&
        !speaksOf(guess, guess === 'color' ? [...said, situation.standingOrder ?? ''] : said);
  return twiceCorrected(situation, latestOf(appraisal).name).filter(
    (guess) => !asked.includes(guess) && isGuessed(guess),
  );
}

/** "Move it" and "copy it" never mean that blocks should only go. */
function isStrayRemoval(appraisal: Appraisal): boolean {
  const said = saidIn(appraisal).join(' ');
  return (
    appraisal.best!.actions.every(({ op }) => op === 'remove') &&
    /^\W*(?:\w+\W+){0,3}(?:move|shift|slide|nudge|push|copy|rotate|redo|save|load|paint)\b/i.test(said) &&
    !/\b(?:remove|delete|break|destroy|take|rid|clear|erase|dig|cut|away|out|off|undo)\b/i.test(said)
  );
}

/** "Anywhere", said unasked, frees the place of something new. It is no leave to change what stands. */
const isFreeToHarm = ({ best, grid }: Appraisal, asked: readonly Aspect[]): boolean =>
  !asked.length && best!.actions.some(({ op, at }) => op === 'remove' && !isTerrain(grid, at));

/** "The house", where two stand. The members would take the later one, and a wrong guess is costly. */
const fitsSeveral = (appraisal: Appraisal, asked: readonly Aspect[]): boolean =>
  !asked.includes('referent') && !hasChoice(appraisal) && thingsNamedAlike(appraisal) !== undefined;

/** A bare, shrunk or displaced plan of the open world is offered, whatever the scores say. */
export function conventionOf(appraisal: Appraisal): 'bare' | 'shrunk' | 'displaced' | undefined {
  const account = appraisal.best?.account;
  if (!account || isClassic(appraisal.grid) || appraisal.best!.probability <= FAINT) return undefined;
  if (account.isDisplaced) return 'displaced';
  return account.isShrunk ? 'shrunk' : account.isBare && !hasChoice(appraisal) ? 'bare' : undefined;
}

/** "Yes, remove the tree": the words come to the very plan that was offered. */
export function agreesAgain({ situation: { pending }, best }: Appraisal): boolean {
  const offered = pending.length > 1 ? offerIn(pending.at(-2)!) : undefined;
  const words = plainWords(pending.at(-1)!.text);
  const isYes =
    /^(?:yes|yeah|yep|yup|sure) /.test(words) && !/\b(?:but|not|no|dont|instead|first|later|if|only)\b/.test(words);
  return (
    isYes && !!offered && fingerprintOf(offered) === fingerprintOf(best!.actions) && best!.probability > WORTH_OFFERING
  );
}

/** Late in a conversation the members are surer than they are right, about any change to or by what stands. */
const LATE_THRESHOLDS: Record<Dial, number> = { rarely: 0, balanced: 0.94, often: 0.97 };

function isLate(appraisal: Appraisal): boolean {
  const { sight, situation, best } = appraisal;
  if (!sight?.scene.isOpen || situation.builds.length < 2 || !best) return false;
  const isOneThing = sight.scene.things.length === 1 && sight.scene.groups.every(({ role }) => role !== 'structure');
  const expected = expectationOf(appraisal);
  const isPlain = expected && expected.lines.length === 1 && meets(expected, appraisal, best);
  const goesByNothing = /^(?:build|dig) .* in front of you$/.test(best.account?.words ?? '');
  return !isOneThing && !isPlain && !goesByNothing;
}

/** The confidence below which it asks. */
export const thresholdFor = (appraisal: Appraisal, dial: Dial, thresholds: Thresholds): number =>
  Math.max(leastConfidence(thresholds[dial], appraisal.grid), isLate(appraisal) ? LATE_THRESHOLDS[dial] : 0);

/** The first signal that calls for a question; undefined to build. */
export function reasonToAsk(
  appraisal: Appraisal,
  { confidence, unclear }: Scores,
  dial: Dial,
  thresholds: Thresholds,
  asked: readonly Aspect[],
): Reason | undefined {
  if (asked.length && endsInNo(appraisal)) return 'refused';
  if (!appraisal.best) return 'empty';
  if (agreesAgain(appraisal)) return undefined;
  if (strayColor(appraisal) || thingMisnamed(appraisal)) return 'absent';
  if (fitsSeveral(appraisal, asked)) return 'several';
  if (isStrayRemoval(appraisal)) return 'costly';
  if (!isClassic(appraisal.grid) && isMusing(latestOf(appraisal).text)) return 'musing';
  if (unwelcomeGuesses(appraisal, asked).length) return 'corrected';
  const convention = conventionOf(appraisal);
  if (convention) return convention;
  // It is a request by its wording alone, and the members took it for small talk.
  if (appraisal.readings.chat > 0.5) return 'confidence';
  if (hasChoice(appraisal) && appraisal.best.probability > FAINT && !isFreeToHarm(appraisal, asked)) {
    // The plans then differ in what was left to Mason, so only another gap is a reason to ask.
    const { text } = appraisal.situation.pending.at(-1)!;
    const free = [...(asked.length && leavesChoice(text) ? asked : ['location']), ...chosenAspects(appraisal)];
    if (/any colou?r/i.test(text)) free.push('color');
    const open = Object.entries(unsaidOf(appraisal.readings)).filter(([aspect]) => !free.includes(aspect));
    return open.some(([, share]) => share > GAP_CUTS[dial]) ? 'gap' : undefined;
  }
  if (openGapOf(appraisal) > GAP_CUTS[dial]) return 'gap';
  if (unclear > thresholds[dial].unclear) return 'unclear';
  return confidence < thresholdFor(appraisal, dial, thresholds) ? 'confidence' : undefined;
}

const byShare = (shares: Partial<Record<Aspect, number>>, least: number): Aspect[] =>
  (Object.entries(shares) as [Aspect, number][])
    .filter(([, share]) => share >= least)
    .sort((a, b) => b[1] - a[1])
    .map(([aspect]) => aspect);

/** What to ask about, best first. None when questions have stopped helping. */
export function aspectsToAsk(appraisal: Appraisal, { confidence }: Scores, asked: readonly Aspect[]): Aspect[] {
  const { best, grid, words, readings } = appraisal;
  const isRefused = endsInNo(appraisal);
  const [gap, chosen] = [openGapOf(appraisal), chosenAspects(appraisal)];
  const unsaid = gap > 0.35 ? byShare(unsaidOf(readings), 0.12).filter((aspect) => !chosen.includes(aspect)) : [];
  const fresh = [...unwelcomeGuesses(appraisal, asked), ...unsaid.filter((aspect) => !asked.includes(aspect))];
  const isStray = (strayColor(appraisal) && !fresh.length && !asked.length) || thingMisnamed(appraisal);
  const hasNoObject = !grid.cells().length && onlyUnmakes(words);
  const stray: Aspect[] = isStray || hasNoObject || fitsSeveral(appraisal, asked) ? ['referent'] : [];
  if (conventionOf(appraisal) && best!.probability >= WORTH_OFFERING && !isRefused && asked.length < MAX_QUESTIONS)
    return [...new Set<Aspect>([...stray, ...fresh, 'confirm'])];
  const mayOffer =
    best && !isRefused && confidence >= WORTH_OFFERING && !isStrayRemoval(appraisal) && canDescribe(grid, best);
  const offer: Aspect[] = mayOffer ? ['confirm'] : [];
  // A plan that has come right at last is still worth a yes.
  if (asked.length >= MAX_QUESTIONS || (asked.length >= 2 && !fresh.length))
    return isClassic(grid) || stray.length || asked.length > MAX_QUESTIONS ? [] : offer;

  const doubts = doubtOf(appraisal);
  const split = byShare(doubts, 0.2).filter(
    (aspect) => aspect !== 'other' && !asked.includes(aspect) && (isRefused || !seemsSaid(aspect, words)),
  );
  // An answer about something else leaves the question open, and it is put again in other words.
  const again = gap > 0.7 ? unsaid.slice(0, 1) : [];
  // Even a place that was said can be said better, and that is easier than saying everything again.
  const place: Aspect[] = !asked.length && (doubts.location ?? 0) + (doubts.direction ?? 0) >= 0.2 ? ['location'] : [];
  return [...new Set<Aspect>([...stray, ...fresh, ...again, ...split, ...offer, ...unsaid, ...place, 'other'])];
}
