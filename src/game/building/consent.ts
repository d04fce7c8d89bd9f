// Whose blocks: a plan that would change the terrain, or other people's blocks, waits for a yes.
import { cellKey, SIDES, shift } from '../../../agent/world/cell.js';
import { type Block, cellOf } from '../../../agent/world/grid.js';
import { nameOf } from '../../../agent/world/material.js';
import type { Plan } from '../../journal/entries.js';
import { isTerrain } from '../../minecraft/building/block-kinds.js';
import type { Change } from '../../minecraft/building/blocks.js';
import { boxAround, cellsOf } from '../../minecraft/building/boxes.js';
import type { Review } from '../../minecraft/building/review.js';
import type { Context } from '../context.js';
import { prompt } from '../questions.js';
import { describeFailures, describeOthers, reportOf } from '../reports/builds.js';
import { construct, type Run } from './construction.js';

/** Grass dies under a block, and grows back by itself. */
const kindOf = (block: string) => nameOf(block).replace('grass_block', 'dirt');

/** What taking back or finishing a build does was agreed to with that build. */
const isNew = ({ purpose, continues }: Plan) => !continues && (purpose === 'turn' || purpose === 'command');

/** The part of a review that nobody has agreed to yet. */
export function notAgreed({ journal, settings }: Context, { consent }: Review): Change[] {
  // A replay's world is nobody's.
  if (settings.isReplay) return [];
  const { builds } = journal.history;
  return consent.filter(({ at, from }) => builds.allowedBlock(at) !== kindOf(from));
}

/**
 * What a yes covers, so that one structure is asked about once: all of each structure or tree that the plan touches,
 * and, if it touches any terrain, that within a block of the plan.
 */
function covered({ body }: Context, { changes }: Review, asked: Change[]): Block[] {
  const { site } = body;
  const { built, trees } = body.scanParts()!;
  const standing = new Set(
    [...built, ...trees]
      .map(cellOf)
      .filter((cell) => !body.isOwn(cell))
      .map(cellKey),
  );
  const cells = new Map(asked.map(({ at }) => [cellKey(at), at]));
  const touched = asked.map(({ at }) => at).filter((cell) => standing.delete(cellKey(cell)));
  for (const cell of touched) {
    cells.set(cellKey(cell), cell);
    for (const side of SIDES) if (standing.delete(cellKey(shift(cell, side)))) touched.push(shift(cell, side));
  }
  if (asked.some(({ from }) => isTerrain(nameOf(from)))) {
    const { min, max } = boxAround(changes.map(({ at }) => at));
    for (const cell of cellsOf({ min: shift(min, [-1, -1, -1]), max: shift(max, [1, 1, 1]) }))
      if (site.zone.contains(cell) && isTerrain(nameOf(site.blockAt(cell)!))) cells.set(cellKey(cell), cell);
  }
  return [...cells.values()].map((cell) => [...cell, kindOf(site.blockAt(cell)!)]);
}

/** What is to be built for a plan. Undefined if the architect has been asked first: `question` is asked in any case, and
 * `words` say what the plan is. */
export function reviewOrAsk(context: Context, plan: Plan, question?: string, words?: string): Review | undefined {
  const { body } = context;
  // A schematic brings its own foundation, and is built exactly.
  const review = body.review(plan.changes, { groundwork: isNew(plan) && plan.purpose === 'turn' });
  const agreed = new Set(isNew(plan) ? [] : plan.changes.map(({ at }) => cellKey(at)));
  const asked = notAgreed(context, review).filter(({ at }) => !agreed.has(cellKey(at)));
  if (review.changes.length === 0 || (!question && asked.length === 0)) return review;
  const sentences = [
    question ?? (words && `I would ${words}.`),
    asked.length > 0 && `That would change ${describeOthers(asked)}.`,
    ...describeFailures(review.refused, body.site.origin, { isAhead: true }).slice(0, 2),
    !question && 'Shall I go ahead?',
  ];
  const blocks = asked.length > 0 ? covered(context, review, asked) : [];
  prompt(context, sentences.filter(Boolean).join(' '), { kind: 'build', plan, blocks });
  return undefined;
}

/** What an offer must add so that its yes is also the consent, and one question does for two. */
export function consentFor(context: Context, changes: Change[]): { sentence: string; covers: Block[] } | undefined {
  const review = context.body.review(changes, { groundwork: true });
  const asked = notAgreed(context, review);
  if (asked.length === 0) return undefined;
  return { sentence: `That would change ${describeOthers(asked)}.`, covers: covered(context, review, asked) };
}

/** Asks if it must, or else builds and reports. The body must be prepared. */
export async function carryOut(
  context: Context,
  plan: Plan,
  { question, run, words }: { question?: string; run?: Run; words?: string } = {},
) {
  const review = reviewOrAsk(context, plan, question, words);
  if (!review) return;
  const outcome = await construct(context, plan, review, run);
  // A replay is stopped when its viewer goes to another turn.
  if (context.settings.isReplay && context.signal.aborted) return;
  const label = { undo: 'Undo:', redo: 'Redo:' }[plan.purpose as string];
  context.chat.report(reportOf({ ...outcome, preface: outcome.preface ?? label }, context.body.site), context);
}
