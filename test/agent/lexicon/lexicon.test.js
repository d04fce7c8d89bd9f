import test from 'ava';
import fc from 'fast-check';
import { lexicon } from './lexicon.js';

const wordsOf = (text) =>
  lexicon
    .read(text)
    .map((token) => token.word)
    .join(' ');
const valuesOf = (key, text) => lexicon.read(text).flatMap((token) => token[key] ?? []);

test('sizes, stops and compass words have one spelling', (t) => {
  t.is(wordsOf('Put THREE reds, 5x3×4, northeast!'), 'put 3 red blocks , 5 x 3 x 4 , north east .');
  t.is(wordsOf('right on top of the leftmost one?'), 'directly on top of the left most one ?');
  t.is(wordsOf('to the right on the wall'), 'to the right on the wall');
  t.is(wordsOf('§cu put a u shape'), 'you put a u shape');
});

test('colours in a list share the kind of block that ends it', (t) => {
  t.deepEqual(valuesOf('material', 'red, lite blue and black concrete'), [
    'red_concrete',
    'light_blue_concrete',
    'black_concrete',
  ]);
  t.deepEqual(valuesOf('material', 'red on the black concrete'), ['red', 'black_concrete']);
  t.deepEqual(valuesOf('material', 'red and glass'), ['red', 'glass']);
});

test('numbers are read in digits and in words', (t) => {
  const cases = {
    'twenty five': [25],
    'twenty-one': [21],
    '20 5': [20, 5],
    'a dozen, half a dozen, two dozen': [12, 6, 24],
    'a couple of': [2],
    'nine hundred and ninety nine': [999],
    'a hundred and a wall': [100],
    'twice, thrice, a single one': [2, 3, 1, 1],
    'at -3,0,-12 or minus four': [-3, 0, -12, -4],
    '3-5 blocks, 4-high': [3, 5, 4],
  };
  for (const [text, numbers] of Object.entries(cases)) t.deepEqual(valuesOf('number', text), numbers, text);
  t.deepEqual(lexicon.read('2nd, twenty first').toSpliced(1, 1), [
    { word: 'second', typed: '2nd', number: 2, isOrdinal: true },
    { word: 'nth', typed: 'twenty first', number: 21, isOrdinal: true },
  ]);
});

test('a span is one token, read as its head', (t) => {
  t.deepEqual(lexicon.read('3 Light-Blue concrete blocks'), [
    { word: '3', typed: '3', number: 3 },
    { word: 'concrete', typed: 'Light-Blue concrete', material: 'light_blue_concrete' },
    { word: 'blocks', typed: 'blocks', isPlural: true },
  ]);
  t.deepEqual(lexicon.read('tree house'), [{ word: 'house', typed: 'tree house', thing: 'treehouse' }]);
});

test('an article does not begin a name', (t) => {
  t.deepEqual(valuesOf('style', 'a frame'), []);
  t.deepEqual(valuesOf('style', 'an A-frame'), ['pitched']);
});

test('a token may be several kinds of mention', (t) => {
  t.like(lexicon.read('door')[0], { material: 'oak_door', thing: 'door', feature: 'door' });
  t.like(lexicon.read('spruce fence')[0], { material: 'spruce_fence', thing: 'fence' });
  t.like(lexicon.read('spruce_stairs')[0], { word: 'stairs', material: 'spruce_stairs', thing: 'stairs' });
  t.like(lexicon.read('gabled houses'), [{ style: 'pitched' }, { thing: 'house', isPlural: true }]);
});

test('materials are found as players say them', (t) => {
  const cases = {
    'cobble, planks, logs, quartz, brick': 'cobblestone oak_planks oak_log quartz_block bricks',
    'spruce wood, dark oak, mossy cobble': 'spruce_planks dark_oak_planks mossy_cobblestone',
    'red glass, grey wool, teal, dark blue': 'red_stained_glass gray_wool cyan blue',
    'grass, snow, metal, marble, a block of gold': 'grass_block snow_block iron_block quartz_block gold_block',
    'TNT, lava, fire, water': 'tnt lava fire water',
    'a stone brick wall, a quartz pillar': 'stone_bricks quartz_block',
    'cobblestone wall blocks, brick_wall': 'cobblestone_wall brick_wall',
    'a wall of concrete in light blue': 'light_blue_concrete',
    'paint the concrete in light blue': 'white_concrete light_blue',
    'red bricks': 'red bricks',
    'the structure, a note, a note block': 'note_block',
    'minecraft:oak_log[axis=x], oak_log[axis=q]': 'oak_log[axis=x] oak_log',
  };
  for (const [text, materials] of Object.entries(cases)) t.is(valuesOf('material', text).join(' '), materials, text);
  t.is(wordsOf('a stone brick wall'), 'a brick wall');
});

test('slips are corrected, also inside spans', (t) => {
  t.deepEqual(valuesOf('material', 'a cobbelstone, the sprcue planks, a stonebrick, the darkoak, a light_bleu_wool'), [
    'cobblestone',
    'spruce_planks',
    'stone_bricks',
    'dark_oak_planks',
    'light_blue_wool',
  ]);
  t.deepEqual(lexicon.read('hosue'), [{ word: 'house', typed: 'hosue', thing: 'house' }]);
  t.is(wordsOf('put somthing on teh nortwest towr'), 'put something on the north west tower');
});

test('real words stay, and strange ones are marked', (t) => {
  t.is(wordsOf('a horse, a dragon, horses'), 'a horse , a dragon , horses');
  t.deepEqual(lexicon.read('zqxjk'), [{ word: 'zqxjk', typed: 'zqxjk', isUnknown: true }]);
  t.is(lexicon.idOf('zqxjk'), 1);
  t.is(lexicon.idOf('.'), 4);
});

test('another language is not corrected into English', (t) => {
  t.is(valuesOf('isUnknown', 'baue eine mauer aus stein und sande').length, 7);
});

test('quoted text keeps its case, and an apostrophe quotes nothing', (t) => {
  t.deepEqual(valuesOf('text', `say "Red House 2", “Hi” or 'Bob's'`), ['Red House 2', 'Hi', "Bob's"]);
  t.deepEqual(valuesOf('material', 'say "red"'), []);
  t.deepEqual(valuesOf('text', "don't move the towers' tops, it's fine"), []);
  t.is(wordsOf('"put a red block here"'), wordsOf('put a red block here'));
});

test('a saved build is found by its name', (t) => {
  const saved = (text) => lexicon.read(text, ['zorblax', 'red house 2']).filter((token) => token.saved);
  t.deepEqual(saved('put Zorblax here'), [{ word: 'zorblax', typed: 'Zorblax', saved: 'zorblax' }]);
  t.like(saved('put red house 2 on "zorblax"'), [{ saved: 'red house 2' }, { saved: 'zorblax' }]);
  t.deepEqual(saved('a red house'), []);
});

test('any text gives tokens that were typed in it', (t) => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('"', 'oak_', 'block', 'constructor', '-', '7'),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join(' ');
      return lexicon.read(text).every(({ word, typed }) => word && typed && text.includes(typed));
    }),
    { seed: 1, numRuns: 300 },
  );
  t.deepEqual(lexicon.read(' '), []);
});
