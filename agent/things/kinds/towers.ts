// Towers to climb: of stone, with a lamp or sails, or on legs.

import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import { areaOf, atLevel, insideOf, outlineOf, oval, rectangle, widened, without } from '../areas.js';
import { type Canvas, facesOf, HANGING_LANTERN, laid, middleOf, range, stairs } from '../canvas.js';
import { drawMiddleDoor, entrancesOf } from '../doors.js';
import { familyOf, stairsFor } from '../families.js';
import { opposite } from '../furnishing.js';
import { AUTO, type Brief, type Kind } from '../kind.js';
import { drawBattlements, drawRoof } from '../roof.js';
import { paneOf } from './house-windows.js';
import { drawLedge, weather } from './masonry.js';
import { drawClump } from './trees.js';

/** A steep roof: each ring of it is two blocks high. */
function drawSpire(canvas: Canvas, { width, depth }: Brief, y: number, material: Material): void {
  const roof = canvas.brush('roof', material);
  roof.fill(oval(width + 2, depth + 2, y, -1, -1));
  let top = y;
  for (let inset = 0; Math.min(width, depth) > 2 * inset; inset++, top += 2) {
    const [across, deep] = [width - 2 * inset, depth - 2 * inset];
    const ring = oval(across, deep, top + 1, inset, inset);
    const isTip = Math.min(across, deep) === 3;
    roof.fill(isTip ? ring : outlineOf(ring), top + (isTip ? 1 : 2)).fill(atLevel(ring, top + 1));
    if (isTip)
      roof.fill(
        atLevel(ring, top + 2).filter(([x, , z]) => middleOf(width).includes(x) || middleOf(depth).includes(z)),
      );
  }
  canvas.brush('roof', familyOf(material).fence).at(width >> 1, top + 1, depth >> 1);
}

function drawLamp(canvas: Canvas, brief: Brief, deck: Cell[]): void {
  const { width, height, depth } = brief;
  const cap = brief.material('roof', 'deepslate_tiles');
  canvas.brush('roof', cap).fill(deck);
  canvas.brush('railing', 'iron_bars').fill(outlineOf(atLevel(deck, height + 1)));
  const room = rectangle(width - 4, depth - 4, height + 1, 2, 2);
  canvas.brush('roof', cap).fill(room);
  canvas.brush('windows', 'glass').fill(atLevel(room, height + 2), height + 3);
  canvas.brush('lights', 'glowstone').fill(atLevel(width > 6 ? insideOf(room) : room, height + 2), height + 3);
  canvas.brush('roof', cap).fill(atLevel(room, height + 4));
  drawRoof(canvas, { over: atLevel(room, height + 4), material: cap });
}

function drawSails(canvas: Canvas, brief: Brief): void {
  const { width, height, depth } = brief;
  const [x, y, z] = [width >> 1, height - 1, depth + 1];
  const length = Math.min(y - 3, width);
  canvas.brush('sails', laid('spruce_log', 'z')).box([x, y, depth - 1], [x, y, z]);
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const)
    for (const step of range(1, length)) {
      canvas.brush('sails', 'spruce_planks').at(x + dx * step, y + dy * step, z);
      for (const side of range(1, step > 1 ? (step > 2 && length > 4 ? 2 : 1) : 0))
        canvas
          .brush('sails', brief.material('sails', 'white_wool'))
          .at(x + dx * step - dy * side, y + dy * step + dx * side, z);
    }
}

