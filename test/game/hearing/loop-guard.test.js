import test from 'ava';
import { LoopGuard } from '#src/game/hearing/loop-guard.js';

test('only quick exchanges with nothing built count as a loop, and the rest ends', (t) => {
  const guard = new LoopGuard();
  const loops = (name, gapMs, builds = () => false) =>
    Array.from({ length: 8 }, (_, index) => guard.noteResponse(name, builds(index), index * gapMs)).includes(true);
  t.deepEqual(
    [loops('Slow', 5000), loops('Busy', 1000, (index) => index === 4), loops('Bot', 1000)],
    [false, false, true],
  );
  t.deepEqual([guard.ignores('Bot', 8000), guard.ignores('Bot', 68_000)], [true, false]);
});
