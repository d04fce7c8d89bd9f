// Some wordings are kept from the members, so that their confidence can be fitted on lessons that are new to them.
import { bucketOf } from '../../../collect/iglu-format.js';
import type { Phrasebook, Rule } from './phrasebook.js';

const SPLIT_SECTIONS = ['order', 'followup', 'vague'];
const HELD_PERCENT = 8;
/** A rule is only held back when so many rules have its program, so that the members still learn the program. */
const FEWEST_WORDINGS = 4;

function splitRules(rules: readonly Rule[]): Record<'taught' | 'held', Rule[]> {
  const wordings = new Map<string, number>();
  for (const { program } of rules) wordings.set(`${program}`, (wordings.get(`${program}`) ?? 0) + 1);
  const isHeld = ({ weight, words, program }: Rule): boolean =>
    weight <= 1 && wordings.get(`${program}`)! >= FEWEST_WORDINGS && bucketOf(words) < HELD_PERCENT;
  return { taught: rules.filter((rule) => !isHeld(rule)), held: rules.filter(isHeld) };
}

/** The phrasebook with only those starting rules. A section that holds none back stays whole. */
export function foldOf(book: Phrasebook, fold: 'taught' | 'held'): Phrasebook {
  return new Map(
    [...book].map(([name, section]) => {
      const rules = SPLIT_SECTIONS.includes(name) ? splitRules(section.rules)[fold] : [];
      return [name, rules.length ? { ...section, rules } : section];
    }),
  );
}
