// How the work of planning a build grows with its size. It needs no server.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import minecraftData from 'minecraft-data';
import { catalogue } from '../../../agent/things/catalogue.js';
import { type Cell, shift } from '../../../agent/world/cell.js';
import { type Block, cellOf } from '../../../agent/world/grid.js';
import { AIR } from '../../../agent/world/material.js';
import { MAX_ZONE_SIZE, Zone } from '../../../agent/world/zone.js';
import { BlockCatalog } from '../../minecraft/building/block-catalog.js';
import { cellsOf } from '../../minecraft/building/boxes.js';
import { fillsFor } from '../../minecraft/building/by-commands.js';
import { Route } from '../../minecraft/building/planning/route.js';
import { reviewChanges } from '../../minecraft/building/review.js';
import { DEFAULT_VERSION } from '../../server/embedded.js';

export interface PlanningCost {
  blocks: number;
  /** The processor's time for the safety checks, the `/fill` commands and the whole route by hand. */
  seconds: number;
  /** What those three hold at the end, which is their most. */
  megabytes: number;
}

const ZONE = new Zone(MAX_ZONE_SIZE, 'grass_block');
const PLOT = 15;
const RUNS = 3;

/** Stone, with 1,000 blocks to a level. */
export const solidBox = (levels: number): Block[] =>
  [...cellsOf({ min: [-20, 0, -12], max: [19, levels - 1, 12] })].map((cell) => [...cell, 'stone']);

/** Copies of the catalogue's house, in rows of four. */
export function village(houses: number): Block[] {
  const design = catalogue.design('house', {}, { room: [PLOT, PLOT, PLOT], hasGround: true, seed: 1 });
  const house = catalogue.blocksOf({ ...design, id: 1, corner: [-29, 0, -29], facing: 'south' });
  const plots = Array.from({ length: houses }, (_, plot): Cell => [PLOT * (plot % 4), 0, PLOT * (plot >> 2)]);
  return plots.flatMap((plot) =>
    house.flatMap(({ at, material }): Block[] => (material === AIR ? [] : [[...shift(at, plot), material]])),
  );
}

function plan(blocks: Block[], catalog: BlockCatalog): unknown {
  const blockAt = (cell: Cell) => (cell[1] < 0 ? ZONE.ground! : AIR);
  const planned = blocks.map((block) => ({ at: cellOf(block), from: blockAt(cellOf(block)), to: block[3] }));
  const { changes } = reviewChanges(planned, { zone: ZONE, blockAt, isOwn: () => false, isUnused: () => false });
  const world = { zone: ZONE, catalog, infoAt: (cell: Cell) => catalog.of(blockAt(cell))! };
  const route = new Route({ world, feet: [0.5, 0, ZONE.max[2] + 0.5], changes, mayOpen: () => false });
  return [changes, fillsFor(changes), route, [...route.ticks()].length];
}

/** The least of three runs, so that neither the compiler's warming up nor other work counts. */
export function planningCost(blocks: Block[]): PlanningCost {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const heapUsed = () => {
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const catalog = new BlockCatalog(minecraftData(DEFAULT_VERSION));
  const kept: unknown[] = [];
  const runs = Array.from({ length: RUNS }, () => {
    const [before, began] = [heapUsed(), process.cpuUsage()];
    kept.push(plan(blocks, catalog));
    const { user, system } = process.cpuUsage(began);
    return { seconds: (user + system) / 1e6, megabytes: (heapUsed() - before) / 1e6 };
  });
  const least = (key: 'seconds' | 'megabytes') => Math.min(...runs.map((run) => run[key]));
  return { blocks: blocks.length, seconds: least('seconds'), megabytes: least('megabytes') };
}
