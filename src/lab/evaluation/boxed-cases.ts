// The cases whose worlds are large. Their files hold boxes of blocks; worlds/cases/README.md gives the format.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DialogLine } from '../../../agent/dialog/turn.js';
import { readJson, readText } from '../../../agent/input/text-file.js';
import type { Cell } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import { Grid } from '../../../agent/world/grid.js';
import { AIR } from '../../../agent/world/material.js';
import { OPEN_PALETTE } from '../../../agent/world/palette.js';
import { boxCells } from '../../../agent/world/pieces.js';
import { Zone } from '../../../agent/world/zone.js';
import { packagePath } from '../../package-path.js';
import type { Gold, RecordedTurn, Split } from '../../replay/recording.js';

type Box = [...from: Cell, ...to: Cell, block: string];
interface World {
  zone?: Cell;
  ground?: string;
  boxes: Box[];
}
interface Case extends Omit<RecordedTurn, 'blocks' | 'dialog' | 'gold'> {
  world: string;
  dialog: (DialogLine & { boxes?: Box[] })[];
  gold: Gold & { boxes: Box[] };
}

function withBoxes(grid: Grid, boxes: readonly Box[]): Grid {
  const next = grid.clone();
  for (const [x0, y0, z0, x1, y1, z1, block] of boxes) {
    const material = grid.zone === CLASSIC_ZONE || block === AIR ? block : OPEN_PALETTE.read(block);
    for (const cell of boxCells([x0, y0, z0], [x1, y1, z1])) next.set(cell, material);
  }
  return next;
}

function turnOf({ world: _, dialog, gold: { boxes, ...gold }, ...rest }: Case, world: World): RecordedTurn {
  const { zone, ground } = world;
  let grid = withBoxes(new Grid([], zone ? new Zone(zone, ground) : CLASSIC_ZONE), world.boxes);
  const lines = dialog.map(({ boxes: built, ...line }): DialogLine => {
    if (!built) return line;
    const before = grid;
    grid = withBoxes(grid, built);
    return { ...line, actions: before.changeTo(grid) };
  });
  return {
    ...rest,
    ...(zone && { version: 2, zone, ground }),
    blocks: grid.blocks(),
    dialog: lines,
    gold: { ...gold, actions: grid.changeTo(withBoxes(grid, boxes)) },
  };
}

/** The cases of every writer. */
export function readBoxedCases(set: string, split: Split): RecordedTurn[] {
  const folder = packagePath('worlds/cases');
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const writer = new RegExp(`^${set}-${split}-(\\w)\\.jsonl$`).exec(file)?.[1];
      if (!writer) return [];
      const worlds = readJson(join(folder, `worlds-${writer}.json`)) as Record<string, World>;
      const cases = readText(join(folder, file))
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line) as Case);
      return cases.map((own) => turnOf(own, worlds[own.world]!));
    });
}
