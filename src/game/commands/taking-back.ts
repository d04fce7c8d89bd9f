// `undo`, `redo` and `continue`, on the journal's one history.
import { netChange } from '../../journal/build-history.js';
import type { Plan } from '../../journal/entries.js';
import { reversed } from '../../minecraft/building/blocks.js';
import { carryOut, reviewOrAsk } from '../building/consent.js';
import { construct } from '../building/construction.js';
import type { Context } from '../context.js';
import { type Outcome, reportOf } from '../reports/builds.js';

/** Several steps get one report. They end at a step that is not wholly taken back, and before a reset. */
export async function takeBack(context: Context, verb: 'undo' | 'redo', steps = 1): Promise<void> {
  const { builds } = context.journal.history;
  const source = verb === 'undo' ? builds.undoable : builds.redoable;
  if (source.length === 0) return context.reply(`There is nothing to ${verb}.`);
  const outcomes: Outcome[] = [];
  while (outcomes.length < steps && source.length > 0 && !(outcomes.length > 0 && source.at(-1)!.reset)) {
    const plan: Plan = { purpose: verb, changes: reversed(source.at(-1)!.changes) };
    const review = reviewOrAsk(context, plan);
    if (!review) break;
    outcomes.push(await construct(context, plan, review));
    if (outcomes.at(-1)!.left.length > 0 || context.signal.aborted) break;
  }
  const last = outcomes.at(-1);
  if (!last) return;
  const label = verb === 'undo' ? 'Undo' : 'Redo';
  const outcome = {
    ...last,
    preface: last.preface ?? (outcomes.length > 1 ? `${label}, ${outcomes.length} turns:` : `${label}:`),
    done: netChange(outcomes.map(({ done }) => done)),
    failures: outcomes.flatMap(({ failures }) => failures),
  };
  context.chat.report(reportOf(outcome, context.body.site), context);
}

export async function continueBuild(context: Context): Promise<void> {
  const { unfinished } = context.journal.history.builds;
  if (!unfinished) return context.reply('There is nothing to continue.');
  return carryOut(context, { purpose: unfinished.purpose, changes: unfinished.left, continues: true });
}
