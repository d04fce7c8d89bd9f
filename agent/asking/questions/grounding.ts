import type { Aspect } from '../../dialog/decision.js';
import { materialsIn } from '../../dialog/wording.js';
import { nameOfGroup } from '../../program/naming.js';
import type { Cell } from '../../world/cell.js';
import { COLORS, isColor } from '../../world/classic.js';
import { listed, materialAdjective, tally } from '../../world/describe.js';
import { boundsOf, groupsOf, type Shape, shapeOf } from '../../world/pieces.js';
import type { Appraisal } from '../appraisal.js';
import { isClassic } from '../replies.js';
import { cellsOf, hasColor, referentOf, strayColor } from './doubt.js';
import { anchorOf, marksOf, nameOfPiece, nounOf, twinsOf } from './naming.js';
import { planWords } from './plan-words.js';
import { countedNoun, MOST_CHOICES, rivalsIn } from './rivals.js';

/** What a question about one aspect can say of this turn. */
export interface Grounding {
  /** The bank's case that fits. */
  case: string;
  slots: Record<string, string | undefined>;
  /** Short replies that would settle it. */
  answers: string[];
  /** For a question about which of several things: an answer that picks each. */
  choices?: { text: string; at?: Cell }[];
}

const SHAPE_WORDS: Record<string, Shape> = {
  ...{
    tower: 'tower',
    column: 'tower',
    pillar: 'tower',
    stack: 'tower',
    row: 'row',
    line: 'row',
    wall: 'wall',
    cube: 'box',
  },
  ...{ floor: 'floor', platform: 'floor', square: 'floor', ring: 'ring', frame: 'frame' },
  ...{ staircase: 'shape', stairs: 'shape', pyramid: 'shape', arch: 'shape' },
};
const MATERIALS = ['stone', 'oak planks', 'bricks', 'glass', 'white concrete'];
const FOREIGN_COLOR = /^(?:pink|black|white|brown|gray|cyan|gold|silver|magenta|teal|turquoise|beige|maroon|lime)$/;

/** The architect's own noun for what is to be built, where they used one. */
function newThing({ words, best, sight }: Appraisal): { noun: string; shape?: Shape } {
  const noun = words.find(
    (word, index) =>
      Object.hasOwn(SHAPE_WORDS, word) && index > 0 && !words.slice(Math.max(0, index - 3), index).includes('the'),
  );
  const placed = cellsOf(best?.actions ?? [], 'place');
  if (noun) return { noun, shape: SHAPE_WORDS[noun] };
  const thing = sight?.pending.find(
    (token, index, all) => token.thing && !all.slice(Math.max(0, index - 3), index).some(({ word }) => word === 'the'),
  );
  if (thing) return { noun: thing.word, shape: 'shape' };
  return { noun: placed.length === 1 && !words.includes('blocks') ? 'block' : 'blocks' };
}

const matches = (words: readonly string[], pattern: RegExp): boolean => words.some((word) => pattern.test(word));

function referents(appraisal: Appraisal): Grounding {
  const { grid, words, best, readings } = appraisal;
  const pointedAt = words.find(
    (word, index) =>
      isColor(word) &&
      !hasColor(word, grid) &&
      (words.slice(Math.max(0, index - 3), index).includes('the') ||
        (readings.absent > 0.5 && index === words.findLastIndex(isColor))),
  );
  const missing = (readings.absent > readings.referent / 2 && pointedAt) || strayColor(appraisal);
  const inScene = rivalsIn(appraisal);
  // In "paint the barn red", it is the barn that is missing.
  if (inScene?.slots.absent && !isClassic(grid)) return inScene;
  if (missing) {
    const present = tally(grid.cells().map((cell) => grid.get(cell)!))
      .slice(0, COLORS.length)
      .map(([name]) => materialAdjective(name));
    return {
      case: 'absent',
      slots: { missing, present: listed(present) || undefined },
      answers: present.map((color) => `the ${color} one`),
    };
  }
  if (inScene) return inScene;
  if (!grid.cells().length) return { case: 'empty', slots: {}, answers: [] };
  const piece = best && !(best.account && !isClassic(grid)) ? referentOf(grid, best.actions) : undefined;
  if (!piece?.length) return { case: '', slots: {}, answers: [] };
  const color = materialAdjective(grid.get(piece[0]!)!);
  const isNamed =
    words.some((word, index) => word === color && words.slice(Math.max(0, index - 2), index).includes('the')) ||
    (words.includes(color) && best!.actions[0]!.op === 'remove');
  const rivals: Cell[][] = isNamed
    ? twinsOf(grid, piece)
    : groupsOf(grid, 'piece').filter((other) => shapeOf(other) === shapeOf(piece));
  if (rivals.length < 2)
    return { case: piece.length > 1 ? 'part' : '', slots: { anchor: nameOfPiece(grid, piece[0]!) }, answers: [] };
  const noun = `${isNamed ? `${color} ` : ''}${nounOf(piece)}`;
  const answers = marksOf(grid, rivals)?.map((mark) => `the ${mark} one`) ?? [];
  const slots = {
    rival: noun,
    rivals: countedNoun(rivals.length, noun),
    options: listed(answers, 'or') || undefined,
  };
  const pointed = rivals.slice(0, MOST_CHOICES + 1).map((cells) => ({ text: 'this one', at: cells.at(-1)! }));
  const choices = answers.length ? answers.map((text) => ({ text })) : pointed;
  return { case: answers.length ? 'few' : 'many', slots, answers, ...(choices.length <= MOST_CHOICES && { choices }) };
}

