import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { readWorlds, startingWorlds } from '#src/web/worlds.js';
import { scratchFolder } from './scratch.js';

function read(t, content) {
  const path = join(scratchFolder(t), 'worlds.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return readWorlds(path);
}

const withBlocks = (...blocks) => ({ version: 1, worlds: [{ name: 'dot', blocks }] });

test("the demo's first world is one blue block, and every world has examples", (t) => {
  const worlds = startingWorlds();
  t.deepEqual(worlds.find(({ name }) => name === 'one-blue-block').blocks, [[0, 0, 0, 'blue']]);
  t.true(worlds.every(({ examples }) => examples.length > 0));
});

test('a file as Windows saves it reads the same', (t) => {
  const text = `\uFEFF${JSON.stringify(withBlocks([0, 0, 0, 'Red']), null, 2).replaceAll('\n', '\r\n')}`;
  t.deepEqual(read(t, text), [
    { name: 'dot', title: 'dot', kind: 'classic', blocks: [[0, 0, 0, 'red']], things: [], examples: [] },
  ]);
});

test('a fault is named with its world', (t) => {
  const refuses = (content, message) => t.throws(() => read(t, content), { name: 'InputError', message });
  refuses(withBlocks([0, 9, 0, 'red']), /world "dot": blocks\[0\]: .* is outside the zone/);
  refuses(withBlocks([0, 0, 0, 'pink']), /world "dot": .*expected one of red, orange/);
  refuses({ version: 3, worlds: [] }, /version: expected 1 or 2 \(a later version needs a newer askmason\)/);
  refuses({ version: 1, worlds: [...withBlocks().worlds, ...withBlocks().worlds] }, /two worlds have this name/);
  refuses('{', /is not valid JSON/);
});

test('an open world is made of things and real blocks', (t) => {
  const world = {
    name: 'farm',
    kind: 'open',
    things: [{ word: 'hut', at: [8, 0] }],
    blocks: [[-9, 0, 0, 'minecraft:stone']],
  };
  const [{ blocks }] = read(t, { version: 2, worlds: [world] });
  t.deepEqual(
    blocks.filter(([x]) => x < 0),
    [[-9, 0, 0, 'stone']],
  );
  t.true(blocks.some(([, , , material]) => material.includes('_door')));
  const things = [{ word: 'dragon', at: [0, 0] }];
  t.throws(() => read(t, { version: 2, worlds: [{ ...world, things }] }), { message: /expected a thing/ });
});
