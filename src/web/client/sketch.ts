import { type Cell, FACINGS, SIDES, shift } from '../../../agent/world/cell.js';
import { HEIGHT, RADIUS } from '../../../agent/world/classic.js';
import type { Material } from '../../../agent/world/material.js';
import { type Camera, HEADINGS, type Point } from './camera.js';
import type { Piece } from './pieces.js';

export interface Picture {
  pieces: Piece[];
  /** Cells to frame, such as the one under the pointer. */
  framed: Cell[];
  letters: boolean;
  /** Whether prismarine-viewer draws the floor and the blocks, beneath this canvas. */
  overViewer: boolean;
}

/** What lies under a click. */
export interface Pick {
  at: Cell;
  /** Where a block would go that is placed against it. */
  beside: Cell;
  piece?: Piece;
}

export interface Region extends Pick {
  outline: Path2D;
}

export const PAINT: Record<Material, string> = {
  red: '#d03a30',
  orange: '#f2801e',
  yellow: '#f7d038',
  green: '#5fa82c',
  blue: '#3b5bd0',
  purple: '#9141c4',
};
const INK = '#151a22';
const EDGE = RADIUS + 0.5;
/** In the order of `SIDES`. */
const SHADOWS = [0.26, 0.26, 0.4, 0, 0.13, 0.13];
const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

const middleOf = ([x, y, z]: Cell): Point => [x, y + 0.5, z];

/** Draws the zone on a plain canvas, which needs no WebGL and is there at once. */
export class Sketch {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #eye: Point;
  readonly #picture: Picture;
  readonly #project: (point: Point) => [number, number];
  readonly #regions: Region[] = [];

  constructor(context: CanvasRenderingContext2D, camera: Camera, picture: Picture) {
    this.#context = context;
    this.#camera = camera;
    this.#eye = camera.eye;
    this.#picture = picture;
    this.#project = camera.projection(context.canvas.clientWidth, context.canvas.clientHeight);
  }

