import test from 'ava';
import { planNames } from '#src/web/plan-names.js';
import { place } from './scripted-agent.js';

test("a plan's own words are its name, and namesakes are told apart by a material or a cell", (t) => {
  const plan = (words, ...parts) => ({ words, actions: place(...parts) });
  t.deepEqual(
    planNames([
      plan('a wall', 'stone', [0, 0, 0]),
      plan('a wall', 'bricks', [0, 0, 0]),
      plan('a tree', 'oak_log', [1, 0, 0]),
      plan('a tree', 'oak_log', [5, 0, 0]),
    ]),
    ['A wall, with stone', 'A wall, with bricks', 'A tree at 1, 0, 0', 'A tree at 5, 0, 0'],
  );
});
