import type * as decisions from '../agent/dialog/decision.js';
import { withoutExplanation, writtenDecision } from '../agent/dialog/formats.js';
import { parseTurn } from '../agent/dialog/parse-turn.js';
import type * as turns from '../agent/dialog/turn.js';
import { type AgentSettings, DEVICES, DIALS } from '../agent/ensemble/settings.js';
import { InputError } from '../agent/input/errors.js';
import type { Color } from '../agent/world/classic.js';
import type { Version1 } from '../agent/world/version-1.js';
import { startThreadAgent } from './runners/thread-agent.js';

export type { Aspect, Plan as PlanV2 } from '../agent/dialog/decision.js';
export type { DialogLine as DialogLineV2 } from '../agent/dialog/turn.js';
export { InputError } from '../agent/input/errors.js';
export type { Cell, Facing } from '../agent/world/cell.js';
export type { Color } from '../agent/world/classic.js';
export type { Action as ActionV2, Block as BlockV2 } from '../agent/world/grid.js';
export type { ColorAction as Action } from '../agent/world/version-1.js';

// The plain names are version 1's: the classic world, of six colours in 11 × 9 × 11.
export type Block = [x: number, y: number, z: number, color: Color];
export interface Plan extends Version1<decisions.Plan> {}
export interface DialogLine extends Version1<turns.PlainLine> {}
export interface Decision extends Version1<Omit<decisions.Decision, 'line'>> {}
export interface Turn extends Pick<turns.Turn, 'id' | 'facing'> {
  version?: 1;
  blocks: Block[];
  dialog: DialogLine[];
}

/** A turn in the open world: any block, in a zone of up to 65 × 64 × 65. */
export interface TurnV2 extends turns.Turn {
  version: 2;
}

export interface DecisionV2 extends decisions.Decision {
  version: 2;
  /** Append it to the dialog. */
  line: turns.DialogLine;
}

/** What a policy decides on. Its plans are in the version of the turn. */
export interface Evidence<AnyPlan = Plan> {
  confidence: number;
  unclear: number;
  /** The leading outcomes, likeliest first. */
  plans: AnyPlan[];
  measures: Record<string, number>;
}

export interface AgentOptions<AnyPlan = Plan> extends AgentSettings {
  /** Takes the place of the `ask` dial. It is not called for small talk, a "yes" or an "undo". */
  policy?: (evidence: Evidence<AnyPlan>) => 'build' | 'ask';
}

export interface Agent {
  /** Rejects with an `InputError` when the turn is malformed. */
  decide(turn: Turn, options?: { explain?: boolean }): Promise<Decision>;
  close(): Promise<void>;
}

/** An agent that takes both versions. */
export interface AgentV2 extends Agent {
  decide(turn: TurnV2, options?: { explain?: boolean }): Promise<DecisionV2>;
  decide(turn: Turn, options?: { explain?: boolean }): Promise<Decision>;
}

/** Loads an ensemble into a worker thread. An idle agent does not keep the program running. */
export async function createAgent<AnyPlan = Plan>(options: AgentOptions<AnyPlan> = {}): Promise<AgentV2> {
  const { policy, models, questionBank, ask, device } = options;
  if (ask && !DIALS.includes(ask)) throw new InputError(`ask: expected one of ${DIALS.join(', ')}, got ${ask}`);
  if (device && !DEVICES.includes(device))
    throw new InputError(`device: expected one of ${DEVICES.join(', ')}, got ${device}`);
  const agent = await startThreadAgent({ models, questionBank, ask, device });

  async function byPolicy(turn: turns.Turn, explain?: boolean): Promise<decisions.Decision> {
    const own = await agent.decide(turn, { explain: true });
    const { confidence, unclear, plans, measures = {} } = writtenDecision(own, turn) as Evidence<AnyPlan>;
    const hasPlans = own.decision !== 'reply' && Object.keys(measures).length > 0;
    const force = hasPlans ? policy?.({ confidence, unclear, plans, measures }) : undefined;
    if (force && force !== own.decision) return agent.decide(turn, { explain, force });
    return explain ? own : withoutExplanation(own);
  }

  return {
    async decide(given: unknown, { explain }: { explain?: boolean } = {}) {
      const turn = parseTurn(given);
      const decision = await (policy ? byPolicy(turn, explain) : agent.decide(turn, { explain }));
      return writtenDecision(decision, turn) as Decision & DecisionV2;
    },
    close: () => agent.close(),
  };
}

let shipped: Promise<AgentV2> | undefined;

/** Decides one turn with the shipped ensemble, which the first call loads. */
export function decide(turn: TurnV2, options?: { explain?: boolean }): Promise<DecisionV2>;
export function decide(turn: Turn, options?: { explain?: boolean }): Promise<Decision>;
export async function decide(turn: Turn | TurnV2, options?: { explain?: boolean }): Promise<Decision | DecisionV2> {
  shipped ??= createAgent();
  return (await shipped).decide(turn as Turn, options);
}
