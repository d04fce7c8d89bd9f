import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import { type Cell, shift } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import { AIR, type Material, materialInWords } from '../../../agent/world/material.js';
import type { Zone } from '../../../agent/world/zone.js';
import { BlockCatalog, type BlockInfo, VOID } from './block-catalog.js';
import { colorOf } from './blocks.js';
import { cellsOf, isInBox, MARGIN } from './boxes.js';
import { cellsTouched } from './flight-path.js';

const SPECTATOR = 3;

/** A zone at its place in a world, as the bot's copy of that world shows it. Only the server changes that copy. */
export class Site {
  readonly catalog: BlockCatalog;
  /** Whether only the six colours are read and dug. */
  readonly isClassic: boolean;
  readonly #bot: Bot;
  readonly #inColumn = new Vec3(0, 0, 0);

  constructor(
    bot: Bot,
    /** The world position of cell (0, 0, 0). */
    readonly origin: Cell,
    readonly zone: Zone = CLASSIC_ZONE,
  ) {
    this.#bot = bot;
    this.catalog = new BlockCatalog(bot.registry);
    this.isClassic = zone === CLASSIC_ZONE;
  }

  /** These two take fractions as well as cells. */
  toWorld(cell: Cell): Vec3 {
    return new Vec3(...shift(this.origin, cell));
  }

  fromWorld(position: Vec3): Cell {
    return shift(position.toArray(), this.origin, -1);
  }

  /** With every state. Undefined where the chunk is not loaded: unknown is not empty. */
  readonly blockAt = (cell: Cell): Material | undefined => this.#read(cell)?.material;

  readonly infoAt = (cell: Cell): BlockInfo => this.#read(cell) ?? VOID;

  readonly isPassable = (cell: Cell): boolean =>
    this.infoAt(cell).isPassable && !this.infoAt([cell[0], cell[1] - 1, cell[2]]).isTall;

  isNear(cell: Cell): boolean {
    return isInBox(this.zone, cell, MARGIN);
  }

  isLoaded(): boolean {
    const { min, max } = this.zone;
    for (let x = min[0]; x < max[0] + 16; x += 16)
      for (let z = min[2]; z < max[2] + 16; z += 16)
        if (!this.#read([Math.min(x, max[0]), 0, Math.min(z, max[2])])) return false;
    return true;
  }

  /** The other players that the bot can see, and the zone's cells that their bodies touch. */
  occupants(): { name: string; cells: Cell[] }[] {
    return Object.values(this.#bot.players)
      .filter(({ entity, gamemode }) => entity?.isValid && entity !== this.#bot.entity && gamemode !== SPECTATOR)
      .map(({ username, entity }) => {
        // Positions of others arrive rounded, which can sink their feet into the block that they stand on.
        const cells = cellsTouched(this.fromWorld(entity.position.offset(0, 0.01, 0)));
        return { name: username, cells: cells.filter((cell) => this.zone.contains(cell)) };
      });
  }

  /** What makes this a poor place for the classic zone, which needs level, empty ground. */
  faults(): string[] {
    if (!this.isClassic) return [];
    const cells = [...cellsOf(this.zone)];
    const floor = cells.filter((cell) => cell[1] === 0);
    const holes = floor.filter(([x, , z]) => !this.infoAt([x, -1, z]).isCube).length;
    const foreign = cells.map((cell) => this.infoAt(cell).name).filter((name) => name !== AIR && !colorOf(name));
    const hold = foreign.length === 1 ? 'holds a block' : 'hold blocks';
    return [
      ...(holes > 0 ? [`the ground is missing under ${holes} of its ${floor.length} columns`] : []),
      ...(foreign[0]
        ? [`${foreign.length} of its cells ${hold} that I leave alone, such as ${materialInWords(foreign[0])}`]
        : []),
    ];
  }

  #read(cell: Cell): BlockInfo | undefined {
    const x = cell[0] + this.origin[0];
    const y = cell[1] + this.origin[1];
    const z = cell[2] + this.origin[2];
    const column = this.#bot.world.getColumn(x >> 4, z >> 4);
    if (!column) return undefined;
    const { minY = 0, height = 256 } = this.#bot.game as { minY?: number; height?: number };
    if (y < minY || y >= minY + height) return VOID;
    return this.catalog.ofId(column.getBlockStateId(this.#inColumn.set(x & 15, y, z & 15)));
  }
}
