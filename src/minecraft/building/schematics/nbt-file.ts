import { gunzipSync } from 'node:zlib';
import nbt from 'prismarine-nbt';

/** Unpacked. A structure file that fills the largest zone takes about 11 MB. */
const MOST_UNPACKED_BYTES = 16 << 20;
const MOST_DEPTH = 64;
const [END, STRING, LIST, COMPOUND] = [0, 8, 9, 10];
/** By tag: the bytes in a number, and in one element of an array. */
const NUMBER_BYTES: Record<number, number> = { 1: 1, 2: 2, 3: 4, 4: 8, 5: 4, 6: 8 };
const ELEMENT_BYTES: Record<number, number> = { 7: 1, 11: 4, 12: 8 };

/**
 * The offset after a tag's value. It throws if a length claims more than the file holds, which prismarine-nbt would
 * take on trust: a list of 16 million empty tags takes up no bytes at all.
 */
function skip(bytes: Buffer, tag: number, start: number, depth: number): number {
  if (depth > MOST_DEPTH) throw new RangeError('Tags are nested too deeply');
  if (tag in NUMBER_BYTES) return start + NUMBER_BYTES[tag]!;
  if (tag in ELEMENT_BYTES) return start + 4 + bytes.readUInt32BE(start) * ELEMENT_BYTES[tag]!;
  if (tag === STRING) return start + 2 + bytes.readUInt16BE(start);
  let offset = start;
  if (tag === LIST) {
    offset += 5;
    const count = bytes.readInt32BE(start + 1);
    if (count > Math.min(bytes.length - offset, 1 << 20)) throw new RangeError('A list is longer than the file');
    for (let index = 0; index < count; index++) offset = skip(bytes, bytes[start]!, offset, depth + 1);
    return offset;
  }
  if (tag !== COMPOUND) throw new RangeError(`Unknown tag ${tag}`);
  while (bytes.readUInt8(offset) !== END)
    offset = skip(bytes, bytes[offset]!, skip(bytes, STRING, offset + 1, depth), depth + 1);
  return offset + 1;
}

/** The root tag as plain values. Throws if the file is no NBT. */
export function parseNbt(file: Buffer): unknown {
  const bytes = file[0] === 0x1f ? gunzipSync(file, { maxOutputLength: MOST_UNPACKED_BYTES }) : file;
  if (bytes[0] !== COMPOUND) throw new RangeError('The root is no compound');
  skip(bytes, COMPOUND, skip(bytes, STRING, 1, 0), 0);
  return nbt.simplify(nbt.parseUncompressed(bytes));
}
