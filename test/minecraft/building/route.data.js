import test from 'ava';
import { dataFolder } from '#src/cli/data-option.js';
import { readTargets } from '#src/lab/corpora/targets.js';
import { simulate } from './simulation.js';

test('each MDC target has a lawful route, and together they need few ticks', (t) => {
  const targets = readTargets(dataFolder({}));
  t.is(targets.length, 153);
  let ticks = 0;
  for (const { name, blocks } of targets) {
    const outcome = simulate({ blocks: blocks.map(([x, y, z, color]) => [x, y, z, `${color}_wool`]) });
    t.deepEqual([outcome.faults, outcome.wrong, outcome.failures], [[], [], []], name);
    ticks += outcome.ticks;
  }
  // Nine blocks a second at 20 ticks, counted and not timed.
  t.true(targets.flatMap(({ blocks }) => blocks).length / ticks > 9 / 20);
});
