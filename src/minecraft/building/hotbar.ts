import { createRequire } from 'node:module';
import type { Bot } from 'mineflayer';
import type { Item } from 'prismarine-item';

const FIRST_SLOT = 36;
const SLOTS = 9;

/** Nine slots for any number of materials, filled from the creative inventory as they are needed. */
export class Hotbar {
  readonly #bot: Bot;
  readonly #Item: typeof Item;
  /** The slots, with the one that was used longest ago first. */
  readonly #byAge = new Set(Array.from({ length: SLOTS }, (_, slot) => slot));
  /** The item last asked for in each slot. */
  readonly #asked = new Map<number, number>();

  constructor(bot: Bot) {
    this.#bot = bot;
    this.#Item = createRequire(import.meta.url)('prismarine-item')(bot.registry);
  }

  /**
   * The server takes packets in order, so a click may follow at once. mineflayer's `setInventorySlot` is no use here:
   * it waits 400 ms, and throws where nobody can catch it when a plugin empties the slot meanwhile.
   */
  hold(itemId: number): void {
    const slots = [...this.#byAge];
    let slot = slots.find((candidate) => this.#itemIn(candidate) === itemId);
    if (slot === undefined) {
      slot = slots.find((candidate) => this.#itemIn(candidate) === undefined) ?? slots[0]!;
      const item = new this.#Item(itemId, 1);
      this.#bot._client.write('set_creative_slot', { slot: FIRST_SLOT + slot, item: this.#Item.toNotch(item) });
      this.#bot.inventory.updateSlot(FIRST_SLOT + slot, item);
      this.#asked.set(slot, itemId);
    }
    this.#byAge.delete(slot);
    this.#byAge.add(slot);
    this.#bot.setQuickBarSlot(slot);
  }

  /** Whether the server has taken the item out of its slot again, as a plugin that bans it does. */
  wasDenied(itemId: number): boolean {
    const slots = [...this.#asked].flatMap(([slot, asked]) => (asked === itemId ? [slot] : []));
    return slots.length > 0 && slots.every((slot) => this.#itemIn(slot) !== itemId);
  }

  #itemIn(slot: number): number | undefined {
    return this.#bot.inventory.slots[FIRST_SLOT + slot]?.type;
  }
}
