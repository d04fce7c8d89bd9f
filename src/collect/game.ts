import type { DialogLine, Turn } from '../../agent/dialog/turn.js';
import type { Facing } from '../../agent/world/cell.js';
import { type Action, type Block, Grid } from '../../agent/world/grid.js';
import { orderedChange } from '../replay/net-change.js';

export const MODES = ['multi', 'single'] as const;
export type Mode = (typeof MODES)[number];
export type Role = DialogLine['role'];

/** What one person, or Mason, did with a turn. */
export interface Move {
  /** An architect instructs or declares the structure complete; a builder builds or asks, and Mason may reply. */
  kind: 'instruct' | 'complete' | 'build' | 'ask' | 'reply';
  text?: string;
  /** The architect's view. The view from the top has north up, so its facing is north. */
  view?: Facing | 'top';
  /** Every placement and removal, in order. In a single-turn game the architect builds too. */
  actions: Action[];
}

export interface StoredMove extends Move {
  id: number;
  role: Role;
  /** Undefined for Mason. */
  worker?: string;
  code?: string;
  /** ISO 8601. */
  madeAt: string;
}

export interface Game {
  id: number;
  mode: Mode;
  /** The name of the target, or in a single-turn game of the starting world. */
  structure: string;
  start: Block[];
  target?: Block[];
  moves: StoredMove[];
}

export const gameName = ({ mode, id, structure }: Game): string => `${mode}-${id}-${structure}`;

/** The net change of a move, in the order in which it was made. */
export function netChange(blocks: Block[], { actions }: Move): Action[] {
  const before = new Grid(blocks);
  return orderedChange(before, before.after(actions), actions);
}

/** The game as a builder meets it after its first `count` moves. A single-turn architect's build stays hidden. */
export function turnAfter({ start, moves }: Game, count = moves.length): Turn & { facing: Facing } {
  let blocks = start;
  let facing: Facing = 'north';
  const dialog: DialogLine[] = [];
  for (const move of moves.slice(0, count)) {
    if (move.kind === 'instruct') {
      facing = !move.view || move.view === 'top' ? 'north' : move.view;
      dialog.push({ role: 'architect', text: move.text, facing });
    } else if (move.kind === 'build') {
      dialog.push({ role: 'builder', actions: netChange(blocks, move) });
      blocks = new Grid(blocks).after(move.actions).blocks();
    } else if (move.kind !== 'complete') dialog.push({ role: 'builder', text: move.text });
  }
  return { blocks, facing, dialog };
}
