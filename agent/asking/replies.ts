import { plainWords } from '../dialog/acts/phrases.js';
import { FRESH_START, SMALL_TALK } from '../dialog/plain-dialog.js';
import { catalogue } from '../things/catalogue.js';
import { nearestThing, withArticle } from '../things/words.js';
import { shift } from '../world/cell.js';
import { CLASSIC_ZONE } from '../world/classic.js';
import type { Grid } from '../world/grid.js';
import { groupsOf, shapeOf } from '../world/pieces.js';
import { wantedIn } from './limits.js';
import { twinsOf } from './questions/naming.js';

export const isClassic = (grid: Grid): boolean => grid.zone === CLASSIC_ZONE;

/** An instruction that would work on this grid. */
function example(grid: Grid): string {
  if (!isClassic(grid)) return `build a stone wall ${Math.min(7, grid.zone.size[0])} long and 3 high`;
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

const notUnderstood = (grid: Grid): string => withExample('I cannot work out how to do that.', grid);

function unbuildable(grid: Grid, text: string): string {
  const wanted = wantedIn(
    isClassic(grid) ? text : text.replace(/^((?:build|make) )(?!some|any|what)(?=\w+$)/i, '$1a '),
  );
  if (!wanted && !isClassic(grid) && !/\b(?:build|make|create|construct)/i.test(text)) return notUnderstood(grid);
  if (!wanted || isClassic(grid))
    return withExample(
      `I cannot build ${wanted?.phrase ?? 'that'} from words alone, but I can build it a part at a time.`,
      grid,
    );
  const nearest = nearestThing(wanted.noun);
  if (catalogue.thingWords.has(wanted.noun))
    return `I cannot make ${wanted.phrase} like that, but I can make a plain ${nearest ?? wanted.noun}.`;
  const other = nearest
    ? `The nearest that I can make is ${withArticle(nearest)}.`
    : 'I know things such as houses, towers, bridges and trees.';
  return `I cannot make ${wanted.phrase}. ${other} You can also describe it a part at a time.`;
}

/** "I only place and remove blocks" is no answer to someone who asks for just that. */
export function declining(grid: Grid, text: string): string {
  const [verb] =
    /\b(?:dig|destroy|demolish|remove|delete|break|chop|copy|fill)\b/.exec(plainWords(text.slice(0, 400))) ?? [];
  if (!verb || isClassic(grid)) return REPLIES.unable;
  if (verb === 'dig')
    return 'I cannot search or mine for things. I can dig a hole or a tunnel of a size that you give.';
  return `I see nothing like that to ${verb}. I work only on the blocks in my zone.`;
}

export const REPLIES = {
  unknownWords: (grid: Grid): string => withExample('I do not know those words, and I only read English.', grid),
  otherLanguage: (grid: Grid): string => withExample('I only read English.', grid),
  nothingToUndo: 'There is nothing to take back.',
  idle: 'OK. I am not doing anything now.',
  nothingToRedo: 'There is nothing to redo.',
  unable: 'I cannot do that. I only place and remove blocks.',
  onlyInGame: 'I cannot do that here, only in a running game.',
  onlyClassic:
    'I cannot build in this world with these models, which know only six colours of wool, concrete or terracotta in an 11 x 9 x 11 zone.',
  unbuildable,
  notUnderstood,
  tooLong: (grid: Grid): string => withExample('That is more than I can read at once; give me a step at a time.', grid),
  stuck: (grid: Grid, hasPlan: boolean): string =>
    withExample(hasPlan ? 'I am not getting it.' : 'I found nothing to change.', grid),
  suggestion: (grid: Grid): string => withExample('I need to know what to build.', grid),
  self: (grid: Grid): string => withExample('I am Mason. I build what you describe, and ask when I am not sure.', grid),
  help: (grid: Grid): string =>
    withExample('Tell me what to build or change, and I ask when I am not sure. "Undo" and "redo" work too.', grid),
};

const ASKS = /^(?:what(?! an? )|which|where|who|why|how|answer|tell me|do you|are you|is there)\b/;
const ERRAND = /^(?:ask|tell|pick|read|look ?up|show|bring|call|send|find|play|say|do (?!not)|go (?!on|for))/;

/** Answers a line that the members read as asking for no change, and that is no dialog act. */
export function smallTalk(text: string): string {
  const line = text.toLowerCase();
  if (/\b(?:thanks?|thx|ty|cheers)\b/.test(line)) return SMALL_TALK.thanks;
  if (/^\W*(?:hi|hello|hey|yo|hiya|howdy|good (?:morning|afternoon|evening))\b/.test(line) && line.length < 30)
    return SMALL_TALK.greeting;
  if (/\b(?:bye|(?<!t |not )see you|good ?night)\b/.test(line)) return SMALL_TALK.bye;
  if (/\b(?:ugly|awful|terrible|hate|wrong|not (?:right|good|nice|great))\b|n['’]?t (?:like|love)\b/.test(line))
    return SMALL_TALK.wrong;
  if (/\b(?:nice|great|perfect|cool|awesome|love|well done|good job)\b/.test(line)) return SMALL_TALK.praise;
  const words = plainWords(text).replace(/^(?:(?:hey|ok|bot|robot|mason|please) )+/, '');
  if (line.includes('?') || ASKS.test(words)) return SMALL_TALK.question;
  return ERRAND.test(words) ? REPLIES.unable : SMALL_TALK.filler;
}
