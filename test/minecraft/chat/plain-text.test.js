import test from 'ava';
import fc from 'fast-check';
import { chatLines } from '#src/minecraft/chat/plain-text.js';
import { judgeText } from '#src/server/rules.js';

test('a long text is split between words, and each line keeps the prefix', (t) => {
  const half = 'word '.repeat(50).trim();
  t.deepEqual(chatLines('@Alex ', `${half}\n/op §cSam`), [`@Alex ${half}`, '@Alex /op Sam']);
});

test('no text becomes a command, or a line that a server kicks for', (t) => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('/', '\n/op me', ' ', '§', '§§c', '\x7f', '🧱'.repeat(140), 'x'.repeat(255)),
  );
  const property = fc.property(fc.array(piece), fc.constantFrom('', '@Al '), (pieces, prefix) =>
    chatLines(prefix, pieces.join('')).every(
      (line) => !judgeText(line) && !line.startsWith('/') && line.isWellFormed(),
    ),
  );
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 500 }));
});
