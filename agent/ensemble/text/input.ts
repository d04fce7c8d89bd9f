import type { Turn } from '../../dialog/turn.js';
import { cellKey, FACINGS, type Facing } from '../../world/cell.js';
import { type Action, cellOf } from '../../world/grid.js';
import { actionsText } from '../../world/grid-text.js';
import { turnActions } from '../../world/turning.js';

/** What a text member reads. As in a `View`, the world and the compass words are turned so that the speaker faces north. */
export interface TextInput {
  text: string;
  /** Quarter turns from the world to this text. */
  turns: number;
}

const COMPASS = /\b(north|east|south|west)(?=\b|ern|ward|most)/gi;
const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** The grid as the actions that would build it, in the order in which the dialog placed them. */
function building({ blocks, dialog }: Turn): Action[] {
  const placed = new Map(dialog.flatMap(({ actions = [] }) => actions).map(({ at }, order) => [cellKey(at), order]));
  const orderOf = ({ at }: Action): number => placed.get(cellKey(at)) ?? -1;
  return blocks
    .map((block): Action => ({ op: 'place', at: cellOf(block), block: block[3] }))
    .sort((a, b) => orderOf(a) - orderOf(b) || cellKey(a.at) - cellKey(b.at));
}

/** The grid, then the dialog. Where they are too long, the latest of each is kept, and the dialog has first call on half. */
export function textInput(turn: Turn, maxWords: number): TextInput {
  const facing = turn.dialog.findLast(({ role }) => role === 'architect')?.facing ?? turn.facing ?? 'north';
  const turns = FACINGS.indexOf(facing);
  const turned = (point: string): string => FACINGS[(FACINGS.indexOf(point.toLowerCase() as Facing) - turns) & 3]!;
  const said = turn.dialog
    .filter(({ text }) => text?.trim())
    .slice(-maxWords)
    .flatMap(({ role, text }) => [
      `${role}:`,
      ...wordsIn(text!.toLowerCase().replace(COMPASS, turned)).slice(-maxWords),
    ]);

  const room = maxWords - Math.min(said.length, maxWords / 2);
  // No action has fewer than two words.
  const actions = turnActions(building(turn), turns).slice(-Math.ceil(room / 2));
  while (wordsIn(actionsText(actions)).length > room) actions.shift();
  const listing = wordsIn(actionsText(actions));
  return { text: ['grid:', ...listing, 'dialog:', ...said.slice(listing.length - maxWords)].join(' '), turns };
}
