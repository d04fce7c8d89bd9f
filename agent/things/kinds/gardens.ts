// Fences, and what grows inside them.
import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import { areaOf, atLevel, insideOf, outlineOf, oval, reachOf, rectangle } from '../areas.js';
import { type Canvas, facesOf, LANTERN, middleOf, range, spaced } from '../canvas.js';
import { entrancesOf } from '../doors.js';
import { familyOf } from '../families.js';
import { AUTO, type Brief, type Kind } from '../kind.js';

const FLOWER =
  /^(poppy|dandelion|cornflower|allium|azure_bluet|oxeye_daisy|blue_orchid|lily_of_the_valley|\w+_tulip|sunflower|lilac|rose_bush|peony|torchflower)$/;

const FLOWERS_BY_DYE: Record<string, Material> = {
  red: 'poppy',
  yellow: 'dandelion',
  blue: 'cornflower',
  light_blue: 'blue_orchid',
  cyan: 'blue_orchid',
  purple: 'allium',
  magenta: 'allium',
  pink: 'pink_tulip',
  orange: 'orange_tulip',
  white: 'oxeye_daisy',
};

const flowerFor = (material: Material): Material | undefined =>
  FLOWER.test(material) ? material : FLOWERS_BY_DYE[familyOf(material).color ?? ''];

function drawFence(canvas: Canvas, brief: Brief, material: Material, height: number): void {
  const { width, depth } = brief;
  const family = familyOf(material);
  const isHedge = material.endsWith('_leaves');
  const isRing = Math.min(width, depth) > 2;
  const shape = Math.min(width, depth) > 4 ? brief.style('shape') : '';
  const isOwn = family.wood || family.fence.slice(0, 4) === material.slice(0, 4);
  canvas
    .brush('fence', isHedge || !isOwn ? material : family.fence)
    .fill(outlineOf(areaOf(shape)(width, depth, 0)), height - 1);
  const faces = facesOf(width, depth);
  const gates = entrancesOf(faces, brief.style('gateSide')).slice(0, brief.count('gate', +isRing));
  canvas.counts.gate = gates.length;
  for (const face of gates)
    for (const along of middleOf(face.length)) {
      for (const y of range(0, Math.min(height - 1, 2))) canvas.erase(face.cell(along, y));
      if (!isHedge)
        canvas.brush('gate', familyOf(brief.material('gate', material)).gate).put(face.cell(along, 0), face.facing);
    }
  for (const face of brief.count('lights') && !isHedge && shape !== 'round' ? faces : [])
    for (const along of spaced(face.length, 8))
      if (canvas.partAt(face.cell(along, height - 1)) === 'fence')
        canvas.brush('lights', LANTERN).at(...face.cell(along, height));
}

export const fence: Kind = {
  setting: 'ring',
  rim: 1,
  size: [9, 1, 9],
  least: [1, 1, 1],
  most: [65, 8, 65],
  grows: [0, 2],
  main: 'oak_planks',
  parts: ['fence'],
  counts: { gate: AUTO, lights: 0 },
  styles: { shape: ['square', 'round'] },
  tidy({ body, features }, { size }, _, isNew) {
    // "A fence 10 long" is straight, and "a pen 10 wide" is square.
    const length = size?.[0] && size[2] ? undefined : (size?.[0] ?? size?.[2]);
    if (!length || !isNew) return;
    [body[0], body[2]] = [length, features.outline === 'closed' || features.shape === 'round' ? length : 1];
  },
  draw: (canvas, brief) => drawFence(canvas, brief, brief.main, brief.height),
};

