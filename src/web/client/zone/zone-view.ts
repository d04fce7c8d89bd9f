import { letterOf } from '../../../../agent/dialog/decision.js';
import { type Cell, shift, stepTowards, turnFacing } from '../../../../agent/world/cell.js';
import { COLORS } from '../../../../agent/world/classic.js';
import type { Block } from '../../../../agent/world/grid.js';
import { AIR, materialInWords } from '../../../../agent/world/material.js';
import type { Zone } from '../../../../agent/world/zone.js';
import type { Figure } from '../../protocol.js';
import { element } from '../dom.js';
import { boxAround } from './box.js';
import { Camera } from './camera.js';
import { lettering, viewControls, ZOOM_STEP } from './controls.js';
import type { Label } from './guides.js';
import { type Extras, Painter } from './painter.js';
import { type Pick, pickAlong } from './pick.js';
import { type Contents, MATERIALS, Picture } from './picture.js';

export interface ZoneViewOptions {
  /** Its name for a screen reader. */
  label: string;
  /** Views that share a camera turn together. */
  camera?: Camera;
  /** Whether it shows the facing and the buttons that change the view. */
  controls?: boolean;
  /** `secondary` is a right click, a click with Shift, or Delete. `isRepeat` is the second click of a double click. */
  onPick?(pick: Pick, secondary: boolean, isRepeat: boolean): void;
  /** The cell to frame under the pointer; the picked one unless given. */
  aim?(pick: Pick): Cell;
  /** Words to write into the picture. */
  labels?(): Label[];
}

/** Pixels that a pointer may slip before a click becomes a drag. */
const SLIP = 5;
/** Quarter turns from the facing. */
const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowRight: -1, ArrowDown: 2, ArrowLeft: 1 };
const LEVELS: Record<string, number> = { PageUp: 1, w: 1, PageDown: -1, s: -1 };
const MOST_NAMED = 6;

/** "3 red, 1 blue", for a screen reader. The ground is left out. */
function inventory({ solids, floor }: Picture): string {
  const counts = new Uint32Array(MATERIALS.length);
  for (let index = 0; index < solids.length; index++) counts[solids[index]!]!++;
  const byName = new Map<string, number>(COLORS.map((color) => [color, 0]));
  for (const [code, material] of MATERIALS.entries()) {
    const name = materialInWords(material);
    if (code && material !== floor) byName.set(name, (byName.get(name) ?? 0) + counts[code]!);
  }
  const present = [...byName].filter(([, count]) => count > 0);
  if (floor) present.sort((a, b) => b[1] - a[1]);
  const named = present.slice(0, MOST_NAMED).map(([name, count]) => `${count} ${name}`);
  return [...named, ...(present.length > MOST_NAMED ? ['and more'] : [])].join(', ') || 'empty';
}

/** A picture of the zone that can be turned and clicked, by pointer or by keyboard. */
export class ZoneView {
  readonly camera: Camera;
  readonly #host: HTMLElement;
  readonly #options: ZoneViewOptions;
  readonly #canvas = element('canvas', { tabIndex: 0, role: 'application' });
  readonly #hint = element('p', { className: 'view-hint', role: 'status' });
  readonly #painter: Painter;
  #picture = new Picture({ blocks: [] });
  #blocks: readonly Block[] = [];
  #pointed?: Cell;
  #hovered?: Cell;
  #cursor: Cell = [0, 0, 0];
  #isOverViewer = false;

  constructor(host: HTMLElement, options: ZoneViewOptions) {
    this.camera = options.camera ?? new Camera();
    this.#host = host;
    this.#options = options;
    const controls = options.controls === false ? [] : [viewControls(this.camera, () => this.showAll())];
    host.classList.add('zone-view');
    host.append(this.#canvas, this.#hint, ...controls);
    this.#painter = new Painter(host, this.#canvas, this.camera, () => this.#extras());
    const redraw = () => this.#painter.redraw('guides');
    lettering.addEventListener('change', redraw);
    this.#followPointer();
    this.#canvas.onkeydown = (event) => this.#press(event);
    this.#canvas.onblur = redraw;
    this.#canvas.onfocus = () => {
      const cursorKeys = 'Arrows move, W and S go up and down, Enter picks. ';
      this.#hint.textContent = `${options.onPick ? cursorKeys : ''}Q and E turn the view.`;
      redraw();
    };
    this.#canvas.ariaLabel = `${options.label}: empty`;
    this.#painter.redraw();
  }

  get zone(): Zone {
    return this.#picture.zone;
  }

