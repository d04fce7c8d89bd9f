// A house, and every building that is walls under a roof: a hut, a barn, a church, a skyscraper.

import type { Material } from '../../world/material.js';
import { outlineOf, rectangle } from '../areas.js';
import { type Canvas, clamp, type Face, facesOf, laid, middleOf, range, slab, stairs } from '../canvas.js';
import { drawMiddleDoor, entrancesOf } from '../doors.js';
import { familyOf, slabFor, stairsFor } from '../families.js';
import { opposite } from '../furnishing.js';
import { AUTO, type Brief, type Kind } from '../kind.js';
import { drawBattlements, drawRoof, longerAxis } from '../roof.js';
import type { Design, Order } from '../thing.js';
import { drawAwning, drawBalcony, drawChimneys, drawPorch, drawShrubs, drawSteeple } from './house-extras.js';
import { drawInterior } from './house-interior.js';
import { type Layout, STOREY } from './house-layout.js';
import { drawWindows } from './house-windows.js';

function foundationFor(main: Material): Material {
  if (main === 'bricks') return 'stone_bricks';
  return /sandstone|quartz|brick|slate/.test(main) ? main : 'cobblestone';
}

/** A lighter edge draws the outline of a roof. One that was asked for is all of its material. */
const EAVES: Record<string, Material> = {
  dark_oak_planks: 'spruce_planks',
  spruce_planks: 'dark_oak_planks',
  deepslate_tiles: 'stone_bricks',
  glass: 'smooth_quartz',
};

function layoutOf(brief: Brief): Layout {
  const { width, height, depth, main } = brief;
  const floors = clamp(brief.count('floors'), 1, Math.floor(height / 3));
  const storey = Math.max(3, Math.floor((height - 1) / floors));
  const faces = facesOf(width, depth);

  const isModern = brief.style('look') === 'modern';
  const family = familyOf(main);
  return {
    faces,
    levels: range(0, (floors - 1) * storey, storey),
    storey,
    // Without a door there is still a doorway.
    doors: entrancesOf(faces, brief.style('doorSide')).slice(0, Math.max(1, brief.count('door'))),
    isModern,
    frame: brief.material('frame', isModern ? main : main === 'oak_planks' ? 'spruce_log' : family.trim),
    foundation: brief.material('foundation', isModern ? 'smooth_stone' : foundationFor(main)),
    floor: brief.material('floor', family.wood === 'oak' ? 'spruce_planks' : 'oak_planks'),
    roof: brief.material('roof', family.roof),
    postsOf: ({ length }) =>
      range(0, length - 1).filter((along) => {
        const fromEnd = Math.min(along, length - 1 - along);
        return fromEnd === 0 || (!isModern && fromEnd > 2 && (((length - 1) >> 1) - fromEnd) % 4 === 2);
      }),
  };
}

function drawShell(canvas: Canvas, { width, height, depth, main }: Brief, layout: Layout): void {
  const { faces, levels, frame } = layout;
  for (const y of levels) canvas.brush('floor', layout.floor).box([1, y, 1], [width - 2, y, depth - 2]);
  canvas.brush('foundation', layout.foundation).ring([0, 0, 0], [width - 1, 0, depth - 1]);
  const beams = [...levels.slice(1), ...(height > 4 ? [height - 1] : [])];
  for (const face of faces) {
    const posts = layout.postsOf(face);
    const [wall, beam] = [canvas.brush('walls', laid(main, face.axis)), canvas.brush('frame', laid(frame, face.axis))];
    for (let along = 0; along < face.length; along++)
      for (let y = 1; y < height; y++)
        (posts.includes(along) ? canvas.brush('frame', frame) : beams.includes(y) ? beam : wall).at(
          ...face.cell(along, y),
        );
  }
}

function drawEntrance(canvas: Canvas, brief: Brief, layout: Layout, face: Face): void {
  const middle = middleOf(face.length);
  const isWide = /barn|garage/.test(brief.style('use')) && face.length >= 7 && layout.storey >= 4;
  const span = isWide ? range(middle[0]! - 1, middle.at(-1)! + 1) : middle;
  for (const along of span) {
    canvas
      .brush('foundation', stairs(stairsFor(layout.foundation), opposite(face.facing)))
      .at(...face.cell(along, 0, 1));
    for (const y of range(1, isWide ? 3 : 2)) canvas.erase(face.cell(along, y));
    if (isWide && brief.style('use') === 'barn' && brief.count('door'))
      canvas
        .brush('door', familyOf(brief.material('door', 'spruce_planks')).gate)
        .put(face.cell(along, 1), face.facing);
  }
  if (!isWide && brief.count('door')) drawMiddleDoor(canvas, brief, face, 1);
  for (const along of [span[0]! - 1, span.at(-1)! + 1])
    canvas.brush('lights', 'torch').put(face.cell(along, 2, 1), face.facing, true);
}

