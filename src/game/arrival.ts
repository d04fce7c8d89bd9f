// What Mason does unasked: on joining, and when it finds itself away from its work.
import { listed } from '../../agent/world/describe.js';
import type { Journal } from '../journal/journal-writer.js';
import type { Body } from '../minecraft/building/body.js';
import { canFly, stationOf } from '../minecraft/building/flight.js';
import { inSite } from '../minecraft/building/site.js';
import type { Audience } from './audience.js';
import { recover } from './construction.js';
import type { Job } from './job.js';
import { PAGE, type Request } from './request.js';

/** Whoever teleports the bot may want it there, as for "zone here". */
const STAY_AFTER_TELEPORT_MS = 30_000;

export async function returnToWork(job: Job): Promise<void> {
  await recover(job);
  await job.body.prepare(job.signal);
}

/** `unanswered` is the lines that the last connection left without a response. */
export async function arrive(job: Job, audience: Audience, unanswered: Request[]): Promise<void> {
  const { body, reply } = job;
  for (const line of new Map(unanswered.map((request) => [request.architect, request])).values())
    reply(`I lost my connection before I got to "${line.text.slice(0, 80)}". Please say it again.`, line);

  const online = Object.keys(body.bot.players).find((name) => name !== body.bot.username && audience.obeys(name));
  const architect = { architect: online ?? PAGE };
  const need = body.need();
  if (need) return reply(need, architect);
  await returnToWork(job);
  const faults = body.zone.faults();
  if (faults.length > 0) reply(`The zone is a poor place: ${listed(faults)}.`, architect);
}

/** Calls `goBack` after a death or a teleport, and when an interrupted build can be tidied at last. */
export function watchOver(body: Body, journal: Journal, goBack: () => void): void {
  const { bot, link } = body;
  const check = () => {
    const isAway = !inSite(stationOf(bot, body.zone));
    if (!link.signal.aborted && !body.need() && (isAway || journal.history.open)) goBack();
  };
  let timer: NodeJS.Timeout | undefined;
  let hasDied = false;
  const checkAfter = (ms: number) => {
    clearTimeout(timer);
    timer = setTimeout(check, ms).unref();
  };
  bot.on('death', () => {
    hasDied = true;
  });
  bot.on('forcedMove', () => {
    checkAfter(hasDied || journal.history.open ? 0 : STAY_AFTER_TELEPORT_MS);
    hasDied = false;
  });
  bot.on('game', () => {
    if (canFly(bot)) checkAfter(0);
  });
}
