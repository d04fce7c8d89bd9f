// Every word that the catalogue answers to: a kind, and the arguments that make it this thing and not its neighbour.
import type { Cell } from '../world/cell.js';
import type { Material } from '../world/material.js';
import { unitOf } from './kinds/models.js';
import { Impossible } from './thing.js';

export interface Preset {
  kind: string;
  /** Other phrases for it, in the singular. */
  also: string[];
  size?: Cell;
  materials?: Record<string, Material>;
  features?: Record<string, string | number>;
}

type Row = [phrases: string, size?: Cell, materials?: Preset['materials'], features?: Preset['features']];

const BARE = { chimney: 0, furniture: 'none' };
const STORE = { chimney: 0, use: 'store' };
const HALL = { chimney: 0, use: 'hall', floors: 1 };
const WOODS = ['oak', 'birch', 'spruce', 'jungle', 'acacia', 'dark oak', 'cherry', 'mangrove'];
const OTHER_TREES: Record<string, string> = {
  oak: ', apple tree',
  spruce: ', pine tree, pine, fir tree, fir, conifer',
  cherry: ', cherry blossom tree, sakura',
};

const modelOf = (phrases: string, figure: string, main: Material): Row => [
  phrases,
  unitOf(figure),
  { main },
  { figure },
];

