// Questions and replies in the open world. The members are scripted, and every turn goes through JSON and the parser.
import test from 'ava';
import { parseTurn } from '#agent/dialog/parse-turn.js';
import { situationOf } from '#agent/dialog/situation.js';
import { Conversation } from '../conversation.js';
import { scriptedMind } from './scripted-members.js';

const mind = scriptedMind({
  'build me a cottage': 'make #cottage',
  no: 'make #cottage',
  stone: 'make #cottage of #stone',
  'a stone hut': 'make #hut of #stone',
  'remove the hut': { programs: ['remove @hut', 'remove @hut:1'], reading: 'referent' },
  'the left one': 'remove @hut',
  'the right one': 'remove @hut:1',
  'remove the castle': { reading: 'absent' },
  'build me a dragon': { reading: 'unbuildable' },
  'can you make hot chocolate': { reading: 'chat' },
  'a tnt wall 5 long': 'make wall long #5 of #tnt',
  'put lava here': { reading: 'chat' },
  'a sand sphere 5 wide': 'make sphere wide #5 of #sand',
  'a wood wall 60 long': 'make wall long #60 of #wood',
  'a red wall 5 long': 'make wall long #5 of #red',
  'make it red': 'paint last of #red',
});
const agent = { decide: (turn, options) => mind.decide(parseTurn(JSON.parse(JSON.stringify(turn))), options) };
const start = () => new Conversation(agent, { version: 2, ground: 'grass_block', stands: [0, 0, 14], blocks: [] });
const thingsIn = (talk) => situationOf(talk.turn.dialog).things;

test('a large thing with neither size nor material gets one offer, which "yes" or "you pick" completes', async (t) => {
  for (const answer of ['yes', 'you pick']) {
    const talk = start();
    const offer = await talk.say('build me a cottage');
    t.regex(offer.question, /^An? \d+ by \d+ .*cottage.* in front of you\? Or name another size or material\.$/);
    t.like(await talk.say(answer), { decision: 'build', actions: offer.actions });
    t.like(thingsIn(talk), [{ word: 'cottage' }]);
  }
});

test('after that offer, a material is enough, and a no gets an open question', async (t) => {
  const talk = start();
  t.regex((await talk.sayAll('build me a cottage', 'no')).question, /^What should be different/);
  t.regex((await talk.say('stone')).note, /^I chose to build an? \d+ by \d+ stone cottage/);
});

test('undo and redo take a thing away and bring it back', async (t) => {
  const talk = start();
  await talk.say('a stone hut');
  const [blocks, things] = [talk.blocks, thingsIn(talk)];
  await talk.say('undo');
  t.deepEqual([talk.blocks, thingsIn(talk)], [[], []]);
  await talk.say('redo');
  t.deepEqual([talk.blocks, thingsIn(talk)], [blocks, things]);
});

test('two huts get a question that tells them apart', async (t) => {
  for (const [answer, left] of [
    ['the left one', 1],
    ['plan B', 1],
    ['both', 0],
    ['neither', 2],
  ]) {
    const talk = start();
    t.regex(
      (await talk.sayAll('a stone hut', 'a stone hut', 'remove the hut')).question,
      /hut.*the \w+ one or the \w+ one/i,
    );
    await talk.say(answer);
    t.is(thingsIn(talk).length, left, answer);
  }
});

test('what is not there, cannot be made or is forbidden is named', async (t) => {
  const answers = {
    'remove the castle': /^I do not see any castle/,
    'build me a dragon': /^I cannot make a dragon\. The nearest that I can is a statue/,
    'can you make hot chocolate': /^I cannot /,
    'a tnt wall 5 long': /^I never place TNT/,
    'put lava here': /^I never place lava/,
    'a sand sphere 5 wide': /^Sand would fall there.*sandstone\?$/,
  };
  for (const [text, pattern] of Object.entries(answers)) {
    const { question, reply } = await start().sayAll('a stone hut', text);
    t.regex(question ?? reply, pattern);
  }
});

test('what does not fit is offered at a size that does', async (t) => {
  const talk = start();
  t.regex(
    (await talk.say('a wood wall 60 long')).question,
    /^That size does not fit\. Shall I build an oak plank wall 33 long/,
  );
  t.like(await talk.say('yes'), { decision: 'build' });
});

test('a bare colour is wool, or the material that is given', async (t) => {
  const blockWith = async (options) => (await start().say('a red wall 5 long', options)).actions[0].block;
  t.deepEqual([await blockWith(), await blockWith({ material: 'concrete' })], ['red_wool', 'red_concrete']);
  t.like(await start().sayAll('a red wall 5 long', 'make it red'), { reply: 'That is already so.' });
});

test('questions are answered from things and their parts', async (t) => {
  const talk = start();
  const { actions } = await talk.say('a stone hut');
  const top = Math.max(...actions.map(({ at }) => at[1]));
  const answers = {
    'what did you just build?': /^I built an? \d+ by \d+ stone hut/,
    'how tall is the house?': new RegExp(`^The hut is ${top + 1} blocks high`),
    'what is the roof made of?': /^The roof is \w+.* stairs/,
    'what do you see?': /^I see a hut: \d+ blocks in all/,
  };
  for (const [text, pattern] of Object.entries(answers)) t.regex((await talk.say(text)).reply, pattern);
});
