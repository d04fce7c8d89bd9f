import { type Cell, distance, shift } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE, COLORS } from '../../../agent/world/classic.js';
import { Camera, HEADINGS, turned } from './camera.js';
import { button, element } from './dom.js';
import type { Piece } from './pieces.js';
import { type Pick, type Region, Sketch } from './sketch.js';

export interface StageOptions {
  /** Its name for a screen reader. */
  label: string;
  /** Stages that share a camera turn together. */
  camera?: Camera;
  /** Whether it shows the facing and the buttons that change the view. */
  controls?: boolean;
  /** `secondary` is a right click, a click with Shift, or Delete. */
  onPick?(pick: Pick, secondary: boolean): void;
  /** The cell to frame under the pointer; the picked one unless given. */
  aim?(pick: Pick): Cell;
}

/** Pixels that a pointer may slip before a click becomes a drag. */
const SLIP = 5;
const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowRight: 1, ArrowDown: 2, ArrowLeft: -1 };
const LEVELS: Record<string, number> = { PageUp: 1, w: 1, PageDown: -1, s: -1 };

/** One setting for all the stages of a page. */
const lettering = Object.assign(new EventTarget(), { on: true });

/** A picture of the zone that can be turned and clicked, by pointer or by keyboard. */
export class Stage {
  readonly camera: Camera;
  readonly #options: StageOptions;
  readonly #canvas = element('canvas', { tabIndex: 0, role: 'application' });
  readonly #hint = element('p', { className: 'stage-hint', role: 'status' });
  #pieces: Piece[] = [];
  #regions: Region[] = [];
  #marked?: Cell;
  #hovered?: Cell;
  #cursor: Cell = [0, 0, 0];
  #overViewer = false;
  #drawPending = false;

  constructor(host: HTMLElement, options: StageOptions) {
    this.camera = options.camera ?? new Camera();
    this.#options = options;
    host.append(this.#canvas, this.#hint, ...(options.controls === false ? [] : [this.#controls()]));
    const redraw = () => this.#redraw();
    this.camera.addEventListener('move', redraw);
    lettering.addEventListener('change', redraw);
    new ResizeObserver(redraw).observe(host);
    this.#followPointer();
    this.#canvas.onkeydown = (event) => this.#press(event);
    this.#canvas.onblur = redraw;
    this.#canvas.onfocus = () => {
      const cursorKeys = 'Arrows move, W and S go up and down, Enter picks. ';
      this.#hint.textContent = `${options.onPick ? cursorKeys : ''}Q and E turn the view.`;
      redraw();
    };
    this.show([]);
  }

  /** `marked` is a cell to keep framed. */
  show(pieces: Piece[], marked?: Cell): void {
    this.#pieces = pieces;
    this.#marked = marked;
    const counts = COLORS.flatMap((color) => {
      const count = pieces.filter((piece) => piece.color === color && piece.look !== 'ghost').length;
      return count > 0 ? [`${count} ${color}`] : [];
    });
    this.#canvas.ariaLabel = `${this.#options.label}: ${counts.join(', ') || 'empty'}`;
    this.#redraw();
  }

  set overViewer(value: boolean) {
    this.#overViewer = value;
    this.#redraw();
  }

  #controls(): HTMLElement {
    const needle = element('span', { className: 'needle', ariaHidden: 'true' });
    const facing = element('strong');
    const sides = element('small');
    const describe = () => {
      const now = this.camera.facing;
      needle.style.rotate = `${-this.camera.yaw}rad`;
      facing.textContent = `Facing ${now}`;
      sides.textContent = `left is ${turned(now, -1)}, right is ${turned(now, 1)}`;
    };
    this.camera.addEventListener('move', describe);
    describe();

