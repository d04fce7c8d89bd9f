import type { Bot } from 'mineflayer';
import type { Cell, Facing } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import type { Block } from '../../../agent/world/grid.js';
import { AIR, type Material, nameOf } from '../../../agent/world/material.js';
import type { Zone } from '../../../agent/world/zone.js';
import { Voice } from '../chat/voice.js';
import type { Link } from '../connection/connect.js';
import { until } from '../connection/wait.js';
import { type Change, type ColorFamily, colorOf } from './blocks.js';
import type { Box } from './boxes.js';
import { UnusedContainers } from './containers.js';
import { secondsByCommands, secondsByHand } from './estimate.js';
import { canFly, setFlying, stationOf } from './flight.js';
import { Hands } from './hands.js';
import { type Review, reviewChanges } from './review.js';
import { type Scan, scanSite } from './scan.js';
import { Site } from './site.js';
import { land, meetingPlace, returnToZone, waitBeside } from './travel.js';

export const PLACE_MODES = ['hand', 'commands', 'auto'] as const;
export type Method = 'hand' | 'commands';

export interface BodySettings {
  material: ColorFamily;
  /** `auto` builds by hand what is quick, and by commands the rest, if it is an operator. */
  place: (typeof PLACE_MODES)[number];
  /** For the benchmark's comparison. */
  naive?: boolean;
}

/** Keeps the bot from building at all. Its message is a sentence for the architect, with the fix. */
export class BuildError extends Error {}

const RESPAWN_DEADLINE_MS = 10_000;
const MOST_SECONDS_BY_HAND = 45;

/** The bot in the world, for as long as one connection lasts. */
export class Body {
  readonly link: Link;
  readonly bot: Bot;
  readonly settings: BodySettings;
  readonly hands: Hands;
  readonly voice: Voice;
  readonly containers: UnusedContainers;
  site: Site;
  /** What Mason last placed in a cell, which only a journal can know. */
  ownBlock: (cell: Cell) => Material | undefined = () => undefined;
  /** The world that the zone is in, once that is known. */
  zoneWorld: string | undefined;
  /** The cells that it last worked on. */
  workBox: Box | undefined;
  /** Resolves when the bot is clear of the build, or has been given something else to do. */
  landed: Promise<void> = Promise.resolve();
  #resting: Promise<void> = Promise.resolve();
  #rest = new AbortController();

  /** With `CLASSIC_ZONE` itself, it reads and digs only the six colours. */
  constructor(link: Link, origin: Cell, settings: BodySettings, zone: Zone = CLASSIC_ZONE) {
    this.link = link;
    this.bot = link.bot;
    this.settings = settings;
    this.hands = new Hands(link.bot);
    this.voice = new Voice(link);
    this.containers = new UnusedContainers(link.bot);
    this.site = new Site(link.bot, origin, zone);
    // A server kicks a player who hovers without the right to fly.
    link.bot.on('game', () => {
      if (!canFly(link.bot)) setFlying(link.bot, false);
    });
  }

  /** Takes another zone, in the world that the bot is in. */
  moveTo(origin: Cell, zone = this.site.zone): void {
    this.site = new Site(this.bot, origin, zone);
    this.zoneWorld = this.workBox = undefined;
  }

  /** Whether the block in that cell is Mason's to change. In the classic zone, all of the six colours are. */
  readonly isOwn = (cell: Cell): boolean => {
    const { name } = this.site.infoAt(cell);
    if (this.site.isClassic) return colorOf(name) !== undefined;
    const placed = this.ownBlock(cell);
    return placed !== undefined && name !== AIR && nameOf(placed) === name;
  };

  get mayUseCommands(): boolean {
    return this.link.isOperator && this.settings.place !== 'hand';
  }

  /** What the bot must be given before it can build, if anything. */
  need(method = this.methodFor([])): string | undefined {
    const { username, game } = this.bot;
    if (method === 'commands')
      return this.link.isOperator ? undefined : `I need operator rights to build with commands: /op ${username}`;
    if (canFly(this.bot)) return undefined;
    return `I am in ${game.gameMode} mode, and need creative mode to build: /gamemode creative ${username}`;
  }

