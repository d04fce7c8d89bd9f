import type { Bot } from 'mineflayer';
import type { Vec3 } from 'vec3';

/** A little more than any player's reach. */
const WITHIN_REACH = 8;

/**
 * The containers that Mason has placed, and has watched ever since without seeing them used. A chest shows when it is
 * opened. Any other container counts as used once a player has been within reach. A new connection knows of none.
 */
export class UnusedContainers {
  readonly #watched = new Map<string, { position: Vec3; showsUse: boolean }>();

  constructor(bot: Bot) {
    const forget = (isUsed: (position: Vec3, showsUse: boolean) => boolean) => {
      for (const [key, { position, showsUse }] of this.#watched)
        if (isUsed(position, showsUse)) this.#watched.delete(key);
    };
    // Both halves of a double chest are open, though only one may say so.
    bot._client.on('block_action', ({ location }) => forget((position) => position.distanceTo(location) <= 1));
    bot.on('blockUpdate', (_, block) => {
      if (this.#watched.size === 0 || !block) return;
      if (block.name === 'hopper') forget((position) => position.distanceTo(block.position) <= 1);
      else if (block.name === 'air' || block.getProperties().open === true) this.#watched.delete(`${block.position}`);
    });
    bot.on('chunkColumnUnload', () => forget((position) => !bot.world.getColumnAt(position)));
    bot.on('physicsTick', () => {
      if (this.#watched.size === 0) return;
      const others = Object.values(bot.players).filter(({ entity }) => entity?.isValid && entity !== bot.entity);
      const isInReach = (position: Vec3) =>
        others.some(({ entity }) => entity.position.distanceTo(position) < WITHIN_REACH);
      // The server tells only those within 64 blocks that a chest was opened.
      forget(
        (position, showsUse) => (!showsUse || bot.entity.position.distanceTo(position) > 60) && isInReach(position),
      );
    });
  }

  add(position: Vec3, name: string): void {
    this.#watched.set(`${position}`, { position, showsUse: /chest$|^barrel$|shulker_box$/.test(name) });
  }

  has(position: Vec3): boolean {
    return this.#watched.has(`${position}`);
  }
}
