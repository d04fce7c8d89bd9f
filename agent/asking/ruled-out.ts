import { offerIn } from '../dialog/line.js';
import { onlyUnmakes } from '../dialog/wording.js';
import type { Hypothesis } from '../ensemble/beam.js';
import { fingerprintOf } from '../world/packing.js';
import { type Appraisal, bestPlan } from './appraisal.js';
import { removesUnasked } from './caution/harm.js';
import { newNounsIn } from './new-nouns.js';
import { planWords } from './questions/plan-words.js';
import { isAboutAnother } from './questions/rivals.js';

/** What can be said to be dug. */
const DUG =
  /\b(?:pool|tub|pond|lake|moat|canal|river|ditch|well|cellar|tunnel|mineshaft|garden|farm|bed|stairs|path)\b/;

/** "Destroy a tree" and "dig up a flower" never mean that one should be built. */
function makesUnasked({ words, sight }: Appraisal, { account }: Hypothesis): boolean {
  const plan = account?.words ?? '';
  const onlyDigs =
    words.includes('dig') && !words.some((word) => /^(?:build|make|put|place|add|fill|create|with)$/.test(word));
  return /^(?:build|put) /.test(plan) && (onlyUnmakes(words) || (!!sight?.scene.isOpen && onlyDigs && !DUG.test(plan)));
}

/** "A treehouse in a big tree" is not met by the tree alone. */
function makesAnother({ sight, situation }: Appraisal, { account }: Hypothesis): boolean {
  const made = account?.things.slice(situation.things.length) ?? [];
  if (!sight || !made.length || situation.pending.length > 1 || !account!.words.startsWith('build ')) return false;
  const [first, ...later] = newNounsIn(sight.pending);
  const index = sight.pending.findIndex(({ thing }) => thing === first);
  const isHead = index >= 0 && sight.pending.slice(index).some(({ word }) => word === 'a');
  return isHead && !account!.words.includes(first!) && made.every(({ word }) => later.includes(word));
}

const unmakesUnasked = (appraisal: Appraisal, plan: Hypothesis): boolean =>
  !!appraisal.sight?.scene.isOpen &&
  /^(?:make|paint|change) the /.test(appraisal.words.join(' ')) &&
  removesUnasked(appraisal, plan);

export const isRefused = ({ grid, situation }: Appraisal, plan: Hypothesis): boolean =>
  plan.actions.length > 0 &&
  situation.refused.some((line) => {
    const offered = offerIn(line);
    // Nobody can tell two plans apart that have the same words.
    if (plan.account && plan.account.words === line.offer?.words) return true;
    return offered
      ? fingerprintOf(offered) === fingerprintOf(plan.actions)
      : line.text.includes(`${planWords(grid, plan)}?`);
  });

export function withoutRuledOut(appraisal: Appraisal): Appraisal {
  // The others keep their probabilities: that one plan is wrong does not make the next right.
  const beam = appraisal.beam.filter(
    (plan) =>
      ![isRefused, isAboutAnother, makesUnasked, makesAnother, unmakesUnasked].some((rule) => rule(appraisal, plan)),
  );
  return beam.length === appraisal.beam.length ? appraisal : { ...appraisal, beam, best: bestPlan(beam) };
}
