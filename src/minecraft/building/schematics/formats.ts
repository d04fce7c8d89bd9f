// The four kinds of schematic file. prismarine-schematic reads only some Sponge files and MCEdit's, and silently
// turns a block that it does not know into air or stone.
import minecraftData from 'minecraft-data';
import { z } from 'zod';
import { AXES, type Cell, shift } from '../../../../agent/world/cell.js';
import { boxAround } from '../boxes.js';

export interface Contents {
  size: Cell;
  /** How many of its levels lay below the ground, in a file of Mason's own. */
  sunk?: number;
  /** In such a file, the JSON of each thing. */
  things?: string[];
  /** Each cell from the lowest corner, and its block as the file writes it. It is read only once `size` has passed. */
  cells(): Iterable<[Cell, string | undefined]>;
}

/** Checking every element with zod would take longer than reading the file. */
const Numbers = z.custom<number[]>((value) => Array.isArray(value) && typeof (value[0] ?? 0) === 'number');
/** The file's shorts are unsigned. */
const Length = z.int().transform((length) => length & 0xffff);
const Size = z.object({ Width: Length, Height: Length, Length });
const State = z
  .object({ Name: z.string(), Properties: z.record(z.string(), z.string()).default({}) })
  .transform(({ Name, Properties }) => `${Name}[${Object.entries(Properties).map((pair) => pair.join('='))}]`);

/** All formats but the structure block's run along x, then z, then y. */
function* inOrder([width, height, depth]: Cell, count: number, blockAt: (index: number) => string | undefined) {
  if (count < width * height * depth) throw new RangeError('The file has fewer blocks than its size');
  for (let index = 0; index < width * height * depth; index++) {
    const cell: Cell = [index % width, Math.floor(index / (width * depth)), Math.floor(index / width) % depth];
    yield [cell, blockAt(index)] as [Cell, string | undefined];
  }
}

function varints(bytes: number[]): number[] {
  const values: number[] = [];
  let [value, bits] = [0, 0];
  for (const byte of bytes) {
    value |= (byte & 127) << bits;
    bits += 7;
    if (byte & 128) continue;
    values.push(value);
    value = bits = 0;
  }
  return values;
}

const Palette = z.record(z.string(), z.int());
const Sponge3 = Size.extend({ Blocks: z.object({ Palette, Data: Numbers }) }).transform(({ Blocks, ...size }) => ({
  ...size,
  Palette: Blocks.Palette,
  BlockData: Blocks.Data,
}));
const Metadata = z
  .object({ LevelsBelowGround: z.int().min(0).optional(), MasonThings: z.array(z.string()).optional() })
  .optional();
const Sponge = z
  .union([Size.extend({ Palette, BlockData: Numbers, Metadata }), Sponge3])
  .transform((file): Contents => {
    const size: Cell = [file.Width, file.Height, file.Length];
    const names = new Map(Object.entries(file.Palette).map(([block, id]) => [id, block]));
    const cells = () => {
      const ids = varints(file.BlockData);
      return inOrder(size, ids.length, (index) => names.get(ids[index]!));
    };
    const own = 'Metadata' in file ? file.Metadata : undefined;
    return { size, cells, sunk: own?.LevelsBelowGround, things: own?.MasonThings };
  });

