import { listed } from '../../../agent/world/describe.js';
import type { Purpose } from '../../journal/entries.js';
import type { Change } from '../../minecraft/building/blocks.js';
import { Builder, type Failure } from '../../minecraft/building/builder.js';
import type { Work } from '../../minecraft/building/work.js';
import type { Context } from '../context.js';

/** A build under way. Each addition to its work is in the journal before the first click for it. */
export class Build {
  readonly work: Work;
  readonly #context: Context;

  constructor(context: Context, purpose: Purpose, changes: Change[]) {
    const { architect, whisper, body, journal } = context;
    journal.write({ type: 'begin', architect, whisper, world: body.link.world, purpose, changes });
    body.zoneWorld ??= body.link.world;
    this.#context = context;
    this.work = { changes: [...changes], temporary: [] };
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
    }).run();
  }
}
