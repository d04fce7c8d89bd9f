import type { Axis } from '../world/cell.js';
import { numberOf, type Run } from './context.js';
import { MALFORMED, MEASURES, required, type Step, valuesOf } from './language.js';
import { longAxisOf, longestAxisOf } from './regions.js';
import { type Item, select } from './selection.js';

/** As large as there is room for. */
export const FULL = Number.POSITIVE_INFINITY;

function measure(item: Item, key: string): number {
  const level = item.size[longAxisOf(item)];
  const axes: Record<string, Axis> = { high: 1, height: 1, wide: 0, width: 0, deep: 2, depth: 2 };
  if (key === 'radius') return level >> 1;
  // What is one block across the view is as wide as it is long.
  if (Object.hasOwn(axes, key) && (axes[key] === 1 || item.size[axes[key]!] > 1)) return item.size[axes[key]!];
  return /^long|length/.test(key) && level === 1 ? item.size[longestAxisOf(item)] : level;
}

/**
 * A clause's number: one from the text, a constant or a selection's measure, and then any arithmetic. Where there is
 * only arithmetic, as in "twice as long", it starts from `own`. Undefined when the step lacks the clause.
 */
export function amountOf(run: Run, step: Step, key: string, own?: number): number | undefined {
  const terms = valuesOf(step, key)?.slice();
  if (!terms) return undefined;
  let amount = own;
  for (let term = terms.shift(); term !== undefined; term = terms.shift()) {
    const operand = (): number =>
      numberOf(run, terms[0]) === undefined
        ? Math.max(1, Math.round(required(amount) / 4))
        : numberOf(run, terms.shift())!;
    if (term === 'full') amount = FULL;
    else if (term === 'half') amount = Math.max(1, required(amount) >> 1);
    else if (term === 'timesBy') amount = required(amount) * required(numberOf(run, terms.shift()));
    else if (term === 'plus' || term === 'minus') amount = (amount ?? 0) + (term === 'plus' ? 1 : -1) * operand();
    else if (numberOf(run, term) !== undefined) amount = numberOf(run, term);
    else {
      const named = MEASURES.includes(terms[0] as string) ? (terms.shift() as string) : key;
      amount = measure(select(run, [term])[0]!, named);
    }
  }
  if (amount === undefined) throw MALFORMED;
  return amount;
}

/** The numbers of a clause such as "5 by 3 by 4". */
export const numbersOf = (run: Run, step: Step, key: string): number[] =>
  (valuesOf(step, key) ?? []).map((term) => {
    const number = numberOf(run, term);
    if (number === undefined) throw MALFORMED;
    return number;
  });
