// Where the members miss a plain order for one change, they plan again within what it leaves no doubt about.
import type { Guide } from '../ensemble/family.js';
import type { Appraisal } from './appraisal.js';
import { expectationOf, meets } from './expectation.js';
import { withoutRuledOut } from './ruled-out.js';
import { hasPlan, type Verdict } from './verdict.js';

export async function withGuidance(
  verdict: Verdict,
  judge: (appraisal: Appraisal) => Verdict,
  appraise: (guide: Guide) => Promise<Appraisal>,
): Promise<Verdict> {
  const { appraisal, reason, line } = verdict;
  const expected = appraisal && expectationOf(appraisal);
  if (!expected || line.effect === 'aside') return verdict;
  const unread = { ...appraisal.readings, clear: 0, chat: 0, request: 0, unbuildable: 0, referent: 0, absent: 0 };
  if (expected.isAbsent) return judge({ ...appraisal, beam: [], best: undefined, readings: { ...unread, absent: 1 } });
  const plan = hasPlan(verdict) ? appraisal.best : appraisal.beam[0];
  const isMet = plan && (plan.account?.problem !== undefined || meets(expected, appraisal, plan));
  const isNeedless =
    expected.lines.length === 1 &&
    (verdict.aspect === 'referent' || (verdict.aspect === 'count' && expected.verbs.includes('remove')));
  if (isMet && !isNeedless && (hasPlan(verdict) || reason === 'several' || verdict.confidence > 0.5)) return verdict;

  if (!expected.lines.length && appraisal.readings.absent > 0.5) return verdict;

  const own = withoutRuledOut(await appraise(expected));
  const { color, direction, location } = unread;
  // An offer says by how much, and a thing is removed whole.
  const count =
    expected.verbs.includes('resize') || (expected.lines.length === 1 && expected.verbs.includes('remove'))
      ? 0
      : unread.count;
  const referent = expected.lines.length === 1 ? 0 : appraisal.readings.referent;
  const clear = 1 - color - count - direction - location - referent;
  return judge({ ...own, readings: { ...unread, count, referent, clear }, isGuess: true });
}
