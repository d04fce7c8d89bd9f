// What stands in made worlds: the structures that players build by hand.
import { cellsOfForm, type Form } from '../../../../agent/program/shapes.js';
import { type Cell, shift } from '../../../../agent/world/cell.js';
import { type Block, cellOf } from '../../../../agent/world/grid.js';
import { AIR } from '../../../../agent/world/material.js';
import { boundsOf } from '../../../../agent/world/pieces.js';
import type { Random } from '../../../../agent/world/random.js';
import { DYES, drawBlock, drawMaterial, WOODS } from './materials.js';

export interface Kit {
  random: Random;
  isOpen: boolean;
  /** A length, which is shorter in the classic world. */
  length(least: number, most: number): number;
  material: string;
  other: string;
}
type Maker = (kit: Kit) => Block[];

export const shaped = (
  shape: string,
  size: Cell,
  material: string | ((cell: Cell) => string),
  more: Partial<Form> = {},
  at: Cell = [0, 0, 0],
): Block[] =>
  cellsOfForm({ shape, size, side: 1, ...more }, at).map((cell) => [
    ...cell,
    typeof material === 'string' ? material : material(cell),
  ]);

/** Mostly plain, and now and then striped, chequered or capped. */
function paint({ random, material, other }: Kit, height: number): (cell: Cell) => string {
  const kind = random.int(0, 16);
  const tests = [
    ([x]: Cell) => x % 2,
    ([, y]: Cell) => y % 2,
    ([x, y, z]: Cell) => (x + y + z) % 2,
    ([, y]: Cell) => y && y === height - 1,
  ];
  return (cell) => (tests[kind]?.(cell) ? other : material);
}

function hut(kit: Kit): Block[] {
  const { random, isOpen, material, other, length } = kit;
  const [width, height, depth] = [length(5, 9) | 1, random.int(3, isOpen ? 4 : 3), length(4, 8)];
  const blocks = shaped('walls', [width, height, depth], material);
  if (isOpen && random.chance(0.35))
    for (const x of [0, width - 1])
      for (const z of [0, depth - 1])
        blocks.push(...shaped('box', [1, height, 1], `${random.pick(WOODS.slice(0, 2))}_log`, {}, [x, 0, z]));
  const floor = Number(random.chance(0.3));
  if (floor) blocks.push(...shaped('box', [width - 2, 1, depth - 2], drawBlock(random, isOpen), {}, [1, 0, 1]));
  if (random.chance(0.6))
    for (const [y, half] of ['lower', 'upper'].entries())
      blocks.push([width >> 1, y + floor, depth - 1, isOpen && blocks.length % 4 < 2 ? `oak_door[half=${half}]` : AIR]);
  const pane = isOpen ? random.pick(['glass', 'glass_pane']) : AIR;
  if (random.chance(0.55))
    for (const x of [0, width - 1]) blocks.push([x, 1 + floor * Number(height > 3), depth >> 1, pane]);
  const eaves = Number(isOpen && random.chance(0.4));
  const roof = random.chance(0.8) ? other : material;
  const [shape, levels] = random.pick([
    ['box', 1],
    ['box', 1],
    ['roof', (depth + 2 * eaves + 1) >> 1],
    ['pyramid', (Math.min(width, depth) + 2 * eaves + 1) >> 1],
  ] as const);
  return [
    ...blocks,
    ...shaped(
      shape,
      [width + 2 * eaves, levels, depth + 2 * eaves],
      shape === 'roof' && isOpen && random.chance(0.5) ? `${random.pick(WOODS)}_stairs` : roof,
      {},
      [-eaves, height, -eaves],
    ),
  ];
}

function wall(kit: Kit): Block[] {
  const { random, isOpen, length } = kit;
  const size: Cell = [length(4, 16), length(2, 6), random.chance(0.08) ? 2 : 1];
  const blocks = shaped('box', size, paint(kit, size[1]));
  if (size[1] > 2 && random.chance(0.25))
    for (const x of random.pick([[size[0] >> 1], [1, size[0] - 2]]))
      blocks.push([x, 1, 0, isOpen && size[0] % 2 ? 'glass' : AIR]);
  if (random.chance(0.06)) for (let x = 0; x < size[0]; x += 2) blocks.push([x, size[1], 0, kit.material]);
  return blocks;
}

function tower(kit: Kit): Block[] {
  const { random, isOpen, length } = kit;
  const width = random.pick(isOpen ? [1, 1, 1, 2, 3, 3, 5] : [1, 1, 1, 1, 2, 3]);
  const height = Math.max(length(2, 9), 2 * width - 1) + (isOpen ? width - 1 : 0);
  return shaped('tower', [width, height, width], paint(kit, height), { isHollow: width > 2 && random.chance(0.6) });
}

