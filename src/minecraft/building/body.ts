import type { Bot } from 'mineflayer';
import type { Cell, Facing } from '../../../agent/world/cell.js';
import { RADIUS } from '../../../agent/world/classic.js';
import type { Block } from '../../../agent/world/grid.js';
import { Voice } from '../chat/voice.js';
import type { Link } from '../connection/connect.js';
import { until } from '../connection/wait.js';
import type { Material } from './blocks.js';
import { canFly, setFlying } from './flight.js';
import { Hands } from './hands.js';
import { land, returnToZone, waitBeside } from './travel.js';
import { Zone } from './zone.js';

export interface BodySettings {
  material: Material;
  place: 'hand' | 'commands';
  /** For the benchmark's comparison. */
  naive?: boolean;
}

/** Keeps the bot from building at all. Its message is a sentence for the architect, with the mend. */
export class Hindrance extends Error {}

const RESPAWN_DEADLINE_MS = 10_000;

/** The bot in the world, for as long as one connection lasts. */
export class Body {
  readonly link: Link;
  readonly bot: Bot;
  readonly settings: BodySettings;
  readonly hands: Hands;
  readonly voice: Voice;
  zone: Zone;
  /** The world that the zone is in, once that is known. */
  zoneWorld: string | undefined;
  /** Resolves when the bot is out of the zone, or has been given something else to do. */
  landed: Promise<void> = Promise.resolve();
  #resting: Promise<void> = Promise.resolve();
  #rest = new AbortController();

  constructor(link: Link, origin: Cell, settings: BodySettings) {
    this.link = link;
    this.bot = link.bot;
    this.settings = settings;
    this.hands = new Hands(link.bot, settings.material);
    this.voice = new Voice(link);
    this.zone = new Zone(link.bot, origin);
    // A server kicks a player who hovers without the right to fly.
    link.bot.on('game', () => {
      if (!canFly(link.bot)) setFlying(link.bot, false);
    });
    if (settings.place === 'hand' && canFly(link.bot)) void this.hands.stock();
  }

  /** What the bot must be given before it can build, if anything. */
  need(): string | undefined {
    const { username, game } = this.bot;
    if (this.settings.place === 'commands')
      return this.link.isOperator ? undefined : `I need operator rights to build with commands: /op ${username}`;
    if (canFly(this.bot)) return undefined;
    return `I am in ${game.gameMode} mode, and need creative mode to build: /gamemode creative ${username}`;
  }

  /** Undefined unless the whole zone is in view. */
  scan(): Block[] | undefined {
    return this.#isInZoneWorld() ? this.zone.scan() : undefined;
  }

  /** Makes the bot ready to build: alive, at the zone, and with all of it loaded. Throws a `Hindrance` if it cannot. */
  async prepare(signal: AbortSignal): Promise<void> {
    await this.stopResting();
    const { bot, zone } = this;
    const isAlive = () => (bot as unknown as { isAlive: boolean }).isAlive;
    if (!(await until(bot, 'spawn', isAlive, { ms: RESPAWN_DEADLINE_MS, signal })))
      throw new Hindrance('I died, and the server has not let me respawn.');
    const need = this.need();
    if (need) throw new Hindrance(need);
    if (!this.#isInZoneWorld())
      throw new Hindrance(`The zone is in ${this.zoneWorld}, and I am not. Teleport me there, or say "zone here".`);
    if (!(await returnToZone(bot, zone, signal))) {
      const place = zone.toWorld([0, 0, RADIUS + 2]).toArray();
      throw new Hindrance(`I cannot get to the zone. Please bring me there: /tp ${bot.username} ${place.join(' ')}`);
    }
    if (this.settings.place === 'commands') await land(bot, zone, signal);
  }

  /** Lands and walks to the architect's side, in the background, until there is more to do. */
  rest(architect?: string, facing: Facing = 'north'): void {
    const before = this.stopResting();
    this.#rest = new AbortController();
    const signal = AbortSignal.any([this.#rest.signal, this.link.signal]);
    const position = architect ? this.bot.players[architect]?.entity?.position : undefined;
    const beside = position && this.zone.fromWorld(position.offset(0, 0.01, 0).floored());
    // Being called away is the usual end of a rest, and no fault.
    this.landed = before.then(() => land(this.bot, this.zone, signal)).catch(() => {});
    this.#resting = this.landed.then(() => waitBeside(this.bot, this.zone, beside, facing, signal)).catch(() => {});
  }

  stopResting(): Promise<void> {
    this.#rest.abort();
    return this.#resting;
  }

  #isInZoneWorld(): boolean {
    return this.zoneWorld === undefined || this.zoneWorld === this.link.world;
  }
}
