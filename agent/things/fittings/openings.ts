// Doors and windows in walls that stand already.

import { type Cell, type Facing, shift, stepTowards, turnFacing } from '../../world/cell.js';
import { AIR, nameOf } from '../../world/material.js';
import { range, stairs } from '../canvas.js';
import { doorFor, drawDoor } from '../doors.js';
import { buildingBlock, familyOf, stairsFor } from '../families.js';
import { opposite } from '../furnishing.js';
import { paneOf } from '../kinds/house-windows.js';
import { Impossible } from '../thing.js';
import { fromMiddle, type Host } from './host.js';

const UP: Cell = [0, 1, 0];

/** An empty doorway in a side: a gap one wide and two high, between two of its blocks. */
function doorwayIn(host: Host, side: Facing): Cell | undefined {
  const along = stepTowards(turnFacing(side, 1));
  return host
    .face(side, host.base)
    .map((cell) => shift(cell, along))
    .find(
      (cell) =>
        host.grid.isFree(cell) &&
        host.grid.isFree(shift(cell, UP)) &&
        host.has(shift(cell, along)) &&
        host.has(shift(shift(cell, along), UP)),
    );
}

function placeForDoor(host: Host, side: Facing): Cell | undefined {
  const out = stepTowards(side);
  const isFence = (cell: Cell): boolean => /_(fence|wall)$/.test(nameOf(host.grid.get(cell) ?? ''));
  const places = fromMiddle(host.face(side, host.base)).filter((cell) => {
    const isBesideDoor = [1, 3].some((turns) =>
      /_door|_gate/.test(host.grid.get(shift(cell, stepTowards(turnFacing(side, turns)))) ?? ''),
    );
    const isWall = isFence(cell) || (host.isSolid(cell) && host.has(shift(cell, UP)));
    return isWall && !isBesideDoor && [cell, shift(cell, UP)].every((half) => !host.grid.get(shift(half, out)));
  });
  const isThrough = (cell: Cell): boolean =>
    [cell, shift(cell, UP)].every((half) => !host.grid.get(shift(half, out, -1)));
  return places.find(isThrough) ?? (host.survey.room ? undefined : places[0]);
}

export function fitDoor(host: Host): void {
  const { canvas, grid, wish } = host;
  const sides = host.sides();
  const hasDoor = (side: Facing): boolean =>
    host.face(side, host.base).some((cell) => /_door|_gate/.test(grid.get(cell) ?? ''));
  const doorways = host.isPlain ? [] : sides.map((side) => ({ side, at: doorwayIn(host, side) }));
  const walls = sides
    .toSorted((a, b) => +hasDoor(a) - +hasDoor(b))
    .map((side) => ({ side, at: placeForDoor(host, side) }));
  const places = [...doorways, ...walls].filter(({ at }) => at).slice(0, wish.count ?? 1);
  if (!places.length)
    throw new Impossible('I find no wall there that is two blocks high, with room on both sides for a door.');
  const family = familyOf(wish.material ?? host.main);
  for (const { side, at } of places as { side: Facing; at: Cell }[]) {
    const out = stepTowards(side);
    if (host.isPlain) canvas.brush('door', AIR).column(at[0], at[2], at[1], at[1] + 1);
    else if (/_(fence|wall)\b/.test(grid.get(at) ?? '') && !host.isSolid(shift(at, UP)))
      canvas.brush('gate', family.gate).put(at, side);
    else {
      const cell = (_: number, y: number, far = 0): Cell => shift([at[0], y, at[2]], out, far);
      drawDoor(canvas, doorFor(host.main, wish.material), { facing: side, cell }, 0, at[1]);
    }
    // A solid structure gets room to step into.
    const behind = shift(at, out, -1);
    if (host.isSolid(behind)) canvas.brush('door', AIR).column(behind[0], behind[2], at[1], at[1] + 1);
    const step = shift(shift(at, out), UP, -1);
    if (!host.isPlain && step[1] >= 0 && grid.isFree(step))
      canvas.brush('door', stairs(stairsFor(host.main), opposite(side))).at(...step);
  }
}

/** Each place in one side where a window would be framed by wall, and could be seen through. */
function placesForWindows(host: Host, side: Facing, y: number, [width, height]: [number, number]): Cell[][] {
  const [out, along] = [stepTowards(side), stepTowards(turnFacing(side, 1))];
  const isWall = (cell: Cell): boolean =>
    host.isSolid(cell) && (!host.grid.get(cell)!.includes('glass') || host.main.includes('glass'));
  const isClear = (cell: Cell): boolean =>
    isWall(cell) && !host.grid.get(shift(cell, out)) && !(host.survey.room && host.grid.get(shift(cell, out, -1)));
  return host
    .face(side, y)
    .filter((start) => isWall(shift(start, along, -1)) && isWall(shift(start, along, width)))
    .map((start) =>
      range(0, width - 1).flatMap((step) => range(0, height - 1).map((up) => shift(shift(start, along, step), UP, up))),
    )
    .filter((cells) => cells.every(isClear));
}

/** About `count` of the places, evenly spread, with wall between any two. */
function spread(places: Cell[][], count: number): Cell[][] {
  const chosen: Cell[][] = [];
  const isApart = (a: Cell[], b: Cell[]): boolean =>
    a.every((p) => b.every((q) => Math.abs(p[0] - q[0]) + Math.abs(p[2] - q[2]) > 1));
  for (const index of range(0, count - 1)) {
    const share = ((index + 0.5) * places.length) / count;
    const ideal = 2 * index + 1 > count ? Math.floor(share) : Math.ceil(share) - 1;
    const place = [ideal, ideal + 1, ideal - 1]
      .map((own) => places[own])
      .find((one) => one && chosen.every((other) => isApart(one, other)));
    if (place) chosen.push(place);
  }
  return chosen;
}

export function fitWindows(host: Host, isOne: boolean): void {
  const { canvas, wish, order, base, top } = host;
  const count = wish.count ?? (isOne ? 1 : undefined);
  const size: [number, number] = [order.size?.[0] ?? 1, order.size?.[1] ?? order.size?.[2] ?? 1];
  const levels = top - base < 1 ? [] : range(base + 1, Math.max(base + 1, count ? 0 : top - size[1]), 3 + size[1]);
  const rows = levels
    .flatMap((y) => host.sides().map((side) => placesForWindows(host, side, y, size)))
    .filter((places) => places.length);
  const shares = rows.map((places, index) =>
    count ? Math.ceil((count - index) / rows.length) : Math.max(1, Math.round(places.length / (2 + size[0]))),
  );
  const windows = rows.flatMap((places, index) => spread(places, shares[index]!));
  if (!windows.length) throw new Impossible('I find no bare wall there with room for a window.');
  const glass = host.isPlain ? (wish.material ?? AIR) : paneOf(buildingBlock(wish.material ?? 'glass'));
  canvas.brush('windows', glass).fill(windows.flat());
}