const round =
  (shape: string, heightOf: (width: number, kit: Kit) => number): Maker =>
  (kit) => {
    const width = kit.length(5, 9) | 1;
    return shaped(shape, [width, heightOf(width, kit), width], kit.material, {
      isHollow: shape !== 'disc' && kit.random.chance(0.4),
    });
  };

function stacked(kit: Kit): Block[] {
  const base = kit.random.pick([MAKERS[2]![1], MAKERS[2]![1], tower, MAKERS[3]![1]])(kit);
  const top = kit.random.pick([tower, tower, MAKERS[3]![1], () => [[0, 0, 0, kit.other]] as Block[], wall])({
    ...kit,
    material: kit.other,
    length: (least) => least,
  });
  const [under, over] = [boundsOf(base.map(cellOf)), boundsOf(top.map(cellOf))];
  const spots = kit.random.chance(0.3) ? [0, 2].flatMap((x) => [0, 2].map((z) => [x, z])) : [[1, 1]];
  return [
    ...base,
    ...spots.flatMap(([x, z]) =>
      moved(top, [
        ((under.size[0] - over.size[0]) * x!) >> 1,
        under.size[1],
        ((under.size[2] - over.size[2]) * z!) >> 1,
      ]),
    ),
  ];
}

function fort(kit: Kit): Block[] {
  const [width, height, thick] = [kit.length(7, 15), kit.length(2, 4), kit.isOpen ? kit.random.pick([1, 3]) : 1];
  const depth = kit.random.chance(0.5) ? 1 : kit.length(6, 11);
  const material = kit.random.chance(0.6) ? kit.other : kit.material;
  const towers = [0, width - 1].flatMap((x) =>
    [...new Set([0, depth - 1])].flatMap((z) =>
      shaped('box', [thick, height + 2 + thick, thick], material, {}, [x - (thick >> 1), 0, z - (thick >> 1)]),
    ),
  );
  return [...shaped(depth > 1 ? 'walls' : 'box', [width, height, depth], kit.material), ...towers];
}

const light = ({ random, isOpen, other }: Kit): string => (isOpen ? drawMaterial(random, true, 'light') : other);
const leaves = ({ random, isOpen }: Kit): string => (isOpen ? `${random.pick(WOODS)}_leaves` : 'green');
const wood = ({ random, isOpen, material }: Kit, form: string): string =>
  isOpen && random.chance(0.7) ? `${random.pick(WOODS)}_${form}` : material;

/** Posts at the corners of a rectangle, and mostly a top on them: a table, a lookout or a canopy. */
function onLegs(kit: Kit): Block[] {
  const { random, length } = kit;
  const [width, height, depth] = [length(3, 9), length(1, 7), length(3, 7)];
  const [leg, top] = [wood(kit, random.pick(['log', 'fence'])), random.pick([kit.material, kit.other, kit.other])];
  const legs = [0, width - 1].flatMap((x) =>
    [0, depth - 1].flatMap((z) => shaped('box', [1, height, 1], leg, {}, [x, 0, z])),
  );
  return random.chance(0.3) ? legs : [...legs, ...shaped('box', [width, 1, depth], top, {}, [0, height, 0])];
}

/** A lamp post, or a pole with a flag. */
function pole(kit: Kit): Block[] {
  const { random, isOpen, length } = kit;
  const height = length(3, 8);
  const cloth = isOpen ? `${random.pick(DYES)}_wool` : kit.other;
  const post = wood(kit, random.pick(['log', 'fence']));
  const heads: Block[][] = [
    [[0, height, 0, light(kit)]],
    [...shaped('box', [2, 1, 1], post, {}, [1, height - 1, 0]), [2, height - 2, 0, light(kit)]],
    shaped('box', [length(2, 5), 2, 1], cloth, {}, [1, height - 2, 0]),
  ];
  return [...shaped('box', [1, height, 1], post), ...random.pick([heads[0]!, ...heads])];
}

function tree(kit: Kit): Block[] {
  const [height, width] = [kit.length(3, 6), kit.isOpen ? kit.random.pick([3, 5]) : 3];
  const crown = shaped('box', [width, kit.random.int(2, 3), width], leaves(kit), {}, [0, height - 1, 0]);
  return [...crown, ...shaped('box', [1, height, 1], wood(kit, 'log'), {}, [width >> 1, 0, width >> 1])];
}

