// Chooses how the pending lines are put to the members, and drops the plans that the dialog rules out.
import { leavesChoice } from '../dialog/acts/act-of.js';
import { plainWords } from '../dialog/acts/phrases.js';
import { offerIn } from '../dialog/line.js';
import { forbids, isMusing, isOwnRequest } from '../dialog/requests.js';
import { actAfter, type Situation } from '../dialog/situation.js';
import { type DialogLine, isOpen, type Turn } from '../dialog/turn.js';
import { onlyUnmakes, standsAlone, startsQuestion } from '../dialog/wording.js';
import type { Hypothesis } from '../ensemble/beam.js';
import { namesNoun } from '../ensemble/planner/lines.js';
import type { Token } from '../lexicon/lexicon.js';
import { catalogue } from '../things/catalogue.js';
import { fingerprintOf } from '../world/packing.js';
import { type Appraisal, bestPlan } from './appraisal.js';
import { planWords } from './questions/plan-words.js';
import { isAboutAnother, isNoun } from './questions/rivals.js';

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
  const isHead = index >= 0 && !isNoun(sight.pending[index + 1] ?? { word: '', typed: '' });
  return isHead && !account!.words.includes(first!) && made.every(({ word }) => later.includes(word));
}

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
    (plan) => ![isRefused, isAboutAnother, makesUnasked, makesAnother].some((rule) => rule(appraisal, plan)),
  );
  return beam.length === appraisal.beam.length ? appraisal : { ...appraisal, beam, best: bestPlan(beam) };
}

const DETERMINER = /^(?:an?|another|some|\d+|the|my|its|that|this)$/;

const sense = ({ best, readings }: Appraisal): number => readings.clear * (best?.probability ?? 0);

/** Whether a line orders something that the plan for it as an answer leaves out: "actually dig a hole", after a house. */
function ordersAnother({ sight, best }: Appraisal, asAnswer: Appraisal): boolean {
  const tokens = sight?.pending ?? [];
  const isTied = tokens.some(({ word }, index) =>
    (index < 2 ? /^(?:and|with|plus|it)$/ : /^(?:it|too|also)$/).test(word),
  );
  const noun = tokens.find(isNoun);
  const isIn = (words = ''): boolean => words.includes(noun!.thing ?? noun!.word);
  const words = best?.account?.words;
  return (
    !!noun && !isTied && /^(?:build|dig|put) /.test(words ?? '') && isIn(words) && !isIn(asAnswer.best?.account?.words)
  );
}

const isWhole = (token: Token): boolean =>
  token.thing ? catalogue.about(token.thing).setting !== 'fitting' : isNoun(token) && !token.feature;

/** "A barn", "two trees": the things that the words bring in as new. */
function newNounsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token, index) => {
    const lead = tokens.slice(Math.max(0, index - 4), index).findLast(({ word }) => DETERMINER.test(word));
    return isWhole(token) && lead && !/^(?:the|my|its|that|this)$/.test(lead.word) ? [token.thing ?? token.word] : [];
  });
}

/** In the open world, an order for a thing that the pending lines did not bring in leaves them behind. */
function startsAnew({ sight }: Appraisal, asAnswer: Appraisal, isAfterNo: boolean): boolean {
  if (!sight?.scene.isOpen) return false;
  const own = newNounsIn(sight.pending);
  const before = asAnswer.sight!.pending.slice(0, -sight.pending.length);
  const isTied = sight.pending.some(({ word }) => /^(?:too|also|well)$/.test(word)) && !own.includes('well');
  const isWorn = asAnswer.situation.pending.filter(({ role }) => role === 'builder').length > 1;
  const isOther = own.some((noun) => !before.some(({ thing, word }) => (thing ?? word) === noun));
  return own.length > 0 && (isWorn || (!isTied && (isAfterNo || isOther)));
}

const ENDS_OBJECT = /^(?:to|into|with|behind|beside|next|near|by|in|on|at|around|between|from|as|like|and)$/;

