// What a new zone takes over from the earlier ones that it overlaps: Mason's own blocks, and its things.
import { boxOfThing } from '../../agent/program/scene.js';
import type { Thing } from '../../agent/things/thing.js';
import { type Cell, shift } from '../../agent/world/cell.js';
import { type Block, cellOf } from '../../agent/world/grid.js';
import type { Zone } from '../../agent/world/zone.js';
import type { History } from './history.js';

interface Site {
  origin: Cell;
  zone: Zone;
}

export const overlap = (a: Site, b: Site): boolean =>
  shift(a.origin, b.origin, -1).every(
    (gap, axis) => gap + a.zone.min[axis]! <= b.zone.max[axis]! && gap + a.zone.max[axis]! >= b.zone.min[axis]!,
  );

/** `games` are latest first. The latest whose zone held a block or a thing knows what became of it. */
export function carriedOver(games: readonly History[], site: Site): { own: Block[]; things: Thing[] } {
  const own: Block[] = [];
  const things: Thing[] = [];
  for (const [index, game] of games.entries()) {
    const moved = (cell: Cell, to: Site) => shift(shift(cell, game.origin), to.origin, -1);
    const holds = (other: Site, cells: Cell[]) => cells.every((cell) => other.zone.contains(moved(cell, other)));
    const later = games.slice(0, index);
    const comesAlong = (...cells: Cell[]) => holds(site, cells) && !later.some((other) => holds(other, cells));
    for (const block of game.builds.ownBlocks)
      if (comesAlong(cellOf(block))) own.push([...moved(cellOf(block), site), block[3]]);
    for (const thing of game.dialog.things) {
      const { min, max } = boxOfThing(thing);
      if (comesAlong(shift(min, [0, -(thing.sunk ?? 0), 0]), max))
        things.push({ ...thing, id: things.length + 1, corner: moved(thing.corner, site) });
    }
  }
  return { own, things };
}
