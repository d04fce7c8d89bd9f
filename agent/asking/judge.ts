// Builds, asks or replies, given what the ensemble made of a turn.

import type { DecideOptions, Reason } from '../dialog/decision.js';
import { ALREADY_SO, SMALL_TALK } from '../dialog/plain-dialog.js';
import { forbids, isRequest } from '../dialog/requests.js';
import type { Aspect, Effect } from '../dialog/turn.js';
import { isPreview } from '../dialog/wording.js';
import type { Vocabulary } from '../dialog/words.js';
import type { Dial } from '../ensemble/settings.js';
import { isSmallObject } from '../program/scatter.js';
import { catalogue } from '../things/catalogue.js';
import { nearestThing } from '../things/words.js';
import { materialAdjective } from '../world/describe.js';
import { fingerprintOf } from '../world/packing.js';
import type { Appraisal } from './appraisal.js';
import { reasonToOffer } from './caution/caution.js';
import { leftOutOf } from './left-out.js';
import { fallingIn, forbiddenIn, unknownWordsIn, wantedIn } from './limits.js';
import { askedAspects, aspectsToAsk, conventionOf, hasChoice, reasonToAsk, type Scores } from './policy.js';
import { aspectInBank, type BankQuestion } from './questions/bank.js';
import { chooseQuestion, type Question } from './questions/choose.js';
import { type Grounding, groundingOf } from './questions/grounding.js';
import { planWords } from './questions/plan-words.js';
import { declining, isClassic, REPLIES, smallTalk } from './replies.js';
import { type AskingModel, leastConfidence, scoresOf, type Thresholds } from './scores.js';
import { asking, building, outcomeOf, replying, type Verdict } from './verdict.js';

/** Below this confidence, a build comes with a word on what was understood. */
const SURE = { classic: 0.8, open: 0.95 };
/** With this share of unknown words, the members would only be guessing. */
const MOSTLY = 0.6;

/** What stands in the way of a plan less likely than this would only puzzle. */
const WORTH_TELLING = 0.15;

export interface Judging {
  model: AskingModel;
  thresholds: Thresholds;
  bank: readonly BankQuestion[];
  dial: Dial;
  vocabulary: Vocabulary;
}

const latestText = ({ situation }: Appraisal): string =>
  situation.pending.findLast(({ role }) => role === 'architect')!.text;

/** "A torch here", in the classic world, which has none. */
function wantsFurnishing({ grid, sight, best }: Appraisal): boolean {
  const tokens = sight?.pending ?? [];
  const isFurnishing = tokens.some(({ material, isColor }) => material && !isColor && isSmallObject(material));
  return isClassic(grid) && isFurnishing && tokens.length <= 5 && (best?.probability ?? 0) < 0.5;
}

/** A reply, with its effect and confidence, where there is nothing to build or to ask about. */
function replyTo(appraisal: Appraisal, vocabulary: Vocabulary): [string, Effect, number] | undefined {
  const { grid, beam, best, readings, situation } = appraisal;
  const text = latestText(appraisal);
  const isAsked = isRequest(text);
  const forbidden = forbiddenIn(isAsked || readings.chat <= 0.5 ? (best?.actions ?? []) : [], text);
  if (forbidden) return [forbidden, 'drop', 1];
  const wanted = isAsked ? wantedIn(text) : undefined;
  const isBeyondWords = wanted && unknownWordsIn(wanted.noun, appraisal, vocabulary).length > 0;
  if (appraisal.unknown >= MOSTLY && !wanted) return [REPLIES.unknownWords(grid), 'drop', 0];
  if (readings.unbuildable > 0.5) return [REPLIES.unbuildable(grid, text), 'drop', readings.unbuildable];
  // The members take a thing that they cannot make for one that should be there already.
  if (wanted && readings.absent > 0.5 && !catalogue.thingWords.has(wanted.noun) && nearestThing(wanted.noun))
    return [REPLIES.unbuildable(grid, text), 'drop', readings.absent];
  if (isAsked && wantsFurnishing(appraisal)) return [REPLIES.unbuildable(grid, text), 'drop', 1];
  if (!isClassic(grid) && forbids(text) && !isAsked) return [SMALL_TALK.leave, 'aside', 1];
  if (readings.request > 0.5) return [declining(grid, text), 'aside', readings.request];
  if (readings.chat > 0.5) {
    if (!isAsked) return [smallTalk(text), isPreview(text) ? 'keep' : 'aside', readings.chat];
    if (!best || best.probability < 0.5 || isBeyondWords)
      return [wanted ? REPLIES.unbuildable(grid, text) : REPLIES.notUnderstood(grid), 'drop', 0];
  }
  if (appraisal.isCut && situation.pending.length === 1) return [REPLIES.tooLong(grid), 'drop', 0];
  const { account, actions, probability } = beam[0] ?? { actions: [], probability: 0 };
  const problem = account?.problem;
  if (account && !problem && !actions.length && probability > 0.5 && readings.clear > 0.5)
    return [ALREADY_SO, 'drop', probability];
  // A problem that ends in advice waits for the answer.
  // Lost members ask for the whole zone.
  const least = problem?.includes(`ground of ${grid.zone.size[0]} by`) ? 0.9 : WORTH_TELLING;
  return problem && probability > least
    ? [problem, /\. (?:Say|Make)|\? Put/.test(problem) ? 'keep' : 'drop', probability]
    : undefined;
}

