// A castle, and its walls and its gate as things of their own.
import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import { atLevel, outlineOf, rectangle, widened, without } from '../areas.js';
import { type Canvas, clamp, facesOf, LANTERN, middleOf, range, slab, spaced, stairs } from '../canvas.js';
import { drawMiddleDoor } from '../doors.js';
import { familyOf, slabFor } from '../families.js';
import type { Brief, Kind } from '../kind.js';
import { drawBattlements, drawRoof } from '../roof.js';
import { drawLedge, weather } from './masonry.js';

/** An opening through the levels `front` to `back`, with rounded shoulders and a raised portcullis. */
function drawGateway(canvas: Canvas, brief: Brief, span: number[], height: number, back: number, front: number): void {
  const { stairs: own } = familyOf(brief.main);
  for (const z of range(back, front)) {
    for (const x of span) for (const y of range(0, height - 1)) canvas.erase([x, y, z]);
    if (!own || span.length < 3) continue;
    canvas.brush('walls', stairs(own, 'west', 'top')).at(span[0]!, height - 1, z);
    canvas.brush('walls', stairs(own, 'east', 'top')).at(span.at(-1)!, height - 1, z);
  }
  const bars = brief.chosen('gate') ? familyOf(brief.chosen('gate')!).fence : 'iron_bars';
  canvas.brush('gate', bars).box([span[0]!, Math.max(2, height - 2), front - 1], [span.at(-1)!, height - 1, front - 1]);
  for (const x of [span[0]! - 1, span.at(-1)! + 1])
    canvas.brush('lights', 'torch').put([x, 2, front + 1], 'south', true);
}

/** A hollow square tower whose top is at the level `top`. */
function drawTurret(canvas: Canvas, brief: Brief, part: string, area: Cell[], top: number): void {
  const material = brief.material(part, brief.main);
  const deck = atLevel(area, top);
  canvas.brush(part, material).fill(outlineOf(area), top).fill(deck);
  if (brief.style('roof') === 'hipped' || brief.chosen('roof')) {
    drawRoof(canvas, { over: deck, material: brief.material('roof', 'deepslate_tiles') });
    return;
  }
  const ledge = without(widened(deck), deck);
  const stone = drawLedge(canvas, ledge, material);
  if (brief.style('roof') !== 'flat') drawBattlements(canvas, ledge, brief.material('battlements', stone));
}

function drawKeep(canvas: Canvas, brief: Brief): void {
  const { width, height, depth } = brief;
  const [across, deep] = [clamp(width - 16, 5 + ((width + 1) % 2), 13 + ((width + 1) % 2)), clamp(depth - 16, 5, 13)];
  const [x0, z0, top] = [(width - across) / 2, 5, height + 7];
  const area = rectangle(across, deep, 0, x0, z0);
  const levels = range(4, top - 3, 4);
  for (const y of levels) canvas.brush('floor', brief.material('floor', 'spruce_planks')).fill(atLevel(area, y));
  drawTurret(canvas, brief, 'keep', area, top);
  const faces = facesOf(across, deep, x0, z0);
  for (const face of faces)
    for (const level of levels)
      for (const along of face.length > 6
        ? spaced(face.length - 4, 2).map((place) => place + 2)
        : middleOf(face.length))
        canvas.brush('windows', 'glass_pane').at(...face.cell(along, level + 2));
  drawMiddleDoor(canvas, brief, faces[0]!, 0);
  const isOpen = canvas.partAt([x0 - 1, top, z0]) === 'battlements';
  for (const y of range(0, isOpen ? top : levels.at(-1)!))
    canvas.brush('ladder', 'ladder').put([x0 + 1, y, z0 + 1], 'south');
  for (const level of [-1, ...levels])
    canvas.brush('lights', 'torch').put([x0 + across - 2, level + 3, z0 + 1], 'south', true);
  const [x, z] = [width >> 1, z0 + (deep >> 1)];
  if (isOpen) {
    canvas.brush('flag', 'spruce_fence').column(x, z, top + 1, top + 5);
    canvas.brush('flag', brief.material('flag', 'red_wool')).box([x + 1, top + 4, z], [x + 3, top + 5, z]);
  }
}

