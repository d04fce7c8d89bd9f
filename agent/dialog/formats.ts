// Turns and decisions as other programs see them. `parseTurn` is the way in for a turn.
import { z } from 'zod';
import { InputError } from '../input/errors.js';
import { toVersion1 } from '../world/version-1.js';
import { checked, optional, wordOf } from './checking.js';
import type { Decision } from './decision.js';
import { lineOf, plainLine } from './line.js';
import { schemasFor } from './parse-turn.js';
import { ASPECTS, gridOf, isOpen, MAX_PLAN_BLOCKS, type Turn, type World } from './turn.js';
import { classicActions, inClassicWorld, inOpenWorld, openActions } from './two-worlds.js';

/** A turn in its own version, ready for `JSON.stringify`. Further keys, such as `gold`, go with it. */
export const writtenTurn = (turn: Turn): object =>
  isOpen(turn) ? turn : toVersion1({ version: 1, ...turn, dialog: turn.dialog.map(plainLine) });

/** A decision in the version of its turn, ready for `JSON.stringify`. */
export function writtenDecision(decision: Decision, turn: World): object {
  if (isOpen(turn)) return { version: 2, ...decision, line: lineOf(decision) };
  const { line, ...released } = decision;
  return toVersion1(released);
}

export function withoutExplanation(decision: Decision): Decision {
  const { plans, measures, input, threshold, gap, cuts, reason, doubt, answers, ...plain } = decision;
  return plain;
}

const fields = z.object({
  id: optional(z.union([z.string(), z.number()])),
  decision: wordOf(['build', 'ask', 'reply']),
  question: optional(z.string()),
  aspect: optional(wordOf(ASPECTS)),
  reply: optional(z.string()),
  note: optional(z.string()),
  confidence: optional(z.number()),
  unclear: optional(z.number()),
  ms: optional(z.number()),
});

/** Reads another program's decision on a turn in that world. Only `decision` is required. */
export function parseDecision(value: unknown, world: World = {}): Decision {
  const { error } = (value ?? {}) as { error?: unknown };
  if (typeof error === 'string') throw new InputError(error);
  const { question = null, aspect = null, confidence, unclear, ms = 0, ...rest } = checked(fields, value);
  const schemas = schemasFor(world);
  const { actions = [] } = checked(z.object({ actions: optional(schemas.actions) }), value);
  if (actions.filter(({ op }) => op === 'place').length > MAX_PLAN_BLOCKS)
    throw new InputError(`actions: a plan may place ${MAX_PLAN_BLOCKS} blocks at most`);
  const asks = Number(rest.decision === 'ask');
  const scores = { confidence: confidence ?? 1 - asks, unclear: unclear ?? asks };
  const decision: Decision = { ...rest, actions, question, aspect, ...scores, ms };
  const { line } = isOpen(world) ? checked(z.object({ line: optional(schemas.line) }), value) : {};
  // A line that leaves its build or its question out still has to carry it.
  return line ? { ...decision, line: { ...lineOf(decision), ...line } } : decision;
}

/** What to send a program that speaks one version, and how to read its answer. */
export function exchangeWith(
  version: 1 | 2,
  turn: Turn,
  material?: string,
): { sent: object; read(answer: unknown): Decision } {
  const told = version === 1 ? inClassicWorld(turn) : inOpenWorld(turn, material);
  if (!told)
    throw new InputError('a version 1 program knows only six colours in 11 x 9 x 11, and this turn needs version 2');
  const { id, zone, ground, blocks, facing, stands, dialog } = told;
  return {
    sent: writtenTurn({ id, version, ...(version === 2 && { zone, ground, stands }), blocks, facing, dialog }),
    read(answer) {
      const decision = { ...parseDecision(answer, told), id };
      if (told === turn) return decision;
      const { line, actions, ...rest } = decision;
      const own = isOpen(turn) ? openActions(actions, gridOf(turn), material) : classicActions(actions);
      if (own.length < actions.length)
        throw new InputError('actions: this turn is in the classic world, which has six colours');
      return { ...rest, actions: own };
    },
  };
}
