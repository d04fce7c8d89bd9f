/**
 * What a cell holds. In the open world it is a Minecraft id without its prefix, and then any states in alphabetical
 * order: `oak_stairs[facing=north,half=bottom]`. In the classic world it is one of six colours.
 */
export type Material = string;
export type States = Record<string, string>;

/** In a list of blocks, a cell that was dug out of the ground. */
export const AIR = 'air';

/** The id, without the states. */
export function nameOf(material: Material): string {
  const bracket = material.indexOf('[');
  return bracket < 0 ? material : material.slice(0, bracket);
}

export function statesOf(material: Material): States {
  const pairs = material.slice(nameOf(material).length + 1, -1);
  return pairs ? Object.fromEntries(pairs.split(',').map((pair) => pair.split('='))) : {};
}

/** Adds states, or overwrites them. */
export function withStates(material: Material, states: States): Material {
  const pairs = Object.entries({ ...statesOf(material), ...states }).sort(([a], [b]) => (a < b ? -1 : 1));
  return nameOf(material) + (pairs.length ? `[${pairs.map((pair) => pair.join('=')).join()}]` : '');
}

/** "stone bricks" */
export const materialInWords = (material: Material): string => nameOf(material).replaceAll('_', ' ');