export const flower: Kind = {
  size: [1, 1, 1],
  least: [1, 1, 1],
  most: [21, 32, 21],
  tied: [1, 0, 2],
  main: 'poppy',
  parts: ['flowers', 'trunk'],
  takes: { flowers: FLOWER },
  tidy({ body }, { size, scale }) {
    if (body[1] < 3 && /large|huge/.test(scale ?? '')) body[1] = scale === 'huge' ? 13 : 7;
    if (body[1] > 2 && !size?.[0]) body[0] = Math.max(3, Math.floor(body[1] * 0.6) | 1);
    body[2] = body[1] > 2 ? 1 : body[2];
  },
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    if (height < 3) {
      canvas.brush('floor', 'grass_block').fill(rectangle(width, depth, -1));
      for (const cell of rectangle(width, depth, 0))
        canvas.brush('flowers', flowerFor(main) ?? 'poppy').put(cell, 'south');
      return;
    }
    const radius = Math.max(1, Math.min(width - 1, height - 2) >> 1);
    const [x, y] = [width >> 1, height - 1 - radius];
    const dye =
      Object.keys(FLOWERS_BY_DYE).find((color) => FLOWERS_BY_DYE[color] === main) ??
      (main === 'sunflower' ? 'yellow' : 'red');
    const petal = FLOWER.test(main) ? `${dye}_wool` : main;
    const stem = canvas.brush('trunk', brief.material('trunk', 'green_concrete')).column(x, 0, 0, y);
    if (y - radius > 2)
      stem
        .at(x + 1, 1, 0)
        .column(x + 2, 0, 1, 2)
        .at(x - 1, (y - radius) >> 1, 0)
        .column(x - 2, 0, (y - radius) >> 1, ((y - radius) >> 1) + 1);
    for (const dx of range(-radius, radius))
      for (const dy of range(-radius, radius)) {
        const far = Math.hypot(dx, dy);
        // Eight petals, with a notch between each two.
        if (far > radius + (radius > 2 ? 0.6 * Math.cos(8 * Math.atan2(dy, dx)) - 0.1 : 0.3)) continue;
        canvas
          .brush('flowers', far <= radius * 0.4 ? (petal === 'yellow_wool' ? 'brown_wool' : 'yellow_wool') : petal)
          .at(x + dx, y + dy, 0);
      }
  },
};

export const garden: Kind = {
  size: [11, 1, 9],
  least: [3, 1, 3],
  most: [65, 1, 65],
  tied: [0, 2],
  main: 'oak_planks',
  parts: ['fence', 'flowers', 'path', 'leaves'],
  takes: {
    flowers:
      /^(?!.*(planks|log))(.*_wool|poppy|dandelion|cornflower|allium|azure_bluet|oxeye_daisy|blue_orchid|lily_of_the_valley|\w+_tulip|sunflower|lilac|rose_bush|peony)$/,
  },
  counts: { gate: 1, lights: 1 },
  draw(canvas, brief) {
    const { width, depth, main, random } = brief;
    const isFenced = brief.style('fence') !== 'none' && Math.min(width, depth) > 4;
    const area = rectangle(width, depth, 0);
    canvas.brush('floor', 'grass_block').fill(atLevel(area, -1));
    if (isFenced) drawFence(canvas, brief, main, 1);
    const isPath = ([x, , z]: Cell): boolean =>
      isFenced &&
      brief.style('path') !== 'none' &&
      z > 0 &&
      (middleOf(width).includes(x) || (depth > 6 && z === depth >> 1 && x > 0 && x < width - 1));
    canvas.brush('path', brief.material('path', 'packed_mud')).fill(atLevel(area.filter(isPath), -1));
    const own = flowerFor(brief.material('flowers', 'grass_block'));
    const beds = random.shuffled([
      ['poppy', 'red_tulip'],
      ['cornflower', 'blue_orchid'],
      ['dandelion', 'oxeye_daisy'],
      ['allium', 'pink_tulip'],
    ]);
    for (const cell of (isFenced ? insideOf(area) : area).filter((one) => !isPath(one))) {
      const [x, , z] = cell;
      const bed = isFenced ? beds[+(x > width / 2) + 2 * +(z > depth / 2)]! : beds[x % 4]!;
      const isBack = isFenced && z === 1 && depth > 6;
      if (isBack && (x === 1 || x === width - 2)) canvas.brush('leaves', 'flowering_azalea_leaves').column(x, z, 0, 1);
      else
        canvas.brush('flowers', own ?? random.pick(isBack ? ['rose_bush', 'lilac', 'peony'] : bed)).put(cell, 'south');
    }
  },
};

const CROPS: Record<string, Material> = {
  wheat: 'wheat[age=7]',
  carrots: 'carrots[age=7]',
  potatoes: 'potatoes[age=7]',
  beetroots: 'beetroots[age=3]',
};

