// The blocks of the Minecraft version that the server runs.
import { createRequire } from 'node:module';
import type { IndexedData } from 'minecraft-data';
import type { Block } from 'prismarine-block';
import { type Material, nameOf, statesOf, withStates } from '../../../agent/world/material.js';
import { isUnsafeToEnter } from './block-kinds.js';
import { byMaterial, RENAMED, withUsualName } from './block-states.js';

export interface BlockInfo {
  name: string;
  /** With every state. */
  material: Material;
  /** Its collision boxes, each as `[x0, y0, z0, x1, y1, z1]`. */
  shapes: readonly number[][];
  isCube: boolean;
  /** Whether a body may fly through it. */
  isPassable: boolean;
  /** It reaches into the cell above, as a fence does. */
  isTall: boolean;
}

/** Beyond the world's height, or in a chunk that is not loaded. */
export const VOID: BlockInfo = {
  name: 'void',
  material: 'void',
  shapes: [],
  isCube: false,
  isPassable: false,
  isTall: false,
};

export class BlockCatalog {
  readonly #registry: IndexedData;
  readonly #Block: typeof Block;
  readonly #byId = new Map<number, BlockInfo>();

  constructor(registry: IndexedData) {
    this.#registry = registry;
    this.#Block = createRequire(import.meta.url)('prismarine-block')(registry);
  }

  ofId(stateId: number): BlockInfo {
    let info = this.#byId.get(stateId);
    if (info) return info;
    const block = this.#Block.fromStateId(stateId, 0);
    const states = Object.entries(block.getProperties()).map(([state, value]) => [state, String(value)]);
    const material = withUsualName(withStates(block.name, Object.fromEntries(states)));
    const { shapes = [] } = block;
    info = block.name
      ? {
          name: nameOf(material),
          material,
          shapes,
          isCube: shapes.length === 1 && shapes[0]!.join() === '0,0,0,1,1,1',
          isTall: shapes.some((box) => box[4]! > 1),
          // One layer of snow has a box of no height.
          isPassable: shapes.every((box) => box[4]! <= 0) && !isUnsafeToEnter(block.name),
        }
      : VOID;
    this.#byId.set(stateId, info);
    return info;
  }

  /** Undefined if this version has no such block. States that it lacks are ignored. */
  readonly of = byMaterial((material): BlockInfo | undefined => {
    const type = this.#typeOf(nameOf(material));
    if (!type) return undefined;
    const usual = this.ofId(type.defaultState);
    const given = Object.entries(statesOf(material)).filter(([state]) => state in statesOf(usual.material));
    const wanted = withStates(usual.material, Object.fromEntries(given));
    for (let id = type.minStateId; id <= type.maxStateId; id++)
      if (this.ofId(id).material === wanted) return this.ofId(id);
    return undefined;
  });

  /** A block as a command names it. Every word comes from the game's own list, and none from `material`. */
  commandText(material: Material): string {
    const info = this.of(material);
    if (!info) throw new RangeError(`This version of Minecraft has no block ${JSON.stringify(material)}`);
    // The server derives the states that the plan leaves open.
    const given = Object.entries(statesOf(info.material)).filter(([state]) => state in statesOf(material));
    return withStates(this.#typeOf(info.name)!.name, Object.fromEntries(given));
  }

  /** The id of the item with this name, if there is one. */
  itemId(name: string): number | undefined {
    return this.#lookUp(this.#registry.itemsByName, name)?.id;
  }

  #typeOf(name: string) {
    return this.#lookUp(this.#registry.blocksByName, name);
  }

  #lookUp<Entry>(entries: Record<string, Entry>, name: string): Entry | undefined {
    const others = [...RENAMED].flatMap(([other, usual]) => (usual === name ? [other] : []));
    const known = [name, ...others].find((candidate) => Object.hasOwn(entries, candidate));
    return known === undefined ? undefined : entries[known];
  }
}
