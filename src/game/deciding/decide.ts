// Putting lines to the agent, and writing down what it decided.
import type { Decision } from '../../../agent/dialog/decision.js';
import { lineOf } from '../../../agent/dialog/line.js';
import { MAX_LINE_LENGTH } from '../../../agent/dialog/turn.js';
import { shift } from '../../../agent/world/cell.js';
import type { Block } from '../../../agent/world/grid.js';
import type { EntryOf } from '../../journal/entries.js';
import type { Seen } from '../../journal/history.js';
import { BuildError } from '../../minecraft/building/body.js';
import { unlessAborted } from '../../minecraft/connection/wait.js';
import type { Context } from '../context.js';
import type { Request } from '../hearing/request.js';

const DECIDE_DEADLINE_MS = 120_000;
/** How often further lines may send a turn back to the start, so that a flood of them still gets responses. */
export const MOST_RESTARTS = 3;

export interface Decided {
  lines: Request[];
  seen: Seen;
  decision: Decision;
  /** With an offer: the blocks of others that a yes lets Mason change. */
  covers?: Block[];
}

export function textOf({ decision, question, reply }: Decision): string {
  const text = decision === 'ask' ? question || 'What should I build?' : reply || 'There is nothing to change.';
  return text.slice(0, MAX_LINE_LENGTH);
}

function entryOf({ body, journal }: Context, request: Request): EntryOf<'line'> {
  const { origin, zone, isClassic } = body.site;
  const { architect, text, facing, proposal } = request;
  const { feet, pointed }: Partial<Request> = journal.history.isPlaced ? request : {};
  const at = pointed && shift(pointed, origin, -1);
  const stands = feet && !isClassic ? shift(feet, origin, -1) : undefined;
  return { type: 'line', architect, text, facing, at: at && zone.contains(at) ? at : undefined, stands, proposal };
}

export async function decide(context: Context, blocks: Block[], lines: Request[]): Promise<Decided> {
  const { settings, architect, body, journal, signal } = context;
  const { history } = journal;
  signal.throwIfAborted();
  const entries = lines.map((line) => entryOf(context, line));
  const said = [...history.dialog.pending(architect).filter(({ role }) => role === 'architect'), ...lines];
  const saved = body.site.isClassic ? undefined : context.saved.namedIn(said.map(({ text = '' }) => text));
  const options = body.site.isClassic ? {} : { saved, material: body.settings.material };
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new BuildError('I got stuck thinking. Please say it again.')),
    DECIDE_DEADLINE_MS,
  );
  try {
    const deciding = settings.agent.decide(history.turnFor(architect, blocks, entries), { explain: true, ...options });
    const decision = await unlessAborted(deciding, AbortSignal.any([signal, late.signal]));
    return { lines, seen: { blocks, saved }, decision };
  } finally {
    clearTimeout(timer);
  }
}

export function record(context: Context, { lines, seen, decision, covers }: Decided): void {
  const { architect, body, requests, journal } = context;
  const { actions, aspect, answers, confidence, unclear } = decision;
  requests.remove(lines);
  for (const line of lines) journal.write(entryOf(context, line));
  journal.write({
    type: 'decision',
    architect,
    ...journal.history.store(seen),
    decision: decision.decision,
    actions,
    text: decision.decision === 'build' ? undefined : textOf(decision),
    aspect: aspect ?? undefined,
    answers: answers?.length ? answers : undefined,
    covers,
    confidence,
    unclear,
    line: body.site.isClassic ? decision.line : lineOf(decision),
  });
}
