import { foldWords, splitWords } from '../../dialog/words.js';
import { FACINGS } from '../../world/cell.js';
import { isColor } from '../../world/classic.js';
import type { Instruction } from '../appraisal.js';
import { type Features, type Hashed, score } from '../linear.js';
import { wordClass } from '../scores.js';
import { aspectOfQuestion } from './bank.js';

const SYNONYMS: Record<string, string> = {
  ...Object.fromEntries(['remove', 'break', 'delete', 'broken', 'broke'].map((word) => [stem(word), 'destroy'])),
  ...Object.fromEntries(['put', 'add', 'build', 'built', 'putting'].map((word) => [stem(word), 'plac'])),
  ...Object.fromEntries(['tower', 'stack', 'pillar'].map((word) => [word, 'column'])),
  ...{ box: 'block', lin: 'row', one: '1', middl: 'center' },
};

function stem(word: string): string {
  return word.length > 3 && !isColor(word) ? word.replace(/(?:ing|ed|es|ly|s|e)$/, '') : word;
}

const termsOf = (words: readonly string[]): string[] =>
  words
    .filter((word) => /\w/.test(word))
    .map((word) => (Object.hasOwn(SYNONYMS, stem(word)) ? SYNONYMS[stem(word)]! : stem(word)));
const pairsOf = (terms: readonly string[]): string[] => terms.slice(1).map((term, index) => `${terms[index]} ${term}`);
const kindOf = (term: string): string =>
  isColor(term)
    ? 'color'
    : /^\d+$/.test(term)
      ? 'number'
      : (FACINGS as readonly string[]).includes(term)
        ? 'compass'
        : term === 'destroy' || term === 'plac'
          ? term
          : 'word';

/** The length of the longest run of terms that two texts share. */
function longestRun(a: readonly string[], b: readonly string[]): number {
  let longest = 0;
  for (const start of a.keys())
    for (const other of b.keys()) {
      let length = 0;
      while (start + length < a.length && a[start + length] === b[other + length]) length++;
      longest = Math.max(longest, length);
    }
  return longest;
}

/** What a text does with a colour: the nearest verb or link before it, else the verb after it. */
function verbOf(terms: readonly string[], color: string): string | undefined {
  const isVerb = (term: string): boolean => term === 'destroy' || term === 'plac';
  return terms.slice(0, terms.indexOf(color)).findLast((term) => isVerb(term) || term === 'of') ?? terms.find(isVerb);
}

/** The state and the instruction, as the ranker reads them. */
export type Query = Pick<Instruction, 'words' | 'grid'>;

/** Questions to choose among. */
export class QuestionPool {
  readonly #terms: string[][];
  readonly #frequency = new Map<string, number>();
  readonly #meanLength: number;

  constructor(readonly questions: readonly string[]) {
    this.#terms = questions.map((text) => termsOf(foldWords(splitWords(text))));
    for (const terms of this.#terms)
      for (const term of new Set(terms)) this.#frequency.set(term, (this.#frequency.get(term) ?? 0) + 1);
    this.#meanLength = this.#terms.flat().length / questions.length;
  }

  #rarity(term: string): number {
    const times = this.#frequency.get(term) ?? 0;
    return Math.log(1 + (this.questions.length - times + 0.5) / (times + 0.5));
  }

  /** Okapi BM25, with k1 = 1.2 and b = 0.75. */
  bm25({ words }: Pick<Query, 'words'>): number[] {
    const query = [...new Set(termsOf(words))];
    return this.#terms.map((terms) =>
      query.reduce((sum, term) => {
        const times = terms.filter((other) => other === term).length;
        return (
          sum + (this.#rarity(term) * times * 2.2) / (times + 1.2 * (0.25 + (0.75 * terms.length) / this.#meanLength))
        );
      }, 0),
    );
  }

