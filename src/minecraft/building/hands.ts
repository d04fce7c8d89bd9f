// Single clicks. mineflayer's `dig` changes the bot's copy of the world unasked, and `placeBlock` waits for the
// server each time, so neither is used.
import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import { type Cell, shift } from '../../../agent/world/cell.js';
import { DIRECTIONS, isSameCell } from './block-states.js';
import { Hotbar } from './hotbar.js';
import type { Click } from './planning/route.js';
import { eyeOf } from './planning/sight.js';
import type { Site } from './site.js';

/** Something that a click does not use: a sword, for one, cannot dig in creative. */
const ANY_BLOCK = 'white_wool';

interface Placing {
  _genericPlace(against: { position: Vec3 }, face: Vec3, options: object): Promise<unknown>;
}

export class Hands {
  readonly hotbar: Hotbar;
  readonly #bot: Bot;

  constructor(bot: Bot) {
    this.#bot = bot;
    this.hotbar = new Hotbar(bot);
  }

  /** The server hears of the view with the next tick, so the click must wait for that. */
  getReady({ point, sneaks }: Click, feet: Cell): void {
    const [dx, dy, dz] = shift(point, eyeOf(feet), -1);
    void this.#bot.look(Math.atan2(-dx, -dz), Math.atan2(dy, Math.hypot(dx, dz)), true);
    this.sneak(sneaks);
  }

  sneak(sneaks: boolean): void {
    const bot = this.#bot;
    if (bot.getControlState('sneak') === sneaks) return;
    bot.setControlState('sneak', sneaks);
    // mineflayer sends only the newer packet from 1.21.3, though servers heed only this one until 1.21.6.
    if (bot.supportFeature('newPlayerInputPacket') && bot.registry.version['<']('1.21.6'))
      bot._client.write('entity_action', { entityId: bot.entity.id, actionId: sneaks ? 0 : 1, jumpBoost: 0 });
  }

  /** Sends the click, and does not wait to see what comes of it. */
  async click(site: Site, { op, target, face, point, item }: Click): Promise<void> {
    const bot = this.#bot;
    if (item || !bot.registry.blocksByName[bot.heldItem?.name ?? ''])
      this.hotbar.hold(site.catalog.itemId(item ?? ANY_BLOCK)!);
    const position = site.toWorld(target);
    if (op === 'dig') {
      const number = Object.values(DIRECTIONS).findIndex((direction) => isSameCell(direction, face));
      bot._client.write('block_dig', { status: 0, location: position, face: number, sequence: 0 });
      bot.swingArm('right');
    } else {
      const options = { delta: new Vec3(...shift(point, target, -1)), forceLook: 'ignore', swingArm: 'right' };
      await (bot as unknown as Placing)._genericPlace({ position }, new Vec3(...face), options);
    }
  }
}
