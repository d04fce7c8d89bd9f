// Cells, blocks and actions from outside, checked against one world. Lists are read by plain loops, as they can be long.
import { z } from 'zod';
import { InputError } from '../input/errors.js';
import { blockTypes } from '../world/block-list.js';
import { AXES, type Cell } from '../world/cell.js';
import type { Action, Block } from '../world/grid.js';
import type { Material } from '../world/material.js';
import { type Box, cornersOf, type PackedActions, volumeOf } from '../world/packing.js';
import { CLASSIC_PALETTE, OPEN_PALETTE } from '../world/palette.js';
import type { Zone } from '../world/zone.js';
import { shown } from './checking.js';
import { isOpen, type World, zoneOf } from './turn.js';

type Path = (string | number)[];

class Fault extends Error {
  constructor(
    message: string,
    readonly path: Path,
  ) {
    super(message);
  }
}

function refuse(what: string, value: unknown, path: Path): never {
  throw new Fault(`expected ${what}, got ${shown(value)}`, path);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const MOST_REMEMBERED = 10_000;

class Reader {
  readonly #zone: Zone;
  readonly #isOpen: boolean;
  readonly #materials = new Map<string, Material>();

  constructor(world: World) {
    this.#zone = zoneOf(world);
    this.#isOpen = isOpen(world);
  }

  material(value: unknown, path: Path): Material {
    if (typeof value !== 'string') refuse(this.#isOpen ? 'a block, such as "stone"' : 'a colour', value, path);
    if (this.#materials.size > MOST_REMEMBERED) this.#materials.clear();
    if (!this.#materials.has(value))
      try {
        this.#materials.set(value, (this.#isOpen ? OPEN_PALETTE : CLASSIC_PALETTE).read(value));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const needsVersion = !this.#isOpen && blockTypes().has(value.replace(/^minecraft:|\[.*/gs, ''));
        throw new Fault(error.message + (needsVersion ? '; other blocks need a turn with "version": 2' : ''), path);
      }
    return this.#materials.get(value)!;
  }

  cell(value: unknown, path: Path): Cell {
    if (!Array.isArray(value) || value.length !== 3) refuse('a cell, [x, y, z]', value, path);
    return this.#cellIn(value, 0, path);
  }

  blocks(value: unknown): Block[] {
    if (!Array.isArray(value)) refuse('a list of blocks', value, []);
    const { volume } = this.#zone;
    if (value.length > 2 * volume) throw new Fault(`more than the zone's ${volume} cells; list each cell once`, []);
    const seen: (Material | undefined)[] = new Array(volume);
    return Array.from(value, (item, index): Block => {
      if (!Array.isArray(item) || item.length !== 4)
        refuse(`a block, [x, y, z, ${this.#isOpen ? 'id' : 'colour'}]`, item, [index]);
      const material = this.material(item[3], [index, 3]);
      const cell = this.#cellIn(item, 0, [index]);
      const place = this.#zone.indexOf(cell);
      const other = seen[place] ?? material;
      seen[place] = other;
      if (other !== material) throw new Fault(`cell ${shown(cell)} is both ${other} and ${material}; keep one`, []);
      return [cell[0], cell[1], cell[2], material];
    });
  }

  actions(value: unknown): Action[] {
    if (!Array.isArray(value)) refuse('a list of actions', value, []);
    const key = this.#isOpen ? 'block' : 'color';
    return Array.from(value, (item, index): Action => {
      if (!isRecord(item)) refuse('an action', item, [index]);
      const op = typeof item.op === 'string' ? item.op.trim().toLowerCase() : item.op;
      if (op !== 'place' && op !== 'remove') refuse('one of place, remove', op, [index, 'op']);
      if (this.#isOpen && !item.block && item.color)
        throw new Fault('version 2 has "block" in place of "color"', [index]);
      return { op, at: this.cell(item.at, [index, 'at']), block: this.material(item[key], [index, key]) };
    });
  }

  change(value: unknown): PackedActions {
    if (!isRecord(value)) refuse('a change as Mason wrote it', value, []);
    const change: PackedActions = {};
    for (const op of ['remove', 'place'] as const) {
      const lists = value[op] ?? {};
      if (!isRecord(lists)) refuse('boxes by block', lists, [op]);
      let volume = 0;
      for (const [name, list] of Object.entries(lists)) {
        if (!Array.isArray(list)) refuse('a list of boxes', list, [op, name]);
        const boxes = Array.from(list, (box, index) => this.#box(box, [op, name, index]));
        for (const box of boxes) volume += volumeOf(box);
        if (volume > this.#zone.volume)
          throw new Fault('more cells than the zone has; pass the line on unchanged', [op]);
        const material = this.material(name, [op]);
        change[op] ??= {};
        change[op][material] = [...(change[op][material] ?? []), ...boxes];
      }
    }
    return change;
  }

  #box(value: unknown, path: Path): Box {
    if (!Array.isArray(value) || value.length !== 6) return this.cell(value, path);
    const box: Box = [...this.#cellIn(value, 0, path), ...this.#cellIn(value, 3, path)];
    const [min, max] = cornersOf(box);
    return AXES.every((axis) => min[axis] <= max[axis]) ? box : refuse('the least corner first', value, path);
  }

  #cellIn(list: unknown[], start: number, path: Path): Cell {
    const cell: Cell = [0, 0, 0];
    for (const axis of AXES) {
      const value = list[start + axis];
      if (!Number.isInteger(value)) refuse('a whole number', value, [...path, start + axis]);
      cell[axis] = (value as number) || 0;
    }
    if (!this.#zone.contains(cell)) throw new Fault(`${shown(list)} is outside the zone; ${this.#zone.limits()}`, path);
    return cell;
  }
}

function schemaOf<Value>(read: (value: unknown, path: Path) => Value): z.ZodType<Value, unknown> {
  return z.transform((input: unknown, context) => {
    try {
      return read(input, []);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      context.issues.push({ code: 'custom', input, message: error.message, path: error.path });
      return z.NEVER;
    }
  });
}

/** Throws an `InputError` if there is no such zone. In the classic world an action comes with `color`. */
export function worldSchemas(world: World) {
  const reader = new Reader(world);
  return {
    material: schemaOf(reader.material.bind(reader)),
    cell: schemaOf(reader.cell.bind(reader)),
    blocks: schemaOf(reader.blocks.bind(reader)),
    actions: schemaOf(reader.actions.bind(reader)),
    change: schemaOf(reader.change.bind(reader)),
  };
}
