import { Vec3 } from 'vec3';
import type { Violation } from './protocol.js';
import { judgeClick, judgeMove, judgeReach, judgeText, SpamCounter } from './rules.js';
import { intercept, type Squid, type SquidPlayer } from './squid.js';
import type { Terrain } from './terrain.js';
import type { Outcome } from './vanilla/placing.js';
import { isFullCube } from './vanilla/states.js';

interface Position {
  x: number;
  y: number;
  z: number;
}

const toVec3 = ({ x, y, z }: Position) => new Vec3(x, y, z);

/** Refuses what a vanilla server refuses, and counts it. flying-squid alone accepts nearly anything. */
export class Referee {
  readonly violations: Violation[] = [];
  /** Positions where changes are ignored without a word, which is no violation. */
  protectedPositions = new Set<string>();
  deniedItems = new Set<string>();
  /** flying-squid updates `player.position` late, so the referee follows the packets itself. */
  readonly #watched = new WeakMap<SquidPlayer, { feet: Vec3; unconfirmedTeleports: number }>();
  readonly #server: Squid;
  readonly #terrain: Terrain;

  constructor(server: Squid, terrain: Terrain) {
    this.#server = server;
    this.#terrain = terrain;
  }

  watch(player: SquidPlayer): void {
    const body = { feet: player.position, unconfirmedTeleports: 0 };
    this.#watched.set(player, body);
    const sendSelfPosition = player.sendSelfPosition;
    player.sendSelfPosition = () => {
      body.unconfirmedTeleports++;
      body.feet = player.position;
      sendSelfPosition();
    };
    player._client.on('teleport_confirm', () => body.unconfirmedTeleports--);

    for (const name of ['position', 'position_look'])
      intercept<Position>(player, name, (packet) => {
        // What a client sent before it heard of a teleport is void.
        if (body.unconfirmedTeleports > 0) return false;
        const to = toVec3(packet);
        if (this.#refuses(player, judgeMove(body.feet, to, this.#isCube), `${body.feet} to ${to}`)) {
          player.sendSelfPosition();
          return false;
        }
        body.feet = to;
        return true;
      });
    this.#watchChat(player);
  }

  isProtected(position: Vec3): boolean {
    return this.protectedPositions.size > 0 && this.protectedPositions.has(position.toArray().join());
  }

  /** `beside` is the cell against the clicked face. */
  allowsClick(player: SquidPlayer, against: Vec3, beside: Vec3, outcome: Outcome): boolean {
    const players = this.#server.players.map((other) => this.#watched.get(other)?.feet ?? other.position);
    const isAir = this.#terrain.level.get(against).name === 'air';
    const cell = isAir ? beside : (outcome.blocks[0]?.[0] ?? beside);
    return this.#allowsChange(player, cell, (feet) => judgeClick(feet, against, isAir, outcome, players));
  }

  allowsDig(player: SquidPlayer, cell: Vec3): boolean {
    return this.#allowsChange(player, cell, (feet) => judgeReach(feet, cell));
  }

  #allowsChange(player: SquidPlayer, cell: Vec3, judge: (feet: Vec3) => Violation['rule'] | undefined): boolean {
    const body = this.#watched.get(player);
    if ((body && body.unconfirmedTeleports > 0) || this.isProtected(cell)) return false;
    if (!body || !this.#refuses(player, judge(body.feet), `${cell} from ${body.feet}`)) return true;
    player.sendBlock(cell, this.#terrain.level.get(cell).id);
    return false;
  }

  #watchChat(player: SquidPlayer): void {
    const spam = new SpamCounter();
    for (const name of ['chat', 'chat_message', 'chat_command'])
      intercept<{ message?: string; command?: string }>(player, name, ({ message, command }) => {
        const text = message ?? command ?? '';
        const rule = judgeText(text) ?? (player.op ? undefined : spam.judge(performance.now()));
        if (!this.#refuses(player, rule, text)) return true;
        player.kick(rule === 'chat-rate' ? 'Kicked for spamming' : 'Illegal characters in chat');
        return false;
      });
  }

  /** Slabs, stairs and doors are let through, since a person in the demo may walk on them. */
  readonly #isCube = (position: Vec3): boolean => isFullCube(this.#terrain.level.get(position));

  #refuses(player: SquidPlayer, rule: Violation['rule'] | undefined, detail: string): boolean {
    if (rule) this.violations.push({ player: player.username, rule, detail });
    return rule !== undefined;
  }
}
