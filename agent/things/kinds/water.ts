// Things that hold water. Each lays its own bed and banks, so it holds on any ground, or on none.
import { type Cell, cellKey } from '../../world/cell.js';
import { AIR, type Material } from '../../world/material.js';
import { areaOf, atLevel, insideOf, outlineOf, reachOf, rectangle, widened, without } from '../areas.js';
import { type Canvas, HANGING_LANTERN, middleOf, range, slab, stairs } from '../canvas.js';
import { familyOf, slabFor, stairsFor } from '../families.js';
import type { Brief, Kind } from '../kind.js';
import { drawRoof } from '../roof.js';

interface Basin {
  /** Its surface, at y = -1. */
  surface: Cell[];
  depthAt(cell: Cell): number;
  /** The top of its bank. */
  rim(): Material;
  lining: Material;
}

function drawBasin(canvas: Canvas, brief: Brief, { surface, depthAt, rim, lining }: Basin): void {
  const lined = canvas.brush('floor', lining);
  for (const cell of surface) {
    const [x, , z] = cell;
    canvas.brush('water', brief.count('water', 1) ? 'water' : AIR).column(x, z, -depthAt(cell), -1);
  }
  const water = new Set(surface.map(cellKey));
  for (const cell of without(widened(surface), surface)) canvas.brush('rim', rim()).at(...cell);
  const deepest = Math.max(...surface.map(depthAt));
  for (const cell of surface)
    for (const [dx, dz] of [
      [0, 0],
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ] as const) {
      const near: Cell = [cell[0] + dx, -1, cell[2] + dz];
      const from = water.has(cellKey(near)) ? depthAt(near) + 1 : 2;
      lined.column(near[0], near[2], -1 - (brief.hasGround ? depthAt(cell) : deepest), -from);
    }
}

/** Natural banks are the ground itself, where there is ground. */
const bank =
  ({ main, random, hasGround }: Brief) =>
  (): Material =>
    main !== 'grass_block'
      ? main
      : hasGround
        ? random.pick([main, main, 'moss_block', 'mossy_cobblestone', 'coarse_dirt'])
        : random.pick([main, main, 'mossy_cobblestone']);

const WATERS = { isDug: true, holdsWater: true, counts: { water: 1 } };

export const pool: Kind = {
  ...WATERS,
  size: [9, 2, 7],
  least: [3, 1, 3],
  most: [65, 7, 65],
  tied: [0, 2],
  grows: [0, 2],
  main: 'smooth_quartz',
  parts: ['rim', 'floor', 'lights'],
  accents: ['floor'],
  styles: { shape: ['square', 'round'] },
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const surface = insideOf(areaOf(Math.min(width, depth) > 4 ? brief.style('shape') : '')(width, depth, -1));
    const lining = brief.material('floor', main === 'smooth_quartz' && brief.hasGround ? 'prismarine_bricks' : main);
    drawBasin(canvas, brief, { surface, depthAt: () => height, rim: () => main, lining });
    for (const x of brief.style('lights') === 'none' ? [] : range(2, width - 3, 4))
      if (canvas.partAt([x, -1, depth >> 1]) === 'water')
        canvas.brush('floor', 'sea_lantern').at(x, -height - 1, depth >> 1);
    for (const step of brief.hasGround ? [] : range(0, height)) {
      canvas.brush('rim', main).column(width >> 1, depth + step, -1 - height, -2 - step);
      canvas.brush('rim', stairs(stairsFor(main), 'north')).at(width >> 1, -1 - step, depth + step);
    }
  },
};

export const pond: Kind = {
  ...WATERS,
  size: [9, 2, 7],
  least: [4, 1, 4],
  most: [65, 7, 65],
  tied: [0, 2],
  grows: [0, 2],
  main: 'grass_block',
  parts: ['rim', 'floor', 'flowers'],
  takes: { flowers: /^lily_pad$/ },
  draw(canvas, brief) {
    const { width, height, depth, random } = brief;
    const phase = random.next() * 2 * Math.PI;
    const reach = ([x, , z]: Cell): number => {
      const angle = Math.atan2(z - depth / 2, x - width / 2);
      const wobble =
        Math.min(width, depth) > 6 ? 0.07 * (2 + Math.sin(3 * angle + phase) + Math.sin(2 * angle - phase)) : 0;
      return reachOf([x - 1, 0, z - 1], width - 2, depth - 2) * (0.92 + wobble);
    };
    const surface = rectangle(width - 2, depth - 2, -1, 1, 1).filter((cell) => reach(cell) <= 1);
    const depthAt = (cell: Cell): number => Math.max(1, Math.min(height, Math.ceil((1 - reach(cell)) * height * 1.8)));
    drawBasin(canvas, brief, { surface, depthAt, rim: bank(brief), lining: brief.material('floor', 'dirt') });
    for (const [x, , z] of brief.count('water') ? surface : [])
      if (random.chance(0.12)) canvas.brush('flowers', 'lily_pad').at(x, 0, z);
    for (const [x, , z] of without(widened(surface), surface))
      if (/grass|moss_/.test(canvas.get([x, -1, z])!) && random.chance(0.3))
        canvas
          .brush('flowers', random.pick(['fern', 'blue_orchid', 'tall_grass', 'oxeye_daisy']))
          .put([x, 0, z], 'south');
  },
};

