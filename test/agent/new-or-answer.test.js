// A line that follows a question, or names a thing, changes only what it speaks of. The members are scripted to go wrong.
import test from 'ava';
import { situationOf } from '#agent/dialog/situation.js';
import { Conversation } from '../conversation.js';
import { scriptedMind } from './scripted-members.js';

const eitherWay =
  (alone, asAnswer) =>
  ({ dialog }) =>
    dialog.at(-2).effect === 'drop' ? alone : asAnswer;
const mind = scriptedMind({
  'a stone hut': 'make #hut of #stone',
  'a brick cottage': 'make #cottage of #brick',
  'build a tower': 'make #tower',
  'now a small birch barn': eitherWay(
    { programs: ['make #barn of #birch scale small', 'make #barn of #birch'] },
    'make #tower of #birch',
  ),
  'make the hut gold': eitherWay({ programs: ['paint @hut of #gold', 'remove @hut'] }, 'make #tower of #gold'),
  'make the tower gold': eitherWay({ reading: 'absent' }, 'make #tower of #gold'),
  'dont touch the hut, i like it': eitherWay({ reading: 'chat' }, 'make #tower leftOf @hut scale small'),
  'no thats huge': 'make #tower scale large',
  'no tower like that': 'make #tower',
  'a glass sphere 5 wide': 'make sphere across #5 of #glass',
  'a gold pyramid 5 wide': 'make pyramid wide #5 of #gold',
  'make the ball red': { programs: ['paint @pyramid of #red'] },
  'make the cottage roof red': { programs: ['paint @roof of #red', 'paint @roof:1 of #red'] },
  'destroy a tree': 'make #tree',
  'a copy in birch': 'copy @hut of #birch',
  'make the walls gold': 'paint @walls of #gold',
  'a stone hut with a dragon and a furnace': 'make #hut of #stone',
  'a stone hut with an anvil': 'make #hut of #stone #anvil',
  'a modern stone house': 'make #house of #stone',
  'a stone well': 'make #well of #stone',
  'a gold floor around it': 'make floor of #gold around @well',
  'he said to remove the hut': 'remove @hut',
  'yes get rid of the hut for him': 'remove @hut',
  'make the hut white': 'paint @hut of #white',
  'perfect. dont touch the hut any more': 'remove @hut',
  'a stone plaza': 'make #plaza of #stone',
  'a stone well in it': 'make #well of #stone in @plaza',
  'write HOME': 'make #HOME',
});
const start = () => new Conversation(mind, { version: 2, ground: 'grass_block', stands: [0, 0, 14], blocks: [] });
const wordsOfThings = (talk) => situationOf(talk.turn.dialog).things.map(({ word }) => word);
const placedBy = ({ actions }) =>
  new Set(actions.flatMap(({ op, block }) => (op === 'place' ? block.split('[')[0] : [])));

test('a line that opens with another thing is no answer to an offer', async (t) => {
  const talk = start();
  await talk.sayAll('build a tower', 'now a small birch barn');
  t.false(wordsOfThings(talk).includes('tower'));
});

test('an order about what stands is no answer either, but one about the offered thing is', async (t) => {
  const talk = start();
  await talk.sayAll('a stone hut', 'build a tower', 'make the hut gold');
  t.false(wordsOfThings(talk).includes('tower'));
  const other = start();
  await other.sayAll('a stone hut', 'build a tower', 'make the tower gold');
  t.deepEqual(wordsOfThings(other), ['hut', 'tower']);
});

test('a ban or a complaint after an offer builds nothing', async (t) => {
  for (const text of ['dont touch the hut, i like it', 'no thats huge', 'no tower like that']) {
    const decision = await start().sayAll('a stone hut', 'build a tower', text);
    t.not(decision.decision, 'build', text);
    t.not(decision.aspect, 'confirm', text);
  }
});

test('"go ahead with the tower" accepts, and "undo that" counts after a complaint', async (t) => {
  const talk = start();
  await talk.sayAll('build a tower', 'yeah go ahead with the tower');
  t.deepEqual(wordsOfThings(talk), ['tower']);
  await talk.say('hmm no, thats all stone, even the windows. undo that');
  t.deepEqual(talk.turn.blocks, []);
});

test("a plan about another shape, or another building's part, is dropped", async (t) => {
  const shapes = start();
  t.not((await shapes.sayAll('a glass sphere 5 wide', 'a gold pyramid 5 wide', 'make the ball red')).decision, 'build');
  const houses = start();
  await houses.say('a stone hut');
  const own = new Set((await houses.say('a brick cottage')).actions.map(({ at }) => `${at}`));
  const { actions } = await houses.say('make the cottage roof red');
  t.true(actions.length > 0 && actions.every(({ at }) => own.has(`${at}`)));
});

test('an order to destroy builds nothing', async (t) => {
  t.like(await start().say('destroy a tree'), { decision: 'ask', aspect: 'referent', actions: [] });
});

test('a copy in another material keeps its windows, and new walls leave the rest alone', async (t) => {
  const copy = placedBy(await start().sayAll('a stone hut', 'a copy in birch'));
  t.true(copy.has('birch_planks') && copy.has('glass_pane'));
  t.deepEqual([...placedBy(await start().sayAll('a stone hut', 'make the walls gold'))], ['gold_block']);
});

test('a written word is lettering, even where it names a thing', async (t) => {
  const talk = start();
  await talk.sayAll('write HOME', 'yes');
  t.like(situationOf(talk.turn.dialog).things, [{ text: 'HOME' }]);
});

test('what an order lists is built, or named as left out', async (t) => {
  const { note } = await start().say('a stone hut with a dragon and a furnace');
  t.regex(note, / I left out the dragon and the furnace\.$/);
  const smithy = await start().say('a stone hut with an anvil');
  t.true(placedBy(smithy).has('anvil'));
  t.notRegex(smithy.note, /left out/);
  t.regex((await start().say('a modern stone house')).note, /flat roof/);
});

test('what goes round a well lies on the ground', async (t) => {
  const { actions } = await start().sayAll('a stone well', 'a gold floor around it');
  t.deepEqual(new Set(actions.map(({ at }) => at[1])), new Set([0]));
});

test('a yes with its reason, or with the order again, accepts the offer, and a question keeps it open', async (t) => {
  const talk = start();
  const { actions } = await talk.say('build a tower');
  t.is((await talk.say('wait will that hit the well?')).decision, 'reply');
  t.like(await talk.say('yeah thats fine its just dirt'), { decision: 'build', actions });
  const other = start();
  await other.sayAll('a stone hut', 'he said to remove the hut', 'yes get rid of the hut for him');
  t.deepEqual(wordsOfThings(other), []);
});

test('a refusal among goodbyes drops the offer', async (t) => {
  t.like((await start().sayAll('build a tower', 'actually nah, leave it. thanks mason, bye')).line, { effect: 'drop' });
});

test('a building keeps its roof when it is repainted', async (t) => {
  const placed = placedBy(await start().sayAll('a stone hut', 'make the hut white'));
  t.true(placed.has('white_wool') && ![...placed].some((name) => /oak_stairs|spruce_stairs|tile/.test(name)));
});

test('"never mind the tower" drops the order, and a ban gets no offer', async (t) => {
  t.like((await start().sayAll('build a tower', 'ah never mind the tower')).line, { effect: 'drop' });
  t.is((await start().sayAll('a stone hut', 'perfect. dont touch the hut any more')).decision, 'reply');
});

test('paving gives way to what is dug into it', async (t) => {
  t.true(placedBy(await start().sayAll('a stone plaza', 'a stone well in it')).has('water'));
});
