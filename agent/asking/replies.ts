import { FRESH_START } from '../dialog/plain-dialog.js';
import { shift } from '../world/cell.js';
import { countBlocks } from '../world/describe.js';
import { type Action, cellOf, type Grid } from '../world/grid.js';
import { groupsOf, shapeOf } from '../world/pieces.js';
import type { Appraisal } from './appraisal.js';
import { planInWords, twinsOf } from './questions/naming.js';

/** An instruction that would work on this grid. */
function example(grid: Grid): string {
  const base = groupsOf(grid, 'piece').find(
    (piece) =>
      ['block', 'tower'].includes(shapeOf(piece)) &&
      twinsOf(grid, piece).length === 1 &&
      [1, 2, 3].every((up) => grid.isFree(shift(piece.at(-1)!, [0, up, 0]))),
  );
  const color = base && grid.get(base[0]!);
  if (base) return `put 3 ${color === 'red' ? 'green' : 'red'} blocks on top of the ${color} ${shapeOf(base)}`;
  if (grid.isFree([0, 0, 0])) return 'build a red tower 3 high in the centre';
  return grid.isFree([5, 0, -5])
    ? 'build a red tower 3 high in the north-east corner'
    : `remove all the ${grid.get([0, 0, 0])} blocks`;
}

const withExample = (text: string, grid: Grid): string => `${text} ${FRESH_START}${example(grid)}".`;

export const REPLIES = {
  waiting: 'Tell me what to build.',
  next: 'What next?',
  welcome: 'You are welcome.',
  foreign: (grid: Grid): string => withExample('I do not know those words.', grid),
  dropped: 'OK, I have dropped that.',
  nothingToUndo: 'There is nothing to take back.',
  done: 'That is already so.',
  unbuildable: (grid: Grid): string =>
    withExample('I cannot build that from words alone, but I can a part at a time.', grid),
  tooLong: (grid: Grid): string => withExample('That is more than I can read at once; give me a step at a time.', grid),
  stuck: ({ grid, best }: Appraisal): string =>
    withExample(
      best
        ? `I am not getting it. My best guess was to ${planInWords(grid, best.actions)}.`
        : 'I found nothing to change.',
      grid,
    ),
};

export const noteOn = (grid: Grid, actions: readonly Action[], hasChosen: boolean): string =>
  `${hasChosen ? 'I chose to' : 'I took that to mean:'} ${planInWords(grid, actions)}.`;

/** Answers a line that asks for no change. */
export function smallTalk({ grid, situation }: Appraisal): string {
  const text = situation.pending.findLast(({ role }) => role === 'architect')?.text.toLowerCase() ?? '';
  const blocks = grid.blocks().map((block): Action => ({ op: 'place', at: cellOf(block), block: block[3] }));
  if (/\b(?:what|which) colou?rs\b/.test(text)) return 'I have red, orange, yellow, green, blue and purple.';
  if (/\bhow many\b|\bwhat(?:'?s| is) (?:there|built)/.test(text))
    return blocks.length ? `I see ${countBlocks(blocks)}.` : 'The zone is empty.';
  if (/\b(?:who|what) are you\b|\byour name\b|\bwhat can you\b|\bhow does\b/.test(text))
    return withExample('I am Mason. I build what you describe, and ask when I am not sure.', grid);
  if (/\b(?:thanks?|thx|ty|cheers)\b/.test(text)) return REPLIES.welcome;
  if (/^\W*(?:hi|hello|hey|yo|hiya|howdy|good (?:morning|afternoon|evening))\b/.test(text) && text.length < 30)
    return 'Hello! What shall I build?';
  if (/\b(?:bye|see you|good ?night)\b/.test(text)) return 'Bye!';
  if (/\b(?:nice|great|perfect|cool|awesome|love|well done|good job)\b/.test(text))
    return 'Glad you like it. What next?';
  return text.includes('?')
    ? 'I only know about building. Tell me what to place or remove.'
    : 'OK. Tell me when there is something to build.';
}
