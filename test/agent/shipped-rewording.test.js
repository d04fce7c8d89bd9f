// The shipped members with the rules around them, on lines that lean on the talk before, or that the members miss.
import test from 'ava';
import { situationOf } from '#agent/dialog/situation.js';
import { openShippedMind } from '#src/runners/open-mind.js';
import { Conversation } from '../conversation.js';

const mind = await openShippedMind({});
test.after.always(() => mind.close());

/** Says each line, and "yes" to any offer. */
async function after(...lines) {
  const talk = new Conversation(mind, { version: 2, ground: 'grass_block', stands: [0, 0, 16], blocks: [] });
  let decision;
  let isOffered;
  for (const line of lines) {
    decision = await talk.say(line);
    isOffered = decision.aspect === 'confirm';
    if (isOffered) decision = await talk.say('yes');
  }
  const { things } = situationOf(talk.turn.dialog);
  const count = (name) => talk.blocks.filter((block) => block[3].startsWith(name)).length;
  return { talk, decision, isOffered, things, words: things.map(({ word }) => word), count };
}

test('"it" is what was last spoken of, also in a question, a remark or a build that was taken back', async (t) => {
  const asked = await after('build an oak hut', 'build a stone well', 'how tall is the hut?', 'make it sandstone');
  t.deepEqual(
    asked.things.map(({ materials }) => materials.main),
    ['sandstone', 'stone'],
  );
  for (const before of [['the roof is ugly'], ['make the roof red', 'undo']]) {
    const { things, isOffered } = await after('build an oak cottage', ...before, 'make it spruce');
    t.like(things[0].materials, { main: 'oak_planks', roof: 'spruce_planks' }, before[0]);
    t.true(isOffered);
  }
});

test('a change to "it" is offered where "it" may be something that was not built, or what the last build is on', async (t) => {
  t.true((await after('build an oak hut', 'build a dragon', 'make it red')).isOffered);
  t.true((await after('build an oak hut', 'put a fence around it', 'make it birch')).isOffered);
  t.false((await after('build an oak hut', 'make it birch')).isOffered);
});

test('one of several is picked by its turn, its place in a row, or what it is near', async (t) => {
  const huts = ['build an oak hut', 'build a birch hut to the left of it'];
  const mains = async (...lines) => (await after(...huts, ...lines)).things.map(({ materials }) => materials.main);
  t.deepEqual(await mains('make the first hut stone'), ['stone', 'birch_planks']);
  t.deepEqual(await mains('make the first hut from the left stone'), ['oak_planks', 'stone']);
  t.deepEqual(await mains('make the oak hut stone', 'same for the other one'), ['stone', 'stone']);
  t.deepEqual(await mains('build a stone well to the right of the oak hut', 'remove the hut nearest the well'), [
    'birch_planks',
    'stone',
  ]);
});

test('a thing is swapped for another, and a correction takes the wrong change back', async (t) => {
  t.deepEqual((await after('build an oak tree', 'swap the tree for a well')).words, ['well']);
  t.is((await after('write HELLO in gold', 'make it say BYE')).things[0].text, 'BYE');
  const { things } = await after('build a stone cottage', 'make it birch', 'no not the walls, the roof!');
  t.like(things[0].materials, { main: 'stone', roof: 'birch_planks' });
});

test('"put the walls back" is an undo, and "bring it back" after an undo a redo', async (t) => {
  const back = await after('build a stone hut', 'make the walls gold', 'put the walls back how they were');
  t.is(back.count('gold'), 0);
  const again = await after('build a stone hut', 'make the walls gold', 'make the roof red', 'undo', 'bring it back');
  t.true(again.count('gold') > 0 && again.count('red_wool') > 0);
});

test('a remark before an order, or a complaint, comes to the order', async (t) => {
  const width = async (...lines) => (await after('make a pond', ...lines)).things[0].body[0];
  t.true((await width('the pond is way too small')) > (await width()));
  t.true(
    (await width('build a bench next to it', 'the bench is longer than the pond. make the pond much bigger')) >
      (await width()),
  );
});

