// Builds as Sponge schematics, the format of WorldEdit's `//schem`.
import { gunzipSync } from 'node:zlib';
import minecraftData from 'minecraft-data';
import nbt from 'prismarine-nbt';
import { Schematic } from 'prismarine-schematic';
import { Vec3 } from 'vec3';
import { z } from 'zod';
import { InputError } from '../../../agent/input/errors.js';
import type { Cell } from '../../../agent/world/cell.js';
import { CELL_COUNT, CLASSIC_ZONE, HEIGHT, RADIUS, WIDTH } from '../../../agent/world/classic.js';
import { AIR, colorOf } from './blocks.js';

/** The oldest version that Mason plays on, so that WorldEdit opens the file on any of them. */
const DATA_VERSION = '1.16.5';
const MOST_BYTES = 1 << 20;

/** The whole zone, with its centre where WorldEdit's user stands. Blocks that Mason does not understand are left out. */
export function writeSchematic(nameAt: (cell: Cell) => string): Promise<Buffer> {
  const { blocksByName } = minecraftData(DATA_VERSION);
  const size = new Vec3(WIDTH, HEIGHT, WIDTH);
  const schematic = new Schematic(DATA_VERSION, size, new Vec3(-RADIUS, 0, -RADIUS), [0], Array(CELL_COUNT).fill(0));
  for (let index = 0; index < CELL_COUNT; index++) {
    const name = nameAt(CLASSIC_ZONE.cellAt(index));
    if (colorOf(name))
      schematic.setBlock(
        new Vec3(...CLASSIC_ZONE.cellAt(index)),
        schematic.Block.fromStateId(blocksByName[name]!.defaultState!, 0),
      );
  }
  return schematic.write();
}

const Palette = z.record(z.string(), z.int());
const Bytes = z.array(z.int());
const Size = z.object({ Width: z.int().positive(), Height: z.int().positive(), Length: z.int().positive() });
// prismarine-schematic reads only versions 1 and 2, and WorldEdit has written 3 since 7.3.
const Sponge = z.union([
  Size.extend({ Palette, BlockData: Bytes }).transform((file) => ({ ...file, Data: file.BlockData })),
  z
    .object({ Schematic: Size.extend({ Blocks: z.object({ Palette, Data: Bytes }) }) })
    .transform(({ Schematic: file }) => ({ ...file, ...file.Blocks })),
]);

function* varints(bytes: number[]): Generator<number> {
  let value = 0;
  let shift = 0;
  for (const byte of bytes) {
    value |= (byte & 127) << shift;
    shift += 7;
    if (byte & 128) continue;
    yield value;
    value = shift = 0;
  }
}

function parse(file: Buffer): z.infer<typeof Sponge> {
  try {
    const bytes = file[0] === 0x1f ? gunzipSync(file, { maxOutputLength: MOST_BYTES }) : file;
    const sponge = Sponge.parse(nbt.simplify(nbt.parseUncompressed(bytes)));
    if ([...varints(sponge.Data)].length !== sponge.Width * sponge.Height * sponge.Length) throw new RangeError('Size');
    return sponge;
  } catch (cause) {
    throw new InputError('That file is damaged, far too large, or not a Sponge schematic.', { cause });
  }
}

/** The blocks that Mason understands, centred on the zone's ground, and the number of others. */
export function readSchematic(file: Buffer): { blocks: { at: Cell; name: string }[]; skipped: number } {
  const { Width, Height, Length, Palette, Data } = parse(file);
  if (Width > WIDTH || Height > HEIGHT || Length > WIDTH)
    throw new InputError(
      `That is ${Width} by ${Height} by ${Length}, and the zone only ${WIDTH} by ${HEIGHT} by ${WIDTH}.`,
    );
  const names = new Map(Object.entries(Palette).map(([state, id]) => [id, state.replace(/^minecraft:|\[.*/g, '')]));
  const all = [...varints(Data)].map((id, index) => ({
    at: [
      (index % Width) - (Width >> 1),
      Math.floor(index / (Width * Length)),
      (Math.floor(index / Width) % Length) - (Length >> 1),
    ] as Cell,
    name: names.get(id) ?? '',
  }));
  const blocks = all.filter(({ name }) => colorOf(name));
  return { blocks, skipped: all.filter(({ name }) => name !== AIR && name !== 'cave_air').length - blocks.length };
}
