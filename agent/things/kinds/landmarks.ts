// A pagoda and a hot air balloon.
import type { Cell } from '../../world/cell.js';
import { atLevel, insideOf, outlineOf, oval, rectangle, without } from '../areas.js';
import { facesOf, HANGING_LANTERN, LANTERN, range, slab, stairs } from '../canvas.js';
import { drawMiddleDoor } from '../doors.js';
import { slabFor, stairsFor } from '../families.js';
import { opposite } from '../furnishing.js';
import type { Kind } from '../kind.js';
import { drawRoof } from '../roof.js';
import { paneOf } from './house-windows.js';

const TIER = 5;

export const pagoda: Kind = {
  size: [9, 3 * TIER, 9],
  least: [5, TIER, 5],
  most: [21, 9 * TIER, 21],
  tied: [0, 2],
  locked: true,
  main: 'white_concrete',
  parts: ['walls', 'roof', 'frame', 'floor', 'windows', 'door', 'ladder', 'lights'],
  accents: ['roof', 'frame'],
  counts: { floors: 3 },
  tidy({ body, features }, { size, scale }, before) {
    const floors = Number(features.floors ?? 3);
    const isCounted = floors !== Number(before.features.floors ?? 3) || !(size?.[1] ?? scale);
    features.floors = Math.min(9, isCounted ? floors : Math.max(1, Math.floor(body[1] / TIER)));
    body[1] = features.floors * TIER;
    body[0] = body[2] = (body[0] - 1) | 1;
  },
  draw(canvas, brief) {
    const { width, height, main } = brief;
    const tiers = Math.floor(height / TIER);
    const roof = brief.material('roof', 'deepslate_tiles');
    const middle = width >> 1;
    const frame = canvas.brush('frame', brief.material('frame', 'red_concrete'));
    for (const tier of range(0, tiers - 1)) {
      const inset = Math.min(Math.ceil((tier * (width - 5)) / 2 / Math.max(2, tiers - 1)), tier);
      const [side, y] = [width - 2 * inset, tier * TIER];
      const area = rectangle(side, side, y, inset, inset);
      canvas.brush('floor', brief.material('floor', 'spruce_planks')).fill(insideOf(area));
      canvas.brush('walls', main).fill(outlineOf(area), y + TIER - 1);
      frame.fill(outlineOf(area));
      for (const face of facesOf(side, side, inset, inset)) {
        frame.fill([face.cell(0, y)], y + TIER - 1);
        if (tier || face.facing !== 'south')
          for (const level of [2, 3])
            canvas.brush('windows', paneOf(brief.material('windows', 'glass'))).at(...face.cell(side >> 1, y + level));
        for (const along of range(-1, side))
          canvas.brush('roof', stairs(stairsFor(roof), opposite(face.facing))).at(...face.cell(along, y + TIER, 1));
        for (const along of range(-2, side + 1))
          canvas.brush('roof', slab(slabFor(roof), 'top')).at(...face.cell(along, y + TIER - 1, 2));
        for (const along of range(-1, side)) canvas.brush('roof', roof).at(...face.cell(along, y + TIER - 1, 1));
        // The corners of the eaves turn up.
        canvas.brush('roof', roof).at(...face.cell(-2, y + TIER - 1, 2));
        canvas.brush('roof', slab(slabFor(roof))).at(...face.cell(-2, y + TIER, 2));
        canvas.brush('lights', HANGING_LANTERN).at(...face.cell(-2, y + TIER - 2, 2));
      }
      canvas.brush('roof', roof).fill(atLevel(area, y + TIER));
      canvas.brush('lights', LANTERN).at(middle - 1, y + 1, middle + 1);
      if (tier < tiers - 1) continue;
      const top = drawRoof(canvas, { over: insideOf(atLevel(area, height + 1)), material: roof })(middle, middle);
      canvas.brush('roof', roof).at(middle, top, middle);
      canvas.brush('roof', 'lightning_rod').at(middle, top + 1, middle);
    }
    frame.column(middle, middle - 1, 1, height - 1);
    for (const y of range(1, height - TIER)) canvas.brush('ladder', 'ladder').put([middle, y, middle], 'south');
    const front = facesOf(width, width)[0]!;
    drawMiddleDoor(canvas, brief, front, 1);
    canvas.brush('frame', stairs('stone_brick_stairs', 'north')).at(...front.cell(middle, 0, 1));
  },
};

export const balloon: Kind = {
  size: [11, 18, 11],
  least: [7, 13, 7],
  most: [25, 36, 25],
  tied: [0, 1, 2],
  locked: true,
  main: 'red_wool',
  parts: ['walls', 'stripes', 'frame', 'lights'],
  accents: ['stripes'],
  draw(canvas, brief) {
    const { width, height, main } = brief;
    const [middle, neck] = [(width - 1) >> 1, 5];
    const stripe = brief.material('stripes', main === 'yellow_wool' ? 'white_wool' : 'yellow_wool');
    const discAt = (y: number) => {
      const fromTop = height - y - 0.3;
      const round = Math.sqrt(Math.max(0, middle ** 2 - (middle - fromTop) ** 2));
      const tapered = 1 + (middle - 1) * Math.sin((Math.PI / 2) * ((y - neck) / (height - middle - neck)));
      const radius = Math.max(1, Math.round(fromTop < middle ? round : tapered));
      return y < height ? oval(2 * radius + 1, 2 * radius + 1, y, middle - radius, middle - radius) : [];
    };
    for (const y of range(neck, height - 1)) {
      const [below, above] = [y - 1, y + 1].map((level) => insideOf(atLevel(discAt(level), y))) as [Cell[], Cell[]];
      const hollow = y === neck ? [] : below.length < above.length ? below : above;
      for (const cell of without(discAt(y), hollow)) {
        const turn = Math.atan2(cell[2] - middle, cell[0] - middle) / (2 * Math.PI);
        const isStripe = Math.round(8 * turn + 8) % 2 === 1;
        canvas.brush(isStripe ? 'stripes' : 'walls', isStripe ? stripe : main).at(...cell);
      }
    }
    const basket = rectangle(3, 3, 0, middle - 1, middle - 1);
    canvas
      .brush('frame', 'oak_planks')
      .fill(basket)
      .fill(outlineOf(atLevel(basket, 1)));
    for (const face of facesOf(3, 3, middle - 1, middle - 1))
      canvas.brush('frame', 'oak_fence').fill([face.cell(0, 2)], neck - 1);
    canvas.brush('lights', 'shroomlight').at(middle, neck, middle);
  },
};
