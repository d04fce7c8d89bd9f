// Spells out what a line leaves to the talk before it. The members see only the builds, and no line that led to none.
import { plainWords } from '../../dialog/acts/phrases.js';
import { loosePronounIn, nounPhrasesIn, objectOf, withInPlaceOf } from '../../dialog/noun-phrases.js';
import { isForSomethingNew, isRequest } from '../../dialog/requests.js';
import type { Turn } from '../../dialog/turn.js';
import { FEATURE_WORDS } from '../../things/words.js';
import { likesOf, type Surroundings, subjectsOf } from '../subjects.js';
import { isPicking, withPicked } from './picking.js';
import { spelt } from './plainer.js';
import { type Said, spotOf } from './steps.js';

interface Resolved extends Said {
  isGuess?: boolean;
}

/** "How tall is the tower?", and then "make it taller". */
function withTopic(line: string, around: Surroundings): Resolved | undefined {
  const pronoun = loosePronounIn(line);
  for (const topic of pronoun ? around.situation.topics.toReversed() : []) {
    const [phrase, ...others] = nounPhrasesIn(topic);
    if (isForSomethingNew(topic)) return undefined;
    if (!phrase?.isDefinite) continue;
    const isPart = !likesOf(phrase.text, around).length && subjectsOf(phrase.text, around).length > 0;
    if (isPart && !pronoun!.isObject) return undefined;
    return { text: withInPlaceOf(line, pronoun!, phrase.text), isGuess: isPart || others.length > 0 };
  }
  return undefined;
}

const LEAD = '(?:(?:ok|and|now|then|also|please|can you|could you) )*';
const SAME = new RegExp(
  `^${LEAD}(?:(?:do )?(?:the )?same(?: thing)?|do (?:that|it)(?: again| too)?) (?:for|to|with|on) (?<one>(?:the|my|that) .+?)(?: too| as well| please)*$|^${LEAD}(?<two>(?:the|my|that)(?: \\w+){1,3}) (?:too|as well)$`,
);

/** "Same for the barn" is the last order again, about the barn. */
function asLastOrder(line: string, around: Surroundings): Resolved | undefined {
  const { situation } = around;
  const { one, two } = SAME.exec(plainWords(line))?.groups ?? {};
  const [order = '', ...answers] = situation.builds.at(-1)?.said ?? [];
  const object = objectOf(order);
  const named = one ?? two;
  if (!named || !object) return undefined;
  // After "make the hut's roof red", it is the barn's roof.
  const [first, second] = nounPhrasesIn(order.slice(object.start));
  const part =
    first?.start === 0 && FEATURE_WORDS.has(first.noun) && !likesOf(first.text, around).length ? first.noun : undefined;
  const isOwned = part && second && order.slice(object.end, object.start + second.start) === ' of ';
  const span = isOwned ? { ...object, end: object.start + second.end } : object;
  const isWhole = !FEATURE_WORDS.has(nounPhrasesIn(named)[0]?.noun ?? 'roof') || likesOf(named, around).length > 0;
  return {
    text: withInPlaceOf(order, span, part && isWhole ? `the ${part} of ${named}` : named),
    isGuess: answers.length > 0,
  };
}

const OPPOSITES = new Map(
  Object.entries({
    ...{ 'left of': 'to the right of', 'right of': 'to the left of' },
    ...{ behind: 'in front of', 'in front of': 'behind', 'next to': 'on the other side of' },
  }),
);

/** "On the other side" is of what the last build went by. */
function withOtherSide(line: string, { situation }: Surroundings): Resolved | undefined {
  const [, side = '', landmark] =
    / (left of|right of|behind|in front of|next to) (the [\w ]+)$/.exec(situation.builds.at(-1)?.words ?? '') ?? [];
  const text = line.replace(/\bon the (?:other|opposite) side\b(?! of)/i, `${OPPOSITES.get(side)} ${landmark}`);
  return landmark && situation.things.length && text !== line ? { text } : undefined;
}

/** "Where it was" is the middle of what the last build removed. */
function withEmptied(line: string, { situation }: Surroundings): Resolved | undefined {
  const { words = '', actions = [], thingsBefore = [], thingsAfter = [] } = situation.builds.at(-1) ?? {};
  const text = line.replace(
    /\b(?:where (?:it|that|the(?: \w+){1,2}) (?:was|stood|used to be)|in its place)\b/i,
    'here',
  );
  if (text === line || !words.startsWith('remove ') || thingsAfter.length >= thingsBefore.length) return undefined;
  return { text, at: spotOf(actions.map(({ at }) => at)) };
}

/** The turn with the first line of its pending instruction spelt out, and its latest line too. */
export function withReferences(around: Surroundings): { turn: Turn; isGuess: boolean } {
  const { turn, situation } = around;
  const said = situation.pending.filter(({ role }) => role === 'architect');
  let { dialog } = turn;
  let isGuess = false;
  // After a remark, "it" no longer means what the open question is about.
  const opening = situation.question?.isStale && isRequest(said.at(-1)!.text) ? said.at(-1) : said[0];
  for (const line of new Set([said[0]!, said.at(-1)!])) {
    const own =
      line === opening
        ? (asLastOrder(line.text, around) ??
          withOtherSide(line.text, around) ??
          withEmptied(line.text, around) ??
          withTopic(line.text, around))
        : undefined;
    const picked = withPicked(own?.text ?? line.text, around);
    const text = spelt((picked ?? own ?? line).text);
    const index = dialog.lastIndexOf(line);
    if (text !== line.text && index >= 0)
      dialog = dialog.with(index, { ...line, ...(own?.at && { at: own.at }), ...picked, text });
    isGuess ||= line === opening && line === said.at(-1) && (own?.isGuess || (!picked && isPicking(text, around)));
  }
  return { turn: { ...turn, dialog }, isGuess };
}
