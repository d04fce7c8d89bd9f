// What the wording of an architect's line shows, short of a plan.
import { materialNames } from '../lexicon/material-names.js';
import { PhraseTable } from '../lexicon/phrase-table.js';
import type { MaterialMention } from '../lexicon/token.js';
import type { Facing } from '../world/cell.js';
import { isColor } from '../world/classic.js';
import { ASKING, plainWords } from './acts/phrases.js';
import { foldWords, splitWords } from './words.js';

export const wordsIn = (text: string): string[] => foldWords(splitWords(text));

let materials: PhraseTable<MaterialMention> | undefined;

/** The materials that folded words name, with no slip mended. */
export function materialsIn(words: readonly string[]): (MaterialMention & { typed: string })[] {
  if (!materials) {
    materials = new PhraseTable();
    for (const [phrase, name] of materialNames()) materials.set(foldWords(phrase.split(' ')), name);
  }
  const found = [];
  for (let start = 0; start < words.length; ) {
    const end = materials.endOfLongest(words, start);
    if (end > start) found.push({ ...materials.get(words, start, end), typed: words.slice(start, end).join(' ') });
    start = Math.max(end, start + 1);
  }
  return found;
}

export function namesMaterial(text: string): boolean {
  const words = wordsIn(text);
  return words.some(isColor) || materialsIn(words).length > 0;
}

const STANDS =
  /from (?:now|here) on|going forward|until i (?:say|tell)|for (?:everything|the rest|now)|\b(?:always|only|just) (?:use|using)\b|stick (?:to|with)|(?:everything|blocks?|whole thing) (?:will|should|is going to|is gonna) (?:all )?be|will all be/i;

/** "All red from now on" */
export const isStandingOrder = (text: string): boolean => STANDS.test(text) && namesMaterial(text);

/** A line that asks for nothing yet, but bears on what comes: "next we need blue". */
export const isPreview = (text: string): boolean =>
  isStandingOrder(text) ||
  (/\b(?:use|using|will|going to|gonna|next|now|need|start|grab|get|switch|with)\b|'ll\b/i.test(text) &&
    !text.includes('?') &&
    namesMaterial(text));

const OPENERS = `^(?:(?:ok|no|now|actually|instead|just|please|hey|mason|and|then|first|${ASKING}) )*`;
// "Make it red" and "put them on top" speak of what is pending.
const ADDS = '(?:put|place|build|make|add|stack|create|construct|dig|draw|write|plant)(?! (?:it|them|that|those)\\b)';
const EDITS = 'remove|delete|break|destroy|take|move|replace|swap|paint|copy|mirror|clear|fill|connect|extend|hollow';
const ORDER = new RegExp(`${OPENERS}(?:${ADDS}|${EDITS})\\b`);
const QUESTION = new RegExp(`${OPENERS}(?:how|what|why|who)\\b`);

const opening = (text: string): string => plainWords(text.slice(0, 80));

export const startsOrder = (text: string): boolean => ORDER.test(opening(text));
export const startsQuestion = (text: string): boolean => QUESTION.test(opening(text));

/** Whether folded words speak of destroying or repainting, and of no making. */
export function onlyUnmakes(words: readonly string[]): boolean {
  const text = words.join(' ').replace('go ahead and', '');
  return (
    /\b(?:destroy|remove|delete|demolish|erase|repaint|recolor|chop|burn|drive|ride|^clear (?!glass))\b/.test(text) &&
    !/\b(?:build|rebuild|make|put|place|add|create|dig|plant|replace|instead|and|then)\b/.test(text)
  );
}

const SHAPE = 'blocks?|tower|pillar|column|row|line|wall|floor|platform|square|cube|box|ring|circle|house|tree';
const NAMES_SHAPE = new RegExp(`\\b(?:${SHAPE})\\b`);

/** An instruction that names what to make and where, and so owes nothing to the one before. */
export function standsAlone(text: string): boolean {
  const words = plainWords(text);
  if (!NAMES_SHAPE.test(words)) return false;
  return (
    startsOrder(text) ||
    (/^(?:an?|\d\w*) /.test(words) && /\b(?:in|on|at|next|behind|here)\b/.test(words) && namesMaterial(text))
  );
}

/** Whether a line speaks of the architect's place, or of the cell that they point at. */
export const saysHere = (text: string): boolean =>
  /\b(?:here|there(?! (?:is|are|should|will))|this (?:spot|place)|(?:of|to|behind|beside|around|near|by|before|above|under) me|where i)\b/.test(
    plainWords(text),
  );

const STATED_VIEW =
  /(?<!\b(?:north|east|south|west|the|its|top) )\b(?:(?:facing|face|looking|look)(?: to| towards?)?(?: the)?|(?:turn|turning)(?:(?: to| towards?)(?: the)?)?) (north|east|south|west)\b(?! (?:most|one|tower|block|blocks|row|wall|column|pillar)\b)/;

/** The view in "facing west, …", from folded words. "Turn the west tower blue" states none. */
export const statedFacing = (words: readonly string[]) => STATED_VIEW.exec(words.join(' '))?.[1] as Facing | undefined;
