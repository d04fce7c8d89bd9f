// Parts for anything that stands, whoever built it.

import { type Cell, FACINGS, shift, stepTowards } from '../../world/cell.js';
import { AIR, type Material, nameOf } from '../../world/material.js';
import { boundsOf } from '../../world/pieces.js';
import { atLevel, insideOf, outlineOf } from '../areas.js';
import { range, spaced } from '../canvas.js';
import { buildingBlock, familyOf, isCube } from '../families.js';
import { opposite } from '../furnishing.js';
import { INSIDE, partsOf } from '../parts.js';
import { LIGHT } from '../repaint.js';
import { drawBattlements, drawRoof, longerAxis } from '../roof.js';
import { type Catalogue, Impossible } from '../thing.js';
import { fromMiddle, Host } from './host.js';
import { fitDoor, fitWindows } from './openings.js';

const materialFor = ({ wish, isPlain, main }: Host, usual: Material): Material =>
  isPlain ? (wish.material ?? main) : buildingBlock(wish.material ?? usual);

function fitRoof(host: Host, style = host.wish.style ?? (host.isPlain ? 'flat' : 'pitched')): void {
  const { canvas, grid, cells, survey } = host;
  const old = partsOf(grid, cells)
    .filter(({ name }) => name === 'roof' || name === 'chimney')
    .flatMap((part) => part.cells);
  // A flat top stays, as the ceiling under a sloping roof.
  const keepsCeiling =
    style !== 'flat' && old.length > 0 && old.every((cell) => cell[1] === host.top + 1 && host.markAt(cell));
  const top = host.top + +keepsCeiling;
  if (survey.room && !keepsCeiling) canvas.brush('roof', AIR).fill([...old, ...cells.filter((cell) => cell[1] > top)]);
  const over = host.area(top).filter((cell) => survey.room || host.topAt(cell) >= top - 1);
  const spare = grid.zone.max[1] - top;
  if (spare < 1) throw new Impossible('There is no room for a roof: it reaches the top of the zone.');
  if (style === 'flat')
    return void canvas.brush('roof', materialFor(host, familyOf(host.main).block)).fill(atLevel(over, top + 1));
  const gable = host.isPlain ? host.main : familyOf(host.main).block;
  const ridge =
    /hipped|round/.test(style) || (over.length < boundsOf(over).size[0] * boundsOf(over).size[2] && !host.wish.style)
      ? undefined
      : longerAxis(over);
  drawRoof(canvas, {
    over,
    material: materialFor(host, familyOf(host.main).roof),
    ridge,
    gable,
    rise: Math.min(8, spare),
  });
}

function fitFloor(host: Host): void {
  const { canvas, grid, survey, base } = host;
  if (!survey.room) throw new Impossible('I find no walls there to lay a floor between.');
  const y = Math.max(base - 1, grid.zone.min[1]);
  const floor = materialFor(host, host.main === 'oak_planks' ? 'spruce_planks' : 'oak_planks');
  canvas
    .brush('floor', floor)
    .fill(host.area(y, (mark) => mark === INSIDE).filter((cell) => y < base || !grid.get(cell)));
}

function fitLadder(host: Host): void {
  const { canvas, grid, base, top, survey } = host;
  if (host.isPlain) throw new Impossible('This world has no ladders.');
  const inside = host.area(base, (mark) => mark === INSIDE);
  // It goes inside where there is a floor above to reach, and else up the outside.
  const deck = range(base + 2, top + 1).findLast(
    (y) =>
      survey.room &&
      inside.filter(([x, , z]) => host.isSolid([x, y, z]) && !grid.get([x, y + 1, z])).length > inside.length * 0.7,
  );
  for (const side of host.wish.side || deck === undefined ? host.sides() : host.sides().toReversed())
    for (const foot of fromMiddle(host.face(side, base))) {
      const facing = deck === undefined ? side : opposite(side);
      const levels = range(
        deck === undefined ? Math.max(0, survey.min[1]) : base,
        deck ?? Math.min(host.topAt(foot), top + 1),
      );
      const rungs = levels.map((y) => shift([foot[0], y, foot[2]], stepTowards(facing)));
      const isHeld = levels.every((y) => host.isSolid([foot[0], y, foot[2]]));
      if (!isHeld || rungs.some((cell) => !grid.isFree(cell) && !(deck && cell[1] > base + 1 && host.isSolid(cell))))
        continue;
      for (const cell of rungs) canvas.brush('ladder', 'ladder').put(cell, facing);
      return;
    }
  throw new Impossible('I find no unbroken wall there to hang a ladder on.');
}

