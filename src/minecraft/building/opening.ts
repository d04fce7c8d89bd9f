import type { Peeling } from './peeling.js';
import { Kind, NEIGHBORS, spotInZone, UP } from './site.js';

/** Straight ways in from `spot`, of every length: peepholes, and level tunnels that are tall enough to fly along. */
function* tunnels(peeling: Peeling, spot: number): Generator<number[]> {
  const { kinds } = peeling.site;
  for (const step of NEIGHBORS)
    for (const rows of Math.abs(step) === UP ? [[0]] : [[0], [0, UP], [0, -UP]]) {
      const blocks: number[] = [];
      for (let next = spot + step; spotInZone(next); next += step) {
        const slice = rows.map((row) => next + row);
        if (slice.some((cell) => kinds[cell]! > Kind.own)) break;
        const more = slice.filter((cell) => kinds[cell] === Kind.own);
        blocks.push(...more);
        if (more.length > 0) yield [...blocks];
      }
    }
}

/** The fewest standing blocks to take out, and put back later, so that one of the walled-in spots can be reached. */
export function findOpening(peeling: Peeling, walledIn: ReadonlySet<number>): number[] | undefined {
  const ways = [...walledIn]
    .flatMap((spot) => [...tunnels(peeling, spot)].map((blocks) => ({ spot, blocks })))
    .map((way) => ({ ...way, extra: way.blocks.filter((block) => !walledIn.has(block)) }))
    .filter(({ extra }) => extra.length > 0)
    .sort((a, b) => a.extra.length - b.extra.length || a.blocks.length - b.blocks.length);
  return ways.find(({ spot, blocks }) => {
    const trial = peeling.trial();
    for (const block of blocks) trial.site.kinds[block] = Kind.air;
    return trial.peel(spot, true);
  })?.extra;
}
