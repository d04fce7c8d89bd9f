import { createRequire } from 'node:module';
import { Vec3 } from 'vec3';
import { RADIUS } from '../../agent/world/classic.js';
import type { ServerSettings, WorldBlock } from './protocol.js';
import type { Squid } from './squid.js';
import { readWorldFile, writeWorldFile } from './world-file.js';

interface Column {
  setBlockStateId(position: Vec3, stateId: number): void;
  setSkyLight(position: Vec3, light: number): void;
}

const SAVE_DELAY_MS = 250;
const LIT_HEIGHT = 24;

/** A flat, neutral floor with the zone marked on it, and what players have changed since. */
export class Terrain {
  readonly #server: Squid;
  readonly #settings: ServerSettings;
  readonly #changes = new Map<string, WorldBlock>();
  readonly #columns = new Map<string, Column>();
  #saveTimer: NodeJS.Timeout | undefined;

  constructor(server: Squid, settings: ServerSettings) {
    this.#server = server;
    this.#settings = settings;
    for (const block of settings.worldFile ? readWorldFile(settings.worldFile) : [])
      this.#changes.set(block.slice(0, 3).join(), block);

    server.overworld.chunkGenerator = (x, z) => this.#column(x, z);
    // flying-squid forgets a column, and all that was built in it, when the last player leaves.
    server.overworld.unloadColumn = () => {};
    server.setBlock = (_world, position, stateId) => this.#set(position, stateId);
  }

  nameAt({ x, y, z }: Vec3): string {
    return this.#changes.get([x, y, z].join())?.[3] ?? this.#generated(x, y, z);
  }

  setBlock([x, y, z, name]: WorldBlock): void {
    this.#set(new Vec3(x, y, z), this.stateOf(name));
  }

  stateOf(name: string): number {
    return this.#server.registry.blocksByName[name]?.defaultState ?? 0;
  }

  changes(): WorldBlock[] {
    return [...this.#changes.values()];
  }

  /** Writes what is not yet saved. */
  save(): void {
    if (!this.#saveTimer) return;
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    writeWorldFile(this.#settings.worldFile!, this.changes());
  }

  #set(position: Vec3, stateId: number): void {
    const { x, y, z } = position;
    const { name } = this.#server.registry.blocksByStateId[stateId]!;
    this.#column(x >> 4, z >> 4).setBlockStateId(new Vec3(x & 15, y, z & 15), stateId);
    if (name === this.#generated(x, y, z)) this.#changes.delete([x, y, z].join());
    else this.#changes.set([x, y, z].join(), [x, y, z, name]);
    this.#server._writeAll('block_change', { location: position, type: stateId });
    if (this.#settings.worldFile) this.#saveTimer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** Greys only, since any colour on the floor would hide the blocks of that colour. */
  #generated(x: number, y: number, z: number): string {
    const [centerX, ground, centerZ] = this.#settings.origin;
    if (y === ground - 2) return 'bedrock';
    if (y !== ground - 1) return 'air';
    const ring = Math.max(Math.abs(x - centerX), Math.abs(z - centerZ));
    if (ring <= RADIUS) return (x + z) % 2 === 0 ? 'white_concrete' : 'smooth_quartz';
    return ring === RADIUS + 1 ? 'gray_concrete' : 'light_gray_concrete';
  }

  #column(chunkX: number, chunkZ: number): Column {
    const key = [chunkX, chunkZ].join();
    let column = this.#columns.get(key);
    if (column) return column;
    // Asked of flying-squid, which is the one that depends on it.
    const Chunk = createRequire(import.meta.resolve('flying-squid'))('prismarine-chunk')(this.#server.registry);
    column = new Chunk() as Column;
    const ground = this.#settings.origin[1];
    const at = new Vec3(0, 0, 0);
    for (let x = 0; x < 16; x++)
      for (let z = 0; z < 16; z++) {
        for (const y of [ground - 2, ground - 1])
          column.setBlockStateId(at.set(x, y, z), this.stateOf(this.#generated(chunkX * 16 + x, y, chunkZ * 16 + z)));
        for (let y = ground; y < ground + LIT_HEIGHT; y++) column.setSkyLight(at.set(x, y, z), 15);
      }
    for (const [x, y, z, name] of this.#changes.values())
      if (x >> 4 === chunkX && z >> 4 === chunkZ) column.setBlockStateId(at.set(x & 15, y, z & 15), this.stateOf(name));
    this.#columns.set(key, column);
    return column;
  }
}
