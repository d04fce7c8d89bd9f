// Flies a route, with one click a tick at most, which is within what Paper lets through. It does not wait for a click
// to be confirmed unless the answer is late.
import { type Cell, distance } from '../../../agent/world/cell.js';
import { AIR, nameOf } from '../../../agent/world/material.js';
import { isSameCell } from './block-states.js';
import { dependentsOf } from './dependents.js';
import { canFly, moveTo, nextTick, setFlying } from './flight.js';
import { type Click, Route, type Tick } from './planning/route.js';
import type { Round } from './round.js';
import { Unconfirmed } from './unconfirmed.js';

/** With this many answers late, it sends nothing more until they come. */
const MOST_LATE = 4;

/** Whether the world is still as the route takes it to be, as far as this click goes. */
function isStillRight({ body }: Round, { op, at, from, target }: Click, sent: Unconfirmed<Click>): boolean {
  const { site } = body;
  if (!site.zone.contains(at) || (!sent.has(at) && site.infoAt(at).name !== nameOf(from))) return false;
  if (op === 'dig')
    return dependentsOf(at, site.blockAt).every(
      (dependent) =>
        sent.changes.some((click) => distance(click.at, dependent.at) <= 1 && click.from !== AIR) ||
        nameOf(dependent.material) === nameOf(from),
    );
  const isTaken = site.occupants().some(({ cells }) => cells.some((cell) => isSameCell(cell, at)));
  return (op === 'use' || !isTaken) && (sent.has(target) || site.infoAt(target).name !== AIR);
}

/** False if the route no longer fits the world. */
async function play(round: Round, { feet, click }: Tick, before: Cell, sent: Unconfirmed<Click>): Promise<boolean> {
  const { body, signal } = round;
  const { bot, site, hands } = body;
  const isAt = (position: Cell) => canFly(bot) && distance(site.fromWorld(bot.entity.position), position) < 0.05;
  // A click against a block that never came would put its own block there instead.
  const mayGoOn = () => {
    const late = sent.late();
    const isNeeded = ({ at }: Click) => click && (isSameCell(at, click.target) || isSameCell(at, click.at));
    return late.length < MOST_LATE && !late.some(isNeeded);
  };
  if (sent.isOverdue || !isAt(before)) return false;
  if (!moveTo(bot, site, feet)) {
    // The flight may lead through a block whose digging is not confirmed yet.
    await sent.until(() => sent.changes.length === 0, signal);
    if (!isAt(before) || !moveTo(bot, site, feet)) return false;
  }
  if (click) hands.getReady(click, feet);
  if (!(await nextTick(bot, signal))) return false;
  if (!click) return true;
  if (!(await sent.until(mayGoOn, signal)) || !isAt(feet) || !isStillRight(round, click, sent)) return false;
  if (click.isTemporary) round.onTemporary({ at: click.at, from: click.from, to: click.to });
  sent.add(click);
  await hands.click(site, click);
  return true;
}

/** `sent` is every click of the round. */
function reportLost(round: Round, lost: Click[], sent: Click[]): void {
  const { site, hands } = round.body;
  for (const click of lost) {
    const { at, item, target } = click;
    const now = site.infoAt(at);
    const isStray = sent.some((later) => isSameCell(later.target, at) && nameOf(later.to) === now.name);
    if (click.from === AIR && now.name !== AIR && isStray) round.onTemporary({ at, from: AIR, to: now.material });
    if (item && hands.hotbar.wasDenied(site.catalog.itemId(item)!))
      round.onFailure({ at, cause: 'denied', name: nameOf(click.to) });
    else if (!lost.some((other) => other !== click && other.op === 'place' && isSameCell(other.at, target)))
      round.onRefused(at);
  }
}

export async function buildByHand(round: Round): Promise<void> {
  const { body, changes, barred } = round;
  const { bot, site, hands, link } = body;
  let feet = site.fromWorld(bot.entity.position);
  const route = new Route({
    world: site,
    feet,
    changes,
    mayOpen: (cell) => body.isOwn(cell) && !barred.some((other) => isSameCell(cell, other)),
    occupied: [...barred, ...site.occupants().flatMap(({ cells }) => cells)],
    naive: body.settings.naive,
  });
  const sent = new Unconfirmed<Click>(bot, site, ({ at }) => round.onConfirmed([at]));
  const clicks: Click[] = [];
  setFlying(bot, true);
  try {
    for (const tick of route.ticks()) {
      if (!(await play(round, tick, feet, sent))) return;
      if (tick.click) clicks.push(tick.click);
      feet = tick.feet;
    }
    // What a route gives up half way may only be the consequence of a surprise.
    for (const failure of route.failures) round.onFailure(failure);
  } finally {
    if (!link.signal.aborted) hands.sneak(false);
    // Clicks that have gone out are seen through even after a `stop`, or their blocks would go unrecorded.
    reportLost(round, await sent.finish(link.signal), clicks);
  }
}
