// Roofs over any outline, for the catalogue's buildings and for those that people made.
import { type Cell, cellKey, FACINGS, type Facing, shift, stepTowards } from '../world/cell.js';
import { isColor } from '../world/classic.js';
import type { Material } from '../world/material.js';
import { boundsOf } from '../world/pieces.js';
import { AROUND, outlineOf, widened } from './areas.js';
import { type Canvas, slab, stairs } from './canvas.js';
import { type Family, familyOf } from './families.js';
import { opposite } from './furnishing.js';

export interface Roof {
  /** The cells of the walls' top level, and of the space between them. */
  over: Cell[];
  material: Material;
  /** A pitched roof has a ridge along this axis. Without one it is hipped. */
  ridge?: 'x' | 'z';
  /** Fills the walls up to the roof. */
  gable?: Material;
  /** For the edge of a pitched roof. */
  edge?: Material;
  /** The most levels that it rises. A wider roof is flat on top. */
  rise?: number;
}

const STEPS = FACINGS.map((facing) => [facing, stepTowards(facing)] as const);

/** How many steps each cell is from the edge. */
function levelsOf(area: Cell[], steps: Cell[]): Map<number, number> {
  const left = new Set(area.map(cellKey));
  const queue = area.filter((cell) => steps.some((step) => !left.has(cellKey(shift(cell, step)))));
  const levels = new Map(queue.map((cell) => [cellKey(cell), 0]));
  for (const cell of queue)
    for (const step of steps) {
      const next = shift(cell, step);
      if (!left.has(cellKey(next)) || levels.has(cellKey(next))) continue;
      levels.set(cellKey(next), levels.get(cellKey(cell))! + 1);
      queue.push(next);
    }
  return levels;
}

export function longerAxis(area: Cell[]): 'x' | 'z' {
  const { size } = boundsOf(area);
  return size[0] > size[2] ? 'x' : 'z';
}

/** Draws a roof whose eaves hang one cell out, beside the walls' top level. Returns the y of its top over any cell. */
export function drawRoof(
  canvas: Canvas,
  { over, material, ridge, gable, edge, rise = 8 }: Roof,
): (x: number, z: number) => number {
  const base = over[0]![1];
  const area = widened(over);
  const slopes = STEPS.filter(([, step]) => !ridge || (ridge === 'x') === (step[0] === 0));
  const levels = levelsOf(area, ridge ? slopes.map(([, step]) => step) : AROUND);
  const levelAt = (cell: Cell): number => Math.min(rise, levels.get(cellKey(cell)) ?? -1);
  const [indoors, walls] = [new Set(over.map(cellKey)), new Set(outlineOf(over).map(cellKey))];
  for (const cell of area) {
    const [[x, , z], level] = [cell, levelAt(cell)];
    const own = edge && !indoors.has(cellKey(cell)) ? edge : material;
    const family: Pick<Family, 'block' | 'stairs' | 'slab'> = isColor(own) ? { block: own } : familyOf(own);
    const downs = slopes.filter(([, step]) => levelAt(shift(cell, step)) < level).map(([facing]) => facing);
    const corner = ridge ? undefined : AROUND.find((step) => levelAt(shift(cell, step)) < level);
    const down: Facing | undefined = downs[0] ?? (corner && (corner[2] < 0 ? 'north' : 'south'));
    const isCrest = !down || level === rise || downs.some((facing) => downs.includes(opposite(facing)));
    const top = family.stairs && (isCrest ? slab(family.slab!) : stairs(family.stairs, opposite(down)));
    canvas.brush('roof', top ?? family.block).under(x, base + level, z);
    if (gable && walls.has(cellKey(cell)))
      for (let y = base + 1; y < base + level; y++) canvas.brush('walls', gable).under(x, y, z);
    // A block beneath joins each row to the one below, so that the roof can be built and has no gaps.
    const lining = family.stairs && down && !isCrest ? stairs(family.stairs, down, 'top') : family.block;
    if (level > 0 && down) canvas.brush('roof', lining).under(x, base + level - 1, z);
  }
  return (x, z) => base + levelAt([x, base, z]);
}

/** Merlons on every other cell of an outline, which is the level that they stand on. */
export function drawBattlements(canvas: Canvas, outline: Cell[], material: Material, part = 'battlements'): void {
  const { min, max } = boundsOf(outline);
  const brush = canvas.brush(part, material);
  for (const [x, y, z] of outline) {
    const fromCorner = Math.min(x - min[0], max[0] - x) + Math.min(z - min[2], max[2] - z);
    brush.column(x, z, y + 1, y + (fromCorner % 2 ? 1 : 2));
  }
}
