// Things that stand to be looked at.
import { rectangle } from '../areas.js';
import { HANGING_LANTERN, LANTERN, middleOf, range, stairs } from '../canvas.js';
import { familyOf, stairsFor } from '../families.js';
import type { Kind } from '../kind.js';

const RAINBOW = ['red', 'orange', 'yellow', 'lime', 'light_blue', 'purple'];

export const arch: Kind = {
  isUpright: true,
  size: [7, 6, 1],
  least: [3, 3, 1],
  most: [65, 48, 21],
  tied: [0, 1],
  grows: [0, 1],
  main: 'stone_bricks',
  parts: ['walls', 'lights'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const isRainbow = brief.style('look') === 'rainbow';
    const thickness = isRainbow ? Math.min(6, (width - 3) >> 1, height - 2) : Math.max(1, Math.floor(width / 7));
    const [radius, rise] = [width / 2, Math.min(width / 2, height)];
    const isWithin = (x: number, y: number, inset: number): boolean =>
      x >= inset &&
      x < width - inset &&
      y < height - inset &&
      Math.hypot(
        (x + 0.5 - radius) / (radius - inset),
        Math.max(0, y + 0.5 - height + rise) / Math.max(0.5, rise - inset),
      ) <= 1;
    const isOpening = (x: number, y: number): boolean =>
      isWithin(x, y, thickness) && [-1, 0, 1].every((dx) => isWithin(x + dx, y + 1, 0));
    const steps = isRainbow ? undefined : familyOf(main).stairs;
    for (const x of range(0, width - 1))
      for (const y of range(0, height - 1)) {
        const [inward, step] = x < radius ? (['east', 1] as const) : (['west', -1] as const);
        const band = range(1, thickness - 1).filter((inset) => isWithin(x, y, inset)).length;
        let material: string | undefined = isRainbow
          ? `${RAINBOW[Math.round((band * 5) / Math.max(1, thickness - 1))]}_wool`
          : main;
        if (!isWithin(x, y, 0))
          material = steps && isWithin(x + step, y, 0) && isWithin(x, y - 1, 0) ? stairs(steps, inward) : undefined;
        else if (isOpening(x, y))
          material =
            steps && y > 1 && !isOpening(x - step, y) && !isOpening(x, y + 1) && isOpening(x + step, y)
              ? stairs(steps, step > 0 ? 'west' : 'east', 'top')
              : undefined;
        if (material) canvas.brush('walls', material).box([x, y, 0], [x, y, depth - 1]);
      }
    const crown = range(0, height).find((y) => canvas.get([width >> 1, y, depth >> 1]))!;
    if (!isRainbow && width % 2 && crown > 3)
      canvas.brush('lights', HANGING_LANTERN).at(width >> 1, crown - 1, depth >> 1);
  },
};

export const portal: Kind = {
  isUpright: true,
  size: [4, 5, 1],
  least: [4, 5, 1],
  most: [23, 23, 1],
  tied: [0, 1],
  main: 'obsidian',
  parts: ['frame'],
  // Only obsidian can be lit, so another material is for a surround.
  draw(canvas, { width, height, main }) {
    const frame = canvas.brush('frame', 'obsidian');
    if (main !== 'obsidian') {
      const surround = canvas.brush('frame', main).box([-1, height, 0], [width, height, 0]);
      for (const x of [-1, width]) {
        surround.column(x, 0, 0, height).box([x, 0, -1], [x, 1, 1]);
        for (const z of [-1, 1]) canvas.brush('lights', 'soul_lantern[hanging=false]').at(x, 2, z);
      }
    }
    for (const x of [0, width - 1]) frame.column(x, 0, 0, height - 1);
    for (const y of [0, height - 1]) frame.box([0, y, 0], [width - 1, y, 0]);
    for (const [z, facing] of [
      [1, 'north'],
      [-1, 'south'],
    ] as const)
      canvas
        .brush('frame', stairs(stairsFor(main === 'obsidian' ? 'blackstone' : main), facing))
        .box([1, 0, z], [width - 2, 0, z]);
  },
};