function fitChimney(host: Host): void {
  const area = host.area(0);
  const places = insideOf(area).length ? outlineOf(insideOf(area)) : area;
  const side = host.sides()[host.wish.side ? 0 : 1] ?? host.front;
  const [out, back] = [stepTowards(side), stepTowards(opposite(host.front))];
  const score = (cell: Cell): number =>
    4 * (cell[0] * out[0] + cell[2] * out[2]) + cell[0] * back[0] + cell[2] * back[2];
  const roofed = places.filter((cell) => host.topAt(cell) >= host.top);
  const [x, , z] = (roofed.length ? roofed : outlineOf(area)).reduce((best, cell) =>
    score(cell) > score(best) ? cell : best,
  );
  const roof = host.topAt([x, 0, z]);
  const isSloped = !host.isSolid([x, roof, z]);
  host.canvas
    .brush('chimney', materialFor(host, host.main === 'bricks' ? 'stone_bricks' : 'bricks'))
    .column(x, z, roof + +!isSloped, roof + (host.order.size?.[1] ?? 3));
}

function fitLights(host: Host): void {
  const { canvas, grid, base, top, wish, survey } = host;
  if (host.isPlain) throw new Impossible('This world has no lights.');
  const light = nameOf(wish.material ?? 'torch');
  if (!LIGHT.test(light)) throw new Impossible('For lights I have torches, lanterns and glowstone.');
  const places: [Cell, (typeof FACINGS)[number] | undefined][] = [];
  if (top > base && light.endsWith('torch'))
    for (const y of range(Math.min(base + 2, top), top, 5))
      for (const side of host.sides()) {
        const face = host.face(side, y).filter((cell) => host.isSolid(cell));
        const inner = face.length > 4 ? face.slice(1, -1) : fromMiddle(face).slice(0, 1);
        for (const cell of inner.length ? spaced(inner.length, 5).map((index) => inner[index]!) : []) {
          const behind = shift(cell, stepTowards(side), -1);
          if (host.markAt(behind) === INSIDE && FACINGS.indexOf(side) % 2 === FACINGS.indexOf(host.front) % 2)
            places.push([behind, opposite(side)]);
          if (!survey.room || side === host.sides()[0]) places.push([shift(cell, stepTowards(side)), side]);
        }
      }
  if (!places.length) {
    const { min, size } = survey;
    const inside = survey.room && top > base + 1 ? host.area(base, (mark) => mark === INSIDE) : [];
    const box = inside.length ? boundsOf(inside) : { min, size };
    for (const x of spaced(box.size[0], 6))
      for (const z of spaced(box.size[2], 6)) {
        const cell: Cell = [box.min[0] + x, base, box.min[2] + z];
        if (inside.length) places.push([cell, undefined]);
        else if (host.topAt(cell) >= min[1]) places.push([[cell[0], host.topAt(cell) + 1, cell[2]], undefined]);
      }
  }
  const isFirm = ([x, y, z]: Cell): boolean =>
    y === 0 || isCube(grid.get([x, y - 1, z]) ?? AIR) || /_(fence|wall)\b/.test(grid.get([x, y - 1, z]) ?? '');
  for (const [cell, facing] of places
    .filter(([at, onWall]) => grid.isFree(at) && (onWall || isFirm(at)))
    .slice(0, wish.count))
    canvas.brush('lights', light).put(cell, facing ?? host.front, facing !== undefined);
}

function fitBattlements(host: Host): void {
  const top = host.survey.min[1] + host.survey.size[1] - 1;
  const outline = outlineOf(host.area(top)).filter((cell) => host.isSolid(cell));
  if (outline.length < 3) throw new Impossible('Battlements need a level top to stand on.');
  drawBattlements(host.canvas, atLevel(outline, top - 1), materialFor(host, familyOf(host.main).block));
}

const FITTINGS: Record<string, (host: Host) => void> = {
  roof: fitRoof,
  ceiling: (host) => fitRoof(host, 'flat'),
  door: fitDoor,
  window: (host) => fitWindows(host, true),
  windows: (host) => fitWindows(host, false),
  floor: fitFloor,
  ladder: fitLadder,
  chimney: fitChimney,
  lights: fitLights,
  battlements: fitBattlements,
};

export const fit: Catalogue['fit'] = (word, order, { grid, cells, front }) => {
  const standing = cells.filter((cell) => grid.get(cell));
  if (!Object.hasOwn(FITTINGS, word))
    throw new Impossible(`I cannot add "${word.slice(0, 40)}" to something that stands.`);
  if (!standing.length) throw new Impossible('I see nothing there to add that to.');
  const host = new Host(grid, standing, front, order);
  FITTINGS[word]!(host);
  const blocks = host.canvas
    .finish()
    .filter(({ at, material }) => grid.zone.contains(at) && material !== (grid.get(at) ?? AIR));
  if (!blocks.length) throw new Impossible('It has that already, or there is no room for it.');
  return blocks;
};
