// The interpreter. The members choose a program, and this counts out its cells.
import { Impossible } from '../things/thing.js';
import * as carrying from './carry-steps.js';
import type { Context, Progress, Run } from './context.js';
import * as editing from './edit-steps.js';
import { MALFORMED, required, SHAPES, type Step } from './language.js';
import { extend, resize } from './resize-steps.js';
import { type Scene, standingBlocks } from './scene.js';
import { makeShape } from './shape-steps.js';
import { alter, makeThing } from './thing-steps.js';

export const MAX_PLAN_BLOCKS = 100_000;

function make(run: Run, step: Step): string {
  const [what] = required(step[0]!.values.length === 1 && step[0]!.values);
  return SHAPES.includes(what as string) ? makeShape(run, step, what as string) : makeThing(run, step);
}

/** Each changes the run, and says in words what it does. */
const VERBS: Record<string, (run: Run, step: Step) => string> = {
  ...{ make, cut: make, alter, resize, extend },
  ...{ remove: editing.remove, paint: editing.paint, fill: editing.fill, revert: editing.revert },
  ...{ move: carrying.move, copy: carrying.copy, turn: carrying.turn, flip: carrying.flip, mirror: carrying.mirror },
};

export const unchanged = ({ grid, things }: Scene): Progress => ({
  ...{ grid, things: [...things], made: [], emptied: [] },
  ...{ words: '', chosen: [], isBare: false, isShrunk: false, referents: [] },
});

/** The progress after one more step; undefined when the step means nothing here. An impossible one ends the program. */
export function afterStep(context: Context, progress: Progress, step: Step): Progress | undefined {
  if (progress.problem) return progress;
  const run: Run = { ...context, ...progress, grid: progress.grid.clone() };
  try {
    const words = VERBS[step[0]!.key]!(run, step);
    if (run.grid.changeCount > MAX_PLAN_BLOCKS)
      throw new Impossible(
        `That is more than ${MAX_PLAN_BLOCKS.toLocaleString('en')} blocks. Make it smaller, or hollow.`,
      );
    const { grid, made, emptied, chosen, isBare, isShrunk, moved, referents } = run;
    const things =
      step[0]!.key === 'remove' ? run.things.filter((thing) => standingBlocks(grid, thing).length) : run.things;
    return {
      grid,
      things,
      made,
      emptied,
      chosen,
      isBare,
      isShrunk,
      moved,
      referents,
      words: progress.words ? `${progress.words}, then ${words}` : words,
    };
  } catch (error) {
    if (error instanceof Impossible)
      return { ...unchanged(context.scene), referents: run.referents, problem: error.message };
    // A size or a place that makes no sense can also lead outside the zone.
    if (error === MALFORMED || error instanceof RangeError) return undefined;
    throw error;
  }
}

export const runProgram = (context: Context, steps: readonly Step[]): Progress | undefined =>
  steps.reduce<Progress | undefined>(
    (progress, step) => progress && afterStep(context, progress, step),
    unchanged(context.scene),
  );
