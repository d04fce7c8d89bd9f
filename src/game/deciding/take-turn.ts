// One turn: listen, decide, and then ask, reply or build.
import type { Decision } from '../../../agent/dialog/decision.js';
import { fingerprintOf } from '../../../agent/world/packing.js';
import { type Change, changesFor } from '../../minecraft/building/blocks.js';
import { carryOut, consentFor } from '../building/consent.js';
import type { Run } from '../building/construction.js';
import { takeBack } from '../commands/taking-back.js';
import type { Context } from '../context.js';
import { movesFor } from '../placing/moving.js';
import { runAndAmend } from './amending.js';
import { type Decided, decide, MOST_RESTARTS, record, textOf } from './decide.js';

/** Responds to the architect's waiting lines. Resolves to the decision, unless the zone has to move first. */
export async function takeTurn(context: Context): Promise<Decision | undefined> {
  const { architect, body, requests, display, journal, signal } = context;
  const { isPlaced } = journal.history;
  for (let restarts = 0; ; restarts++) {
    display.showActivity('listening');
    const lines = await requests.listenTo(architect, signal);
    if (lines.length === 0) return undefined;
    display.showActivity('thinking');
    if (isPlaced) await body.prepare(signal);
    const blocks = isPlaced ? body.scan()! : [];
    const decided = await decide(context, blocks, lines);
    const { decision } = decided;
    if (requests.linesOf(architect).length > lines.length && restarts < MOST_RESTARTS) continue;
    if (await movesFor(context, lines, decision)) return undefined;
    // Nothing waits between the decision's entry and the build's, so no line is left half served.
    if (isPlaced) await body.prepare(signal);
    // There is one history, also when it is the agent that reads a line as an undo.
    const verb = (['undo', 'redo'] as const).find((key) => decision.decision === 'build' && decision.line?.[key]);
    if (verb) {
      requests.remove(lines);
      await takeBack(context, verb, decision.line?.steps);
    } else {
      noteConsent(context, decided);
      const told = withConsent(context, decided);
      record(context, told);
      await respond(context, told.decision, (build) => runAndAmend(context, build, blocks));
    }
    return decision;
  }
}

/** Says the question or the reply, or builds the plan. The body must be prepared. */
export async function respond(context: Context, decision: Decision, run?: Run): Promise<void> {
  context.display.showDecision(context.architect, decision);
  if (decision.decision !== 'build') return context.reply(textOf(decision));
  await carryOut(
    context,
    { purpose: 'turn', changes: changesOf(context, decision), note: decision.note },
    { run, words: decision.line?.words },
  );
}

function changesOf({ body: { site, settings } }: Context, { actions }: Decision): Change[] {
  return changesFor(actions, site.blockAt, settings.material, site.zone);
}

/** An offer that would change the terrain or other people's blocks says so. */
function withConsent(context: Context, decided: Decided): Decided {
  const { decision } = decided;
  const isOffer = decision.decision === 'ask' && decision.aspect === 'confirm';
  const consent = isOffer && consentFor(context, changesOf(context, decision));
  if (!consent) return decided;
  const question = `${textOf(decision)} ${consent.sentence}`;
  return { ...decided, decision: { ...decision, question }, covers: consent.covers };
}

/** Whoever takes such an offer just as it was made has agreed to that too. */
function noteConsent({ architect, journal }: Context, { decision }: Decided): void {
  const offer = journal.history.questions.get(architect);
  if (offer?.type !== 'decision' || !offer.covers || decision.decision !== 'build') return;
  if (fingerprintOf(offer.actions) === fingerprintOf(decision.actions))
    journal.write({ type: 'consent', architect, blocks: offer.covers });
}
