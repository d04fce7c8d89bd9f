// The interpreter. The members choose a program, and this counts out its cells.
import { Impossible } from '../things/thing.js';
import { alter } from './alter-steps.js';
import * as carrying from './carry-steps.js';
import { type Context, NoRoom, type Progress, type Run, TooLarge, tokenOf } from './context.js';
import * as editing from './edit-steps.js';
import { CONSTANTS, GO_KEYS, has, MALFORMED, PLACE_KEYS, required, SHAPES, type Step } from './language.js';
import { extend, resize } from './resize-steps.js';
import { type Scene, standingBlocks } from './scene.js';
import { makeShape } from './shape-steps.js';
import { makeThing } from './thing-steps.js';

export const MAX_PLAN_BLOCKS = 100_000;

function make(run: Run, step: Step): string {
  const [what] = required(step[0]!.values.length === 1 && step[0]!.values);
  if (SHAPES.includes(what as string)) return makeShape(run, step, what as string);
  // With nothing to go into, a door stands by itself.
  const isLoneDoor = run.scene.isOpen && tokenOf(run, what)?.material?.endsWith('_door') && !run.grid.cells().length;
  if (!isLoneDoor) return makeThing(run, step);
  const single = [{ key: 'make', values: ['block'] }, ...step.slice(1)];
  return makeShape(run, has(step, 'of') ? single : [...single, { key: 'of', values: [what!] }], 'block');
}

/** Each changes the run, and says in words what it does. */
const VERBS: Record<string, (run: Run, step: Step) => string> = {
  ...{ make, cut: make, alter, resize, extend },
  ...{ remove: editing.remove, paint: editing.paint, fill: editing.fill, revert: editing.revert },
  ...{ move: carrying.move, copy: carrying.copy, turn: carrying.turn, flip: carrying.flip, mirror: carrying.mirror },
};

export const unchanged = ({ grid, things }: Scene): Progress => ({
  ...{ grid, things: [...things], made: [], emptied: [], steps: [] },
  ...{ words: '', chosen: [], isBare: false, isShrunk: false, referents: [] },
});

const startOf = (context: Context, progress: Progress): Run => ({
  ...context,
  ...progress,
  grid: progress.grid.clone(),
});

function carriedOut(run: Run, step: Step): Progress {
  const words = VERBS[step[0]!.key]!(run, step);
  if (run.grid.changeCount > MAX_PLAN_BLOCKS)
    throw new Impossible(
      `That is more than ${MAX_PLAN_BLOCKS.toLocaleString('en')} blocks. Make it smaller, or hollow.`,
    );
  const { grid, made, emptied, chosen, isBare, isShrunk, isEnlarged, isDisplaced, moved, referents } = run;
  const mayClear = step[0]!.key === 'remove' || step[0]!.key === 'revert';
  const things = mayClear ? run.things.filter((thing) => standingBlocks(grid, thing).length) : run.things;
  const account = {
    chosen,
    isBare,
    isShrunk,
    isEnlarged,
    isDisplaced,
    moved,
    referents,
    things,
    steps: [...run.steps, step],
  };
  return { ...account, grid, made, emptied, words: run.words ? `${run.words}, then ${words}` : words };
}

/** Below this width, nobody would take it for what they asked for. */
const LEAST_WIDTH = 3;

/** The attempt at the greatest width that fits, found by halving. */
function atWidest({ scene }: Context, attempt: (widest: number) => Progress): Progress | undefined {
  const [width, , depth] = scene.grid.zone.size;
  let best: Progress | undefined;
  for (let [least, most] = [LEAST_WIDTH, Math.max(width, depth) - 1]; least <= most; ) {
    const widest = (least + most) >> 1;
    try {
      best = attempt(widest);
      least = widest + 1;
    } catch (error) {
      if (!(error instanceof Impossible)) return best;
      // Any other refusal is of a thing that cannot be so small.
      if (error instanceof TooLarge) most = widest - 1;
      else least = widest + 1;
    }
  }
  return best;
}

