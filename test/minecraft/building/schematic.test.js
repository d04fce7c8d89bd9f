import { gunzipSync, gzipSync } from 'node:zlib';
import test from 'ava';
import nbt from 'prismarine-nbt';
import { readSchematic, writeSchematic } from '#src/minecraft/building/schematic.js';

const NAMES = { '-5,0,5': 'red_wool', '1,8,-2': 'blue_concrete', '0,0,0': 'chest' };
const written = await writeSchematic((cell) => NAMES[cell] ?? 'air');

function version3([width, height, length], palette, data) {
  const Palette = nbt.comp(Object.fromEntries(Object.entries(palette).map(([name, id]) => [name, nbt.int(id)])));
  const Schematic = nbt.comp({
    Version: nbt.int(3),
    Width: nbt.short(width),
    Height: nbt.short(height),
    Length: nbt.short(length),
    Blocks: nbt.comp({ Palette, Data: nbt.byteArray(data) }),
  });
  return gzipSync(nbt.writeUncompressed(nbt.comp({ Schematic })));
}

test('it writes the fields of Sponge version 2, with cells in y, z, x order', (t) => {
  const root = nbt.parseUncompressed(gunzipSync(written));
  const file = nbt.simplify(root);
  t.is(root.name, 'Schematic');
  t.like(file, { Version: 2, DataVersion: 2586, Width: 11, Height: 9, Length: 11, PaletteMax: 3 });
  t.deepEqual(file.Metadata, { WEOffsetX: -5, WEOffsetY: 0, WEOffsetZ: -5 });
  t.is(file.BlockData[6 + 3 * 11 + 8 * 121], file.Palette['minecraft:blue_concrete']);
});

test('it reads back what it wrote, without the blocks that Mason does not understand', (t) => {
  const blocks = [
    { at: [-5, 0, 5], name: 'red_wool' },
    { at: [1, 8, -2], name: 'blue_concrete' },
  ];
  t.deepEqual(readSchematic(written), { blocks, skipped: 0 });
  t.deepEqual(readSchematic(gunzipSync(written)).blocks, blocks);
});

test('it reads version 3, with two-byte ids, centred on the zone', (t) => {
  const palette = { 'minecraft:air': 0, 'minecraft:oak_stairs[facing=east]': 1, 'minecraft:green_wool': 130 };
  t.deepEqual(readSchematic(version3([3, 1, 1], palette, [0, 1, -126, 1])), {
    blocks: [{ at: [1, 0, 0], name: 'green_wool' }],
    skipped: 1,
  });
});

test('a file that is too large for the zone, or damaged, is refused in a sentence', (t) => {
  t.throws(() => readSchematic(version3([12, 1, 1], { 'minecraft:air': 0 }, Array(12).fill(0))), {
    message: 'That is 12 by 1 by 1, and the zone only 11 by 9 by 11.',
  });
  const message = 'That file is damaged, far too large, or not a Sponge schematic.';
  for (const file of [
    Buffer.alloc(0),
    Buffer.from('hello'),
    written.subarray(0, 60),
    gzipSync(Buffer.alloc(1 << 24)),
    version3([2, 2, 2], {}, [0]),
  ])
    t.throws(() => readSchematic(file), { name: 'InputError', message });
});
