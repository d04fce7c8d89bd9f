import { type Cell, shift } from '../../../agent/world/cell.js';
import { element, showMessage } from './dom.js';
import type { Stage } from './stage.js';
import type { ViewerLink } from './viewer-bridge.js';

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** Puts prismarine-viewer beneath a stage. The stage draws the blocks itself until the viewer does. */
export class ViewerFrame {
  readonly #host: HTMLElement;
  readonly #stage: Stage;
  #frame?: HTMLIFrameElement;
  #origin = '';

  constructor(host: HTMLElement, stage: Stage) {
    this.#host = host;
    this.#stage = stage;
  }

  /** `origin` is the viewer's position of cell (0, 0, 0). Without one there is no world to show. */
  follow(origin?: Cell): void {
    if (String(origin ?? '') === this.#origin) return;
    this.#origin = String(origin ?? '');
    this.#frame?.remove();
    this.#showDrawn(false);
    if (!origin) return;
    if (!hasWebGl()) {
      showMessage('viewer-note', 'Without WebGL, this is a sketch of the zone');
      return;
    }
    showMessage('viewer-note', 'Loading the Minecraft view…');
    const frame = element('iframe', { src: 'viewer/', title: 'The Minecraft world', inert: true });
    this.#frame = Object.assign(frame, { link: this.#link(origin) });
    this.#host.prepend(frame);
  }

  #link(origin: Cell): ViewerLink {
    const middle = shift(origin, [0.5, 0, 0.5]);
    const { camera } = this.#stage;
    let drawn = false;
    return {
      middle,
      shot: () => {
        const { clientWidth: width, clientHeight: height } = this.#host;
        const fieldOfView = (Math.atan(height / 2 / camera.focalLength(width, height)) * 360) / Math.PI;
        return { eye: shift(middle, camera.eye), focus: shift(middle, camera.focus), fieldOfView };
      },
      onDrawn: () => {
        if (!drawn) this.#showDrawn(true);
        drawn = true;
      },
    };
  }

  #showDrawn(drawn: boolean): void {
    this.#host.classList.toggle('viewing', drawn);
    this.#stage.overViewer = drawn;
    showMessage('viewer-note');
  }
}
