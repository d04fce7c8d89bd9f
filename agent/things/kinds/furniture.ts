// Furniture that takes more than one block, or that no block is named for.
import { outlineOf, rectangle } from '../areas.js';
import { range, slab, stairs } from '../canvas.js';
import { familyOf, stairsFor } from '../families.js';
import type { Kind } from '../kind.js';

export const table: Kind = {
  size: [3, 1, 2],
  least: [1, 1, 1],
  most: [21, 6, 21],
  grows: [0, 2],
  main: 'oak_planks',
  parts: ['floor', 'columns'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const family = familyOf(main);
    const carpet = `${family.color ?? 'white'}_carpet`;
    const legs = canvas.brush('columns', familyOf(brief.material('columns', main)).fence);
    if (height === 1 && (width === 1 || !family.stairs) && (family.wood || family.color)) {
      legs.fill(rectangle(width, depth, 0));
      canvas.brush('floor', family.wood ? `${family.wood}_pressure_plate` : carpet).fill(rectangle(width, depth, 1));
      return;
    }
    canvas
      .brush('floor', family.slab ? slab(family.slab, height > 1 ? 'bottom' : 'top') : main)
      .fill(rectangle(width, depth, height - 1));
    for (const [x, facing] of [
      [0, 'west'],
      [width - 1, 'east'],
    ] as const) {
      if (height === 1 && family.stairs)
        canvas.brush('floor', stairs(family.stairs, facing, 'top')).box([x, 0, 0], [x, 0, depth - 1]);
      for (const z of [0, depth - 1]) legs.column(x, z, 0, height - 2);
    }
  },
};

export const seat: Kind = {
  size: [3, 1, 1],
  least: [1, 1, 1],
  most: [15, 6, 1],
  grows: [0],
  main: 'oak_planks',
  parts: ['frame'],
  draw(canvas, { width, height, main }) {
    const family = familyOf(main);
    const isHigh = height > 1 || !family.stairs;
    const brush = (material: string) => canvas.brush('frame', material);
    if (!isHigh) {
      brush(stairs(stairsFor(main), 'north')).box([0, 0, 0], [width - 1, 0, 0]);
      for (const [x, facing] of [
        [-1, 'west'],
        [width, 'east'],
      ] as const)
        brush(`${family.trapdoor}[facing=${facing},half=bottom,open=true]`).at(x, 0, 0);
      return;
    }
    const cushion = height > 2 ? 'red_nether_brick_stairs' : (family.stairs ?? 'quartz_stairs');
    brush(main)
      .box([-1, 0, 0], [width, 0, 1])
      .box([-1, 1, 0], [width, Math.max(1, height - 2), 0])
      .box([0, 1, 0], [width - 1, Math.max(1, height - 1), 0]);
    brush(stairs(cushion, 'north')).box([0, 0, 1], [width - 1, 0, 1]);
    for (const y of height > 2 ? range(1, height - 2) : []) brush('red_wool').box([0, y, 0], [width - 1, y, 0]);
  },
};

export const rug: Kind = {
  size: [5, 1, 3],
  least: [1, 1, 1],
  most: [65, 1, 65],
  tied: [0, 2],
  main: 'red_wool',
  parts: ['floor', 'rim'],
  accents: ['rim'],
  draw(canvas, brief) {
    const { width, depth, main } = brief;
    const carpetOf = (material: string): string => `${familyOf(material).color ?? 'brown'}_carpet`;
    const area = rectangle(width, depth, 0);
    canvas.brush('floor', carpetOf(main)).fill(area);
    if (Math.min(width, depth) < 3) return;
    if (brief.chosen('rim')) canvas.brush('rim', carpetOf(brief.chosen('rim')!)).fill(outlineOf(area));
    else
      canvas
        .brush('floor', main === 'white_wool' ? 'red_carpet' : 'white_carpet')
        .fill(outlineOf(rectangle(width - 2, depth - 2, 0, 1, 1)));
  },
};
