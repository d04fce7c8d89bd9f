import { z } from 'zod';
import { type Agent, ASPECTS, type Decision } from '../../agent/dialog/decision.js';
import { actionsSchema, checked, optional, wordOf } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import { unlessAborted } from '../minecraft/connection/wait.js';
import { AgentProcess } from './agent-process.js';

const ANSWER_DEADLINE_MS = 300_000;

const decision = z.object({
  id: optional(z.union([z.string(), z.number()])),
  decision: wordOf(['build', 'ask', 'reply']),
  actions: optional(actionsSchema),
  question: optional(z.string()),
  aspect: optional(wordOf(ASPECTS)),
  reply: optional(z.string()),
  note: optional(z.string()),
  confidence: optional(z.number()),
  unclear: optional(z.number()),
  ms: optional(z.number()),
});

/** Reads another program's decision. Only `decision` is required. */
export function parseDecision(value: unknown): Decision {
  const { error } = (value ?? {}) as { error?: unknown };
  if (typeof error === 'string') throw new InputError(error);
  const {
    actions = [],
    question = null,
    aspect = null,
    confidence,
    unclear,
    ms = 0,
    ...rest
  } = checked(decision, value);
  const asks = Number(rest.decision === 'ask');
  return { ...rest, actions, question, aspect, confidence: confidence ?? 1 - asks, unclear: unclear ?? asks, ms };
}

/** Runs the user's own command, and exchanges one line with it for each turn. After a crash it is started again. */
export function startCommandAgent(command: string): Agent {
  let program: AgentProcess | undefined = new AgentProcess(command);
  let isClosed = false;
  let queue: Promise<unknown> = Promise.resolve();

  async function stop(): Promise<void> {
    await program?.stop();
    program = undefined;
  }

  async function exchange(line: string): Promise<unknown> {
    if (isClosed) throw new InputError('it was closed');
    const isFresh = !program;
    program ??= new AgentProcess(command);
    const deadline = AbortSignal.timeout(ANSWER_DEADLINE_MS);
    try {
      const answer = await unlessAborted(program.exchange(line), deadline);
      if (answer !== undefined) return JSON.parse(answer);
    } catch (error) {
      // Its answer may still come, and would be taken for the next turn's.
      await stop();
      throw deadline.aborted ? new InputError('no answer in five minutes') : error;
    }
    await stop();
    // A program that was running may have died before this turn, so a fresh one gets a try.
    if (isFresh) throw new InputError('it ended without answering');
    return exchange(line);
  }

  return {
    decide({ id, blocks, facing, dialog }) {
      const answer = queue.then(async () => {
        try {
          const line = JSON.stringify(toVersion1({ id, version: 1, blocks, facing, dialog }));
          return { ...parseDecision(await exchange(line)), id };
        } catch (error) {
          throw new InputError(
            `--agent failed (${messageOf(error)}); it must write and flush one decision for each line`,
          );
        }
      });
      queue = answer.catch(() => {});
      return answer;
    },
    close() {
      isClosed = true;
      return stop();
    },
  };
}
