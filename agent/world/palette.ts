import { closest } from 'fastest-levenshtein';
import { InputError } from '../input/errors.js';
import { blockTypes } from './block-list.js';
import { COLORS, isColor } from './classic.js';
import { type Material, nameOf, type States, statesOf, withStates } from './material.js';

/** The materials that a world may hold. */
export interface Palette {
  /** A material as someone wrote it. Throws an `InputError` that names what would do. */
  read(text: string): Material;
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, 60));

export const CLASSIC_PALETTE: Palette = {
  read(text) {
    const color = text.trim().toLowerCase();
    if (!isColor(color)) throw new InputError(`expected one of ${COLORS.join(', ')}, got ${quoted(text)}`);
    return color;
  },
};

export const OPEN_PALETTE: Palette = {
  read(text) {
    const parts = /^(?:minecraft:)?([^[\]]+)(?:\[([^[\]]*)\])?$/.exec(text.slice(0, 400).trim().toLowerCase());
    if (!parts) throw new InputError(`${quoted(text)} is not a block; write it like "oak_stairs[facing=north]"`);
    const name = parts[1]!.trim();
    const type = blockTypes().get(name);
    if (!type) {
      const nearest = isColor(name) ? `${name}_wool` : closest(name, [...blockTypes().keys()]);
      throw new InputError(`unknown block ${quoted(name)}; the nearest is "${nearest}"`);
    }
    const states: States = {};
    for (const pair of parts[2]?.trim() ? parts[2].split(',') : []) {
      const [state = '', ...rest] = pair.split('=').map((part) => part.trim());
      const [values, value] = [type.states.get(state), rest.join('=')];
      const known = [...type.states.keys()].join(', ') || 'none';
      if (!values) throw new InputError(`${name} has no state ${quoted(state)}; it has ${known}`);
      if (!values.includes(value))
        throw new InputError(`${name} cannot have ${state}=${quoted(value)}; use one of ${values.join(', ')}`);
      if (state in states) throw new InputError(`${name} has the state ${state} twice; keep one`);
      states[state] = value;
    }
    return withStates(name, states);
  },
};

/** Every state of a block, with the game's default for those that are not given. */
export const allStatesOf = (material: Material): States => ({
  ...blockTypes().get(nameOf(material))?.defaults,
  ...statesOf(material),
});

/** Whether two materials are one block in one state, however many of the defaults they spell out. */
export const isSameMaterial = (a: Material, b: Material): boolean =>
  a === b || (nameOf(a) === nameOf(b) && withStates(a, allStatesOf(a)) === withStates(b, allStatesOf(b)));
