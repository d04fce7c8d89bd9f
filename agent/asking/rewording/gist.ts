// An order for something new, without the phrases that the members may have stumbled on.
import type { Token } from '../../lexicon/lexicon.js';
import { isFurnishing, isSmallObject } from '../../program/scatter.js';
import { isNoun } from '../questions/rivals.js';

const MAKES = /^(?:build|make|create|construct|erect|dig|put|place|add|plant|spawn|want|need|like|love|set)$/;
const DIGGINGS = /^(?:hole|pit|trench|square)(?:e?s)?$/;
/** Before the verb, these make the line something other than an order. */
const UNORDERS = /^(?:not?|dont|never|cant|didnt|how|why|when|if)$/;
/** Before the noun, these make it something that stands. */
const STANDS = /^(?:the|this|that|these|those|my|your|our|it|them|sure)$/;
const STARTS_PHRASE =
  /^(?:to|for|so|that|which|where|while|until|because|and|then|but|with|using|as|like|next|near|beside|behind|by|in|inside|on|at|over|across|under|underneath|beneath|into|from|up|around|between|through|outside|along|[,.;])$/;
/** Without what follows these, the plan would be another thing. */
const DEFINES = /^(?:around|round|between|into)$/;
const MEASURES = /^(?:long|wide|high|tall|deep|across|x)$/;

const TELLING = /^(?:a|some|small|little|tiny|big|large|huge|giant|long|wide|high|tall|deep|x|by)$/;

/** What can be ordered: a thing, a shape, a digging, a furnishing, or some blocks of a material. */
function isHead(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index]!;
  const isFurnished = !!token.material && (isSmallObject(token.material) || isFurnishing(token.material));
  return (
    isNoun(token) ||
    DIGGINGS.test(token.word) ||
    isFurnished ||
    (/^blocks?$/.test(token.word) && !!tokens[index - 1]?.material)
  );
}

const textOf = (tokens: readonly Token[]): string => tokens.map(({ typed }) => typed).join(' ');

/** A phrase that gives a size, a material or a feature, and speaks of nothing that stands. */
const describes = (phrase: readonly Token[]): boolean =>
  !phrase.some((token) => STANDS.test(token.word) && token !== phrase[0]) &&
  !/^(?:to|for|so|until|because|while)$/.test(phrase[0]!.word) &&
  phrase.some(({ word, material, feature }, index) =>
    MEASURES.test(word)
      ? phrase.slice(0, index).some(({ number }) => number)
      : /^(?:with|using|from|and)$/.test(phrase[0]!.word) && (material ?? feature),
  );

/** "Use dirt blocks to build a bridge" */
function materialBefore(tokens: readonly Token[]): string {
  const use = tokens.findIndex(({ word }) => /^(?:use|using)$/.test(word));
  const named = use < 0 ? undefined : tokens.slice(use).find(({ material }) => material);
  return named ? ` out of ${named.typed}` : '';
}

/** With the most that is left of it first. `isAlone` where nothing stands that it could go round or between. */
export function gistsOf(tokens: readonly Token[], isAlone: boolean): string[] {
  const words = tokens.map(({ word }) => word);
  const verb = words.findIndex(
    (word, index) =>
      MAKES.test(word) &&
      (!/^(?:like|love)$/.test(word) || /^(?:id|would)$/.test(words[index - 1] ?? '')) &&
      !/^(?:room|way|space|to|you)$/.test(words[index + 1] ?? ''),
  );
  let noun = tokens.findIndex((_, index) => index > verb && isHead(tokens, index));
  if (verb < 0 || noun < 0 || words.slice(0, verb).some((word) => UNORDERS.test(word))) return [];
  const first = verb + (words[verb + 1] === 'up' && (words[verb] !== 'dig' || DIGGINGS.test(words[noun]!)) ? 2 : 1);
  // "A 4 by 4 hole" and "a red and white lighthouse" go on.
  const isBreak = (word: string, index: number): boolean =>
    STANDS.test(word) || (STARTS_PHRASE.test(word) && !(index > 1 && /^(?:and|by|,|\.)$/.test(word)));
  if (words.slice(first, noun).some(isBreak)) return [];
  if (/^(?:more|one)$/.test(words[first]!)) return [];
  if (!isAlone && words.slice(noun).some((word) => DEFINES.test(word))) return [];
  while (noun + 1 < words.length && !STARTS_PHRASE.test(words[noun + 1]!)) noun++;
  const phrases: Token[][] = [];
  for (const token of tokens.slice(noun + 1, words.findLastIndex((word) => /\w/.test(word)) + 1)) {
    const isOpening = STARTS_PHRASE.test(token.word) && !phrases.at(-1)?.every(({ word }) => STARTS_PHRASE.test(word));
    if (isOpening) phrases.push([token]);
    else phrases.at(-1)!.push(token);
  }
  const opening = /^(?:dig|put|place)$/.test(words[verb]!) ? words[verb] : 'build';
  const main = `${opening} ${textOf(tokens.slice(first, noun + 1))}${materialBefore(tokens.slice(0, verb))}`;
  const kept = [
    ...(phrases.length > 1 && describes(phrases.at(-1)!) ? [] : [phrases.slice(0, -1)]),
    phrases.filter(describes),
    [],
  ];
  const texts = kept.map((own) => `${main} ${textOf(own.flat())}`.trim());
  const isTelling = ({ word, number, material }: Token): boolean => !!(number ?? material) || TELLING.test(word);
  const head = tokens.findLastIndex((_, index) => index <= noun && isHead(tokens, index));
  texts.push(`${opening} ${textOf([...tokens.slice(first, head).filter(isTelling), tokens[head]!])}`);
  return [...new Set(texts)].filter((text) => text !== textOf(tokens));
}
