// What Mason does unasked: on joining, and when it finds itself away from its work.
import { listed } from '../../agent/world/describe.js';
import type { Journal } from '../journal/journal-writer.js';
import type { Body } from '../minecraft/building/body.js';
import { canFly, stationOf } from '../minecraft/building/flight.js';
import { getReady } from './building/construction.js';
import type { Context } from './context.js';
import { PAGE, type Request } from './hearing/request.js';
import { beginGame, zoneAt } from './placing/moving.js';
import type { Dispatcher } from './queue/dispatcher.js';

/** Whoever teleports the bot may want it there, as for "zone here". */
const STAY_AFTER_TELEPORT_MS = 30_000;

/** `unanswered` is the lines that the last connection left without a response. */
export async function arrive(context: Context, unanswered: Request[]): Promise<void> {
  const { body, chat, architects, journal } = context;
  for (const line of new Map(unanswered.map((request) => [request.architect, request])).values())
    chat.reply(`I lost my connection before I got to "${line.text.slice(0, 80)}". Please say it again.`, line);

  const online = Object.keys(body.bot.players).find((name) => name !== body.bot.username && architects.includes(name));
  const architect = { architect: online ?? PAGE };
  const need = body.need();
  if (need) return chat.reply(need, architect);
  if (!journal.history.isPlaced)
    return chat.reply('Say "come here" where I should build, or just tell me what to build.', architect);
  await getReady(context);
  // A new game could not know its ground before the world was in sight.
  if (journal.isBlank) await beginGame(context, body.site.origin, zoneAt(context, body.site.origin));
  const faults = body.site.faults();
  if (faults.length > 0) chat.reply(`The zone is a poor place: ${listed(faults)}.`, architect);
}

/** Goes back to work after a death or a teleport, and when an interrupted build can be tidied at last. */
export function watchOver(body: Body, journal: Journal, dispatcher: Dispatcher): void {
  const { bot, link } = body;
  const check = () => {
    const isAway = journal.history.isPlaced && !body.site.isNear(stationOf(bot, body.site));
    if (link.signal.aborted || body.need() || dispatcher.isBusy || !(isAway || journal.history.builds.open)) return;
    dispatcher.schedule({ architect: PAGE }, getReady).catch(() => {});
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
    checkAfter(hasDied || journal.history.builds.open ? 0 : STAY_AFTER_TELEPORT_MS);
    hasDied = false;
  });
  bot.on('game', () => {
    if (canFly(bot)) checkAfter(0);
  });
}
