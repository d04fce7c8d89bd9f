// The zone on a plain canvas, which needs no WebGL and is there at once. It is the classic world's picture, and the
// open world's where there is no WebGL.

import { letterOf } from '../../../../agent/dialog/decision.js';
import { AXES, type Cell, FACINGS, SIDES, shift, stepTowards } from '../../../../agent/world/cell.js';
import { HEIGHT, RADIUS } from '../../../../agent/world/classic.js';
import type { Material } from '../../../../agent/world/material.js';
import type { Point } from './camera.js';
import { colorOf, modelOf } from './models.js';
import { GOLD, INK } from './paint.js';
import { CORNERS, middleOf, type Pen } from './pen.js';
import { eachCell, MATERIALS, type Picture } from './picture.js';

export interface SketchOptions {
  /** Whether a classic block bears its colour's first letter. */
  hasLetters: boolean;
  /** Whether prismarine-viewer draws the floor and the blocks, beneath this canvas. */
  isOverViewer: boolean;
}

const EDGE = RADIUS + 0.5;
/** In the order of `SIDES`. */
const SHADOWS = [0.26, 0.26, 0.4, 0, 0.13, 0.13];
const UP = SIDES[3]!;

/** Shrinks a point of a cell to the box that its block takes up, so that a slab is low and a torch is thin. */
function within(point: Point, [x, y, z]: Cell, material: Material): Point {
  const bounds = modelOf(material)?.bounds;
  const least: Point = [x - 0.5, y, z - 0.5];
  return bounds
    ? (AXES.map((axis) => least[axis] + bounds[Math.round(point[axis] - least[axis])]![axis]!) as Point)
    : point;
}

export class Sketch {
  readonly #pen: Pen;
  readonly #picture: Picture;
  readonly #options: SketchOptions;
  readonly #isClassic: boolean;

  constructor(pen: Pen, picture: Picture, options: SketchOptions) {
    this.#pen = pen;
    this.#picture = picture;
    this.#options = options;
    this.#isClassic = !picture.floor;
  }

  draw(): void {
    if (this.#isClassic) this.#drawClassicZone();
    const { eye } = this.#pen;
    const cells = this.#exposedCells().map((cell) => ({ cell, away: Math.hypot(...shift(middleOf(cell), eye, -1)) }));
    for (const { cell } of cells.sort((a, b) => b.away - a.away)) this.#drawCell(cell);
  }

  /** Those with a mark, and those with a block that its neighbours do not hide. */
  #exposedCells(): Cell[] {
    const { solids, sideSteps, drawn, marks } = this.#picture;
    const isCube = MATERIALS.map((material, code) => code > 0 && (modelOf(material)?.isCube ?? true));
    const cells = marks.map(({ at }) => at);
    eachCell(this.#picture, drawn, (index, x, y, z) => {
      if (solids[index] && sideSteps.some((step) => !isCube[solids[index + step]!]) && !this.#picture.markAt([x, y, z]))
        cells.push([x, y, z]);
    });
    return cells;
  }

