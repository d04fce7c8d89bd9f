// A build from its first entry in the journal to its report, however it ends.
import { describeActions, describePlan, listed } from '../../agent/world/describe.js';
import type { Purpose } from '../journal/entries.js';
import { actionsOf, type Change } from '../minecraft/building/blocks.js';
import { Hindrance } from '../minecraft/building/body.js';
import { Builder, type Failure } from '../minecraft/building/builder.js';
import { progressOf, tidyingOf, type Work } from '../minecraft/building/work.js';
import { type Job, Stopped } from './job.js';
import { counted, describeFailures } from './reports.js';

/** What a build has to say for itself, besides what the world shows. */
export interface Ending {
  failures?: Failure[];
  /** Comes before the report. */
  preface?: string;
  /** Comes after it. */
  note?: string;
}

/** Builds the journal's open work. */
export function buildOpenWork(job: Job, signal = job.signal): Promise<Failure[]> {
  job.showActivity('building');
  return new Builder(job.body, job.journal.history.open!, {
    signal,
    onTemporary: (change) => job.journal.write({ type: 'temporary', change }),
    onInTheWay: (players) => job.reply(`${listed(players)}, please step aside: a block goes where you stand.`),
  }).run();
}

/** `build` may do more than build the work once, as a turn does when it is amended. */
export async function construct(
  job: Job,
  purpose: Purpose,
  changes: Change[],
  build = async (): Promise<Ending> => ({ failures: await buildOpenWork(job) }),
): Promise<void> {
  const { architect, whisper, body, journal } = job;
  journal.write({ type: 'begin', architect, whisper, world: body.link.world, purpose, changes });
  body.zoneWorld = journal.history.world;
  const ending = await build().catch((error): Ending => {
    if (body.link.signal.aborted || error instanceof Hindrance) throw error;
    if (job.signal.reason instanceof Stopped) return { preface: 'Stopped.' };
    throw error;
  });
  await conclude(job, { preface: { undo: 'Undo:', redo: 'Redo:' }[purpose as string], ...ending });
}

/** Ends a build that a crash, a lost connection or a hindrance left open. */
export async function recover(job: Job): Promise<void> {
  if (!job.journal.history.open) return;
  job.showActivity('building');
  await job.body.prepare(job.signal);
  await conclude(job, { preface: 'I was interrupted.' });
}

async function conclude(job: Job, { failures = [], preface, note }: Ending): Promise<void> {
  const { body, journal } = job;
  const work = journal.history.open!;
  const nameAt = body.zone.nameAt.bind(body.zone);
  // `stop` does not end this: supports always go again.
  const { signal } = body.link;
  if (!body.scan()) await body.prepare(signal);
  const tidying: Work = { changes: tidyingOf(work, nameAt), temporary: [] };
  const onTemporary = (change: Change) => {
    journal.write({ type: 'temporary', change });
    tidying.temporary.push(change);
  };
  const untidy = tidying.changes.length > 0 ? await new Builder(body, tidying, { signal, onTemporary }).run() : [];

  const { done, left } = progressOf(work, nameAt);
  journal.write({ type: 'end', done, left });
  const failed = [...new Map([...failures, ...untidy].map((failure) => [String(failure.at), failure])).values()];
  const unexplained = left.filter(({ at }) => !failed.some((failure) => String(failure.at) === String(at)));
  const tidied = tidying.changes.length - untidy.length;
  const sentences = [
    preface,
    describeActions(actionsOf(done)),
    tidied > 0 && `Tidied ${counted(tidied, 'cell')} that I had used to get there.`,
    unexplained.length > 0 && `Left undone: ${describePlan(actionsOf(unexplained))}.`,
    ...describeFailures(failed, body.zone.origin),
    note,
  ];
  job.reply(sentences.filter(Boolean).join(' '), work);
}
