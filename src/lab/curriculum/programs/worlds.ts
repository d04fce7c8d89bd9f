// Made worlds: half-built places with several structures, some of them alike, for instructions to be about.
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
import { drawBlock } from './materials.js';
import { type Kit, MAKERS, moved, shaped } from './structures.js';

export interface World {
  grid: Grid;
  isOpen: boolean;
  things: Thing[];
  stands?: Cell;
}

const THINGS =
  'house house cottage hut cabin barn tower tower tree tree tree well bridge pool pond fountain garden tent castle pen farm road road watchtower windmill church shed silo farmhouse'.split(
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
  // What a player has after a few orders.
  const isVillage = isOpen && random.chance(0.3);
  const reach = Math.min(zone.max[0], isVillage ? 18 : random.pick([8, 12, 16, 16, 24]));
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

  const usual = isOpen ? random.pick([0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 8]) : random.int(1, 5);
  const wanted = isVillage ? random.int(2, 9) : usual;
  for (let tries = 0; taken.length < wanted && tries < (isVillage ? 30 : 12); tries++) {
    const word =
      isOpen && random.chance(isVillage ? 0.85 : 0.15)
        ? random.pick(random.chance(0.8) ? THINGS : [...catalogue.thingWords.values()])
        : undefined;
    if (word && catalogue.about(word).setting === 'fitting') continue;
    const maker = random.weighted(MAKERS);
    const [turns, isKnown, axis]: [number, boolean, 0 | 2] = [
      random.chance(0.7) ? 0 : random.int(1, 3),
      isVillage || random.chance(0.7),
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
        [isVillage ? 25 : 10, 1],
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
