import type { DialogLine, Turn } from '../../agent/dialog/turn.js';
import type { Facing } from '../../agent/world/cell.js';
import { type Action, type Block, Grid } from '../../agent/world/grid.js';
import { orderedChange } from '../replay/net-change.js';

export const MODES = ['multi', 'single'] as const;
export type Mode = (typeof MODES)[number];
export type Role = DialogLine['role'];

export type View = Facing | 'top';

/** The view from the top has north up. */
export const facingOf = (view: View = 'north'): Facing => (view === 'top' ? 'north' : view);

/** An architect's line has `view` if it was written from the top. */
export type Line = DialogLine & { view?: 'top' };

/** What one person, or Mason, did with a turn. */
export interface Move {
  /** An architect instructs or declares the structure complete; a builder builds or asks, and Mason may reply. */
  kind: 'instruct' | 'complete' | 'build' | 'ask' | 'reply';
  text?: string;
  /** An architect's view, or the one that a builder was told. */
  view?: View;
  /** Every placement and removal, in order. In a single-turn game the architect builds too. */
  actions: Action[];
}

export interface StoredMove extends Move {
  id: number;
  game: number;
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
  isOver: boolean;
  moves: StoredMove[];
}

export const gameName = ({ mode, id, structure }: Game): string => `${mode}-${id}-${structure}`;

/** The net change of a move, in the order in which it was made. */
export function netChange(blocks: Block[], { actions }: Move): Action[] {
  const before = new Grid(blocks);
  return orderedChange(before, before.after(actions), actions);
}

export const isCompleted = ({ moves }: Game): boolean => moves.at(-1)?.kind === 'complete';

/** The view of the instruction that stands after `count` moves. An answer keeps its own view, and does not change this. */
export function instructionView({ moves }: Game, count = moves.length): View {
  const isInstruction = ({ kind }: Move, index: number) => kind === 'instruct' && moves[index - 1]?.kind !== 'ask';
  return moves.slice(0, count).findLast(isInstruction)?.view ?? 'north';
}

/** The game as a builder meets it after its first `count` moves. A single-turn architect's build stays hidden. */
export function turnAfter(game: Game, count = game.moves.length): Turn & { facing: Facing; dialog: Line[] } {
  let blocks = game.start;
  const dialog: Line[] = [];
  for (const move of game.moves.slice(0, count)) {
    const { kind, text, view } = move;
    if (kind === 'instruct')
      dialog.push({ role: 'architect', text, facing: facingOf(view), ...(view === 'top' && { view }) });
    else if (kind === 'build') {
      dialog.push({ role: 'builder', actions: netChange(blocks, move) });
      blocks = new Grid(blocks).after(move.actions).blocks();
    } else if (kind !== 'complete') dialog.push({ role: 'builder', text });
  }
  return { blocks, facing: facingOf(instructionView(game, count)), dialog };
}