  methodFor(changes: readonly Change[]): Method {
    if (this.settings.place !== 'auto') return this.settings.place;
    const suitsHand = canFly(this.bot) && secondsByHand(changes) <= MOST_SECONDS_BY_HAND;
    return suitsHand || !this.link.isOperator ? 'hand' : 'commands';
  }

  estimate(changes: readonly Change[]): { method: Method; seconds: number } {
    const method = this.methodFor(changes);
    return { method, seconds: (method === 'hand' ? secondsByHand : secondsByCommands)(changes) };
  }

  /** Sorts a plan's changes by whose blocks they touch. The zone must be in view. */
  review(changes: readonly Change[], options?: { groundwork?: boolean }): Review {
    const { site, isOwn, containers } = this;
    const isUnused = (cell: Cell) => containers.has(site.toWorld(cell));
    return reviewChanges(changes, { zone: site.zone, blockAt: site.blockAt, isOwn, isUnused }, options);
  }

  /** Undefined unless the whole zone is in view. */
  scanParts(): Scan | undefined {
    return this.#isInZoneWorld() && this.site.isLoaded() ? scanSite(this.site, this.isOwn) : undefined;
  }

  /** A turn's `blocks`. */
  scan(): Block[] | undefined {
    const parts = this.scanParts();
    return parts?.terrain.concat(parts.trees, parts.built);
  }

  /** Makes the bot ready to build: alive, at the zone, and with all of it loaded. Throws a `BuildError` if it cannot. */
  async prepare(signal: AbortSignal, method?: Method): Promise<void> {
    await this.stopResting();
    const { bot, site } = this;
    const isAlive = () => (bot as unknown as { isAlive: boolean }).isAlive;
    if (!(await until(bot, 'spawn', isAlive, { ms: RESPAWN_DEADLINE_MS, signal })))
      throw new BuildError('I died, and the server has not let me respawn.');
    const need = this.need(method);
    if (need) throw new BuildError(need);
    if (!this.#isInZoneWorld())
      throw new BuildError(`The zone is in ${this.zoneWorld}, and I am not. Teleport me there, or say "zone here".`);
    if (await returnToZone(bot, site, signal)) return;
    if (site.isNear(stationOf(bot, site)))
      throw new BuildError(
        'The server does not show me the whole zone. It needs a smaller --size, or a longer view distance.',
      );
    const place = site.toWorld(meetingPlace(site)).toArray();
    throw new BuildError(`I cannot get to the zone. Please bring me there: /tp ${bot.username} ${place.join(' ')}`);
  }

  /** Lands clear of the build, or of these cells. */
  standAside(signal: AbortSignal, box = this.#buildBox()): Promise<void> {
    return land(this.bot, this.site, box, signal);
  }

  /** Lands and walks to the architect's side, in the background, until there is more to do. */
  rest(architect?: string, facing: Facing = 'north'): void {
    const before = this.stopResting();
    this.#rest = new AbortController();
    const signal = AbortSignal.any([this.#rest.signal, this.link.signal]);
    const position = architect ? this.bot.players[architect]?.entity?.position : undefined;
    const stands = position && this.site.fromWorld(position.offset(0, 0.01, 0).floored());
    // Being called away is the usual end of a rest, and no fault.
    this.landed = before.then(() => this.standAside(signal)).catch(() => {});
    this.#resting = this.landed
      .then(() => waitBeside(this.bot, this.site, this.#buildBox(), { stands, facing }, signal))
      .catch(() => {});
  }

  stopResting(): Promise<void> {
    this.#rest.abort();
    return this.#resting;
  }

  /** A larger zone has room for the bot too. Before its first build there, it keeps off the middle. */
  #buildBox(): Box {
    return this.site.isClassic ? this.site.zone : (this.workBox ?? CLASSIC_ZONE);
  }

  #isInZoneWorld(): boolean {
    return this.zoneWorld === undefined || this.zoneWorld === this.link.world;
  }
}
