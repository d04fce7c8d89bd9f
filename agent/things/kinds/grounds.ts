// Open places with things on them: a square, a graveyard, a campsite and a playground.
import type { Cell } from '../../world/cell.js';
import { outlineOf, oval, rectangle } from '../areas.js';
import { type Canvas, facesOf, LANTERN, laid, middleOf, range, slab, stairs } from '../canvas.js';
import { familyOf, slabFor, stairsFor } from '../families.js';
import type { Brief, Kind } from '../kind.js';

const LEVEL = { tied: [0, 2] as (0 | 2)[], grows: [0, 2] as const, most: [65, 5, 65] as Cell };

const cornersOf = (width: number, depth: number, inset = 0): [number, number][] =>
  [inset, width - 1 - inset].flatMap((x) => [inset, depth - 1 - inset].map((z): [number, number] => [x, z]));

export const plaza: Kind = {
  ...LEVEL,
  size: [15, 4, 15],
  least: [7, 4, 7],
  main: 'stone_bricks',
  parts: ['floor', 'rim', 'furniture', 'lights'],
  accents: ['rim'],
  draw(canvas, brief) {
    const { width, depth, main } = brief;
    const area = rectangle(width, depth, -1);
    canvas.brush('floor', main).fill(area);
    canvas
      .brush('rim', brief.material('rim', 'polished_andesite'))
      .fill(outlineOf(area))
      .fill(outlineOf(oval(width - 4, depth - 4, -1, 2, 2)));
    for (const [x, z] of cornersOf(width, depth)) {
      canvas.brush('lights', 'stone_brick_wall').at(x, 0, z);
      canvas.brush('lights', 'spruce_fence').column(x, z, 1, 2);
      canvas.brush('lights', LANTERN).at(x, 3, z);
    }
    for (const face of facesOf(width, depth).slice(1))
      for (const along of range((face.length >> 1) - 1, (face.length + 1) >> 1))
        canvas.brush('furniture', stairs('spruce_stairs', face.facing)).at(...face.cell(along, 0));
  },
};

export const graveyard: Kind = {
  ...LEVEL,
  size: [11, 3, 11],
  least: [7, 3, 7],
  main: 'stone_bricks',
  parts: ['walls', 'fence', 'path', 'flowers', 'lights'],
  draw(canvas, brief) {
    const { width, depth, main, random } = brief;
    const aisle = middleOf(width);
    canvas.brush('path', 'grass_block').fill(rectangle(width, depth, -1));
    canvas
      .brush('fence', familyOf(brief.material('fence', 'cobblestone')).fence)
      .fill(outlineOf(rectangle(width, depth, 0)));
    for (const x of aisle) {
      canvas.erase([x, 0, depth - 1]);
      canvas.brush('path', 'andesite').box([x, -1, 1], [x, -1, depth - 1]);
    }
    for (const [x, z] of cornersOf(width, depth)) canvas.brush('lights', 'soul_lantern[hanging=false]').at(x, 1, z);
    const lefts = range(2, aisle[0]! - 1, 2);
    for (const x of [...lefts, ...lefts.map((left) => width - 1 - left)])
      for (const z of range(2, depth - 5, 4)) {
        const isTall = random.chance(0.4);
        canvas.brush('walls', isTall ? main : stairs(stairsFor(main), 'north')).at(x, 0, z);
        if (isTall) canvas.brush('walls', familyOf(main).fence).at(x, 1, z);
        canvas.brush('path', 'coarse_dirt').box([x, -1, z + 1], [x, -1, z + 2]);
        if (random.chance(0.5)) canvas.brush('flowers', random.pick(['poppy', 'lily_of_the_valley'])).at(x, 0, z + 1);
      }
  },
};

/** Five wide and four long, open to the front. */
function drawSmallTent(canvas: Canvas, cloth: string, x: number): void {
  const brush = canvas.brush('walls', cloth);
  for (const across of range(0, 4)) {
    const top = Math.min(across, 4 - across) + 1;
    brush.box([x + across, 0, 0], [x + across, top - 1, 0]);
    brush.box([x + across, top - 1, 0], [x + across, Math.min(top, 2), 3]);
  }
  canvas.brush('furniture', 'red_bed').put([x + 2, 0, 2], 'south');
}

export const campsite: Kind = {
  ...LEVEL,
  size: [13, 3, 11],
  least: [7, 3, 10],
  main: 'white_wool',
  parts: ['walls', 'floor', 'furniture', 'lights'],
  draw(canvas, { width, depth, main }) {
    const count = Math.floor((width + 1) / 6);
    for (const index of range(0, count - 1)) {
      const x = count > 1 ? Math.round((index * (width - 5)) / (count - 1)) : (width - 5) >> 1;
      drawSmallTent(canvas, main === campsite.main && index % 2 ? 'green_wool' : main, x);
    }
    const [x, z] = [width >> 1, (depth + 3) >> 1];
    canvas.brush('floor', 'coarse_dirt').fill(oval(7, 5, -1, x - 3, z - 2));
    canvas.brush('lights', 'campfire').put([x, 0, z], 'south');
    for (const side of [-3, 3])
      canvas.brush('furniture', laid('oak_log', 'z')).box([x + side, 0, z - 1], [x + side, 0, z + 1]);
    canvas.brush('furniture', laid('oak_log', 'x')).box([x - 1, 0, z + 3], [x + 1, 0, z + 3]);
  },
};

function drawSwings(canvas: Canvas, { main }: Brief, width: number, z: number): void {
  const family = familyOf(main);
  for (const x of [0, width - 1]) canvas.brush('frame', family.fence).column(x, z, 0, 3);
  canvas.brush('frame', slab(slabFor(main))).box([0, 4, z], [width - 1, 4, z]);
  for (const x of range(2, width - 3, 2)) {
    canvas.brush('furniture', 'chain').column(x, z, 1, 3);
    canvas.brush('furniture', slab(slabFor(main), 'top')).at(x, 0, z);
  }
}

export const playground: Kind = {
  ...LEVEL,
  size: [11, 5, 9],
  least: [7, 5, 1],
  main: 'oak_planks',
  parts: ['frame', 'floor', 'stairs', 'ladder', 'furniture'],
  draw(canvas, brief) {
    const { width, depth, main } = brief;
    if (width < 11 || depth < 7) return drawSwings(canvas, brief, width, 0);
    canvas.brush('floor', brief.material('floor', 'smooth_sandstone')).fill(rectangle(width, depth, -1));
    drawSwings(canvas, brief, width - 4, depth >> 1);
    const x = width - 2;
    canvas.brush('frame', main).column(x, 1, 0, 2);
    for (const y of range(0, 2)) {
      canvas.brush('ladder', 'ladder').put([x, y, 0], 'north');
      canvas.brush('stairs', stairs('smooth_quartz_stairs', 'north')).at(x, 2 - y, 2 + y);
      canvas.brush('frame', main).column(x, 2 + y, 0, 1 - y);
    }
  },
};
