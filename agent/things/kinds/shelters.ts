// Buildings without ordinary walls: a temple, a gazebo, a tent, an igloo and a cage.

import type { Cell } from '../../world/cell.js';
import { atLevel, outlineOf, reachOf, rectangle } from '../areas.js';
import { facesOf, HANGING_LANTERN, LANTERN, middleOf, range, slab, spaced, stairs } from '../canvas.js';
import { doorFor, drawDoor } from '../doors.js';
import { familyOf, stairsFor } from '../families.js';
import { opposite } from '../furnishing.js';
import type { Kind } from '../kind.js';
import { drawRoof } from '../roof.js';

export const temple: Kind = {
  size: [11, 7, 15],
  least: [5, 5, 5],
  most: [45, 24, 63],
  tied: [0, 2],
  main: 'quartz_block',
  parts: ['walls', 'columns', 'roof', 'floor', 'lights', 'furniture'],
  accents: ['roof'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const floor = brief.material('floor', main);
    const column = brief.material(
      'columns',
      main === 'quartz_block' || familyOf(main).wood ? familyOf(main).trim : main,
    );
    canvas.brush('floor', floor).fill(rectangle(width, depth, 0));
    const gap = height > 8 ? 3 : 2;
    for (const face of facesOf(width, depth)) {
      for (const along of range(-1, face.length))
        canvas.brush('floor', stairs(stairsFor(floor), opposite(face.facing))).under(...face.cell(along, 0, 1));
      // The columns count in from each corner, and leave the middle of the front open.
      const half = range(0, (face.length - (face.axis === 'x' ? 3 : 1)) / 2, gap);
      for (const along of half.flatMap((place) => [place, face.length - 1 - place]))
        canvas.brush('columns', column).fill([face.cell(along, 1)], height - 2);
    }
    canvas.brush('roof', main).fill(rectangle(width, depth, height - 1));
    const roof = familyOf(brief.material('roof', main === 'quartz_block' ? 'smooth_quartz' : main));
    for (const x of range(-1, width)) {
      const halves = Math.min(x + 1, width - x);
      const y = height + (halves >> 1) - (halves % 2 ? 0 : 1);
      const line = (level: number): [Cell, Cell] => [
        [x, level, -1],
        [x, level, depth],
      ];
      if (halves % 2 === 0 || !roof.slab)
        canvas.brush('roof', halves || !roof.slab ? roof.block : slab(roof.slab, 'top')).box(...line(y));
      else canvas.brush('roof', slab(roof.slab)).box(...line(y));
      if (halves % 2)
        canvas
          .brush('roof', roof.slab ? slab(roof.slab, 'top') : roof.block)
          .under(x, y - 1, -1)
          .under(x, y - 1, depth);
      for (const level of halves ? range(height, y - 1) : [])
        canvas.brush('roof', main).box([x, level, 0], [x, level, depth - 1]);
    }
    const middle = middleOf(width);
    const hasCell = width > 8 && depth > 10;
    if (hasCell) {
      canvas.brush('walls', main).ring([2, 1, 2], [width - 3, height - 2, depth - 5]);
      for (const x of middle) for (const y of range(1, 3)) canvas.erase([x, y, depth - 5]);
    }
    for (const x of middle) {
      canvas.brush('furniture', 'gold_block').at(x, 1, hasCell ? 3 : (depth >> 1) - 1);
      canvas.brush('lights', LANTERN).at(x, 2, hasCell ? 3 : (depth >> 1) - 1);
      canvas.brush('lights', HANGING_LANTERN).at(x, height - 2, depth - 2);
    }
  },
};

const GOODS = ['melon', 'pumpkin', 'hay_block'];

export const gazebo: Kind = {
  size: [7, 4, 7],
  least: [3, 3, 3],
  most: [21, 10, 21],
  tied: [0, 2],
  grows: [0, 2],
  main: 'birch_planks',
  parts: ['columns', 'roof', 'floor', 'railing', 'lights', 'furniture'],
  accents: ['roof'],
  styles: { roof: ['hipped', 'pitched', 'flat'] },
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const family = familyOf(main);
    const isStall = brief.style('roof') === 'flat';
    const [base, top] = isStall ? [0, height] : [1, height];
    const floor = brief.material('floor', main);
    if (!isStall) canvas.brush('floor', floor).fill(rectangle(width, depth, 0));
    for (const face of facesOf(width, depth)) {
      const isOpen = (along: number): boolean =>
        face.axis === 'x' &&
        (face.length < 7 ? middleOf(face.length).includes(along) : Math.abs(2 * along + 1 - face.length) < 4);
      for (const along of range(1, face.length - 2))
        if (isStall) {
          if (face.facing === 'south')
            canvas
              .brush('furniture', along % 2 ? GOODS[(along >> 1) % GOODS.length]! : main)
              .at(...face.cell(along, 0));
        } else if (isOpen(along))
          canvas.brush('floor', stairs(stairsFor(floor), opposite(face.facing))).at(...face.cell(along, 0, 1));
        else canvas.brush('railing', familyOf(brief.material('railing', main)).fence).at(...face.cell(along, 1));
      for (const along of [0, face.length - 1]) {
        canvas.brush('columns', family.fence).fill([face.cell(along, base)], top - 1);
        canvas.brush('columns', main).at(...face.cell(along, base));
      }
    }
    const over = rectangle(width, depth, top);
    const roof = brief.material('roof', family.roof);
    canvas.brush('roof', main).fill(over);
    if (!isStall)
      drawRoof(canvas, {
        over,
        material: roof,
        gable: main,
        ridge: brief.style('roof') === 'pitched' ? 'z' : undefined,
      });
    else
      for (const x of range(0, width - 1))
        canvas
          .brush('roof', familyOf(roof).color && Math.min(x, width - 1 - x) % 2 ? 'white_wool' : roof)
          .box([x, top, 0], [x, top, depth]);
    canvas.brush('lights', HANGING_LANTERN).at(width >> 1, top - 1, depth >> 1);
  },
};

