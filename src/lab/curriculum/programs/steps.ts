// Turns the pieces of a sentence into the steps of a program, which point at the words and lines that members read.
import { type Input, isPending } from '../../../../agent/ensemble/planner/rows.js';
import {
  has,
  KEYS,
  PLACE_KEYS,
  SIZE_KEYS,
  type Step,
  type Term,
  VERBS,
  valuesOf,
  withTerm,
} from '../../../../agent/program/language.js';
import { need } from '../classic/scene.js';
import type { Piece } from './sentence.js';

const KEY_ORDER = [...KEYS.keys()];

/** A later clause takes the place of an earlier one with its key, and a later place that of any earlier place. */
function tidied(step: Step, isAmended: boolean): Step {
  const isRival = (a: string, b: string): boolean =>
    (a === b && a !== 'with' && !PLACE_KEYS.includes(a)) ||
    (isAmended &&
      PLACE_KEYS.includes(b) &&
      (PLACE_KEYS.includes(a) || /^(?:gap|align|coordinates|go[A-Z].*)$/.test(a))) ||
    (isAmended && b === 'scale' && SIZE_KEYS.includes(a)) ||
    (isAmended && b === 'by' && /^(?:long|wide|deep|radius|across|scale)$/.test(a));
  return step
    .filter(({ key }, index) => !step.slice(index + 1).some((later) => isRival(key, later.key)))
    .sort((a, b) => KEY_ORDER.indexOf(a.key) - KEY_ORDER.indexOf(b.key));
}

export function stepsOf(
  input: Input,
  program: readonly Piece[],
  isAmended: boolean,
  unsaid: readonly string[],
): Step[] {
  const order = [...input.tokens.keys()].sort(
    (a, b) =>
      Number(isPending(input.segments[b]!)) - Number(isPending(input.segments[a]!)) ||
      Number(input.segments[a] === 'builder') - Number(input.segments[b] === 'builder'),
  );
  const earlierStart = input.tokens.findLastIndex(
    ({ word }, index) => word === '<architect>' && input.segments[index] === 'earlier',
  );
  const used = new Set<number>();
  const termOf = (piece: Piece): Term => {
    if (typeof piece === 'string') return piece;
    if ('cells' in piece) return { line: need(input.lines.indexOf(piece) + 1) - 1 };
    if (piece.fallback && unsaid.some((words) => words.includes(piece.words))) return piece.fallback;
    // "Oak" and "fence" run together into one mention.
    const found = order.filter(
      (index) =>
        piece.matches(input.tokens[index]!) ||
        (input.tokens[index]!.typed.includes(' ') &&
          ` ${input.tokens[index]!.typed.toLowerCase()} `.includes(` ${piece.words} `)),
    );
    const said = found.filter((index) =>
      piece.isEarlier
        ? index > earlierStart && input.segments[index] === 'earlier'
        : isPending(input.segments[index]!) || input.segments[index] === 'standing',
    );
    const mention = said.find((index) => !used.has(index)) ?? need(said.length && said)[0]!;
    used.add(mention);
    return { mention };
  };
  const steps: Step[] = [];
  for (const term of program.map(termOf)) {
    if (VERBS.includes(term as string)) steps.push([]);
    steps.push(need(steps.length && withTerm(steps.pop()!, term)));
  }
  return steps.map((step) => tidied(step, isAmended));
}

/** In the classic world nothing is left to Mason's choice. */
export const isWhole = (step: Step): boolean =>
  step[0]!.key !== 'make' ||
  (typeof step[0]!.values[0] === 'string' &&
    has(step, 'of') &&
    has(step, 'coordinates', ...PLACE_KEYS) &&
    !has(step, 'scale') &&
    (has(step, 'around', 'between', 'along', ...SIZE_KEYS) ||
      // "Two red, then three blue" gives a length.
      (/^(?:tower|row)$/.test(step[0]!.values[0]) && valuesOf(step, 'of')!.length > 2) ||
      /^(?:block|layer|merlons|roof|floor|window|doorway)$/.test(step[0]!.values[0])));