// biome-ignore format: a table, one word to a line
const TABLE: Record<string, Row[]> = {
  house: [
    ['house, home, dwelling, building, residence, starter house, homestead'],
    ['cottage, bungalow', [9, 5, 7], { roof: 'bricks', eaves: 'spruce_planks', chimney: 'cobblestone' }],
    ['hut, shack, shelter, hovel', [5, 4, 5], {}, { chimney: 0, roof: 'hipped' }],
    ['shed, tool shed, outhouse', [5, 4, 5], { main: 'spruce_planks', roof: 'oak_planks' }, { ...STORE, windows: 2 }],
    ['cabin, log cabin, lodge, chalet', [7, 5, 9], { main: 'spruce_log', roof: 'spruce_planks', eaves: 'oak_planks' }, { porch: 1 }],
    ['farmhouse, farm house, ranch', [11, 9, 7], { main: 'birch_planks', frame: 'spruce_log' }, { floors: 2, porch: 1 }],
    ['barn', [9, 6, 13], { main: 'mangrove_planks', frame: 'stripped_birch_log', roof: 'deepslate_tiles', eaves: 'birch_planks' }, { ...HALL, use: 'barn' }],
    ['stable, horse stable', [13, 5, 7], { main: 'spruce_planks', roof: 'oak_planks' }, { ...HALL, use: 'barn' }],
    ['chicken coop, coop, hen house', [5, 4, 5], { roof: 'mangrove_planks' }, { ...BARE, windows: 2 }],
    ['doghouse, dog house, kennel', [5, 4, 5], { roof: 'mangrove_planks' }, { ...BARE, windows: 0 }],
    ['mansion, manor, villa, manor house', [17, 9, 11], { main: 'bricks' }, { floors: 2, roof: 'hipped', chimney: 2, balcony: 1 }],
    ['palace', [21, 13, 13], { main: 'smooth_sandstone', frame: 'quartz_pillar', roof: 'dark_prismarine', eaves: 'smooth_quartz', windows: 'light_blue_stained_glass' }, { floors: 3, roof: 'hipped', chimney: 0, balcony: 1 }],
    ['skyscraper, high rise, highrise, office building, office block, office, tower block', [9, 25, 9], { main: 'light_gray_concrete', windows: 'light_blue_stained_glass' }, { ...BARE, floors: 6, roof: 'flat', look: 'modern' }],
    ['apartment building, apartment block, apartment, block of flats, hotel, motel', [13, 13, 9], { main: 'bricks' }, { floors: 3, roof: 'flat', chimney: 0, balcony: 1 }],
    ['modern house', [11, 9, 9], { main: 'white_concrete' }, { floors: 2, roof: 'flat', chimney: 0, balcony: 1, look: 'modern' }],
    ['inn, tavern, pub, restaurant, cafe', [13, 9, 9], { main: 'white_terracotta' }, { floors: 2, use: 'shop' }],
    ['shop, store, bakery', [9, 5, 7], { main: 'bricks' }, { chimney: 0, roof: 'flat', use: 'shop', awning: 1 }],
    ['church, chapel', [9, 7, 13], { main: 'stone_bricks', roof: 'deepslate_tiles', eaves: 'stone_bricks', windows: 'yellow_stained_glass' }, { ...HALL, steeple: 1 }],
    ['cathedral', [13, 10, 21], { main: 'stone_bricks', roof: 'deepslate_tiles', eaves: 'stone_bricks', windows: 'purple_stained_glass' }, { ...HALL, steeple: 1 }],
    ['school, schoolhouse', [13, 6, 9], { main: 'bricks' }, { ...HALL, roof: 'hipped', porch: 1 }],
    ['town hall, hall, city hall, great hall', [15, 7, 9], { main: 'stone_bricks' }, { ...HALL, roof: 'hipped', porch: 1 }],
    ['train station, station, railway station', [13, 5, 7], { main: 'bricks' }, { ...HALL, roof: 'hipped', awning: 1 }],
    ['bank', [11, 6, 9], { main: 'smooth_sandstone' }, { ...STORE, roof: 'flat', porch: 1 }],
    ['factory', [15, 7, 9], { main: 'bricks' }, { ...STORE, floors: 1, chimney: 2 }],
    ['library', [11, 6, 9], { main: 'stone_bricks' }, { ...HALL, use: 'library' }],
    ['enchanting room, enchantment room', [7, 5, 7], { main: 'stone_bricks' }, { ...HALL, use: 'enchanting', roof: 'hipped' }],
    ['hospital', [13, 9, 9], { main: 'white_concrete', frame: 'red_concrete' }, { floors: 2, roof: 'flat', chimney: 0 }],
    ['barracks', [15, 5, 7], { main: 'stone_bricks' }, { chimney: 0 }],
    ['smithy, blacksmith, blacksmith shop, forge, workshop', [9, 5, 7], { main: 'cobblestone' }, { use: 'smithy', porch: 1 }],
    ['warehouse, storehouse, storage room, storage building, armory', [13, 6, 9], { main: 'bricks' }, { ...STORE, floors: 1 }],
    ['garage', [7, 5, 9], { main: 'stone_bricks' }, { ...HALL, use: 'garage', roof: 'flat' }],
    ['greenhouse, glasshouse', [7, 4, 9], { main: 'glass' }, { chimney: 0, windows: 0, use: 'greenhouse' }],
    ['bunker, base', [9, 4, 9], { main: 'stone' }, { chimney: 0, roof: 'flat' }],
    ['room, bedroom, chamber, living room, dining room, kitchen, bathroom', [7, 4, 7], {}, { chimney: 0, roof: 'flat' }],
  ],
  tower: [
    ['tower, turret, keep, castle tower, guard tower'],
    ['wizard tower, mage tower', [7, 16, 7], { roof: 'purpur_block' }, { roof: 'hipped' }],
    ['lighthouse, light house', [7, 18, 7], { main: 'white_concrete', stripes: 'red_concrete' }, { roof: 'lamp' }],
    ['windmill, mill', [7, 12, 7], { main: 'white_terracotta', roof: 'spruce_planks' }, { roof: 'hipped', sails: 1 }],
    ['silo', [5, 10, 5], { main: 'bricks' }, { roof: 'hipped', windows: 0 }],
  ],
  watchtower: [
    ['watchtower, watch tower, lookout, lookout tower, outpost'],
    ['treehouse, tree house', [7, 6, 7], { main: 'oak_planks' }, { legs: 'tree' }],
  ],
  castle: [['castle, fortress, stronghold, citadel'], ['fort', [19, 4, 19], { main: 'oak_log', towers: 'cobblestone', roof: 'spruce_planks' }, { keep: 0 }]],
  temple: [['temple, greek temple, parthenon, museum'], ['shrine', [7, 5, 7]]],
  pagoda: [['pagoda, japanese temple, japanese pagoda, chinese temple']],
  cellar: [['cellar, basement, underground room, underground base, underground bunker, underground storage room, dungeon, crypt, vault']],
  gallery: [
    ['underground tunnel, underground passage, secret passage, secret tunnel'],
    ['mineshaft, mine shaft, mine entrance, mining tunnel, mine tunnel, strip mine', undefined, { main: 'stone', floor: 'cobblestone' }, { look: 'mine' }],
  ],
  tent: [['tent']],
  igloo: [['igloo']],
  gazebo: [
    ['gazebo, pavilion, bandstand'],
    ['market stall, stall, market, booth, kiosk', [5, 3, 3], { roof: 'red_wool' }, { roof: 'flat' }],
  ],
  bridge: [['bridge, footbridge, foot bridge, drawbridge, overpass']],
  dock: [['dock, pier, jetty, boardwalk, wharf'], ['deck, patio, terrace', [7, 1, 5]]],
  arch: [['arch, archway, door frame, doorframe'], ['rainbow', [21, 11, 1], { main: 'red_wool' }, { look: 'rainbow' }]],
  portal: [['nether portal, portal, portal frame']],
  gate: [['gate, gateway, gatehouse, castle gate']],
  fence: [
    ['fence, fencing, fence wall, picket fence, railing'],
    ['pen, enclosure, corral, paddock, pasture, animal pen, sheep pen, pig pen, pigpen, cow pen, chicken pen', [9, 1, 9], {}, { outline: 'closed' }],
    ['hedge, hedgerow', [9, 2, 9], { main: 'oak_leaves' }],
  ],
  cage: [['cage, jail, prison, jail cell, prison cell']],
  rampart: [['castle wall, city wall, rampart, wall with battlements, defensive wall, fortification, fortified wall']],
  road: [
    ['road, street, roadway, highway, driveway', [15, 1, 5], { main: 'gray_concrete' }, { look: 'marked' }],
    ['path, pathway, walkway, trail, footpath, sidewalk, pavement'],
    ['railway, railroad, train track, rail line, minecart track', [15, 1, 3], { main: 'andesite' }, { look: 'rails' }],
  ],
  tunnel: [['tunnel, passage, passageway, corridor, hallway']],
  stairs: [
    ['stairs, staircase, stairway, steps, stair case, flight of stairs, set of stairs, ramp'],
    ['spiral staircase, spiral stairs, winding staircase, winding stairs, circular staircase', [5, 8, 5], {}, { shape: 'spiral' }],
  ],
  tree: [
    ['tree'],
    ...WOODS.map((wood): Row => [`${wood} tree${OTHER_TREES[wood] ?? ''}`, undefined, { main: `${wood.replace(' ', '_')}_log` }]),
    ['palm tree, palm, coconut tree', [9, 9, 9], { main: 'jungle_log' }, { look: 'palm' }],
    ['christmas tree, xmas tree', [7, 11, 7], { main: 'spruce_log' }, { lights: 1 }],
    ['willow tree, willow', [9, 9, 9], {}, { look: 'willow' }],
  ],
  forest: [['forest, grove, orchard, woodland']],
  bush: [['bush, shrub']],
  mushroom: [['giant mushroom, mushroom, toadstool']],
  flower: [['flower'], ['giant flower', [7, 12, 1]]],
  garden: [['garden, flower garden, park, yard'], ['flower bed, flowerbed, flower patch, planter, meadow', [7, 1, 4], {}, { fence: 'none', path: 'none' }]],
  farm: [
    ['farm, field, wheat farm, wheat field, crop field, crop farm'],
    ['vegetable garden, vegetable patch, carrot farm', [7, 1, 7], { crops: 'carrots' }],
    ['potato farm', undefined, { crops: 'potatoes' }],
  ],
  plaza: [['plaza, town square, marketplace, market place, village square, market square, courtyard']],
  graveyard: [['graveyard, cemetery, churchyard']],
  campsite: [['campsite, camp, campground, camp site']],
  playground: [['playground, play area'], ['swing set, swing, swingset', [7, 5, 1]]],
  pool: [['pool, swimming pool'], ['hot tub, bath, bathtub, jacuzzi, basin', [4, 1, 4]]],
  pond: [['pond, fish pond'], ['lake, lagoon', [17, 3, 13]]],
  moat: [['moat']],
  canal: [['canal, channel'], ['river, stream, brook, creek', [21, 2, 5], {}, { shape: 'winding' }], ['ditch, trench', [11, 2, 2], {}, { water: 0 }]],
  well: [['well, wishing well, water well']],
  fountain: [['fountain, water fountain']],
  maze: [['maze, labyrinth, hedge maze']],
  hill: [['hill, mound'], ['mountain', [23, 16, 23], { main: 'stone' }], ['boulder', [5, 3, 5], { main: 'andesite' }]],
  boat: [['boat, sailboat, sailing boat'], ['ship, pirate ship, sailing ship', [21, 16, 7], { main: 'dark_oak_planks' }]],
  statue: [['statue, sculpture, monument']],
  model: [
    ...Object.entries({ scarecrow: 'hay_block', car: 'red_concrete', rocket: 'white_concrete' }).map(([figure, main]) => modelOf(figure, figure, main)),
    ...Object.entries({
      creeper: 'lime_wool', dog: 'light_gray_wool', cat: 'orange_wool', horse: 'brown_wool', cow: 'brown_wool', pig: 'pink_wool', sheep: 'white_wool',
    }).map(([figure, main]) => modelOf(`${figure} statue, statue of a ${figure}, ${figure} sculpture`, figure, main)),
  ],
  balloon: [['hot air balloon, balloon, air balloon']],
  snowman: [['snowman']],
  lamppost: [['lamp post, lamppost, street lamp, streetlamp, street light, streetlight, light post']],
  fireplace: [['fireplace, fire place, hearth']],
  table: [['table, dining table'], ['desk, counter', [3, 1, 1]]],
  seat: [
    ['chair, seat, armchair, stool', [1, 1, 1]],
    ['bench, park bench'],
    ['sofa, couch', [3, 1, 1], { main: 'mangrove_planks' }],
    ['throne', [1, 4, 1], { main: 'gold_block' }],
  ],
  rug: [['rug, mat, doormat']],
  text: [['text, word, letter, lettering, writing']],
  picture: [
    ['heart, love heart', [9, 8, 1], { main: 'red_wool' }, { picture: 'heart' }],
    ['smiley, smiley face, smile, happy face, smiling face, emoji', [11, 11, 1], { main: 'yellow_wool' }, { picture: 'smiley' }],
    ['star', [13, 12, 1], { main: 'yellow_wool' }, { picture: 'star' }],
    ['crescent, crescent moon, moon', [9, 11, 1], { main: 'yellow_wool' }, { picture: 'crescent' }],
    ['cross, crucifix', [5, 7, 1], { main: 'quartz_block' }, { picture: 'cross' }],
    ['arrow', [9, 7, 1], { main: 'red_wool' }, { picture: 'arrow' }],
    ['creeper face', [8, 8, 1], { main: 'lime_wool' }, { picture: 'creeper' }],
  ],
  chessboard: [['chessboard, chess board, checkerboard, checker board, chequerboard']],
  flag: [
    ['flag, flagpole, flag pole'],
    ...Object.entries({
      french: 'france', italian: 'italy', german: 'germany', irish: 'ireland', belgian: 'belgium', dutch: 'the netherlands',
      spanish: 'spain', polish: 'poland', ukrainian: 'ukraine', austrian: 'austria', russian: 'russia', swedish: 'sweden',
      danish: 'denmark', finnish: 'finland', norwegian: 'norway', swiss: 'switzerland', english: 'england', japanese: 'japan',
      american: 'the usa', british: 'the uk', indonesian: 'indonesia', nigerian: 'nigeria', romanian: 'romania', hungarian: 'hungary',
    }).map(([people, land]): Row => [`${people} flag, flag of ${land}, ${land.replace('the ', '')} flag`, undefined, {}, { pattern: people }]),
    ['rainbow flag, pride flag', undefined, {}, { pattern: 'rainbow' }],
  ],
  fitting: [
    ['roof, rooftop'], ['ceiling'], ['door, doorway, entrance, front door, entryway'], ['window'], ['windows'], ['floor, flooring'],
    ['ladder'], ['chimney'], ['lights, light, lighting'], ['battlements, battlement, crenellations'],
  ],
};

export const PRESETS: ReadonlyMap<string, Preset> = new Map(
  Object.entries(TABLE).flatMap(([kind, rows]) =>
    rows.map(([phrases, size, materials, features]): [string, Preset] => {
      const [word, ...also] = phrases.split(', ');
      return [word!, { kind, also, size, materials, features }];
    }),
  ),
);

export function presetOf(word: string): Preset {
  const preset = PRESETS.get(word);
  if (!preset) throw new Impossible(`I do not know how to make "${word.slice(0, 40)}".`);
  return preset;
}
