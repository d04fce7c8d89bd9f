import type { Cell } from '../world/cell.js';
import type { Material } from '../world/material.js';
import { type Canvas, FACING_OF_SIDE, type Face, middleOf } from './canvas.js';
import { familyOf } from './families.js';
import { opposite } from './furnishing.js';
import type { Brief } from './kind.js';
import type { ThingSide } from './thing.js';

/** The faces in the order in which they get a door or a gate: the side that was asked for, the front, the back. */
export function entrancesOf(faces: Face[], side: string): Face[] {
  const first = faces.find(({ facing }) => facing === FACING_OF_SIDE[side as ThingSide]);
  return [...new Set([first ?? faces[0]!, faces[0]!, faces[3]!, ...faces])];
}

/** Doors take no dye, but some woods come near. */
const DYED: Record<string, Material> = {
  ...{ red: 'mangrove_door', orange: 'acacia_door', yellow: 'bamboo_door', white: 'birch_door', pink: 'cherry_door' },
  ...{
    purple: 'crimson_door',
    magenta: 'crimson_door',
    green: 'warped_door',
    cyan: 'warped_door',
    blue: 'warped_door',
  },
};

/** The door that was asked for, or else one that stands out from the wall. */
export function doorFor(wall: Material, chosen?: Material): Material {
  if (chosen)
    return chosen.startsWith('iron') ? 'iron_door' : (DYED[familyOf(chosen).color ?? ''] ?? familyOf(chosen).door);
  return (
    { oak: 'spruce_door', spruce: 'oak_door', birch: 'spruce_door' }[familyOf(wall).wood ?? ''] ?? familyOf(wall).door
  );
}

/** An iron door does not open by hand, so it has a button on each side, on the block above it. */
export function drawDoor(
  canvas: Canvas,
  door: Material,
  { facing, cell }: Pick<Face, 'facing' | 'cell'>,
  along: number,
  y: number,
  hinge = 'left',
): void {
  canvas.brush('door', `${door}[hinge=${hinge}]`).put(cell(along, y), facing);
  const sides: [Cell, typeof facing][] = [
    [cell(along, y + 2, 1), facing],
    [cell(along, y + 2, -1), opposite(facing)],
  ];
  for (const [at, towards] of door === 'iron_door' ? sides : [])
    if (!canvas.get(at)) canvas.brush('door', 'stone_button').put(at, towards, true);
}

/** A door in the middle of a face, or a pair where the middle is two wide. */
export function drawMiddleDoor(canvas: Canvas, brief: Brief, face: Face, y: number): void {
  const door = doorFor(brief.main, brief.chosen('door'));
  for (const [index, along] of middleOf(face.length).entries())
    drawDoor(canvas, door, face, along, y, index ? 'right' : 'left');
}
