/** Named inputs of a linear model. */
export type Features = Record<string, number>;

/** A model over a few named features. */
export type Dense = Features;
/** A model over very many features, whose names are hashed to places in a table. */
export type Hashed = number[];

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));
export function logit(probability: number, margin = 1e-3): number {
  const bounded = Math.min(1 - margin, Math.max(margin, probability));
  return Math.log(bounded / (1 - bounded));
}

/** FNV-1a. */
export function placeOf(name: string, size: number): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
  return (hash >>> 0) % size;
}

export function score(model: Dense | Hashed, features: Features): number {
  let total = 0;
  for (const name in features)
    total += features[name]! * ((Array.isArray(model) ? model[placeOf(name, model.length)] : model[name]) ?? 0);
  return total;
}
