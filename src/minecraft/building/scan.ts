// The zone as a turn lists it.
import type { Bot } from 'mineflayer';
import { type Cell, cellKey, shift } from '../../../agent/world/cell.js';
import { type Block, cellOf } from '../../../agent/world/grid.js';
import { AIR, type Material } from '../../../agent/world/material.js';
import { VOID } from './block-catalog.js';
import { isLeaves, isLog, isTerrain, isWater, isWildGrowth } from './block-kinds.js';
import { byMaterial, shortForm } from './block-states.js';
import { colorOf, countByName } from './blocks.js';
import { cellsOf } from './boxes.js';
import { Site } from './site.js';

/** Grass, flowers and snow are in none of these, unless Mason placed them. */
export interface Scan {
  /** What Mason or anyone else has built. */
  built: Block[];
  /** Leaves that grew, and the logs that lead to them. */
  trees: Block[];
  /** Hills, which are all named as the zone's ground; hollows below y = 0, as air; and natural water. */
  terrain: Block[];
}

const TOUCHING = [...cellsOf({ min: [-1, -1, -1], max: [1, 1, 1] })];
const USUAL_GROUND = 'grass_block';

const natureOf = byMaterial((name) => {
  if (name === AIR || isWildGrowth(name)) return 'empty';
  if (isTerrain(name) || name === VOID.name) return 'ground';
  return isWater(name) ? 'water' : isLeaves(name) ? 'leaves' : isLog(name) ? 'log' : undefined;
});

/** Moves the logs that lead to `trees` over to it, and returns the others. */
function claimTrunks(trees: Block[], logs: Block[]): Block[] {
  const left = new Map(logs.map((log) => [cellKey(cellOf(log)), log]));
  for (const block of trees)
    for (const step of left.size > 0 ? TOUCHING : []) {
      const key = cellKey(shift(cellOf(block), step));
      if (left.has(key)) trees.push(left.get(key)!);
      left.delete(key);
    }
  return [...left.values()];
}

/** The whole zone must be loaded. The classic zone has only its six colours, as `built`. */
export function scanSite(site: Site, isOwn: (cell: Cell) => boolean): Scan {
  const scan: Scan = { built: [], trees: [], terrain: [] };
  const logs: Block[] = [];
  for (const cell of cellsOf(site.zone)) {
    const { name, material } = site.infoAt(cell);
    const isBelow = cell[1] < 0;
    if (name === AIR && !isBelow) continue;
    if (site.isClassic) {
      if (colorOf(name)) scan.built.push([...cell, colorOf(name)!]);
      continue;
    }
    const isRefilled = isBelow && name === site.zone.ground;
    const nature = name !== AIR && !isRefilled && isOwn(cell) ? undefined : natureOf(name);
    if (nature === 'empty' && isBelow) scan.terrain.push([...cell, AIR]);
    else if (nature === 'ground' && !isBelow) scan.terrain.push([...cell, site.zone.ground ?? USUAL_GROUND]);
    else if (nature === 'water') scan.terrain.push([...cell, 'water']);
    else if (nature === 'log') logs.push([...cell, shortForm(material)]);
    else if (nature === 'leaves' && material.includes('persistent=false')) scan.trees.push([...cell, name]);
    else if (nature !== 'empty' && nature !== 'ground') scan.built.push([...cell, shortForm(material)]);
  }
  scan.built = scan.built.concat(claimTrunks(scan.trees, logs));
  return scan;
}

/** What most of the land's surface around `origin` is made of, for a new zone's `ground`. */
export function findGround(bot: Bot, origin: Cell): Material {
  const site = new Site(bot, origin);
  const surface = [...cellsOf({ min: [-5, 0, -5], max: [5, 0, 5] })].flatMap(([x, , z]) => {
    const column = Array.from({ length: 12 }, (_, depth) => site.infoAt([x, 3 - depth, z]).name);
    return column.find(isTerrain) ?? [];
  });
  return countByName(surface)[0]?.[0] ?? USUAL_GROUND;
}
