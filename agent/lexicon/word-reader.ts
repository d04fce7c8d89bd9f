// Turns a chat line into single words: corrected, folded, and with the place where each was typed.
import { foldWords, splitWords } from '../dialog/words.js';
import { InputError } from '../input/errors.js';
import { blockTypes } from '../world/block-list.js';
import { type Material, nameOf } from '../world/material.js';
import { OPEN_PALETTE } from '../world/palette.js';
import { chunksOf } from './chunks.js';
import { COMMON_WORDS, Speller } from './spelling.js';

export interface Word {
  folded: string;
  /** Corrected, but not folded. */
  spelt: string;
  start: number;
  end: number;
  isUnknown?: boolean;
  isPlural?: boolean;
  /** A block that was written as an id. `folded` is then the last word of its name. */
  block?: Material;
  quoted?: string;
}
type Spelling = Omit<Word, 'start' | 'end'>;

/** A chunk's words with their slips corrected, and without when that differs. */
interface Reading {
  words: Spelling[];
  uncorrected?: Spelling[];
}

/** The word that stands for quoted text. */
export const QUOTE = '"';
const MAX_REMEMBERED = 100_000;

const setOf = (words: string): Set<string> => new Set(words.split(' '));
const NOT_PLURAL = setOf(
  'its has was his yes this thus does goes plus lets thats whats theres heres towards upwards downwards backwards forwards sideways always besides thanks perhaps',
);
const BEFORE_DIRECTION = setOf('the my your its to and or far top bottom upper lower going one space spaces blocks');
const AFTER_EMPHASIS = setOf(
  'on next above below under underneath beside behind in at there here now against over between',
);

/** "right on top" and "right up against" hold no direction. */
function isEmphatic(words: readonly Word[], at: number): boolean {
  const [before = '', after = ''] = [words[at - 1]?.folded, words[at + 1]?.folded];
  if (BEFORE_DIRECTION.has(before) || /^\d/.test(before)) return false;
  return AFTER_EMPHASIS.has(after) || (after === 'up' && words[at + 2]?.folded === 'against');
}

/** In "a U shape" the letter does not stand for "you". */
const isLetter = (words: readonly Word[], at: number): boolean =>
  /^(?:a|the|letter)$/.test(words[at - 1]?.folded ?? '') || /^shaped?$/.test(words[at + 1]?.folded ?? '');

/** The block of a chunk such as "oak_log" or "minecraft:snow[layers=2]". States that it cannot have are dropped. */
function blockOf(chunk: string): Material | undefined {
  if (!/[_:[]/.test(chunk)) return undefined;
  const name = nameOf(chunk.toLowerCase().replace('minecraft:', ''));
  const known = [name, name.replace(/s$/, ''), `${name}s`].find((each) => blockTypes().has(each));
  if (known !== name) return known;
  try {
    return OPEN_PALETTE.read(chunk);
  } catch (error) {
    if (error instanceof InputError) return name;
    throw error;
  }
}

export class WordReader {
  readonly #english: readonly string[];
  readonly #building: ReadonlySet<string>;
  readonly #known: ReadonlySet<string>;
  readonly #readings = new Map<string, Reading>();
  #speller: Speller | undefined;

  constructor(english: readonly string[], building: ReadonlySet<string>) {
    this.#english = english;
    this.#building = building;
    this.#known = new Set([...english, ...building, ...COMMON_WORDS, 'x', 'minus']);
  }

  read(line: string): Word[] {
    const chunks = chunksOf(line);
    const readings = chunks.map(({ text, quoted }) => (quoted === undefined ? this.#reading(text) : quote(quoted)));
    const isForeign = seemsForeign(readings);
    const words: Word[] = [];
    for (const [index, { start, end }] of chunks.entries()) {
      const reading = readings[index]!;
      for (const each of (isForeign && reading.uncorrected) || reading.words) {
        const { folded, spelt, isUnknown, isPlural, block, quoted } = each;
        words.push({ folded, spelt, start, end, isUnknown, isPlural, block, quoted });
      }
    }
    for (const [at, word] of words.entries()) {
      if (word.folded === 'right' && isEmphatic(words, at)) word.folded = 'directly';
      else if (word.spelt === 'u' && isLetter(words, at)) word.folded = 'u';
    }
    return words;
  }

  #reading(chunk: string): Reading {
    let reading = this.#readings.get(chunk);
    if (!reading) {
      if (this.#readings.size >= MAX_REMEMBERED) this.#readings.clear();
      reading = this.#readAnew(chunk);
      this.#readings.set(chunk, reading);
    }
    return reading;
  }

  #readAnew(chunk: string): Reading {
    const block = blockOf(chunk);
    if (block) {
      const head = nameOf(block)
        .replace(/_block$/, '')
        .split('_')
        .at(-1)!;
      return { words: [{ folded: head, spelt: head, block, isPlural: this.#isPlural(head) }] };
    }
    const typed = splitWords(chunk.replace(/^minecraft:/i, ''));
    const uncorrected = typed.flatMap((word) => this.#spell(word));
    if (!uncorrected.some((word) => word.isUnknown)) return { words: uncorrected };
    this.#speller ??= new Speller(this.#building, this.#english, (word) => this.#known.has(word));
    const meant = typed.flatMap((word) => (!this.#isKnown(word) && this.#speller!.correct(word)) || word);
    return { words: meant.flatMap((word) => this.#spell(word)), uncorrected };
  }

  #isKnown(word: string): boolean {
    return this.#known.has(word) || !/^\p{L}/u.test(word) || foldWords([word]).join(' ') !== word;
  }

  #spell(spelt: string): Spelling[] {
    const isUnknown = !this.#isKnown(spelt);
    const words = foldWords([spelt]);
    return words.map((folded) => ({
      folded,
      spelt: words.length > 1 ? folded : spelt,
      isUnknown,
      isPlural: this.#isPlural(folded),
    }));
  }

  #isPlural(word: string): boolean {
    if (!/^.{2,}[^su]s$/.test(word) || NOT_PLURAL.has(word)) return false;
    const singulars = [
      word.slice(0, -1),
      word.replace(/es$/, ''),
      word.replace(/ies$/, 'y'),
      word.replace(/ves$/, 'f'),
    ];
    return singulars.some((singular) => singular !== word && this.#known.has(singular));
  }
}

/** A quoted letter is still read, as it often names a shape. */
function quote(quoted: string): Reading {
  const folded = /^[a-z]$/i.test(quoted) ? quoted.toLowerCase() : QUOTE;
  return { words: [{ folded, spelt: QUOTE, quoted }] };
}

/** A line of mostly strange words is in another language, and correcting it into English would hide that. */
function seemsForeign(readings: readonly Reading[]): boolean {
  let strange = 0;
  for (const reading of readings) if (reading.uncorrected) strange++;
  if (strange < 3) return false;
  const all = readings.filter(({ words }) => /^\p{L}/u.test(words[0]?.spelt ?? '')).length;
  return strange > all / 2 && readings.some(({ words }) => words.some((word) => word.isUnknown));
}
