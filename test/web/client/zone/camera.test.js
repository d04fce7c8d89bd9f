import test from 'ava';
import { FACINGS, stepTowards, turnFacing } from '#agent/world/cell.js';
import { Zone } from '#agent/world/zone.js';
import { Camera } from '#src/web/client/zone/camera.js';

test('from every side, what the page calls right is drawn on the right', (t) => {
  const camera = new Camera();
  for (const facing of FACINGS) {
    camera.face(facing);
    const towards = (turns) => camera.projection(800, 600)(stepTowards(turnFacing(facing, turns)));
    t.is(camera.facing, facing);
    t.true(towards(-1)[0] > towards(1)[0]);
    t.true(towards(0)[1] < towards(2)[1]);
  }
});

test('the facing snaps to the nearest compass direction, however far the camera has turned', (t) => {
  const facingAfter = (degrees) => {
    const camera = new Camera();
    camera.orbit((degrees * Math.PI) / 180 - camera.yaw, 0);
    return camera.facing;
  };
  t.deepEqual([44, 46, -46, 181, -720].map(facingAfter), ['north', 'east', 'west', 'south', 'north']);
});

test('closing in on a structure makes it larger, and keeps it in the picture from every side', (t) => {
  const ends = [
    [5, 0, 5],
    [2, 3, 4],
  ];
  const camera = new Camera();
  const wide = camera.focalLength(600, 300);
  camera.frame(ends);
  t.true(camera.focalLength(600, 300) > 1.5 * wide);
  for (const facing of FACINGS) {
    camera.face(facing);
    for (const [x, y] of ends.map(camera.projection(600, 300))) t.true(x > 0 && x < 600 && y > 0 && y < 300);
  }
  camera.frame([]);
  t.is(camera.focalLength(600, 300), wide);
});

test('the whole floor and the tallest tower fit a wide picture and a narrow one', (t) => {
  const corners = [-5.5, 5.5].flatMap((x) => [-5.5, 5.5].map((z) => [x, 0, z]));
  for (const [width, height] of [
    [1000, 400],
    [360, 600],
  ])
    for (const [x, y] of [...corners, [0, 9, 0]].map(new Camera().projection(width, height)))
      t.true(x >= 0 && x <= width && y >= 0 && y <= height);
});

test('in the largest zone, a build of any size is framed whole', (t) => {
  const camera = new Camera();
  camera.zone = new Zone([65, 64, 65], 'grass_block');
  for (const [min, max] of [
    [
      [20, 0, 20],
      [28, 9, 26],
    ],
    [
      [-32, 0, -32],
      [32, 63, 32],
    ],
  ]) {
    t.not(camera.viewOf({ min, max }), 'good');
    camera.frame([min, max]);
    t.is(camera.viewOf({ min, max }), 'good');
    for (const facing of FACINGS) {
      camera.face(facing);
      for (const [x, y] of [min, max].map(camera.projection(900, 500))) t.true(x > 0 && x < 900 && y > 0 && y < 500);
    }
  }
});
