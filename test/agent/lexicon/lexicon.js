import { Lexicon } from '#agent/lexicon/lexicon.js';

const ENGLISH =
  `<pad> <unknown> <architect> <builder> . , ? a the of on in it is you to do say with sign dragon horse most
  shape directly half letter paint against wall tower something put an`.split(/\s+/);

const mapOf = (phrases) => new Map(Object.entries(phrases));

/** A lexicon with a few words of English and a small catalogue. */
export const lexicon = new Lexicon(ENGLISH, {
  thingWords: mapOf({
    house: 'house',
    houses: 'house',
    'tree house': 'treehouse',
    tree: 'tree',
    fence: 'fence',
    door: 'door',
    stairs: 'stairs',
  }),
  featureWords: mapOf({ door: 'door', storeys: 'floors', roof: 'roof' }),
  styleWords: mapOf({ gabled: 'pitched', 'a-frame': 'pitched' }),
});
