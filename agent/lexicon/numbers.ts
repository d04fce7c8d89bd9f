// Numbers, in digits or in words. These functions take words before they are folded, as "twenty five" is not "20 5".
import { NUMBER_WORDS, ORDINALS } from '../dialog/words.js';
import type { Token } from './token.js';

const UNITS = [...NUMBER_WORDS, ...'thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ')];
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const PLACES = [...ORDINALS, 'eleventh', 'twelfth', ...UNITS.slice(13).map((word) => `${word}th`), 'twentieth'];

const CARDINALS = new Map([
  ...UNITS.map((word, index): [string, number] => [word, index]),
  ...TENS.map((word, index): [string, number] => [word, 20 + 10 * index]),
]);
const RANKS = new Map([
  ...PLACES.map((word, index): [string, number] => [word, index + 1]),
  ...TENS.map((word, index): [string, number] => [word.replace(/y$/, 'ieth'), 20 + 10 * index]),
]);
const GROUPS = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000, million: 1_000_000 }));
/** These say more than their number, so they stay words. */
const MULTIPLES = new Map(Object.entries({ single: 1, once: 1, twice: 2, double: 2, pair: 2, thrice: 3, triple: 3 }));

/** Every word that may be part of a number, or that stands for one. */
export const NUMERALS = [...CARDINALS.keys(), ...RANKS.keys(), ...GROUPS.keys(), ...MULTIPLES.keys(), 'couple', 'nth'];
const OPENERS = new Set([...NUMERALS, 'a', 'half']);

export type Numeral = Pick<Token, 'word' | 'isOrdinal'> & { number: number; end: number };

const cardinal = (number: number, end: number): Numeral => ({ word: String(number), number, end });
const ordinal = (number: number, end: number): Numeral => ({
  word: PLACES[number - 1] ?? 'nth',
  number,
  end,
  isOrdinal: true,
});

function belowHundred(words: readonly string[], start: number): Numeral | undefined {
  const [first = '', second = ''] = [words[start], words[start + 1]];
  if (RANKS.has(first)) return ordinal(RANKS.get(first)!, start + 1);
  const number = CARDINALS.get(first);
  if (number === undefined) return undefined;
  const unit = CARDINALS.get(second) ?? RANKS.get(second);
  if (number < 20 || !unit || unit > 9) return cardinal(number, start + 1);
  return (RANKS.has(second) ? ordinal : cardinal)(number + unit, start + 2);
}

/** "two dozen", or "a hundred and five", where `at` is the place of "dozen" or "hundred". */
function inGroups(words: readonly string[], at: number, count: number): Numeral | undefined {
  const group = GROUPS.get(words[at] ?? '');
  if (!group) return undefined;
  const rest = group === 100 ? belowHundred(words, words[at + 1] === 'and' ? at + 2 : at + 1) : undefined;
  return rest && !rest.isOrdinal ? cardinal(count * group + rest.number, rest.end) : cardinal(count * group, at + 1);
}

/** The number that begins at `start`, and where it ends. */
export function numberAt(words: readonly string[], start: number): Numeral | undefined {
  const word = words[start]!;
  if (word[0]! >= '0' && word[0]! <= '9') {
    const number = Math.min(Number.parseInt(word, 10), Number.MAX_SAFE_INTEGER);
    if (word.at(-1)! > '9') return ordinal(number, start + 1);
    return inGroups(words, start + 1, number) ?? cardinal(number, start + 1);
  }
  if (!OPENERS.has(word)) return undefined;
  const next = words[start + 1];
  if (MULTIPLES.has(word)) return { word, number: MULTIPLES.get(word)!, end: start + 1 };
  if (word === 'couple') return cardinal(2, start + 1);
  if (word === 'a') return next === 'couple' ? cardinal(2, start + 2) : inGroups(words, start + 1, 1);
  if (word === 'half') {
    const at = next === 'a' ? start + 2 : start + 1;
    return words[at] === 'dozen' ? cardinal(6, at + 1) : undefined;
  }
  const small = belowHundred(words, start);
  if (!small) return inGroups(words, start, 1);
  if (small.isOrdinal) return small;
  // "one" is more often a pronoun than a number.
  return inGroups(words, small.end, small.number) ?? (word === 'one' ? { ...small, word } : small);
}