function drawTop(canvas: Canvas, brief: Brief, layout: Layout): (x: number, z: number) => number {
  const { width, height, depth, main } = brief;
  const style = brief.style('roof');
  if (style === 'none') return () => height - 1;
  if (style === 'flat' || style === 'battlements') {
    const deck = rectangle(width, depth, height);
    const material = brief.material('roof', familyOf(main).wood ? layout.roof : layout.foundation);
    const edge = brief.material('roof', layout.isModern ? 'smooth_quartz' : material);
    canvas.brush('roof', material).fill(deck);
    if (style === 'battlements') drawBattlements(canvas, outlineOf(deck), main);
    else if (familyOf(edge).slab) {
      canvas.brush('roof', slab(slabFor(edge), 'top')).ring([-1, height, -1], [width, height, depth]);
      canvas.brush('roof', slab(slabFor(edge))).ring([0, height + 1, 0], [width - 1, height + 1, depth - 1]);
    }
    return () => height;
  }
  const over = rectangle(width, depth, height - 1);
  const ridge = style === 'hipped' ? undefined : longerAxis(over);
  const edge = brief.chosen('eaves') ?? (brief.chosen('roof') ? undefined : EAVES[layout.roof]);
  return drawRoof(canvas, { over, material: layout.roof, ridge, edge, gable: main });
}

/** Floors follow from a height that was given, and the height from floors. */
function tidy(design: Design, { size, scale }: Order, before: Design): void {
  const [was, { features, body }] = [Number(before.features.floors ?? 1), design];
  if (features.look === 'modern' && before.features.look !== 'modern' && features.roof === before.features.roof)
    Object.assign(features, { roof: 'flat', chimney: 0 });
  const isHall = before.body[1] > was * STOREY + 1 || /hall|barn|library/.test(`${features.use}`);
  let floors = Number(features.floors ?? 1);
  if (floors === was && size?.[1] && !(isHall && was === 1)) floors = Math.max(1, Math.floor((body[1] - 1) / STOREY));
  else if (floors === was && scale && !size?.[1]) {
    const isTall = was > 2 || (was > 1 && /tiny|huge/.test(scale)) || (scale === 'huge' && !isHall);
    if (isTall)
      floors = Math.max(1, Math.round(was * { tiny: 0.5, small: 0.7, natural: 1, large: 1.3, huge: 2 }[scale]));
  }
  if (floors !== was && !size?.[1]) body[1] = Math.min(64, floors * STOREY + 1);
  floors = clamp(floors, 1, Math.floor(body[1] / 3));
  if (floors !== was || features.floors) features.floors = floors;
}

export const house: Kind = {
  size: [9, 5, 7],
  least: [5, 4, 5],
  tied: [0, 2],
  grows: [0, 2],
  main: 'oak_planks',
  parts: [
    'walls',
    'roof',
    'frame',
    'foundation',
    'floor',
    'windows',
    'door',
    'lights',
    'stairs',
    'furniture',
    'leaves',
  ],
  accents: ['roof', 'frame'],
  takes: { windows: /glass|bars$/ },
  counts: { floors: 1, windows: AUTO, door: 1, chimney: 1, porch: 0, balcony: 0, awning: 0, steeple: 0 },
  styles: { roof: ['pitched', 'hipped', 'flat', 'battlements'], look: ['rustic', 'modern'] },
  tidy,
  draw(canvas, brief) {
    const layout = layoutOf(brief);
    drawShell(canvas, brief, layout);
    for (const face of layout.doors) drawEntrance(canvas, brief, layout, face);
    const roofAt = drawTop(canvas, brief, layout);
    const entrance = layout.doors[0] ?? layout.faces[0]!;
    if (brief.count('porch')) drawPorch(canvas, brief, layout, entrance);
    if (brief.count('balcony')) drawBalcony(canvas, brief, layout, entrance);
    if (brief.count('awning')) drawAwning(canvas, brief, entrance);
    if (brief.count('steeple')) drawSteeple(canvas, brief, layout, roofAt);
    drawChimneys(canvas, brief, roofAt);
    drawInterior(canvas, brief, layout);
    drawWindows(canvas, brief, layout);
    if (!brief.style('use') && !layout.isModern && /pitched|hipped/.test(brief.style('roof')))
      drawShrubs(canvas, layout);
  },
};
