// Other words for the nouns that a scene gives to what stands.

const WORDS_FOR: Record<string, string> = {
  tower: 'pillar column post pole stack',
  row: 'line',
  box: 'cube cuboid',
  floor: 'platform square',
  sphere: 'ball globe orb',
  cylinder: 'tower',
  disc: 'disk circle',
  circle: 'ring',
  stairs: 'staircase steps',
  arch: 'archway',
  hole: 'pit',
  pool: 'pond',
  fence: 'pen',
  house: 'building hut cabin shed cottage',
  watchtower: 'tower',
  'lamp post': 'lamp',
};

/** The names of plain shapes, in the singular or the plural. */
export const SHAPE_NOUN =
  /^(?:tower|pillar|column|row|wall|floor|platform|box|cube|ring|circle|sphere|ball|dome|cone|cylinder|pyramid)s?$/;

const WORDS = new Map(Object.entries(WORDS_FOR).map(([noun, words]) => [noun, words.split(' ')]));

/** Whether a word, in the singular or the plural, is another one for this noun: "ball" for a sphere. */
export const isWordFor = (word: string, noun: string): boolean =>
  WORDS.get(noun)?.some((own) => word === own || word === `${own}s`) ?? false;
