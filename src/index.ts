import type * as decisions from '../agent/dialog/decision.js';
import { parseTurn } from '../agent/dialog/parse-turn.js';
import type * as turns from '../agent/dialog/turn.js';
import { type AgentSettings, DEVICES, DIALS } from '../agent/ensemble/settings.js';
import { InputError } from '../agent/input/errors.js';
import type { Color } from '../agent/world/classic.js';
import { toVersion1, type Version1 } from '../agent/world/version-1.js';
import { startThreadAgent } from './runners/thread-agent.js';

export type { Aspect } from '../agent/dialog/decision.js';
export { InputError } from '../agent/input/errors.js';
export type { Cell, Facing } from '../agent/world/cell.js';
export type { Color } from '../agent/world/classic.js';
export type { ColorAction as Action } from '../agent/world/version-1.js';

export type Block = [x: number, y: number, z: number, color: Color];
export type Plan = Version1<decisions.Plan>;
export type Decision = Version1<decisions.Decision>;
export type DialogLine = Version1<turns.DialogLine>;
export interface Turn extends Omit<Version1<turns.Turn>, 'blocks'> {
  blocks: Block[];
}

/** What a policy decides on. */
export interface Evidence {
  confidence: number;
  unclear: number;
  /** The leading outcomes, likeliest first. */
  plans: Plan[];
  measures: Record<string, number>;
}

export interface AgentOptions extends AgentSettings {
  /** Takes the place of the `ask` dial. It is not called for small talk, a "yes" or an "undo". */
  policy?: (evidence: Evidence) => 'build' | 'ask';
}

export interface Agent {
  /** Rejects with an `InputError` when the turn is malformed. */
  decide(turn: Turn, options?: { explain?: boolean }): Promise<Decision>;
  close(): Promise<void>;
}

/** Loads an ensemble into a worker thread. An idle agent does not keep the program running. */
export async function createAgent({ policy, models, questionBank, ask, device }: AgentOptions = {}): Promise<Agent> {
  if (ask && !DIALS.includes(ask)) throw new InputError(`ask: expected one of ${DIALS.join(', ')}, got ${ask}`);
  if (device && !DEVICES.includes(device))
    throw new InputError(`device: expected one of ${DEVICES.join(', ')}, got ${device}`);
  const agent = await startThreadAgent({ models, questionBank, ask, device });
  return {
    async decide(given, { explain } = {}) {
      const turn = parseTurn(given);
      if (!policy) return toVersion1(await agent.decide(turn, { explain }));
      const own = toVersion1(await agent.decide(turn, { explain: true }));
      const { plans = [], measures = {}, input, threshold, doubt, answers, ...plain } = own;
      const isOpen = own.decision !== 'reply' && Object.keys(measures).length > 0;
      const force = isOpen ? policy({ confidence: own.confidence, unclear: own.unclear, plans, measures }) : undefined;
      if (force && force !== own.decision) return toVersion1(await agent.decide(turn, { explain, force }));
      return explain ? own : plain;
    },
    close: () => agent.close(),
  };
}

let shipped: Promise<Agent> | undefined;

/** Decides one turn with the shipped ensemble, which the first call loads. */
export async function decide(turn: Turn, options?: { explain?: boolean }): Promise<Decision> {
  shipped ??= createAgent();
  return (await shipped).decide(turn, options);
}
