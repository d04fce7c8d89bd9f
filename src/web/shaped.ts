// A grid leaves out the states that the game works out from a block's neighbours. A picture needs them, or fences and
// panes would have no arms, and stairs no corners.
import { joined } from '../../agent/things/neighbours.js';
import { type Cell, cellKey } from '../../agent/world/cell.js';
import { type Action, type Block, cellOf } from '../../agent/world/grid.js';
import type { Material } from '../../agent/world/material.js';

const JOINS = /(?:stairs|fence|gate|wall|pane|bars)(?:\[|$)/;

const byCell = (blocks: readonly Block[]): Map<number, Material> =>
  new Map(blocks.map((block) => [cellKey(cellOf(block)), block[3]]));

export function shaped(blocks: Block[]): Block[] {
  if (!blocks.some((block) => JOINS.test(block[3]))) return blocks;
  const materials = byCell(blocks);
  const get = (cell: Cell) => materials.get(cellKey(cell));
  return blocks.map((block) =>
    JOINS.test(block[3]) ? [...cellOf(block), joined(block[3], cellOf(block), get)] : block,
  );
}

/** The actions, with each block as it would be once they are carried out on `blocks`. */
export function shapedActions(actions: Action[], blocks: readonly Block[]): Action[] {
  if (!actions.some(({ block }) => JOINS.test(block))) return actions;
  const before = byCell(blocks);
  const changes = new Map(actions.map(({ op, at, block }) => [cellKey(at), op === 'place' ? block : undefined]));
  const getBefore = (cell: Cell) => before.get(cellKey(cell));
  const getAfter = (cell: Cell) => (changes.has(cellKey(cell)) ? changes.get(cellKey(cell)) : getBefore(cell));
  return actions.map(({ op, at, block }) => ({
    op,
    at,
    block: joined(block, at, op === 'place' ? getAfter : getBefore),
  }));
}
