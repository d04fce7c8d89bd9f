// Minecraft's blocks and their states. The browser cannot load this.
import { createRequire } from 'node:module';

/** The embedded server's version, then the newest. A block that was renamed between them is known by both names. */
const VERSIONS = ['1.21.4', '26.1'];

export interface BlockType {
  name: string;
  displayName: string;
  /** False for what a player walks through, such as a torch or water. */
  isSolid: boolean;
  /** The values of each state. */
  states: ReadonlyMap<string, readonly string[]>;
  defaults: Readonly<Record<string, string>>;
}

interface Entry {
  name: string;
  displayName: string;
  boundingBox: string;
  defaultState: number;
  minStateId: number;
  states: { name: string; values?: string[] }[];
}

function typeOf({ name, displayName, boundingBox, defaultState, minStateId, states }: Entry): BlockType {
  const values = new Map(states.map((state) => [state.name, state.values ?? ['true', 'false']]));
  const defaults: Record<string, string> = {};
  // A state's id counts through the values, with the last state changing fastest.
  let rest = defaultState - minStateId;
  for (const [state, own] of [...values].reverse()) {
    defaults[state] = own[rest % own.length]!;
    rest = Math.floor(rest / own.length);
  }
  return { name, displayName, isSolid: boundingBox === 'block', states: values, defaults };
}

const require = createRequire(import.meta.url);
let types: Map<string, BlockType> | undefined;

/** By id. */
export function blockTypes(): ReadonlyMap<string, BlockType> {
  types ??= new Map(
    VERSIONS.flatMap((version): Entry[] => require(`minecraft-data/minecraft-data/data/pc/${version}/blocks.json`)).map(
      (entry) => [entry.name, typeOf(entry)],
    ),
  );
  return types;
}
