import { Vec3 } from 'vec3';
import type { Violation } from './protocol.js';
import { FACES, judgeMove, judgePlacing, judgeReach, judgeText, SpamCounter } from './rules.js';
import { intercept, type Squid, type SquidPlayer } from './squid.js';
import type { Terrain } from './terrain.js';

interface Position {
  x: number;
  y: number;
  z: number;
}

const toVec3 = ({ x, y, z }: Position) => new Vec3(x, y, z);
const START_DIGGING = 0;

/** Refuses what a vanilla server refuses, and counts it. flying-squid alone accepts nearly anything. */
export class Referee {
  readonly violations: Violation[] = [];
  /** Positions where changes are ignored without a word, which is no violation. */
  protectedPositions = new Set<string>();
  readonly #server: Squid;
  readonly #terrain: Terrain;

  constructor(server: Squid, terrain: Terrain) {
    this.#server = server;
    this.#terrain = terrain;
  }

  watch(player: SquidPlayer): void {
    // flying-squid updates `player.position` late, so the referee follows the packets itself.
    let feet = player.position;
    let unconfirmedTeleports = 0;
    const sendSelfPosition = player.sendSelfPosition;
    player.sendSelfPosition = () => {
      unconfirmedTeleports++;
      feet = player.position;
      sendSelfPosition();
    };
    player._client.on('teleport_confirm', () => unconfirmedTeleports--);

    for (const name of ['position', 'position_look'])
      intercept<Position>(player, name, (packet) => {
        // What a client sent before it heard of a teleport is void.
        if (unconfirmedTeleports > 0) return false;
        const to = toVec3(packet);
        if (this.#refuses(player, judgeMove(feet, to, this.#isCube), `${feet} to ${to}`)) {
          player.sendSelfPosition();
          return false;
        }
        feet = to;
        return true;
      });

    const allowChange = (cell: Vec3, rule: Violation['rule'] | undefined) => {
      if (unconfirmedTeleports > 0 || this.protectedPositions.has(cell.toArray().join())) return false;
      if (!this.#refuses(player, rule, `${cell} from ${feet}`)) return true;
      player.sendBlock(cell, this.#terrain.stateOf(this.#terrain.nameAt(cell)));
      return false;
    };
    intercept<{ location: Position; direction: number }>(player, 'block_place', ({ location, direction }) => {
      const against = toVec3(location);
      const cell = against.plus(FACES[direction] ?? new Vec3(0, 0, 0));
      const players = this.#server.players.map((other) => (other === player ? feet : other.position));
      return allowChange(cell, judgePlacing(feet, against, cell, this.#isSolid, players));
    });
    intercept<{ location: Position; status: number }>(
      player,
      'block_dig',
      ({ location, status }) =>
        status !== START_DIGGING || allowChange(toVec3(location), judgeReach(feet, toVec3(location))),
    );

    this.#watchChat(player);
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

  readonly #isSolid = (position: Vec3): boolean =>
    this.#server.registry.blocksByName[this.#terrain.nameAt(position)]?.boundingBox === 'block';

  /** Slabs, stairs and doors are let through, since a person in the demo may walk on them. */
  readonly #isCube = (position: Vec3): boolean => {
    const { blocks } = this.#server.registry.blockCollisionShapes;
    return blocks[this.#terrain.nameAt(position)] === blocks.stone;
  };

  #refuses(player: SquidPlayer, rule: Violation['rule'] | undefined, detail: string): boolean {
    if (rule) this.violations.push({ player: player.username, rule, detail });
    return rule !== undefined;
  }
}
