// Where a line names something, so that a rule can put another name in its place.
import { SHAPE_NOUN } from '../lexicon/nouns.js';
import { FEATURE_WORDS, THING_WORDS } from '../things/words.js';

export interface NounPhrase {
  /** As typed: "the left stone tower". */
  text: string;
  start: number;
  end: number;
  /** Its last word or two, in lower case. */
  noun: string;
  isDefinite: boolean;
}

const OPENING = /\b(?:the|that|those|my|an?|another)(?= )/gi;
const ENDS =
  /^(?:the|that|this|my|an?|another|it|is|are|was|were|looks?|should|to|into|for|with|of|in|on|at|by|from|as|and|but|or|so|then|behind|beside|next|near|nearest|closest|around|between|over|under|you|i|we|made|out)$/;

const isNoun = (phrase: string): boolean =>
  THING_WORDS.has(phrase) ||
  FEATURE_WORDS.has(phrase) ||
  SHAPE_NOUN.test(phrase) ||
  /^(?:ones?|hole|lamps?)$/.test(phrase);

export function nounPhrasesIn(line: string): NounPhrase[] {
  return [...line.slice(0, 400).matchAll(OPENING)].flatMap(({ index: start, 0: opening }) => {
    const [run = ''] = /^(?: [\w'’-]+){1,5}/.exec(line.slice(start + opening.length)) ?? [];
    const all = run.toLowerCase().split(' ').slice(1);
    const stop = all.findIndex((word) => ENDS.test(word));
    const words = stop < 0 ? all : all.slice(0, stop);
    const nounAt = (index: number): string | undefined =>
      words[index] === 'light' && /^(?:blue|gr[ae]y)$/.test(words[index + 1] ?? '')
        ? undefined
        : [words.slice(Math.max(0, index - 1), index + 1).join(' '), words[index]!].find(isNoun);
    let last = words.findIndex((_, index) => nounAt(index));
    if (last < 0) return [];
    // "The cottage roof" goes on, and "move the hut one left" does not.
    while (last + 1 < words.length && nounAt(last + 1) && words[last + 1] !== 'one') last++;
    const end = start + opening.length + 1 + words.slice(0, last + 1).join(' ').length;
    return [{ text: line.slice(start, end), start, end, noun: nounAt(last)!, isDefinite: !/^an/i.test(`${opening}n`) }];
  });
}

export const withInPlaceOf = (line: string, { start, end }: Pick<NounPhrase, 'start' | 'end'>, words: string): string =>
  line.slice(0, start) + words + line.slice(end);

const PRONOUN = /(?<!\b(?:is|would|if|love|like|forget) )\b(?:it|them)\b(?!['’]| (?:is|was|would|looks)\b)/i;

/** The "it" of a line that names nothing for it to mean. `isObject` where no preposition leads to it. */
export function loosePronounIn(line: string): { start: number; end: number; isObject: boolean } | undefined {
  const match = PRONOUN.exec(line);
  if (!match) return undefined;
  const before = line.slice(0, match.index);
  const isObject = !/\b(?:to|of|on|in|by|behind|beside|around|near|over|under|inside|into) $/i.test(before);
  const [named, ...more] = nounPhrasesIn(before);
  const isTied =
    named && (isObject || more.length > 0 || /\b(?:and|then|with|that)\b|[,.;]/i.test(before.slice(named.end)));
  return isTied ? undefined : { start: match.index, end: match.index + match[0].length, isObject };
}

/** What a change is made to: the first thing that stands and that the line names, or else its "it". */
export const objectOf = (line: string): Pick<NounPhrase, 'start' | 'end'> | undefined =>
  [loosePronounIn(line), nounPhrasesIn(line).find(({ isDefinite }) => isDefinite)]
    .filter((span) => span !== undefined)
    .sort((a, b) => a.start - b.start)[0];
