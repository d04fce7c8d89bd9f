// Spells out what a line leaves to the talk before it. The members see only the builds, and no line that led to none.
import { plainWords } from '../../dialog/acts/phrases.js';
import { loosePronounIn, nounPhrasesIn, objectOf, withInPlaceOf } from '../../dialog/noun-phrases.js';
import { isForSomethingNew, isRequest } from '../../dialog/requests.js';
import type { Turn } from '../../dialog/turn.js';
import { likesOf, type Surroundings, subjectsOf } from '../subjects.js';
import { isPicking, withPicked } from './picking.js';
import { spelt } from './plainer.js';
import type { Said } from './steps.js';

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
function asLastOrder(line: string, { situation }: Surroundings): Resolved | undefined {
  const { one, two } = SAME.exec(plainWords(line))?.groups ?? {};
  const [order = '', ...answers] = situation.builds.at(-1)?.said ?? [];
  const object = objectOf(order);
  const named = one ?? two;
  return named && object ? { text: withInPlaceOf(order, object, named), isGuess: answers.length > 0 } : undefined;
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
        ? (asLastOrder(line.text, around) ?? withOtherSide(line.text, around) ?? withTopic(line.text, around))
        : undefined;
    const picked = withPicked(own?.text ?? line.text, around);
    const text = spelt((picked ?? own ?? line).text);
    const index = dialog.lastIndexOf(line);
    if (text !== line.text && index >= 0) dialog = dialog.with(index, { ...line, ...picked, text });
    isGuess ||= line === opening && line === said.at(-1) && (own?.isGuess || (!picked && isPicking(text, around)));
  }
  return { turn: { ...turn, dialog }, isGuess };
}
