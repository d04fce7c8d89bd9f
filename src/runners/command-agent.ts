import type { Agent } from '../../agent/dialog/decision.js';
import { exchangeWith } from '../../agent/dialog/formats.js';
import type { Turn } from '../../agent/dialog/turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { unlessAborted } from '../minecraft/connection/wait.js';
import { AgentProcess } from './agent-process.js';

const ANSWER_DEADLINE_MS = 300_000;

/**
 * Runs the user's own command, and exchanges one line with it for each turn, in that version of the format.
 * After a crash it is started again.
 */
export function startCommandAgent(command: string, version: 1 | 2 = 1): Agent {
  let program: AgentProcess | undefined = new AgentProcess(command);
  let isClosed = false;
  let queue: Promise<unknown> = Promise.resolve();

  function prepare(turn: Turn, material?: string) {
    try {
      return exchangeWith(version, turn, material);
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      throw new InputError(`${cause.message}; add --agent-version 2 if the program speaks it`, { cause });
    }
  }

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
    worlds: version === 1 ? ['classic'] : ['classic', 'open'],
    decide(turn, { material } = {}) {
      const answer = queue.then(async () => {
        const { sent, read } = prepare(turn, material);
        try {
          return read(await exchange(JSON.stringify(sent)));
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