/** A bench, or with a back and arms a throne. */
function seat(kit: Kit): Block[] {
  const { random, length, material, other } = kit;
  const width = length(3, 5);
  if (random.chance(0.5)) return shaped('box', [width, 1, 1], wood(kit, random.pick(['stairs', 'stairs', 'slab'])));
  const arms = [0, width - 1].map((x): Block => [x, 1, 1, random.chance(0.5) ? other : material]);
  return [...shaped('box', [width, length(3, 4), 1], material), ...shaped('box', [width, 1, 2], material), ...arms];
}

function posts(kit: Kit): Block[] {
  const [height, pitch] = [kit.length(1, 5), kit.random.int(2, kit.isOpen ? 5 : 3)];
  return [...Array(kit.random.int(3, 4)).keys()].flatMap((index) =>
    shaped('box', [1, height, 1], kit.material, {}, [index * pitch, 0, 0]),
  );
}

function heap(kit: Kit): Block[] {
  const { random, isOpen, length } = kit;
  const material = isOpen
    ? random.pick(['hay_block', 'hay_block', 'barrel', 'pumpkin', 'melon', 'oak_log'])
    : kit.other;
  return shaped('box', [length(2, 4), length(1, 3), length(1, 3)], material);
}

/** Blocks that follow no plan. */
function scribble({ random, length, material, other }: Kit): Block[] {
  let at: Cell = [0, 0, 0];
  return Array.from({ length: random.int(2, 4) }).flatMap(() => {
    const size = [1, 1, 1].with(random.int(0, 2), length(2, 5)) as Cell;
    const blocks = shaped('box', size, random.chance(0.7) ? material : other, {}, at);
    at = cellOf(random.pick([blocks.at(-1)!, random.pick(blocks)]));
    return blocks;
  });
}

export const MAKERS: [number, Maker][] = [
  [6, tower],
  [6, wall],
  [4, (kit) => shaped('box', [kit.length(3, 11), 1, kit.length(3, 9)], paint(kit, 1))],
  [
    2.5,
    (kit) =>
      shaped('box', [kit.length(2, 6), kit.length(2, 5), kit.length(2, 6)], kit.material, {
        isHollow: kit.random.chance(0.35),
      }),
  ],
  [5, hut],
  [2.5, (kit) => shaped('walls', [kit.length(4, 10), kit.length(1, 4), kit.length(4, 9)], kit.material)],
  [
    1,
    (kit) =>
      shaped(
        'walls',
        [kit.length(4, 10), 1, kit.length(4, 9)],
        kit.isOpen ? `${kit.random.pick(WOODS)}_fence` : kit.material,
      ),
  ],
  [2.5, (kit) => shaped('box', [kit.length(3, 12), 1, 1], paint(kit, 1))],
  [1.2, (kit) => [[0, 0, 0, kit.material]]],
  [1.2, (kit) => ((steps) => shaped('stairs', [steps, steps, kit.random.int(1, 3)], kit.material))(kit.length(3, 6))],
  [1, (kit) => shaped('arch', [kit.length(3, 7), kit.length(3, 6), 1], kit.material)],
  [0.6, (kit) => shaped('frame', [kit.length(3, 7), kit.length(3, 6), 1], kit.material)],
  [1, round('pyramid', (width) => (width + 1) >> 1)],
  [0.6, round('dome', (width) => (width + 1) >> 1)],
  [0.7, round('cylinder', (_, kit) => kit.length(3, 9))],
  [0.3, round('sphere', (width) => width)],
  [0.4, round('disc', () => 1)],
  [0.5, round('circle', () => 1)],
  [0.2, round('cone', (width) => width)],
  [0.3, (kit) => shaped('triangle', [5, 3, 1], kit.material)],
  [0.3, (kit) => shaped('cross', [5, 1, 5], kit.material)],
  [
    1,
    (kit) => [
      ...shaped('box', [kit.length(3, 7), kit.length(1, 3), 1], kit.material),
      ...shaped('box', [1, kit.length(1, 4), kit.length(2, 5)], kit.random.pick([kit.material, kit.other])),
    ],
  ],
  [3, stacked],
  [1.5, fort],
  [1.5, onLegs],
  [1.5, pole],
  [0.7, tree],
  [0.8, seat],
  [1, posts],
  [0.8, heap],
  [1, scribble],
  [0.6, (kit) => shaped('box', [kit.length(4, 12), kit.length(1, 3), 1], leaves(kit))],
  [0.2, (kit) => shaped('walls', [kit.length(5, 11), kit.length(1, 2), kit.length(5, 9)], leaves(kit))],
  [0.7, (kit) => shaped('box', [kit.random.int(2, 3), 1, kit.length(6, 14)], wood(kit, 'planks'))],
];

export const moved = (blocks: readonly Block[], by: Cell): Block[] =>
  blocks.map((block) => [...shift(cellOf(block), by), block[3]]);
