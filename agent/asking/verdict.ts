// A decision before its timing and explanation, and the line that goes with each kind.
import type { Decision, Explanation, Reason } from '../dialog/decision.js';
import { thingsChanged } from '../dialog/line.js';
import { ALREADY_SO } from '../dialog/plain-dialog.js';
import type { DialogLine, Effect, Outcome } from '../dialog/turn.js';
import type { Hypothesis } from '../ensemble/beam.js';
import type { Thing } from '../things/thing.js';
import type { Action, Grid } from '../world/grid.js';
import { nameOf } from '../world/material.js';
import { pack } from '../world/packing.js';
import type { Appraisal } from './appraisal.js';
import type { Question } from './questions/choose.js';

export interface Verdict extends Omit<Decision, 'id' | 'ms' | keyof Explanation> {
  line: DialogLine;
  /** Absent where no member was asked. */
  appraisal?: Appraisal;
  asked?: Question;
  reason?: Reason;
}

/** It builds, or offers to. */
export const hasPlan = ({ decision, aspect }: Verdict): boolean => decision === 'build' || aspect === 'confirm';

const CERTAIN = { question: null, aspect: null, confidence: 1, unclear: 0 };

export const replying = (text: string, effect: Effect): Verdict => ({
  decision: 'reply',
  actions: [],
  ...CERTAIN,
  reply: text,
  line: { role: 'builder', text, effect },
});

export const building = (actions: Action[], rest: Omit<DialogLine, 'role'>): Verdict => ({
  decision: 'build',
  actions,
  ...CERTAIN,
  line: { role: 'builder', ...rest, change: pack(actions) },
});

/** `offer` is what a "yes" builds. */
export const asking = (asked: Question, actions: Action[], offer?: Outcome): Verdict => ({
  decision: 'ask',
  actions,
  ...CERTAIN,
  question: asked.text,
  aspect: asked.aspect,
  asked,
  line: {
    role: 'builder',
    text: asked.text,
    aspect: asked.aspect,
    ...(offer && { offer: { ...offer, change: pack(actions) } }),
  },
});

/** What a plan does besides its actions, given the things that stand. */
export function outcomeOf(plan: Hypothesis, things: readonly Thing[]): Outcome {
  const { account } = plan;
  return account
    ? { ...thingsChanged(things, account.things), ...(account.moved && { moved: account.moved }), words: account.words }
    : {};
}

/** Builds what is still possible of actions that were settled earlier. Blocks that people have changed since stay. */
export function settled(grid: Grid, actions: readonly Action[], rest: Omit<DialogLine, 'role'> = {}): Verdict {
  const after = grid.clone();
  for (const { op, at, block } of actions) {
    if (op === 'place' && after.isFree(at)) after.set(at, block);
    // A door that was opened is still that door.
    if (op === 'remove' && nameOf(after.get(at) ?? '') === nameOf(block)) after.set(at, undefined);
  }
  const change = grid.changeTo(after);
  if (change.length) return building(change, rest);
  const { line, ...reply } = replying(ALREADY_SO, 'drop');
  return { ...reply, line: rest.undo || rest.redo ? { ...line, ...rest } : line };
}
