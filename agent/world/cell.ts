/** `[x, y, z]`: east is +x, north is -z, and y = 0 rests on the ground. */
export type Cell = [x: number, y: number, z: number];

export const AXES = [0, 1, 2] as const;
export type Axis = (typeof AXES)[number];

/** West, east, down, up, north, south. */
export const SIDES: readonly Cell[] = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
];

/** Clockwise, seen from above. */
export const FACINGS = ['north', 'east', 'south', 'west'] as const;
export type Facing = (typeof FACINGS)[number];

export const shift = (cell: Cell, by: Cell, times = 1): Cell => [
  cell[0] + by[0] * times,
  cell[1] + by[1] * times,
  cell[2] + by[2] * times,
];

export const distance = (a: Cell, b: Cell): number =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);

/** A number for sets and maps, which sorts level by level. It is unique within 500 cells of the origin. */
export const cellKey = (cell: Cell): number => ((cell[1] + 512) * 1024 + cell[0] + 512) * 1024 + cell[2] + 512;

export const cellOfKey = (key: number): Cell => [((key >> 10) & 1023) - 512, (key >> 20) - 512, (key & 1023) - 512];

/** About the origin. One quarter turn takes east to north, and a negative count turns back. */
export function turnCell([x, y, z]: Cell, turns: number): Cell {
  for (let turn = 0; turn < (turns & 3); turn++) [x, z] = [z, 0 - x];
  return [x, y, z];
}

export const turnFacing = (facing: Facing, turns: number): Facing => FACINGS[(FACINGS.indexOf(facing) - turns) & 3]!;

/** One cell in that direction. */
export const stepTowards = (facing: Facing): Cell => turnCell([0, 0, -1], -FACINGS.indexOf(facing));
