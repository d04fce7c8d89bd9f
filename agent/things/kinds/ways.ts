// Things to walk along. Each runs along its width, but for stairs and a dock, which lead away from their front.
import type { Cell, Facing } from '../../world/cell.js';
import { outlineOf, rectangle } from '../areas.js';
import { type Canvas, HANGING_LANTERN, LANTERN, middleOf, range, spaced, stairs } from '../canvas.js';
import { familyOf, stairsFor } from '../families.js';
import { opposite } from '../furnishing.js';
import type { Brief, Kind } from '../kind.js';

export const bridge: Kind = {
  setting: 'span',
  size: [15, 3, 5],
  least: [3, 1, 1],
  most: [65, 12, 15],
  grows: [0, 1],
  main: 'stone_bricks',
  parts: ['floor', 'railing', 'lights'],
  accents: ['railing'],
  styles: { shape: ['arched', 'flat'] },
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const family = familyOf(main);
    const rise = brief.style('shape') === 'flat' ? 0 : Math.min(height - 1, (width - 3) >> 1);
    const run = width >= 4 * rise + 5 ? 2 : 1;
    const levelAt = (x: number): number =>
      x < 0 || x >= width ? -1 : Math.min(rise, Math.floor(Math.min(x, width - 1 - x) / run));

    const railing = canvas.brush(
      'railing',
      familyOf(brief.material('railing', main === 'stone_bricks' ? 'spruce_planks' : main)).fence,
    );
    for (const x of range(0, width - 1)) {
      const y = levelAt(x);
      const inward: Facing = x < width / 2 ? 'east' : 'west';
      const isStep = levelAt(x + (inward === 'east' ? -1 : 1)) < y;
      for (const z of range(0, depth - 1)) {
        const isSide = depth > 2 && (z === 0 || z === depth - 1);
        canvas.brush('floor', isStep && !isSide ? stairs(stairsFor(main), inward) : main).at(x, y, z);
        if (isStep && y)
          canvas.brush('frame', family.stairs ? stairs(family.stairs, opposite(inward), 'top') : main).at(x, y - 1, z);
        if (!isSide) continue;
        railing.column(x, z, y + 1, Math.max(y, levelAt(x - 1), levelAt(x + 1)) + 1);
        if (x > 0 && x < width - 1) continue;
        canvas.brush('frame', family.wood ? family.log : main).column(x, z, 0, 1);
        railing.at(x, 2, z);
        canvas.brush('lights', LANTERN).at(x, 3, z);
      }
    }
    for (const x of width > 20 ? spaced(width, 8).slice(1, -1) : [])
      for (const z of [0, depth - 1])
        canvas.brush('frame', family.wood ? family.log : main).column(x, z, 0, levelAt(x));
  },
};

export const dock: Kind = {
  isDeep: true,
  size: [5, 1, 11],
  least: [3, 1, 3],
  most: [33, 1, 65],
  main: 'spruce_planks',
  parts: ['floor', 'columns', 'railing', 'lights'],
  draw(canvas, brief) {
    const { width, depth, main } = brief;
    const family = familyOf(main);
    canvas.brush('floor', main).fill(rectangle(width, depth, 0));
    canvas.brush('floor', stairs(stairsFor(main), 'north')).box([1, 0, depth - 1], [width - 2, 0, depth - 1]);
    for (const x of [0, width - 1]) {
      canvas.brush('railing', familyOf(brief.material('railing', main)).fence).box([x, 1, 0], [x, 1, depth - 1]);
      for (const z of spaced(depth, 4))
        canvas.brush('columns', brief.material('columns', family.wood ? family.log : main)).column(x, z, 0, 1);
      canvas.brush('lights', LANTERN).at(x, 2, 0);
    }
  },
};

