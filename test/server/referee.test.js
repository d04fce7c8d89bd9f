import { once } from 'node:events';
import test from 'ava';
import { Vec3 } from 'vec3';
import { Hotbar } from '#src/minecraft/building/hotbar.js';
import { EmbeddedServer } from '#src/server/embedded.js';
import { eventually, joinAs } from '../game/world.js';

let server;
test.before(async () => {
  server = await EmbeddedServer.start();
});
test.after.always(() => server?.close());

async function join(t, name) {
  const player = await joinAs(name, server);
  t.teardown(player.close);
  await eventually(player.bot, 'physicsTick', () => player.bot.entity.onGround);
  return player;
}

const rulesBrokenBy = async (name) =>
  (await server.call('violations')).flatMap(({ player, rule }) => (player === name ? [rule] : []));

test.serial('it refuses and counts each unlawful click and move', async (t) => {
  const { bot, hears } = await join(t, 'Rogue');
  // The server places a newcomer twice, and ignores what they do in between.
  bot.chat('here');
  await hears(/here/);
  new Hotbar(bot).hold(bot.registry.itemsByName.red_wool.id);
  const feet = bot.entity.position.floored();
  const [up, north] = [new Vec3(0, 1, 0), new Vec3(0, 0, -1)];
  const place = (offset, face) =>
    bot._genericPlace({ position: feet.offset(...offset) }, face, { forceLook: 'ignore' });
  await place([0, -1, -9], up);
  await place([0, 2, -2], up);
  await place([0, -1, -2], north);
  await place([0, -1, 0], up);
  bot._client.write('block_dig', { status: 0, location: feet.offset(9, -1, 0), face: 1, sequence: 0 });
  await place([0, -1, -1], up);
  await eventually(bot, 'blockUpdate', () => bot.blockAt(feet.plus(north)).name === 'red_wool');

  bot.entity.position.z -= 2;
  await once(bot, 'forcedMove');
  t.deepEqual(bot.entity.position.floored(), feet);
  bot.chat('done');
  await hears(/done/);
  t.deepEqual(await rulesBrokenBy('Rogue'), [
    'reach',
    'against-air',
    'full-cell',
    'inside-player',
    'reach',
    'through-blocks',
  ]);
  t.deepEqual(await server.call('changes'), [[...feet.plus(north).toArray(), 'red_wool']]);
});

for (const [name, rule, lines] of [
  ['Spammer', 'chat-rate', Array(30).fill('hello')],
  ['Painter', 'chat-text', ['§chello']],
])
  test.serial(`it kicks for ${rule}`, async (t) => {
    const { bot } = await join(t, name);
    const kicked = once(bot, 'kicked');
    for (const line of lines) bot.chat(line);
    await kicked;
    t.is((await rulesBrokenBy(name))[0], rule);
  });
