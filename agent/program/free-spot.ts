import type { Cell } from '../world/cell.js';
import { cellOf } from '../world/grid.js';
import { AIR } from '../world/material.js';
import { type Run, TooLarge } from './context.js';
import { isTerrain } from './scene.js';

/** The empty cells that are left between the architect and a new build, and round it where there is room. */
const STANDOFF = 3;
const MARGINS = [2, 1, 0];

/** The least corner of the free ground that is nearest to the place just before the architect. */
export function freeSpot({ grid, scene, isCentred }: Run, size: Cell): Cell {
  const { min, max, size: room } = grid.zone;
  const stands = scene.stands;
  // A summed-area table of the columns that are built on or dug.
  const stride = room[2] + 1;
  const sums = new Int32Array((room[0] + 1) * stride);
  const blocks = grid.blocks();
  const hills = blocks.filter((block) => isTerrain(grid, cellOf(block)));
  const taken = [
    ...blocks.filter((block) => block[3] !== AIR && !isTerrain(grid, cellOf(block))),
    ...scene.groups.flatMap(({ noun, cells }) => (noun === 'hole' && cells.length < 400 ? cells : [])),
    ...(stands && grid.zone.contains(stands) ? [stands] : []),
  ];
  for (const [x, , z] of taken) sums[(x - min[0] + 1) * stride + z - min[2] + 1] = 1;
  for (let x = 1; x <= room[0]; x++)
    for (let z = 1; z <= room[2]; z++)
      sums[x * stride + z]! +=
        sums[(x - 1) * stride + z]! + sums[x * stride + z - 1]! - sums[(x - 1) * stride + z - 1]!;
  const isFree = (x: number, z: number, margin: number): boolean => {
    const [west, north] = [Math.max(0, x - min[0] - margin), Math.max(0, z - min[2] - margin)];
    const east = Math.min(room[0], x - min[0] + size[0] + margin);
    const south = Math.min(room[2], z - min[2] + size[2] + margin);
    return (
      sums[east * stride + south]! -
        sums[west * stride + south]! -
        sums[east * stride + north]! +
        sums[west * stride + north]! ===
      0
    );
  };

  const standoff = Math.max(STANDOFF, Math.min(8, size[1] >> 1));
  const wanted =
    stands && !isCentred
      ? [stands[0] - (size[0] >> 1), stands[2] - standoff - size[2]]
      : [-(size[0] >> 1), -(size[2] >> 1)];
  let best: { corner: Cell; cost: number } | undefined;
  for (let x = min[0]; x + size[0] - 1 <= max[0]; x++)
    for (let z = min[2]; z + size[2] - 1 <= max[2]; z++) {
      const tightness = MARGINS.findIndex((margin) => isFree(x, z, margin));
      const isBehind = stands !== undefined && z + size[2] > stands[2];
      const cost = Math.hypot(x - wanted[0]!, z - wanted[1]!) + 8 * tightness ** 2 + (isBehind ? 100 : 0);
      if (tightness >= 0 && (!best || cost < best.cost)) best = { corner: [x, 0, z], cost };
    }
  if (!best)
    throw new TooLarge(`There is no free ground of ${size[0]} by ${size[2]} left. Say where, or a smaller size.`);
  const [west, , north] = best.corner;
  const under = hills.filter(([x, , z]) => x >= west && x < west + size[0] && z >= north && z < north + size[2]);
  return [west, under.reduce((top, [, y]) => Math.max(top, y + 1), 0), north];
}