/** A size or a place that makes no sense can also lead outside the zone. */
const meansNothing = (error: unknown): boolean => error === MALFORMED || error instanceof RangeError;

function tried(attempt: () => Progress): Progress | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Impossible || meansNothing(error)) return undefined;
    throw error;
  }
}

function asManyAsFit(step: Step, attempt: (step: Step) => Progress): Progress | undefined {
  for (const count of has(step, 'times') && !has(step, ...PLACE_KEYS) ? CONSTANTS.slice(1).reverse() : []) {
    const found = tried(() =>
      attempt(step.map((clause) => (clause.key === 'times' ? { ...clause, values: [count] } : clause))),
    );
    if (found) return found;
  }
  return undefined;
}

/** The step made smaller or fewer, or a ring drawn closer. */
function shrunk(context: Context, progress: Progress, step: Step): Progress | undefined {
  if (step[0]!.key !== 'make') return undefined;
  const attempt = (own: Step, widest?: number): Progress =>
    carriedOut({ ...startOf(context, progress), widest, isShrunk: true }, own);
  if (tokenOf(context, step[0]!.values[0])?.isPlural || !has(step, 'around', 'between', 'times', 'spacing'))
    return atWidest(context, (widest) => attempt(step, widest)) ?? asManyAsFit(step, attempt);
  return has(step, 'around') && !has(step, 'gap')
    ? tried(() => carriedOut(startOf(context, progress), [...step, { key: 'gap', values: ['1'] }]))
    : undefined;
}

/** "A castle with a moat": the first step again, in the zone's centre and then smaller, to leave room for the rest. */
function withRoomLeft(context: Context, [first, ...rest]: readonly Step[]): Progress | undefined {
  if (!rest.length || first![0]!.key !== 'make') return undefined;
  const attempt = (widest?: number): Progress =>
    rest.reduce(
      (progress, step) => carriedOut(startOf(context, progress), step),
      carriedOut(
        { ...startOf(context, unchanged(context.scene)), isCentred: true, widest, isShrunk: !!widest },
        first!,
      ),
    );
  return tried(attempt) ?? atWidest(context, attempt);
}

/** A thing that has no room at its place goes on another side of what it was to be by, or else on free ground. */
function elsewhere(context: Context, progress: Progress, step: Step): Progress | undefined {
  const side = step.find(({ key }) => /^(?:leftOf|rightOf|before|behind|beside)$/.test(key));
  if (!side || step[0]!.key !== 'make' || !tokenOf(context, step[0]!.values[0])?.thing) return undefined;
  const placeless = step.filter(({ key }) => ![...PLACE_KEYS, ...GO_KEYS, 'gap', 'align'].includes(key));
  const attempt = (own: Step) => tried(() => carriedOut({ ...startOf(context, progress), isDisplaced: true }, own));
  const sides = ['leftOf', 'rightOf', 'behind', 'before'].filter((key) => key !== side.key);
  for (const key of sides) {
    const found = attempt([...placeless, { ...side, key }]);
    if (found) return found;
  }
  return attempt(placeless);
}

/** The progress after one more step; undefined when the step means nothing here. An impossible one ends the program. */
export function afterStep(context: Context, progress: Progress, step: Step): Progress | undefined {
  if (progress.problem) return progress;
  const run = startOf(context, progress);
  try {
    return carriedOut(run, step);
  } catch (error) {
    if (error instanceof Impossible) {
      const fitted =
        error instanceof TooLarge
          ? (shrunk(context, progress, step) ?? withRoomLeft(context, [...progress.steps, step]))
          : undefined;
      const failed = { ...unchanged(context.scene), referents: run.referents, problem: error.message };
      return fitted ?? (error instanceof NoRoom ? elsewhere(context, progress, step) : undefined) ?? failed;
    }
    if (meansNothing(error)) return undefined;
    throw error;
  }
}

export const runProgram = (context: Context, steps: readonly Step[]): Progress | undefined =>
  steps.reduce<Progress | undefined>(
    (progress, step) => progress && afterStep(context, progress, step),
    unchanged(context.scene),
  );
