// The parts of a structure that nobody described, from its geometry and its materials.
import type { Cell } from '../world/cell.js';
import type { Grid } from '../world/grid.js';
import { nameOf } from '../world/material.js';
import { boundsOf } from '../world/pieces.js';
import type { Part } from './thing.js';

/** Blocks that are a part by their name alone. */
const NAMED: [pattern: RegExp, part: string][] = [
  [/_door$/, 'door'],
  [/fence_gate$/, 'gate'],
  [/_fence$/, 'fence'],
  [/glass/, 'windows'],
  [/_leaves$/, 'leaves'],
  [/^ladder$/, 'ladder'],
  [/torch$|lantern$/, 'lights'],
  [/^water$/, 'water'],
  [/_bed$|chest$|furnace$|_table$|carpet$|^barrel$/, 'furniture'],
];

interface Item {
  at: Cell;
  name: string;
  /** Its place in a level. */
  column: number;
  part?: string;
}

/** A structure, level by level. Levels count from its lowest block. */
export interface Survey {
  min: Cell;
  size: Cell;
  levels: Item[][];
  /** The level of each column's highest block, or -1. */
  tops: Int16Array;
  /** Where it has walls around a space. */
  room?: Room;
}

export interface Room {
  /** The lowest and the highest level of its walls. */
  from: number;
  to: number;
  /** For each column: `WALL`, `INSIDE`, or 0 outside. */
  plan: Uint8Array;
  /** What most of its walls are made of. */
  name: string;
}

export const [WALL, INSIDE] = [1, 2];

export function commonest(items: readonly Item[]): string {
  const counts = new Map<string, number>();
  for (const { name } of items) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best), ['', 0])[0];
}

const isSloped = ({ name }: Item): boolean => name.endsWith('_stairs') || name.endsWith('_slab');
const isWalling = (item: Item): boolean =>
  !isSloped(item) && (!item.part || item.part === 'door' || item.part === 'windows');

/** Marks one level's blocks as wall, and as inside each empty cell that has blocks on at least three of its sides. */
function planOf(items: readonly Item[], [width, , depth]: Cell): { plan: Uint8Array; space: number } {
  const plan = new Uint8Array(width * depth);
  const [firstZ, lastZ] = [new Int16Array(width).fill(depth), new Int16Array(width).fill(-1)];
  const [firstX, lastX] = [new Int16Array(depth).fill(width), new Int16Array(depth).fill(-1)];
  for (const { column } of items) {
    const [x, z] = [Math.floor(column / depth), column % depth];
    plan[column] = WALL;
    [firstZ[x], lastZ[x]] = [Math.min(firstZ[x]!, z), Math.max(lastZ[x]!, z)];
    [firstX[z], lastX[z]] = [Math.min(firstX[z]!, x), Math.max(lastX[z]!, x)];
  }
  let space = 0;
  for (let x = 0; x < width; x++)
    for (let z = 0; z < depth; z++) {
      const sides = +(firstZ[x]! < z) + +(lastZ[x]! > z) + +(firstX[z]! < x) + +(lastX[z]! > x);
      if (plan[x * depth + z] || sides < 3) continue;
      plan[x * depth + z] = INSIDE;
      space++;
    }
  return { plan, space };
}

const countOf = (plan: Uint8Array, mark: number): number => plan.reduce((sum, own) => sum + +(own === mark), 0);

function roomOf(levels: Item[][], size: Cell, tops: Int16Array): Room | undefined {
  const walling = levels.map((items) => items.filter(isWalling));
  const from = walling.findIndex((items) => items.length >= 6 && planOf(items, size).space * 9 >= items.length);
  if (from < 0 || size[1] < 2) return undefined;
  // The walls of three levels together close any doorway.
  const lowest = walling.slice(from, from + 3).filter((items) => items.length < walling[from]!.length * 1.4);
  const { plan, space } = planOf(lowest.flat(), size);
  const length = countOf(plan, WALL);
  const name = commonest(lowest.flat().filter(({ part }) => !part));
  const count = (items: Item[], mark: number): number => items.filter(({ column }) => plan[column] === mark).length;
  const isWallLevel = (level: number): boolean =>
    count(walling[level]!, WALL) >= length * 0.7 && count(levels[level]!, INSIDE) < space * 0.75;
  let to = levels.findLastIndex((_, level) => level <= from || isWallLevel(level));
  // The lowest row of a roof may sit on the walls, and a parapet may stand on a flat roof.
  const cover = levels
    .slice(to + 1)
    .flat()
    .filter(({ column }) => plan[column] === INSIDE);
  const topName = commonest(walling[to]!.filter(({ column }) => plan[column] === WALL));
  if (to > from && topName !== name && topName === commonest(cover)) to--;
  else if (to > from + 1 && !cover.length && count(levels[to - 1]!, INSIDE) >= space * 0.75) to -= 2;
  const isHeap = !plan.some((mark, column) => mark === WALL && tops[column]! > from) && from === 0;
  return space && !isHeap ? { from, to, plan, name } : undefined;
}