/** "Take the flag down": the verb's object is something that stands, and that the pending lines do not bring in. */
function changesWhatStands({ sight }: Appraisal, asAnswer: Appraisal): boolean {
  if (!sight?.scene.isOpen) return false;
  const { pending, scene } = sight;
  const start = pending.findIndex(({ word }) => /^(?:the|my|that)$/.test(word));
  const lead = pending.slice(0, start);
  if (start < 1 || ENDS_OBJECT.test(lead.at(-1)!.word) || lead.some(({ word }) => DETERMINER.test(word))) return false;
  const end = pending.findIndex(({ word }, index) => index > start && ENDS_OBJECT.test(word));
  const broughtIn = newNounsIn(asAnswer.sight!.pending.slice(0, -pending.length));
  return pending
    .slice(start, end < 0 ? undefined : end)
    .filter((token) => isWhole(token) && !broughtIn.includes(token.thing ?? token.word))
    .some((token) =>
      scene.groups.some((group) => group.role !== 'part' && namesNoun(token, { noun: group.noun, group })),
    );
}

/** "Now a barn on the left" orders one, with no verb. */
const OPENS_WITH_NEW =
  /^(?!.* (?:it|them)\b)(?:(?:ok|now|next|then|also|and|maybe|actually) )*(?:an?|another|one more) /;

type Appraise = (turn: Turn) => Promise<Appraisal>;

/** A line as the start of a new instruction, whatever is pending. */
const readAlone = async (turn: Turn, line: DialogLine, appraise: Appraise): Promise<Appraisal> =>
  withoutRuledOut(await appraise({ ...turn, dialog: [...turn.dialog, { role: 'builder', effect: 'drop' }, line] }));

/** What follows a question may be a new instruction, or a question in return. It is read alone if it makes more sense so. */
export async function readEitherWay(
  turn: Turn,
  { pending }: Situation,
  appraise: Appraise,
): Promise<{ appraisal: Appraisal; isAlone: boolean }> {
  const readWhole = async () => withoutRuledOut(await appraise(turn));
  const [before, latest] = [pending.at(-2), pending.at(-1)!];
  const isAnswer =
    before?.role === 'builder' &&
    latest.role === 'architect' &&
    (before.effect || before.aspect || before.text.includes('?'));
  if (!isAnswer) return { appraisal: await readWhole(), isAlone: false };
  const act = actAfter(before, latest.text);
  const text = act?.kind === 'instead' ? act.text : latest.text;
  const namesAnother = !!before.offer && /\ban? \w/i.test(text);
  const isOwn = isOwnRequest(text);
  const isOrder = isOwn || (isOpen(turn) && OPENS_WITH_NEW.test(plainWords(text)));
  const mayBeNew =
    act?.kind === 'instead' ||
    isOrder ||
    startsQuestion(text) ||
    standsAlone(text) ||
    namesAnother ||
    (isOpen(turn) && (isMusing(text) || forbids(text)));
  if (!mayBeNew) return { appraisal: await readWhole(), isAlone: false };

  const alone = await readAlone(turn, { ...latest, text }, appraise);
  const isNew = act?.kind === 'instead' && (act.isFresh || standsAlone(text));
  // After "I did not follow" or "something is in the way", a whole request owes nothing to the one that failed.
  const isRestated = !act && isOwn && (before.aspect ?? (before.effect && 'other')) === 'other';
  if (isNew || isRestated || (alone.readings.chat > 0.8 && !leavesChoice(text) && !act))
    return { appraisal: alone, isAlone: true };
  const asAnswer = await readWhole();
  const isAnother =
    (isOwn && changesWhatStands(alone, asAnswer)) ||
    (isOrder && startsAnew(alone, asAnswer, act?.kind === 'instead')) ||
    ((alone.best?.probability ?? 0) > 0.3 && ordersAnother(alone, asAnswer));
  if (isAnother) return { appraisal: alone, isAlone: true };
  // "No, make it blue" alone would repaint what stands.
  const isAlone =
    (!act || (isOwn && !/\b(?:it|them|that|those)\b/i.test(text))) &&
    sense(alone) > Math.max(0.5, 1.5 * sense(asAnswer));
  return { appraisal: isAlone ? alone : asAnswer, isAlone };
}