export const canal: Kind = {
  ...WATERS,
  setting: 'span',
  size: [15, 2, 3],
  least: [2, 1, 1],
  most: [63, 7, 21],
  grows: [0, 2],
  main: 'grass_block',
  parts: ['rim', 'floor'],
  styles: { shape: ['straight', 'winding', 'spiral'] },
  draw(canvas, brief) {
    const { width, height, depth, main, hasGround } = brief;
    const sway = brief.style('shape') === 'straight' ? 0 : 1.4;
    const surface = rectangle(width, depth, -1).map(
      ([x, y, z]): Cell => [x, y, z + Math.round(sway * Math.sin(x / 3))],
    );
    if (hasGround && !brief.count('water') && main === 'grass_block')
      canvas.brush('floor', AIR).fill(atLevel(surface, -height), -1);
    else {
      const rim = sway || main !== 'grass_block' ? bank(brief) : () => 'stone_bricks';
      drawBasin(canvas, brief, {
        surface,
        depthAt: () => height,
        rim,
        lining: brief.material('floor', main === 'grass_block' ? 'dirt' : main),
      });
    }
  },
};

export const moat: Kind = {
  ...WATERS,
  setting: 'ring',
  rim: 4,
  size: [17, 2, 17],
  least: [9, 1, 9],
  most: [65, 7, 65],
  tied: [0, 2],
  grows: [0, 2],
  main: 'cobblestone',
  parts: ['rim', 'floor', 'path'],
  draw(canvas, brief) {
    const { width, depth, main, hasGround } = brief;
    const surface = without(rectangle(width - 2, depth - 2, -1, 1, 1), rectangle(width - 6, depth - 6, -1, 3, 3));
    drawBasin(canvas, brief, {
      surface,
      depthAt: () => brief.height,
      rim: () => main,
      lining: brief.material('floor', hasGround ? 'dirt' : main),
    });
    const boards = brief.material('path', 'spruce_planks');
    const middle = middleOf(width);
    canvas.brush('path', slab(slabFor(boards))).box([middle[0]! - 1, 0, depth - 4], [middle.at(-1)! + 1, 0, depth - 1]);
  },
};

export const well: Kind = {
  holdsWater: true,
  size: [3, 3, 3],
  grows: [0, 2],
  least: [3, 3, 3],
  most: [11, 7, 11],
  tied: [0, 2],
  locked: true,
  main: 'cobblestone',
  parts: ['rim', 'roof', 'columns', 'lights'],
  accents: ['roof'],
  counts: { water: 1 },
  draw(canvas, brief) {
    const { width, height, depth, main, hasGround, random } = brief;
    const area = rectangle(width, depth, hasGround ? -3 : -1);
    const bottom = area[0]![1];
    canvas.brush('rim', main).fill(area).fill(outlineOf(area), 0);
    for (const cell of main === 'cobblestone' ? outlineOf(atLevel(area, 0)) : [])
      if (random.chance(0.4)) canvas.brush('rim', 'mossy_cobblestone').at(...cell);
    canvas.brush('water', brief.count('water') ? 'water' : AIR).fill(insideOf(atLevel(area, bottom + 1)), 0);
    const post = canvas.brush('columns', familyOf(brief.material('columns', 'spruce_planks')).fence);
    for (const x of [0, width - 1]) for (const z of [0, depth - 1]) post.column(x, z, 1, height);
    const roof = brief.material('roof', 'spruce_planks');
    const over = atLevel(area, height + 1);
    canvas.brush('roof', roof).fill(over);
    drawRoof(canvas, { over, material: roof });
    canvas.brush('lights', HANGING_LANTERN).at(width >> 1, height, depth >> 1);
  },
};

export const fountain: Kind = {
  holdsWater: true,
  size: [11, 5, 11],
  least: [5, 2, 5],
  most: [25, 12, 25],
  tied: [0, 1, 2],
  locked: true,
  main: 'smooth_quartz',
  parts: ['rim', 'columns', 'lights'],
  accents: ['columns'],
  counts: { water: 1 },
  styles: { shape: ['round', 'square'] },
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const [stone, column] = [
      canvas.brush('rim', main),
      canvas.brush('columns', brief.material('columns', main === 'smooth_quartz' ? 'quartz_pillar' : main)),
    ];
    const core = rectangle(2 - (width % 2), 2 - (depth % 2), 0, (width - 1) >> 1, (depth - 1) >> 1);
    // Falling water cannot be placed, so each tier is a still bowl, smaller than the one below.
    let y = 0;
    for (let inset = 0; Math.min(width, depth) - 2 * inset >= 5 && y < height; inset += 3, y += 2) {
      const bowl = areaOf(brief.style('shape'))(width - 2 * inset, depth - 2 * inset, y, inset, inset);
      stone.fill(atLevel(y ? insideOf(bowl) : bowl, y - 1));
      stone.fill(outlineOf(bowl));
      canvas.brush('water', brief.count('water') ? 'water' : AIR).fill(insideOf(bowl));
    }
    const top = Math.max(height - 1, y - 1);
    column.fill(core, top - 1);
    canvas.brush('lights', 'sea_lantern').fill(atLevel(core, top));
    if (familyOf(main).slab) canvas.brush('columns', slab(slabFor(main))).fill(atLevel(core, top + 1));
  },
};
