// Finds the mentions in a chat line: materials, things, numbers and quoted text. It only marks words; the members
// decide what they mean in the line.
import { foldWords, splitWords } from '../dialog/words.js';
import type { Catalogue } from '../things/thing.js';
import { type MaterialName, materialNames } from './material-names.js';
import { NUMERALS, numberAt } from './numbers.js';
import { PhraseTable } from './phrase-table.js';
import { withSharedKinds } from './shared-kinds.js';
import type { Token } from './token.js';
import { type Word, WordReader } from './word-reader.js';

export type { Token } from './token.js';

export type Names = Pick<Catalogue, 'thingWords' | 'featureWords' | 'styleWords'>;
type Named = Pick<Token, 'thing' | 'feature' | 'style'>;

const UNKNOWN = 1;
const isBlockWord = (word?: string): boolean => word === 'block' || word === 'blocks';
/** After these, "concrete in blue" is one material. In "paint the concrete in blue" it is two. */
const BEFORE_MATERIAL = new Set(['of', 'from', 'with', 'use', 'using']);

let materials: PhraseTable<MaterialName> | undefined;

function materialTable(): PhraseTable<MaterialName> {
  if (!materials) {
    materials = new PhraseTable();
    for (const [phrase, name] of materialNames()) materials.set(foldWords(phrase.split(' ')), name);
  }
  return materials;
}

/** The single words of every name of a block, a thing or a number. */
export function buildingWords({ thingWords, featureWords, styleWords }: Names): Set<string> {
  const words = new Set([...thingWords.keys(), ...featureWords.keys(), ...styleWords.keys()].flatMap(splitWords));
  for (const phrase of materialNames().keys()) for (const word of phrase.split(' ')) words.add(word);
  for (const word of NUMERALS) words.add(word);
  return words;
}

/** A line's words, in the forms that are matched. */
interface Line {
  text: string;
  words: Word[];
  folded: string[];
  spelt: string[];
  saved?: PhraseTable<string>;
}

export class Lexicon {
  readonly #ids = new Map<string, number>();
  readonly #names = new PhraseTable<Named>();
  readonly #newReader: () => WordReader;
  #reader: WordReader | undefined;

  /** `words` are the known words of English, commonest first. */
  constructor(words: readonly string[], names: Names) {
    for (const [id, word] of words.entries()) this.#ids.set(word, id);
    const maps = { thing: names.thingWords, feature: names.featureWords, style: names.styleWords };
    for (const [kind, map] of Object.entries(maps))
      for (const [phrase, value] of map) {
        const folded = foldWords(splitWords(phrase));
        this.#names.set(folded, { [kind]: value, ...this.#names.get(folded) });
      }
    this.#newReader = () => new WordReader(words, buildingWords(names));
  }

  /** A word's place in `words`, or 1 for an unknown one. */
  idOf(word: string): number {
    return this.#ids.get(word) ?? UNKNOWN;
  }

  read(text: string, savedNames: readonly string[] = []): Token[] {
    const words = this.#wordsOf(text);
    const line: Line = {
      text,
      words,
      // An id or a quotation is whole, so no phrase runs through it.
      folded: words.map((word) => (word.block || word.quoted ? '' : word.folded)),
      spelt: words.map((word) => word.spelt),
    };
    for (const name of savedNames) {
      const phrase = this.#wordsOf(name).map((word) => word.folded);
      line.saved ??= new PhraseTable();
      if (phrase.length) line.saved.set(phrase, name);
    }
    const tokens: Token[] = [];
    for (let at = 0; at < words.length; ) at = this.#addToken(tokens, line, at);
    return withSharedKinds(tokens);
  }

  #wordsOf(text: string): Word[] {
    this.#reader ??= this.#newReader();
    return this.#reader.read(text);
  }

  /** Adds the longest token that begins at `start`, and returns where it ends. */
  #addToken(tokens: Token[], line: Line, start: number): number {
    const { words, folded } = line;
    const first = words[start]!;
    if (first.block || first.quoted) {
      tokens.push(this.#wholeToken(line, start));
      return start + 1;
    }
    const numeral = numberAt(line.spelt, start);
    const [material, materialEnd] = materialAt(folded, start);
    // "a frame" is no A-frame, and "as well" no well.
    const isArticle = first.folded === 'a' && line.text[first.end] !== '-';
    const namedEnd =
      isArticle || (first.folded === 'well' && folded[start - 1] === 'as')
        ? start
        : this.#names.endOfLongest(folded, start);
    const savedEnd = line.saved?.endOfLongest(folded, start) ?? start;
    const end = Math.max(start + 1, numeral?.end ?? 0, materialEnd, namedEnd, savedEnd);

    const token = tokenOf(line, start, end);
    if (numeral?.end === end) {
      token.word = numeral.word;
      token.number = folded[start - 1] === 'minus' && numeral.number ? -numeral.number : numeral.number;
      if (numeral.isOrdinal) token.isOrdinal = true;
    }
    if (material && materialEnd === end) {
      token.material = material.material;
      if (material.isColor) token.isColor = true;
      if (material.family) token.family = material.family;
      if (end - start > 2 && folded[start + 1] === 'in') token.word = folded[start]!;
      // An oak fence is also a fence.
      else for (let at = end - 1; at > start; at--) Object.assign(token, this.#names.get(folded, at, end));
    }
    if (namedEnd === end) Object.assign(token, this.#names.get(folded, start, end));
    if (savedEnd === end) token.saved = line.saved!.get(folded, start, end);
    else if (end === start + 1 && first.isUnknown) token.isUnknown = true;
    tokens.push(token);
    return end;
  }

  #wholeToken(line: Line, at: number): Token {
    const { block, quoted, folded } = line.words[at]!;
    const token = tokenOf(line, at, at + 1);
    if (block) return { ...token, material: block, ...this.#names.get([folded]) };
    const saved = line.saved?.get(this.#wordsOf(quoted!).map((word) => word.folded));
    return { ...token, text: quoted, ...(saved && { saved }) };
  }
}

function tokenOf({ text, words }: Line, start: number, end: number): Token {
  const head = words[end - 1]!;
  const token: Token = { word: head.folded, typed: text.slice(words[start]!.start, head.end) };
  if (head.isPlural) token.isPlural = true;
  return token;
}

/** The longest name of a material that begins at `start`, and where it ends. */
function materialAt(words: readonly string[], start: number): [MaterialName | undefined, number] {
  const table = materialTable();
  const end = table.endOfLongest(words, start);
  if (end === start) return [undefined, start];
  if (end === start + 1 && words[end] === 'in' && BEFORE_MATERIAL.has(words[start - 1] ?? '')) {
    const colorEnd = table.endOfLongest(words, end + 1);
    const isColor = table.get(words, end + 1, colorEnd)?.isColor;
    const dyed = isColor && table.get([...words.slice(end + 1, colorEnd), words[start]!]);
    if (dyed) return [dyed, colorEnd];
  }
  // A last "block" or "blocks" stays a token of its own, as it says whether one or several are meant.
  return [table.get(words, start, end), isBlockWord(words[end - 1]) ? end - 1 : end];
}