/** "Wood" names many blocks, so the one that it became is a choice too. */
const usesCustomaryBlock = ({ best, sight }: Appraisal): boolean =>
  (sight?.pending ?? []).some(
    ({ family, material = '', typed }) =>
      family &&
      materialAdjective(material) !== materialAdjective(typed.toLowerCase()) &&
      best!.actions.some(({ op, block }) => op === 'place' && block === material),
  );

function noteOn(appraisal: Appraisal, { confidence }: Scores): string | undefined {
  const { grid, best } = appraisal;
  const left = leftOutOf(appraisal);
  const hasChosen = hasChoice(appraisal) || best!.account?.chosen.length || usesCustomaryBlock(appraisal);
  if (!hasChosen && confidence >= SURE[isClassic(grid) ? 'classic' : 'open'] && !left) return undefined;
  return `${hasChosen ? 'I chose to' : 'I took that to mean:'} ${planWords(grid, best!)}.${left ? ` I left out ${left}.` : ''}`;
}

/** The first question that the bank has, and the reason if it is another than the policy's. */
function questionOn(
  appraisal: Appraisal,
  aspects: readonly Aspect[],
  { bank, model, vocabulary }: Judging,
): { question: Question; reason?: Reason } | undefined {
  const choose = (aspect: Aspect, grounding: Grounding) =>
    chooseQuestion(bank, model.ranker, aspect, grounding, appraisal);
  const text = latestText(appraisal);
  const unknown = unknownWordsIn(text, appraisal, vocabulary);
  const noun = unknown.find((word) => word === wantedIn(text)?.noun);
  // "How many?" makes no sense of a thing that it does not know.
  if (noun ?? (unknown.length && ['count', 'other'].includes(aspects[0]!))) {
    const question = choose('other', { case: 'unknown', slots: { word: noun ?? unknown[0] }, answers: [] });
    if (question?.text.includes(noun ?? unknown[0]!)) return { question, reason: 'unknown' };
  }
  // A user's bank may lack the wanted aspects, and any question of theirs but an offer beats giving up.
  const others = bank.map(({ aspect }) => aspect).filter((aspect) => aspect !== 'confirm');
  for (const aspect of new Set([...aspects, ...others])) {
    const grounding = groundingOf(aspect, appraisal, conventionOf(appraisal));
    // "Which blocks?" helps nobody where the scene shows no rivals, and an offer names the one that it takes.
    if (aspect === 'referent' && !grounding.case && !isClassic(appraisal.grid) && aspects.includes('confirm')) continue;
    const question = choose(aspect, grounding);
    if (question) return { question };
  }
  return undefined;
}

export function judge(appraisal: Appraisal, judging: Judging, force?: DecideOptions['force']): Verdict {
  const { grid, beam, best, situation } = appraisal;
  const scores = scoresOf(judging.model, appraisal);
  const talk = (text: string, effect: Effect, confidence: number): Verdict => ({
    ...replying(text, effect),
    confidence,
    unclear: scores.unclear,
    appraisal,
  });
  const reply = replyTo(appraisal, judging.vocabulary);
  if (reply) return talk(...reply);

  const asked = askedAspects(appraisal, (text) => aspectInBank(judging.bank, text));
  const doubt = reasonToAsk(appraisal, scores, judging.dial, judging.thresholds, asked);
  const caution = doubt ? undefined : reasonToOffer(appraisal, scores);
  const own = doubt ?? caution;
  const reason = force === 'ask' ? (own ?? 'forced') : force && best ? undefined : own;
  const outcome = best && outcomeOf(best, situation.things);
  const loose = best && fallingIn(grid, best.actions);
  if (!reason && !loose) {
    const note = noteOn(appraisal, scores);
    return { ...building(best!.actions, outcome!), ...scores, ...(note && { note }), appraisal };
  }

  // A plan that only misses the higher threshold of a long conversation leaves nothing open.
  const isNearlySure =
    doubt === 'confidence' &&
    scores.confidence >= Math.max(0.5, leastConfidence(judging.thresholds[judging.dial], grid)) &&
    appraisal.readings.chat <= 0.5;
  const aspects: Aspect[] = caution || isNearlySure ? ['confirm', 'other'] : aspectsToAsk(appraisal, scores, asked);
  let found = aspects.length ? questionOn(appraisal, aspects, judging) : undefined;
  if (loose && (!reason || found?.question.aspect === 'confirm')) {
    const text = `${loose.falling} would fall there, with nothing under it. What should I use instead, such as ${loose.steady}?`;
    found = { question: { text, aspect: 'color', answers: [loose.steady] }, reason: 'falls' };
  }
  if (!found) return talk(REPLIES.stuck(grid, Boolean(best)), 'drop', 0);
  const { question } = found;
  const isOffer = question.aspect === 'confirm';
  const left = isOffer && leftOutOf(appraisal);
  const text = left ? `${question.text} That leaves out ${left}.` : question.text;
  const verdict = asking({ ...question, text }, best?.actions ?? [], isOffer ? outcome : undefined);
  const line = { ...verdict.line, plans: beam.map(({ actions }) => fingerprintOf(actions)) };
  return { ...verdict, ...scores, line, reason: found.reason ?? reason, appraisal };
}
