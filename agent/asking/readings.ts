// Chooses how the pending lines are put to the members: as an answer, or as a new instruction.
import { leavesChoice } from '../dialog/acts/act-of.js';
import { plainWords } from '../dialog/acts/phrases.js';
import { nounPhrasesIn } from '../dialog/noun-phrases.js';
import { forbids, isMusing, isOwnRequest } from '../dialog/requests.js';
import { actAfter, type Situation } from '../dialog/situation.js';
import { isOpen, type Turn } from '../dialog/turn.js';
import { standsAlone, startsQuestion } from '../dialog/wording.js';
import { namesNoun } from '../ensemble/planner/lines.js';
import { SHAPE_NOUN } from '../lexicon/nouns.js';
import { FEATURE_WORDS, THING_WORDS } from '../things/words.js';
import type { Appraisal } from './appraisal.js';
import { DETERMINER, isWhole, newNounsIn } from './new-nouns.js';
import { isNoun } from './questions/rivals.js';
import { withoutRuledOut } from './ruled-out.js';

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
    .filter((token) => (isWhole(token) || !broughtIn.length) && !broughtIn.includes(token.thing ?? token.word))
    .some((token) =>
      scene.groups.some(
        (group) =>
          (group.role !== 'part' || (!broughtIn.length && group.owner!.thing)) &&
          namesNoun(token, { noun: group.noun, group }),
      ),
    );
}

/** "Now a barn on the left" orders one, with no verb. */
const OPENS_WITH_NEW =
  /^(?:(?:ok|now|next|then|also|and|maybe|actually) )*(?:an?(?!.* (?:it|them)\b)|another|one more) /;

const KINDS_OF_VERB = [
  /\b(?:remove|delete|destroy|rid|knock|demolish)\b/,
  /\b(?:move|shift|slide)\b/,
  /\b(?:copy|duplicate)\b/,
  /\b(?:rotate|spin)\b/,
];
const LEADS_TO_PLACE =
  /\b(?:to|of|on|in|by|at|as|like|with|from|than|behind|beside|around|near|over|under|inside|into|between|facing|meant?|said|not|use) $/;

/** "Quartz pillar at each end" orders one, with neither a verb nor an article. */
function opensWithNoun(words: string, before: string): boolean {
  const [, noun = ''] =
    /^(?:(?!the |it |with |on |in |of |to |by |like |as )\w+ ){0,2}?(\w+) (?:\d|at |on |in |behind |next |around )/.exec(
      words,
    ) ?? [];
  const isNoun = SHAPE_NOUN.test(noun) || (THING_WORDS.has(noun) && !FEATURE_WORDS.has(noun));
  return isNoun && !before.includes(noun.replace(/s$/, ''));
}

/** After an offer, or no question of substance: a line about another thing, or with another kind of verb. */
function changesSubject(text: string, pending: Situation['pending']): boolean {
  const { aspect = 'other', offer } = pending.at(-2)!;
  const words = plainWords(text);
  if (!/^(?:confirm|other)$/.test(aspect) || /^(?:yes|yeah|yep|sure|and|but)\b|\b(?:too|also|as well)$/.test(words))
    return false;
  const earlier = pending.slice(0, -1).flatMap((line) => (line.role === 'architect' ? line.text : []));
  const before = plainWords(`${earlier.join(' ')} ${offer?.words ?? ''}`);
  const isForNew =
    /^(?:build|dig|put) /.test(offer?.words ?? '') || nounPhrasesIn(earlier[0] ?? '')[0]?.isDefinite === false;
  const [phrase] = nounPhrasesIn(words);
  const lead = words.slice(0, phrase?.start);
  // With no verb, "the red cube" is an answer.
  const hasVerb =
    /\w{3}/.test(lead) || /^ (?:is|are|was|needs?|should|looks?|has|could|can)\b/.test(words.slice(phrase?.end));
  const isSubject = phrase?.isDefinite && hasVerb && !LEADS_TO_PLACE.test(lead);
  // What a new thing was to go by stands already.
  const topic = isForNew
    ? earlier
        .flatMap(nounPhrasesIn)
        .flatMap((own) => (own.isDefinite ? [] : own.noun))
        .join() || before
    : before;
  if (isSubject && !/^ones?$/.test(phrase.noun) && !topic.includes(phrase.noun.replace(/s$/, '')))
    return !isForNew || !FEATURE_WORDS.has(phrase.noun) || before.includes(`the ${phrase.noun}`);
  if (opensWithNoun(words, before)) return true;
  return !isForNew && KINDS_OF_VERB.some((verb) => verb.test(words) && !verb.test(before));
}

type Appraise = (turn: Turn) => Promise<Appraisal>;

/** An appraisal, with the turn as the members read it. */
interface Reading {
  appraisal: Appraisal;
  read: Turn;
  /** The latest line was taken for the start of a new instruction. */
  isAlone: boolean;
}

/** What follows a question may be a new instruction, or a question in return. It is read alone if it makes more sense so. */
export async function readEitherWay(turn: Turn, { pending }: Situation, appraise: Appraise): Promise<Reading> {
  const readWhole = async () => withoutRuledOut(await appraise(turn));
  const whole = (appraisal: Appraisal): Reading => ({ appraisal, read: turn, isAlone: false });
  const [before, latest] = [pending.at(-2), pending.at(-1)!];
  const isAnswer =
    before?.role === 'builder' &&
    latest.role === 'architect' &&
    (before.effect || before.aspect || before.text.includes('?'));
  if (!isAnswer) return whole(await readWhole());
  const act = actAfter(before, latest.text);
  const text = act?.kind === 'instead' ? act.text : latest.text;
  const namesAnother = !!before.offer && /\ban? \w/i.test(text);
  const isOwn = isOwnRequest(text);
  const isOrder = isOwn || (isOpen(turn) && OPENS_WITH_NEW.test(plainWords(text)));
  const isElsewhere = isOpen(turn) && !act && changesSubject(text, pending);
  const mayBeNew =
    isElsewhere ||
    act?.kind === 'instead' ||
    isOrder ||
    startsQuestion(text) ||
    standsAlone(text) ||
    namesAnother ||
    (isOpen(turn) && (isMusing(text) || forbids(text)));
  if (!mayBeNew) return whole(await readWhole());

  const read: Turn = { ...turn, dialog: [...turn.dialog, { role: 'builder', effect: 'drop' }, { ...latest, text }] };
  const alone = withoutRuledOut(await appraise(read));
  const byItself = { appraisal: alone, read, isAlone: true };
  const isNew = act?.kind === 'instead' && (act.isFresh || standsAlone(text));
  // After "I did not follow" or "something is in the way", a whole request owes nothing to the one that failed.
  const isRestated = !act && isOwn && (before.aspect ?? (before.effect && 'other')) === 'other';
  if (isNew || isRestated || isElsewhere || (alone.readings.chat > 0.8 && !leavesChoice(text) && !act)) return byItself;
  const asAnswer = await readWhole();
  const isAnother =
    (isOwn && changesWhatStands(alone, asAnswer)) ||
    (isOrder && startsAnew(alone, asAnswer, act?.kind === 'instead')) ||
    ((alone.best?.probability ?? 0) > 0.3 && ordersAnother(alone, asAnswer));
  if (isAnother) return byItself;
  // "No, make it blue" alone would repaint what stands.
  const isAlone =
    (!act || (isOwn && !/\b(?:it|them|that|those)\b/i.test(text))) &&
    sense(alone) > Math.max(0.5, 1.5 * sense(asAnswer));
  return isAlone ? byItself : whole(asAnswer);
}
