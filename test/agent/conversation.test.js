// Ordinary words around a build, through the shipped ensemble. All wordings are model-written.
import test from 'ava';
import { Grid } from '#agent/world/grid.js';
import { openShippedMind } from '#src/runners/open-mind.js';
import { Conversation } from '../conversation.js';
import { architect, BLUE_BLOCK, built, place, RED_ON_BLUE, remove, tower } from '../turns.js';

const mind = await openShippedMind({});
const TWO_TOWERS = [...tower(-2, 0, 2), ...tower(2, 0, 3)];
const ORDER = 'put three red blocks on top of the blue block';
const NO_CHANGE = { decision: 'reply', actions: [] };

/** Runs a test with Mason's own lines, and again with the text-only lines of version 1. */
function eitherWay(title, run) {
  for (const isPlain of [false, true])
    test(`${title}${isPlain ? ', in version 1' : ''}`, (t) =>
      run(t, (blocks, dialog = []) => new Conversation(mind, { blocks, dialog }, { isPlain })));
}

eitherWay('undo and redo walk one history', async (t, start) => {
  const talk = start(BLUE_BLOCK);
  await talk.sayAll(ORDER, 'put a green block on top of the red tower');
  const counts = [];
  for (const text of ['undo', 'undo again', 'undo that', 'redo it', 'redo that', 'redo', 'undo twice', 'redo both']) {
    await talk.say(text);
    counts.push(talk.blocks.length);
  }
  t.deepEqual(counts, [4, 1, 1, 4, 5, 5, 1, 5]);
});

eitherWay('what only a game can do changes nothing', async (t, start) => {
  for (const text of ['save my build', 'load my hut', 'save this as tower', 'come here', 'trust Alex'])
    t.like(await start(TWO_TOWERS).say(text), {
      ...NO_CHANGE,
      reply: 'I cannot do that here, only in a running game.',
    });
});

eitherWay('"neither", "both" and a plan\'s letter answer "which tower?"', async (t, start) => {
  const after = async (...lines) => {
    const talk = start(TWO_TOWERS);
    const question = await talk.say('put a blue block on top of the red tower', { explain: true });
    t.is(question.aspect, 'referent');
    return { question, decision: await talk.sayAll(...lines) };
  };
  for (const text of ['neither', 'none of them']) t.like((await after(text)).decision, NO_CHANGE);
  for (const text of ['both', 'on both towers'])
    t.deepEqual((await after(text)).decision.actions, [place(-2, 2, 0, 'blue'), place(2, 3, 0, 'blue')]);
  for (const lines of [['plan 2'], ['B'], ['plan H', 'the second option']]) {
    const { question, decision } = await after(...lines);
    t.like(decision, { decision: 'build', actions: question.plans[1].actions });
  }
});

async function offered(start) {
  const talk = start(BLUE_BLOCK);
  const { aspect, question } = await talk.say(ORDER, { force: 'ask' });
  if (aspect !== 'confirm') throw new Error(`No offer: ${question}`);
  return talk;
}

eitherWay('a refused plan is never built, or offered again', async (t, start) => {
  for (const lines of [['no', ORDER], ['no, just one tower'], ['nope, three red ones'], ['no', 'no', ORDER]]) {
    const talk = await offered(start);
    for (const text of lines) t.notDeepEqual((await talk.say(text)).actions, RED_ON_BLUE, text);
  }
});

eitherWay('"no" with a new instruction replaces the old one', async (t, start) => {
  const lines = ['no, a green block in the north east corner', 'forget it, put a green block in the north east corner'];
  for (const text of lines)
    t.like(await (await offered(start)).say(text), { decision: 'build', actions: [place(5, 0, -5, 'green')] });
  const { actions } = await (await offered(start)).sayAll('no, a green floor in the north east corner', '3x3');
  t.deepEqual([actions.length, new Set(actions.map(({ block }) => block))], [9, new Set(['green'])]);
});

eitherWay('an offer outlasts a question in return, but "ok" no longer accepts it', async (t, start) => {
  const talk = await offered(start);
  t.like(await talk.sayAll('what colours do you have?', 'ok'), { decision: 'ask', aspect: 'confirm' });
  t.like(await talk.say('ok'), { decision: 'build', actions: RED_ON_BLUE });
  t.like(await (await offered(start)).sayAll('why?', 'yes'), { decision: 'build', actions: RED_ON_BLUE });
});

eitherWay('"undo" with a question open drops only the question', async (t, start) => {
  for (const text of ['undo', 'oops, take that back']) {
    const talk = start(BLUE_BLOCK);
    t.like(await talk.sayAll(ORDER, 'put some green blocks on top of the red tower'), { decision: 'ask' });
    t.like(await talk.say(text), NO_CHANGE);
    await talk.say(text);
    t.deepEqual(talk.blocks, BLUE_BLOCK);
  }
});

eitherWay('"move it back" takes back a move, and nothing else', async (t, start) => {
  const placed = [architect('put a red block in the centre'), built(place(0, 0, 0))];
  for (const text of ['move it back', 'no, shift that back', 'put it back'])
    t.like(await start(tower(0, 0, 1), placed).say(text), { decision: 'ask', actions: [] });
  const moved = [...placed, architect('move it 2 east'), built(remove(0, 0, 0), place(2, 0, 0))];
  t.deepEqual((await start(tower(2, 0, 1), moved).say('move it back')).actions, [remove(2, 0, 0), place(0, 0, 0)]);
});

