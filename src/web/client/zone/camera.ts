import { AXES, type Cell, FACINGS, type Facing, shift, turnFacing } from '../../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../../agent/world/classic.js';
import type { Zone } from '../../../../agent/world/zone.js';
import { type Box, boxAround, sizeOf } from './box.js';

/** In cells, from the middle of the zone's floor: cell (x, y, z) spans x ± ½, y to y + 1, and z ± ½. */
export type Point = [x: number, y: number, z: number];

interface Shot {
  focus: Point;
  /** How many cells fit the picture's height at the focus. */
  span: number;
}

const CLASSIC_SHOT: Shot = { focus: [0, 2.4, 0], span: 13.7 };
const LEAST_SPAN = { classic: 6.2, open: 16 };
/** A picture narrower than this, for its height, is fitted by its width. */
const ASPECT = 1.24;
const QUARTER = Math.PI / 2;
/** A little off the compass direction, so that depth shows. */
const ASKEW = -0.3;
const PITCH = { classic: 0.4, open: 0.32 };
const GLIDE_MS = 500;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** Orbits the zone. Everything that draws looks through it, so that the pictures line up. */
export class Camera extends EventTarget {
  /** Clockwise from north. */
  #yaw = ASKEW;
  #pitch = PITCH.classic;
  #zoom = 1;
  #zone = CLASSIC_ZONE;
  #shot = CLASSIC_SHOT;
  /** Where a glide is heading. */
  #target?: Shot;

