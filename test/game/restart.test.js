import fs, { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import test from 'ava';
import { recordedGames } from '#src/journal/recorded-turns.js';
import { temporaryHome, World } from './world.js';

const home = temporaryHome();
cpSync(fileURLToPath(new URL('../fixtures/released/327f4b1/home', import.meta.url)), home, { recursive: true });
let world;
test.before(async () => {
  const server = { worldFile: join(home, 'demo-world.json') };
  world = await World.open({ home, server, journalFolder: join(home, 'journals', 'demo') });
});
test.afterEach(async (t) => t.deepEqual(await world.server.call('violations'), []));
test.after.always(() => world?.close());

const afresh = () => world.game.stage([], { isNewGame: true });

test.serial('a game of the first release goes on: its world, chat, undo, redo and saved build', async (t) => {
  const released = await world.blocks();
  t.is(world.game.state().blocks.length, 6);
  t.like(world.game.state().chat[1], { role: 'builder', text: 'In which colour should I build the blocks?' });
  t.is(await world.tell('redo'), 'Redo: Placed 1 purple block.');
  t.is(await world.tell('undo 3 times'), 'Undo, 3 turns: Removed 1 yellow, 1 green and 1 purple block.');
  t.is(await world.tell('box 3,0,3 red'), 'Placed 1 red block.');
  t.is(world.agent.turns[0].dialog[0].text, 'put three blocks on top of the blue block');
  await world.tell('load sample', 'yes');
  t.deepEqual(await world.blocks(), released);
  t.true(world.game.journal.file.endsWith('game-0001.jsonl'));
  t.is(recordedGames(readFileSync(world.game.journal.file, 'utf8'), 'demo')[0].turns.length, 6);
});

test.serial('the chat and the open question are there after a restart, be it the agent’s or the game’s', async (t) => {
  await afresh();
  await world.tell('status', 'box 0,0,0');
  const { chat } = world.game.state();
  await world.restartMason();
  t.like(world.game.state(), {
    chat,
    asking: true,
    question: { text: 'Which colour?' },
    decision: { aspect: 'color' },
  });
  t.is(await world.tell('green'), 'Placed 1 green block.');
  await world.tell('clear');
  await world.restartMason();
  t.like(world.game.state(), { asking: false, question: { isYesNo: true } });
  t.is(await world.tell('yes'), 'Removed 1 green block.');
});

test.serial('trust outlasts a new game and a restart, until it is taken back', async (t) => {
  const sam = await world.join('Sam');
  await world.tell('trust Sam');
  await afresh();
  await world.restartMason();
  await world.untilBot((bot) => bot.players.Sam);
  sam.bot.chat('Mason, hello');
  await sam.hears(/@Sam Hello/);
  t.is(await world.tell('untrust Alex'), 'Alex was named when I was started, so only a restart can change that.');
  t.is(await world.tell("don't trust sam any more"), 'Sam is no longer an architect.');
  await world.restartMason();
  await world.untilBot((bot) => bot.players.Sam);
  sam.bot.chat('Mason, hello');
  await sam.hears(/I build only for my architects/);
  sam.close();
});

test.serial('after a crash the report waits for its architect, and "continue" finishes the build', async (t) => {
  await afresh();
  const alex = await world.join('Alex');
  alex.bot.chat('Mason, box -5,0,0 5,1,0 red');
  await world.until(({ blocks }) => blocks.length > 0);
  alex.close();
  await world.restartMason({ crash: true });
  await world.restartMason();
  const back = await world.join('Alex');
  t.regex(await back.hears(/<Mason>/), /^<Mason> @Alex I was interrupted\. Placed \d+ red .*Say "continue"/);
  back.bot.chat('Mason, continue');
  await back.hears(/@Alex Placed/);
  t.is((await world.blocks()).length, 22);
  t.is(world.game.journal.history.unheard.size, 0);
  t.is(world.game.journal.history.builds.undoable.length, 1);
});

test.serial('on a full disk it builds nothing and says why, and goes on once there is room', async (t) => {
  await afresh();
  const { appendFileSync } = fs;
  t.teardown(() => Object.assign(fs, { appendFileSync }));
  fs.appendFileSync = (file, text) => {
    appendFileSync(file, text.slice(0, 20));
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  };
  const full = 'I cannot write my journal (the disk is full), so I build nothing until I can.';
  t.is(await world.tell('box 0,0,0 red'), full);
  t.deepEqual(await world.blocks(), []);
  fs.appendFileSync = appendFileSync;
  await world.tell('box 1,0,0 blue');
  for (const line of readFileSync(world.game.journal.file, 'utf8').trim().split('\n'))
    t.notThrows(() => JSON.parse(line));
  await world.restartMason();
  t.is(await world.tell('undo'), 'Undo: Removed 1 blue block.');
});
