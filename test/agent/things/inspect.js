// What a player would find in a grid: where they can walk, and what the game would not leave standing.
import { isCube } from '#agent/things/families.js';
import { cellKey, SIDES, shift } from '#agent/world/cell.js';
import { falls } from '#agent/world/hazards.js';
import { nameOf } from '#agent/world/material.js';
import { boundsOf } from '#agent/world/pieces.js';
import { isWildGrowth } from '#src/minecraft/building/block-kinds.js';
import { otherHalfOf, supportOf } from '#src/minecraft/building/block-states.js';

const [UP, DOWN] = [SIDES[3], SIDES[2]];
const LEVEL = SIDES.filter((side) => !side[1]);

/** Around a zone, and beneath one without ground, there is still something to stand on. */
const nameAt = (grid, cell) => nameOf(grid.get(cell) ?? (cell[1] < 0 && !grid.zone.contains(cell) ? 'bedrock' : 'air'));

const isPassable = (name) =>
  /^(air|ladder|rail|wheat|carrots|potatoes)$|(_door|_gate|torch|_button|_carpet|_plate)$/.test(name) ||
  isWildGrowth(name);

/** The cells that one's feet can reach from `start`, by walking, by stairs and by ladders, and with no jump. */
export function walk(grid, start, within = grid.cells()) {
  const { min, max } = boundsOf([start, ...within]);
  const isNear = (cell) => [0, 2].every((axis) => cell[axis] >= min[axis] - 1 && cell[axis] <= max[axis] + 1);
  const isOpen = (cell) => isPassable(nameAt(grid, cell));
  const fits = (cell) => isOpen(cell) && isOpen(shift(cell, UP));
  const isLadder = (cell) => nameAt(grid, cell) === 'ladder';
  const bears = (cell) => isLadder(cell) || (!isOpen(cell) && !/_(fence|wall)$|water/.test(nameAt(grid, cell)));
  const isStep = (cell) => /_stairs.*half=bottom|_slab.*bottom/.test(grid.get(cell) ?? '');
  const seen = new Set([cellKey(start)]);
  const reached = [start];
  const reach = (cell) => {
    if (isNear(cell) && fits(cell) && !seen.has(cellKey(cell)) && seen.add(cellKey(cell))) reached.push(cell);
  };
  for (const cell of reached) {
    if (isLadder(cell)) reach(shift(cell, UP));
    reach(shift(cell, DOWN));
    if (!isLadder(cell) && !bears(shift(cell, DOWN))) continue;
    for (const next of LEVEL.map((side) => shift(cell, side))) {
      reach(next);
      if (isStep(next) && isOpen(shift(cell, UP, 2))) reach(shift(next, UP));
    }
  }
  return reached.filter((cell) => bears(shift(cell, DOWN)));
}

/** Whether air leads from a cell to the sky. A door counts as shut. */
export function isOpenToSky(grid, start) {
  const { min, max } = boundsOf(grid.cells());
  const seen = new Set([cellKey(start)]);
  const queue = [start];
  for (const cell of queue) {
    if (cell.some((at, axis) => at < min[axis] || at > max[axis])) return true;
    for (const next of SIDES.map((side) => shift(cell, side))) {
      const name = nameAt(grid, next);
      if (isPassable(name) && !/_door|_gate/.test(name) && !seen.has(cellKey(next)) && seen.add(cellKey(next)))
        queue.push(next);
    }
  }
  return false;
}

function faultOf(grid, cell) {
  const material = grid.get(cell);
  const name = nameOf(material);
  const towards = (side) => nameAt(grid, shift(cell, side));
  const [half, support] = [otherHalfOf(material), isWildGrowth(name) ? DOWN : supportOf(material)];
  if (half && towards(half.direction) !== name) return 'lacks its other half';
  if (falls(name) && isPassable(towards(DOWN))) return 'falls';
  if (name.endsWith('_leaves') && !material.includes('persistent=true')) return 'decays';
  if (name === 'water' && [DOWN, ...LEVEL].some((side) => isPassable(towards(side)))) return 'runs out';
  if (!support || material.includes('half=upper')) return undefined;
  const holder = towards(support);
  if (isWildGrowth(name)) return /grass_block|dirt|moss_block/.test(holder) ? undefined : 'has no soil';
  const holds = support[1] ? !isPassable(holder) : isCube(holder) && !holder.endsWith('leaves');
  return holds ? undefined : 'pops off';
}

/** A sentence for each block that would fall, flow, decay or pop off. */
export const faultsOf = (grid) =>
  grid.cells().flatMap((cell) => {
    const fault = faultOf(grid, cell);
    return fault ? [`${grid.get(cell)} at ${cell} ${fault}`] : [];
  });
