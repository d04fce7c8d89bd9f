import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { type Agent, ASPECTS, type Decision } from '../../agent/dialog/decision.js';
import { actionsSchema, checked, optional, wordOf } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { toVersion1 } from '../../agent/world/version-1.js';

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

/** Runs the user's own command, and exchanges one line with it for each turn. */
export function startCommandAgent(command: string): Agent {
  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // A dead program shows as the end of its output.
  child.stdin.on('error', () => {});
  const stop = (): void => {
    child.stdin.end();
    child.stdout.destroy();
    child.kill();
  };
  const nextLine = async (): Promise<string> => {
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new InputError('it ended without answering');
      if (value.trim()) return value;
    }
  };
  let queue: Promise<unknown> = Promise.resolve();

  return {
    decide({ id, blocks, facing, dialog }) {
      const answer = queue.then(async () => {
        let timer: NodeJS.Timeout | undefined;
        const late = new Promise<never>((_, reject) => {
          timer = setTimeout(() => {
            reject(new InputError('no answer in five minutes'));
            stop();
          }, ANSWER_DEADLINE_MS);
        });
        try {
          child.stdin.write(`${JSON.stringify(toVersion1({ id, version: 1, blocks, facing, dialog }))}\n`);
          return { ...parseDecision(JSON.parse(await Promise.race([nextLine(), late]))), id };
        } catch (error) {
          throw new InputError(
            `--agent failed (${messageOf(error)}); it must write and flush one decision for each line`,
          );
        } finally {
          clearTimeout(timer);
        }
      });
      queue = answer.catch(() => {});
      return answer;
    },
    close: async () => stop(),
  };
}
