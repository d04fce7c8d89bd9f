// A line that comes during a build, and changes it.
import { saysHere, startsOrder } from '../../../agent/dialog/wording.js';
import { type Cell, cellKey } from '../../../agent/world/cell.js';
import type { Action, Block } from '../../../agent/world/grid.js';
import { nameOf } from '../../../agent/world/material.js';
import { changesFor, type Failure } from '../../minecraft/building/blocks.js';
import { type Review, reviewChanges } from '../../minecraft/building/review.js';
import { goalsOf } from '../../minecraft/building/work.js';
import type { Build } from '../building/build.js';
import { notAgreed } from '../building/consent.js';
import type { Context } from '../context.js';
import type { Request } from '../hearing/request.js';
import { actIn } from '../questions.js';
import { decide, MOST_RESTARTS, record } from './decide.js';

const CORRECTS = /^\W*(?:(?:oh|oops|sorry|wait)\W+)*(?:actually|i meant?|make (?:it|that|them))\b|\binstead\b/i;

/**
 * A new order, a line with a place of its own, small talk and a question all get a turn of their own. So does all but
 * a correction in the open world, where "a fence around it" needs the house to stand.
 */
function mayAmend(context: Context, { architect, text }: Request): boolean {
  const kind = actIn(context, architect, text)?.kind;
  if (kind) return kind === 'instead';
  return !startsOrder(text) && !saysHere(text) && (context.body.site.isClassic || CORRECTS.test(text));
}

/**
 * A line that comes during the build is read with the instruction, against the grid as it was before.
 * If that gives a plan, the build turns into it. If not, the build goes on, and the line gets a turn of its own.
 */
export async function runAndAmend(context: Context, build: Build, blocks: Block[]): Promise<Failure[]> {
  const { architect, requests, display, signal } = context;
  for (let restarts = 0; restarts < MOST_RESTARTS; restarts++) {
    const interruption = requests.signalOnLine(architect, (line) => mayAmend(context, line));
    try {
      return await build.run(AbortSignal.any([signal, interruption]));
    } catch (error) {
      if (signal.aborted || !interruption.aborted) throw error;
    }
    display.showActivity('listening');
    const lines = await requests.listenTo(architect, signal);
    display.showActivity('thinking');
    // An agent that fails here will fail again in the line's own turn, and be reported there.
    const decided = await decide(context, blocks, lines).catch(() => undefined);
    if (decided?.decision.decision !== 'build') break;
    await context.body.prepare(signal);
    const review = reviewAnew(context, build, decided.decision.actions);
    if (notAgreed(context, review).length > 0) break;
    record(context, decided);
    display.showDecision(architect, decided.decision);
    const backAgain = [...goalsOf(build.work).values()].map(({ at, from }) => ({ at, from, to: from }));
    build.amend([...backAgain, ...review.changes]);
    Object.assign(build, { refused: review.refused, note: decided.decision.note });
  }
  return build.run();
}

/** What `actions` would have come to, had the build never begun. */
function reviewAnew({ body, journal }: Context, { work }: Build, actions: Action[]): Review {
  const { site, settings } = body;
  const goals = goalsOf(work);
  const blockAt = (cell: Cell) => goals.get(cellKey(cell))?.from ?? site.blockAt(cell);
  const isOwn = (cell: Cell) => nameOf(journal.history.builds.ownBlock(cell) ?? '') === nameOf(blockAt(cell) ?? '?');
  const planned = changesFor(actions, blockAt, settings.material, site.zone);
  return reviewChanges(planned, { zone: site.zone, blockAt, isOwn, isUnused: () => false }, { groundwork: true });
}
