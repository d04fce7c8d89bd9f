import type { Cell } from '../../../../agent/world/cell.js';
import type { Figure } from '../../protocol.js';
import { element } from '../dom.js';
import type { BlockRenderer } from './block-renderer.js';
import type { Camera } from './camera.js';
import { drawFrame, drawLabels, type Label, planLabels } from './guides.js';
import { loadAtlas, loadModels, modelOf, PLANTS } from './models.js';
import { Pen } from './pen.js';
import { codeOf, MATERIALS, Picture } from './picture.js';
import { Sketch, type SketchOptions } from './sketch.js';

export interface Extras extends SketchOptions {
  /** Cells to frame, such as the one under the pointer. */
  framed: Cell[];
  labels: Label[];
}

/** Draws a picture on two canvases: the open world's blocks with three.js, and all else on the plain one above it. */
export class Painter {
  readonly #host: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #blockCanvas = element('canvas', { className: 'blocks', hidden: true });
  readonly #camera: Camera;
  readonly #extras: () => Extras;
  /** The latest picture, and the latest whose models are here. */
  #wanted = new Picture({ blocks: [] });
  #ready = this.#wanted;
  #planLabels: Label[] = [];
  #figures: readonly Figure[] = [];
  #starting?: Promise<void>;
  #renderer?: BlockRenderer;
  #isPreparing = false;
  #isFrameRequested = false;
  #areBlocksStale = true;

  /** `canvas` is the upper one, and is in `host` already. */
  constructor(host: HTMLElement, canvas: HTMLCanvasElement, camera: Camera, extras: () => Extras) {
    this.#host = host;
    this.#canvas = canvas;
    this.#camera = camera;
    this.#extras = extras;
    const redraw = () => this.redraw();
    camera.addEventListener('move', redraw);
    new ResizeObserver(redraw).observe(host);
    this.#blockCanvas.addEventListener('webglcontextrestored', redraw);
  }

  show(picture: Picture): void {
    this.#wanted = picture;
    this.#host.ariaBusy = 'true';
    if (!picture.floor) this.#take(picture);
    else if (!this.#isPreparing) void this.#prepare();
  }

  showFigures(figures: readonly Figure[]): void {
    this.#figures = figures;
    if (this.#renderer) this.redraw();
  }

  /** With `'guides'`, the blocks are as they were. */
  redraw(what: 'all' | 'guides' = 'all'): void {
    if (what === 'all') this.#areBlocksStale = true;
    if (!this.#isFrameRequested) requestAnimationFrame(() => this.#draw());
    this.#isFrameRequested = true;
  }

  /** Fetches what an open picture needs. Pictures that come and go meanwhile are passed over. */
  async #prepare(): Promise<void> {
    this.#isPreparing = true;
    let picture: Picture;
    do {
      picture = this.#wanted;
      codeOf('dirt');
      for (const { block } of picture.marks) codeOf(block);
      const materials = [...MATERIALS.slice(1), ...PLANTS];
      this.#starting ??= this.#startRenderer();
      await Promise.all([loadModels(materials), this.#starting]);
      if (this.#wanted.floor && picture.floor && modelOf(picture.floor) && modelOf('dirt')) this.#take(picture);
    } while (picture !== this.#wanted && this.#wanted.floor);
    this.#isPreparing = false;
  }

  /** Without WebGL, or if three.js does not arrive, the sketch draws the blocks. */
  async #startRenderer(): Promise<void> {
    const context = this.#blockCanvas.getContext('webgl2', { antialias: true });
    const parts = context && (await Promise.all([import('./block-renderer.js'), loadAtlas()]).catch(() => undefined));
    if (!parts) return;
    this.#renderer = new parts[0].BlockRenderer(this.#blockCanvas, context, parts[1].canvas);
    this.#canvas.before(this.#blockCanvas);
  }

  #take(picture: Picture): void {
    this.#ready = picture;
    this.#planLabels = picture.floor ? planLabels(picture.marks) : [];
    if (picture.floor) this.#renderer?.show(picture);
    this.redraw();
  }

  #draw(): void {
    this.#isFrameRequested = false;
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    // The classic floor should not flash up while an open picture's textures are on their way.
    if (width === 0 || height === 0 || (this.#wanted.floor && !this.#ready.floor)) return;
    const context = canvas.getContext('2d')!;
    context.scale(devicePixelRatio, devicePixelRatio);
    const pen = new Pen(context, this.#camera);
    const extras = this.#extras();
    const renderer = this.#ready.floor ? this.#renderer : undefined;
    this.#blockCanvas.hidden = !renderer;
    renderer?.showFigures(this.#figures);
    if (!renderer) new Sketch(pen, this.#ready, extras).draw();
    else if (this.#areBlocksStale)
      this.#areBlocksStale = !renderer.draw(this.#camera, width, height, extras.isOverViewer);
    for (const cell of extras.framed) drawFrame(pen, cell);
    drawLabels(pen, [...extras.labels, ...this.#planLabels]);
    if (renderer && this.#areBlocksStale) this.redraw();
    else this.#host.ariaBusy = String(this.#ready !== this.#wanted);
  }
}
