// People's words for things, their features and their styles.
import { pluralOf } from '../world/describe.js';
import { PRESETS } from './presets.js';

const table = (rows: string[][], forms: (phrase: string) => string[]): ReadonlyMap<string, string> =>
  new Map(rows.flatMap((row) => row.flatMap(forms).map((phrase) => [phrase, row[0]!] as const)));

const bothNumbers = (phrase: string): string[] => [phrase, pluralOf(phrase)];

/** Each line is a name, and then other phrases for it. */
const lines = (text: string): string[][] =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(', '));

export const THING_WORDS = table(
  [...PRESETS].map(([word, { also }]) => [word, ...also]),
  bothNumbers,
);

export const FEATURE_WORDS = table(
  lines(`
    roof, rooftop, roofed, ceiling, canopy
    walls, wall
    floor, flooring, deck
    floors, storey, story, storeyed, storied, level, upstairs, second floor, third floor, upper floor, top floor, second story, second storey
    windows, window
    door, doorway, entrance, front door, entryway
    chimney
    frame, trim, beam, framing
    foundation, plinth
    lights, light, lighting, lamp
    ladder
    stairs, staircase, steps, stairway
    furniture, furnishings, interior
    porch, veranda, verandah
    balcony
    awning
    steeple, spire, bell tower
    battlements, battlement, crenellations
    towers, tower, turret
    keep
    gate, portcullis
    fence
    railing, handrail, rails
    columns, column, pillar, post, leg, support
    trunk, stem
    leaves, foliage, crown
    trees, tree
    flowers, flower, petal
    crops, crop
    path
    water
    rim, border, edging
    sails, sail, blade
    stripes, stripe
    flag
    pole, mast
    letters, letter
    background`),
  bothNumbers,
);

export const STYLE_WORDS = table(
  lines(`
    pitched, gabled, gable, sloped, sloping, slanted, peaked, triangular, a-frame
    hipped, hip, pointed, pointy, conical, pyramid-shaped
    flat
    round, circular, cylindrical, rounded
    square, rectangular
    spiral, winding, spiralling, spiraling
    straight
    arched, curved
    modern
    rustic, medieval, traditional
    upright, standing, vertical
    lying, horizontal`),
  (phrase) => [phrase],
);

/** Things that the catalogue lacks, by the word that comes nearest. */
const NEAREST = table(
  lines(`
    statue, dragon, dinosaur, robot, animal, cat, dog, horse, cow, pig, sheep, chicken, bird, fish, person, man, woman, monster, unicorn, sphinx, golem, knight
    car, truck, bus, train, tank, wagon, cart, vehicle, tractor
    boat, submarine, canoe, raft, yacht
    rocket, spaceship, plane, airplane, jet, helicopter
    tower, obelisk, minaret, antenna, crane
    house, village, town, city, theater, theatre, salon
    temple, mosque, tomb, altar, mausoleum, ruin
    castle, arena, stadium, colosseum, kingdom
    mineshaft, cave, mine, subway
    fountain, waterfall, sprinkler
    hill, volcano, island, cliff, plateau
    lake, ocean, sea, beach, aquarium
    garden, zoo, lawn
    playground, slide, seesaw, carousel
    railway, roller coaster, rollercoaster
    smiley, face, portrait, painting, picture, skull`),
  bothNumbers,
);

/** The word for the thing that comes nearest to one that the catalogue lacks, where any does: "statue" for "dragon". */
export function nearestThing(phrase: string): string | undefined {
  const last = phrase.toLowerCase().split(' ').at(-1)!;
  const compound = /(house|tower|boat|ship|castle|bridge|tree|room)s?$/.exec(last)?.[1];
  return NEAREST.get(phrase.toLowerCase()) ?? NEAREST.get(last) ?? THING_WORDS.get(last) ?? compound;
}

/** "an oak", "an 8 by 8", and nothing before "stairs". */
export function withArticle(phrase: string): string {
  if (/(stairs|windows|lights|battlements|text)$/.test(phrase)) return phrase;
  return `${/^([aeio]|u(?!k)|8|1[18]\b)/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}
