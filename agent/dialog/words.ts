import { distance } from 'fastest-levenshtein';
import { FACINGS } from '../world/cell.js';
import { COLORS } from '../world/classic.js';

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Spellings that mean the same, folded so that the members learn each meaning once. */
const ALIASES = new Map<string, string>([
  // "one" stays, as it is more often a pronoun.
  ...NUMBER_WORDS.map((word, index): [string, string] => [word, index === 1 ? word : String(index)]),
  ...ORDINALS.map((word, index): [string, string] => [`${index + 1}${['st', 'nd', 'rd'][index] ?? 'th'}`, word]),
  ...COLORS.map((color): [string, string] => [`${color}s`, `${color} blocks`]),
  ...Object.entries({ an: 'a', violet: 'purple', centre: 'center', centred: 'centered', colour: 'color' }),
  ...Object.entries({ colours: 'colors', coloured: 'colored', recolour: 'recolor', grey: 'gray', ontop: 'on top' }),
  ...Object.entries({ ne: 'north east', nw: 'north west', se: 'south east', sw: 'south west', '&': 'and' }),
  ...Object.entries({
    grn: 'green',
    blu: 'blue',
    ylw: 'yellow',
    yel: 'yellow',
    purp: 'purple',
    org: 'orange',
    lite: 'light',
    orng: 'orange',
  }),
  ...Object.entries({ blk: 'block', blks: 'blocks', ctr: 'center', cntr: 'center', twr: 'tower', u: 'you' }),
  ...Object.entries({ '!': '.', ';': '.', ':': ',', '(': ',', ')': ',', inbetween: 'in between', infront: 'in front' }),
]);
const COMPOUNDS = ['north east', 'north west', 'south east', 'south west'];
for (const point of [...FACINGS, ...COMPOUNDS]) {
  const stem = point.replace(' ', '');
  for (const ending of ['', 'ern', 'erly', 'ward', 'wards']) ALIASES.set(stem + ending, point);
  for (const ending of ['most', 'ernmost']) ALIASES.set(stem + ending, `${point} most`);
}
for (const side of 'left right top bottom upper lower middle center outer inner front back'.split(' '))
  ALIASES.set(`${side}most`, `${side} most`);
for (const way of ['up', 'down', 'left', 'right'])
  for (const ending of ['ward', 'wards'])
    ALIASES.set(way + ending, way === 'up' || way === 'down' ? `${way}ward` : way);

/** "right on top" is no direction, and must not be mirrored as one. */
const EMPHATIC_RIGHT =
  /(?<!\b(?:the|my|your|its|to|and|or|far|top|bottom|upper|lower|going|one|\d|spaces?|blocks) )\bright (?=(?:on|next|above|below|under|underneath|beside|behind|in|at|there|here|now|up against|against|over|between)\b)/g;

/** Lower-case words, numbers and stops, as typed. */
export function splitWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/§.|['’`\p{M}]/gu, '')
    .replace(/(?<=\d) ?[×*] ?(?=\d)/g, 'x')
    .replace(/(?<=^|[ ,(=:[])-(?=\d)/g, ' minus ')
    .replace(/\bhalf a dozen\b/g, '6')
    .replace(/[.!]{2,}/g, '.')
    .replace(/(\p{L})\1{2,}/gu, '$1$1')
    .replace(EMPHATIC_RIGHT, 'directly ');
  return plain.match(/\d+(?:st|nd|rd|th)\b|\d+|\p{L}+|[.,?!;:()&*]/gu) ?? [];
}

export const foldWords = (words: readonly string[]): string[] =>
  words.flatMap((word) => ALIASES.get(word)?.split(' ') ?? word);

export const RESERVED_WORDS = ['<pad>', '<unknown>', '<architect>', '<builder>'];
const UNKNOWN = 1;
const MAX_REMEMBERED = 50_000;

const sorted = (word: string): string => [...word].sort().join('');

/** The words that the members know, commonest first. */
export class Vocabulary {
  readonly #ids: Map<string, number>;
  readonly #spellings: string[];
  readonly #mended = new Map<string, string[]>();

  constructor(readonly words: readonly string[]) {
    this.#ids = new Map(words.map((word, id) => [word, id]));
    const common = words.slice(0, 200);
    const all = [...COLORS, ...common, ...ALIASES.keys(), ...words.slice(200)];
    this.#spellings = all.filter((word) => /^[a-z]{2,}$/.test(word));
  }

  has(word: string): boolean {
    return this.#ids.has(word);
  }

  idOf(word: string): number {
    return this.#ids.get(word) ?? UNKNOWN;
  }

  /** The words of a text, with typing slips mended and spellings folded. */
  read(text: string, limit = Number.POSITIVE_INFINITY): string[] {
    const words = splitWords(text).slice(-limit);
    return foldWords(words.flatMap((word) => (this.#knows(word) ? word : this.#mend(word))));
  }

  #knows(word: string): boolean {
    return this.#ids.has(word) || ALIASES.has(word);
  }

  #mend(word: string): string[] {
    if (!/^[a-z]{3,20}$/.test(word)) return [word];
    if (this.#mended.size > MAX_REMEMBERED) this.#mended.clear();
    if (!this.#mended.has(word)) this.#mended.set(word, this.#nearest(word));
    return this.#mended.get(word)!;
  }

  #nearest(word: string): string[] {
    const letters = sorted(word);
    let best = [word];
    let least = word.length >= 7 ? 2.5 : 1.25;
    for (const known of this.#spellings) {
      if (Math.abs(known.length - word.length) > 2) continue;
      let cost = distance(word, known);
      if (cost > 2) continue;
      // Two swapped letters are one slip, and the first letter is seldom the wrong one.
      if (cost === 2 && sorted(known) === letters) cost = 0.9;
      else if (known[0] !== word[0]) cost += word.length > 4 ? 0.2 : 1;
      if (cost < least) [best, least] = [[known], cost];
    }
    if (least < 2) return best;
    for (let cut = 2; cut <= word.length - 2; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      if (halves.every((half) => this.#knows(half) && this.idOf(half) < 300)) return halves;
    }
    return best;
  }
}