  show(contents: Contents): void {
    const picture = new Picture(contents);
    this.#picture = picture;
    this.#blocks = contents.blocks;
    this.camera.zone = picture.zone;
    if (!picture.zone.contains(this.#cursor)) this.#cursor = [0, 0, 0];
    this.#host.classList.toggle('open', picture.floor !== undefined);
    this.#canvas.ariaLabel = `${this.#options.label}: ${inventory(picture)}`;
    this.#painter.show(picture);
  }

  /** Fits the picture to all that is built or planned, or else to the zone. */
  showAll(): void {
    const built = this.#blocks.filter(([, , , material]) => material !== AIR && material !== this.#picture.floor);
    this.camera.glideTo(boxAround([...built, ...this.#picture.marks.map(({ at }) => at)]));
  }

  /** The players, where prismarine-viewer does not draw them. */
  showFigures(figures: readonly Figure[]): void {
    this.#painter.showFigures(figures);
  }

  /** A cell to keep framed. */
  set pointed(cell: Cell | undefined) {
    this.#pointed = cell;
    this.#painter.redraw('guides');
  }

  set overViewer(value: boolean) {
    this.#isOverViewer = value;
    this.#painter.redraw();
  }

  #extras(): Extras {
    const cursor = this.#options.onPick && this.#canvas.matches(':focus-visible') ? this.#cursor : undefined;
    return {
      framed: [this.#pointed, this.#hovered, cursor].filter((cell) => cell !== undefined),
      labels: this.#options.labels?.() ?? [],
      hasLetters: lettering.isOn,
      isOverViewer: this.#isOverViewer,
    };
  }

  #followPointer(): void {
    const canvas = this.#canvas;
    let press: { x: number; y: number } | undefined;
    let hasDragged = false;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = ({ clientX, clientY, pointerId }) => {
      press = { x: clientX, y: clientY };
      hasDragged = false;
      canvas.setPointerCapture(pointerId);
    };
    canvas.onpointermove = (event) => {
      if (!press) return this.#hover(this.#pickAt(event));
      const [across, down] = [event.clientX - press.x, event.clientY - press.y];
      if (!hasDragged && Math.hypot(across, down) < SLIP) return;
      press = { x: event.clientX, y: event.clientY };
      hasDragged = true;
      this.#hovered = undefined;
      if (event.shiftKey || event.buttons & 2)
        this.camera.pan(across / canvas.clientHeight, down / canvas.clientHeight);
      else this.camera.orbit(across / 160, down / 220);
    };
    canvas.onpointerup =
      canvas.onpointercancel =
      canvas.onpointerleave =
        () => {
          press = undefined;
          this.#hover(undefined);
        };
    canvas.onclick = canvas.onauxclick = (event) => {
      const pick = hasDragged ? undefined : this.#pickAt(event);
      if (pick) this.#options.onPick?.(pick, event.button === 2 || event.shiftKey, event.detail > 1);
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
    const aimed = pick && (this.#options.aim?.(pick) ?? pick.at);
    const cell = aimed && this.zone.contains(aimed) ? aimed : undefined;
    if (String(cell) === String(this.#hovered)) return;
    this.#hovered = cell;
    this.#canvas.classList.toggle('aiming', cell !== undefined);
    this.#painter.redraw('guides');
  }

  #pickAt({ offsetX, offsetY }: MouseEvent): Pick | undefined {
    const { clientWidth, clientHeight } = this.#canvas;
    return pickAlong(
      this.#picture,
      this.camera.eye,
      this.camera.rayThrough(offsetX, offsetY, clientWidth, clientHeight),
    );
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === 'q' || key === 'e') this.camera.turn(key === 'q' ? -1 : 1);
    else if (key === '+' || key === '-') this.camera.zoomBy(key === '+' ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (!this.#options.onPick) return;
    else if (key in ARROWS) this.#moveCursor(stepTowards(turnFacing(this.camera.facing, ARROWS[key]!)));
    else if (key in LEVELS) this.#moveCursor([0, LEVELS[key]!, 0]);
    else if (['Enter', ' ', 'Delete', 'Backspace'].includes(key)) {
      this.#options.onPick(this.#pickAtCursor(), key === 'Delete' || key === 'Backspace', event.repeat);
      this.#moveCursor([0, 0, 0]);
    } else return;
    event.preventDefault();
  }

  #pickAtCursor(): Pick {
    const at = this.#cursor;
    const [block, mark] = [this.#picture.blockAt(at), this.#picture.markAt(at)];
    return { at, beside: block || mark ? shift(at, [0, 1, 0]) : at, block, mark };
  }

  #moveCursor(step: Cell): void {
    const next = shift(this.#cursor, step);
    if (this.zone.contains(next)) this.#cursor = next;
    const { block, mark } = this.#pickAtCursor();
    const plan = mark?.plan === undefined ? '' : `, plan ${letterOf(mark.plan)}`;
    this.#hint.textContent = `${this.#cursor.join(', ')}: ${materialInWords(mark?.block ?? block ?? 'empty')}${plan}`;
    this.#painter.redraw('guides');
  }
}