export const boat: Kind = {
  size: [11, 9, 5],
  least: [7, 5, 3],
  most: [45, 36, 15],
  tied: [0, 1, 2],
  locked: true,
  main: 'spruce_planks',
  parts: ['walls', 'floor', 'pole', 'sails', 'railing', 'flag', 'lights'],
  accents: ['sails'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const family = familyOf(main);
    const deck = Math.max(1, Math.floor(depth / 3));
    const middle = (depth - 1) / 2;
    /** Half the beam, which narrows to the bow and towards the keel. */
    const halfBeam = (x: number, y: number): number => {
      const under = Math.max(0, deck - y);
      const fromEnd = Math.min((width - 1 - x - under) * 0.7, (x - under) * 1.5 + middle * 0.6);
      return x < under || x > width - 1 - under ? -1 : Math.max(middle % 1, Math.min(middle - under * 0.8, fromEnd));
    };
    const isHull = (x: number, y: number, z: number): boolean => Math.abs(z - middle) <= halfBeam(x, y);
    for (const y of range(0, deck))
      for (const [x, , z] of rectangle(width, depth, y).filter((cell) => isHull(...cell))) {
        const isEdge = [-1, 0, 1].some((dx) => [-1, 0, 1].some((dz) => !isHull(x + dx, y, z + dz)));
        canvas.brush(isEdge ? 'walls' : 'floor', isEdge ? main : brief.material('floor', 'oak_planks')).at(x, y, z);
        if (y === deck && isEdge)
          canvas.brush('railing', x < width * 0.2 || x > width - 3 ? main : family.fence).at(x, y + 1, z);
      }
    const z = depth >> 1;
    canvas.brush('pole', family.fence).box([width, deck + 1, z], [width + 1, deck + 1, z]);
    canvas.brush('lights', LANTERN).at(0, deck + 2, z);
    for (const [share, top] of width > 16
      ? [
          [0.3, height - 3],
          [0.62, height - 1],
        ]
      : [[0.45, height - 1]]) {
      const x = Math.round(width * share!);
      canvas.brush('pole', width > 16 ? family.log : family.fence).column(x, z, deck + 1, top!);
      canvas.brush('flag', brief.material('flag', 'red_wool')).box([x - 2, top!, z], [x - 1, top!, z]);
      const sail = canvas.brush('sails', brief.material('sails', 'white_wool'));
      const rows = range(Math.min(deck + 3, top! - 1), top! - 1);
      for (const y of rows)
        sail.box([x + 1, y, z], [x + Math.ceil(((top! - y) * width * (width > 16 ? 0.27 : 0.4)) / rows.length), y, z]);
    }
  },
};

export const lamppost: Kind = {
  size: [1, 5, 1],
  least: [1, 2, 1],
  most: [1, 16, 1],
  main: 'spruce_planks',
  parts: ['pole', 'lights'],

  draw(canvas, brief) {
    const { height, main } = brief;
    const { fence } = familyOf(main);

    const pole = canvas.brush('pole', fence).column(0, 0, 0, height - 1);
    if (height < 4) return void canvas.brush('lights', LANTERN).at(0, height - 1, 0);
    canvas.brush('pole', 'stone_brick_wall').at(0, 0, 0);
    for (const x of [-1, 1]) {
      pole.at(x, height - 1, 0);
      canvas.brush('lights', HANGING_LANTERN).at(x, height - 2, 0);
    }
  },
};

export const fireplace: Kind = {
  size: [3, 3, 2],
  least: [3, 3, 2],
  most: [9, 16, 2],
  main: 'bricks',
  parts: ['walls', 'lights'],
  draw(canvas, { width, height, main }) {
    canvas
      .brush('walls', main)
      .box([0, 0, 0], [width - 1, 1, 1])
      .box([1, 2, 0], [width - 2, height - 1, 1]);
    for (const [x, facing] of [
      [0, 'east'],
      [width - 1, 'west'],
    ] as const)
      if (familyOf(main).stairs)
        canvas.brush('walls', stairs(familyOf(main).stairs!, facing)).box([x, 2, 0], [x, 2, 1]);
    for (const x of range(1, width - 2)) for (const y of [0, 1]) canvas.erase([x, y, 1]);
    // A campfire burns without spreading.
    for (const x of middleOf(width)) canvas.brush('lights', 'campfire').put([x, 0, 1], 'south');
  },
};