export const road: Kind = {
  setting: 'span',
  size: [13, 1, 3],
  least: [1, 1, 1],
  most: [65, 1, 65],
  grows: [0],
  main: 'cobblestone',
  parts: ['path', 'rim', 'stripes'],
  accents: ['rim'],
  takes: { path: /(?:gravel|sand|_powder|^dirt_path)$/ },
  counts: { lights: 0 },
  draw(canvas, brief) {
    const { width, depth, main, random } = brief;
    const look = brief.style('look');
    const stones = main === 'cobblestone' ? [main, main, main, 'andesite', 'mossy_cobblestone'] : [main];
    for (const cell of rectangle(width, depth, -1)) canvas.brush('path', random.pick(stones)).at(...cell);
    const rim = brief.chosen('rim') ?? (look === 'marked' && depth > 4 ? 'smooth_stone' : undefined);
    for (const z of rim && depth > 2 ? [0, depth - 1] : [])
      canvas.brush('rim', rim!).box([0, -1, z], [width - 1, -1, z]);
    for (const x of range(0, width - 1)) {
      if (look === 'rails') canvas.brush('path', 'rail[shape=east_west]').at(x, 0, depth >> 1);
      if (look === 'marked' && depth > 2 && x % 4 > 0 && x % 4 < 3)
        canvas.brush('stripes', brief.material('stripes', 'white_concrete')).at(x, -1, depth >> 1);
    }
    for (const x of brief.count('lights') ? spaced(width, 6) : []) {
      canvas.brush('lights', 'spruce_fence').column(x, -1, 0, 2);
      canvas.brush('lights', LANTERN).at(x, 3, -1);
      canvas.brush('path', main).at(x, -1, -1);
    }
  },
};

export const tunnel: Kind = {
  setting: 'span',
  size: [11, 5, 5],
  least: [2, 3, 3],
  most: [65, 15, 15],
  main: 'stone_bricks',
  parts: ['walls', 'roof', 'frame', 'lights'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const ribs = spaced(width, 5);
    for (const x of range(0, width - 1)) {
      const own = ribs.includes(x) ? brief.material('frame', familyOf(main).trim) : main;
      const part = ribs.includes(x) ? 'frame' : 'walls';
      canvas.brush(part, own).box([x, 0, 0], [x, height - 2, depth - 1]);
      canvas.brush('roof', brief.material('roof', own)).box([x, height - 1, 0], [x, height - 1, depth - 1]);
      canvas.brush('walls', 'air').box([x, 0, 1], [x, height - 2, depth - 2]);
      const steps = familyOf(own).stairs;
      if (!steps || depth < 5 || height < 4) continue;
      for (const [z, inward, step] of [
        [0, 'south', 1],
        [depth - 1, 'north', -1],
      ] as const) {
        canvas.brush(part, stairs(steps, inward)).at(x, height - 1, z);
        canvas.brush(part, stairs(steps, opposite(inward), 'top')).at(x, height - 2, z + step);
      }
    }
    for (const x of range(Math.min(2, width - 1), width - 1, 6))
      if (height > 4 && depth > 4) canvas.brush('lights', HANGING_LANTERN).at(x, height - 2, depth >> 1);
      else canvas.brush('lights', 'torch').put([x, 1, 1], 'south', true);
  },
};

/** A step, and then a landing at each corner, around a post. */
function drawSpiral(canvas: Canvas, brief: Brief): void {
  const { width, height, depth, main } = brief;
  const side = Math.max(3, Math.min(width, depth));
  const tread = side > 4 ? 2 : 1;
  const core = side - 2 * tread;
  const turn = ([x, y, z]: Cell, times: number): Cell => (times ? turn([z, y, side - 1 - x], times - 1) : [x, y, z]);
  const towards: Facing[] = ['east', 'north', 'west', 'south'];
  for (let y = 0, quarter = 0; y < height; quarter = (quarter + 1) % 4) {
    let x = tread;
    for (; x < tread + core && y < height; x++, y++)
      for (const z of range(side - tread, side - 1)) {
        canvas.brush('stairs', stairs(stairsFor(main), towards[quarter]!)).at(...turn([x, y, z], quarter));
        if (y)
          canvas
            .brush('stairs', stairs(stairsFor(main), opposite(towards[quarter]!), 'top'))
            .at(...turn([x, y - 1, z], quarter));
      }
    for (const cell of rectangle(tread, tread, y - 1, x, side - tread))
      canvas.brush('stairs', main).at(...turn(cell, quarter));
  }
  canvas
    .brush('columns', brief.material('columns', familyOf(main).trim))
    .fill(outlineOf(rectangle(core, core, 0, tread, tread)), height);
  canvas.brush('lights', LANTERN).at(tread, height + 1, tread);
}

