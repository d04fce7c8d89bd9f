import { parseThings } from '../../../../agent/dialog/parse-turn.js';
import { InputError } from '../../../../agent/input/errors.js';
import type { Thing } from '../../../../agent/things/thing.js';
import { blockTypes } from '../../../../agent/world/block-list.js';
import { AXES, type Cell, cellKey } from '../../../../agent/world/cell.js';
import type { Block } from '../../../../agent/world/grid.js';
import { AIR, type Material, type States, withStates } from '../../../../agent/world/material.js';
import { MAX_ZONE_SIZE, type Zone } from '../../../../agent/world/zone.js';
import { byMaterial, RENAMED } from '../block-states.js';
import { boxAround } from '../boxes.js';
import { contentsOf } from './formats.js';
import { parseNbt } from './nbt-file.js';

export const SCHEMATIC_ENDINGS = ['.schem', '.schematic', '.litematic', '.nbt'];
export const MOST_SCHEMATIC_BYTES = 4 << 20;
/** With its air. A selection may be far larger than what stands in it. */
const MOST_CELLS = 1 << 21;

export interface Schematic {
  /** The least zone that holds the blocks where they are. */
  size: Cell;
  /** Without air, centred on x = z = 0, and with the file's lowest level at y = 0. */
  blocks: Block[];
  /** How many of its levels belong below the ground. */
  sunk?: number;
  /** What Mason knew of its houses, trees and the like, at the cells of the zone that was saved. */
  things?: Thing[];
  /** The name of each block that Minecraft does not have, such as a mod's. It is the file's text, cut to plain letters. */
  skipped: string[];
}

/** Undefined for a block that is not in the game's list. States that it does not have are dropped. */
const materialOf = byMaterial((text): Material | undefined => {
  const [, written = '', pairs = ''] = /^(?:minecraft:)?([^[]*)(?:\[(.*)\])?$/.exec(text) ?? [];
  const given: States = Object.fromEntries(pairs.split(',').map((pair) => pair.split('=')));
  const hasWater = written === 'cauldron' && Number(given.level) > 0;
  const type = blockTypes().get(hasWater ? 'water_cauldron' : (RENAMED.get(written) ?? written));
  if (!type) return undefined;
  const states: States = {};
  for (const [state, values] of type.states) {
    // Before 1.16 a wall's side was only there or not.
    const value = values.includes('low')
      ? ({ true: 'low', false: 'none' }[given[state]!] ?? given[state])
      : given[state];
    if (value && values.includes(value)) states[state] = value;
  }
  return withStates(type.name, states);
});

const sizeText = (size: Cell) => size.join(' by ');
const tooLargeForAny = (size: Cell) =>
  new InputError(`That is ${sizeText(size)}, and the largest zone is ${sizeText(MAX_ZONE_SIZE)}.`);

/** Throws an `InputError` that names the `--size` that would do, if any would. */
export function checkFits(size: Cell, zone: Zone): void {
  if (AXES.every((axis) => size[axis] <= zone.size[axis])) return;
  if (AXES.some((axis) => size[axis] > MAX_ZONE_SIZE[axis])) throw tooLargeForAny(size);
  const needed = AXES.map((axis) => Math.max(zone.size[axis], size[axis] | Number(axis !== 1)));
  throw new InputError(
    `That is ${sizeText(size)}, and the zone only ${sizeText(zone.size)}. It needs --size ${needed.join('x')}.`,
  );
}

function read(file: Buffer): Schematic {
  const { size, cells, sunk, things } = contentsOf(parseNbt(file));
  if (size[0] * size[1] * size[2] > MOST_CELLS || size.some((length) => length > 500)) throw tooLargeForAny(size);
  const found = new Map<number, [Cell, Material]>();
  const skipped: string[] = [];
  for (const [cell, text] of cells()) {
    if (text === undefined || AXES.some((axis) => cell[axis] < 0 || cell[axis] >= size[axis]))
      throw new RangeError('A block is not in the palette, or not within the size');
    const material = materialOf(text);
    if (!material) skipped.push(text.replace(/^minecraft:|\[.*|[^\w: ]/g, '').slice(0, 40));
    else if (material !== AIR && material !== 'structure_void') found.set(cellKey(cell), [cell, material]);
  }
  if (found.size === 0) return { size: [1, 1, 1], blocks: [], skipped };

  // The file's own middle stays the middle, so that a saved zone comes back in place. Only a margin of air that
  // would fit no zone is cut off.
  const { min, max } = boxAround([...found.values()].map(([cell]) => cell));
  const start = AXES.map((axis) => {
    if (size[axis] <= MAX_ZONE_SIZE[axis]) return axis === 1 ? 0 : size[axis] >> 1;
    return axis === 1 ? min[1] : (min[axis] + max[axis] + 1) >> 1;
  }) as Cell;
  const reach = (axis: 0 | 2) =>
    Math.min(2 * Math.max(start[axis] - min[axis], max[axis] - start[axis]) + 1, size[axis]);
  const blocks = [...found.values()].map(
    ([[x, y, z], material]): Block => [x - start[0], y - start[1], z - start[2], material],
  );
  return {
    size: [reach(0), max[1] - start[1] + 1, reach(2)],
    blocks,
    skipped,
    ...(sunk && { sunk }),
    ...(things && { things: parseThings(things.map((json) => JSON.parse(json))) }),
  };
}

/** Sponge 1 to 3, Litematica, MCEdit or a structure block's file, told apart by content. Throws an `InputError`. */
export function readSchematic(file: Buffer): Schematic {
  if (file.length > MOST_SCHEMATIC_BYTES)
    throw new InputError(`That file is over ${MOST_SCHEMATIC_BYTES >> 20} MB, which is far too large for any zone.`);
  try {
    return read(file);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const isTooLarge = (cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    const message = isTooLarge
      ? 'That file is far too large for any zone.'
      : 'That file is damaged, or is not a Sponge, Litematica, MCEdit or structure block file.';
    throw new InputError(message, { cause });
  }
}
