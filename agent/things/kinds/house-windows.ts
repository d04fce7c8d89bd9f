import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import { type Canvas, FACING_OF_SIDE, type Face, middleOf, range } from '../canvas.js';
import { familyOf } from '../families.js';
import type { Brief } from '../kind.js';
import type { ThingSide } from '../thing.js';
import type { Layout } from './house-layout.js';

interface Window {
  face: Face;
  cells: Cell[];
  /** Those of rank 0 are there unless a number was asked for. Higher ranks are used as the number grows. */
  rank: number;
}

/** The pane for glass or a dye, and bars for iron. */
export function paneOf(material: Material): Material {
  const { block, color, fence, wood } = familyOf(material);
  if (wood || /glass|^iron/.test(block)) return block === 'tinted_glass' ? block : fence;
  return color ? `${color}_stained_glass_pane` : block;
}

/** Splits places into runs of neighbours. */
function runsOf(places: number[]): number[][] {
  const runs: number[][] = [];
  for (const place of places)
    if (runs.at(-1)?.at(-1) === place - 1) runs.at(-1)!.push(place);
    else runs.push([place]);
  return runs;
}

/** The places in a bare stretch of wall that look best with glass. */
function glazed(run: number[], isModern: boolean): number[] {
  if (isModern || run.length <= 2) return run;
  if (run.length <= 5) return run.slice(1, -1);
  return run.filter((_, index) => Math.min(index, run.length - 1 - index) % 3 !== 0);
}

function windowsOf(canvas: Canvas, brief: Brief, layout: Layout, face: Face): Window[] {
  /** Wall that holds nothing up, and that nothing stands against. */
  const isBare = (along: number, y: number): boolean =>
    canvas.partAt(face.cell(along, y)) === 'walls' &&
    [-1, 1].every((out) => !/lights|ladder|chimney/.test(canvas.partAt(face.cell(along, y, out)) ?? '')) &&
    [-1, 1].every(
      (step) => canvas.get(face.cell(along + step, y)) && canvas.partAt(face.cell(along + step, y)) !== 'door',
    );
  const windows: Window[] = [];
  for (const level of layout.levels) {
    const top = Math.min(level + layout.storey - (layout.isModern || layout.storey === 4 ? 1 : 2), brief.height - 2);
    const rows = range(level + (layout.isModern && level ? 1 : 2), Math.max(level + 2, top));
    const add = (places: number[], rank: number): void => {
      const cells = places.flatMap((along) => rows.filter((y) => isBare(along, y)).map((y) => face.cell(along, y)));
      windows.push({ face, cells, rank });
    };
    for (const run of runsOf(range(1, face.length - 2).filter((along) => isBare(along, level + 2)))) {
      const usual = glazed(run, layout.isModern);
      for (const places of runsOf(usual)) add(places, 0);
      for (const along of run) if (!usual.includes(along)) add([along], 1);
    }
  }
  // A gable has a small window, or a rose window where it is wide.
  const y = brief.height + (face.length > 12 ? 2 : face.length > 8 ? 1 : 0);
  const petals =
    face.length > 12
      ? [
          [0, 0],
          [-1, 0],
          [1, 0],
          [0, -1],
          [0, 1],
        ]
      : [[0, 0]];
  const gable = middleOf(face.length).flatMap((along) => petals.map(([dx, dy]) => face.cell(along + dx!, y + dy!)));
  const hasGable = gable.every(
    ([x, level, z]) => canvas.partAt([x, level, z]) === 'walls' && canvas.get([x, level + 1, z]),
  );
  return hasGable ? [...windows, { face, cells: gable, rank: 0 }] : windows;
}

export function drawWindows(canvas: Canvas, brief: Brief, layout: Layout): void {
  const side = FACING_OF_SIDE[brief.style('windowsSide') as ThingSide];
  const all = layout.faces.flatMap((face) => windowsOf(canvas, brief, layout, face));
  const order = ({ rank, face }: Window): number => rank + (rank && face.facing !== side ? 1 : 0);
  const count = brief.count('windows', all.filter(({ rank }) => !rank).length);
  const chosen = all.toSorted((a, b) => order(a) - order(b)).slice(0, count);
  const glass = canvas.brush('windows', paneOf(brief.material('windows', 'glass')));
  for (const { cells } of chosen) for (const cell of cells) glass.at(...cell);
  canvas.counts.windows = chosen.length;
}
