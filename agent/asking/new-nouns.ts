import type { Token } from '../lexicon/lexicon.js';
import { catalogue } from '../things/catalogue.js';
import { isNoun } from './questions/rivals.js';

export const DETERMINER = /^(?:an?|another|some|\d+|the|my|its|that|this)$/;

export const isWhole = (token: Token): boolean =>
  token.thing ? catalogue.about(token.thing).setting !== 'fitting' : isNoun(token) && !token.feature;

/** "A barn", "two trees": the things that the words bring in as new. */
export function newNounsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token, index) => {
    const lead = tokens.slice(Math.max(0, index - 4), index).findLast(({ word }) => DETERMINER.test(word));
    return isWhole(token) && lead && !/^(?:the|my|its|that|this)$/.test(lead.word) ? [token.thing ?? token.word] : [];
  });
}
