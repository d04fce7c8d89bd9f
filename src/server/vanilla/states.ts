// Block states, as the embedded server keeps them. Nothing in this folder is shared with the bot, so that one mistake
// cannot pass on both sides.
import { createRequire } from 'node:module';
import type { IndexedData } from 'minecraft-data';
import type { Block } from 'prismarine-block';
import { Vec3 } from 'vec3';

export type Properties = Record<string, string>;

export interface State {
  id: number;
  name: string;
  properties: Properties;
  /** Its collision boxes, each as `[x0, y0, z0, x1, y1, z1]`. */
  boxes: number[][];
}

/** In the order of the protocol's numbers. */
export const STEPS = {
  down: new Vec3(0, -1, 0),
  up: new Vec3(0, 1, 0),
  north: new Vec3(0, 0, -1),
  south: new Vec3(0, 0, 1),
  west: new Vec3(-1, 0, 0),
  east: new Vec3(1, 0, 0),
};
export type Direction = keyof typeof STEPS;
export const DIRECTIONS = Object.keys(STEPS) as Direction[];
/** Clockwise, from a yaw of 0. */
export const COMPASS: Direction[] = ['south', 'west', 'north', 'east'];

export const reverse = (direction: Direction): Direction => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1]!;
export const clockwise = (direction: Direction): Direction => COMPASS[(COMPASS.indexOf(direction) + 1) % 4]!;
export const anticlockwise = (direction: Direction): Direction => reverse(clockwise(direction));
export const axisOf = (direction: Direction) => (['y', 'z', 'x'] as const)[DIRECTIONS.indexOf(direction) >> 1]!;
export const facingOf = (state: State): Direction => state.properties.facing as Direction;

/** The blocks around one cell. */
export type Around = (...path: Direction[]) => State;

/** Whether the block's boxes reach that face at each of these points, given in the face's own two coordinates. */
export function covers({ boxes }: State, face: Direction, points: number[][]): boolean {
  const axis = 'xyz'.indexOf(axisOf(face));
  const across = [0, 1, 2].filter((other) => other !== axis);
  const reaching = boxes.filter((box) => (DIRECTIONS.indexOf(face) & 1 ? box[axis + 3]! >= 1 : box[axis]! <= 0));
  return points.every((point) =>
    reaching.some((box) =>
      across.every((other, index) => box[other]! <= point[index]! && point[index]! <= box[other + 3]!),
    ),
  );
}

const WHOLE_FACE = [0.01, 0.3, 0.7, 0.99].flatMap((u) => [0.01, 0.3, 0.7, 0.99].map((v) => [u, v]));
export const isFullCube = ({ boxes }: State): boolean => boxes.length === 1 && boxes[0]!.join() === '0,0,0,1,1,1';

/** A whole face, on which a ladder can hang. */
export const isSturdy = (state: State, face: Direction): boolean =>
  !state.name.endsWith('_leaves') && (/^(soul_sand|mud)$/.test(state.name) || covers(state, face, WHOLE_FACE));

/** Enough for a torch or a lantern. */
export const holdsCentre = (state: State, face: Direction): boolean =>
  !state.name.endsWith('_leaves') && (isSturdy(state, face) || covers(state, face, [[0.5, 0.5]]));

export const isReplaceable = ({ name }: State): boolean =>
  /^(air|cave_air|water|lava|fire|(short_|tall_)?grass|(large_)?fern|dead_bush|vine|snow|seagrass)$/.test(name);

export class StateList {
  readonly air: State;
  readonly #registry: IndexedData;
  readonly #Block: typeof Block;
  readonly #byId = new Map<number, State>();

  constructor(registry: IndexedData) {
    this.#registry = registry;
    this.#Block = createRequire(import.meta.url)('prismarine-block')(registry);
    this.air = this.byId(0);
  }

  byId(id: number): State {
    if (!this.#byId.has(id)) {
      const block = this.#Block.fromStateId(id, 0);
      const properties = Object.entries(block.getProperties()).map(([key, value]) => [key, String(value)]);
      this.#byId.set(id, { id, name: block.name, properties: Object.fromEntries(properties), boxes: block.shapes });
    }
    return this.#byId.get(id)!;
  }

  /** In its default state. */
  named(name: string): State | undefined {
    const { blocksByName } = this.#registry;
    return Object.hasOwn(blocksByName, name) ? this.byId(blocksByName[name]!.defaultState) : undefined;
  }

  /** Properties that the block does not have are ignored, and so are values that it cannot take. */
  with(state: State, changes: Properties): State {
    const wanted = Object.entries(state.properties).map(([key, value]) => [key, changes[key] ?? value] as const);
    const matches = ({ properties }: State) => wanted.every(([key, value]) => properties[key] === value);
    if (matches(state)) return state;
    const { minStateId, maxStateId } = this.#registry.blocksByName[state.name]!;
    for (let id = minStateId; id <= maxStateId; id++) if (matches(this.byId(id))) return this.byId(id);
    return state;
  }

  /** `oak_stairs[facing=east]`, with the properties that it spells out. Undefined if any part of it is unknown. */
  parse(text: string): { state: State; given: Properties } | undefined {
    const [, name = '', pairs] = /^(?:minecraft:)?(\w+)(?:\[(.*)\])?$/.exec(text) ?? [];
    const given: Properties = Object.fromEntries(pairs ? pairs.split(',').map((pair) => pair.split('=')) : []);
    const usual = this.named(name);
    const state = usual && this.with(usual, given);
    return state && Object.keys(given).every((key) => state.properties[key] === given[key])
      ? { state, given }
      : undefined;
  }

  /** With the properties that are not the default, in alphabetical order. */
  textOf({ name, properties }: State): string {
    const usual = this.named(name)!.properties;
    const pairs = Object.keys(properties).flatMap((key) =>
      properties[key] === usual[key] ? [] : `${key}=${properties[key]}`,
    );
    return pairs.length > 0 ? `${name}[${pairs.sort()}]` : name;
  }
}
