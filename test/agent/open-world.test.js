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
  'a stone cottage': 'make #cottage of #stone',
  'a brick cottage': 'make #cottage of #brick',
  'make the hut bigger': 'resize last scale large',
  'make the house bigger': 'resize last scale large',
  'make the hut on the left bigger': 'resize @hut scale large',
  'the hut': 'resize @hut scale large',
  'a 40 by 40 stone house': 'make #house by #40 #40 of #stone',
  'a glass sphere 90 wide': 'make sphere across #90 of #glass',
  'a wood wall 5 long 2 high here': 'make wall long #5 high #2 of #wood at here',
  'a stone wall 5 long 2 high here': 'make wall long #5 high #2 of #stone at here',
  'make it high': 'resize last high plus 2',
  'a wall': { programs: ['make wall', 'make floor', 'make tower'] },
  'put my fort here': 'make #fort at here',
  'a hut': 'make #hut',
  'no, make it brick': 'paint last of #brick',
  'a tree': 'make #tree',
  'the hut looks like brick to me': 'paint @hut of #brick',
  'build me a minaret': { reading: 'absent' },
  'he said to remove the hut': 'remove @hut',
  'would the hut look better in brick?': 'paint @hut of #brick',
  'put a fence round the field': 'make #fence around @hut',
  'hmm a stone pond': ({ dialog }) => (dialog.at(-2).effect ? 'make #pond of #stone' : 'make #cottage of #stone'),
  'remove the tower': 'remove @hut',
  'remove the cabin': 'remove @hut',
  'paint the barn red': { reading: 'absent' },
  'we need a wall': { programs: ['make wall long 3 high 2 of red'], reading: 'chat' },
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
    'build me a dragon': /^I cannot make a dragon\. The nearest that I can make is a statue/,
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
    /^It does not fit at full size\. Shall I build an oak plank wall 33 long/,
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

test('"the house" gets a question where two fit, however sure the members are', async (t) => {
  const after = (...lines) => start().sayAll(...lines);
  const twins = await after('a stone hut', 'a stone hut', 'make the hut bigger');
  t.regex(twins.question, /the (left|near) one or the (right|far) one/i);
  const unlike = ['a stone hut', 'a brick cottage', 'make the house bigger'];
  t.regex((await after(...unlike)).question, /the (hut or the cottage|cottage or the hut)/i);
  for (const lines of [
    [...unlike, 'the hut'],
    ['a stone hut', 'make the house bigger'],
    ['a brick cottage', 'a stone hut', 'make the hut bigger'],
    ['a stone hut', 'a stone hut', 'make the hut on the left bigger'],
  ])
    t.like(await after(...lines), { decision: 'build' }, lines.join());
});

test('a thing or a shape for which there is no free ground is offered smaller', async (t) => {
  for (const text of ['a 40 by 40 stone house', 'a glass sphere 90 wide']) {
    const talk = start();
    const offer = await talk.say(text, { explain: true });
    t.like(offer, { reason: 'shrunk', aspect: 'confirm' });
    t.regex(offer.question, /\b(2\d|3[0-3]) (by|across)/);
    t.like(await talk.say('go ahead'), { decision: 'build', actions: offer.actions });
  }
});

test('a bare shape is not offered when the members doubt the shape', async (t) => {
  const { decision, aspect } = await start().say('a wall');
  t.deepEqual([decision, aspect === 'confirm'], ['ask', false]);
});

test('a request that the members take for small talk is at most offered', async (t) => {
  t.like(await start().say('we need a wall'), { decision: 'ask' });
});

test('the block that a family word became is named', async (t) => {
  const noteOn = async (text) => (await start().say({ text, at: [0, 0, 0] })).note;
  t.regex(await noteOn('a wood wall 5 long 2 high here'), /oak plank wall/);
  t.is(await noteOn('a stone wall 5 long 2 high here'), undefined);
});

test('an offer to remove says how much goes', async (t) => {
  const talk = start();
  const { actions } = await talk.say('a stone hut');
  t.regex(
    (await talk.say('the left one', { force: 'ask' })).question,
    RegExp(`remove the hut.* ${actions.length} blocks`),
  );
});

test('a saved build is a thing by its name, ahead of the catalogue', async (t) => {
  const talk = start();
  const saved = { fort: [0, 1, 2].map((x) => [x, 0, 0, 'gold_block']) };
  const { actions } = await talk.say({ text: 'put my fort here', at: [5, 0, 5] }, { saved });
  t.deepEqual(
    actions.map(({ at, block }) => `${at} ${block}`),
    ['4,0,5 gold_block', '5,0,5 gold_block', '6,0,5 gold_block'],
  );
  t.like(await talk.say('how long is the fort?'), { reply: 'The fort is 3 blocks long.' });
});

test('an architect who has twice changed the material that Mason chose is asked for it', async (t) => {
  const talk = start();
  await talk.sayAll('a hut', 'no, make it brick');
  t.like(await talk.say('a hut'), { decision: 'build' });
  await talk.say('no, make it brick');
  t.like(await talk.say('a hut', { explain: true }), { aspect: 'color', reason: 'corrected' });
  t.like(await talk.sayAll('never mind', 'a stone hut'), { decision: 'build' });
});