  #drawClassicZone(): void {
    const pen = this.#pen;
    const corners = CORNERS.map(([x, z]): Point => [x * EDGE, 0, z * EDGE]);
    if (!this.#options.isOverViewer) {
      for (let x = -RADIUS; x <= RADIUS; x++)
        for (let z = -RADIUS; z <= RADIUS; z++) {
          const outline = pen.path(pen.faceCorners([x, -1, z], UP));
          pen.fill(outline, x === 0 && z === 0 ? '#d3d7dc' : '#eceef0');
          pen.stroke(outline, '#151a221c', 1);
        }
      pen.stroke(pen.path(corners), INK, 2);
    }
    for (const corner of corners) pen.stroke(pen.path([corner, shift(corner, [0, HEIGHT, 0])]), '#151a2230', 1);
    pen.stroke(pen.path(corners.map((corner) => shift(corner, [0, HEIGHT, 0]))), '#151a2230', 1);
    for (const facing of FACINGS)
      pen.badge(shift([0, 0, 0], stepTowards(facing), EDGE + 0.75), facing[0]!.toUpperCase(), '#ffffff', 0.36);
  }

  #drawCell(cell: Cell): void {
    const [pen, picture] = [this.#pen, this.#picture];
    const index = picture.indexOf(...cell);
    const solid = picture.solids[index] ? MATERIALS[picture.solids[index]!] : undefined;
    const mark = picture.markAt(cell);
    const shown = mark?.block ?? solid!;
    for (const side of pen.visibleSides(cell)) {
      const neighbour = picture.solids[index + picture.sideSteps[SIDES.indexOf(side)]!];
      const isHidden = mark
        ? !this.#isClassic && modelOf(picture.markAt(shift(cell, side))?.block ?? '')?.isCube
        : neighbour && modelOf(MATERIALS[neighbour]!)?.isCube && modelOf(shown)?.isCube;
      if (isHidden) continue;
      const outline = pen.path(pen.faceCorners(cell, side).map((point) => within(point, cell, shown)));
      if (solid) this.#drawSolidFace(outline, side, solid);
      if (mark?.look === 'ghost') {
        pen.fill(outline, '#ffffff', 0.5);
        pen.fill(outline, colorOf(shown), solid ? 0.75 : 0.55);
      }
      if (mark?.look === 'struck') this.#drawCross(outline, cell, side);
      else if (this.#isClassic && this.#options.hasLetters && (mark?.plan === undefined || side[1]))
        this.#drawLetter(cell, side, shown, mark?.look === 'ghost');
      if (mark?.look === 'new') pen.stroke(outline, INK, this.#isClassic ? 2.5 : 1);
      else if (mark)
        pen.stroke(outline, ...((this.#isClassic ? [INK, 1.5, [5, 3]] : ['#ffffffb0', 1]) as [string, number]));
    }
    if (this.#isClassic && mark?.plan !== undefined)
      pen.badge(shift(middleOf(cell), [0, -0.1, 0]), letterOf(mark.plan), GOLD, 0.26);
  }

  #drawSolidFace(outline: Path2D, side: Cell, material: Material): void {
    const pen = this.#pen;
    if (this.#options.isOverViewer) {
      // A hole lets the viewer's block show, and hides the ghosts and lines behind it.
      pen.context.globalCompositeOperation = 'destination-out';
      pen.fill(outline, INK);
      pen.context.globalCompositeOperation = 'source-over';
    } else {
      pen.fill(outline, colorOf(material));
      if (side !== UP) pen.fill(outline, INK, SHADOWS[SIDES.indexOf(side)]);
    }
    if (material !== this.#picture.floor) pen.stroke(outline, this.#isClassic ? '#151a2259' : '#151a2230', 1);
  }

  #drawCross(outline: Path2D, cell: Cell, side: Cell): void {
    const pen = this.#pen;
    pen.fill(outline, '#ffffff', 0.5);
    for (const slope of [-0.7, 0.7])
      pen.stroke(
        pen.path([pen.onFace(cell, side, -0.7, -slope), pen.onFace(cell, side, 0.7, slope)]),
        INK,
        this.#isClassic ? 2 : 1,
      );
  }

  #drawLetter(cell: Cell, side: Cell, color: Material, isGhost: boolean): void {
    const pen = this.#pen;
    const [x, y] = pen.project(pen.onFace(cell, side, 0, 0));
    const [rightX, rightY] = pen.project(pen.onFace(cell, side, 1, 0));
    const [downX, downY] = pen.project(pen.onFace(cell, side, 0, -1));
    const unit = 20;
    pen.context.save();
    pen.context.transform((rightX - x) / unit, (rightY - y) / unit, (downX - x) / unit, (downY - y) / unit, x, y);
    const isLight = isGhost || color === 'yellow' || color === 'orange';
    Object.assign(pen.context, {
      fillStyle: isLight ? '#151a22c0' : '#ffffffe0',
      font: `700 ${unit}px system-ui, sans-serif`,
    });
    pen.context.fillText(color[0]!.toUpperCase(), 0, 1);
    pen.context.restore();
  }
}
