import test from 'ava';
import { parseSize, zoneSizeFor } from '#src/game/choose-world.js';

const both = { worlds: ['classic', 'open'] };
const origin = [0, 5, 0];

test('the world is open by default only if the agent knows it, and a zone with no size stays classic', (t) => {
  t.deepEqual(zoneSizeFor(both, {}), { size: [33, 32, 33] });
  t.deepEqual(zoneSizeFor(both, { origin }), { size: undefined });
  t.deepEqual(zoneSizeFor(both, { origin, size: [11, 9, 11] }), { size: [11, 9, 11] });
  t.regex(zoneSizeFor({}, {}).note, /only the classic world/);
  t.deepEqual(zoneSizeFor({}, { origin }), {});
  t.throws(() => zoneSizeFor({}, { size: [11, 9, 11] }), {
    name: 'InputError',
    message: /^--size needs the open world/,
  });
});

test('a size is read as people type it, and a bad one is named', (t) => {
  for (const text of ['33x20x15', '33 X 20 X 15', '33×20×15', '33,20,15']) t.deepEqual(parseSize(text), [33, 20, 15]);
  const faults = { '33x20': /as in 33x32x33/, '32x20x32': /try 33 x 20 x 33/, '99x1x1': /to 65 x 64 x 65/ };
  for (const [text, message] of Object.entries(faults))
    t.throws(() => parseSize(text), { name: 'InputError', message });
});
