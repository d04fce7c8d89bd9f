import { flat, letter, solid, wholeFloor } from './areas.js';
import { archOver, bridge, diagonal, row, stairs, standing } from './runs.js';
import type { Rule } from './scene.js';
import { block, floating, matchedTower, pile, striped, tower } from './towers.js';
import { BLOCK } from './wording.js';

export const BLOCK_RULE: Rule = [10, block];
export const SHAPE_RULES: Rule[] = [
  BLOCK_RULE,
  [10, tower],
  [6, pile],
  [13, row],
  [2, matchedTower],
  [0.8, floating],
  [5, standing('fill', '[solid] {wall|wall|wall|wall|wall|{fence|barrier|vertical wall}}', 2)],
  [1.4, standing('arch', '{arch|arch|archway|{doorway|gate|door frame|goal|upside down U}}', 3)],
  [
    1.1,
    standing(
      'outline',
      '{{upright|vertical|standing} {frame|ring|hollow square|hollow rectangle}|{window|picture|portal} frame|frame standing up|hollow wall}',
      3,
    ),
  ],
  [0.3, archOver],
  [2, stairs],
  [1.6, diagonal],
  [
    4,
    flat(
      'fill',
      `[{flat|solid|filled}] {floor|floor|platform|#|#|{slab|pad|patch|carpet|base|area|layer|grid of ${BLOCK}}}`,
      2,
    ),
  ],
  [
    2.2,
    flat(
      'outline',
      '[flat] {ring|ring|hollow #|# outline|{outline|border|# ring|empty #|# frame|frame on the ground|loop}}',
      3,
    ),
  ],
  [3.6, solid],
  [1.1, wholeFloor],
  [0.8, letter],
  [3, striped],
  [4, bridge],
];
