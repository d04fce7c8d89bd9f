import type { Turn } from '../../../agent/dialog/turn.js';
import { COLORS } from '../../../agent/world/classic.js';
import type { Action } from '../../../agent/world/grid.js';
import type { Material } from '../../../agent/world/material.js';

const COLOR = COLORS.join('|');
const NUMBER = '[2-9]|two|three|four|five|six|seven|eight|nine';

function reworded(turn: Turn, pattern: RegExp): Turn | undefined {
  const line = turn.dialog.at(-1)!;
  if (line.role !== 'architect' || !line.text || !pattern.test(line.text)) return undefined;
  return { ...turn, dialog: [...turn.dialog.slice(0, -1), { ...line, text: line.text.replace(pattern, '') }] };
}

/** The blocks that the first sentence names get a colour that nothing else has, in the grid and in the history. */
function recoloured(turn: Turn): Turn | undefined {
  const line = turn.dialog.at(-1)!;
  const named = new RegExp(`\\bthe (${COLOR})\\b`, 'i').exec(line.text?.split('.')[0] ?? '')?.[1]?.toLowerCase();
  const fresh = COLORS.find(
    (color) => !turn.blocks.some((block) => block[3] === color) && !line.text?.toLowerCase().includes(color),
  );
  if (!fresh || !turn.blocks.some((block) => block[3] === named)) return undefined;
  const dyed = (color: Material): Material => (color === named ? fresh : color);
  const history = turn.dialog.slice(0, -1).map((earlier) => ({
    ...earlier,
    text: earlier.text?.replace(new RegExp(`\\b${named}\\b`, 'gi'), fresh),
    actions: earlier.actions?.map((action): Action => ({ ...action, block: dyed(action.block) })),
  }));
  return { ...turn, blocks: turn.blocks.map(([x, y, z, color]) => [x, y, z, dyed(color)]), dialog: [...history, line] };
}

/** Edits that make a clear turn ambiguous, where they apply, and a measure, chosen on IGLU val, that should rise. */
export const PAIRS: Record<string, { edit: (turn: Turn) => Turn | undefined; measure: string }> = {
  colour: {
    edit: (turn) => reworded(turn, new RegExp(`\\b(?:${COLOR}) (?=blocks?\\b)`, 'i')),
    measure: 'first.entropy.mean',
  },
  number: {
    edit: (turn) => reworded(turn, new RegExp(`\\b(?:${NUMBER}) (?=(?:more )?(?:(?:${COLOR}) )?blocks\\b)`, 'i')),
    measure: 'end.entropy.max',
  },
  history: { edit: recoloured, measure: 'tokenEntropy' },
};
