// The inside of a house: the way upstairs, furniture and light.
import { type Cell, cellKey, type Facing } from '../../world/cell.js';
import { AIR, type Material } from '../../world/material.js';
import { outlineOf, rectangle } from '../areas.js';
import { type Canvas, type Face, middleOf, range, spaced, stairs } from '../canvas.js';
import { isCube, stairsFor } from '../families.js';
import { furnishing, opposite } from '../furnishing.js';
import type { Brief } from '../kind.js';
import type { Layout } from './house-layout.js';

/** Stairs along the back wall where they fit, and else a ladder in the corner. Returns the cells to keep clear. */
function drawWayUp(canvas: Canvas, brief: Brief, { levels, storey, doors, floor }: Layout): Cell[] {
  if (levels.length < 2) return [];
  const hasBackDoor = doors.some(({ facing }) => facing === 'north');
  if (brief.width < storey + 4 || storey < 4 || hasBackDoor) {
    for (let y = 1; y <= levels.at(-1)!; y++) canvas.brush('ladder', 'ladder').put([1, y, 1], 'south');
    return levels.flatMap((level): Cell[] => [
      [1, level + 1, 1],
      [1, level + 1, 2],
      [2, level + 1, 1],
    ]);
  }
  const material = stairsFor(brief.material('stairs', floor));
  for (const level of levels.slice(0, -1))
    for (let step = 1; step <= storey; step++) {
      canvas.erase([step + 1, level + storey, 1]);
      canvas.brush('stairs', stairs(material, 'east')).at(step + 1, level + step, 1);
      // Under an upper flight, one needs the headroom.
      if (step > 1 && !level) canvas.brush('stairs', stairs(material, 'west', 'top')).at(step + 1, level + step - 1, 1);
    }
  return levels.flatMap((level) =>
    range(1, storey + 2).flatMap((x): Cell[] => [
      [x, level + 1, 1],
      [x, level + 1, 2],
    ]),
  );
}

/**
 * What stands along the side walls unasked, by the building's use. None of it holds items: Mason never breaks a chest that
 * someone may have used, so a house with one could not be moved.
 */
const FURNITURE: Record<string, Material[]> = {
  home: ['crafting_table', 'bookshelf', 'loom', 'cauldron'],
  store: ['crafting_table', 'smithing_table', 'stonecutter', 'composter', 'cauldron'],
  shop: ['cartography_table', 'loom', 'crafting_table', 'bookshelf'],
  barn: ['hay_block', 'hay_block', 'composter', 'hay_block', 'hay_block', 'cauldron'],
  smithy: ['anvil', 'smithing_table', 'grindstone', 'stonecutter', 'cauldron'],
  garage: ['crafting_table', 'smithing_table'],
  library: Array(40).fill('bookshelf'),
  greenhouse: Array(20).fill(['flowering_azalea_leaves', 'moss_block', 'composter']).flat(),
};

/** Blocks that an order may put into a building: "a room with an anvil". */
export const WORKPLACE =
  /^(?:chest|barrel|furnace|blast_furnace|smoker|brewing_stand|lectern|anvil|grindstone|stonecutter|loom|cauldron|composter|bookshelf|bell|(?:enchanting|crafting|smithing|cartography|fletching)_table)$/;

function drawFurniture(canvas: Canvas, brief: Brief, layout: Layout, clear: Set<number>): void {
  const { width, depth } = brief;
  const use = brief.style('use') || 'home';
  const wanted = brief
    .style('holds')
    .split(' ')
    .filter((name) => WORKPLACE.test(name) || name === 'hay_block')
    .flatMap((name) => (use === 'store' && /chest|barrel/.test(name) ? Array<string>(depth - 2).fill(name) : name));
  const put = (material: Material, at: Cell, facing: Facing): boolean => {
    const isFree = furnishing(material, at, facing).every(
      ({ at: cell }) => !canvas.get(cell) && !clear.has(cellKey(cell)),
    );
    if (isFree) canvas.brush('furniture', material).put(at, facing);
    return isFree;
  };
  if (use === 'hall') {
    const aisle = middleOf(width);
    for (const z of range(3, depth - 4, 2))
      for (const x of range(2, width - 3)) if (!aisle.includes(x)) put(stairsFor(layout.floor), [x, 1, z], 'north');
    put('chiseled_stone_bricks', [aisle[0]!, 1, 1], 'south');
    return;
  }
  if (use === 'enchanting') {
    // Shelves count only from exactly two cells away.
    const [x, z] = [width >> 1, Math.min(3, depth >> 1)];
    put('enchanting_table', [x, 1, z], 'south');
    for (const y of [1, 2])
      for (const cell of outlineOf(rectangle(5, 5, y, x - 2, z - 2)))
        if (cell[2] < z + 2) put('bookshelf', cell, 'south');
    return;
  }
  // The stalls of a stable, along its back wall.
  for (const x of use === 'barn' && width > depth ? range(3, width - 4, 3) : [])
    for (const z of range(1, Math.min(2, depth - 4))) put('oak_fence', [x, 1, z], 'south');
  for (const level of layout.levels) {
    const y = level + 1;
    if (use === 'home' || level > 0)
      put('red_bed', [width - 2, y, 2], 'south') || put('red_bed', [width - 2, y, depth - 3], 'north');
    const left = level
      ? ['bookshelf']
      : [...wanted, ...(Object.hasOwn(FURNITURE, use) ? FURNITURE[use]! : ['bookshelf'])];
    for (const [x, facing] of [
      [1, 'east'],
      [width - 2, 'west'],
    ] as const)
      for (const z of range(1, depth - 2)) if (left.length && put(left[0]!, [x, y, z], facing)) left.shift();
    if (use === 'home' && Math.min(width, depth) > 6)
      for (const at of rectangle(width - 6, depth - 6, y, 3, 3)) put('red_carpet', at, 'south');
  }
}

/** On the posts, or else on the front wall, or else wherever there is room. */
function drawTorches(canvas: Canvas, layout: Layout, level: number): void {
  const y = level + Math.min(3, layout.storey - (layout.levels.length > 1 ? 1 : 0));
  const freeOf = (placesOn: (face: Face) => number[]) =>
    layout.faces
      .flatMap((face) =>
        placesOn(face).map((along) => ({ face, at: face.cell(along, y, -1), wall: face.cell(along, y) })),
      )
      .filter(({ at, wall }) => !canvas.get(at) && isCube(canvas.get(wall) ?? AIR));
  const usual = freeOf((face) => {
    const posts = layout.postsOf(face).slice(1, -1);
    if (posts.length || face.facing === 'north') return posts;
    return face.length > 10 ? spaced(face.length, 5).slice(1, -1) : face.axis === 'x' ? [face.length >> 1] : [];
  });
  for (const { face, at } of usual.length ? usual : freeOf(({ length }) => range(1, length - 2)).slice(0, 1))
    canvas.brush('lights', 'torch').put(at, opposite(face.facing), true);
}

export function drawInterior(canvas: Canvas, brief: Brief, layout: Layout): void {
  const doorways = layout.doors.flatMap((face) => {
    const middle = middleOf(face.length);
    const places = face.length > 6 ? range(middle[0]! - 1, middle.at(-1)! + 1) : middle;
    return layout.levels.slice(0, 2).flatMap((level) => places.map((along) => face.cell(along, level + 1, -1)));
  });
  drawFurniture(canvas, brief, layout, new Set([...doorways, ...drawWayUp(canvas, brief, layout)].map(cellKey)));
  for (const level of layout.levels) drawTorches(canvas, layout, level);
}