export const staircase: Kind = {
  isDeep: true,
  size: [3, 5, 5],
  least: [1, 1, 1],
  most: [33, 63, 63],
  main: 'oak_planks',
  parts: ['stairs', 'columns', 'lights'],
  counts: { railing: 0 },
  styles: { shape: ['straight', 'spiral', 'round'] },
  tidy({ body, features }, { size }, before) {
    if (features.shape && features.shape !== 'straight') {
      const side = size?.[0] ?? size?.[2] ?? (before.features.shape === features.shape ? body[0] : 5);
      body[0] = body[2] = Math.max(3, Math.min(side, 15));
    } else body[1] = body[2] = size?.[1] ?? size?.[2] ?? body[1];
  },
  draw(canvas, brief) {
    const { width, height, main } = brief;
    if (brief.style('shape') !== 'straight') return drawSpiral(canvas, brief);
    const steps = familyOf(main).stairs;
    for (const y of range(0, height - 1)) {
      const z = height - 1 - y;
      canvas.brush('stairs', main).box([0, height > 8 ? Math.max(0, y - 1) : 0, z], [width - 1, y, z]);
      if (steps) canvas.brush('stairs', stairs(steps, 'north')).box([0, y, z], [width - 1, y, z]);
      for (const x of [0, width - 1]) if (z % 6 === 0) canvas.brush('stairs', main).column(x, z, 0, y - 1);
      for (const x of brief.count('railing') ? [-1, width] : []) {
        canvas.brush('railing', main).column(x, z, Math.max(0, y - 1), y);
        canvas.brush('railing', familyOf(brief.material('railing', main)).fence).column(x, z, y + 1, y + (z ? 2 : 1));
      }
    }
  },
};

export const maze: Kind = {
  size: [15, 2, 15],
  least: [7, 1, 7],
  most: [65, 8, 65],
  tied: [0, 2],
  grows: [0, 2],
  main: 'oak_leaves',
  parts: ['walls'],
  tidy({ body }) {
    for (const axis of [0, 2]) body[axis] = (body[axis]! - 1) | 1;
  },
  draw(canvas, { width, height, depth, main, random }) {
    const open = new Set<string>(['1,1']);
    for (const trail: [number, number][] = [[1, 1]]; trail.length; ) {
      const [x, z] = trail.at(-1)!;
      const ways = (
        [
          [2, 0],
          [-2, 0],
          [0, 2],
          [0, -2],
        ] as const
      ).filter(
        ([dx, dz]) =>
          x + dx > 0 && x + dx < width - 1 && z + dz > 0 && z + dz < depth - 1 && !open.has(`${x + dx},${z + dz}`),
      );
      if (!ways.length) trail.pop();
      else {
        const [dx, dz] = random.pick(ways);
        open.add(`${x + dx / 2},${z + dz / 2}`).add(`${x + dx},${z + dz}`);
        trail.push([x + dx, z + dz]);
      }
    }
    const gap = (middleOf(width)[0]! - 1) | 1;
    open.add(`${gap},0`).add(`${gap},${depth - 1}`);
    canvas.brush('walls', main).fill(
      rectangle(width, depth, 0).filter(([x, , z]) => !open.has(`${x},${z}`)),
      height - 1,
    );
  },
};
