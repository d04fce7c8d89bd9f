import { type Cell, cellKey, distance, SIDES, shift } from '../../../agent/world/cell.js';

/** A sprinting player flies 21.6 blocks a second on the level, and 7.5 up or down. */
const LEVEL_PER_TICK = 1.08;
const CLIMB_PER_TICK = 0.375;
const HALF_WIDTH = 0.3;
const BODY_HEIGHT = 1.8;
const SEARCH_LIMIT = 100_000;

export type IsPassable = (cell: Cell) => boolean;

export const feetAt = ([x, y, z]: Cell): Cell => [x + 0.5, y, z + 0.5];

/** The cells in the box that holds a body at both of these positions. */
export function cellsTouched(from: Cell, to: Cell = from): Cell[] {
  const low = (axis: 0 | 1 | 2, margin: number) => Math.floor(Math.min(from[axis], to[axis]) - margin + 1e-7);
  const high = (axis: 0 | 1 | 2, margin: number) => Math.floor(Math.max(from[axis], to[axis]) + margin - 1e-7);
  const cells: Cell[] = [];
  for (let x = low(0, HALF_WIDTH); x <= high(0, HALF_WIDTH); x++)
    for (let y = low(1, 0); y <= high(1, BODY_HEIGHT); y++)
      for (let z = low(2, HALF_WIDTH); z <= high(2, HALF_WIDTH); z++) cells.push([x, y, z]);
  return cells;
}

export function flightTicks(from: Cell, to: Cell): number {
  const level = Math.sqrt((to[0] - from[0]) ** 2 + (to[2] - from[2]) ** 2);
  return Math.ceil(Math.max(level / LEVEL_PER_TICK, Math.abs(to[1] - from[1]) / CLIMB_PER_TICK));
}

/** The position after each tick of a straight flight. */
export function straightFlight(from: Cell, to: Cell): Cell[] {
  const whole = shift(to, from, -1);
  const ticks = flightTicks(from, to);
  return Array.from({ length: ticks }, (_, tick) => (tick === ticks - 1 ? to : shift(from, whole, (tick + 1) / ticks)));
}

/** A server moves a player one axis at a time, so the whole box around each tick's move must be clear. */
function isClear(from: Cell, flight: Cell[], isPassable: IsPassable): boolean {
  return flight.every((to, tick) => cellsTouched(flight[tick - 1] ?? from, to).every(isPassable));
}

/** A* over the cells where a body fits. If the goal cannot be reached, the way to the nearest cell that can. */
function search(start: Cell, goal: Cell, isPassable: IsPassable): Cell[] {
  interface Node {
    cell: Cell;
    cost: number;
    before?: Node;
  }
  let nearest: Node = { cell: start, cost: 0 };
  // Costs are whole numbers, so a stack for each detour length does the work of a heap.
  const stacks: Node[][] = [[nearest]];
  const seen = new Set<number>();
  for (let detour = 0; detour < stacks.length && seen.size < SEARCH_LIMIT; ) {
    const node = stacks[detour]?.pop();
    if (!node) detour++;
    if (!node || seen.has(cellKey(shift(node.cell, start, -1)))) continue;
    seen.add(cellKey(shift(node.cell, start, -1)));
    if (distance(node.cell, goal) < distance(nearest.cell, goal)) nearest = node;
    if (distance(node.cell, goal) === 0) break;
    for (const side of SIDES) {
      const cell = shift(node.cell, side);
      if (seen.has(cellKey(shift(cell, start, -1))) || !isPassable(cell) || !isPassable(shift(cell, [0, 1, 0])))
        continue;
      const extra = (node.cost + 1 + distance(cell, goal) - distance(start, goal)) / 2;
      stacks[extra] ??= [];
      stacks[extra].push({ cell, cost: node.cost + 1, before: node });
    }
  }
  const path: Cell[] = [];
  for (let node: Node | undefined = nearest; node; node = node.before) path.unshift(node.cell);
  return path;
}

/** The cell that holds these feet, or the one above if they stand on a slab or the like. */
export function stationAt(feet: Cell, isPassable: IsPassable): Cell {
  const cell = shift(feet, [0, 1e-6, 0]).map(Math.floor) as Cell;
  return isPassable(cell) ? cell : shift(cell, [0, 1, 0]);
}

/** The position after each tick of a flight to a cell, around all that is in the way. It may fall short. */
export function flightPath(feet: Cell, goal: Cell, isPassable: IsPassable): Cell[] {
  const direct = straightFlight(feet, feetAt(goal));
  if (isClear(feet, direct, isPassable)) return direct;

  const corners = [feet, ...search(stationAt(feet, isPassable), goal, isPassable).map(feetAt)];
  const flight: Cell[] = [];
  for (let from = 0; from < corners.length - 1; ) {
    const leg = (to: number) => straightFlight(corners[from]!, corners[to]!);
    let to = Math.min(corners.length - 1, from + 16);
    while (to > from + 1 && !isClear(corners[from]!, leg(to), isPassable)) to--;
    flight.push(...leg(to));
    from = to;
  }
  return flight;
}
