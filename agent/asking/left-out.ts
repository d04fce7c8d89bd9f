// What an order lists and its plan lacks: the gargoyle of "a tower with a gargoyle".
import type { Token } from '../lexicon/token.js';
import { isCube } from '../things/families.js';
import { nearestThing } from '../things/words.js';
import { listed } from '../world/describe.js';
import { nameOf } from '../world/material.js';
import type { Appraisal } from './appraisal.js';

const LISTS = /^(?:with|and|plus|,)$/;
const COUNTS = /^(?:an?|some|few|lots|of|\d+)$/;
const ENDS =
  /^(?:and|with|plus|in|on|at|to|for|of|by|around|behind|beside|next|near|inside|outside|along|out|over|that|so|going|leading|running|\W)$/;

/** The words of each "with a …" and "and two …". A comma lists only after a "with". */
function listedIn(tokens: readonly Token[]): Token[][] {
  const start = tokens.findIndex(({ word }) => word === 'with');
  return tokens.flatMap(({ word }, index) => {
    if (!LISTS.test(word) || (word === ',' && (start < 0 || index < start))) return [];
    const rest = tokens.slice(index + 1);
    const counts = Math.max(
      0,
      rest.findIndex((token) => !COUNTS.test(token.word)),
    );
    const end = rest.findIndex((token, place) => place >= counts && ENDS.test(token.word));
    const phrase = rest.slice(0, end < 0 ? undefined : end);
    return phrase.length > counts && phrase.length - counts <= (counts ? 3 : 1) ? [phrase] : [];
  });
}

/** Only names of things and of small blocks count, as other words may just describe. */
export function missingFrom({ sight, best }: Appraisal): Token[][] {
  const words = best?.account?.words ?? '';
  if (!sight?.scene.isOpen || !/^(?:build|dig|put) /.test(words)) return [];
  const placed = new Set(best!.actions.flatMap(({ op, block }) => (op === 'place' ? nameOf(block) : [])));
  const isMissing = ({ word, thing, feature, material, family, isColor }: Token): boolean => {
    if (/^stalls?$/.test(word) && /stable|barn/.test(words)) return false;
    if (feature || isColor || family || words.includes(thing ?? word)) return false;
    if (material && !thing)
      return /furnace|chest|barrel/.test(material) || !isCube(material)
        ? ![...placed].some((name) => name.endsWith(material))
        : false;
    return Boolean(thing ?? nearestThing(word));
  };
  return listedIn(sight.pending).filter((phrase) => isMissing(phrase.at(-1)!));
}

/** "the scarecrow and the furnaces" */
export const namesOf = (phrases: readonly Token[][]): string =>
  listed([...new Set(phrases.map((phrase) => `the ${phrase.at(-1)!.typed.toLowerCase()}`))]);

export const leftOutOf = (appraisal: Appraisal): string => namesOf(missingFrom(appraisal));
