import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import test from 'ava';
import { journalRecordings } from '#src/replay/journal-games.js';
import { EmbeddedServer } from '#src/server/embedded.js';
import { joinAs, temporaryHome } from '../game/world.js';
import { box } from '../minecraft/building/simulation.js';
import { SCRIPTED, startCommand } from './running-command.js';

temporaryHome();
let server;
test.before(async () => {
  server = await EmbeddedServer.start({ senderIds: true });
});
test.after.always(() => server?.close());

const startJoin = (t, ...more) =>
  startCommand(
    t,
    'join',
    '--host',
    server.host,
    '--port',
    server.port,
    '--zone',
    server.origin.join(),
    ...SCRIPTED,
    ...more,
  );

test.serial('after a kill -9 in mid-build it tidies, says what is undone, and can still undo', async (t) => {
  const alex = await joinAs('Alex', server);
  t.teardown(alex.close);
  const first = startJoin(t, '--architect', 'Alex');
  await first.prints(/Mason has joined .* \(Minecraft 1\.21\.4\)/);
  alex.bot.chat('box 5,0,5 blue');
  await alex.hears(/Placed 1 blue block/);
  // A level that takes no block holds Mason up, with supports standing, however late the kill comes.
  await server.call('protect', box([-5, 8, -5], [5, 8, 5]));
  alex.bot.chat('box -5,8,-5 -1,8,-1 red');
  await once(alex.bot, 'blockUpdate');
  first.child.kill('SIGKILL');
  await alex.hears(/Mason left the game/);
  await server.call('protect', []);
  t.true((await server.call('changes')).some(([, , , name]) => name === 'red_wool'));

  const second = startJoin(t, '--architect', 'Alex');
  const report = await alex.hears(/interrupted/);
  t.regex(
    report,
    /^<Mason> @Alex I was interrupted\. Changed nothing\. Tidied .* Left undone: place 25 red blocks\. Say "continue"/,
  );
  alex.bot.chat('undo');
  await alex.hears(/Undo: Removed 1 blue block/);
  t.deepEqual(await server.call('changes'), []);
  t.deepEqual(await server.call('violations'), []);

  const [, file] = await second.prints(/Journal: (.*)/);
  second.child.kill('SIGINT');
  t.is(await second.status, 0);
  const [{ turns }] = journalRecordings(readFileSync(file, 'utf8'), 'game');
  t.deepEqual(
    turns.map(({ dialog }) => dialog.at(-1).text),
    ['box 5,0,5 blue', 'box -5,8,-5 -1,8,-1 red'],
  );
});

test.serial('two Masons that obey anyone do not answer each other', async (t) => {
  const alex = await joinAs('Alex', server);
  t.teardown(alex.close);
  const bots = ['Mason', 'Stone'].map((name) => startJoin(t, '--anyone', '--username', name));
  await Promise.all(bots.map((bot) => bot.prints(/Journal/)));
  for (const name of ['Mason', 'Stone', 'Mason']) {
    alex.bot.chat(`${name}, hello`);
    await alex.hears(new RegExp(`<${name}> @Alex Hello`));
  }
  t.is(alex.heard.filter((line) => /^<(Mason|Stone)>/.test(line)).length, 3);
});

test.serial(
  'with no --zone it takes one where it is called, and an item that is denied costs only its own blocks',
  async (t) => {
    const alex = await joinAs('Alex', server);
    t.teardown(alex.close);
    await server.call('denyItems', ['gold_block']);
    const address = ['--host', server.host, '--port', server.port];
    const flags = [...address, '--architect', 'Alex', '--username', 'Brick', '--size', '9x8x9', ...SCRIPTED];
    const refused = startCommand(t, 'join', ...flags);
    t.is(await refused.status, 1);
    t.regex(refused.output, /^askmason: --size needs the open world/);

    const bot = startCommand(t, 'join', ...flags, '--agent-version', '2');
    await bot.prints(/Say "Brick, come here"/);
    alex.bot.chat('Brick, come here');
    await alex.hears(/zone of 9 by 9/);
    alex.bot.chat('Brick, box 0,0,0 of gold_block; box 2,0,0 of stone_bricks');
    t.regex(await alex.hears(/Placed/), /Placed 1 stone brick.*the server will not give me .*gold/);
    t.like(await server.call('changes'), { length: 1, 0: { 3: 'stone_bricks' } });
    t.deepEqual(await server.call('violations'), []);
    bot.child.kill('SIGINT');
    t.is(await bot.status, 0);
  },
);

test.serial('the wrong version, and a server that is gone, are each one line and a failure', async (t) => {
  const wrong = startJoin(t, '--anyone', '--version', '1.20.1');
  t.is(await wrong.status, 1);
  t.regex(wrong.output, /^askmason: [^\n]*Please use Minecraft 1\.21\.4[^\n]*--version\n$/);
  await server.close();
  const gone = startJoin(t, '--anyone');
  t.is(await gone.status, 1);
  t.regex(gone.output, /^askmason: No Minecraft server answers at [^\n]*\n$/);
});
