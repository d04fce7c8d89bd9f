import test from 'ava';
import { decide } from './scripted-agent.js';
import { shareWorld } from './world.js';

shareWorld(test, { pauseMs: 100 });

test.serial('an instruction that is split over lines is read as one', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0 0,2,0', 'in red');
  t.deepEqual(world.replies, ['Placed 3 red blocks.']);
  t.is(world.agent.turns.length, 1);
});

test.serial('the dialog holds confirmed actions, and neither reports nor commands', async (t) => {
  const { world } = t.context;
  for (const line of ['box 0,0,0 red', 'status', 'undo', 'hello']) await world.tell(line);
  const action = { at: [0, 0, 0], block: 'red' };
  t.deepEqual(world.agent.turns.at(-1).dialog, [
    { role: 'architect', name: '(page)', text: 'box 0,0,0 red' },
    { role: 'builder', actions: [{ op: 'place', ...action }] },
    { role: 'builder', actions: [{ op: 'remove', ...action }], undo: true },
    { role: 'architect', name: '(page)', text: 'hello' },
  ]);
});

test.serial('choosing a plan answers the open question', async (t) => {
  const { world } = t.context;
  await world.tell('box 0,0,0');
  t.like(world.game.state(), { asking: true, activity: 'idle' });
  world.game.choosePlan(1);
  t.is(await world.tell(), 'Placed 1 green block.');
  t.like(world.game.state(), { asking: false, blocks: [[0, 0, 0, 'green']] });
  t.like(world.agent.turns.at(-1).dialog.at(-1), { text: 'plan B', proposal: [{ block: 'green' }] });
});

test.serial('a late line amends the build under way, and one undo takes it all back', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box -3,0,0 3,7,0 red' });
  await world.until(({ blocks }) => blocks.some(([, y]) => y >= 1));
  await world.tell('make that 1');
  t.deepEqual(world.replies, ['Placed 7 red blocks.']);
  t.is((await world.blocks()).length, 7);
  t.deepEqual(world.agent.turns.at(-1).blocks, []);
  await world.tell('undo');
  t.deepEqual(await world.blocks(), []);
});

test.serial('a late line that is no amendment waits for the build to end', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box -3,0,0 3,2,0 red' });
  await world.until(({ blocks }) => blocks.length > 0);
  await world.tell('hello');
  t.deepEqual(world.replies, ['Placed 21 red blocks.', 'Hello.']);
});

test.serial('stop ends a decision that never comes, and its line is not read again', async (t) => {
  const { world } = t.context;
  const working = world.agent.decide;
  world.agent.decide = () => new Promise(() => {});
  world.game.say({ text: 'box 0,0,0 red' });
  await world.until(({ activity }) => activity === 'thinking');
  t.is(await world.tell('stop'), 'Stopped.');
  world.agent.decide = working;
  t.is(await world.tell('box 1,0,0 blue'), 'Placed 1 blue block.');
});

test.serial('an agent’s fault is reported, and its note joins the report', async (t) => {
  const { world } = t.context;
  const working = world.agent.decide;
  world.agent.decide = () => Promise.reject(new Error('out of memory'));
  t.is(await world.tell('box 0,0,0 red'), 'Something went wrong: out of memory');
  world.agent.decide = async (turn) => ({ ...decide(turn), note: 'I chose the centre.' });
  t.is(await world.tell('box 0,0,0 blue'), 'Placed 1 blue block. I chose the centre.');
  world.agent.decide = working;
});

test.serial('thirty instructions at once meet a bounded queue, and paced replies', async (t) => {
  const { world } = t.context;
  const alex = await world.join('Alex');
  const working = world.agent.decide;
  const held = new Promise((resolve) => {
    world.until(({ chat }) => chat.filter(({ role }) => role === 'architect').length === 45).then(resolve);
  });
  world.agent.decide = (turn) => held.then(() => working(turn));
  for (let index = 0; index < 30; index++) {
    alex.bot.chat(`box ${(index % 10) - 5},0,${Math.floor(index / 10)} red`);
    if (index % 2 === 0) alex.bot.chat(index % 4 === 0 ? 'help' : 'status');
  }
  await alex.hears(/Placed 10 red blocks/);
  t.is(world.replies.filter((reply) => reply.startsWith('That is too much at once')).length, 1);
  t.is((await world.blocks()).length, 10);
  t.false(world.log.some((line) => line.includes('Trying again')));
});