  get facing(): Facing {
    return FACINGS[Math.round(this.#yaw / QUARTER) & 3]!;
  }

  /** Whether this is the view from the top, with north up. */
  get looksDown(): boolean {
    return this.#pitch > QUARTER - 0.1 && this.facing === 'north';
  }

  get yaw(): number {
    return this.#yaw;
  }

  get focus(): Point {
    return this.#shot.focus;
  }

  /** From the eye to the focus. */
  get distance(): number {
    return Math.max(24, 1.75 * this.#shot.span);
  }

  get eye(): Point {
    return shift(this.focus, this.#axes().forward, -this.distance);
  }

  /** Another zone is shown whole. */
  set zone(zone: Zone) {
    const isSame = String([zone.size, zone.ground]) === String([this.#zone.size, this.#zone.ground]);
    this.#zone = zone;
    if (isSame) return;
    this.#pitch = PITCH[this.#kind];
    this.#zoom = 1;
    this.frame([]);
  }

  get #kind(): 'classic' | 'open' {
    return this.#zone === CLASSIC_ZONE ? 'classic' : 'open';
  }

  /** In pixels, for a picture of this size. */
  focalLength(width: number, height: number): number {
    return (this.distance * this.#zoom * Math.min(width / ASPECT, height)) / this.#shot.span;
  }

  /** Vertical, in degrees. */
  fieldOfView(width: number, height: number): number {
    return (Math.atan(height / 2 / this.focalLength(width, height)) * 360) / Math.PI;
  }

  /** The function from points to pixels. A point with a `depth` under 0 is behind the eye. */
  projection(width: number, height: number): (point: Point) => [x: number, y: number, depth: number] {
    const { eye } = this;
    const { forward, right, up } = this.#axes();
    const focal = this.focalLength(width, height);
    return (point) => {
      const ray = shift(point, eye, -1);
      const depth = dot(ray, forward);
      return [width / 2 + (dot(ray, right) * focal) / depth, height / 2 - (dot(ray, up) * focal) / depth, depth];
    };
  }

  /** The direction from the eye through a pixel. */
  rayThrough(x: number, y: number, width: number, height: number): Point {
    const { forward, right, up } = this.#axes();
    const focal = this.focalLength(width, height);
    return shift(shift(forward, right, (x - width / 2) / focal), up, (height / 2 - y) / focal);
  }

  face(facing: Facing): void {
    this.#move(FACINGS.indexOf(facing) * QUARTER + ASKEW, PITCH[this.#kind]);
  }

  /** From straight above, with north at the top. */
  lookDown(): void {
    this.#move(0, QUARTER);
  }

  /** Closes in on these cells, as far as they still fit from every side. With none, it shows the whole zone. */
  frame(cells: Cell[]): void {
    this.#target = undefined;
    this.#shot = this.#shotOf(boxAround(cells));
    this.orbit(0, 0);
  }

  /** Moves smoothly until the box, or else the whole zone, fills the picture. */
  glideTo(box?: Box): void {
    const from = { ...this.#shot, span: this.#shot.span / this.#zoom };
    const to = this.#shotOf(box);
    const began = performance.now();
    const isInstant = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#target = to;
    this.#zoom = 1;
    const step = (): void => {
      if (this.#target !== to) return;
      const share = isInstant ? 1 : 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 3;
      const focus = shift(from.focus, shift(to.focus, from.focus, -1), share);
      this.#shot = { focus, span: from.span + (to.span - from.span) * share };
      this.orbit(0, 0);
      if (share < 1) requestAnimationFrame(step);
      else this.#target = undefined;
    };
    step();
  }

  /** How the box appears, once any glide has ended. */
  viewOf(box: Box): 'cut off' | 'small' | 'good' {
    const { focus, span } = this.#target ?? this.#shot;
    const seen = span / this.#zoom;
    const wanted = this.#shotOf(box);
    const reach = Math.hypot(...shift(wanted.focus, focus, -1)) + Math.hypot(...sizeOf(box)) / 2;
    return reach > seen * 0.6 ? 'cut off' : wanted.span < seen * 0.6 ? 'small' : 'good';
  }

  /** Clockwise for 1, and the other way for -1. */
  turn(quarters: 1 | -1): void {
    this.face(turnFacing(this.facing, -quarters));
  }

  orbit(yaw: number, pitch: number): void {
    this.#move(this.#yaw + yaw, this.#pitch + pitch);
  }

  /** Slides the picture by shares of its height. The focus stays in the zone. */
  pan(across: number, down: number): void {
    const { right, up } = this.#axes();
    const cells = this.#shot.span / this.#zoom;
    const moved = shift(shift(this.focus, right, -across * cells), up, down * cells);
    const { min, max } = this.#zone;
    this.#target = undefined;
    this.#shot = { ...this.#shot, focus: AXES.map((axis) => clamp(moved[axis], min[axis], max[axis])) as Point };
    this.orbit(0, 0);
  }

  zoomBy(factor: number): void {
    this.#zoom = clamp(this.#zoom * factor, 0.5, Math.max(2.5, this.#shot.span / LEAST_SPAN.classic));
    this.orbit(0, 0);
  }

  #shotOf(box?: Box): Shot {
    const isClassic = this.#kind === 'classic';
    const across = Math.max(LEAST_SPAN.open, this.#zone.size[0], this.#zone.size[2]);
    const whole: Shot = isClassic ? CLASSIC_SHOT : { focus: [0, across / 20, 0], span: across };
    if (!box) return whole;
    const span = Math.max(Math.hypot(...sizeOf(box)) + 1, LEAST_SPAN[this.#kind]);
    const focus = AXES.map((axis) => (box.min[axis] + box.max[axis] + (axis === 1 ? 1 : 0)) / 2) as Point;
    return isClassic && span >= whole.span ? whole : { focus, span };
  }

  #axes(): Record<'forward' | 'right' | 'up', Point> {
    const [sin, cos] = [Math.sin(this.#yaw), Math.cos(this.#yaw)];
    const [tilt, level] = [Math.sin(this.#pitch), Math.cos(this.#pitch)];
    return { forward: [sin * level, -tilt, -cos * level], right: [cos, 0, sin], up: [sin * tilt, level, -cos * tilt] };
  }

  #move(yaw: number, pitch: number): void {
    this.#yaw = yaw;
    // Just short of vertical, where "up" would have no direction.
    this.#pitch = clamp(pitch, 0.02, QUARTER - 0.001);
    this.dispatchEvent(new Event('move'));
  }
}
