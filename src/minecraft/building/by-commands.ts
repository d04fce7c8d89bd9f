// Builds with `/fill`, which needs operator rights.
import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { AIR, type Material, nameOf } from '../../../agent/world/material.js';
import { falls } from './block-kinds.js';
import { byMaterial, holdsWater, otherHalfOf, supportOf } from './block-states.js';
import type { Change } from './blocks.js';
import { type Box, cellsOf, mergeIntoBoxes } from './boxes.js';
import { nextTick } from './flight.js';
import type { Round } from './round.js';
import type { Site } from './site.js';
import { Unconfirmed } from './unconfirmed.js';

/** 160 a second. Paper disconnects a client that sends 500 packets a second. */
export const FILLS_PER_TICK = 8;
const MOST_UNCONFIRMED = 64;

/** `at` is the corner by which it is confirmed, and `from` only an id. */
export interface Fill extends Change, Box {}

/** Higher numbers rest on lower ones, and so come later and go earlier. */
const layerOf = byMaterial((block) => {
  if (nameOf(block) === 'water') return 4;
  if (holdsWater(block)) return 3;
  return supportOf(block) || otherHalfOf(block) ? 2 : falls(nameOf(block)) ? 1 : 0;
});

/** A number that sorts a block's placing after that of whatever holds it. */
function stageOf(block: Material, y: number): number {
  const layer = layerOf(block);
  if (layer === 0 || layer === 4) return layer * 1000;
  return layer * 1000 + 500 + (supportOf(block)?.[1] === 1 ? 200 - y : y);
}

/** The changes as few boxes, in an order in which nothing breaks, falls or flows. */
export function fillsFor(changes: readonly Change[]): Fill[] {
  const groups = new Map<string, { stage: number; from: string; to: Material; cells: Cell[] }>();
  const add = (stage: number, at: Cell, from: Material, to: Material) => {
    const key = `${stage} ${nameOf(from)} ${to}`;
    if (!groups.has(key)) groups.set(key, { stage, from: nameOf(from), to, cells: [] });
    groups.get(key)!.cells.push(at);
  };
  for (const { at, from, to } of changes) {
    const goesFirst = layerOf(from) > 0 && (to === AIR || layerOf(to) > 0 || supportOf(from) || otherHalfOf(from));
    if (goesFirst) {
      // The half that drops the item goes first: a door's lower half, or a bed's head.
      const isLater = otherHalfOf(from)?.isFirst === !nameOf(from).endsWith('_bed');
      const y = otherHalfOf(from)?.direction[1] === 1 ? at[1] + 1 : at[1];
      add(-stageOf(from, y) + (isLater ? 0.5 : 0), at, from, AIR);
    }
    if (!goesFirst || to !== AIR) add(stageOf(to, at[1]), at, goesFirst ? AIR : from, to);
  }
  return [...groups.values()]
    .flatMap(({ cells, ...group }) => mergeIntoBoxes(cells).map((box) => ({ ...group, ...box, at: box.max })))
    .sort((a, b) => a.stage - b.stage || cellKey(a.min) - cellKey(b.min));
}

/** It replaces only the block that the plan expects, so one that someone has put there since stays. */
function commandFor(site: Site, { min, max, from, to }: Fill): string {
  if (!site.zone.contains(min) || !site.zone.contains(max)) throw new RangeError('A fill reaches outside the zone');
  const corners = [min, max].flatMap((corner) => site.toWorld(corner).toArray()).join(' ');
  const only = from === AIR ? 'keep' : `replace ${site.catalog.commandText(from)}`;
  return `/fill ${corners} ${site.catalog.commandText(to)} ${only}`;
}

export async function buildByCommands(round: Round): Promise<void> {
  const { body, signal } = round;
  const { bot, site, link } = body;
  const sent = new Unconfirmed<Fill>(bot, site, (fill) => round.onConfirmed(cellsOf(fill)));
  try {
    for (const [index, fill] of fillsFor(round.changes).entries()) {
      if (index % FILLS_PER_TICK === 0 && !(await nextTick(bot, signal))) return;
      if (!link.isOperator || !(await sent.until(() => sent.changes.length < MOST_UNCONFIRMED, signal))) return;
      const standing = site.occupants().flatMap(({ cells }) => cells.map(cellKey));
      const keys = [...cellsOf(fill)].map(cellKey);
      if (fill.to !== AIR && standing.some((key) => keys.includes(key))) return;
      // Half a door has gone with the other half.
      if (fill.to === AIR && [...cellsOf(fill)].every((cell) => site.blockAt(cell) === AIR)) continue;
      sent.add(fill);
      bot.chat(commandFor(site, fill));
    }
  } finally {
    // Commands that have gone out are seen through even after a `stop`, or their blocks would go unrecorded.
    for (const fill of await sent.finish(link.signal)) for (const cell of cellsOf(fill)) round.onRefused(cell);
  }
}