  /** Whether each question names a colour that is in neither the instruction nor the grid. */
  namesAbsentColor({ words, grid }: Query): boolean[] {
    const present = new Set([...words, ...grid.blocks().map((block) => block[3])]);
    // A question that lists colours to choose from is about none of them.
    return this.#terms.map(
      (terms) => new Set(terms.filter(isColor)).size < 4 && terms.some((term) => isColor(term) && !present.has(term)),
    );
  }

  features(query: Query): Features[] {
    const said = termsOf(query.words);
    const [saidTerms, saidPairs] = [new Set(said), new Set(pairsOf(said))];
    const saidClasses = [...new Set([...said.map(wordClass), ...pairsOf(said.map(wordClass))])];
    const saidWords = [...new Set(said.map(wordClass))];
    const counts = new Map<string, number>();
    for (const block of query.grid.blocks()) counts.set(block[3], (counts.get(block[3]) ?? 0) + 1);
    const lacking = said.filter(
      (term, index) => isColor(term) && !counts.has(term) && said.slice(Math.max(0, index - 3), index).includes('the'),
    );
    const bm25 = this.bm25(query);
    const top = Math.max(1e-6, ...bm25);

    return this.#terms.map((terms, index) => {
      const features: Features = {
        bm25: bm25[index]! / 5,
        share: bm25[index]! / top,
        length: Math.log1p(terms.length),
      };
      const add = (name: string, value = 1): void => {
        features[name] = (features[name] ?? 0) + value;
      };
      const own = new Set(terms);
      const aspect = aspectOfQuestion(this.questions[index]!);
      for (const term of own) {
        const state = saidTerms.has(term) ? 'said' : isColor(term) && counts.has(term) ? 'seen' : 'new';
        add(`${state} ${kindOf(term)}`, kindOf(term) === 'word' ? this.#rarity(term) / 4 : 1);
        add(`${state} = ${wordClass(term)}`, 0.4);
        if (isColor(term)) add(`${aspect} ${state} with ${Math.min(3, counts.get(term) ?? 0)}`, 0.7);
      }
      for (const term of saidTerms)
        if (!own.has(term)) add(`left ${kindOf(term)} ${aspect === 'color'}`, kindOf(term) === 'word' ? 0.1 : 0.7);
      for (const pair of new Set(pairsOf(terms))) {
        const kinds = pair.split(' ').map(kindOf).join(' ');
        add(`pair ${saidPairs.has(pair)} ${kinds}`, kinds === 'word word' && !saidPairs.has(pair) ? 0.1 : 0.7);
        const [count, color] = pair.split(' ');
        if (kinds === 'number color' && counts.get(color!) === Number(count)) add('counts the grid');
      }
      for (const word of saidClasses) add(`${aspect} for ${word}`, 0.8 / Math.sqrt(saidClasses.length));
      const ownClasses = new Set(terms.map(wordClass));
      for (const term of ownClasses)
        for (const word of saidWords) add(`${term} with ${word}`, 2 / Math.sqrt(saidWords.length * ownClasses.size));
      const weight = (some: string[]): number => some.reduce((sum, term) => sum + this.#rarity(term), 1e-6);
      const shared = [...own].filter((term) => saidTerms.has(term));
      add('covered', (2 * weight(shared)) / weight([...own]));
      add('longest', longestRun(terms, said) / 2);
      for (const color of shared.filter(isColor))
        add(`${verbOf(said, color)} asked ${verbOf(terms, color)} ${aspect}`, 0.7);
      const denies = terms.some((term) => /^(?:no|not|dont|arent|isnt)$/.test(term));
      add(`denies ${denies} ${lacking.length > 0} ${lacking.some((color) => own.has(color))} ${!counts.size}`);
      add(`${aspect} colors ${Math.min(2, said.filter(isColor).length)}`);
      return features;
    });
  }

  /** Higher is better. Without a trained model, it is BM25. */
  scores(query: Query, model: Hashed): number[] {
    const absent = this.namesAbsentColor(query);
    const scores = model.length ? this.features(query).map((features) => score(model, features)) : this.bm25(query);
    return scores.map((value, index) => (absent[index] ? value - 1000 : value));
  }
}
