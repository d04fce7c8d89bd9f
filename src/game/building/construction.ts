// A build from its first entry in the journal to its last, however it ends.
import type { Plan } from '../../journal/entries.js';
import type { Change, Failure } from '../../minecraft/building/blocks.js';
import { Builder } from '../../minecraft/building/builder.js';
import type { Review } from '../../minecraft/building/review.js';
import { progressOf, tidyingOf, type Work } from '../../minecraft/building/work.js';
import { type Context, Stopped } from '../context.js';
import { type Outcome, reportOf } from '../reports/builds.js';
import { Build } from './build.js';

/** Runs a build, and resolves to what could not be done. A turn's may run it several times, as it is amended. */
export type Run = (build: Build) => Promise<Failure[]>;

export async function construct(
  context: Context,
  plan: Plan,
  review: Review,
  run: Run = (build) => build.run(),
): Promise<Outcome> {
  const build = new Build(context, plan, review);
  const canContinue = plan.purpose === 'turn' || plan.purpose === 'command';
  try {
    const failures = await run(build).catch((error) => {
      if (context.body.link.signal.aborted || !(context.signal.reason instanceof Stopped)) throw error;
    });
    const outcome = await conclude(context, build.work, [...build.refused, ...(failures ?? [])]);
    return failures ? { ...outcome, note: build.note } : { ...outcome, preface: 'Stopped.', canContinue };
  } finally {
    context.display.update({ progress: undefined });
  }
}

/** Ends a build that a crash, a lost connection or an error left open. */
export async function recover(context: Context): Promise<void> {
  const { open } = context.journal.history.builds;
  if (!open) return;
  context.display.showActivity('building');
  await context.body.prepare(context.signal);
  const outcome = await conclude(context, { changes: open.changes, temporary: [...open.temporary] }, []);
  const canContinue = open.purpose === 'turn' || open.purpose === 'command';
  context.chat.report(reportOf({ ...outcome, preface: 'I was interrupted.', canContinue }, context.body.site), open);
}

/** Afterwards no build is open, and the bot is at the zone and sees all of it. */
export async function getReady(context: Context): Promise<void> {
  await recover(context);
  await context.body.prepare(context.signal);
}

async function conclude({ body, journal, display }: Context, work: Work, failures: Failure[]): Promise<Outcome> {
  const { blockAt } = body.site;
  // `stop` does not end this: supports always go again.
  const { signal } = body.link;
  if (!body.scan()) await body.prepare(signal);
  const tidying: Work = { changes: tidyingOf(work, blockAt), temporary: [] };
  const onTemporary = (change: Change) => {
    journal.write({ type: 'temporary', change });
    tidying.temporary.push(change);
    work.temporary.push(change);
  };
  const untidy = tidying.changes.length > 0 ? await new Builder(body, tidying, { signal, onTemporary }).run() : [];

  const { done, left } = progressOf(work, blockAt);
  const { builds } = journal.history;
  const told = { done: builds.asTold(done), left: builds.asTold(left) };
  journal.write({ type: 'end', done, left });
  display.noteBlocksChanged();
  return { ...told, failures: [...failures, ...untidy], tidied: tidying.changes.length - untidy.length };
}
