// Things that stand to be looked at.
import { oval, rectangle } from '../areas.js';
import { HANGING_LANTERN, LANTERN, middleOf, range, stairs } from '../canvas.js';
import { familyOf } from '../families.js';
import type { Kind } from '../kind.js';

const RAINBOW = ['red', 'orange', 'yellow', 'lime', 'light_blue', 'purple'];

export const arch: Kind = {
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
    const thickness = isRainbow ? Math.min(6, width >> 2, height - 1) : Math.max(1, Math.floor(width / 7));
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
  size: [4, 5, 1],
  least: [4, 5, 1],
  most: [23, 23, 1],
  tied: [0, 1],
  main: 'obsidian',
  parts: ['frame'],
  draw(canvas, { width, height, main }) {
    const frame = canvas.brush('frame', main);
    for (const x of [0, width - 1]) frame.column(x, 0, 0, height - 1);
    for (const y of [0, height - 1]) frame.box([0, y, 0], [width - 1, y, 0]);
    for (const [z, facing] of [
      [1, 'north'],
      [-1, 'south'],
    ] as const)
      canvas.brush('frame', stairs('blackstone_stairs', facing)).box([1, 0, z], [width - 2, 0, z]);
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

export const statue: Kind = {
  size: [6, 10, 4],
  least: [6, 10, 4],
  most: [30, 50, 20],
  tied: [1, 0, 2],
  locked: true,
  main: 'polished_andesite',
  parts: ['walls', 'foundation'],
  accents: ['foundation'],
  tidy(design) {
    const unit = Math.max(1, Math.round(design.body[1] / 10 + (design.body[1] % 10 === 4 ? 0.1 : 0)));
    design.body = [6 * unit, 10 * unit, 4 * unit];
  },
  draw(canvas, brief) {
    const unit = Math.floor(brief.height / 10);
    const lump = (
      part: string,
      material: string,
      x: number,
      y: number,
      z: number,
      across: number,
      high: number,
      deep: number,
    ) =>
      canvas
        .brush(part, material)
        .box([x * unit, y * unit, z * unit], [(x + across) * unit - 1, (y + high) * unit - 1, (z + deep) * unit - 1]);
    const { main } = brief;
    const isPainted = main === 'polished_andesite';
    lump('foundation', brief.material('foundation', 'stone_bricks'), 0, 0, 0, 6, 1, 4);
    lump('walls', isPainted ? 'blue_wool' : main, 2, 1, 1, 2, 3, 1);
    lump('walls', isPainted ? 'gray_wool' : main, 2, 1, 1, 2, 1, 2);
    lump('walls', isPainted ? 'cyan_wool' : main, 2, 4, 1, 2, 3, 1);
    lump('walls', isPainted ? 'white_terracotta' : main, 1, 4, 1, 1, 2, 1);
    lump('walls', isPainted ? 'white_terracotta' : main, 4, 6, 2, 1, 1, 2);
    lump('walls', isPainted ? 'cyan_wool' : main, 1, 6, 1, 4, 1, 1);
    lump('walls', isPainted ? 'white_terracotta' : main, 2, 7, 1, 2, 2, 2);
    lump('walls', isPainted ? 'brown_wool' : main, 2, 9, 1, 2, 1, 2);
    lump('walls', isPainted ? 'iron_block' : main, 4, 7, 3, 1, 3, 1);
  },
};

export const snowman: Kind = {
  size: [5, 11, 5],
  least: [3, 6, 3],
  most: [17, 40, 17],
  tied: [1, 0, 2],
  locked: true,
  main: 'snow_block',
  parts: ['walls'],
  draw(canvas, { width, height, main }) {
    const middle = width >> 1;
    const paint = (material: string) => canvas.brush('walls', material);
    const headHigh = Math.max(2, Math.round((height - 2) * 0.3));
    const chestHigh = Math.max(1, Math.round((height - 2) * 0.3));
    const balls = [
      [middle, height - 2 - headHigh - chestHigh],
      [Math.max(1, Math.round(middle * 0.75)), chestHigh],
      [Math.max(1, Math.floor(middle * 0.6)), headHigh],
    ] as const;
    let y = 0;
    for (const [radius, high] of balls)
      for (const level of range(0, high - 1)) {
        const bulge = Math.sqrt(1 - ((2 * level + 1 - high) / (high + 0.5)) ** 2);
        const own = Math.max(1, Math.round(radius * bulge));
        paint(main).fill(oval(2 * own + 1, 2 * own + 1, y++, middle - own, middle - own));
      }
    const front = (x: number, level: number): number =>
      range(0, width).findLast((z) => canvas.get([x, level, z])) ?? middle;
    const [eyes, chest, brim] = [y - 1 - (headHigh >> 2), y - headHigh - Math.ceil(chestHigh / 2), balls[2][0]];
    for (const x of [middle - 1, middle + 1]) paint('coal_block').at(x, eyes, front(x, eyes));
    paint('orange_concrete').at(middle, eyes - 1, front(middle, eyes - 1) + 1);
    for (const level of range(1, chest, 2)) paint('coal_block').at(middle, level, front(middle, level));
    for (const x of range(-2, width + 1)) paint('spruce_fence').under(x, chest, middle);
    paint('black_wool')
      .fill(oval(2 * brim + 3, 2 * brim + 3, y, middle - brim - 1, middle - brim - 1))
      .fill(oval(2 * brim + 1, 2 * brim + 1, y + 1, middle - brim, middle - brim));
  },
};

export const lamppost: Kind = {
  size: [1, 5, 1],
  least: [1, 2, 1],
  most: [1, 16, 1],
  main: 'spruce_planks',
  parts: ['pole', 'lights'],
  takes: { lights: /^(soul_)?lantern$/ },
  draw(canvas, brief) {
    const { height, main } = brief;
    const { fence } = familyOf(main);
    const light = brief.material('lights', 'lantern');
    const isLantern = /^(soul_)?lantern$/.test(light);
    const pole = canvas.brush('pole', fence).column(0, 0, 0, height - 1);
    if (height < 4) return void canvas.brush('lights', light).at(0, height - 1, 0);
    canvas.brush('pole', 'stone_brick_wall').at(0, 0, 0);
    for (const x of [-1, 1]) {
      pole.at(x, height - 1, 0);
      canvas.brush('lights', isLantern ? `${light}[hanging=true]` : light).at(x, height - 2, 0);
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
