// One turn: listen, decide, and then ask, reply or build.
import type { Decision } from '../../agent/dialog/decision.js';
import { MAX_LINE_LENGTH } from '../../agent/dialog/turn.js';
import { type Cell, cellKey } from '../../agent/world/cell.js';
import type { Action, Block } from '../../agent/world/grid.js';
import type { EntryOf } from '../journal/entries.js';
import { type Change, changesFor } from '../minecraft/building/blocks.js';
import { Hindrance } from '../minecraft/building/body.js';
import { goalsOf } from '../minecraft/building/work.js';
import { unlessAborted } from '../minecraft/connection/wait.js';
import { buildOpenWork, construct, type Ending } from './construction.js';
import type { Job } from './job.js';
import type { Request } from './request.js';

const DECIDE_DEADLINE_MS = 120_000;
/** How often further lines may send a turn back to the start, so that a flood of them still gets responses. */
const MOST_RESTARTS = 3;

/** Responds to the architect's waiting lines. Resolves to the decision. */
export async function takeTurn(job: Job): Promise<Decision> {
  const { architect, body, inbox } = job;
  for (let restarts = 0; ; restarts++) {
    job.showActivity('listening');
    const lines = await inbox.listenTo(architect, job.signal);
    job.showActivity('thinking');
    await body.prepare(job.signal);
    const blocks = body.scan()!;
    const decision = await decide(job, blocks, lines);
    if (inbox.linesOf(architect).length > lines.length && restarts < MOST_RESTARTS) continue;
    // Nothing waits between the decision's entry and the build's, so no line is left half served.
    await body.prepare(job.signal);
    record(job, blocks, lines, decision);
    await respond(job, decision, () => buildAndAmend(job, blocks, decision));
    return decision;
  }
}

/** Says the question or the reply, or builds the plan. The body must be prepared. */
export async function respond(
  job: Job,
  decision: Decision,
  build = async (): Promise<Ending> => ({ failures: await buildOpenWork(job), note: decision.note }),
): Promise<void> {
  job.showDecision(decision);
  if (decision.decision !== 'build') return job.reply(textOf(decision));
  const { zone, settings } = job.body;
  const changes = changesFor(decision.actions, (cell) => zone.nameAt(cell)!, settings.material);
  await construct(job, 'turn', changes, build);
}

function textOf({ decision, question, reply }: Decision): string {
  const text = decision === 'ask' ? question || 'What should I build?' : reply || 'There is nothing to change.';
  return text.slice(0, MAX_LINE_LENGTH);
}

const entryOf = ({ architect, text, facing, at, proposal }: Request): EntryOf<'line'> => ({
  type: 'line',
  architect,
  text,
  facing,
  at,
  proposal,
});

function decide({ agent, architect, journal, signal }: Job, blocks: Block[], lines: Request[]): Promise<Decision> {
  signal.throwIfAborted();
  const turn = journal.history.turnFor(architect, blocks, lines.map(entryOf));
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new Hindrance('I got stuck thinking. Please say it again.')),
    DECIDE_DEADLINE_MS,
  );
  const decision = agent.decide(turn, { explain: true });
  return unlessAborted(decision, AbortSignal.any([signal, late.signal])).finally(() => clearTimeout(timer));
}

function record({ architect, inbox, journal }: Job, blocks: Block[], lines: Request[], decided: Decision): void {
  inbox.remove(lines);
  for (const line of lines) journal.write(entryOf(line));
  const { decision, actions, aspect, confidence } = decided;
  const text = decision === 'build' ? undefined : textOf(decided);
  journal.write({
    type: 'decision',
    architect,
    blocks,
    decision,
    actions,
    text,
    aspect: aspect ?? undefined,
    confidence,
  });
}

/**
 * A line that comes during the build is read with the instruction, against the grid as it was before.
 * If that gives a plan, the build turns into it. If not, the build goes on, and the line gets a turn of its own.
 */
async function buildAndAmend(job: Job, blocks: Block[], first: Decision): Promise<Ending> {
  const { architect, inbox, journal } = job;
  let { note } = first;
  for (let restarts = 0; restarts < MOST_RESTARTS; restarts++) {
    const interruption = inbox.signalOnLine(architect);
    try {
      return { failures: await buildOpenWork(job, AbortSignal.any([job.signal, interruption])), note };
    } catch (error) {
      if (job.signal.aborted || !interruption.aborted) throw error;
    }
    job.showActivity('listening');
    const lines = await inbox.listenTo(architect, job.signal);
    job.showActivity('thinking');
    // An agent that fails here will fail again in the line's own turn, and be reported there.
    const decision = await decide(job, blocks, lines).catch(() => undefined);
    if (decision?.decision !== 'build') break;
    await job.body.prepare(job.signal);
    record(job, blocks, lines, decision);
    job.showDecision(decision);
    journal.write({ type: 'amend', changes: amendment(job, decision.actions) });
    note = decision.note;
  }
  return { failures: await buildOpenWork(job), note };
}

/** Puts every cell of the open work back as it was, except where `actions` say otherwise. */
function amendment({ body, journal }: Job, actions: Action[]): Change[] {
  const goals = goalsOf(journal.history.open!);
  const original = (cell: Cell) => goals.get(cellKey(cell))?.from ?? body.zone.nameAt(cell)!;
  const backAgain = [...goals.values()].map(({ at, from }) => ({ at, from, to: from }));
  return [...backAgain, ...changesFor(actions, original, body.settings.material)];
}
