import { shapeCells } from '../../../../agent/program/strokes.js';
import { type Cell, shift } from '../../../../agent/world/cell.js';
import { CLASSIC_ZONE, COLORS, RADIUS } from '../../../../agent/world/classic.js';
import { type Block, Grid } from '../../../../agent/world/grid.js';
import type { Material } from '../../../../agent/world/material.js';
import { boxCells } from '../../../../agent/world/pieces.js';
import type { Random } from '../../../../agent/world/random.js';

const ORIGIN: Cell = [0, 0, 0];
type Form = (random: Random) => Cell[];

const lying = (random: Random, length: number, height: number): Cell =>
  random.chance(0.6) ? [length - 1, height - 1, 0] : [0, height - 1, length - 1];
const square = (side: number, height: number): Cell => [side - 1, height - 1, side - 1];

const FORMS: [number, Form][] = [
  [24, () => [ORIGIN]],
  [
    30,
    (random) =>
      boxCells(ORIGIN, [
        0,
        random.weighted([
          [3, 1],
          [4, 2],
          [3, 3],
          [2, 4],
          [1, 5],
        ]),
        0,
      ]),
  ],
  [18, (random) => boxCells(ORIGIN, lying(random, random.int(2, 7), 1))],
  [9, (random) => boxCells(ORIGIN, lying(random, random.int(3, 6), random.int(2, 4)))],
  [
    6,
    (random) =>
      boxCells(
        ORIGIN,
        random.chance(0.7) ? square(random.pick([2, 3, 3, 4, 5]), 1) : [random.int(1, 4), 0, random.int(1, 4)],
      ),
  ],
  [2, (random) => ((side) => boxCells(ORIGIN, square(side, side)))(random.pick([2, 3, 3, 3, 4]))],
  [3, (random) => shapeCells('outline', ORIGIN, square(random.pick([3, 3, 4, 5, 5]), 1))],
  [1.5, (random) => shapeCells('outline', ORIGIN, lying(random, random.int(3, 5), random.int(3, 5)))],
  [1.5, (random) => shapeCells('arch', ORIGIN, lying(random, random.int(3, 5), random.int(3, 4)))],
  [1.5, (random) => ((steps) => shapeCells('stairs', ORIGIN, lying(random, steps, steps)))(random.int(3, 4))],
  [1, (random) => shapeCells('pyramid', ORIGIN, square(random.pick([3, 5]), 3))],
  [
    2,
    (random) => [
      ...boxCells(ORIGIN, lying(random, random.int(2, 4), 1)),
      ...boxCells([0, 1, 0], [0, random.int(1, 3), 0]),
    ],
  ],
  [
    1.5,
    (random) =>
      ((cells) => cells.toSpliced(random.int(1, cells.length - 2), 1))(
        boxCells(ORIGIN, lying(random, random.int(3, 5), random.int(2, 3))),
      ),
  ],
];

/** One colour, or now and then a colour for each level or step. */
function colouring(random: Random, color: Material, cells: Cell[]): (cell: Cell) => Material {
  if (random.chance(0.76)) return () => color;
  const axis = cells.at(-1)![1] ? 1 : cells.at(-1)![0] ? 0 : 2;
  const bands = random.chance(0.5)
    ? random.shuffled(COLORS)
    : COLORS.map(() => (random.chance(0.55) ? color : random.pick(COLORS)));
  return (cell) => bands[cell[axis] % bands.length]!;
}

/** Two to four like things in a line or a square. */
function patternedWorld(random: Random): Grid {
  const [x, z] = [random.int(1, 4), random.int(1, 4)];
  const feet = random.pick<number[][]>([
    [
      [-x, 0],
      [x, 0],
    ],
    [
      [0, -z],
      [0, z],
    ],
    [
      [-x - 1, 0],
      [0, 0],
      [x + 1, 0],
    ],
    [
      [-x, -z],
      [x, -z],
      [-x, z],
      [x, z],
    ],
    [
      [-x, -x],
      [x, -x],
      [-x, x],
      [x, x],
    ],
  ]);
  const offset = random.chance(0.5) ? random.int(-1, 1) : 0;
  const [color, height] = [random.chance(0.55) && random.pick(COLORS), random.chance(0.6) && random.int(1, 4)];
  const colors = random.shuffled(COLORS);
  return new Grid(
    feet.flatMap(([across, along], index) =>
      boxCells([across!, 0, along! + offset], [across!, (height || random.int(2, 6)) - 1, along! + offset]).map(
        (cell): Block => [...cell, color || colors[index]!],
      ),
    ),
  );
}

/** A few plain structures, as a short game leaves them. */
export function madeWorld(random: Random): Grid {
  if (random.chance(0.12)) return patternedWorld(random);
  const grid = new Grid();
  const count = random.weighted([
    [30, 1],
    [36, 2],
    [22, 3],
    [9, 4],
    [3, 5],
  ]);
  const isSpread = random.chance(0.5);
  let previous: { form: Form; shape: Cell[]; color: Material; at: Cell } | undefined;
  for (let tries = 0, made = 0; made < count && tries < 20; tries++) {
    const isTwin = previous && random.chance(0.5);
    const form: Form = isTwin ? previous!.form : random.weighted(FORMS);
    const shape: Cell[] = isTwin && random.chance(0.45) ? previous!.shape : form(random);
    const color: Material = previous && random.chance(isTwin ? 0.45 : 0.1) ? previous.color : random.pick(COLORS);
    const [width, depth] = [0, 2].map((axis) => Math.max(...shape.map((cell) => cell[axis]!))) as [number, number];
    const top = previous && previous.shape.at(-1)!;
    const reach = isSpread ? RADIUS : 3;
    const at: Cell = random.weighted<() => Cell>([
      [previous ? 1 : 3, () => [0 - (width >> 1), 0, 0 - (depth >> 1)]],
      [1, () => [random.pick([-RADIUS, RADIUS - width]), 0, random.pick([-RADIUS, RADIUS - depth])]],
      [
        4,
        () => [
          random.int(-reach, reach - width),
          random.chance(0.04) ? random.int(1, 3) : 0,
          random.int(-reach, reach - depth),
        ],
      ],
      [
        previous ? (isTwin ? 8 : 2) : 0,
        () => previous!.at.with(random.chance(0.7) ? 0 : 2, random.int(-reach, reach)) as Cell,
      ],
      [previous ? 1 : 0, () => shift(shift(previous!.at, top!), [0, 1, 0])],
    ])();
    const cells = shape.map((cell) => shift(cell, at));
    const isCrowded = cells.some((cell) =>
      [-1, 1].some((step) => grid.get(shift(cell, [step, 0, 0])) || grid.get(shift(cell, [0, 0, step]))),
    );
    if (!cells.every((cell) => grid.isFree(cell)) || (isCrowded && random.chance(0.8))) continue;
    const colorAt = colouring(random, color, shape);
    for (const cell of shape) grid.set(shift(cell, at), colorAt(cell));
    previous = { form, shape, color, at };
    made++;
  }
  if (random.chance(0.99)) return grid;
  const floor = random.pick(COLORS);
  const raised = grid.blocks().filter(([x, y, z]) => CLASSIC_ZONE.contains([x, y + 1, z]));
  return new Grid([
    ...boxCells([-RADIUS, 0, -RADIUS], [RADIUS, 0, RADIUS]).map((cell) => [...cell, floor] as Block),
    ...raised.map(([x, y, z, color]) => [x, y + 1, z, color] as Block),
  ]);
}
