// Rules that put a line of the open world another way, where the members would not follow it as it is.
import { clausesOf, plainWords } from '../../dialog/acts/phrases.js';
import { nounPhrasesIn } from '../../dialog/noun-phrases.js';
import { SMALL_TALK } from '../../dialog/plain-dialog.js';
import { complains, isRequest } from '../../dialog/requests.js';
import type { Turn } from '../../dialog/turn.js';
import { fingerprintOf } from '../../world/packing.js';
import { missingFrom, namesOf } from '../left-out.js';
import { groundingOf } from '../questions/grounding.js';
import { planWords } from '../questions/plan-words.js';
import { building, hasPlan, outcomeOf, replying, type Verdict } from '../verdict.js';
import { withOfferTaken } from './building-on.js';
import { asksToUndo, exchangeOf } from './exchanges.js';
import { withExtras } from './extras.js';
import { gistsOf } from './gist.js';
import { withPicked } from './picking.js';
import { ordersIn } from './plainer.js';
import { withReferences } from './references.js';
import { after, afterSteps, joined, offerOf, type Rewording, startOf } from './steps.js';

/** A problem with a plan that is less likely than this may be the members' own. */
const UNSURE = 0.6;
const ENDS_IN_ORDER = /\b(?:and|then|to) (?:build|dig) an? |^spawn .* blocks?\b/i;

/** The members have read an order, and have neither a plan nor a sure reason for having none. */
const isLost = ({ decision, line, confidence, appraisal }: Verdict): boolean =>
  !!appraisal &&
  (decision === 'ask' || (line.effect !== 'aside' && (confidence < UNSURE || appraisal.readings.unbuildable > 0.5)));

/** A question about a real choice is better than any guess. */
const asksToTheFact = ({ aspect, asked }: Verdict): boolean => aspect === 'referent' && !!asked?.choices;

async function byItsOrders(rewording: Rewording): Promise<Verdict | undefined> {
  const orders = ordersIn(rewording.situation.pending.at(-1)!.text);
  const steps = orders.map((text) => withPicked(text, rewording) ?? { text });
  const progress = steps.length ? await afterSteps(rewording, steps) : undefined;
  if (!progress) return undefined;
  const missing = progress.verdicts.flatMap(({ appraisal }) => (appraisal ? missingFrom(appraisal) : []));
  return offerOf(rewording, progress, { reason: 'reworded', leftOut: namesOf(missing) });
}

async function byItsGist(rewording: Rewording, verdict: Verdict): Promise<Verdict | undefined> {
  const whole = verdict.appraisal!;
  const { scene, pending } = whole.sight!;
  const isAlone = !scene.groups.length;
  const isDeadEnd =
    verdict.decision === 'reply'
      ? whole.readings.unbuildable < 0.5
      : verdict.aspect === 'other' || (verdict.aspect === 'referent' && isAlone);
  if (!isDeadEnd || whole.situation.pending.length > 1 || verdict.reason === 'musing') return undefined;
  for (const text of gistsOf(pending, isAlone)) {
    const start = await afterSteps(rewording, [{ text }]);
    const own = start?.verdicts[0];
    if (!own?.appraisal || !/^(?:build|dig|put) /.test(own.appraisal.best!.account?.words ?? '')) continue;
    const { absent } = verdict.aspect === 'referent' ? groundingOf('referent', whole).slots : {};
    const missing = missingFrom({ ...own.appraisal, sight: whole.sight });
    const { progress, left } = await withExtras(rewording, start!, missing);
    const isWhole = missing.length
      ? !left.length
      : plainWords(whole.situation.pending[0]!.text).endsWith(plainWords(text).replace(/^\w+/, ''));
    const framing = absent
      ? { reason: 'absent' as const, case: 'instead', absent }
      : { reason: 'partly' as const, case: isWhole ? '' : 'partly' };
    return offerOf(rewording, progress, { ...framing, leftOut: namesOf(left) });
  }
  return undefined;
}

/** The members may take what a remark names for what the order after it is about. */
async function despiteRemark(rewording: Rewording, verdict: Verdict): Promise<Verdict | undefined> {
  const { pending, things } = rewording.situation;
  const [remark = '', ...rest] = clausesOf(pending[0]!.text);
  if (pending.length > 1 || !things.length || !rest.length || isRequest(remark) || !nounPhrasesIn(remark).length)
    return undefined;
  const offer = await byItsOrders(rewording);
  return offer && fingerprintOf(offer.actions) !== fingerprintOf(verdict.actions) ? offer : undefined;
}

/** The plan for a first line, with what it lists and the members left out. */
async function completed(rewording: Rewording, verdict: Verdict): Promise<Verdict | undefined> {
  const { grid, situation } = rewording;
  const missing = verdict.appraisal?.situation.pending.length === 1 ? missingFrom(verdict.appraisal) : [];
  if (!missing.length) return undefined;
  const { progress, left } = await withExtras(
    rewording,
    after(startOf(rewording), [situation.pending.at(-1)!], verdict),
    missing,
  );
  const appraisal = progress.verdicts.length > 1 ? joined(rewording, progress) : undefined;
  if (!appraisal) return undefined;
  const leftOut = namesOf(left);
  if (progress.verdicts.some(({ decision }) => decision !== 'build'))
    return offerOf(rewording, progress, { reason: verdict.reason ?? 'reworded', leftOut });
  const best = appraisal.best!;
  const note = `I chose to ${planWords(grid, best)}.${leftOut && ` I left out ${leftOut}.`}`;
  const confidence = progress.verdicts.reduce((product, own) => product * own.confidence, 1);
  return { ...verdict, ...building(best.actions, outcomeOf(best, situation.things)), confidence, note, appraisal };
}

/** `ask` puts a turn to the members. */
export async function withRewording(
  rewording: Rewording,
  ask: (turn: Turn, isGuess: boolean) => Promise<Verdict>,
): Promise<Verdict> {
  const undone = asksToUndo(rewording) && (await afterSteps(rewording, [{ text: 'undo' }]));
  if (undone) return undone.verdicts[0]!;
  const steps = exchangeOf(rewording);
  const exchanged = steps && (await afterSteps(rewording, steps));
  const offer = exchanged && offerOf(rewording, exchanged, { reason: 'reworded' });
  if (offer) return offer;

  const extended = await withOfferTaken(rewording);
  if (extended) return extended;

  const { turn, isGuess } = withReferences(rewording);
  const verdict = await ask(turn, isGuess);
  if (hasPlan(verdict))
    return (await despiteRemark(rewording, verdict)) ?? (await completed(rewording, verdict)) ?? verdict;
  const { pending } = rewording.situation;
  // An errand may end in an order: "go outside and dig a hole".
  const isErrand = verdict.decision === 'reply' && (verdict.appraisal?.readings.request ?? 0) > 0.5;
  if (isErrand && ENDS_IN_ORDER.test(pending.at(-1)!.text)) return (await byItsGist(rewording, verdict)) ?? verdict;
  const isOrder = pending.length === 1 || verdict.line.effect === 'replace' || isRequest(pending.at(-1)!.text);
  if (!isOrder || !isLost(verdict) || asksToTheFact(verdict)) return verdict;
  const reworded = (await byItsOrders(rewording)) ?? (await byItsGist(rewording, verdict));
  if (reworded || pending.length > 1 || !complains(pending[0]!.text)) return reworded ?? verdict;
  return { ...replying(SMALL_TALK.wrong, 'aside'), confidence: verdict.confidence, appraisal: verdict.appraisal };
}
