import { type Cell, SIDES, shift, stepTowards } from '../../../../agent/world/cell.js';
import type { Camera, Point } from './camera.js';
import { INK } from './paint.js';

export const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;

export const middleOf = ([x, y, z]: Cell): Point => [x, y + 0.5, z];

/** Draws points of the zone on a plain canvas, as a camera sees them. */
export class Pen {
  readonly eye: Point;
  readonly project: (point: Point) => [x: number, y: number, depth: number];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
  ) {
    this.eye = camera.eye;
    this.project = camera.projection(context.canvas.clientWidth, context.canvas.clientHeight);
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  }

  /** A closed outline. It is empty if part of it is behind the eye. */
  path(points: Point[]): Path2D {
    const path = new Path2D();
    const pixels = points.map(this.project);
    if (pixels.some(([, , depth]) => depth < 1)) return path;
    for (const [x, y] of pixels) path.lineTo(x, y);
    if (points.length > 2) path.closePath();
    return path;
  }

  fill(path: Path2D, color: string, opacity = 1): void {
    Object.assign(this.context, { fillStyle: color, globalAlpha: opacity });
    this.context.fill(path);
    this.context.globalAlpha = 1;
  }

  stroke(path: Path2D, color: string, width: number, dashes: number[] = []): void {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width });
    this.context.setLineDash(dashes);
    this.context.stroke(path);
  }

  /** The point on one face of a cell, `across` and `up` from its middle, in half cells. */
  onFace(cell: Cell, side: Cell, across: number, up: number): Point {
    // Writing on a top face is upright for the viewer.
    const upward: Point = side[1] ? stepTowards(this.camera.facing) : [0, 1, 0];
    const rightward: Point = side[1] ? [-upward[2], 0, upward[0]] : [side[2], 0, -side[0]];
    return shift(shift(shift(middleOf(cell), side, 0.5), rightward, across / 2), upward, up / 2);
  }

  faceCorners(cell: Cell, side: Cell): Point[] {
    return CORNERS.map(([across, up]) => this.onFace(cell, side, across, up));
  }

  visibleSides(cell: Cell): Cell[] {
    const middle = middleOf(cell);
    return SIDES.filter((side) => side.some((part, axis) => part * (this.eye[axis]! - middle[axis]!) > 0.5));
  }

  /** A rounded label. Its `radius` is in cells, but it never gets too small to read. */
  badge(point: Point, text: string, ground: string, radius: number): void {
    const [x, y, depth] = this.project(point);
    if (depth < 1) return;
    const { clientWidth, clientHeight } = this.context.canvas;
    const pixels = Math.min(15, Math.max(7.5, (this.camera.focalLength(clientWidth, clientHeight) / depth) * radius));
    this.context.font = `700 ${pixels * 1.25}px system-ui, sans-serif`;
    const half = Math.max(pixels, this.context.measureText(text).width / 2 + pixels / 2.2);
    const shape = new Path2D();
    shape.roundRect(x - half, y - pixels, 2 * half, 2 * pixels, pixels);
    this.fill(shape, ground);
    this.stroke(shape, INK, 1.25);
    this.context.fillStyle = INK;
    this.context.fillText(text, x, y + pixels * 0.08);
  }
}
