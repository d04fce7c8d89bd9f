// The planner's clicks, judged by the embedded server's rules.
import test from 'ava';
import { Zone } from '#agent/world/zone.js';
import { simulate } from './simulation.js';

const ZONE = new Zone([15, 9, 15], 'grass_block');
const AHEAD = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
const HALVES = ['top', 'bottom'];
const BOTH = [true, false];

const alone = (material) => [[0, 0, 0, material]];
const eachFacing = (structures) => Object.entries(AHEAD).flatMap(([facing, [x, z]]) => structures(facing, x, z));
const onWall = (name, wall) => eachFacing((facing, x, z) => [[...alone(wall), [x, 0, z, `${name}[facing=${facing}]`]]]);

const KINDS = {
  stairs: eachFacing((facing) => HALVES.map((half) => alone(`oak_stairs[facing=${facing},half=${half}]`))),
  slabs: [...HALVES, 'double'].map((type) => alone(`oak_slab[type=${type}]`)),
  logs: [...'xyz'].map((axis) => alone(`oak_log[axis=${axis}]`)),
  doors: eachFacing((facing) =>
    ['left', 'right'].flatMap((hinge) =>
      BOTH.map((open) =>
        ['lower', 'upper'].map((half, y) => [
          0,
          y,
          0,
          `oak_door[facing=${facing},half=${half},hinge=${hinge},open=${open}]`,
        ]),
      ),
    ),
  ),
  trapdoors: eachFacing((facing) =>
    HALVES.flatMap((half) => BOTH.map((open) => alone(`oak_trapdoor[facing=${facing},half=${half},open=${open}]`))),
  ),
  beds: eachFacing((facing, x, z) => [
    [...alone(`red_bed[facing=${facing},part=foot]`), [x, 0, z, `red_bed[facing=${facing},part=head]`]],
  ]),
  ladders: onWall('ladder', 'stone'),
  'torches on a block that opens': onWall('wall_torch', 'crafting_table'),
  lanterns: [
    alone('lantern[hanging=false]'),
    [
      [0, 1, 0, 'lantern[hanging=true]'],
      [0, 2, 0, 'stone'],
    ],
  ],
  fences: [[...alone('oak_fence[east=true]'), [1, 0, 0, 'oak_fence[west=true]']]],
};

for (const [kind, structures] of Object.entries(KINDS))
  test(`${kind} get each state by hand`, (t) => {
    for (const blocks of structures) {
      const { faults, wrong, failures } = simulate({ blocks, zone: ZONE });
      t.deepEqual([faults, wrong, failures], [[], [], []], `${blocks}`);
    }
  });