export const tower: Kind = {
  size: [7, 13, 7],
  least: [5, 5, 5],
  most: [25, 64, 25],
  tied: [0, 2],
  locked: true,
  main: 'stone_bricks',
  parts: ['walls', 'roof', 'floor', 'foundation', 'stripes', 'windows', 'door', 'ladder', 'lights'],
  accents: ['stripes'],
  takes: { windows: /glass|bars$/ },
  counts: { floors: AUTO, windows: AUTO, sails: 0 },
  styles: { roof: ['battlements', 'hipped', 'pitched', 'flat', 'lamp'], shape: ['round', 'square'] },
  tidy(design, { size }) {
    const floors = Number(design.features.floors);
    if (floors > 0 && !size?.[1]) design.body[1] = Math.max(floors * 4 + 1, 5);
    if (design.features.sails) design.body[1] = Math.max(design.body[1], 8);
    delete design.features.floors;
    const { main, stripes } = design.materials;
    const color = stripes && familyOf(stripes).color;
    if (color && color === familyOf(main!).color)
      design.materials.stripes = color === 'white' ? 'red_concrete' : 'white_concrete';
  },
  draw(canvas, brief) {
    const { width, height, depth, main } = brief;
    const shape = width === depth ? brief.style('shape') : 'square';
    const area = areaOf(shape)(width, depth, 0);
    const [outline, inside] = [outlineOf(area), insideOf(area)];
    const foundation = brief.material('foundation', main === 'stone_bricks' ? 'cobblestone' : 'stone_bricks');
    const levels = range(0, height - 4, 4);
    canvas.counts.floors = levels.length;
    canvas.brush('walls', main).fill(outline, height - 1);
    for (const y of brief.chosen('stripes') ? range(0, height - 1) : [])
      if (Math.floor(y / 3) % 2) canvas.brush('stripes', brief.chosen('stripes')!).fill(atLevel(outline, y));
    canvas.brush('foundation', foundation).fill(outline);
    for (const y of levels) canvas.brush('floor', brief.material('floor', 'spruce_planks')).fill(atLevel(inside, y));

    const style = brief.style('roof');
    const deck = areaOf(shape)(width + 2, depth + 2, height, -1, -1);
    const roof = brief.material('roof', familyOf(main).roof);
    const isOpen = !/hipped|pitched|none/.test(style);
    if (style === 'lamp') drawLamp(canvas, brief, deck);
    else if (isOpen) {
      canvas.brush('roof', brief.material('roof', main)).fill(deck);
      const ledge = drawLedge(canvas, without(deck, atLevel(area, height)), main);
      if (style === 'flat') canvas.brush('railing', familyOf(ledge).fence).fill(outlineOf(atLevel(deck, height + 1)));
      else drawBattlements(canvas, outlineOf(deck), ledge);
    } else if (style !== 'none' && shape === 'round') drawSpire(canvas, brief, height, roof);
    else if (style !== 'none')
      drawRoof(canvas, {
        over: atLevel(area, height - 1),
        material: roof,
        gable: main,
        ridge: style === 'pitched' ? 'z' : undefined,
      });
    if (brief.count('sails')) drawSails(canvas, brief);

    const faces = facesOf(width, depth);
    const entrance = entrancesOf(faces, brief.style('doorSide'))[0]!;
    const back = faces.find(({ facing }) => facing === opposite(entrance.facing))!;
    drawMiddleDoor(canvas, brief, entrance, 1);
    for (const along of middleOf(entrance.length))
      canvas.brush('foundation', stairs(stairsFor(foundation), back.facing)).at(...entrance.cell(along, 0, 1));
    canvas
      .brush('lights', 'torch')
      .put(entrance.cell(entrance.length >> 1, height > 5 ? 4 : 3, 1), entrance.facing, true);
    for (const y of range(1, isOpen ? height : levels.at(-1)!))
      canvas.brush('ladder', 'ladder').put(back.cell(back.length >> 1, y, -1), entrance.facing);
    const slits = levels
      .toReversed()
      .flatMap((level) =>
        faces.filter((face) => face !== back && (level || face !== entrance)).map((face) => ({ face, level })),
      );
    const chosen = slits.slice(0, brief.count('windows', slits.length));
    for (const { face, level } of chosen)
      for (const along of middleOf(face.length))
        if (canvas.partAt(face.cell(along, level + 2)) !== 'sails')
          canvas.brush('windows', paneOf(brief.material('windows', 'glass'))).at(...face.cell(along, level + 2));
    canvas.counts.windows = chosen.length;
    for (const level of levels)
      canvas.brush('lights', 'torch').put(back.cell((back.length >> 1) - 1, level + 2, -1), entrance.facing, true);
    weather(canvas);
  },
};

export const watchtower: Kind = {
  size: [5, 8, 5],
  least: [5, 4, 5],
  most: [13, 48, 13],
  tied: [0, 2],
  locked: true,
  main: 'spruce_planks',
  parts: ['floor', 'columns', 'railing', 'roof', 'ladder', 'lights', 'leaves'],
  accents: ['roof'],
  draw(canvas, brief) {
    const { width, height, depth, main, random } = brief;
    const family = familyOf(main);
    const isTree = brief.style('legs') === 'tree';
    const leg = brief.material('columns', family.wood ? family.log : main);
    const [cx, cz] = [width >> 1, depth >> 1];
    const corners = [0, width - 1].flatMap((x) => [0, depth - 1].map((z): Cell => [x, 0, z]));
    const deck = rectangle(width, depth, height);
    canvas.brush('floor', main).fill(isTree ? deck : widened(deck));
    canvas
      .brush('railing', familyOf(brief.material('railing', main)).fence)
      .fill(outlineOf(atLevel(isTree ? deck : widened(deck), height + 1)));
    canvas.brush('columns', leg).fill(isTree ? atLevel(corners, height) : corners, height + 4);
    if (isTree) {
      canvas
        .brush('columns', leg)
        .column(cx, cz, 0, height + 5)
        .fill(
          [
            [cx - 1, 0, cz],
            [cx + 1, 0, cz],
            [cx, 0, cz - 1],
          ],
          1,
        );
      canvas
        .brush('columns', laid(leg, 'x'))
        .box([0, height - 1, cz], [width - 1, height - 1, cz])
        .box([0, height + 4, cz], [width - 1, height + 4, cz]);
      canvas.brush('columns', leg).at(cx, height - 1, cz);
    } else
      for (const y of range(3, height - 2, 4))
        for (const face of facesOf(width, depth))
          for (const along of range(1, face.length - 2))
            canvas.brush('columns', family.fence).at(...face.cell(along, y));
    const [x, z] = isTree ? [cx, cz + 1] : [0, depth];
    for (const y of range(0, height)) canvas.brush('ladder', 'ladder').put([x, y, z], 'south');
    if (!isTree) canvas.brush('ladder', 'ladder').put([x, height + 1, z], 'south');
    if (!isTree) canvas.erase([x + 1, height + 1, z]);
    if (isTree && !brief.chosen('roof')) {
      const leaves = canvas.brush('leaves', brief.material('leaves', 'oak_leaves'));
      drawClump(leaves, [cx, height + 5, cz], cx + 2, 1, random);
      drawClump(leaves, [cx, height + 6, cz], cx + 1, 2, random);
      canvas.brush('lights', 'torch').put([cx, height + 2, cz - 1], 'north', true);
      return;
    }
    const roof = brief.material('roof', family.wood === 'spruce' ? 'dark_oak_planks' : family.roof);
    canvas.brush('roof', main).fill(without(atLevel(deck, height + 4), atLevel(corners, height + 4)));
    drawRoof(canvas, { over: atLevel(deck, height + 4), material: roof });
    canvas.brush('lights', HANGING_LANTERN).at(cx - +isTree, height + 3, cz);
  },
};