/** `convention` is the open world's reason for an offer, if it has one. */
export function groundingOf(aspect: Aspect, appraisal: Appraisal, convention = ''): Grounding {
  const { grid, words, best } = appraisal;
  const actions = best?.actions ?? [];
  const [placed, removed] = [cellsOf(actions, 'place'), cellsOf(actions, 'remove')];
  const { noun, shape } = newThing(appraisal);
  const near = removed[0] ?? anchorOf(grid, placed)?.cell;
  const { sight } = appraisal;
  const pointedAt = isClassic(grid) ? undefined : sight?.lines[best?.account?.referents[0] ?? -1];
  const plan = best && planWords(grid, best);
  const [width, height, depth] = grid.zone.size;
  const slots = {
    thing: `the ${noun}`,
    anchor: pointedAt ? nameOfGroup(sight!.scene, pointedAt) : near && nameOfPiece(grid, near),
    palette: isClassic(grid) ? listed(COLORS) : undefined,
    plan,
    build: plan?.startsWith('build ') ? plan.slice('build '.length) : undefined,
    width: String(Math.max(width, depth)),
    height: String(height),
  };
  const moves = matches(words, /^(?:move|shift|slide|push|nudge|copy|duplicate)$/);
  const resizes = matches(words, /^(?:taller|higher|longer|shorter|wider|extend|raise|shorten|lengthen|grow|trim)$/);
  const grounded = (kind: string, answers: readonly string[], more = {}): Grounding => ({
    case: kind,
    slots: { ...slots, ...more },
    answers: [...answers],
  });

  if (aspect === 'confirm') return grounded(convention, ['yes', 'no']);
  if (aspect === 'referent') return referents(appraisal);
  if (aspect === 'color') {
    if (!isClassic(grid)) return grounded(removed.length ? 'swap' : 'material', MATERIALS);
    const foreign =
      words.findLast((word) => FOREIGN_COLOR.test(word)) ??
      materialsIn(words).findLast(({ material }) => /stone|planks|brick|glass/.test(material!))?.typed;
    return grounded(foreign ? 'foreign' : removed.length ? 'paint' : 'new', COLORS, { foreign });
  }
  if (aspect === 'count') {
    const counts = ['2', '3', '4', '5'];
    if (words.some((word) => Number(word) >= height)) return grounded('large', counts);
    if (moves) return grounded('far', ['1', '2', '3']);
    if (resizes || !placed.length) return grounded(resizes ? 'more' : 'remove', ['1', '2', '3']);
    if (shape === 'tower' || shape === 'row') return grounded(shape === 'tower' ? 'tall' : 'long', counts);
    const [hasHeight, hasLength] = [
      matches(words, /^(?:high|tall)$/),
      matches(words, /^(?:long|wide|between|whole|entire)$/),
    ];
    const isUpright = shape === 'wall' || noun === 'arch';
    if (isUpright)
      return hasHeight === hasLength
        ? grounded('wall', ['3 long and 2 high', '5 long and 3 high'])
        : grounded(hasHeight ? 'long' : 'tall', counts);
    if (sight?.pending.some(({ word, thing }) => thing && word === noun) && !Object.hasOwn(SHAPE_WORDS, noun))
      return grounded('thing', ['small', 'large']);
    if (noun.startsWith('stair')) return grounded('steps', counts);
    return shape ? grounded('size', ['3x3', '5x5']) : grounded('blocks', counts);
  }
  if (aspect === 'direction') {
    const points = ['north', 'east', 'south', 'west'];
    if (moves || resizes) return grounded(moves ? 'move' : 'end', points);
    if (matches(words, /^(?:next|beside|by|side|adjacent|alongside|touching|against)$/) && near)
      return grounded('side', points);
    const { min, max } = boundsOf(placed.length ? placed : [[0, 0, 0]]);
    const isCentred = placed.length > 1 && !(min[0] + max[0]) && !(min[2] + max[2]);
    return isCentred
      ? grounded('axis', ['east to west', 'north to south'])
      : grounded(placed.length > 1 ? 'way' : '', points);
  }
  if (aspect === 'location') {
    if (words.includes('corner')) return grounded('corner', ['north-west', 'north-east', 'south-west', 'south-east']);
    return grounded(
      moves ? 'move' : placed.length ? 'new' : '',
      isClassic(grid) ? ['in the centre', 'in the north-east corner'] : ['in front of me', 'in the centre'],
    );
  }
  return grounded(!isClassic(grid) && appraisal.situation.refused.length ? 'refused' : '', []);
}
