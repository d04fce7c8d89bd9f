// The language of plans. A program is a list of steps, a step a list of clauses, and a clause a key with its values:
//   make wall  long #5  high #3  of #stone  behind @2
// where # points at a word of the dialog and @ at a line of the scene. docs/programs.md says what each symbol means.
import type { Cell } from '../world/cell.js';
import { COLORS } from '../world/classic.js';

export type Term = string | { mention: number } | { line: number } | { cell: Cell };
export interface Clause {
  key: string;
  values: Term[];
}
/** Its first clause has the verb. */
export type Step = Clause[];

const symbols = (text: string): string[] => text.split(' ');

/** As the architect sees them, in the order of `SIDES`. */
export const SIDE_NAMES = symbols('left right bottom top back front');
export const GO_KEYS = symbols('goLeft goRight goDown goUp goBack goFront');
/** The place on each side of something, in the order of `SIDES`. */
export const SIDE_PLACES = symbols('leftOf rightOf under on behind before');
export const PLACE_KEYS = [...SIDE_PLACES, ...symbols('beside flanking opposite at in into around between along')];
export const SIZE_KEYS = symbols('long wide deep high thick radius across by');

export const SHAPES = [
  ...symbols('block row tower wall floor box walls frame arch stairs diagonal pyramid circle disc cylinder sphere'),
  ...symbols('dome cone triangle roof cross diamond layer merlons doorway window hole'),
];
export const BASES = symbols('last made emptied all here me zone');
const MODIFIERS = symbols(
  'alike twins apart together blocks centre midX midY midZ midLong corners ends faces rim edges inside holes tops every first nth whole walls',
);
export const CONSTANTS = symbols('1 2 3 4 5 6 7 8 9 10 11 12');
export const MEASURES = symbols('height length width depth');
const OPERATORS = symbols('full plus minus timesBy half');
export const PATTERNS = symbols('layers stripes bands chequer rings');

/** What may follow a key. Pointers are allowed wherever `mention` or `line` is listed. */
const VALUES = {
  nothing: [],
  shape: [...SHAPES, 'mention'],
  selection: [...BASES, ...MODIFIERS, ...SIDE_NAMES, ...CONSTANTS, 'half', 'mention', 'line'],
  amount: [...CONSTANTS, ...OPERATORS, ...MEASURES, ...BASES, 'mention', 'line'],
  paint: [...COLORS, 'air', ...CONSTANTS, ...BASES, ...SIDE_NAMES, 'mention', 'line'],
  pattern: [...PATTERNS, ...SIDE_NAMES, 'centre'],
  side: SIDE_NAMES,
  scale: symbols('tiny small large huge'),
  angle: symbols('clockwise anticlockwise half'),
  wish: [...symbols('more fewer none'), ...SIDE_NAMES, ...CONSTANTS, 'mention'],
  words: ['mention'],
} satisfies Record<string, string[]>;

const taking = (type: keyof typeof VALUES, keys: readonly string[]): [string, Set<string>][] =>
  keys.map((key) => [key, new Set(VALUES[type])]);

export const VERBS = symbols('make cut remove paint fill move copy turn mirror flip resize extend alter revert');

/** Every key, in the order in which a step gives its clauses. */
export const KEYS = new Map([
  ...taking('shape', VERBS.slice(0, 2)),
  ...taking('selection', VERBS.slice(2, -1)),
  ...taking('nothing', VERBS.slice(-1)),
  ...taking('selection', ['except']),
  ...taking('nothing', symbols('hollow upright flat inverted')),
  ...taking('amount', ['times', ...SIZE_KEYS, 'overhang']),
  ...taking('scale', ['scale']),
  ...taking('paint', ['of']),
  ...taking('pattern', ['pattern']),
  ...taking('wish', ['with']),
  ...taking('words', ['says']),
  ...taking('angle', ['angle']),
  ...taking('selection', [...PLACE_KEYS, 'until']),
  ...taking('amount', ['coordinates', 'gap', 'spacing']),
  ...taking('side', symbols('going align facing')),
  ...taking('nothing', ['total']),
  ...taking('amount', [...GO_KEYS, 'onward', 'backward']),
]);

export const SYMBOLS = [...new Set([...KEYS.keys(), ...Object.values(VALUES).flat()])].filter(
  (symbol) => symbol !== 'mention' && symbol !== 'line',
);

export const isMention = (term: Term | undefined): term is { mention: number } =>
  typeof term === 'object' && 'mention' in term;
export const isLine = (term: Term | undefined): term is { line: number } => typeof term === 'object' && 'line' in term;
export const isCell = (term: Term | undefined): term is { cell: Cell } => typeof term === 'object' && 'cell' in term;

const MAX_VALUES = 14;

/** The step with one more term; undefined when the term cannot come there. A verb starts a step of its own. */
export function withTerm(step: Step, term: Term): Step | undefined {
  if (typeof term === 'string' && KEYS.has(term))
    return VERBS.includes(term) === !step.length ? [...step, { key: term, values: [] }] : undefined;
  const clause = step.at(-1);
  const kind = typeof term === 'string' ? term : isMention(term) ? 'mention' : isLine(term) ? 'line' : 'cell';
  if (!clause || !KEYS.get(clause.key)!.has(kind) || clause.values.length >= MAX_VALUES) return undefined;
  return step.with(-1, { key: clause.key, values: [...clause.values, term] });
}

export const termsOf = (step: Step): Term[] => step.flatMap(({ key, values }) => [key, ...values]);

export const valuesOf = (step: Step, key: string): Term[] | undefined =>
  step.find((clause) => clause.key === key)?.values;

export const has = (step: Step, ...keys: string[]): boolean => step.some(({ key }) => keys.includes(key));

/** The sides that a clause names, as places in `SIDES`. */
export const sidesOf = (step: Step, key: string): number[] =>
  (valuesOf(step, key) ?? []).map((value) => SIDE_NAMES.indexOf(value as string)).filter((side) => side >= 0);

/** Thrown for a program that means nothing. It is shared, as the beam meets many and stacks are slow. */
export const MALFORMED = new Error('The program means nothing in this scene');

export function required<Value>(value: Value | false | 0 | '' | undefined): Value {
  if (!value) throw MALFORMED;
  return value;
}