test('what an order lists is added, in the thing or beside it', async (t) => {
  const { words } = await after('build a village square with a fountain, some benches, lamp posts and a market stall');
  t.deepEqual(words, ['plaza', 'fountain', 'market stall']);
  const store = await after('I need a storage warehouse with lots of chests along the walls');
  t.true(store.count('chest') > 0);
});

test('a plain order changes what it names, in the way that it says', async (t) => {
  const yard = await after('make a wheat farm', 'put a scarecrow in it', 'build a stone well', 'take the farm down');
  t.deepEqual(yard.words, ['scarecrow', 'well']);
  t.deepEqual((await after('dig a pool', 'make it 1 deeper')).things[0].body, [9, 3, 7]);
  t.regex((await after('build a stone well', 'move the tree to the left')).decision.question, /^I do not see any tree/);
});

test('a line about something else is no yes to an offer, and no answer to it', async (t) => {
  for (const line of ['the roof is ugly', 'cool thanks, bye!']) {
    const { talk } = await after();
    await talk.sayAll('build a cottage', line);
    t.deepEqual(talk.blocks, [], line);
  }
  const { talk } = await after('build a stone hut', 'build a stone well');
  await talk.sayAll('he said to remove the well', 'the hut needs a chimney');
  t.is(situationOf(talk.turn.dialog).things.length, 2);
});

test('a question about a part gets an answer, and a portal is not lit by painting it', async (t) => {
  t.is((await after('build a stone cottage', 'does it have a chimney?')).decision.reply, 'Yes.');
  t.regex(
    (await after('build a stone hut', 'does the hut have a balcony?')).decision.reply,
    /^I do not see any balcony/,
  );
  t.is((await after('build a nether portal', 'can you light the portal?')).decision.decision, 'reply');
});

test('a line that builds on an offer is offered together with it', async (t) => {
  const { talk } = await after();
  t.like(await talk.sayAll('build a castle', 'add a moat'), { aspect: 'confirm' });
  await talk.say('yes');
  t.deepEqual(
    situationOf(talk.turn.dialog).things.map(({ word }) => word),
    ['castle', 'moat'],
  );
});

test('a removal that no word asks for, and a size that cannot be, are never built unasked', async (t) => {
  const { talk } = await after('build a cobblestone wall 8 long 4 high');
  await talk.sayAll('make the top row of the cobblestone wall mossy', 'yes');
  t.is(talk.blocks.length, 32);
  t.true((await after('build a gold statue 4 high')).isOffered);
});

test('"the other side" is of what the last build went by', async (t) => {
  const { things } = await after(
    'build a path',
    'put a lamp post next to the path',
    'another one on the opposite side',
  );
  const [path, ...lamps] = things.map(({ corner }) => corner[2]);
  t.deepEqual(lamps.map((z) => z > path).sort(), [false, true]);
});

test('a policy that always builds takes a reworded plan too', async (t) => {
  const { talk } = await after('build an oak tree');
  t.is((await talk.say('swap the tree for a well', { force: 'build' })).decision, 'build');
});

test('"the same" is for the same part, and "where it was" the place of what was removed', async (t) => {
  const roofed = await after(
    'build a chicken coop',
    'build a birch farmhouse',
    'change the coop roof to red wool',
    'do the same for the farmhouse',
  );
  t.like(roofed.things[1].materials, { main: 'birch_planks', roof: 'red_wool' });
  const dug = await after(
    'build a cherry tree in the back left corner',
    'chop down the tree',
    'now dig a small pond where it was',
  );
  t.true(dug.things[0].corner[0] < -10 && dug.things[0].corner[2] < -10);
});

test('in a zone that has been emptied, the members read no earlier lines unless the words look back', async (t) => {
  const { talk } = await after('build a stone hut', 'remove the hut');
  const read = async (text) =>
    (await mind.decide({ ...talk.turn, dialog: [...talk.turn.dialog, { role: 'architect', text }] }, { explain: true }))
      .input.words;
  t.notRegex(await read('make a sandstone pyramid'), /hut/);
  t.regex(await read('build it again in oak'), /hut/);
});

test('a change to some of a part is offered where the plan is for all of it', async (t) => {
  t.true((await after('build a two storey birch cottage', 'make the upstairs walls white')).isOffered);
  t.false((await after('build a two storey birch cottage', 'make the walls white')).isOffered);
});
