import { AXES, type Cell, FACINGS, type Facing } from '../../../agent/world/cell.js';

/** In cells, from the middle of the zone's floor: cell (x, y, z) spans x ± ½, y to y + 1, and z ± ½. */
export type Point = [x: number, y: number, z: number];

/** The point to look at, and the picture's size in cells, that show the whole zone. */
const WHOLE = { focus: [0, 2.4, 0] as Point, wide: 17, high: 13.7 };
const MOST_CLOSENESS = 2.2;
const DISTANCE = 24;
const QUARTER = Math.PI / 2;
/** A little off the compass direction, so that depth shows. */
const ASKEW = -0.3;
const PITCH = 0.4;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** Orbits the zone. The sketch and prismarine-viewer both look through it, so their pictures line up. */
export class Camera extends EventTarget {
  /** Clockwise from north. */
  #yaw = ASKEW;
  #pitch = PITCH;
  #zoom = 1;
  #focus = WHOLE.focus;
  #closeness = 1;

  get facing(): Facing {
    return FACINGS[((Math.round(this.#yaw / QUARTER) % 4) + 4) % 4]!;
  }

  /** Whether this is the view from the top, with north up. */
  get looksDown(): boolean {
    return this.#pitch > QUARTER - 0.1 && this.facing === 'north';
  }

  get yaw(): number {
    return this.#yaw;
  }

  get focus(): Point {
    return this.#focus;
  }

  get eye(): Point {
    return this.#forward.map((part, axis) => this.#focus[axis]! - part * DISTANCE) as Point;
  }

  get #forward(): Point {
    const level = Math.cos(this.#pitch);
    return [Math.sin(this.#yaw) * level, -Math.sin(this.#pitch), -Math.cos(this.#yaw) * level];
  }

  /** In pixels, such that the zone fits a picture of this size. */
  focalLength(width: number, height: number): number {
    return DISTANCE * this.#zoom * this.#closeness * Math.min(width / WHOLE.wide, height / WHOLE.high);
  }

  /** The function from points to pixels. */
  projection(width: number, height: number): (point: Point) => [number, number] {
    const { eye } = this;
    const forward = this.#forward;
    const right: Point = [Math.cos(this.#yaw), 0, Math.sin(this.#yaw)];
    const tilt = Math.sin(this.#pitch);
    const up: Point = [right[2] * tilt, Math.cos(this.#pitch), -right[0] * tilt];
    const focal = this.focalLength(width, height);
    return (point) => {
      const ray: Point = [point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]];
      const scale = focal / dot(ray, forward);
      return [width / 2 + dot(ray, right) * scale, height / 2 - dot(ray, up) * scale];
    };
  }

  face(facing: Facing): void {
    this.#move(FACINGS.indexOf(facing) * QUARTER + ASKEW, PITCH);
  }

  /** From straight above, with north at the top. */
  lookDown(): void {
    this.#move(0, QUARTER);
  }

  /** Closes in on these cells, as far as they still fit from every side. */
  frame(cells: Cell[]): void {
    const spans = AXES.map((axis) => {
      const values = [...new Set(cells.map((cell) => cell[axis]))];
      return {
        middle: (Math.max(...values) + Math.min(...values)) / 2,
        size: Math.max(...values) - Math.min(...values) + 1,
      };
    });
    const closeness = cells.length > 0 ? WHOLE.high / (Math.hypot(...spans.map(({ size }) => size)) + 1) : 1;
    this.#closeness = clamp(closeness, 1, MOST_CLOSENESS);
    this.#focus = closeness > 1 ? [spans[0]!.middle, spans[1]!.middle + 0.5, spans[2]!.middle] : WHOLE.focus;
    this.orbit(0, 0);
  }

  /** Clockwise for 1, and the other way for -1. */
  turn(quarters: 1 | -1): void {
    this.face(turned(this.facing, quarters));
  }

  orbit(yaw: number, pitch: number): void {
    this.#move(this.#yaw + yaw, this.#pitch + pitch);
  }

  zoomBy(factor: number): void {
    this.#zoom = clamp(this.#zoom * factor, 0.6, 2.5);
    this.orbit(0, 0);
  }

  #move(yaw: number, pitch: number): void {
    this.#yaw = yaw;
    // Just short of vertical, where "up" would have no direction.
    this.#pitch = clamp(pitch, 0.02, QUARTER - 0.001);
    this.dispatchEvent(new Event('move'));
  }
}

export const turned = (facing: Facing, quarters: number): Facing =>
  FACINGS[(FACINGS.indexOf(facing) + quarters + 4) % 4]!;

export const HEADINGS: Record<Facing, Point> = {
  north: [0, 0, -1],
  east: [1, 0, 0],
  south: [0, 0, 1],
  west: [-1, 0, 0],
};
