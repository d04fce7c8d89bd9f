// The action language, a word at a time. Each word is one token of T5's.

import { type Cell, shift } from '../../world/cell.js';
import { CELL_COUNT, CLASSIC_ZONE, COLORS, isColor, WIDTH } from '../../world/classic.js';
import type { Action, Grid } from '../../world/grid.js';
import { actionsText, OFFSET_WORDS, offsetText } from '../../world/grid-text.js';

/** All that a text member can write. A model folder's graphs number them in this order. */
export const ALPHABET: readonly string[] = [
  '</s>',
  ...COLORS,
  ...['.', 'put', 'pick', 'initial', 'block', 'and'],
  ...OFFSET_WORDS.flat(),
  ...Array.from({ length: WIDTH - 1 }, (_, index) => String(index + 1)),
];
export const STOP = 0;

const tokensIn = (text: string): number[] => (text.match(/\w+|\./g) ?? []).map((word) => ALPHABET.indexOf(word));

/** A whole plan, with its stop. */
export const tokensOf = (actions: readonly Action[]): number[] => [...tokensIn(actionsText(actions)), STOP];

/** A way to finish an action, and the tokens that it still needs. */
interface Ending {
  action: Action;
  rest: number[];
}

/** A plan as far as it is written. */
export interface Writing {
  /** With the finished actions carried out. */
  grid: Grid;
  /** The first action's cell, from which the others count. */
  origin?: Cell;
  /** The word that comes next, up to the colour. */
  slot: 'verb' | 'initial' | 'color' | 'offset';
  op?: Action['op'];
  endings?: Ending[];
}

function endingsOf({ grid, origin, op }: Writing, color: Action['block']): Ending[] {
  const cells =
    op === 'remove'
      ? grid.cells(color)
      : Array.from({ length: CELL_COUNT }, (_, index) => CLASSIC_ZONE.cellAt(index)).filter((cell) =>
          grid.isFree(cell),
        );
  return cells.map((at) => ({
    action: { op: op!, at, block: color },
    rest: tokensIn(origin ? `${offsetText(shift(at, origin, -1))}.` : `block${offsetText(at)}.`),
  }));
}

/** Undefined unless the token leads on to an action that is possible in the grid. */
export function written(writing: Writing, token: number): Writing | undefined {
  const { grid, origin, slot } = writing;
  const word = ALPHABET[token]!;
  if (slot === 'verb') {
    const op = word === 'put' ? 'place' : word === 'pick' ? 'remove' : undefined;
    const isPossible = op && grid.cells().length !== (op === 'place' ? CELL_COUNT : 0);
    return isPossible ? { grid, origin, op, slot: origin ? 'color' : 'initial' } : undefined;
  }
  if (slot === 'initial') return word === 'initial' ? { ...writing, slot: 'color' } : undefined;

  const endings =
    slot === 'offset'
      ? writing
          .endings!.filter(({ rest }) => rest[0] === token)
          .map(({ action, rest }) => ({ action, rest: rest.slice(1) }))
      : isColor(word)
        ? endingsOf(writing, word)
        : [];
  if (!endings.length) return undefined;
  if (word !== '.') return { ...writing, slot: 'offset', endings };
  const { action } = endings[0]!;
  return { grid: grid.after([action]), origin: origin ?? action.at, slot: 'verb' };
}