  /** Returns what can be clicked, from back to front. */
  draw(): Region[] {
    Object.assign(this.#context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    this.#drawFloor();
    this.#drawBounds();
    this.#drawCompass();
    const away = ({ at }: Piece) => Math.hypot(...middleOf(at).map((part, axis) => part - this.#eye[axis]!));
    for (const piece of this.#picture.pieces.toSorted((a, b) => away(b) - away(a))) this.#drawPiece(piece);
    for (const cell of this.#picture.framed) this.#drawFrame(cell);
    return this.#regions;
  }

  #path(points: Point[]): Path2D {
    const path = new Path2D();
    for (const point of points) path.lineTo(...this.#project(point));
    path.closePath();
    return path;
  }

  #fill(path: Path2D, color: string, opacity = 1): void {
    Object.assign(this.#context, { fillStyle: color, globalAlpha: opacity });
    this.#context.fill(path);
    this.#context.globalAlpha = 1;
  }

  #stroke(path: Path2D, color: string, width: number, dashes: number[] = []): void {
    Object.assign(this.#context, { strokeStyle: color, lineWidth: width });
    this.#context.setLineDash(dashes);
    this.#context.stroke(path);
  }

  /** The point on one face of a cell, `across` and `up` from its middle, in half cells. */
  #onFace(cell: Cell, side: Cell, across: number, up: number): Point {
    // Writing on a top face is upright for the viewer.
    const upward: Point = side[1] ? HEADINGS[this.#camera.facing] : [0, 1, 0];
    const rightward: Point = side[1] ? [-upward[2], 0, upward[0]] : [side[2], 0, -side[0]];
    return shift(shift(shift(middleOf(cell), side, 0.5), rightward, across / 2), upward, up / 2);
  }

  #face(cell: Cell, side: Cell): Path2D {
    return this.#path(CORNERS.map(([across, up]) => this.#onFace(cell, side, across, up)));
  }

  #visibleSides(cell: Cell): Cell[] {
    const middle = middleOf(cell);
    return SIDES.filter((side) => side.some((part, axis) => part * (this.#eye[axis]! - middle[axis]!) > 0.5));
  }

  #drawFloor(): void {
    for (let x = -RADIUS; x <= RADIUS; x++)
      for (let z = -RADIUS; z <= RADIUS; z++) {
        const outline = this.#face([x, -1, z], [0, 1, 0]);
        this.#regions.push({ outline, at: [x, 0, z], beside: [x, 0, z] });
        if (this.#picture.overViewer) continue;
        this.#fill(outline, x === 0 && z === 0 ? '#d3d7dc' : '#eceef0');
        this.#stroke(outline, '#151a221c', 1);
      }
  }

  #drawBounds(): void {
    const corners = CORNERS.map(([x, z]): Point => [x * EDGE, 0, z * EDGE]);
    if (!this.#picture.overViewer) this.#stroke(this.#path(corners), INK, 2);
    for (const corner of corners) this.#stroke(this.#path([corner, shift(corner, [0, HEIGHT, 0])]), '#151a2230', 1);
    this.#stroke(this.#path(corners.map((corner) => shift(corner, [0, HEIGHT, 0]))), '#151a2230', 1);
  }

  #drawCompass(): void {
    for (const facing of FACINGS) {
      const point = shift([0, 0, 0], HEADINGS[facing], EDGE + 0.75);
      this.#drawBadge(point, facing[0]!.toUpperCase(), '#ffffff', 0.36);
    }
  }

  /** A disc with a character on it; its `radius` is in cells. */
  #drawBadge(point: Point, text: string, ground: string, radius: number): void {
    const [x, y] = this.#project(point);
    const [besideX, besideY] = this.#project(shift(point, [Math.cos(this.#camera.yaw), 0, Math.sin(this.#camera.yaw)]));
    const pixels = Math.min(15, Math.max(7.5, Math.hypot(besideX - x, besideY - y) * radius));
    const disc = new Path2D();
    disc.arc(x, y, pixels, 0, 2 * Math.PI);
    this.#fill(disc, ground);
    this.#stroke(disc, INK, 1.25);
    Object.assign(this.#context, { fillStyle: INK, font: `700 ${pixels * 1.25}px system-ui, sans-serif` });
    this.#context.fillText(text, x, y + pixels * 0.08);
  }

  #drawPiece(piece: Piece): void {
    const { at, color, look, plan } = piece;
    for (const side of this.#visibleSides(at)) {
      const outline = this.#face(at, side);
      const solidColor = look === 'ghost' ? piece.over : color;
      if (solidColor) this.#drawSolidFace(outline, side, solidColor);
      if (look === 'ghost') {
        this.#fill(outline, '#ffffff', 0.5);
        this.#fill(outline, PAINT[color]!, piece.over ? 0.75 : 0.55);
      }
      if (look === 'struck') this.#drawCross(outline, at, side);
      else if (this.#picture.letters && (plan === undefined || side[1])) this.#drawLetter(piece, side);
      if (look === 'new') this.#stroke(outline, INK, 2.5);
      if (look === 'ghost' || look === 'struck') this.#stroke(outline, INK, 1.5, [5, 3]);
      this.#regions.push({ outline, at, beside: shift(at, side), piece });
    }
    if (plan !== undefined) this.#drawBadge(shift(middleOf(at), [0, -0.1, 0]), String(plan + 1), '#ffc94d', 0.26);
  }

  #drawSolidFace(outline: Path2D, side: Cell, color: Material): void {
    if (this.#picture.overViewer) {
      // A hole lets the viewer's block show, and hides the ghosts and lines behind it.
      this.#context.globalCompositeOperation = 'destination-out';
      this.#fill(outline, INK);
      this.#context.globalCompositeOperation = 'source-over';
    } else {
      this.#fill(outline, PAINT[color]!);
      this.#fill(outline, INK, SHADOWS[SIDES.indexOf(side)]);
    }
    this.#stroke(outline, '#151a2259', 1);
  }

  #drawCross(outline: Path2D, cell: Cell, side: Cell): void {
    this.#fill(outline, '#ffffff', 0.5);
    for (const slope of [-0.7, 0.7])
      this.#stroke(this.#path([this.#onFace(cell, side, -0.7, -slope), this.#onFace(cell, side, 0.7, slope)]), INK, 2);
  }

  #drawLetter({ at, color, look }: Piece, side: Cell): void {
    const [x, y] = this.#project(this.#onFace(at, side, 0, 0));
    const [rightX, rightY] = this.#project(this.#onFace(at, side, 1, 0));
    const [downX, downY] = this.#project(this.#onFace(at, side, 0, -1));
    const unit = 20;
    this.#context.save();
    this.#context.transform((rightX - x) / unit, (rightY - y) / unit, (downX - x) / unit, (downY - y) / unit, x, y);
    const onLight = look === 'ghost' || color === 'yellow' || color === 'orange';
    Object.assign(this.#context, {
      fillStyle: onLight ? '#151a22c0' : '#ffffffe0',
      font: `700 ${unit}px system-ui, sans-serif`,
    });
    this.#context.fillText(color[0]!.toUpperCase(), 0, 1);
    this.#context.restore();
  }

  #drawFrame(cell: Cell): void {
    // A plumb line tells a cell in the air from one further back.
    this.#stroke(this.#path([cell, [cell[0], 0, cell[2]]]), INK, 1, [2, 5]);
    const faces = this.#visibleSides(cell).map((side) => this.#face(cell, side));
    for (const face of faces) this.#stroke(face, '#ffffff', 4);
    for (const face of faces) this.#stroke(face, INK, 1.5);
  }
}
