import test from 'ava';
import fc from 'fast-check';
import { StateFromUpdates } from '#src/web/client/live/state.js';
import { Updates } from '#src/web/updates.js';

const sorted = (blocks) => blocks.map(String).sort();

test('a page that follows the updates, from the start or from later on, has the grid', (t) => {
  const small = fc.integer({ min: -2, max: 2 });
  const block = fc.tuple(small, small, small, fc.constantFrom('stone', 'air', 'glass'));
  const grid = fc.uniqueArray(block, { selector: (cell) => String(cell.slice(0, 3)) });
  const follows = (grids) => {
    const [updates, page] = [new Updates(), new StateFromUpdates()];
    for (const blocks of grids) {
      const update = updates.next({ blocks });
      t.deepEqual(sorted(page.after(update).blocks), sorted(blocks));
      t.deepEqual(sorted(new StateFromUpdates().after(updates.whole(update)).blocks), sorted(blocks));
    }
  };
  fc.assert(fc.property(fc.array(grid), follows), { seed: 1, numRuns: 30 });
});

test('one more block beside thousands sends that block, and no plan again', (t) => {
  const blocks = Array.from({ length: 4225 }, (_, n) => [(n % 65) - 32, 0, Math.floor(n / 65) - 32, 'stone']);
  const decision = { plans: [{ actions: [{ op: 'place', at: [0, 1, 0], block: 'glass' }] }] };
  const updates = new Updates();
  t.deepEqual(updates.next({ blocks, decision }).explained.planWords, ['Place 1 glass block']);
  t.deepEqual(updates.next({ blocks: [...blocks, [0, 1, 0, 'glass']], decision }), {
    grid: { isWhole: false, set: [[0, 1, 0, 'glass']], emptied: [] },
  });
});

test('a fence gets an arm when its neighbour arrives', (t) => {
  const updates = new Updates();
  const post = (x) => [x, 0, 0, 'oak_fence'];
  t.regex(updates.next({ blocks: [post(0)] }).grid.set[0][3], /east=false/);
  t.regex(updates.next({ blocks: [post(0), post(1)] }).grid.set[0][3], /east=true/);
});