eitherWay('clearing waits for a yes, and can be undone', async (t, start) => {
  const talk = start(TWO_TOWERS);
  t.like(await talk.sayAll('clear everything', 'no'), NO_CHANGE);
  await talk.sayAll('wipe the zone', 'yes');
  t.deepEqual(talk.blocks, []);
  await talk.say('undo');
  t.is(new Grid(talk.blocks).key(), new Grid(TWO_TOWERS).key());
});

eitherWay('a request is never small talk', async (t, start) => {
  for (const text of [
    'can you make a bridge',
    'put a torch here',
    'follow me',
    'could you add a dragon',
    'I want a castle',
    'a bridge please',
    'nice! could I get a castle?',
    'torch here',
  ])
    t.regex((await start([]).say(text)).reply, /^I cannot /, text);
});

eitherWay('another language is named as such', async (t, start) => {
  const lines = [
    'pon tres bloques rojos en el centro',
    'Baue einen grünen Turm',
    'mets un bloc bleu ici',
    'hazlo más alto',
    'entferne alles',
    'поставь красный блок',
  ];
  for (const text of lines) t.regex((await start(BLUE_BLOCK).say(text)).reply, /^I only read English/, text);
});

eitherWay('questions about the world get answers from it', async (t, start) => {
  const talk = start(BLUE_BLOCK);
  await talk.say(ORDER);
  const answers = {
    'what did you just build?': 'I put a tower of 3 red blocks on top of the blue block.',
    'how tall is the red tower?': 'The red tower is 3 blocks high.',
    'how many blocks is that?': 'That is 3 red blocks.',
    'how many blocks are there': 'I see 3 red and 1 blue block.',
    'how many blue blocks are there': 'I see 1 blue block.',
    'where is the blue block': 'The blue block is in the centre.',
    'how big is the green wall': 'I do not see the green wall.',
  };
  for (const [text, reply] of Object.entries(answers)) t.like(await talk.say(text), { reply }, text);
});

eitherWay('answered small talk has no effect on the order that follows', async (t, start) => {
  const chat = ['hi', 'how are you?', 'lol', 'this is fun', 'thanks', 'what colours do you have?', 'ok', 'nice'];
  const talk = start(BLUE_BLOCK);
  await talk.sayAll(...chat, ...chat, ...chat);
  for (const text of [ORDER, 'put some blocks on the blue one']) {
    const decide = async (dialog) => {
      const { input, actions, question, confidence } = await start(BLUE_BLOCK, dialog).say(text, { explain: true });
      return [input, actions, question, confidence.toFixed(2)];
    };
    t.deepEqual(await decide(talk.turn.dialog), await decide([]));
  }
});

test('"whatever" that names something is no free choice', async (t) => {
  const talk = new Conversation(mind, { blocks: [...tower(0, 0, 2), ...tower(1, 0, 2, 'blue'), [0, 0, 1, 'green']] });
  const {
    decision,
    confidence,
    threshold,
    note = '',
  } = await talk.say('remove whatever is touching the red blocks', { explain: true });
  t.true(decision !== 'build' || confidence >= threshold);
  t.notRegex(note, /I chose/);
});

test('a word that it does not know is named', async (t) => {
  for (const word of ['frobnicator', 'squonk']) {
    const { question, reply } = await new Conversation(mind, { blocks: [] }).say(`build a red ${word} in the centre`);
    t.regex(question ?? reply, new RegExp(`^I (?:do not know|cannot).*${word}`));
  }
});

test('a plan that is probably wrong is not offered', async (t) => {
  const vague = [
    'do the same on the far side but mirrored',
    'put a few more over by the other one',
    'connect them up somehow with yellow',
  ];
  for (const text of vague) {
    const { aspect, confidence } = await new Conversation(mind, { blocks: TWO_TOWERS }).say(text, { force: 'ask' });
    t.true(aspect !== 'confirm' || confidence >= 0.5, text);
  }
});

test('an architect who has twice corrected a kind of guess is asked about it', async (t) => {
  const corrected = (x, name) => [
    architect('add a block on the ground', { name }),
    built(place(x, 0, 3)),
    architect(x ? 'no, make it green' : 'I meant green', { name }),
    built(remove(x, 0, 3), place(x, 0, 3, 'green')),
  ];
  const blocks = [...BLUE_BLOCK, [0, 0, 3, 'green'], [3, 0, 3, 'green']];
  const reasonAfter = async (dialog, text = 'put two blocks on top of this one') =>
    (await new Conversation(mind, { blocks, dialog }).say({ text, at: [0, 0, 0], name: 'Sam' }, { explain: true }))
      .reason;
  const twice = [...corrected(0, 'Sam'), ...corrected(3, 'Sam')];
  t.is(await reasonAfter(twice), 'corrected');
  t.not(await reasonAfter(twice, 'put two red blocks on top of this one'), 'corrected');
  t.not(await reasonAfter([...corrected(0, 'Sam'), ...corrected(3, 'Alex')]), 'corrected');
});
