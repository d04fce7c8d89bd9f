// Taking a zone where the architect is, when they call or ask for something further off.
import type { Decision } from '../../../agent/dialog/decision.js';
import { saysHere } from '../../../agent/dialog/wording.js';
import { type Cell, shift } from '../../../agent/world/cell.js';
import { listed } from '../../../agent/world/describe.js';
import { Zone } from '../../../agent/world/zone.js';
import type { Prompt } from '../../journal/entries.js';
import { BuildError } from '../../minecraft/building/body.js';
import { gazeOf } from '../../minecraft/building/gaze.js';
import { findGround } from '../../minecraft/building/scan.js';
import { until } from '../../minecraft/connection/wait.js';
import { getReady, recover } from '../building/construction.js';
import type { Context } from '../context.js';
import { PAGE, type Request } from '../hearing/request.js';
import { prompt } from '../questions.js';
import { positionText } from '../reports/words.js';
import { distanceFrom, NEAR } from './nearness.js';
import { isNewWork, isTurnedAway, originFor, pointsOutside } from './where.js';

const TELEPORT_DEADLINE_MS = 10_000;
/** No selector such as `@a` fits this. */
const PLAIN_NAME = /^[\w.]{1,32}$/;
const NAMES_ZONE = /\b(?:zone|area|plot|site)\b/i;
/** From this close to the zone, Mason can stand beside whoever calls it. */
const AT_EDGE = 3;

/** A classic zone that was given a place at the start stays there, until someone says "zone here". */
const isFixed = ({ body, settings }: Context) => body.site.isClassic && settings.origin !== undefined;

export async function beginGame({ body, journal, display, keepsZone }: Context, origin: Cell, zone: Zone) {
  await body.stopResting();
  journal.moveGame({ origin, zone });
  body.moveTo(origin, journal.history.zone);
  keepsZone.clear();
  display.noteBlocksChanged();
}

/** The zone, with the ground that the world has there. */
export function zoneAt({ body }: Context, origin: Cell): Zone {
  const { zone, isClassic } = body.site;
  return isClassic ? zone : new Zone(zone.size, findGround(body.bot, origin));
}

async function moveZone(context: Context, origin: Cell): Promise<void> {
  const { body, journal, signal } = context;
  const { isPlaced } = journal.history;
  // An old zone that is out of reach must not keep Mason from a new one.
  await recover(context).catch((error) => error instanceof BuildError || Promise.reject(error));
  await beginGame(context, origin, zoneAt(context, origin));
  await body.prepare(signal);
  const { size } = body.site.zone;
  const faults = body.site.faults();
  const verdict = faults.length > 0 ? ` It is a poor place: ${listed(faults)}.` : '';
  context.reply(
    isPlaced
      ? `The zone is now centred on ${positionText(origin)}, and the old build stays.${verdict}`
      : `I build in a zone of ${size[0]} by ${size[2]} blocks, centred on ${positionText(origin)}.${verdict}`,
  );
}

/** The request with its architect's place. To find someone who is out of sight, an operator teleports. */
async function locate({ body, signal }: Context, request: Request): Promise<Request> {
  const { bot, link } = body;
  const { architect } = request;
  if (architect === PAGE) throw new BuildError('I cannot see where you stand. Say that in the game, near me.');
  if (request.feet) return request;
  const command = `/tp ${bot.username} ${architect}`;
  const gaze = () => gazeOf(bot, body.site, architect);
  if (!gaze() && link.isOperator && PLAIN_NAME.test(architect)) {
    await body.stopResting();
    bot.chat(command);
    await until(bot, 'physicsTick', () => gaze() !== undefined, { ms: TELEPORT_DEADLINE_MS, signal });
  }
  const { stands, facing, pointed } = gaze() ?? {};
  if (!stands) throw new BuildError(`I cannot see you from here. Bring me to you, and say it again: ${command}`);
  const { origin } = body.site;
  return { ...request, facing, feet: shift(origin, stands), pointed: pointed && shift(origin, pointed) };
}

type MoveOffer = Extract<Prompt['about'], { kind: 'move' }>;

function offerToMove(context: Context, reason: string, offer: Omit<MoveOffer, 'kind'>): void {
  const hasBuilt = context.journal.history.builds.undoable.length > 0;
  const warning = hasBuilt ? ' What I have built stays, and I can no longer undo it.' : '';
  prompt(context, `${reason} my zone. Shall I move the zone to you?${warning}`, { kind: 'move', ...offer });
}

