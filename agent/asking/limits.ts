// What Mason cannot do or does not know, said plainly.

import { isRequest } from '../dialog/requests.js';
import { materialsIn, wordsIn } from '../dialog/wording.js';
import { splitWords, type Vocabulary } from '../dialog/words.js';
import { shift } from '../world/cell.js';
import { capitalised, withArticle } from '../world/describe.js';
import type { Action, Grid } from '../world/grid.js';
import { falls, isDangerous } from '../world/hazards.js';
import { materialInWords, nameOf } from '../world/material.js';
import type { Appraisal } from './appraisal.js';

const WANTED =
  /\b(?:build|building|make|making|put|place|add|adding|create|construct|draw|dig|spawn|want|needs?|like|love|have|get|give|gimme|about|do|be|stick|throw|set|lay|try|^)(?: (?:me|us|it|down|up))? ?\b(an?|some|another) ((?:[a-z]+ ){0,3}?[a-z]+)(?= (?:in|on|at|of|for|to|with|from|out|that|which|next|near|by|over|under|above|around|across|between|behind|beside|here|there|please|and|made|using|right|directly|shaped|\d+|[.,?!])(?: |$)|$)/;

/** What a request asks for: the noun, and the phrase "a red dragon". */
export function wantedIn(text: string): { noun: string; phrase: string } | undefined {
  const words = splitWords(text.slice(0, 400)).join(' ');
  const [whole = '', article, rest] = WANTED.exec(words) ?? [];
  if (!rest) return undefined;
  const [complement = ''] = /^ of [a-z]+(?= [.,?!]|$)/.exec(words.slice(words.indexOf(whole) + whole.length)) ?? [];
  return { noun: rest.split(' ').at(-1)!, phrase: (article === 'some' ? rest : withArticle(rest)) + complement };
}

/** The words of a pending line that are unknown even after slips are mended. */
export function unknownWordsIn(text: string, { sight }: Appraisal, vocabulary: Vocabulary): string[] {
  const marked =
    sight && new Set(sight.pending.flatMap(({ isUnknown, typed }) => (isUnknown ? splitWords(typed) : [])));
  return [...new Set(splitWords(text.slice(0, 1000)))].filter(
    (word) =>
      /^\p{L}{3,30}$/u.test(word) && (marked?.has(word) ?? vocabulary.read(word).some((read) => !vocabulary.has(read))),
  );
}

const inWords = (name: string): string => (name === 'tnt' ? 'TNT' : materialInWords(name).replace(/block$/, 'blocks'));

/** A refusal, if the plan places a block that Mason never places, or the line asks for one and the plan does not. */
export function forbiddenIn(actions: readonly Action[], text: string): string | undefined {
  const planned = actions.find(({ op, block }) => op === 'place' && isDangerous(nameOf(block)));
  const asksToAdd =
    isRequest(text) &&
    !/\b(?:remove|delete|break|clear|rid|until|without|no|for an? fire|(?:around|near|by|beside|over|behind|to|from) the (?:lava|fire|tnt)|fire ?(?:place|pit|station))\b|"/i.test(
      text,
    );
  const asked = asksToAdd ? materialsIn(wordsIn(text)).find(({ material }) => isDangerous(material!)) : undefined;
  const name = planned ? nameOf(planned.block) : asked?.material;
  return name && `I never place ${inWords(name)}, as it could do harm. Any harmless block will do.`;
}

const STAYS_UP: [RegExp, string][] = [
  [/sand$/, 'sandstone'],
  [/_powder$/, ''],
  [/gravel$/, 'andesite'],
];

/** A block of the plan that would drop, and one that looks like it and would not. */
export function fallingIn(grid: Grid, actions: readonly Action[]): { falling: string; steady: string } | undefined {
  const heavy = actions.filter(({ op, block }) => op === 'place' && falls(nameOf(block)));
  const after = heavy.length ? grid.after(actions) : grid;
  const loose = heavy.find(({ at }) => after.isFree(shift(at, [0, -1, 0])));
  if (!loose) return undefined;
  const name = nameOf(loose.block);
  const swap = STAYS_UP.find(([ending]) => ending.test(name));
  const steady = swap ? name.replace('suspicious_', '').replace(...swap) : 'stone';
  return { falling: capitalised(materialInWords(name)), steady: materialInWords(steady) };
}
