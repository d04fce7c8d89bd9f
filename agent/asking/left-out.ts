// What an order lists and its plan lacks: the gargoyle of "a tower with a gargoyle".
import type { Token } from '../lexicon/token.js';
import { isCube } from '../things/families.js';
import { nearestThing } from '../things/words.js';
import { listed } from '../world/describe.js';
import { nameOf } from '../world/material.js';
import type { Appraisal } from './appraisal.js';

const LISTS = /^(?:with|and|plus)$/;
const COUNTS = /^(?:an?|some|\d+)$/;
const ENDS =
  /^(?:and|with|plus|in|on|at|to|for|of|by|around|behind|beside|next|near|inside|over|that|so|going|leading|\W)$/;

/** The last word of each "with a …" and "and two …". */
function listedIn(tokens: readonly Token[]): Token[] {
  return tokens.flatMap(({ word }, index) => {
    if (!LISTS.test(word)) return [];
    const isCounted = COUNTS.test(tokens[index + 1]?.word ?? '');
    const rest = tokens.slice(index + (isCounted ? 2 : 1));
    const end = rest.findIndex((token) => ENDS.test(token.word));
    const phrase = rest.slice(0, end < 0 ? undefined : end);
    return phrase.length <= (isCounted ? 3 : 1) ? phrase.slice(-1) : [];
  });
}

/** "the scarecrow and the furnaces". Only names of things and of small blocks count, as other words may just describe. */
export function leftOutOf({ sight, best }: Appraisal): string | undefined {
  const words = best?.account?.words ?? '';
  if (!sight?.scene.isOpen || !/^(?:build|dig|put) /.test(words)) return undefined;
  const placed = new Set(best!.actions.flatMap(({ op, block }) => (op === 'place' ? nameOf(block) : [])));
  const isMissing = ({ word, thing, feature, material, family, isColor }: Token): boolean => {
    if (feature || isColor || family || words.includes(thing ?? word)) return false;
    if (material && !thing)
      return /furnace|chest|barrel/.test(material) || !isCube(material)
        ? ![...placed].some((name) => name.endsWith(material))
        : false;
    return Boolean(thing ?? nearestThing(word));
  };
  const missing = listedIn(sight.pending).filter(isMissing);
  return listed([...new Set(missing.map(({ typed }) => `the ${typed.toLowerCase()}`))]) || undefined;
}
