// Rooms below the ground, with a stairwell that leads down to them.
import { AIR } from '../../world/material.js';
import { rectangle } from '../areas.js';
import { HANGING_LANTERN, LANTERN, laid, middleOf, range, stairs } from '../canvas.js';
import { familyOf, stairsFor } from '../families.js';
import type { Kind } from '../kind.js';

export const cellar: Kind = {
  isDug: true,
  size: [9, 3, 7],
  least: [5, 3, 5],
  most: [45, 6, 45],
  tied: [0, 2],
  grows: [0, 2],
  main: 'stone_bricks',
  parts: ['walls', 'floor', 'roof', 'stairs', 'railing', 'lights'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const bottom = -height - 2;
    const [walls, air] = [canvas.brush('walls', main), canvas.brush('walls', AIR)];
    walls.ring([0, bottom, 0], [width - 1, -1, depth - 1]);
    canvas.brush('floor', brief.material('floor', 'spruce_planks')).fill(rectangle(width - 2, depth - 2, bottom, 1, 1));
    canvas.brush('roof', brief.material('roof', main)).fill(rectangle(width, depth, -1));
    air.box([1, bottom + 1, 1], [width - 2, -2, depth - 2]);
    const span = middleOf(width);
    const [left, right] = [span[0]! - 1, span.at(-1)! + 1];
    air.box([left + 1, bottom + 1, depth - 1], [right - 1, bottom + 3, depth - 1]);
    for (const x of range(1, width - 2, 6))
      for (const z of range(1, depth - 2, 4)) canvas.brush('lights', HANGING_LANTERN).at(x, -2, z);
    const steps = canvas.brush('stairs', stairs(stairsFor(main), brief.hasGround ? 'south' : 'north'));
    if (!brief.hasGround) return void steps.box([left + 1, bottom, depth], [right - 1, bottom, depth]);
    // An open stairwell leads down to the front.
    for (const step of range(0, height)) {
      const [y, z] = [bottom + 1 + step, depth + step];
      walls.box([left, y - 1, z], [right, -1, z]);
      air.box([left + 1, y + 1, z], [right - 1, -1, z]);
      steps.box([left + 1, y, z], [right - 1, y, z]);
      for (const x of [left, right]) canvas.brush('railing', familyOf(main).fence).at(x, 0, z);
    }
    canvas.brush('railing', familyOf(main).fence).box([left, 0, depth - 1], [right, 0, depth - 1]);
    for (const x of [left, right]) canvas.brush('lights', LANTERN).at(x, 1, depth + height);
  },
};

/** A long and narrow cellar. A mine has timber props and rails. */
export const gallery: Kind = {
  ...cellar,
  isDeep: true,
  size: [5, 3, 15],
  most: [15, 6, 59],
  tied: [],
  grows: [2],
  draw(canvas, brief) {
    cellar.draw(canvas, brief);
    if (brief.style('look') !== 'mine') return;
    const { width, height, depth } = brief;
    const floor = -height - 1;
    for (const z of range(3, depth - 2, 4)) {
      for (const x of [1, width - 2]) canvas.brush('frame', 'oak_fence').column(x, z, floor, -3);
      canvas.brush('frame', laid('oak_log', 'x')).box([1, -2, z], [width - 2, -2, z]);
    }
    canvas.brush('path', 'rail[shape=north_south]').box([width >> 1, floor, 1], [width >> 1, floor, depth - 2]);
  },
};
