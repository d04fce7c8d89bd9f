// The whole agent in a game, with scripted members: things, changes to them, and saved builds as things.
import test from 'ava';
import { scriptedMind } from '../agent/scripted-members.js';
import { shareWorld } from './world.js';

const agent = scriptedMind({
  'a small oak hut': 'make #hut scale small of #oak',
  'make the roof brick': 'alter @hut with #roof #brick',
  'add a storey': 'alter @hut with #storey',
  'a stone wall 3 long': 'make wall long #3 of #stone',
  'put my barn here': 'make #barn at here',
  'a small oak barn': 'make #barn scale small of #oak',
});
shareWorld(test, { agent, size: [33, 32, 33], place: 'commands', isOperator: true });

async function tell(world, text, more) {
  world.game.say({ text, stands: [0, 0, 14], ...more });
  return world.tell();
}

test.serial('a thing is changed after a restart, by the difference, and one undo takes each change back', async (t) => {
  const { world } = t.context;
  await tell(world, 'a small oak hut');
  const hut = await world.blocks();
  await world.restartMason();
  t.regex(await tell(world, 'make the roof brick'), /^Replaced \d+ .*with brick/);
  const roofed = await world.blocks();
  const [built, changed] = world.game.journal.history.builds.undoable.map(({ changes }) => changes.length);
  t.true(changed < built / 2);
  await tell(world, 'add a storey');
  t.true((await world.blocks()).length > hut.length);
  await tell(world, 'undo');
  t.deepEqual(await world.blocks(), roofed);
  await world.restartMason();
  await tell(world, 'undo');
  t.deepEqual(await world.blocks(), hut);
  t.regex(await tell(world, 'make the roof brick'), /^Replaced/);
});

test.serial('a starting world brings its things, and undoing a reset brings the earlier ones back', async (t) => {
  const { world } = t.context;
  const things = () => world.game.journal.history.dialog.things;
  await tell(world, 'a small oak hut');
  const [{ blocks }, [hut]] = [world.game.state(), things()];
  await world.game.reset([]);
  t.deepEqual(things(), []);
  await world.restartMason();
  await tell(world, 'undo');
  t.deepEqual(things(), [hut]);
  await tell(world, 'redo');
  t.deepEqual(things(), []);
  await world.game.reset(blocks, { things: [hut] });
  t.regex(await tell(world, 'make the roof brick'), /^Replaced/);
  t.notDeepEqual(things()[0].materials, hut.materials);
  await t.throwsAsync(world.game.reset([[17, 0, 0, 'stone']]), { message: /does not fit a zone of 33 x 32 x 33/ });
});

test.serial('a saved build is a thing by its name, which still means any such thing after "a"', async (t) => {
  const { world } = t.context;
  await tell(world, 'a stone wall 3 long');
  const { length } = await world.blocks();
  await world.tell('save my barn', 'undo');
  t.regex(await tell(world, 'put my barn here', { at: [12, 0, -12] }), new RegExp(`^Placed ${length} stone blocks`));
  t.true((await world.blocks()).includes('12,0,-12,stone'));
  await tell(world, 'a small oak barn');
  t.deepEqual(
    world.game.journal.history.dialog.things.map(({ kind }) => kind === 'saved'),
    [true, false],
  );
});

test.serial('a build that is saved and loaded keeps its things', async (t) => {
  const { world } = t.context;
  const things = () => world.game.journal.history.dialog.things;
  await tell(world, 'a small oak hut');
  const [hut] = things();
  await world.tell('save home', 'undo');
  await tell(world, 'a small oak barn');
  await world.tell('load home', 'yes');
  await world.restartMason();
  t.deepEqual(things(), [{ ...hut, id: 2 }]);
  await tell(world, 'make the roof brick');
  t.notDeepEqual(things()[0].materials, hut.materials);
  await world.tell('undo', 'undo');
  t.deepEqual(
    things().map(({ word }) => word),
    ['barn'],
  );
});
