// What may be added to the outside of a house.

import { rectangle } from '../areas.js';
import { type Canvas, type Face, middleOf, range, slab, spaced, stairs } from '../canvas.js';
import { drawMiddleDoor } from '../doors.js';
import { familyOf, slabFor, stairsFor } from '../families.js';
import { opposite } from '../furnishing.js';
import type { Brief } from '../kind.js';
import { drawRoof } from '../roof.js';
import type { Layout } from './house-layout.js';

type RoofHeight = (x: number, z: number) => number;

export function drawChimneys(canvas: Canvas, brief: Brief, roofAt: RoofHeight): void {
  const { width, depth, main } = brief;
  const material = brief.material('chimney', main === 'bricks' ? 'stone_bricks' : 'bricks');
  const [near, far] = width > 6 ? [2, width - 3] : [1, width - 2];
  const xs = width > depth ? [far, near] : [width - 2, 1];
  const zs = width > depth ? [(depth >> 1) - 1, depth - (depth >> 1)] : [2, depth - 3];
  if (brief.style('chimneySide') === 'left') xs.reverse();
  if (brief.style('chimneySide') === 'front') zs.reverse();
  const places = zs
    .flatMap((z) => xs.map((x) => [x, z] as const))
    .slice(0, brief.style('roof') === 'none' ? 0 : brief.count('chimney'));
  for (const [x, z] of places) {
    const top = roofAt(x, z) + 2;
    canvas.brush('chimney', material).column(x, z, Math.max(brief.height, roofAt(x, z) - 1), top);
    if (familyOf(material).fence.endsWith('_wall')) canvas.brush('chimney', familyOf(material).fence).at(x, top + 1, z);
  }
  canvas.counts.chimney = places.length;
}

export function drawPorch(canvas: Canvas, brief: Brief, layout: Layout, face: Face): void {
  const wood = familyOf(brief.material('porch', familyOf(brief.main).door));
  const middle = middleOf(face.length);
  const reach = Math.min(3, middle[0]!);
  const [first, last] = [middle[0]! - reach, middle.at(-1)! + reach];
  const y = Math.min(4, brief.height - 1);
  for (const along of range(first, last)) {
    const isEnd = along === first || along === last;
    for (const out of [1, 2, 3]) {
      canvas.brush('porch', wood.block).at(...face.cell(along, 0, out));
      if (isEnd || (out === 3 && !middle.includes(along)))
        canvas.brush('porch', wood.fence).at(...face.cell(along, 1, out));
      const cover = familyOf(layout.roof).slab ? slab(slabFor(layout.roof), y < 4 ? 'top' : 'bottom') : layout.roof;
      canvas.brush('porch', cover).under(...face.cell(along, y, out));
    }
    if (isEnd) for (const level of range(2, y - 1)) canvas.brush('porch', wood.fence).at(...face.cell(along, level, 3));
    if (middle.includes(along))
      canvas.brush('porch', stairs(stairsFor(wood.block), opposite(face.facing))).at(...face.cell(along, 0, 4));
  }
}

export function drawBalcony(canvas: Canvas, brief: Brief, layout: Layout, face: Face): void {
  const level = layout.levels[1];
  if (level === undefined) return;
  const material = brief.material(
    'balcony',
    layout.isModern ? brief.main : familyOf(brief.main).wood ? brief.main : layout.foundation,
  );
  const railing = layout.isModern ? 'glass_pane' : familyOf(material).fence;
  const middle = middleOf(face.length);
  const [first, last] = [middle[0]! - 2, middle.at(-1)! + 2];
  for (const along of range(first, last))
    for (const out of [1, 2]) {
      const isEnd = along === first || along === last;
      canvas.brush('balcony', material).at(...face.cell(along, level, out));
      if (isEnd || out === 2) canvas.brush('balcony', railing).at(...face.cell(along, level + 1, out));
      if (isEnd && out === 2 && !brief.count('porch'))
        for (const y of range(0, level - 1)) canvas.brush('balcony', layout.frame).at(...face.cell(along, y, out));
    }
  drawMiddleDoor(canvas, brief, face, level + 1);
}

/** In flower, under the windows of the ground floor. */
export function drawShrubs(canvas: Canvas, { faces }: Layout): void {
  for (const face of faces.slice(0, 3))
    for (const along of range(1, face.length - 2))
      if (canvas.partAt(face.cell(along, 2)) === 'windows')
        canvas.brush('leaves', 'flowering_azalea_leaves').under(...face.cell(along, 0, 1));
}

export function drawAwning(canvas: Canvas, brief: Brief, face: Face): void {
  const y = Math.min(4, brief.height - 1);
  for (const along of range(0, face.length - 1)) {
    const stripe = Math.min(along, face.length - 1 - along) % 2 ? 'white_wool' : brief.material('awning', 'red_wool');
    for (const out of [1, 2]) canvas.brush('awning', stripe).under(...face.cell(along, y, out));
  }
  for (const along of spaced(face.length, face.length))
    for (const level of range(0, y - 1)) canvas.brush('awning', 'spruce_fence').under(...face.cell(along, level, 2));
}

/** A belfry with a spire, astride the front of the roof. */
export function drawSteeple(canvas: Canvas, brief: Brief, layout: Layout, roofAt: RoofHeight): void {
  const { width, height, depth } = brief;
  const side = (width > 10 ? 5 : 3) + ((width + 1) % 2);
  const [x0, z0] = [(width - side) / 2, depth - side];
  const [x1, z1] = [x0 + side - 1, depth - 1];
  const deck = Math.max(...rectangle(side, side, 0, x0, z0).map(([x, , z]) => roofAt(x, z))) + 1;
  const stone = canvas.brush('steeple', brief.material('steeple', brief.main));
  for (const [x, , z] of rectangle(side, side, 0, x0, z0))
    stone.column(x, z, z === z1 ? Math.max(height, roofAt(x, z) - 1) : Math.max(height, roofAt(x, z)), deck);
  for (const x of [x0, x1]) for (const z of [z0, z1]) stone.column(x, z, deck + 1, deck + 3);
  const top = deck + 4;
  stone.fill(rectangle(side, side, top, x0, z0));
  const [x, z] = [x0 + (side >> 1), z0 + (side >> 1)];
  canvas.brush('steeple', 'spruce_fence').at(x, top - 1, z);
  canvas.brush('steeple', 'bell[attachment=ceiling,facing=south]').at(x, top - 2, z);
  const peak = drawRoof(canvas, { over: rectangle(side, side, top, x0, z0), material: layout.roof })(x, z);
  canvas.brush('roof', layout.roof).at(x, peak, z);
  canvas
    .brush('steeple', 'birch_fence')
    .column(x, z, peak + 1, peak + 3)
    .box([x - 1, peak + 2, z], [x + 1, peak + 2, z]);
}
