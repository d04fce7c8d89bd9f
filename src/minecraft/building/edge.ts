import type { Cell } from '../../../agent/world/cell.js';
import type { Body } from './body.js';
import { canFly, flyTo, nextTick } from './flight.js';

const MARKS_PER_SIDE = 8;

/** Flies once round the zone, and as an operator leaves sparks along its edge. No block changes. False if it can do neither. */
export async function showEdge(body: Body, signal: AbortSignal): Promise<boolean> {
  const { bot, site, link } = body;
  await body.prepare(signal);
  const [east, top, south] = site.zone.max;
  const corners = [
    [east, south],
    [east, -south],
    [-east, -south],
    [-east, south],
    [east, south],
  ] as const;
  const aboveGround = (x: number, z: number): Cell => {
    let y = top;
    while (y > 0 && site.isPassable([x, y - 1, z])) y--;
    return [x, y, z];
  };
  for (const [side, [fromX, fromZ]] of corners.slice(0, -1).entries()) {
    const [toX, toZ] = corners[side + 1]!;
    if (side === 0) await flyTo(bot, site, aboveGround(fromX, fromZ), signal);
    for (let mark = 1; mark <= MARKS_PER_SIDE; mark++) {
      const between = (from: number, to: number) => Math.round(from + ((to - from) * mark) / MARKS_PER_SIDE);
      const place = aboveGround(between(fromX, toX), between(fromZ, toZ));
      if (!(await flyTo(bot, site, place, signal))) await nextTick(bot, signal);
      const { x, y, z } = site.toWorld(place).offset(0.5, 1.5, 0.5);
      if (link.isOperator) bot.chat(`/particle end_rod ${x} ${y} ${z} 0 1 0 0 30 force`);
    }
  }
  return canFly(bot) || link.isOperator;
}
