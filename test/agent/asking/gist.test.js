import test from 'ava';
import { Conversation } from '../../conversation.js';
import { scriptedMind } from '../scripted-members.js';

const LOST = { programs: ['make wall', 'make floor', 'make tower', 'make box', 'make dome'] };
const mind = scriptedMind({
  'please build a stone hut to keep my dragon in for me': LOST,
  'build a stone hut to keep my dragon in': LOST,
  'build a stone hut by the pond': { reading: 'absent' },
  'build a stone fence around the pond': { reading: 'absent' },
  'dont build a stone hut for me': LOST,
  'make the hut high for the dragon': LOST,
  'build a wall for me': LOST,
  'build a wall': LOST,
  'build a stone hut': 'make #hut of #stone',
  'build a stone fence': 'make #fence of #stone',
  'make the hut high': 'make #hut scale large',
  'put a door': 'make #door',
  no: LOST,
});
const start = () => new Conversation(mind, { version: 2, ground: 'grass_block', stands: [0, 0, 14], blocks: [] });

test('where only the main clause is followed, its plan is offered and a yes builds it', async (t) => {
  const talk = start();
  const offer = await talk.say('please build a stone hut to keep my dragon in for me');
  t.regex(offer.question, /^I did not follow all of that\. Shall I build a .*stone hut.*\?$/);
  t.deepEqual(talk.blocks, []);
  t.like(await talk.say('yes'), { decision: 'build', actions: offer.actions });
});

test('a refused offer of the main clause is not made again', async (t) => {
  const talk = start();
  const again = await talk.sayAll('please build a stone hut to keep my dragon in for me', 'no');
  t.not(again.aspect, 'confirm');
  t.deepEqual(talk.blocks, []);
});

test('a place by something that an empty zone lacks is named, and left out of the offer', async (t) => {
  const talk = start();
  t.regex((await talk.say('build a stone hut by the pond')).question, /^I do not see any pond\. Shall I build a /);
  await talk.say('yes');
  t.is((await talk.say('build a stone hut by the pond')).question, 'I do not see any pond. Which do you mean?');
});

test('what is to go round something is offered by itself only in an empty zone', async (t) => {
  t.regex((await start().say('build a stone fence around the pond')).question, /^I do not see any pond\. Shall I /);
  t.not((await start().sayAll('build a stone hut', 'build a stone fence around the pond')).aspect, 'confirm');
});

test('nothing is offered where the clause is no sure order for a new one', async (t) => {
  const lines = ['dont build a stone hut for me', 'make the hut high for the dragon'];
  for (const line of [...lines, 'build a wall for me']) t.not((await start().say(line)).aspect, 'confirm', line);
});

test('a door with nothing to go into stands by itself', async (t) => {
  const { actions } = await start().say('put a door');
  t.is(actions.filter(({ block }) => block.startsWith('oak_door')).length, 2);
});
