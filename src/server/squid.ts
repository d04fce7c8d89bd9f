// flying-squid ships no types. These are the parts of it that the embedded server touches.
import type { EventEmitter } from 'node:events';
import type { IndexedData } from 'minecraft-data';
import type { Vec3 } from 'vec3';

export type Packet = Record<string, unknown>;

export interface SquidWorld {
  sync: { getBlockStateId(position: Vec3): number };
  getColumn(x: number, z: number): Promise<unknown>;
  chunkGenerator: (x: number, z: number) => unknown;
  unloadColumn(x: number, z: number): void;
}

export interface SquidClient extends EventEmitter {
  state: string;
  write(name: string, packet: Packet): void;
  end(reason: string): void;
}

export interface SquidPlayer extends EventEmitter {
  _client: SquidClient;
  _writeOthers(name: string, packet: Packet): void;
  id: number;
  uuid: string;
  username: string;
  entityType: number;
  position: Vec3;
  spawnPoint: Vec3;
  gameMode: number;
  op: boolean;
  view: number;
  heldItemSlot: number;
  inventory: { slots: ({ name: string } | null)[]; updateSlot(slot: number, item: null): void };
  login(): Promise<void>;
  waitPlayerLogin(): Promise<void>;
  worldSendRestOfChunks(): Promise<void>;
  updateAndSpawn(): void;
  sendAbilities(): void;
  sendSelfPosition(position?: Vec3): void;
  sendPosition(position: Vec3, onGround: boolean): Promise<unknown>;
  sendBlock(position: Vec3, stateId: number): void;
  changeBlock(position: Vec3, stateId: number): void;
  setGameMode(mode: number): void;
  updateHealth(health: number): void;
  handleCommand(command: string): void;
  chat(text: string): void;
  kick(reason: string): void;
}

export interface Squid extends EventEmitter {
  _server: EventEmitter;
  registry: IndexedData;
  players: SquidPlayer[];
  entities: Record<number, unknown>;
  overworld: SquidWorld;
  listeningPort: number;
  doDaylightCycle: boolean;
  time: number;
  supportFeature(name: string): boolean;
  getPlayer(name: string): SquidPlayer | null;
  getSpawnPoint(): Promise<Vec3>;
  setBlock(world: SquidWorld, position: Vec3, stateId: number): void;
  playSound(): void;
  _sendPlayerList(player: SquidPlayer): void;
  _sendPlayerEventLeave(player: SquidPlayer): void;
  _writeAll(name: string, packet: Packet): void;
}

/** Lets flying-squid see a player's packet only if `allow` returns true. */
export function intercept<T>(player: Pick<SquidPlayer, '_client'>, name: string, allow: (packet: T) => boolean): void {
  const listeners = player._client.listeners(name);
  player._client.removeAllListeners(name);
  player._client.on(name, (packet: T) => {
    if (allow(packet)) for (const listener of listeners) listener(packet);
  });
}
