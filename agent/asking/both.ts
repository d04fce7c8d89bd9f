// "Both", after a question about which of several things: the instruction is decided for each, and the plans are joined.
import { actAfter } from '../dialog/situation.js';
import type { Thing } from '../things/thing.js';
import { cellKey } from '../world/cell.js';
import { askedAgain, type Moment } from './act-verdicts.js';
import { building, replying, type Verdict } from './verdict.js';

const ONE_AT_A_TIME = 'I cannot do that for all of them at once. Tell me about one at a time.';

/** Plans that were made apart give their new things the same id. */
function joinedThings(standing: readonly Thing[], verdicts: readonly Verdict[]): Thing[] {
  const known = new Set(standing.map(({ id }) => id));
  let lastId = Math.max(0, ...known);
  return verdicts
    .flatMap(({ line }) => line.things ?? [])
    .map((thing) => (known.has(thing.id) ? thing : { ...thing, id: ++lastId }));
}

export async function verdictOnBoth(moment: Moment): Promise<Verdict | undefined> {
  const { turn, grid, situation } = moment;
  const { pending } = situation;
  const index = pending.findLastIndex(
    ({ role, text }, own) => role === 'architect' && actAfter(pending[own - 1], text)?.kind === 'both',
  );
  if (index < 0) return undefined;
  const { asked } = await askedAgain(moment, pending[index - 1]!);
  if (asked?.aspect !== 'referent') return undefined;
  if (!asked.choices?.length) return replying(ONE_AT_A_TIME, 'drop');

  const verdicts: Verdict[] = [];
  for (const choice of asked.choices) {
    const verdict = await moment.decide(
      turn.dialog.map((line) => (line === pending[index] ? { ...line, ...choice } : line)),
    );
    // A later line may have been a new instruction, which is for none of them.
    if (verdict.line.effect) return verdict;
    // What else is missing is asked once, for all of them. An offer would cover only one.
    if (verdict.decision === 'ask' && verdict.aspect !== 'confirm' && verdict.aspect !== 'referent')
      return { ...verdict, appraisal: undefined, line: { ...verdict.line, plans: [] } };
    verdicts.push(verdict);
  }
  const cells = verdicts.map(({ actions }) => new Set(actions.map(({ at }) => cellKey(at))));
  const areApart = new Set(cells.flatMap((own) => [...own])).size === cells.reduce((sum, own) => sum + own.size, 0);
  if (!areApart || verdicts.some(({ decision }) => decision !== 'build')) return replying(ONE_AT_A_TIME, 'drop');

  const things = joinedThings(situation.things, verdicts);
  const gone = verdicts.flatMap(({ line }) => line.gone ?? []);
  const actions = grid.changeTo(grid.after(verdicts.flatMap((verdict) => verdict.actions)));
  return {
    ...building(actions, { ...(things.length && { things }), ...(gone.length && { gone }) }),
    confidence: verdicts.reduce((product, { confidence }) => product * confidence, 1),
  };
}
