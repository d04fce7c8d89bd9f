import { listed } from '../../../agent/world/describe.js';
import type { Plan } from '../../journal/entries.js';
import type { Change, Failure } from '../../minecraft/building/blocks.js';
import { Builder } from '../../minecraft/building/builder.js';
import type { Review } from '../../minecraft/building/review.js';
import type { Work } from '../../minecraft/building/work.js';
import type { Context } from '../context.js';
import { ProgressReport } from './progress.js';

/** A build under way. Each addition to its work is in the journal before the first click for it. */
export class Build {
  readonly work: Work;
  /** The part of the plan that Mason will not build. */
  refused: Failure[];
  /** What the report ends with. */
  note: string | undefined;
  readonly #context: Context;
  readonly #progress: ProgressReport;

  constructor(context: Context, { note, ...plan }: Plan, { changes, refused }: Review) {
    const { architect, whisper, body, journal } = context;
    journal.write({ type: 'begin', architect, whisper, world: body.link.world, ...plan, changes });
    body.zoneWorld ??= body.link.world;
    this.#context = context;
    this.work = { changes, temporary: [] };
    this.refused = refused;
    this.note = note;
    this.#progress = new ProgressReport(context, changes);
  }

  amend(changes: Change[]): void {
    this.#context.journal.write({ type: 'amend', changes });
    this.work.changes = this.work.changes.concat(changes);
  }

  /** Resolves to what could not be done. It may be called again after an interruption. */
  run(signal = this.#context.signal): Promise<Failure[]> {
    const { body, journal, display, reply } = this.#context;
    display.showActivity('building');
    return new Builder(body, this.work, {
      signal,
      onTemporary: (change) => {
        journal.write({ type: 'temporary', change });
        this.work.temporary.push(change);
      },
      onInTheWay: (players) => reply(`${listed(players)}, please step aside: a block goes where you stand.`),
      onProgress: (progress) => this.#progress.note(progress),
    }).run();
  }
}
