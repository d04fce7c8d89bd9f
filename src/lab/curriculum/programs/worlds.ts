// Made worlds: half-built places with several structures, some of them alike, for instructions to be about.
import { cellsOfForm, type Form } from '../../../../agent/program/shapes.js';
import { catalogue } from '../../../../agent/things/catalogue.js';
import { Impossible, type Thing } from '../../../../agent/things/thing.js';
import { type Cell, FACINGS, shift } from '../../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../../agent/world/classic.js';
import { type Block, cellOf, Grid } from '../../../../agent/world/grid.js';
import { AIR } from '../../../../agent/world/material.js';
import { boundsOf } from '../../../../agent/world/pieces.js';
import type { Random } from '../../../../agent/world/random.js';
import { turnBlocks } from '../../../../agent/world/turning.js';
import { Zone } from '../../../../agent/world/zone.js';
import { drawBlock, WOODS } from './materials.js';

export interface World {
  grid: Grid;
  isOpen: boolean;
  things: Thing[];
  stands?: Cell;
}

interface Kit {
  random: Random;
  isOpen: boolean;
  /** A length, which is shorter in the classic world. */
  length(least: number, most: number): number;
  material: string;
  other: string;
}
type Maker = (kit: Kit) => Block[];

const shaped = (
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

const MAKERS: [number, Maker][] = [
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
];

const moved = (blocks: readonly Block[], by: Cell): Block[] =>
  blocks.map((block) => [...shift(cellOf(block), by), block[3]]);

const THINGS =
  'house house cottage hut cabin barn tower tower tree tree tree well bridge pool pond fountain garden tent castle pen farm road'.split(
    ' ',
  );

function madeThing(random: Random, zone: Zone, id: number, word: string): Thing | undefined {
  try {
    const order = {
      scale: random.pick(['tiny', 'small', 'small'] as const),
      materials: random.chance(0.5) ? [drawBlock(random, true)] : [],
    };
    return {
      ...catalogue.design(word, order, { room: zone.size, hasGround: !!zone.ground, seed: id }),
      id,
      corner: [0, 0, 0],
      facing: random.chance(0.7) ? 'south' : random.pick(FACINGS),
    };
  } catch (error) {
    if (error instanceof Impossible) return undefined;
    throw error;
  }
}

export function madeWorld(random: Random, isOpen: boolean): World {
  const width = random.pick([33, 33, 33, 33, 41, 49, 65]);
  const zone = isOpen ? new Zone([width, 32, width], random.chance(0.5) ? 'grass_block' : undefined) : CLASSIC_ZONE;
  const length = (least: number, most: number): number =>
    random.int(Math.min(least, isOpen ? least : 4), isOpen ? most : Math.max(least, Math.round(most * 0.55)));
  const grid = new Grid([], zone);
  const things: Thing[] = [];
  const taken: { min: Cell; max: Cell }[] = [];
  const reach = Math.min(zone.max[0], random.pick([8, 12, 16, 16, 24]));
  const put = (blocks: Block[], at: Cell, thing?: Thing): boolean => {
    const { min, max } = boundsOf(blocks.map((block) => shift(cellOf(block), at)));
    const isApart = taken.every((box) =>
      ([0, 2] as const).some((axis) => min[axis] > box.max[axis] + 1 || max[axis] < box.min[axis] - 1),
    );
    if (!isApart || !zone.contains(min) || !zone.contains(max)) return false;
    taken.push({ min, max });
    for (const block of moved(blocks, at)) grid.set(cellOf(block), block[3]);
    if (thing) things.push({ ...thing, corner: at, id: things.length + 1 });
    return true;
  };

  const wanted = isOpen ? random.pick([0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 8]) : random.int(1, 4);
  for (let tries = 0; taken.length < wanted && tries < 12; tries++) {
    const word =
      isOpen && random.chance(0.2)
        ? random.pick(random.chance(0.8) ? THINGS : [...catalogue.thingWords.values()])
        : undefined;
    if (word && catalogue.about(word).setting === 'fitting') continue;
    const maker = random.weighted(MAKERS);
    const [turns, isKnown, axis]: [number, boolean, 0 | 2] = [
      random.chance(0.7) ? 0 : random.int(1, 3),
      random.chance(0.75),
      random.chance(0.72) ? 0 : 2,
    ];
    const kit: Kit = { random, isOpen, length, material: drawBlock(random, isOpen), other: drawBlock(random, isOpen) };
    const draw = (): { blocks: Block[]; thing?: Thing } => {
      const thing = word ? madeThing(random, zone, things.length + 1, word) : undefined;
      const blocks = thing && catalogue.blocksOf(thing).map(({ at, material }): Block => [...at, material]);
      return blocks?.length
        ? { blocks, thing: isKnown ? thing : undefined }
        : { blocks: turnBlocks(maker(kit), turns) };
    };
    let made = draw();
    let at: Cell = [random.int(-reach, reach - 2), 0, random.int(-reach, reach - 2)];
    const gap = random.int(1, isOpen ? 7 : 3);
    // Like structures stand in a line, so that the words must tell them apart.
    for (
      let left = random.weighted([
        [10, 1],
        [6, 2],
        [2, 3],
        [1, 4],
      ]);
      left > 0 && put(made.blocks, at, made.thing);
      left--
    ) {
      at = at.with(axis, at[axis] + boundsOf(made.blocks.map(cellOf)).size[axis] + gap) as Cell;
      if (random.chance(0.35)) kit.material = drawBlock(random, isOpen);
      if (random.chance(0.6)) made = draw();
    }
  }
  if (zone.ground && random.chance(0.1))
    put(shaped('box', [length(2, 5), 2, length(2, 5)], AIR), [random.int(-10, 8), -2, random.int(-10, 8)]);
  const stands: Cell = [
    random.int(-6, 6),
    0,
    random.chance(0.8) ? reach + random.int(-2, 3) : random.int(-reach, reach),
  ];
  return {
    grid: new Grid(grid.blocks(), zone),
    isOpen,
    things,
    stands: isOpen && random.chance(0.9) ? stands : undefined,
  };
}
