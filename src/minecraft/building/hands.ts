// Single clicks, each confirmed by the server. mineflayer's `dig` changes the bot's copy of the world unasked,
// and `placeBlock` can be neither hurried nor cancelled, so neither is used.
import { createRequire } from 'node:module';
import type { Bot } from 'mineflayer';
import type { Item } from 'prismarine-item';
import { Vec3 } from 'vec3';
import { type Cell, shift } from '../../../agent/world/cell.js';
import { COLORS } from '../../../agent/world/classic.js';
import { afterEvent } from '../connection/wait.js';
import { AIR, blockName, type Material } from './blocks.js';
import type { Step } from './route.js';
import { aimPoint, eyeAt } from './sight.js';
import type { Zone } from './zone.js';

const CONFIRM_DEADLINE_MS = 2500;
const FIRST_HOTBAR_SLOT = 36;
/** After the six colours: for a block of another material, when one is put back. */
const SPARE_SLOT = COLORS.length;
/** In the order of the protocol's numbers. */
const FACES = ['0,-1,0', '0,1,0', '0,0,-1', '0,0,1', '-1,0,0', '1,0,0'];

interface Placing {
  _genericPlace(against: { position: Vec3 }, face: Vec3, options: object): Promise<unknown>;
}

export class Hands {
  readonly #bot: Bot;
  readonly #palette: string[];
  readonly #Item: typeof Item;
  #stocking: Promise<unknown> = Promise.resolve();

  constructor(bot: Bot, material: Material) {
    this.#bot = bot;
    this.#palette = COLORS.map((color) => blockName(color, material));
    this.#Item = createRequire(import.meta.url)('prismarine-item')(bot.registry);
  }

  /** Fills the hotbar from the creative inventory. */
  stock(spare?: string): Promise<unknown> {
    const fill = (name: string, slot: number) =>
      this.#inSlot(slot) === name ||
      this.#bot.creative.setInventorySlot(
        FIRST_HOTBAR_SLOT + slot,
        new this.#Item(this.#bot.registry.itemsByName[name]!.id, 1),
      );
    const names = spare ? [...this.#palette, spare] : this.#palette;
    // mineflayer throws if a slot is set while it is being set. Whether it worked, `hold` sees for itself.
    this.#stocking = this.#stocking.then(() => Promise.allSettled(names.map(fill)));
    return this.#stocking;
  }

  /** False if the server will not give the bot this block. */
  async hold(name: string): Promise<boolean> {
    const index = this.#palette.indexOf(name);
    const slot = index < 0 ? SPARE_SLOT : index;
    if (this.#inSlot(slot) !== name) await this.stock(index < 0 ? name : undefined);
    this.#bot.setQuickBarSlot(slot);
    return this.#inSlot(slot) === name;
  }

  /** Something that a click does not use: a sword, for one, cannot dig in creative. */
  async holdAnyBlock(): Promise<void> {
    if (!this.#palette.includes(this.#bot.heldItem?.name ?? '')) await this.hold(this.#palette[0]!);
  }

  /** Turns to where the step's face will be, seen from its station. The server hears of it with the next tick. */
  aim(step: Step): void {
    const [dx, dy, dz] = shift(aimPoint(step.at, step.side), eyeAt(step.station), -1);
    void this.#bot.look(Math.atan2(-dx, -dz), Math.atan2(dy, Math.hypot(dx, dz)), true);
  }

  /** Resolves to whether the server then showed `name` in the cell. */
  async click(zone: Zone, { op, at, side }: Step, name: string, signal: AbortSignal): Promise<boolean> {
    if (op === 'dig') {
      const face = FACES.indexOf(shift(side, at, -1).join());
      this.#bot._client.write('block_dig', { status: 0, location: zone.toWorld(at), face, sequence: 0 });
      this.#bot.swingArm('right');
    } else {
      const delta = new Vec3(...shift(aimPoint(at, side), side, -1));
      await (this.#bot as unknown as Placing)._genericPlace(
        { position: zone.toWorld(side) },
        new Vec3(...shift(at, side, -1)),
        {
          delta,
          forceLook: 'ignore',
          swingArm: 'right',
        },
      );
    }
    return this.#confirm(zone, at, name, signal);
  }

  /** With operator rights. `name` is air or a block of the palette, and never a player's words. */
  setBlock(zone: Zone, at: Cell, name: string, signal: AbortSignal): Promise<boolean> {
    const { x, y, z } = zone.toWorld(at);
    this.#bot.chat(`/setblock ${x} ${y} ${z} minecraft:${name}${name === AIR ? '' : ' keep'}`);
    return this.#confirm(zone, at, name, signal);
  }

  /** A server that refuses either sends the cell again as it was, or says nothing. */
  async #confirm(zone: Zone, at: Cell, name: string, signal: AbortSignal): Promise<boolean> {
    await afterEvent(this.#bot, `blockUpdate:${zone.toWorld(at)}`, () => true, { ms: CONFIRM_DEADLINE_MS, signal });
    return zone.nameAt(at) === name;
  }

  #inSlot(slot: number): string | undefined {
    return this.#bot.inventory.slots[FIRST_HOTBAR_SLOT + slot]?.name;
  }
}