export const farm: Kind = {
  holdsWater: true,
  size: [9, 1, 9],
  least: [4, 1, 4],
  most: [65, 1, 65],
  tied: [0, 2],
  main: 'oak_log',
  parts: ['rim', 'crops', 'floor'],
  takes: { crops: /^(wheat|carrots|potatoes|beetroots|pumpkin|melon)$/ },
  counts: { fence: 1, gate: 1, lights: 1 },
  draw(canvas, brief) {
    const { width, depth, main } = brief;
    const area = rectangle(width, depth, -1);
    const crop = brief.material('crops', 'wheat');
    canvas.brush('rim', main).fill(outlineOf(area));
    // Water wets the soil four cells to each side.
    const channels = Math.ceil((depth - 2) / 9);
    const rows = range(0, channels - 1).map((index) => 1 + Math.floor(((index + 0.5) * (depth - 2)) / channels));
    for (const [x, y, z] of insideOf(area)) {
      if (rows.includes(z)) {
        canvas.brush('water', 'water').at(x, y, z);
        if (brief.hasGround) canvas.brush('floor', 'dirt').at(x, y - 1, z);
        continue;
      }
      const plant = Object.hasOwn(CROPS, crop) ? CROPS[crop] : /pumpkin|melon/.test(crop) ? undefined : CROPS.wheat;
      canvas.brush('floor', plant ? 'farmland[moisture=7]' : 'coarse_dirt').at(x, y, z);
      if (plant || (x + z) % 2) canvas.brush('crops', plant ?? crop).at(x, 0, z);
    }
    if (!brief.hasGround) canvas.brush('floor', 'dirt').fill(atLevel(area, -2));
    if (brief.count('fence'))
      drawFence(canvas, brief, brief.material('fence', familyOf(main).gate.replace('fence_gate', 'planks')), 1);
  },
};

export const hill: Kind = {
  size: [15, 5, 15],
  least: [3, 1, 3],
  most: [65, 40, 65],
  tied: [0, 1, 2],
  main: 'grass_block',
  parts: ['floor'],
  draw(canvas, { width, height, depth, main, random }) {
    const [phase, isPeak] = [random.next() * 2 * Math.PI, height > width / 2 && height > 6];
    for (const cell of oval(width, depth, 0)) {
      const [x, , z] = cell;
      const reach = reachOf(cell, width, depth);
      const angle = Math.atan2(z - depth / 2, x - width / 2);
      const far = Math.min(
        1,
        reach * (1.08 + 0.1 * Math.sin(3 * angle + phase) + (isPeak ? 0.1 * Math.sin(7 * angle - phase) : 0)),
      );
      const profile = isPeak
        ? (1 - far) ** 1.15
        : main === 'grass_block'
          ? Math.cos((far * Math.PI) / 2) ** 1.5
          : Math.sqrt(1 - far * far);
      const top = Math.min(height, Math.round(height * profile + (isPeak ? random.next() : 0.3))) - 1;
      for (const y of range(0, top)) {
        const isSnow = isPeak && main === 'stone' && y >= top - 1 && y > height * 0.6;
        const isTurf = isPeak && main === 'stone' && y === top && y < height * 0.2 * random.next();
        canvas
          .brush(
            'floor',
            isSnow ? 'snow_block' : isTurf ? 'grass_block' : main === 'grass_block' && y < top ? 'dirt' : main,
          )
          .at(x, y, z);
      }
    }
  },
};

export const mushroom: Kind = {
  size: [7, 7, 7],
  least: [3, 3, 3],
  most: [21, 24, 21],
  tied: [1, 0, 2],
  locked: true,
  main: 'red_mushroom_block',
  parts: ['roof', 'trunk'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const tiers = Math.max(1, Math.min(height >> 1, (width - 1) >> 1));
    const girth = width > 10 ? 1 : 0;
    for (const tier of range(0, tiers - 1)) {
      const inset = Math.floor((tier * tier) / tiers);
      canvas
        .brush('roof', main)
        .fill(
          oval(
            width - 2 * inset,
            Math.max(1, depth - 2 * inset),
            height - tiers + tier,
            inset,
            Math.min(inset, depth >> 1),
          ),
        );
    }
    const [x, z] = [width >> 1, depth >> 1];
    canvas
      .brush('trunk', brief.material('trunk', 'mushroom_stem'))
      .box([x - girth, 0, z - girth], [x + girth, height - tiers - 1, z + girth]);
  },
};
