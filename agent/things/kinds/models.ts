// Things that are one fixed model, enlarged by whole steps: a scarecrow, a car, a rocket, and statues of animals.
import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import { isCube } from '../families.js';
import type { Kind } from '../kind.js';
import { drawLump, enlargedBody, type Lump } from './lumps.js';

/** The paint of a lump that takes the main material. */
const MAIN = 'main';

/** The lump, and its mirror image in a model of this width. */
const pair = (width: number, [paint, corner, size]: Lump): Lump[] => [
  [paint, corner, size],
  [paint, corner.with(0, width - corner[0] - size[0]) as Cell, size],
];

/** A body 5 long on four legs, with its head to the front. */
function animal(
  legs: number,
  neck: number,
  { face = MAIN, nose = face }: { face?: Material; nose?: Material },
): Lump[] {
  const head = legs + 1 + neck;
  return [
    ...[1, 5].flatMap((z) => pair(3, [face, [0, 0, z], [1, legs, 1]])),
    [MAIN, [0, legs, 1], [3, 3, 5]],
    [MAIN, [1, legs + 2, 0], [1, 1, 1]],
    [MAIN, [0, legs + 1, 5], [3, neck + 1, 2]],
    [face, [0, head, 6], [3, 3, 2]],
    [nose, [1, head, 8], [1, 1, 1]],
    ...pair(3, ['black_concrete', [0, head + 1, 7], [1, 1, 1]]),
    ...pair(3, [MAIN, [0, head + 3, 6], [1, 1, 1]]),
  ];
}

const MODELS: Record<string, Lump[]> = {
  scarecrow: [
    ['oak_fence', [1, 0, 0], [1, 1, 1]],
    ['oak_fence', [0, 1, 0], [3, 1, 1]],
    [MAIN, [1, 1, 0], [1, 1, 1]],
    ['carved_pumpkin[facing=south]', [1, 2, 0], [1, 1, 1]],
  ],
  creeper: [
    ...[0, 4].flatMap((z) => pair(5, [MAIN, [0, 0, z], [2, 2, 2]])),
    [MAIN, [1, 1, 2], [3, 6, 2]],
    [MAIN, [0, 7, 1], [5, 5, 4]],
    ...pair(5, ['black_wool', [1, 10, 4], [1, 1, 1]]),
    ['black_wool', [2, 8, 4], [1, 2, 1]],
    ...pair(5, ['black_wool', [1, 7, 4], [1, 2, 1]]),
  ],
  car: [
    ['gray_concrete', [1, 0, 1], [5, 1, 2]],
    [MAIN, [0, 1, 0], [8, 1, 4]],
    ...[0, 3].flatMap((z) => pair(8, ['black_concrete', [1, 0, z], [1, 1, 1]])),
    ['glass', [2, 2, 0], [4, 1, 4]],
    [MAIN, [2, 3, 0], [3, 1, 4]],
    ...[0, 3].map((z): Lump => ['sea_lantern', [7, 1, z], [1, 1, 1]]),
  ],
  rocket: [
    ...pair(7, ['red_concrete', [0, 0, 3], [1, 3, 1]]),
    ['red_concrete', [1, 2, 3], [5, 3, 1]],
    ...[0, 6].map((z): Lump => ['red_concrete', [3, 0, z], [1, 3, 1]]),
    ['red_concrete', [3, 2, 1], [1, 3, 5]],
    ['gray_concrete', [3, 1, 3], [1, 1, 1]],
    [MAIN, [2, 2, 2], [3, 10, 3]],
    ['light_blue_stained_glass', [3, 8, 4], [1, 2, 1]],
    ['red_concrete', [2, 12, 3], [3, 2, 1]],
    ['red_concrete', [3, 12, 2], [1, 2, 3]],
    ['red_concrete', [3, 14, 3], [1, 2, 1]],
  ],
  dog: animal(2, 1, { nose: 'black_concrete' }),
  cat: animal(2, 0, { nose: 'pink_wool' }),
  horse: animal(4, 2, {}),
  cow: [...animal(2, 0, { nose: 'pink_wool' }), ['white_wool', [0, 3, 2], [3, 2, 2]]],
  pig: animal(1, 0, { nose: 'pink_terracotta' }),
  sheep: animal(2, 0, { face: 'white_terracotta' }),
};

const lumpsOf = (figure: unknown): Lump[] =>
  Object.hasOwn(MODELS, `${figure}`) ? MODELS[`${figure}`]! : MODELS.scarecrow!;

export const unitOf = (figure: unknown): Cell =>
  [0, 1, 2].map((axis) => Math.max(...lumpsOf(figure).map(([, corner, size]) => corner[axis]! + size[axis]!))) as Cell;

export const model: Kind = {
  size: [3, 3, 1],
  least: [1, 1, 1],
  tied: [1, 0, 2],
  locked: true,
  main: 'hay_block',
  parts: ['walls'],
  tidy(design, order, before) {
    design.body = enlargedBody(unitOf(design.features.figure), 4, order, before);
  },
  draw(canvas, brief) {
    const figure = brief.style('figure');
    const times = Math.max(1, Math.floor(brief.height / unitOf(figure)[1]));
    for (const [paint, corner, size] of lumpsOf(figure)) {
      const material = paint === MAIN ? brief.main : times > 1 && !isCube(paint) ? 'oak_log' : paint;
      drawLump(canvas.brush('walls', material), corner, size, times);
    }
  },
};
