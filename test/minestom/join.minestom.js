// The real `join`, with the shipped ensemble, on a server that shares no code with mineflayer.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import test from 'ava';
import mineflayer from 'mineflayer';
import { Vec3 } from 'vec3';
import { spokenVersion } from '#src/minecraft/connection/version.js';
import { SCRIPTED, startCommand, watchOutput } from '../cli/running-command.js';
import { eventually, joinAs, temporaryHome } from '../game/world.js';

const VERSIONS = ['1.21.8', '26.1.2'];
const FOLDER = process.env.ASKMASON_MINESTOM ?? '';
const host = '127.0.0.1';

async function startMinestom(t, version) {
  if (!existsSync(join(FOLDER, version)))
    throw new Error('Run "test/minestom/install FOLDER", and set ASKMASON_MINESTOM to that folder');
  const source = fileURLToPath(new URL('TestServer.java', import.meta.url));
  const java = join(FOLDER, 'java/bin/java');
  const server = watchOutput(t, spawn(java, ['-XX:TieredStopAtLevel=1', '-cp', join(FOLDER, version, '*'), source]));
  const [, port] = await server.prints(/Listening on port (\d+)/);
  return { server, port: Number(port) };
}

/** The blocks above the ground around the zone, as a player sees them. */
function blocksSeenBy(bot) {
  const blocks = [];
  for (let x = -7; x <= 7; x++)
    for (let z = -7; z <= 7; z++)
      for (let y = 0; y < 10; y++) {
        const name = bot.blockAt(new Vec3(x, 64 + y, z))?.name;
        if (name !== 'air') blocks.push(`${x},${y},${z},${name}`);
      }
  return blocks;
}

test('the newest version that mineflayer speaks is among those tested', (t) => {
  t.true(VERSIONS.map(spokenVersion).includes(mineflayer.latestSupportedVersion));
});

for (const version of VERSIONS)
  test.serial(
    `on ${version} it logs in, takes a pack, asks, builds, whispers and undoes, in both worlds`,
    async (t) => {
      const { server, port } = await startMinestom(t, version);
      const alex = await joinAs('Alex', { host, port });
      t.teardown(alex.close);
      const sees = async (...blocks) => {
        const isSeen = () => String(blocksSeenBy(alex.bot)) === String(blocks);
        await eventually(alex.bot, 'physicsTick', isSeen).catch(() => {});
        t.deepEqual(blocksSeenBy(alex.bot), blocks);
      };
      const config = { host, port, zone: [0, 64, 0], architect: 'Alex', loginLine: '/login hunter2' };
      writeFileSync(join(temporaryHome(), 'config.json'), JSON.stringify(config));
      const mason = startCommand(t, 'join');
      const [, journal] = await mason.prints(/Journal: (.*)/);
      await server.prints(/Mason answered the pack: SUCCESSFULLY_LOADED/);
      await mason.prints(/The server asks for a login/);

      alex.bot.chat('put a block in the middle');
      await alex.hears(/<Mason> @Alex .*\?/);
      alex.bot.chat('blue');
      await alex.hears(/<Mason> @Alex Placed 1 blue/);
      await sees('0,0,0,blue_wool');
      alex.bot.chat('put three red blocks on top of the blue block');
      await alex.hears(/<Mason> @Alex Placed 3 red/);
      await sees('0,0,0,blue_wool', '0,1,0,red_wool', '0,2,0,red_wool', '0,3,0,red_wool');
      alex.bot.chat('/msg Mason status');
      await alex.hears(/^From Mason: I am /);
      alex.bot.chat('undo');
      await alex.hears(/<Mason> @Alex Undo/);
      await sees('0,0,0,blue_wool');

      t.notRegex(server.output, /Error|another pack|Mason left/);
      mason.child.kill('SIGINT');
      t.is(await mason.status, 0);
      t.notRegex(mason.output + readFileSync(journal, 'utf8'), /hunter2/);

      const open = startCommand(t, 'join', '--size', '15x10x15', ...SCRIPTED, '--agent-version', '2');
      await open.prints(/The zone is 15 x 10 x 15/);
      alex.bot.chat('box 2,0,0 2,1,0 of stone_bricks; box 4,3,0 of glass');
      await alex.hears(/<Mason> @Alex Placed/);
      await sees('0,0,0,blue_wool', '2,0,0,stone_bricks', '2,1,0,stone_bricks', '4,3,0,glass');
      alex.bot.chat('undo');
      await alex.hears(/<Mason> @Alex Undo/);
      await sees('0,0,0,blue_wool');
      t.notRegex(server.output, /Error/);
    },
  );
