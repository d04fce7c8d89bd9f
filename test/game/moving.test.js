import test from 'ava';
import { World } from './world.js';

let world;
let alex;
test.before(async () => {
  world = await World.open({ size: [15, 16, 15], origin: undefined, place: 'auto', isOperator: true });
  alex = await world.join('Alex');
});
test.afterEach(async (t) => t.deepEqual(await world.server.call('violations'), []));
test.after.always(() => world?.close());

/** Alex stands in that cell of the server's own zone, and looks at the ground three cells to the north. */
async function standAt(cell) {
  await world.move('Alex', cell);
  await alex.bot.lookAt(
    alex.bot.entity.position
      .clone()
      .set(...world.at(cell))
      .offset(0.5, 0, -2.5),
    true,
  );
  await world.untilBot((bot) => bot.players.Alex.entity.pitch < -0.4);
}

async function says(text) {
  const before = world.replies.length;
  alex.bot.chat(text);
  await world.until(() => world.replies.length > before);
  await world.tell();
  return world.replies.slice(before);
}

const position = (cell) => `(${world.at(cell).join(', ')})`;

test.serial('with no zone it chats, and takes one where the first instruction points', async (t) => {
  await standAt([20, 0, 0]);
  t.deepEqual(await says('hello'), ['Hello.']);
  t.regex((await says('undo'))[0], /^I have no zone yet/);
  t.false(world.game.state().isPlaced);
  t.deepEqual(await says('box here of glass'), [
    `I build in a zone of 15 by 15 blocks, centred on ${position([20, 0, -3])}.`,
    'Placed 1 glass block.',
  ]);
  t.deepEqual(await world.blocks(), ['20,0,-3,glass']);
});

test.serial('"come here" at the zone keeps it and its undo, and the edge is told', async (t) => {
  t.regex((await says('come here'))[0], /^I am here/);
  t.true(world.game.state().canUndo);
  alex.bot.chat('where is the zone?');
  await alex.hears(/The zone runs from/);
  await world.tell('stop');
  t.true(world.replies.some((reply) => reply.includes(`${position([13, -8, -10])} to ${position([27, 15, 4])}`)));
});

test.serial('a call from nearby costs no undo without a yes, and it says that it cannot follow', async (t) => {
  t.regex((await says('build here'))[0], /^That is in my zone\./);
  await standAt([35, 0, 0]);
  t.regex((await says('come over here'))[0], /^You are outside my zone\. Shall I move .* no longer undo it\./);
  t.deepEqual(await says('nah'), ['Left as it is.']);
  for (const line of ['follow me', 'can you follow me around?'])
    t.regex((await says(line))[0], /^I cannot follow you around\. Say "come here"/);
  t.deepEqual(await says('give me some diamonds'), ['I cannot do that. I only place and remove blocks.']);
  t.like(world.game.state(), { canUndo: true, origin: world.at([20, 0, -3]) });
});

test.serial('asked for something further off, it offers to move, and builds there after a yes', async (t) => {
  await standAt([40, 0, 0]);
  t.regex((await says('box here of bricks'))[0], /^That place is outside my zone\. Shall I move .* Say yes or no\.$/);
  t.deepEqual(await says('no'), ['Left as it is.']);
  await says('box here of bricks');
  t.deepEqual(await says('yes'), [
    `The zone is now centred on ${position([40, 0, -3])}, and the old build stays.`,
    'Placed 1 brick block.',
  ]);
  t.deepEqual(await world.blocks(), ['20,0,-3,glass', '40,0,-3,bricks']);
});

test.serial('after a no, a build with no place goes in the zone, and it does not ask again', async (t) => {
  await standAt([40, 0, -16]);
  t.regex((await says('box 2,0,2 of glass'))[0], /^You are away from my zone/);
  t.deepEqual(await says('no'), ['Placed 1 glass block.']);
  t.deepEqual(await says('box 3,0,2 of glass'), ['Placed 1 glass block.']);
});

test.serial('called from afar it comes, and is there after a restart', async (t) => {
  await standAt([40, 0, 30]);
  t.regex((await says('Mason, come here'))[0], /^The zone is now centred/);
  await world.restartMason();
  t.like(world.game.state(), { isPlaced: true, origin: world.at([40, 0, 23]), ground: 'grass_block' });
});

test.serial('back where it has built, those blocks are its own again', async (t) => {
  await standAt([21, 0, 0]);
  await says('Mason, build here');
  t.is((await says('clear'))[0], 'Remove the 1 block in the zone? Say yes or no.');
  t.deepEqual(await says('yes'), ['Removed 1 glass block.']);
});
