import type { Agent } from '../../../agent/dialog/decision.js';
import type { DialogLine, Turn } from '../../../agent/dialog/turn.js';
import { CELL_COUNT, CLASSIC_ZONE, COLORS } from '../../../agent/world/classic.js';
import type { Block } from '../../../agent/world/grid.js';
import { boxCells } from '../../../agent/world/pieces.js';

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!;

export async function decisionTimes(agent: Agent, turns: readonly Turn[]): Promise<number[]> {
  const times: number[] = [];
  for (const turn of turns) {
    const began = performance.now();
    await agent.decide(turn);
    times.push(performance.now() - began);
  }
  return times;
}

/** Decides `count` turns, `atOnce` at a time, and notes the process's memory after each fifth. */
export async function underLoad(
  agent: Agent,
  turns: readonly Turn[],
  count: number,
  atOnce: number,
): Promise<{ turnsPerSecond: number; megabytes: number[] }> {
  const megabytes: number[] = [];
  const began = performance.now();
  for (let done = 0; done < count; ) {
    const size = Math.min(atOnce, count - done);
    await Promise.all(Array.from({ length: size }, (_, index) => agent.decide(turns[(done + index) % turns.length]!)));
    done += size;
    if (done >= ((megabytes.length + 1) * count) / 5) megabytes.push(Math.round(process.memoryUsage().rss / 1e6));
  }
  return { turnsPerSecond: (1000 * count) / (performance.now() - began), megabytes };
}

function afterHistory(lines: number): Turn {
  const earlier: DialogLine[] = [
    { role: 'architect', text: 'put a blue block in the middle' },
    { role: 'builder', actions: [{ op: 'place', at: [0, 0, 0], block: 'blue' }] },
  ];
  const dialog = Array.from({ length: lines }, (_, index) => earlier[index % 2]!);
  return {
    blocks: [[0, 0, 0, 'blue']],
    dialog: [...dialog, { role: 'architect', text: 'put three red blocks on top of the blue block' }],
  };
}

/** Turns at the limits of length and size. */
export const EXTREMES: Record<string, Turn> = {
  '10 lines of history': afterHistory(10),
  '1,000 lines of history': afterHistory(1000),
  'A full zone': {
    blocks: Array.from({ length: CELL_COUNT }, (_, index) => [...CLASSIC_ZONE.cellAt(index), COLORS[index % 5]!]),
    dialog: [{ role: 'architect', text: 'remove the top layer' }],
  },
};

/** Like houses in rows. Each has about 1,000 blocks, of walls, windows and a roof. */
function village(houses: number): Turn {
  const house = boxCells([0, 0, 0], [9, 24, 9]).flatMap(([x, y, z]): Block[] => {
    const isWall = [x, z].some((at) => at === 0 || at === 9);
    if (y === 0 || y === 24) return [[x, y, z, y ? 'spruce_planks' : 'cobblestone']];
    return isWall ? [[x, y, z, y % 4 === 2 && (x + z) % 3 === 1 ? 'glass' : 'bricks']] : [];
  });
  const plots = boxCells([0, 0, 0], [4, 0, 3]).slice(0, houses);
  return {
    ...{ version: 2, zone: [65, 64, 65], ground: 'grass_block', stands: [0, 0, 30] },
    blocks: [
      ...plots.flatMap(([column, , row]) =>
        house.map(([x, y, z, block]): Block => [x + 13 * column - 31, y, z + 13 * row - 31, block]),
      ),
      ...boxCells([0, 0, 24], [0, 4, 24]).map((cell): Block => [...cell, 'gold_block']),
    ],
    dialog: [{ role: 'architect', text: 'build a stone wall 9 long and 3 high to the left of the gold pillar' }],
  };
}

/** One order, among few blocks and among many. */
export const openExtremes = (): Record<string, Turn> =>
  Object.fromEntries(
    [2, 20].map(village).map((turn) => [`Open world, ${turn.blocks.length.toLocaleString('en')} blocks`, turn]),
  );