export const tent: Kind = {
  size: [7, 4, 6],
  least: [5, 3, 3],
  most: [25, 13, 41],
  tied: [0, 2],
  main: 'white_wool',
  parts: ['walls', 'stripes', 'frame', 'furniture', 'lights'],
  accents: ['stripes'],
  tidy(design, { size }) {
    if (size?.[1] && !size[0]) design.body[0] = 2 * design.body[1] - 1;
    design.body[0] = (design.body[0] - 1) | 1;
    design.body[1] = (design.body[0] + 1) / 2;
  },
  draw(canvas, brief) {
    const { width, depth, main } = brief;
    const middle = width >> 1;
    const stripe = brief.material('stripes', main === 'white_wool' ? 'orange_wool' : main);
    for (const x of range(0, width - 1))
      for (const z of range(0, depth - 1)) {
        const top = Math.min(x, width - 1 - x) + 1;
        const isStripe = z === 0 || z === depth - 1;
        canvas
          .brush(isStripe ? 'stripes' : 'walls', isStripe ? stripe : main)
          .column(x, z, z ? top - 1 : 0, x === middle && width > 5 ? top - 1 : top);
        if (x === middle && width > 5) canvas.brush('frame', isStripe ? stripe : main).at(x, top, z);
      }
    for (const x of [-1, width]) for (const z of [0, depth - 1]) canvas.brush('frame', 'spruce_fence').at(x, 0, z);
    canvas.brush('furniture', 'red_bed').put([middle + 1, 0, 2], 'south');
    canvas.brush('lights', LANTERN).at(middle - 1, 0, 1);
  },
};

export const igloo: Kind = {
  size: [9, 5, 9],
  least: [7, 4, 7],
  most: [31, 16, 31],
  tied: [0, 1, 2],
  locked: true,
  main: 'snow_block',
  parts: ['walls', 'windows', 'furniture', 'lights'],
  draw(canvas, { width, height, depth, main }) {
    const isWithin = (cell: Cell): boolean =>
      Math.hypot(reachOf(cell, width, depth), Math.max(0, cell[1] - 0.5) / (height - 1.2)) <= 1;
    const snow = canvas.brush('walls', main);
    const middle = middleOf(width);
    for (const y of range(0, height - 1)) {
      const level = rectangle(width, depth, y).filter(isWithin);
      snow.fill(outlineOf(level)).fill(level.filter(([x, , z]) => y > 1 && !isWithin([x, y + 1, z])));
      snow.fill(outlineOf(atLevel(rectangle(width, depth, y + 1).filter(isWithin), y)).filter(() => y > 1));
    }
    snow
      .box([middle[0]! - 1, 0, depth - 1], [middle.at(-1)! + 1, 1, depth + 1])
      .box([middle[0]!, 2, depth - 2], [middle.at(-1)!, 2, depth + 1]);
    snow.box([middle[0]! - 1, 2, depth - 2], [middle.at(-1)! + 1, 2, depth]);
    for (const x of middle)
      for (const y of [0, 1]) for (const z of range(depth - 2, depth + 1)) canvas.erase([x, y, z]);
    for (const x of [0, width - 1]) canvas.brush('windows', 'packed_ice').at(x, 1, depth >> 1);
    canvas.brush('furniture', 'red_bed').put([middle[0]! - 1, 0, 3], 'south');
    canvas.brush('lights', LANTERN).at(middle.at(-1)! + 1, 0, 2);
  },
};

export const cage: Kind = {
  size: [5, 4, 5],
  least: [5, 3, 3],
  most: [31, 16, 31],
  tied: [0, 2],
  main: 'iron_block',
  parts: ['walls', 'frame', 'roof', 'door', 'lights'],
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const frame = brief.material('frame', familyOf(main).wood ? familyOf(main).log : 'stone_bricks');
    canvas.brush('walls', familyOf(main).fence).ring([0, 0, 0], [width - 1, height - 2, depth - 1]);
    for (const face of facesOf(width, depth))
      for (const along of face.axis === 'x' ? [0, face.length - 1] : spaced(face.length, 6))
        canvas.brush('frame', frame).fill([face.cell(along, 0)], height - 2);
    canvas.brush('roof', brief.material('roof', frame)).fill(rectangle(width, depth, height - 1));
    drawDoor(canvas, doorFor(frame, brief.chosen('door')), facesOf(width, depth)[0]!, width >> 1, 0);
    if (height > 3) canvas.brush('lights', HANGING_LANTERN).at(width >> 1, height - 2, depth >> 1);
  },
};
