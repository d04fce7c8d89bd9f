import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { type Action, type Block, cellOf } from '../../../agent/world/grid.js';
import type { Material } from '../../../agent/world/material.js';

/** One cube in a picture. */
export interface Piece {
  at: Cell;
  color: Material;
  /** `new` was just placed, `ghost` would be placed, and `struck` is or would be removed. */
  look: 'solid' | 'new' | 'ghost' | 'struck';
  /** The index of the plan that it stands for. */
  plan?: number;
  /** On a ghost that would replace a block, that block's colour. */
  over?: Material;
}

export const solidPieces = (blocks: Block[]): Piece[] =>
  blocks.map((block) => ({ at: cellOf(block), color: block[3], look: 'solid' }));

/** The grid with actions drawn over it. Where two touch one cell, the later shows. */
export function piecesWith(blocks: Block[], actions: (Action & { plan?: number })[], placed: 'new' | 'ghost'): Piece[] {
  const solid = new Map(solidPieces(blocks).map((piece) => [cellKey(piece.at), piece]));
  const pieces = new Map(solid);
  for (const { op, at, block: color, plan } of actions) {
    const over = solid.get(cellKey(at))?.color;
    pieces.set(cellKey(at), { at, color, plan, over, look: op === 'place' ? placed : 'struck' });
  }
  return [...pieces.values()];
}

/**
 * Several plans in one picture. A shared cell goes to the smallest plan, and then to the likeliest, so that
 * with towers of three and of four a click on the third block means three.
 */
export function competingPieces(blocks: Block[], plans: { plan: number; actions: Action[] }[]): Piece[] {
  const winnersLast = plans.toSorted((a, b) => b.actions.length - a.actions.length || b.plan - a.plan);
  const actions = winnersLast.flatMap(({ plan, actions }) => actions.map((action) => ({ ...action, plan })));
  return piecesWith(blocks, actions, 'ghost');
}
