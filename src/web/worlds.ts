import { z } from 'zod';
import { checked, optional, parseTurn } from '../../agent/dialog/parse-turn.js';
import { gridOf } from '../../agent/dialog/turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { readJson } from '../../agent/input/text-file.js';
import { catalogue } from '../../agent/things/catalogue.js';
import type { Thing } from '../../agent/things/thing.js';
import { FACINGS } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import { OPEN_PALETTE } from '../../agent/world/palette.js';
import { DEFAULT_ZONE_SIZE } from '../../agent/world/zone.js';
import type { WorldKind } from '../game/live-game.js';
import { packagePath } from '../package-path.js';

export interface World {
  name: string;
  title: string;
  kind: WorldKind;
  blocks: Block[];
  /** Those among its blocks, which can be changed as if Mason had built them. */
  things: Thing[];
  /** Instructions that suit it. */
  examples: string[];
}

/** Something from the catalogue, which stands for its blocks. `at` is the x and z of its middle. */
const thingSchema = z.object({
  word: z.string().refine((word) => catalogue.thingWords.has(word), 'expected a thing of the catalogue, such as "hut"'),
  at: z.tuple([z.int(), z.int()], 'expected [x, z]'),
  facing: z.enum(FACINGS).default('south'),
  size: z.tuple([z.int(), z.int(), z.int()]).optional(),
  materials: z.array(z.string()).default([]),
});

const worldSchema = z.object({
  name: z.string('expected a name').min(1, 'expected a name'),
  title: optional(z.string()),
  kind: z.enum(['classic', 'open']).default('classic'),
  blocks: z.unknown().optional(),
  things: z.array(thingSchema).default([]),
  examples: z.array(z.string()).default([]),
});

// Version 2 adds `kind` and `things`.
const fileSchema = z.object(
  {
    version: z.literal([1, 2], 'expected 1 or 2 (a later version needs a newer askmason)'),
    worlds: z.array(worldSchema, 'expected a list of worlds').min(1, 'give at least one world'),
  },
  'expected {"version": 2, "worlds": […]}',
);

function thingOf({ word, at, facing, size, materials }: z.infer<typeof thingSchema>, seed: number): Thing {
  const order = { size, materials: materials.map((material) => OPEN_PALETTE.read(material)) };
  const design = catalogue.design(catalogue.thingWords.get(word)!, order, {
    room: DEFAULT_ZONE_SIZE,
    hasGround: false,
    seed,
  });
  const [width, , depth] = facing === 'north' || facing === 'south' ? design.size : design.size.toReversed();
  const corner: [number, number, number] = [at[0] - (width! >> 1), 0, at[1] - (depth! >> 1)];
  return { ...design, id: seed + 1, corner, facing };
}

function blocksOf({ kind, blocks }: z.infer<typeof worldSchema>, things: Thing[]): Block[] {
  if (kind === 'classic' && things.length > 0) throw new InputError('only a world of the kind "open" can have things');
  if (kind === 'classic') return gridOf(parseTurn({ blocks, dialog: [] })).blocks();
  const own = parseTurn({ version: 2, blocks: blocks ?? [], dialog: [] }).blocks;
  const ofThings = things.flatMap((thing) => catalogue.blocksOf(thing)).map(({ at, material }) => [...at, material]);
  const byCell = new Map([...ofThings, ...own].map((block) => [String(block.slice(0, 3)), block]));
  return gridOf(parseTurn({ version: 2, blocks: [...byCell.values()], dialog: [] })).blocks();
}

export function readWorlds(path: string): World[] {
  const file = readJson(path);
  const worlds = new Map<string, World>();
  let place = path;
  try {
    for (const world of checked(fileSchema, file).worlds) {
      const { name, title, kind, examples } = world;
      place = `${path}, world ${JSON.stringify(name)}`;
      if (worlds.has(name)) throw new InputError('two worlds have this name; rename one');
      const things = world.things.map(thingOf);
      worlds.set(name, { name, title: title || name, kind, blocks: blocksOf(world, things), things, examples });
    }
  } catch (error) {
    throw new InputError(`${place}: ${messageOf(error)}`, { cause: error });
  }
  return [...worlds.values()];
}

let starts: World[] | undefined;

export function startingWorlds(): World[] {
  starts ??= readWorlds(packagePath('worlds/starts.json'));
  return starts;
}
