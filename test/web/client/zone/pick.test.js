import test from 'ava';
import { FACINGS, shift, stepTowards } from '#agent/world/cell.js';
import { Zone } from '#agent/world/zone.js';
import { Camera } from '#src/web/client/zone/camera.js';
import { pickAlong } from '#src/web/client/zone/pick.js';
import { Picture } from '#src/web/client/zone/picture.js';

/** A click on the pixel at which the camera draws a point. */
function clickOn(point, contents, facing = 'north') {
  const picture = new Picture(contents);
  const camera = Object.assign(new Camera(), { zone: picture.zone });
  if (facing === 'down') camera.lookDown();
  else camera.face(facing);
  const [x, y] = camera.projection(800, 500)(point);
  return pickAlong(picture, camera.eye, camera.rayThrough(x, y, 800, 500));
}

test('from every side, a click on a face picks its block and the cell beside it', (t) => {
  const at = [2, 1, -3];
  const contents = { blocks: [[...at, 'red']] };
  for (const facing of FACINGS) {
    const near = shift([2, 1.5, -3], stepTowards(facing), -0.5);
    t.deepEqual(clickOn(near, contents, facing), { at, beside: shift(at, stepTowards(facing), -1), block: 'red' });
    t.deepEqual(clickOn([2, 2, -3], contents, facing).beside, [2, 2, -3]);
  }
});

test('a click on the ground picks the cell that rests on it, also in a hole, and nothing outside the zone', (t) => {
  const meadow = { zone: new Zone([65, 64, 65], 'grass_block'), blocks: [[0, -1, 0, 'air']] };
  t.deepEqual(clickOn([-4, 0, 3], { blocks: [] }), { at: [-4, 0, 3], beside: [-4, 0, 3] });
  t.deepEqual(clickOn([30, 0, -31], meadow), { at: [30, 0, -31], beside: [30, 0, -31] });
  t.deepEqual(clickOn([0, -1, 0], meadow, 'down').at, [0, -1, 0]);
  t.is(clickOn([7, 0, 3], { blocks: [] }), undefined);
  t.is(clickOn([0, 70, 0], meadow), undefined);
});