export const castle: Kind = {
  size: [25, 6, 25],
  least: [15, 4, 15],
  most: [63, 24, 63],
  tied: [0, 2],
  main: 'stone_bricks',
  parts: ['walls', 'towers', 'roof', 'battlements', 'floor', 'gate', 'door', 'flag', 'lights', 'ladder', 'windows'],
  accents: ['towers'],
  counts: { keep: 1, towers: 4 },
  styles: { roof: ['battlements', 'hipped', 'flat'] },
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const walk = height - 1;
    const curtain = outlineOf(rectangle(width - 2, depth - 2, 0, 1, 1));
    const boards = brief.material('floor', 'spruce_planks');
    for (const inset of [2, 3])
      canvas
        .brush('floor', slab(slabFor(boards), 'top'))
        .ring([inset, walk, inset], [width - 1 - inset, walk, depth - 1 - inset]);
    canvas.brush('walls', main).fill(curtain, walk);
    drawBattlements(canvas, atLevel(curtain, walk), brief.material('battlements', main));
    const corners = [
      [0, 1],
      [1, 1],
      [0, 0],
      [1, 0],
    ].slice(0, brief.count('towers'));
    for (const [isRight, isFront] of corners) {
      const at = (x: number, y: number, z: number): Cell => [
        isRight ? width - 1 - x : x,
        y,
        isFront ? depth - 1 - z : z,
      ];
      const area = rectangle(5, 5, 0).map((cell) => at(...cell));
      const top = height + 4;
      for (const [x, , z] of area) for (const y of range(0, top)) canvas.erase([x, y, z]);
      canvas.brush('floor', boards).fill(atLevel(area, walk));
      drawTurret(canvas, brief, 'towers', area, top);
      for (const y of [0, 1, walk + 1, walk + 2]) for (const cell of [at(4, y, 2), at(2, y, 4)]) canvas.erase(cell);
      for (const cell of [at(0, walk + 2, 2), at(2, walk + 2, 0)]) canvas.brush('windows', 'iron_bars').at(...cell);
      const isOpen = canvas.partAt(at(-1, top, 0)) === 'battlements';
      for (const y of range(0, isOpen ? top : walk))
        canvas.brush('ladder', 'ladder').put(at(1, y, 1), isFront ? 'north' : 'south');
      for (const y of [2, walk + 3])
        canvas.brush('lights', 'torch').put(at(3, y, 1), isFront ? 'north' : 'south', true);
    }
    canvas.counts.towers = corners.length;
    const middle = middleOf(width);
    const span = range(middle[0]! - 1, middle.at(-1)! + 1);
    const front = rectangle(span.length + 2, 1, 0, span[0]! - 1, depth - 1);
    canvas.brush('walls', main).fill(front, walk + 1);
    drawBattlements(canvas, atLevel(front, walk + 1), brief.material('battlements', main));
    drawGateway(canvas, brief, span, Math.min(4, walk), depth - 2, depth - 1);
    if (brief.count('keep')) drawKeep(canvas, brief);
    weather(canvas);
  },
};

export const rampart: Kind = {
  setting: 'ring',
  rim: 2,
  size: [15, 5, 2],
  least: [3, 2, 1],
  most: [65, 32, 65],
  main: 'stone_bricks',
  parts: ['walls', 'battlements', 'gate', 'ladder', 'lights'],
  accents: ['battlements'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const area = rectangle(width, depth, 0);
    const isRing = Math.min(width, depth) > 6;
    const wall = isRing ? without(area, rectangle(width - 4, depth - 4, 0, 2, 2)) : area;
    canvas.brush('walls', main).fill(wall, height - 1);
    const parapet = isRing ? outlineOf(area) : rectangle(width, 1, 0, 0, depth - 1);
    drawBattlements(canvas, atLevel(parapet, height - 1), brief.material('battlements', main));
    for (const y of depth > 1 ? range(0, height - 1) : [])
      canvas.brush('ladder', 'ladder').put(isRing ? [2, y, 2] : [1, y, -1], isRing ? 'south' : 'north');
    const middle = middleOf(width);
    if (isRing && height > 2 && brief.style('gate') !== 'none')
      drawGateway(
        canvas,
        brief,
        range(middle[0]! - 1, middle.at(-1)! + 1),
        clamp(height - 1, 2, 4),
        depth - 2,
        depth - 1,
      );
    for (const x of isRing || height < 4 ? [] : spaced(width, 5)) {
      canvas.brush('walls', main).column(x, depth, 0, height - 3);
      if (familyOf(main).stairs)
        canvas.brush('walls', stairs(familyOf(main).stairs!, 'north')).at(x, height - 2, depth);
    }
    weather(canvas);
  },
};

export const gate: Kind = {
  isUpright: true,
  size: [9, 6, 3],
  least: [5, 4, 2],
  most: [33, 32, 9],
  tied: [0, 1],
  main: 'stone_bricks',
  parts: ['walls', 'battlements', 'gate', 'lights'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const pier = Math.max(1, Math.floor(width / 3));
    const area = rectangle(width, depth, 0);
    const merlons: Material = brief.material('battlements', main);
    canvas.brush('walls', main).fill(area, height - 1);
    for (const z of depth > 2 ? [0, depth - 1] : [depth - 1])
      drawBattlements(canvas, rectangle(width, 1, height - 1, 0, z), merlons);
    drawGateway(canvas, brief, range(pier, width - 1 - pier), Math.max(3, height - 2), 0, depth - 1);
    for (const x of [0, width - 1]) {
      canvas.brush('walls', familyOf(main).trim).column(x, depth - 1, 0, height - 1);
      canvas.brush('lights', LANTERN).at(x, height + 2, depth - 1);
    }
    weather(canvas);
  },
};