    const letters = button('Letters', () => {
      lettering.on = !lettering.on;
      lettering.dispatchEvent(new Event('change'));
    });
    letters.title = "Mark each block with its colour's first letter";
    letters.ariaPressed = String(lettering.on);
    lettering.addEventListener('change', () => letters.setAttribute('aria-pressed', String(lettering.on)));
    const turnButton = (sign: string, title: string, quarters: 1 | -1) =>
      Object.assign(
        button(sign, () => this.camera.turn(quarters)),
        { title, ariaLabel: title },
      );
    return element(
      'div',
      { className: 'stage-controls' },
      element('div', { className: 'compass' }, needle, element('span', {}, facing, sides)),
      element('div', { className: 'row' }, turnButton('↺', 'Turn left', -1), turnButton('↻', 'Turn right', 1), letters),
    );
  }

  #followPointer(): void {
    const canvas = this.#canvas;
    let press: { x: number; y: number; dragging: boolean } | undefined;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = ({ clientX, clientY, pointerId }) => {
      press = { x: clientX, y: clientY, dragging: false };
      canvas.setPointerCapture(pointerId);
    };
    canvas.onpointermove = (event) => {
      if (!press) return this.#hover(this.#pickAt(event));
      const [across, down] = [event.clientX - press.x, event.clientY - press.y];
      if (!press.dragging && Math.hypot(across, down) < SLIP) return;
      press = { x: event.clientX, y: event.clientY, dragging: true };
      this.#hovered = undefined;
      this.camera.orbit(across / 160, down / 220);
    };
    canvas.onpointerup = (event) => {
      const pick = press && !press.dragging ? this.#pickAt(event) : undefined;
      press = undefined;
      this.#hover(undefined);
      if (pick) this.#options.onPick?.(pick, event.button === 2 || event.shiftKey);
    };
    canvas.onpointercancel = canvas.onpointerleave = () => {
      press = undefined;
      this.#hover(undefined);
    };
    canvas.onwheel = (event) => {
      // A plain wheel scrolls the page. A pinch on a touchpad arrives as a wheel with Ctrl.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.camera.zoomBy(Math.exp(-Math.sign(event.deltaY) * 0.06));
    };
  }

  #hover(pick?: Pick): void {
    if (!this.#options.onPick) return;
    const cell = pick && (this.#options.aim?.(pick) ?? pick.at);
    this.#hovered = cell && CLASSIC_ZONE.contains(cell) ? cell : undefined;
    this.#canvas.classList.toggle('aiming', this.#hovered !== undefined);
    this.#redraw();
  }

  #pickAt({ offsetX, offsetY }: PointerEvent): Pick | undefined {
    // A quick second click must meet the block that the first one placed.
    if (this.#drawPending) this.#draw();
    const context = this.#canvas.getContext('2d')!;
    const scale = context.getTransform().a;
    return this.#regions.findLast(({ outline }) => context.isPointInPath(outline, offsetX * scale, offsetY * scale));
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === 'q' || key === 'e') this.camera.turn(key === 'q' ? -1 : 1);
    else if (key === '+' || key === '-') this.camera.zoomBy(key === '+' ? 1.2 : 1 / 1.2);
    else if (!this.#options.onPick) return;
    else if (key in ARROWS) this.#moveCursor(HEADINGS[turned(this.camera.facing, ARROWS[key]!)]);
    else if (key in LEVELS) this.#moveCursor([0, LEVELS[key]!, 0]);
    else if (['Enter', ' ', 'Delete', 'Backspace'].includes(key)) {
      const piece = this.#pieceAtCursor();
      const beside = piece ? shift(this.#cursor, [0, 1, 0]) : this.#cursor;
      this.#options.onPick({ at: this.#cursor, beside, piece }, key === 'Delete' || key === 'Backspace');
      this.#moveCursor([0, 0, 0]);
    } else return;
    event.preventDefault();
  }

  #pieceAtCursor(): Piece | undefined {
    return this.#pieces.find(({ at }) => distance(at, this.#cursor) === 0);
  }

  #moveCursor(step: Cell): void {
    const next = shift(this.#cursor, step);
    if (CLASSIC_ZONE.contains(next)) this.#cursor = next;
    const piece = this.#pieceAtCursor();
    const plan = piece?.plan === undefined ? '' : `, plan ${piece.plan + 1}`;
    this.#hint.textContent = `${this.#cursor.join(', ')}: ${piece?.color ?? 'empty'}${plan}`;
    this.#redraw();
  }

  #redraw(): void {
    if (!this.#drawPending) requestAnimationFrame(() => this.#drawPending && this.#draw());
    this.#drawPending = true;
  }

  #draw(): void {
    this.#drawPending = false;
    const canvas = this.#canvas;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    if (canvas.width === 0 || canvas.height === 0) return;
    const context = canvas.getContext('2d')!;
    context.scale(devicePixelRatio, devicePixelRatio);
    const cursor = this.#options.onPick && canvas.matches(':focus-visible') ? this.#cursor : undefined;
    this.#regions = new Sketch(context, this.camera, {
      pieces: this.#pieces,
      framed: [this.#marked, this.#hovered, cursor].filter((cell) => cell !== undefined),
      letters: lettering.on,
      overViewer: this.#overViewer,
    }).draw();
  }
}
