import test from 'ava';
import { DYES, materialNames, placeableBlocks } from '#agent/lexicon/material-names.js';
import { blockFor, fits, phrasesFor } from '#agent/lexicon/materials.js';
import { blockTypes } from '#agent/world/block-list.js';
import { lexicon } from './lexicon.js';

const mention = (text) => lexicon.read(text).find((token) => token.material);
const isFound = (text, block) => mention(text)?.material === block;

test('every block is found by its id', (t) => {
  const lost = [...blockTypes().keys()].filter(
    (block) => !isFound(`minecraft:${block}`, block) || (block.includes('_') && !isFound(block, block)),
  );
  t.deepEqual(lost, []);
});

test('every placeable block is found by its display name, unless players mean another block by it', (t) => {
  const meansAnother = /^(?!stripped).*_wood$|^(snow|bamboo|light)$/;
  const lost = placeableBlocks().filter((block) => {
    const name = blockTypes().get(block).displayName + (/_(wall|pillar)$/.test(block) ? ' blocks' : '');
    return !meansAnother.test(block) && !isFound(name, block);
  });
  t.deepEqual(lost, []);
});

test('every phrase for a block or a colour is read back as it', (t) => {
  for (const material of [...placeableBlocks(), ...DYES]) {
    const phrases = phrasesFor(material);
    t.true(phrases.length > 0 && phrases.every((phrase) => isFound(phrase, material)), `${material}: ${phrases}`);
  }
  t.is(phrasesFor('gold_block')[0], 'gold');
  t.is(phrasesFor('spruce_stairs[half=top]')[0], 'spruce stairs');
});

test('every name stands for a real block', (t) => {
  const unreal = [...materialNames().values()].filter((name) => !blockTypes().has(blockFor(name)));
  t.deepEqual(unreal, []);
});

test('a bare colour is wool, or the chosen kind', (t) => {
  t.is(blockFor(mention('light blue')), 'light_blue_wool');
  t.is(blockFor(mention('red'), 'concrete'), 'red_concrete');
  t.is(blockFor(mention('red glass'), 'concrete'), 'red_stained_glass');
});

test('a mention fits its own block best, then its family', (t) => {
  const cases = {
    red: { red: 2, red_wool: 2, red_concrete: 2, red_stained_glass: 2, bricks: 1, stone_bricks: 0, blue: 0 },
    blue: { light_blue_wool: 1, blue_wool: 2 },
    white: { quartz_block: 1, snow_block: 1, stone: 0 },
    'red wool': { red: 2, red_wool: 2, blue_wool: 0 },
    wooden: { spruce_planks: 1, 'oak_log[axis=y]': 1, birch_stairs: 1, oak_leaves: 0, stone_stairs: 0 },
    stone: { stone: 2, cobblestone: 1, stone_bricks: 1, redstone_block: 0, glowstone: 0 },
    glass: { glass: 2, glass_pane: 1, red_stained_glass: 1 },
    oak: { oak_planks: 2, oak_log: 1, oak_stairs: 1, dark_oak_planks: 0 },
    brick: { bricks: 2, brick_stairs: 1, stone: 0 },
    wool: { red_wool: 1, red_concrete: 0 },
    logs: { spruce_log: 1, spruce_planks: 0 },
    'wooden stairs': { birch_stairs: 1, stone_stairs: 0, birch_slab: 0 },
    torches: { 'wall_torch[facing=east]': 2 },
  };
  for (const [text, blocks] of Object.entries(cases))
    for (const [block, fit] of Object.entries(blocks)) t.is(fits(mention(text), block), fit, `${text}: ${block}`);
});
