import { gzipSync } from 'node:zlib';
import test from 'ava';
import nbt from 'prismarine-nbt';
import { Zone } from '#agent/world/zone.js';
import { checkFits, readSchematic } from '#src/minecraft/building/schematics/read.js';
import { writeSchematic } from '#src/minecraft/building/schematics/write.js';

const fileOf = (fields) => gzipSync(nbt.writeUncompressed(nbt.comp(fields, '')));
const listOf = (type, value) => nbt.list({ type, value });
const vector = (x, y, z) => nbt.comp({ x: nbt.int(x), y: nbt.int(y), z: nbt.int(z) });

// Each file is a column: stone, and a log on it.
const SIZE = { Width: nbt.short(1), Height: nbt.short(2), Length: nbt.short(1) };
const Palette = nbt.comp({ 'minecraft:stone': nbt.int(0), 'minecraft:oak_log[axis=x]': nbt.int(1) });
const STATES = listOf('compound', [
  { Name: nbt.string('minecraft:stone') },
  { Name: nbt.string('minecraft:oak_log'), Properties: nbt.comp({ axis: nbt.string('x') }) },
]);
const FILES = {
  'Sponge 1 and 2': { ...SIZE, Palette, BlockData: nbt.byteArray([0, 1]) },
  'Sponge 3': { Schematic: nbt.comp({ ...SIZE, Blocks: nbt.comp({ Palette, Data: nbt.byteArray([0, 1]) }) }) },
  MCEdit: { ...SIZE, Blocks: nbt.byteArray([1, 17]), Data: nbt.byteArray([0, 4]) },
  Litematica: {
    Regions: nbt.comp({
      column: nbt.comp({
        Position: vector(0, 1, 0),
        Size: vector(1, -2, 1),
        BlockStatePalette: STATES,
        BlockStates: nbt.longArray([[0, 0b0100]]),
      }),
    }),
  },
  'structure block': {
    size: listOf('int', [1, 2, 1]),
    palette: STATES,
    blocks: listOf(
      'compound',
      [0, 1].map((y) => ({ pos: listOf('int', [0, y, 0]), state: nbt.int(y) })),
    ),
  },
};

for (const [format, fields] of Object.entries(FILES))
  test(`it reads ${format} files with their states`, (t) => {
    t.deepEqual(readSchematic(fileOf(fields)).blocks.map(String), ['0,0,0,stone', '0,1,0,oak_log[axis=x]']);
  });

test('a saved zone comes back in place, with its states', (t) => {
  const blocks = [
    [-4, 0, 2, 'oak_stairs[facing=east,half=top]'],
    [7, 3, 7, 'glass'],
  ];
  t.deepEqual(readSchematic(writeSchematic(blocks, new Zone([15, 9, 15]))).blocks, blocks);
});

test("a block that is not in the game's list is skipped, and named in plain letters", (t) => {
  const Palette = nbt.comp({ 'minecraft:stone': nbt.int(0), 'mod:gear\n/§': nbt.int(1) });
  const { blocks, skipped } = readSchematic(fileOf({ ...FILES['Sponge 1 and 2'], Palette }));
  t.deepEqual([blocks, skipped], [[[0, 0, 0, 'stone']], ['mod:gear']]);
});

test('a file that claims a huge list is refused before it is parsed', (t) => {
  const file = Buffer.from([10, 0, 0, 9, 0, 0, 0, 0, 255, 255, 255, 0, 0]);
  t.regex(t.throws(() => readSchematic(file), { message: /damaged/ }).cause.message, /list is longer than the file/);
});

test('an empty file, a text and a file that is cut short are called damaged', (t) => {
  for (const file of [Buffer.alloc(0), Buffer.from('<html>'), fileOf(FILES.MCEdit).subarray(0, 30)])
    t.throws(() => readSchematic(file), { message: /damaged/ });
});

test('a build that is too large names the --size that it needs, if any will do', (t) => {
  const zone = new Zone([11, 9, 11]);
  t.throws(() => checkFits([20, 12, 5], zone), { message: /--size 21x12x11/ });
  t.throws(() => checkFits([400, 12, 5], zone), { message: /largest zone/ });
});
