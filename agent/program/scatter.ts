// Torches, plants and the like stand on something else, so several of them lie side by side and never in a pile.
import { furnishing } from '../things/furnishing.js';
import { type Cell, cellKey, FACINGS, type Facing, shift, stepTowards } from '../world/cell.js';
import type { Grid } from '../world/grid.js';
import { AIR, type Material, nameOf } from '../world/material.js';
import { type Bounds, boundsOf, boxCells } from '../world/pieces.js';
import type { Run } from './context.js';
import { keysOf } from './groups.js';
import { type Place, roomIn, sideOf } from './placing.js';
import { isRing, placeAlong, surface } from './regions.js';

const CROP = /^(?:wheat|carrots|potatoes|beetroots)$/;
const SMALL =
  /(?:torch|campfire|candle|_sapling|_tulip|_mushroom|_bed)$|^(?:(?:soul_)?lantern|lily_pad|flower_pot|poppy|dandelion|cornflower|allium|azure_bluet|oxeye_daisy|blue_orchid|lily_of_the_valley)$/;

export const isCrop = (material: Material): boolean => CROP.test(nameOf(material));
export const isSmallObject = (material: Material): boolean => SMALL.test(nameOf(material)) || isCrop(material);

/** Nobody who fills a room with these wants it packed solid. */
export const isFurnishing = (material: Material): boolean =>
  /^(?:chest|barrel|furnace|bookshelf|crafting_table|anvil)$/.test(nameOf(material));

/** Several of these in a room stand along its walls. */
export const isStorable = (material: Material): boolean => isFurnishing(material) || nameOf(material) === 'hay_block';

const below = (cell: Cell): Cell => shift(cell, [0, -1, 0]);

function holds(grid: Grid, cell: Cell, material: Material): boolean {
  const base = grid.get(below(cell));
  if (nameOf(material) === 'lily_pad') return nameOf(base ?? '') === 'water';
  return base ? nameOf(base) !== 'water' && !isSmallObject(base) : cell[1] === 0;
}

/** The free cells that could hold one, on the floor of a place that is a room, or else on top of it. */
function spotsAt(run: Run, place: Place, material: Material): Cell[] {
  const { anchor, relation } = place;
  const room = relation === 'in' && anchor.max[1] > 1 ? roomIn(run, anchor) : undefined;
  const isOn = !anchor.spot && (sideOf(place) === 3 || /^(?:at|in)$/.test(relation));
  const cells = room
    ? boxCells(room.min, room.max.with(1, room.min[1]) as Cell)
    : isOn
      ? surface(anchor.cells, 3).map((cell) => shift(cell, [0, 1, 0]))
      : [];
  return cells.filter((cell) => run.grid.isFree(cell) && holds(run.grid, cell, material));
}

/** Up to `count` cells, evenly spread over a place. None where the place is no surface. */
export function scattered(run: Run, place: Place, material: Material, count: number): Cell[] {
  const spots = spotsAt(run, place, material);
  if (isStorable(material))
    return lining(run.grid, spots, material)
      .slice(0, count)
      .map(({ at }) => at);
  if (spots.length <= count) return spots;
  const bounds = boundsOf(spots);
  const isRound = isRing(spots, bounds);
  const inOrder = spots.toSorted((a, b) => placeAlong(a, bounds, isRound) - placeAlong(b, bounds, isRound));
  const isLine = count > 1 && Math.min(bounds.size[0], bounds.size[2]) === 1;
  const pitch = isLine ? (spots.length - 1) / (count - 1) : spots.length / count;
  const start = isLine || isRound ? 0 : (pitch - 1) / 2;
  return Array.from({ length: count }, (_, index) => inOrder[Math.round(start + index * pitch)]!);
}

/** A furnishing on each cell of a floor that has a wall behind it, facing away from that wall. Doors stay free. */
export function lining(grid: Grid, space: readonly Cell[], material: Material): { at: Cell; material: Material }[] {
  const level = space.reduce((least, [, y]) => Math.min(least, y), Number.POSITIVE_INFINITY);
  const inside = keysOf(space);
  return space
    .filter(([, y]) => y === level)
    .flatMap((cell) => {
      const behind = (facing: Facing): Cell => shift(cell, stepTowards(facing), -1);
      const isInWay = FACINGS.some((facing) =>
        grid.isFree(behind(facing))
          ? !inside.has(cellKey(behind(facing)))
          : /_door|ladder/.test(grid.get(behind(facing)) ?? ''),
      );
      const facing = FACINGS.find((own) => [0, 1].every((up) => grid.get(shift(behind(own), [0, up, 0]))));
      return facing && !isInWay ? furnishing(material, cell, facing) : [];
    });
}

/** The torches and lanterns on top of something stay on top when `change` gives it another height. */
export function withOrnaments<Shape extends Bounds>(
  { grid }: Run,
  before: Bounds & { cells: Cell[] },
  change: () => Shape,
): Shape {
  const ornaments = before.cells
    .filter(([, y]) => y === before.max[1])
    .map((cell) => shift(cell, [0, 1, 0]))
    .flatMap((at) => (isSmallObject(grid.get(at) ?? AIR) ? { at, material: grid.get(at)! } : []));
  for (const { at } of ornaments) grid.set(at, AIR);
  const after = change();
  for (const { at, material } of ornaments) {
    const cell = at.with(1, after.max[1] + 1) as Cell;
    if (grid.isFree(cell) && holds(grid, cell, material)) grid.set(cell, material);
  }
  return after;
}

/** A crop would pop off anything but farmland. */
export function till(grid: Grid, cell: Cell): void {
  if (grid.get(below(cell))) grid.set(below(cell), 'farmland');
}
