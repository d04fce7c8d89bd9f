// A build from its first entry in the journal to its report, however it ends.
import { describeActions, describePlan } from '../../../agent/world/describe.js';
import type { Purpose } from '../../journal/entries.js';
import { actionsOf, type Change } from '../../minecraft/building/blocks.js';
import { BuildError } from '../../minecraft/building/body.js';
import { Builder, type Failure } from '../../minecraft/building/builder.js';
import { progressOf, tidyingOf, type Work } from '../../minecraft/building/work.js';
import { type Context, Stopped } from '../context.js';
import type { Addressee } from '../hearing/request.js';
import { counted, describeFailures } from '../reports.js';
import { Build } from './build.js';

/** What a build has to say for itself, besides what the world shows. */
export interface Ending {
  failures?: Failure[];
  /** Comes before the report. */
  preface?: string;
  /** Comes after it. */
  note?: string;
}

export async function runOnce(build: Build): Promise<Ending> {
  return { failures: await build.run() };
}

/** `run` may do more than run the build once, as a turn does when it is amended. */
export async function construct(context: Context, purpose: Purpose, changes: Change[], run = runOnce): Promise<void> {
  const { body } = context;
  const build = new Build(context, purpose, changes);
  const ending = await run(build).catch((error): Ending => {
    if (body.link.signal.aborted || error instanceof BuildError) throw error;
    if (context.signal.reason instanceof Stopped) return { preface: 'Stopped.' };
    throw error;
  });
  await conclude(context, context, build.work, {
    preface: { undo: 'Undo:', redo: 'Redo:' }[purpose as string],
    ...ending,
  });
}

/** Ends a build that a crash, a lost connection or a hindrance left open. */
export async function recover(context: Context): Promise<void> {
  const { open } = context.journal.history;
  if (!open) return;
  context.display.showActivity('building');
  await context.body.prepare(context.signal);
  await conclude(context, open, structuredClone(open), { preface: 'I was interrupted.' });
}

async function conclude(
  context: Context,
  to: Addressee,
  work: Work,
  { failures = [], preface, note }: Ending,
): Promise<void> {
  const { body, journal } = context;
  const blockAt = body.site.blockAt.bind(body.site);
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
  journal.write({ type: 'end', done, left });
  const failed = [...new Map([...failures, ...untidy].map((failure) => [String(failure.at), failure])).values()];
  const unexplained = left.filter(({ at }) => !failed.some((failure) => String(failure.at) === String(at)));
  const tidied = tidying.changes.length - untidy.length;
  const sentences = [
    preface,
    describeActions(actionsOf(done)),
    tidied > 0 && `Tidied ${counted(tidied, 'cell')} that I had used to get there.`,
    unexplained.length > 0 && `Left undone: ${describePlan(actionsOf(unexplained))}.`,
    ...describeFailures(failed, body.site.origin),
    note,
  ];
  context.chat.reply(sentences.filter(Boolean).join(' '), to);
}
