// Puts plainer lines to the members in place of the architect's, and joins the plans into one.
import type { Reason } from '../../dialog/decision.js';
import { situationOf } from '../../dialog/situation.js';
import { type DialogLine, gridOf, type Turn } from '../../dialog/turn.js';
import type { Hypothesis } from '../../ensemble/beam.js';
import type { Cell } from '../../world/cell.js';
import { fingerprintOf } from '../../world/packing.js';
import { boundsOf } from '../../world/pieces.js';
import type { Moment } from '../act-verdicts.js';
import type { Appraisal } from '../appraisal.js';
import type { Judging } from '../judge.js';
import { chooseQuestion } from '../questions/choose.js';
import { groundingOf } from '../questions/grounding.js';
import { isRefused } from '../ruled-out.js';
import { asking, hasPlan, outcomeOf, type Verdict } from '../verdict.js';

export interface Rewording extends Moment {
  judging: Judging;
  /** Decides a turn with its words as they are. */
  decidePlainly(turn: Turn): Promise<Verdict>;
}

/** A line as a rule words it, with the cell that its "here" or "this one" means. */
export interface Said {
  text: string;
  at?: Cell;
}

/** The "here" that puts something new where these cells are. */
export function spotOf(cells: readonly Cell[]): Cell {
  const { min, max } = boundsOf(cells);
  return [(min[0] + max[0]) >> 1, Math.max(0, min[1]), (min[2] + max[2]) >> 1];
}

/** The steps so far, and the turn that they lead to. */
export interface Progress {
  turn: Turn;
  verdicts: Verdict[];
}

export const startOf = ({ turn }: Rewording): Progress => ({
  turn: { ...turn, dialog: [...turn.dialog, { role: 'builder', effect: 'drop' }] },
  verdicts: [],
});

export function after({ turn, verdicts }: Progress, said: DialogLine[], verdict: Verdict): Progress {
  const line: DialogLine = verdict.line.offer ? { role: 'builder', ...verdict.line.offer } : verdict.line;
  const blocks = gridOf(turn).after(verdict.actions).blocks();
  return { turn: { ...turn, blocks, dialog: [...turn.dialog, ...said, line] }, verdicts: [...verdicts, verdict] };
}

/** Undefined where the members have no plan for it that is worth offering. */
export async function withStep(rewording: Rewording, progress: Progress, said: Said): Promise<Progress | undefined> {
  const line = { ...rewording.situation.pending.at(-1)!, ...said };
  const verdict = await rewording.decidePlainly({ ...progress.turn, dialog: [...progress.turn.dialog, line] });
  return hasPlan(verdict) ? after(progress, [line], verdict) : undefined;
}

export async function afterSteps(rewording: Rewording, steps: readonly Said[]): Promise<Progress | undefined> {
  let progress: Progress | undefined = startOf(rewording);
  for (const said of steps) progress = progress && (await withStep(rewording, progress, said));
  return progress;
}

/** The members' reading of the last step that they read, with the joined plan as its only one. */
export function joined({ grid, situation }: Rewording, { turn, verdicts }: Progress): Appraisal | undefined {
  const last = verdicts.findLast(({ appraisal }) => appraisal?.best?.account)?.appraisal;
  if (!last || verdicts.length === 1) return last && { ...last, situation };
  const words = verdicts.map(({ line }) => (line.undo ? 'take my last build back' : (line.offer ?? line).words));
  const best: Hypothesis = {
    ...last.best!,
    actions: grid.changeTo(gridOf(turn)),
    probability: verdicts.reduce((product, { appraisal }) => product * (appraisal?.best?.probability ?? 1), 1),
    account: { ...last.best!.account!, words: words.join(', then '), things: situationOf(turn.dialog).things },
  };
  return words.every(Boolean) && best.actions.length ? { ...last, grid, situation, beam: [best], best } : undefined;
}

export interface Framing {
  reason: Reason;
  /** The case of the bank's question. */
  case?: string;
  /** What the line names and the zone lacks. */
  absent?: string;
  leftOut?: string;
}

/** An offer that stands in for whatever was pending. */
export function offerOf(rewording: Rewording, progress: Progress, framing: Framing): Verdict | undefined {
  const { judging, situation } = rewording;
  const appraisal = joined(rewording, progress);
  if (!appraisal || isRefused(appraisal, appraisal.best!)) return undefined;
  const { slots, answers } = groundingOf('confirm', appraisal);
  const grounding = { case: framing.case ?? '', slots: { ...slots, absent: framing.absent }, answers };
  const question = chooseQuestion(judging.bank, judging.model.ranker, 'confirm', grounding, appraisal);
  if (!question) return undefined;
  const text = framing.leftOut ? `${question.text} That leaves out ${framing.leftOut}.` : question.text;
  const offer = asking({ ...question, text }, appraisal.best!.actions, outcomeOf(appraisal.best!, situation.things));
  const plans = appraisal.beam.map(({ actions }) => fingerprintOf(actions));
  return {
    ...offer,
    line: { ...offer.line, plans, ...(situation.pending.length > 1 && { effect: 'replace' }) },
    confidence: progress.verdicts.reduce((product, { confidence }) => product * confidence, 1),
    unclear: Math.max(...progress.verdicts.map(({ unclear }) => unclear)),
    reason: framing.reason,
    appraisal,
  };
}
