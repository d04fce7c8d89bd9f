import { type Cell, shift } from '../../../agent/world/cell.js';
import { element } from './dom.js';
import type { ViewerLink } from './viewer-bridge.js';
import type { ZoneView } from './zone/zone-view.js';

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** Puts prismarine-viewer beneath a view of the zone, which draws the blocks itself until the viewer does. */
export class ViewerFrame {
  readonly #host: HTMLElement;
  readonly #view: ZoneView;
  readonly #note = element('p', { className: 'viewer-note', hidden: true });
  #frame?: HTMLIFrameElement;
  #place = '';

  constructor(host: HTMLElement, view: ZoneView) {
    this.#host = host;
    this.#view = view;
    host.append(this.#note);
  }

  /** `origin` is the viewer's position of cell (0, 0, 0). Without one there is no world to show. Call it after `show`. */
  follow(origin?: Cell): void {
    const place = origin ? String([origin, this.#view.zone.size]) : '';
    if (place === this.#place) return;
    this.#place = place;
    this.#frame?.remove();
    this.#showDrawn(false);
    if (!origin) return;
    if (!hasWebGl()) {
      this.#showNote('Without WebGL, this is a sketch of the zone');
      return;
    }
    this.#showNote('Loading the Minecraft view…');
    const frame = element('iframe', { src: 'viewer/', title: 'The Minecraft world', inert: true });
    this.#frame = Object.assign(frame, { link: this.#link(origin) });
    this.#host.prepend(frame);
  }

  #link(origin: Cell): ViewerLink {
    const middle = shift(origin, [0.5, 0, 0.5]);
    const { camera } = this.#view;
    let drawn = false;
    return {
      middle,
      size: this.#view.zone.size,
      shot: () => {
        const fieldOfView = camera.fieldOfView(this.#host.clientWidth, this.#host.clientHeight);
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
    this.#view.overViewer = drawn;
    this.#showNote('');
  }

  #showNote(textContent: string): void {
    Object.assign(this.#note, { textContent, hidden: !textContent });
  }
}