const McEdit = Size.extend({ Blocks: Numbers, Data: Numbers, AddBlocks: Numbers.optional() }).transform(
  ({ Width, Height, Length, Blocks, Data, AddBlocks = [] }): Contents => {
    const size: Cell = [Width, Height, Length];
    const names = minecraftData.legacy.pc.blocks as Record<string, string>;
    const idAt = (index: number) =>
      (Blocks[index]! & 255) | ((((AddBlocks[index >> 1] ?? 0) >> (index & 1 ? 4 : 0)) & 15) << 8);
    const nameAt = (index: number) =>
      names[`${idAt(index)}:${Data[index]! & 15}`] ?? names[`${idAt(index)}:0`] ?? `block number ${idAt(index)}`;
    // Before 1.13 the halves of a door or a tall plant shared their states out between them.
    const blockAt = (index: number) => {
      const own = nameAt(index);
      const level = Width * Length;
      const lower = own.includes('half=upper') ? index - level : own.includes('half=lower') ? index : -1;
      if (lower < 0 || lower + level >= Blocks.length || idAt(lower) !== idAt(lower + level)) return own;
      const whole = nameAt(lower).replace(/hinge=\w+/, Data[lower + level]! & 1 ? 'hinge=right' : 'hinge=left');
      return index === lower ? whole : whole.replace('half=lower', 'half=upper');
    };
    // Nor did they store how fences and stairs join, so the table's values mean nothing.
    const unjoined = (index: number) =>
      /_(fence|pane|bars|wall|stairs)\[/.test(blockAt(index))
        ? blockAt(index).replace(/\b(north|east|south|west|up|shape)=\w+,?/g, '')
        : blockAt(index);
    return { size, cells: () => inOrder(size, Math.min(Blocks.length, Data.length), unjoined) };
  },
);

const Vector = z.object({ x: z.int(), y: z.int(), z: z.int() }).transform(({ x, y, z }): Cell => [x, y, z]);
const Region = z.object({
  Position: Vector,
  Size: Vector,
  BlockStatePalette: z.array(State),
  /** Longs, each as its high and low half. */
  BlockStates: z.custom<[number, number][]>(Array.isArray),
});

/** Litematica packs the ids with no gaps, so that one may straddle two longs. */
function regionCells({ Size, BlockStatePalette: palette, BlockStates: longs }: z.infer<typeof Region>) {
  const bits = Math.max(2, Math.ceil(Math.log2(palette.length)));
  const bitAt = (place: number) => (longs[place >> 6]![place & 32 ? 0 : 1] >>> (place & 31)) & 1;
  return inOrder(Size.map(Math.abs) as Cell, (longs.length * 64) / bits, (index) => {
    let id = 0;
    for (let bit = 0; bit < bits; bit++) id |= bitAt(index * bits + bit) << bit;
    return palette[id];
  });
}

const Litematica = z
  .object({ Regions: z.record(z.string(), Region).refine((regions) => Object.keys(regions).length > 0) })
  .transform(({ Regions }): Contents => {
    // A negative size runs back from the region's position.
    const boxes = Object.values(Regions).map((region) => {
      const far = AXES.map((axis) => region.Position[axis] + region.Size[axis] - Math.sign(region.Size[axis])) as Cell;
      return { region, ...boxAround([region.Position, far]) };
    });
    const whole = boxAround(boxes.flatMap(({ min, max }) => [min, max]));
    return {
      size: shift(shift(whole.max, whole.min, -1), [1, 1, 1]),
      *cells() {
        for (const { region, min } of boxes)
          for (const [cell, block] of regionCells(region)) yield [shift(cell, shift(min, whole.min, -1)), block];
      },
    };
  });

const Position = z.tuple([z.int(), z.int(), z.int()]);
const Structure = z
  .object({
    size: Position,
    blocks: z.array(z.object({ pos: Position, state: z.int() })),
    palette: z.array(State).optional(),
    /** A shipwreck has one for each kind of wood. */
    palettes: z.array(z.array(State)).optional(),
  })
  .transform(
    ({ size, blocks, palette, palettes }): Contents => ({
      size,
      cells: () => blocks.map(({ pos, state }) => [pos, (palette ?? palettes?.[0])?.[state]]),
    }),
  );

const Unwrapped = z.union([Sponge, McEdit, Litematica, Structure]);

/** Throws if the NBT is none of the formats. Sponge 3 wraps its fields in one more tag. */
export const contentsOf = (root: unknown): Contents =>
  Unwrapped.parse((root as { Schematic?: unknown }).Schematic ?? root);