test('an explanation has the scene as the members read it, and each program in words', async (t) => {
  const talk = start();
  await talk.say('a red wall 5 long');
  const { input, plans } = await talk.say('make it high', { explain: true });
  t.regex(input.scene.join('\n'), /^structure wall, red wool, -2,0,10 to 2,2,10: /m);
  t.is(plans[0].words, 'make the red wool wall 5 long and 5 high');
});

test('"it" is the whole of what was changed, and its parts can be counted', async (t) => {
  const talk = start();
  await talk.sayAll('a brick cottage', 'a red wall 5 long', 'make it high');
  const answers = {
    'how tall is it now?': 'The red wool wall is 5 blocks high.',
    'how many blocks did you just place?': 'That is 10 red wool blocks.',
    'how many floors does the cottage have?': 'The cottage has 1 floor.',
    'how many doors does the house have': 'I count 1.',
    'is there a wall?': 'Yes: the red wool wall.',
    'is there a castle?': 'I do not see any castle.',
  };
  for (const [text, reply] of Object.entries(answers)) t.like(await talk.say(text), { reply }, text);
  t.regex((await talk.say('which is taller?')).reply, /^The cottage is \d+ blocks high\.$/);
  t.regex((await talk.say('is the wall touching the cottage?')).reply, /^I have no answer/);
});

test('a thing that is not there is said to be missing, and no other goes in its place', async (t) => {
  const after = (line) => start().sayAll('a stone hut', line);
  t.regex((await after('remove the tower')).question, /^I do not see any tower\./);
  t.regex((await after('paint the barn red')).question, /^I do not see any barn\./);
  t.is((await after('remove the cabin')).decision, 'build');
});

test('a question about an offer is answered from the offer, which still stands', async (t) => {
  const talk = start();
  t.regex((await talk.sayAll('build me a cottage', 'how big is that?')).reply, /^It would be \d+ east to west/);
  t.is((await talk.say('yes')).decision, 'build');
});

test('another thing that is named after an offer takes its place', async (t) => {
  const talk = start();
  await talk.sayAll('build me a cottage', 'hmm a stone pond');
  t.like(thingsIn(talk), [{ word: 'pond' }]);
});

test('hearsay and musing change nothing without a yes, and nothing is built around the wrong thing', async (t) => {
  for (const line of [
    'he said to remove the hut',
    'the hut looks like brick to me',
    'would the hut look better in brick?',
  ])
    t.like(await start().sayAll('a stone hut', line), { decision: 'ask', aspect: 'confirm' }, line);
  t.regex((await start().sayAll('a stone hut', 'put a fence round the field')).question, /^I do not see any field/);
});

test('a thing that it cannot make is declined, and not sought in the zone', async (t) => {
  t.regex((await start().say('build me a minaret')).reply, /^I cannot make a minaret\. The nearest .* a tower/);
});

const changes = scriptedMind({
  'a stone hut': 'make #hut of #stone',
  'a stone hut on the right': 'make #hut of #stone at zone right',
  'a barn right of the hut': 'make #barn of #stone rightOf @hut',
  'a wood pen': 'make #pen of #wood',
  'put the barn anywhere': { programs: ['move @hut goLeft 2', 'move @hut goBack 2', 'move @hut goRight 2'] },
  'put a well left of the hut': 'make #well leftOf @pen',
  'make it red': { programs: ['paint last of #red', 'paint last of #red', 'remove last'], reading: 'color' },
  'nice. put a pen here': ({ dialog }) => (dialog.at(-2).effect ? 'make #pen' : 'make #pen of #red'),
  'build me a wall': { reading: 'count' },
  '"HELLO"': 'make #"HELLO"',
});
const startChanges = () => new Conversation(changes, start().turn);

test('where there is no room on one side, another is offered', async (t) => {
  const talk = startChanges();
  const offer = await talk.sayAll('a stone hut on the right', 'a barn right of the hut');
  t.regex(offer.question, /^There is no room there\. Shall I build .* left of the hut\?$/);
});

test('"anywhere" is no leave to move what stands on a guess', async (t) => {
  t.not((await startChanges().sayAll('a stone hut', 'put the barn anywhere')).decision, 'build');
});

test('a plan that goes by another thing than the one named is neither built nor offered', async (t) => {
  const answer = await startChanges().sayAll('a stone hut', 'a wood pen', 'put a well left of the hut');
  t.deepEqual(answer.actions, []);
});

test('an order for another thing takes nothing from the question that it leaves open', async (t) => {
  const pen = await startChanges().sayAll('a stone hut', 'make it red', 'nice. put a pen here');
  t.regex(pen.line.words, /oak pen/);
});

test('words in quotes are never unknown', async (t) => {
  t.regex((await startChanges().sayAll('build me a wall', '"HELLO"')).question, /^"HELLO" in /);
});
