import { EventEmitter, once } from 'node:events';
import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import test from 'ava';
import { EmbeddedServer } from '#src/server/embedded.js';
import { temporaryHome } from '../game/world.js';

const home = temporaryHome();

test('a port in use is one line', async (t) => {
  const other = createServer().listen(0, '127.0.0.1');
  t.teardown(() => other.close());
  await once(other, 'listening');
  const { port } = other.address();
  await t.throwsAsync(EmbeddedServer.start({ port }), {
    name: 'InputError',
    message: `Port ${port} is in use; stop what uses it, or choose another with --server-port`,
  });
});

test('a damaged saved world is one line, and is left as it is', async (t) => {
  const worldFile = join(home, 'damaged.json');
  writeFileSync(worldFile, '{"version": 1, "blo');
  await t.throwsAsync(EmbeddedServer.start({ worldFile }), {
    name: 'InputError',
    message: `The saved world ${worldFile} is damaged or from a newer askmason; move it away to start afresh`,
  });
  t.is(readFileSync(worldFile, 'utf8'), '{"version": 1, "blo');
});

test('closing saves the last change', async (t) => {
  const worldFile = join(home, 'world.json');
  const server = await EmbeddedServer.start({ worldFile });
  await server.stage([[1, 2, 3, 'red']]);
  await server.close();
  t.deepEqual(JSON.parse(readFileSync(worldFile, 'utf8')), { version: 2, blocks: [[1, 7, 3, 'red_wool']] });
});

test('a save that fails is told once, and tried until it works', async (t) => {
  const worldFile = join(home, 'blocked.json');
  mkdirSync(`${worldFile}.new`);
  const warnings = new EventEmitter();
  const server = await EmbeddedServer.start({ worldFile, onWarning: (line) => warnings.emit('line', line) });
  t.teardown(() => server.close());
  const [[failed]] = await Promise.all([once(warnings, 'line'), server.stage([[1, 2, 3, 'red']])]);
  t.regex(failed, /^The world cannot be saved to .*blocked\.json .* Trying again/);
  rmdirSync(`${worldFile}.new`);
  t.deepEqual(await once(warnings, 'line'), [`The world is saved to ${worldFile} again.`]);
  t.deepEqual(JSON.parse(readFileSync(worldFile, 'utf8')).blocks, [[1, 7, 3, 'red_wool']]);
});
