import { join } from 'node:path';
import test from 'ava';
import { EmbeddedServer } from '#src/server/embedded.js';
import { temporaryHome, World } from './world.js';

const worldFile = join(temporaryHome(), 'world.json');
let world;
test.before(async () => {
  world = await World.open({ server: { worldFile } });
});
test.after.always(() => world?.close());

/** Leaves a block of the first part standing, and supports of the second, when the connection goes. */
async function interrupt(cut) {
  await world.game.stage([], { isNewGame: true });
  await world.tell('box 5,0,5 blue');
  world.game.say({ text: 'box -5,8,-5 -1,8,-1 red' });
  await world.until(({ blocks }) => blocks.some(([, y]) => y === 1));
  const back = world.until(({ activity }) => activity === 'disconnected');
  await cut();
  await back;
  await world.until(() => world.replies.length === 2);
  await world.tell();
}

async function checkRecovery(t) {
  t.regex(
    world.replies[1],
    /^I was interrupted\. .*Tidied \d cells?.* Left undone: place \d+ red blocks\. Say "continue" for the rest\.$/,
  );
  const built = (await world.blocks()).filter((block) => block.includes('red'));
  t.deepEqual(
    built.filter((block) => !block.includes(',8,')),
    [],
  );
  if (built.length > 0) await world.tell('undo');
  t.is(await world.tell('undo'), 'Undo: Removed 1 blue block.');
  t.deepEqual(await world.blocks(), []);
  t.deepEqual(await world.server.call('violations'), []);
}

test.serial('after a kick in flight it comes back, takes its supports down, and can still undo', async (t) => {
  await interrupt(() => world.server.call('kick', 'Mason', 'Back in a moment'));
  t.true(world.log.includes('The server sent Mason away: "Back in a moment". Trying again in 0.1 s.'));
  await checkRecovery(t);
});

test.serial('the same after a restart of the server, whose world survives', async (t) => {
  await interrupt(async () => {
    await world.server.close();
    world.server = await EmbeddedServer.start({ worldFile, port: world.server.port });
  });
  await checkRecovery(t);
});

test.serial('a ban ends the game with one line, and no retry', async (t) => {
  await world.server.call('kick', 'Mason', 'You are banned from this server.');
  await t.throwsAsync(world.running.ended, {
    name: 'InputError',
    message: 'The server sent Mason away: "You are banned from this server."; run "/pardon Mason" on the server',
  });
  t.is(await world.tell('box 0,0,0 red'), 'I am not connected to the world. Say it again when I am back.');
});
