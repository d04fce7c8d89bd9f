import test from 'ava';
import { scoreBuild } from '#src/replay/build-metrics.js';

const place = (block, ...cells) => cells.map((at) => ({ op: 'place', at, block }));

test('in a large zone, different shifts are not counted as one', (t) => {
  const planned = place('stone', [0, 0, -25], [0, 0, 25]);
  t.like(scoreBuild(planned, place('stone', [0, 0, 25], [1, 0, -25])), { shared: 1, aligned: 1 });
});

test("a block's state turns with it, and a default state equals its absence", (t) => {
  const north = place('oak_stairs', [0, 0, 0], [1, 0, 0]);
  t.is(scoreBuild(north, place('oak_stairs[facing=north]', [0, 0, 0], [1, 0, 0])).shared, 2);
  t.is(scoreBuild(north, place('oak_stairs[facing=east]', [9, 0, 0], [9, 0, 1])).aligned, 2);
  t.is(scoreBuild(north, place('oak_stairs[facing=north]', [9, 0, 0], [9, 0, 1])).aligned, 1);
});
