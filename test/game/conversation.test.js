// Ordinary words around a build must not change it for the worse.
import test from 'ava';
import { shareWorld } from './world.js';

shareWorld(test);

const WALL = 'box -5,0,0 5,5,0 red';
const count = async (world) => (await world.blocks()).length;

test.serial('undo and redo in any words work on the one history, and never reach the agent', async (t) => {
  const { world } = t.context;
  for (const x of [0, 1, 2]) await world.tell(`box ${x},0,0 red`);
  const steps = { 'take that back': 2, 'undo again': 1, 'redo it': 2, 'redo that please': 3, 'undo the last two': 1 };
  for (const [line, blocks] of Object.entries(steps)) {
    await world.tell(line);
    t.is(await count(world), blocks, line);
  }
  t.is(world.replies.at(-1), 'Undo, 2 turns: Removed 2 red blocks.');
  t.is(await world.tell('redo everything'), 'Redo, 2 turns: Placed 2 red blocks.');
  t.is(world.agent.turns.length, 3);
  t.like(world.game.state(), { canUndo: true, canRedo: false });
});

test.serial('"put it back" undoes a removal, but "move it back" does not undo a placement', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0 red');
  await world.tell('move it back');
  t.is(await count(world), 1);
  await world.tell('box 0,0,0 air');
  t.is(await world.tell('put it back'), 'Undo: Placed 1 red block.');
});

test.serial('a build stops within a block in any wording, and continues as one turn', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box -5,0,0 5,2,0 red' });
  for (const line of ['wait, stop!', 'cancel', 'no no no', 'hold on']) {
    const before = world.game.state().blocks.length;
    await world.until(({ blocks }) => blocks.length > before);
    const seen = world.game.state().blocks.length;
    t.regex(await world.tell(line), /^Stopped\. .*Left undone: place \d+ red blocks\. Say "continue" for the rest\.$/);
    t.true((await count(world)) <= seen + 1, line);
    t.like(world.game.state(), { canContinue: true, progress: undefined });
    world.game.say({ text: 'keep going' });
  }
  await world.tell();
  t.is(await count(world), 33);
  t.is(await world.tell('hello'), 'Hello.');
  t.is(world.agent.turns.at(-1).dialog[1].actions.length, 33);
  t.like(world.game.state(), { canContinue: false });
  t.is(await world.tell('undo'), 'Undo: Removed 33 red blocks.');
});

test.serial('after a later build only "continue" takes a stopped one up, and after clear nothing does', async (t) => {
  const { world } = t.context;
  const stopAfterOne = async (text) => {
    const before = world.game.state().blocks.length;
    world.game.say({ text });
    await world.until(({ blocks }) => blocks.length > before);
    await world.tell('stop it');
  };
  await stopAfterOne(WALL);
  await world.tell('box 0,0,3 blue');
  t.is(await world.tell('keep going'), 'Hello.');
  await stopAfterOne('please continue');
  t.regex(world.replies.at(-1), /^Stopped\. Placed \d red/);
  await world.tell('clear', 'yes');
  world.game.press({ verb: 'continue' });
  t.is(await world.tell(), 'There is nothing to continue.');
});

test.serial('undo during a build ends it, and takes back that build alone', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,3 blue');
  world.game.say({ text: WALL });
  await world.until(({ blocks }) => blocks.length > 1);
  t.regex(await world.tell('oops, undo that'), /^Undo: Removed \d red block/);
  t.deepEqual(await world.blocks(), ['0,0,3,blue_wool']);
  t.false(world.game.state().canContinue);
});

test.serial('undo while a question is open drops only the question', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0 red');
  for (const line of ['box 1,0,0', 'clear', 'save']) {
    await world.tell(line);
    t.truthy(world.game.state().question, line);
    t.is(await world.tell('undo'), 'OK, I have dropped that. Say "undo" again to take back my last build.');
    t.is(world.game.state().question, undefined);
  }
  t.is(await world.tell('green'), 'Hello.');
  t.deepEqual(await world.blocks(), ['0,0,0,red_wool']);
});

test.serial('save and load ask for a name, and take one with spaces and capitals', async (t) => {
  const { world } = t.context;
  t.is(await world.tell('save my build'), 'There is nothing built in the zone to save.');
  await world.tell('box 0,0,0 red');
  t.is(await world.tell('save my build'), 'What shall I call it?');
  t.is(await world.tell('Old Hut'), 'Saved 1 block as old hut.schem.');
  await world.tell('box 0,1,0 blue');
  await world.tell('can you save this as OLD HUT');
  t.like(world.game.state().question, { isYesNo: true, answers: ['yes', 'no'] });
  t.is(await world.tell('yes, overwrite'), 'Saved 2 blocks as old hut.schem.');
  await world.tell('save old hut');
  t.is(await world.tell('no, call it Shed 2'), 'Saved 2 blocks as shed 2.schem.');
  t.is(await world.tell('clear everything', 'sure'), 'Removed 1 red and 1 blue block.');
  t.is(await world.tell('load my old hut'), 'Placed 1 red and 1 blue block.');
  await world.tell('undo');
  world.game.press({ verb: 'load' });
  t.is(await world.tell(), 'Which one? I have old hut and shed 2.');
  t.deepEqual(world.game.state().question.answers, ['old hut', 'shed 2']);
  t.is(await world.tell('old hut'), 'Placed 1 red and 1 blue block.');
  t.is(world.agent.turns.length, 2);
});

test.serial('each "here" keeps its own cell, at once or during a build', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box here 3,1,0 red', at: [-3, 0, 0] });
  world.game.say({ text: 'box here green', at: [0, 0, 4] });
  await world.until(({ blocks }) => blocks.length > 0);
  world.game.say({ text: 'box here blue', at: [4, 0, 4] });
  await world.tell();
  t.deepEqual(world.replies, ['Placed 14 red blocks.', 'Placed 1 green block.', 'Placed 1 blue block.']);
  t.deepEqual(
    (await world.blocks()).filter((block) => !block.includes('red')),
    ['0,0,4,green_wool', '4,0,4,blue_wool'],
  );
});

test.serial('undo brings a build back after a reset, and after several in a row', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0 0,1,0 red');
  const built = await world.blocks();
  await world.game.reset([[1, 0, 1, 'blue']]);
  await world.game.reset([[2, 0, 2, 'green']], { name: 'second' });
  t.like(world.game.state(), { start: 'second', chat: [], canUndo: true });
  await world.tell('box 2,1,2 yellow');
  await world.game.reset([]);
  await world.tell('undo');
  t.deepEqual(await world.blocks(), ['2,0,2,green_wool', '2,1,2,yellow_wool']);
  await world.tell('undo');
  t.deepEqual(await world.blocks(), built);
});
