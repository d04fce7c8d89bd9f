import { gzipSync } from 'node:zlib';
import minecraftData from 'minecraft-data';
import nbt from 'prismarine-nbt';
import type { Thing } from '../../../../agent/things/thing.js';
import type { Block } from '../../../../agent/world/grid.js';
import { AIR, nameOf } from '../../../../agent/world/material.js';
import type { Zone } from '../../../../agent/world/zone.js';

/** A file claims the oldest of these that has all its blocks, so that WorldEdit opens it on as many servers as it can. */
const VERSIONS = ['1.16.5', '1.18.2', '1.20.4', '1.21.4', '26.1'];

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) - 128, ...varint(value >> 7)];
}

/**
 * A Sponge 2 file, as WorldEdit's `//schem` writes, of the whole zone with its centre where WorldEdit's user stands.
 * It reaches below y = 0 only as far as the blocks do, and then says how far. The things among the blocks go
 * into its metadata, each as JSON.
 */
export function writeSchematic(blocks: readonly Block[], zone: Zone, things: readonly Thing[] = []): Buffer {
  const bottom = blocks.reduce((lowest, block) => Math.min(lowest, block[1]), 0);
  const [width, , depth] = zone.size;
  const height = zone.size[1] - bottom;
  const palette = new Map([[AIR, 0]]);
  const ids = new Array<number>(width * height * depth).fill(0);
  for (const [x, y, z, material] of blocks) {
    if (!palette.has(material)) palette.set(material, palette.size);
    ids[((y - bottom) * depth + z - zone.min[2]) * width + x - zone.min[0]] = palette.get(material)!;
  }
  const names = [...palette.keys()].map(nameOf);
  const hasAll = (version: string) => names.every((name) => name in minecraftData(version).blocksByName);
  const root = nbt.comp(
    {
      Version: nbt.int(2),
      DataVersion: nbt.int(minecraftData(VERSIONS.find(hasAll) ?? VERSIONS.at(-1)!).version.dataVersion!),
      Width: nbt.short(width),
      Height: nbt.short(height),
      Length: nbt.short(depth),
      Metadata: nbt.comp({
        WEOffsetX: nbt.int(zone.min[0]),
        WEOffsetY: nbt.int(bottom),
        WEOffsetZ: nbt.int(zone.min[2]),
        ...(bottom < 0 && { LevelsBelowGround: nbt.int(-bottom) }),
        ...(things.length > 0 && {
          MasonThings: {
            type: 'list',
            value: { type: 'string', value: things.map((thing) => JSON.stringify(thing)) },
          } as const,
        }),
      }),
      PaletteMax: nbt.int(palette.size),
      Palette: nbt.comp(
        Object.fromEntries([...palette].map(([material, id]) => [`minecraft:${material}`, nbt.int(id)])),
      ),
      BlockData: nbt.byteArray(ids.flatMap(varint)),
    },
    'Schematic',
  );
  return gzipSync(nbt.writeUncompressed(root as nbt.NBT));
}