/** "Come here", "build here" and "zone here". A move ends `undo`, so near its builds only the last moves the zone unasked. */
export async function callMason(context: Context, call: Request): Promise<void> {
  const { body, journal, reply } = context;
  const { site } = body;
  const { isPlaced, builds } = journal.history;
  const isCome = call.command?.kind === 'come';
  const away = call.feet ? distanceFrom(site.zone, shift(call.feet, site.origin, -1)) : Number.POSITIVE_INFINITY;
  if (isPlaced && call.architect === PAGE)
    return reply(
      isCome ? 'I am here.' : 'I cannot see where you stand, so the zone stays. Tell me what to build in it.',
    );
  if (isPlaced && isCome && away <= (site.isClassic ? NEAR : AT_EDGE))
    return getReady(context).then(() => reply('I am here. Say "zone here" if the zone should move.'));
  if (isPlaced && isCome && isFixed(context))
    return reply(`I stay at my zone, at ${positionText(site.origin)}. "Zone here" moves it to you.`);

  const origin = originFor(site, await locate(context, call));
  if (builds.undoable.length === 0 || away > NEAR || NAMES_ZONE.test(call.text)) return moveZone(context, origin);
  if (!isCome && site.zone.contains(shift(origin, site.origin, -1)))
    return reply('That is in my zone. Tell me what to build there, or say "zone here" to move the zone.');
  return offerToMove(context, isCome ? 'You are outside' : 'That place is outside', { origin, lines: [] });
}

/**
 * Called before a decision takes effect. True if the lines ask for something where the zone is not. The zone has then
 * moved, and they wait to be decided again; or the architect has been asked whether it should.
 */
export async function movesFor(context: Context, lines: Request[], decision: Decision): Promise<boolean> {
  const { architect, body, journal, requests, keepsZone } = context;
  const { history } = journal;
  const last = lines.findLast(({ text }) => saysHere(text)) ?? lines.at(-1)!;
  // With no zone, or with "here" outside it, an order may get a reply only because it could not be understood.
  const { effect } = decision.line ?? {};
  const mayBeOrder = effect !== 'aside' && (saysHere(last.text) || (!history.isPlaced && effect === 'drop'));
  if (decision.decision === 'reply' && !mayBeOrder) return false;
  if (!history.isPlaced) {
    const found = await locate(context, last);
    await moveZone(context, originFor(body.site, found));
    Object.assign(last, found, { isZoneSettled: true });
    return true;
  }
  if (architect === PAGE || isFixed(context) || lines.some(({ isZoneSettled }) => isZoneSettled)) return false;
  const isFirstLine = history.dialog.pending(architect).length === 0;
  const isElsewhere = isFirstLine && !keepsZone.has(architect) && isNewWork(body.site, decision);
  const isOutOfSight = !last.feet && saysHere(last.text);
  if (!isOutOfSight && !pointsOutside(body.site, last) && !(isElsewhere && isTurnedAway(body.site, last))) return false;

  const found = await locate(context, last);
  const origin = originFor(body.site, found);
  // A new game has no dialog, so the instruction that a question was about goes along.
  const earlier = history.dialog
    .pending(architect)
    .flatMap(({ role, text }) => (role === 'architect' && text ? { text } : []));
  const own = lines.map((line) => (line === last ? found : line));
  requests.remove(lines);
  offerToMove(context, saysHere(last.text) ? 'That place is outside' : 'You are away from', {
    origin,
    lines: [...earlier, ...own.map(({ text, facing, feet, pointed }) => ({ text, facing, feet, pointed }))],
  });
  return true;
}

/** After a no, what was not tied to a place is built in the zone, and that architect is not asked so again. */
export async function answerMoveOffer(context: Context, { origin, lines }: MoveOffer, isYes: boolean): Promise<void> {
  const { architect, whisper, requests, keepsZone } = context;
  if (!isYes && (lines.length === 0 || lines.some(({ text }) => saysHere(text))))
    return context.reply('Left as it is.');
  if (isYes) await moveZone(context, origin);
  else keepsZone.add(architect);
  requests.putFirst(lines.map((line) => ({ ...line, architect, whisper, isZoneSettled: true })));
}