export function surveyOf(grid: Grid, cells: readonly Cell[]): Survey {
  const { min, size } = boundsOf(cells);
  const levels = Array.from({ length: size[1] }, (): Item[] => []);
  const tops = new Int16Array(size[0] * size[2]).fill(-1);
  const known = new Map<string, { name: string; part?: string }>();
  let glass = 0;
  for (const at of cells) {
    const material = grid.get(at);
    if (!material) continue;
    if (!known.has(material))
      known.set(material, {
        name: nameOf(material),
        part: NAMED.find(([pattern]) => pattern.test(nameOf(material)))?.[1],
      });
    const { name, part } = known.get(material)!;
    const [level, column] = [at[1] - min[1], (at[0] - min[0]) * size[2] + at[2] - min[2]];
    levels[level]!.push({ at, name, column, part });
    tops[column] = Math.max(tops[column]!, level);
    if (part === 'windows') glass++;
  }
  if (glass > cells.length * 0.6) for (const item of levels.flat()) if (item.part === 'windows') item.part = undefined;
  return { min, size, levels, tops, room: roomOf(levels, size, tops) };
}

/** The columns of full blocks that stand out of a roof, each with the name of its top block. */
function chimneysOf({ levels, min, size, tops }: Survey, { to }: Room): Map<number, string> {
  const above = levels.slice(to + 1).flat();
  const roofName = commonest(above);
  const found = new Map<number, string>();
  for (const item of above) {
    const { column, name, part } = item;
    const top = tops[column]!;
    if (part || isSloped(item) || item.at[1] !== min[1] + top) continue;
    const z = column % size[2];
    const around = [column - size[2], column + size[2], z ? column - 1 : -1, z + 1 < size[2] ? column + 1 : -1];
    const drops = around.map((other) => top - Math.max(to + 1, tops[other] ?? -1));
    const [steep, lower] = [drops.filter((drop) => drop >= 2).length, drops.filter((drop) => drop >= 1).length];
    if (steep >= 3 || (name !== roofName && lower >= 2 && steep >= 2) || (name !== roofName && lower === 4))
      found.set(column, name);
  }
  return found.size <= 4 ? found : new Map();
}

function nameRoom(survey: Survey, room: Room): void {
  const { levels, tops } = survey;
  const { from, to, plan } = room;
  const space = countOf(plan, INSIDE);
  const covered = plan.reduce((sum, mark, column) => sum + +(mark === INSIDE && tops[column]! > to), 0);
  const hasRoof = covered >= space * 0.3;
  const chimneys = hasRoof ? chimneysOf(survey, room) : new Map<number, string>();
  const roofName = commonest(
    levels
      .slice(to + 1)
      .flat()
      .filter(({ column }) => plan[column] === INSIDE),
  );
  for (const [level, items] of levels.entries()) {
    const inside = items.filter(({ column, part }) => !part && plan[column] === INSIDE);
    const isDeck = inside.length >= space * 0.5;
    const floorName = level < from ? commonest(inside) : '';
    const partOf = (item: Item): string | undefined => {
      const { column, name } = item;
      const mark = plan[column];
      if (level < from) return mark === WALL && name === room.name && name !== floorName ? 'walls' : 'floor';
      if (level > to) {
        if (!hasRoof) return mark === WALL ? 'walls' : undefined;
        const chimney = chimneys.get(column);
        if (chimney && (name !== roofName ? !isSloped(item) : name === chimney && level > to + 1)) return 'chimney';
        const isGable = mark === WALL && !isSloped(item) && level < tops[column]! && !isDeck;
        return isGable && name === room.name ? 'walls' : 'roof';
      }
      if (mark === WALL) return 'walls';
      if (mark === INSIDE) return isDeck ? 'floor' : undefined;
      if (hasRoof && level >= to - 1 && level > from) return 'roof';
      return isSloped(item) ? undefined : 'walls';
    };
    for (const item of items) item.part ??= partOf(item);
  }
}

/** A roof on posts, with no walls. */
function nameShelter({ levels, size }: Survey): void {
  const isWide = (items: Item[]): boolean =>
    items.length * 4 > size[0] * size[2] || items.length >= 2 * (size[0] + size[2]) - 4;
  const first = levels.findIndex((items) => !isWide(items));
  const roof = levels.findIndex((items, level) => level > first && isWide(items));
  if (first < 0 || first > 1 || roof < first + 2 || Math.min(size[0], size[2]) < 3) return;
  for (const [level, items] of levels.entries())
    for (const item of items) item.part ??= level < first ? 'floor' : level < roof ? 'columns' : 'roof';
}

export function partsOf(grid: Grid, cells: readonly Cell[]): Part[] {
  if (!cells.length) return [];
  const survey = surveyOf(grid, cells);
  const items = survey.levels.flat();
  const count = (part: string): number => items.filter((item) => item.part === part).length;
  if (count('leaves') * 2 >= items.length) {
    for (const item of items) if (/_(log|wood|stem)$/.test(item.name)) item.part = 'trunk';
  } else if (survey.room) nameRoom(survey, survey.room);
  else if (Math.min(survey.size[0], survey.size[2]) > 1) nameShelter(survey);
  else if (count('door') + count('windows')) for (const item of items) item.part ??= 'walls';
  const parts = new Map<string, Cell[]>();
  for (const { at, part } of items) if (part) parts.get(part)?.push(at) ?? parts.set(part, [at]);
  return [...parts].map(([name, own]) => ({ name, cells: own }));
}
