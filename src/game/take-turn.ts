// One turn: listen, decide, and then ask, reply or build.
import type { Decision } from '../../agent/dialog/decision.js';
import { MAX_LINE_LENGTH } from '../../agent/dialog/turn.js';
import { type Cell, cellKey } from '../../agent/world/cell.js';
import type { Action, Block } from '../../agent/world/grid.js';
import type { EntryOf } from '../journal/entries.js';
import { type Change, changesFor } from '../minecraft/building/blocks.js';
import { BuildError } from '../minecraft/building/body.js';
import { goalsOf } from '../minecraft/building/work.js';
import { unlessAborted } from '../minecraft/connection/wait.js';
import type { Build } from './building/build.js';
import { construct, type Ending } from './building/construction.js';
import type { Context } from './context.js';
import type { Request } from './hearing/request.js';

const DECIDE_DEADLINE_MS = 120_000;
/** How often further lines may send a turn back to the start, so that a flood of them still gets responses. */
const MOST_RESTARTS = 3;

/** Responds to the architect's waiting lines. Resolves to the decision. */
export async function takeTurn(context: Context): Promise<Decision> {
  const { architect, body, requests } = context;
  for (let restarts = 0; ; restarts++) {
    context.display.showActivity('listening');
    const lines = await requests.listenTo(architect, context.signal);
    context.display.showActivity('thinking');
    await body.prepare(context.signal);
    const blocks = body.scan()!;
    const decision = await decide(context, blocks, lines);
    if (requests.linesOf(architect).length > lines.length && restarts < MOST_RESTARTS) continue;
    // Nothing waits between the decision's entry and the build's, so no line is left half served.
    await body.prepare(context.signal);
    record(context, blocks, lines, decision);
    await respond(context, decision, (build) => buildAndAmend(context, build, blocks, decision));
    return decision;
  }
}

/** Says the question or the reply, or builds the plan. The body must be prepared. */
export async function respond(
  context: Context,
  decision: Decision,
  run = async (build: Build): Promise<Ending> => ({ failures: await build.run(), note: decision.note }),
): Promise<void> {
  context.display.showDecision(context.architect, decision);
  if (decision.decision !== 'build') return context.reply(textOf(decision));
  const { site, settings } = context.body;
  const changes = changesFor(decision.actions, site.blockAt, settings.material);
  await construct(context, 'turn', changes, run);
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

function decide(
  { settings, architect, journal, signal }: Context,
  blocks: Block[],
  lines: Request[],
): Promise<Decision> {
  signal.throwIfAborted();
  const turn = journal.history.turnFor(architect, blocks, lines.map(entryOf));
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new BuildError('I got stuck thinking. Please say it again.')),
    DECIDE_DEADLINE_MS,
  );
  const decision = settings.agent.decide(turn, { explain: true });
  return unlessAborted(decision, AbortSignal.any([signal, late.signal])).finally(() => clearTimeout(timer));
}

function record({ architect, requests, journal }: Context, blocks: Block[], lines: Request[], decided: Decision): void {
  requests.remove(lines);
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
async function buildAndAmend(context: Context, build: Build, blocks: Block[], first: Decision): Promise<Ending> {
  const { architect, requests } = context;
  let { note } = first;
  for (let restarts = 0; restarts < MOST_RESTARTS; restarts++) {
    const interruption = requests.signalOnLine(architect);
    try {
      return { failures: await build.run(AbortSignal.any([context.signal, interruption])), note };
    } catch (error) {
      if (context.signal.aborted || !interruption.aborted) throw error;
    }
    context.display.showActivity('listening');
    const lines = await requests.listenTo(architect, context.signal);
    context.display.showActivity('thinking');
    // An agent that fails here will fail again in the line's own turn, and be reported there.
    const decision = await decide(context, blocks, lines).catch(() => undefined);
    if (decision?.decision !== 'build') break;
    await context.body.prepare(context.signal);
    record(context, blocks, lines, decision);
    context.display.showDecision(context.architect, decision);
    build.amend(amendment(context, build, decision.actions));
    note = decision.note;
  }
  return { failures: await build.run(), note };
}

/** Puts every cell of the build back as it was, except where `actions` say otherwise. */
function amendment({ body }: Context, { work }: Build, actions: Action[]): Change[] {
  const goals = goalsOf(work);
  const original = (cell: Cell) => goals.get(cellKey(cell))?.from ?? body.site.blockAt(cell)!;
  const backAgain = [...goals.values()].map(({ at, from }) => ({ at, from, to: from }));
  return [...backAgain, ...changesFor(actions, original, body.settings.material)];
}
