// Corrects typing slips, towards the words of building first.
import { distance } from 'fastest-levenshtein';

/** What architects type most. When a slip is as near to several words, the earliest of these wins. */
export const COMMON_WORDS = `the and block blocks build make place put add remove red blue green yellow orange purple
  black white wall walls stone wood glass house tower with top left right front back behind from that this high wide
  long tall deep height width length north south east west side corner corners middle center each next other same then
  one two three four five six seven eight nine ten row column line floor roof door window windows brick bricks oak
  planks gold iron sand circle square sphere cube cylinder cone dome pyramid triangle rectangle ring hole radius
  diameter hollow solid fill replace move copy turn rotate mirror destroy break delete stack above below under between
  around inside outside ground layer edge bottom small large big vertical horizontal diagonal vertically horizontally
  diagonally every please northeast northwest southeast southwest leftmost rightmost topmost northmost southmost
  eastmost westmost northernmost southernmost easternmost westernmost of on in to up it a by at is me my`.split(/\s+/);

/** Only this many of the known words are offered as corrections: a slip for a rarer one is likelier another word. */
export const MAX_TARGETS = 3000;
const ENDING = /(?:s|es|ed|ing|ly|er)$/;

const sorted = (word: string): string => [...word].sort().join('');
const withOneLess = (word: string): string[] => Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));

/** The cost of one slip, by how common its kind is; infinite for more than one. */
function slipCost(typed: string, word: string): number {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
  if (isSwap) return 0.7;
  if (distance(typed, word) > 1) return Number.POSITIVE_INFINITY;
  // The first letter is seldom the wrong one, and in a very short word a wrong letter makes it anyone's guess.
  const doubt = at > 0 ? 0 : typed.length > 4 ? 0.3 : 0.6;
  return doubt + (typed.length < word.length ? 0.9 : typed.length > word.length ? 0.95 : typed.length > 3 ? 1 : 1.4);
}
const MAX_COST = 1.5;

export class Speller {
  /** Each word that may be a correction, and what choosing it costs. */
  readonly #targets = new Map<string, number>();
  /** The targets, under themselves and under each way to leave a letter out. */
  readonly #near = new Map<string, string[]>();
  readonly #building: ReadonlySet<string>;
  readonly #isKnown: (word: string) => boolean;

  constructor(building: Iterable<string>, english: readonly string[], isKnown: (word: string) => boolean) {
    this.#building = new Set([...COMMON_WORDS, ...building]);
    this.#isKnown = isKnown;
    for (const word of [...this.#building, ...english.slice(0, MAX_TARGETS)]) {
      if (this.#targets.has(word) || !/^[a-z]{3,}$/.test(word)) continue;
      const tier = COMMON_WORDS.includes(word) ? 0 : this.#building.has(word) ? 0.15 : 0.3;
      this.#targets.set(word, tier + this.#targets.size * 1e-6);
      for (const key of [word, ...withOneLess(word)]) this.#near.get(key)?.push(word) ?? this.#near.set(key, [word]);
    }
  }

  /** The word or words that an unknown word was meant to be. */
  correct(typed: string): string[] | undefined {
    if (!/^[a-z]{3,30}$/.test(typed)) return undefined;
    // "horses" is a real word if "horse" is, but "blockes" is a slip.
    const stem = this.#stemOf(typed);
    if (stem && !this.#building.has(stem)) return undefined;
    const near = this.#afterOneSlip(typed);
    if (near && this.#building.has(near)) return [near];
    if (stem) return undefined;
    const parts = this.#apart(typed);
    if (parts) return parts;
    const word = near ?? this.#afterTwoSlips(typed);
    return word ? [word] : undefined;
  }

  /** The known word of which this is a form. */
  #stemOf(typed: string): string | undefined {
    const stem = typed.replace(ENDING, '');
    return stem !== typed && stem.length > 3 ? [`${stem}e`, stem].find(this.#isKnown) : undefined;
  }

  #afterOneSlip(typed: string): string | undefined {
    let best: string | undefined;
    let least = MAX_COST;
    for (const key of [typed, ...withOneLess(typed)])
      for (const word of this.#near.get(key) ?? []) {
        const cost = slipCost(typed, word) + this.#targets.get(word)!;
        if (cost < least) [best, least] = [word, cost];
      }
    return best;
  }

  #afterTwoSlips(typed: string): string | undefined {
    if (typed.length < 6) return undefined;
    for (const word of typed.length > 6 ? this.#building : COMMON_WORDS)
      if (word.length >= 6 && word[0] === typed[0] && (distance(typed, word) <= 2 || sorted(typed) === sorted(word)))
        return word;
    return undefined;
  }

  /** Words that were run together: "darkoak", "thetower". */
  #apart(typed: string): string[] | undefined {
    const isWord = (part: string): boolean =>
      part.length > 2 ? this.#building.has(part) : part.length === 2 && COMMON_WORDS.includes(part);
    for (let cut = typed.length - 2; cut >= 2; cut--) {
      const [first, rest] = [typed.slice(0, cut), typed.slice(cut)];
      if (!isWord(first)) continue;
      const others = isWord(rest) ? [rest] : first.length > 2 ? this.#apart(rest) : undefined;
      if (others && typed.length > 4) return [first, ...others];
    }
    return undefined;
  }
}
