import { createRequire } from 'node:module';
import { Vec3 } from 'vec3';
import type { Cell } from '../../agent/world/cell.js';
import { type Landscape, landscapeOf } from './landscape.js';
import type { ServerSettings, WorldBlock } from './protocol.js';
import type { Squid } from './squid.js';
import { Level } from './vanilla/level.js';
import { type State, StateList } from './vanilla/states.js';
import { readWorldFile, WorldSaver } from './world-file.js';

interface Column {
  setBlockStateId(position: Vec3, stateId: number): void;
  setSkyLight(position: Vec3, light: number): void;
}

const LIT_ABOVE_ZONE = 15;

/** The landscape, and what has been changed in it since. */
export class Terrain {
  readonly level: Level;
  readonly #server: Squid;
  readonly #settings: ServerSettings;
  readonly #landscape: Landscape;
  readonly #isDeep: boolean;
  readonly #parsed = new Map<string, State>();
  readonly #changes = new Map<string, { position: Vec3; state: State }>();
  readonly #columns = new Map<string, Column>();
  /** What the players have not been told yet, by section. */
  readonly #unsent = new Map<string, Vec3[]>();
  readonly #saver: WorldSaver | undefined;

  constructor(server: Squid, settings: ServerSettings, warn: (line: string) => void) {
    this.#server = server;
    this.#settings = settings;
    this.#isDeep = server.registry.version['>=']('1.18');
    this.#landscape = landscapeOf(settings);
    this.level = new Level(new StateList(server.registry), {
      get: (position) => this.#get(position),
      put: (position, state) => this.#put(position, state),
    });
    if (settings.worldFile) {
      this.setBlocks(readWorldFile(settings.worldFile));
      this.#saver = new WorldSaver(settings.worldFile, () => this.changes(), warn);
    }

    server.overworld.chunkGenerator = (x, z) => this.#column(x, z);
    // flying-squid forgets a column, and all that was built in it, when the last player leaves.
    server.overworld.unloadColumn = () => {};
    server.setBlock = (_world, position, stateId) => this.level.set([position, this.level.states.byId(stateId)]);
  }

  contains({ y }: Vec3): boolean {
    return this.#isDeep ? y >= -64 && y < 320 : y >= 0 && y < 256;
  }

  /** Exactly these blocks, and nothing reacts. One that this version lacks is air. */
  setBlocks(blocks: readonly WorldBlock[]): void {
    for (const [x, y, z, text] of blocks) this.#put(new Vec3(x, y, z), this.#stateOf(text));
  }

  /** Puts the box back as it was generated, and then sets these blocks, joined to each other. */
  stage(min: Cell, max: Cell, blocks: readonly WorldBlock[]): void {
    for (const { position } of this.#changes.values())
      if (position.toArray().every((value, axis) => value >= min[axis]! && value <= max[axis]!))
        this.#put(position, this.#generated(position));
    this.setBlocks(blocks);
    for (const [x, y, z, text] of blocks) {
      const position = new Vec3(x, y, z);
      this.#put(position, this.level.shaped(position, this.#get(position), this.level.states.parse(text)?.given));
    }
  }

  changes(): WorldBlock[] {
    const { states } = this.level;
    return [...this.#changes.values()].map(({ position: { x, y, z }, state }) => [x, y, z, states.textOf(state)]);
  }

  /** Writes what is not yet saved, or returns why it cannot. */
  save(): string | undefined {
    return this.#saver?.saveNow();
  }

  /** Tells the players of the changes so far. It follows by itself once the work at hand is done. */
  send(): void {
    for (const positions of this.#unsent.values()) {
      const { x, y, z } = positions[0]!;
      if (positions.length === 1)
        this.#server._writeAll('block_change', { location: { x, y, z }, type: this.#get(positions[0]!).id });
      else
        this.#server._writeAll('multi_block_change', {
          chunkCoordinates: { x: x >> 4, y: y >> 4, z: z >> 4 },
          records: positions.map(
            (at) => (this.#get(at).id << 12) | ((at.x & 15) << 8) | ((at.z & 15) << 4) | (at.y & 15),
          ),
        });
    }
    this.#unsent.clear();
  }

  #stateOf(text: string): State {
    const { states } = this.level;
    if (!this.#parsed.has(text)) this.#parsed.set(text, states.parse(text)?.state ?? states.air);
    return this.#parsed.get(text)!;
  }

  #generated({ x, y, z }: Vec3): State {
    return this.#stateOf(this.#landscape.blockAt(x, y, z));
  }

  #get(position: Vec3): State {
    return this.#changes.get(`${position.x},${position.y},${position.z}`)?.state ?? this.#generated(position);
  }

  #put(position: Vec3, state: State): void {
    if (!this.contains(position) || state === this.#get(position)) return;
    const { x, y, z } = position;
    this.#column(x >> 4, z >> 4).setBlockStateId(new Vec3(x & 15, y, z & 15), state.id);
    if (state === this.#generated(position)) this.#changes.delete(`${x},${y},${z}`);
    else this.#changes.set(`${x},${y},${z}`, { position, state });

    if (this.#unsent.size === 0) queueMicrotask(() => this.send());
    const section = `${x >> 4},${y >> 4},${z >> 4}`;
    if (!this.#unsent.has(section)) this.#unsent.set(section, []);
    this.#unsent.get(section)!.push(position);
    this.#saver?.saveSoon();
  }

  #column(chunkX: number, chunkZ: number): Column {
    const key = `${chunkX},${chunkZ}`;
    let column = this.#columns.get(key);
    if (column) return column;
    // Asked of flying-squid, which is the one that depends on it.
    const Chunk = createRequire(import.meta.resolve('flying-squid'))('prismarine-chunk')(this.#server.registry);
    column = new Chunk() as Column;
    const [bottom, top] = this.#landscape.levels;
    const { origin, size } = this.#settings;
    const sky = origin[1] + (size?.[1] ?? 9) + LIT_ABOVE_ZONE;
    const at = new Vec3(0, 0, 0);
    for (let x = 0; x < 16; x++)
      for (let z = 0; z < 16; z++) {
        for (let y = bottom; y <= top; y++) {
          const { id } = this.#generated(at.set(chunkX * 16 + x, y, chunkZ * 16 + z));
          column.setBlockStateId(at.set(x, y, z), id);
        }
        // Light is never worked out, so a pit is lit like the open air.
        for (let y = bottom; y < sky; y++) column.setSkyLight(at.set(x, y, z), 15);
      }
    this.#columns.set(key, column);
    return column;
  }
}
