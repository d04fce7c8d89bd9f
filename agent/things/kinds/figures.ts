// A statue and a snowman.
import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import { oval } from '../areas.js';
import { range } from '../canvas.js';
import type { Kind } from '../kind.js';
import { drawLump, enlargedBody, type Lump } from './lumps.js';

/** A player with a raised sword. */
const PLAYER: Lump[] = [
  ['blue_wool', [2, 1, 1], [3, 3, 2]],
  ['gray_wool', [2, 1, 1], [3, 1, 2]],
  ['air', [3, 1, 1], [1, 2, 2]],
  ['cyan_wool', [2, 4, 1], [3, 4, 2]],
  ['cyan_wool', [1, 7, 1], [5, 1, 2]],
  ['white_terracotta', [1, 4, 1], [1, 3, 2]],
  ['white_terracotta', [5, 5, 1], [1, 2, 2]],
  ['white_terracotta', [5, 5, 3], [2, 1, 1]],
  ['iron_block', [6, 6, 3], [1, 5, 1]],
  ['white_terracotta', [2, 8, 1], [3, 3, 3]],
  ['brown_wool', [2, 10, 1], [3, 1, 3]],
  ['brown_wool', [2, 8, 1], [3, 2, 1]],
  ['blue_wool', [2, 9, 3], [1, 1, 1]],
  ['blue_wool', [4, 9, 3], [1, 1, 1]],
];
const UNIT: Cell = [7, 11, 4];

export const statue: Kind = {
  size: UNIT,
  least: UNIT,
  most: [35, 55, 20],
  tied: [1, 0, 2],
  locked: true,
  main: 'cyan_wool',
  parts: ['walls', 'foundation'],
  accents: ['foundation'],
  tidy(design, order, before) {
    design.body = enlargedBody(UNIT, 5, order, before);
  },
  draw(canvas, brief) {
    const times = Math.floor(brief.height / UNIT[1]);
    const foundation = canvas.brush('foundation', brief.material('foundation', 'stone_bricks'));
    drawLump(foundation, [0, 0, 0], [UNIT[0], 1, UNIT[2]], times);
    for (const [paint, corner, size] of PLAYER) {
      const material = brief.main === statue.main || paint === 'air' ? paint : brief.main;
      drawLump(canvas.brush('walls', material), corner, size, times);
    }
  },
};

export const snowman: Kind = {
  size: [7, 14, 7],
  least: [3, 7, 3],
  most: [19, 40, 19],
  tied: [1, 0, 2],
  locked: true,
  main: 'snow_block',
  parts: ['walls'],
  draw(canvas, { width, height, main }) {
    const middle = (width - 1) >> 1;
    const paint = (material: Material) => canvas.brush('walls', material);
    const disc = (radius: number, y: number): Cell[] =>
      oval(2 * radius + 1, 2 * radius + 1, y, middle - radius, middle - radius);
    const [head, chest] = [Math.max(3, Math.round((height - 2) * 0.27)), Math.max(1, Math.round((height - 2) * 0.32))];
    const face = Math.max(1, Math.floor(middle / 2));
    let y = 0;
    for (const [radius, high] of [
      [middle, height - 2 - head - chest],
      [Math.max(1, Math.round(middle * 0.7)), chest],
      [face, head],
    ] as const)
      for (const level of range(0, high - 1))
        paint(main).fill(
          disc(Math.max(1, Math.round(radius * Math.sqrt(1 - ((2 * level + 1 - high) / (high - 0.2)) ** 2))), y++),
        );
    const front = (x: number, level: number): number =>
      range(0, width).findLast((z) => canvas.get([x, level, z])) ?? middle;
    const [eyes, arms] = [y - Math.ceil(head / 3), y - head - Math.ceil(chest / 2)];
    for (const x of [middle - 1, middle + 1]) paint('coal_block').at(x, eyes, front(x, eyes));
    paint('orange_concrete').at(middle, eyes - 1, front(middle, eyes - 1) + 1);
    for (const level of range(arms % 2 || 2, arms, 2)) paint('coal_block').at(middle, level, front(middle, level));
    for (const x of range(-2, 2 * middle + 2)) paint('spruce_fence').under(x, arms, middle);
    paint('red_wool')
      .fill(disc(face, y))
      .fill(disc(face - 1, y + 1));
  },
};
