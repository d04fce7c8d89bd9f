import { Box3 } from 'three/src/math/Box3.js';
import { Ray } from 'three/src/math/Ray.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { AXES, type Cell, shift } from '../../../../agent/world/cell.js';
import type { Material } from '../../../../agent/world/material.js';
import type { Point } from './camera.js';
import type { Mark } from './marks.js';
import { eachCell, type Picture } from './picture.js';

/** What lies under a click. On the ground, `at` and `beside` are both the cell that rests on it. */
export interface Pick {
  at: Cell;
  /** Where a block would go that is placed against it. */
  beside: Cell;
  block?: Material;
  mark?: Mark;
}

/** The first block, mark or ground that a ray from the eye meets. */
export function pickAlong(picture: Picture, eye: Point, direction: Point): Pick | undefined {
  const ray = new Ray(new Vector3(...eye), new Vector3(...direction).normalize());
  const [cube, point] = [new Box3(), new Vector3()];
  let nearest: { at: Cell; point: Point; distance: number } | undefined;
  const meet = (x: number, y: number, z: number): void => {
    cube.min.set(x - 0.5, y, z - 0.5);
    cube.max.set(x + 0.5, y + 1, z + 0.5);
    if (!ray.intersectBox(cube, point)) return;
    const distance = point.distanceTo(ray.origin);
    if (!nearest || distance < nearest.distance) nearest = { at: [x, y, z], point: point.toArray(), distance };
  };
  eachCell(picture, picture.drawn, (index, x, y, z) => {
    if (picture.solids[index] || (y < 0 && !picture.floor)) meet(x, y, z);
  });
  for (const { at } of picture.marks) meet(...at);
  if (!nearest) return undefined;

  const { at } = nearest;
  const fromMiddle = shift(nearest.point, shift(at, [0, 0.5, 0]), -1);
  const axis = AXES.reduce((best, other) => (Math.abs(fromMiddle[other]) > Math.abs(fromMiddle[best]) ? other : best));
  const beside = at.with(axis, at[axis] + Math.sign(fromMiddle[axis])) as Cell;
  const [block, mark] = [picture.blockAt(at), picture.markAt(at)];
  if (mark) return { at, beside, block, mark };
  const isGround = at[1] < 0 && (!block || block === picture.floor);
  if (!isGround) return { at, beside, block };
  return picture.zone.contains(beside) ? { at: beside, beside } : undefined;
}
