import { COLORS, type Color } from '../../../agent/world/classic.js';
import { type Action, type Block, Grid } from '../../../agent/world/grid.js';
import { button, element } from '../../web/client/dom.js';
import type { Camera } from '../../web/client/zone/camera.js';
import { marksOf } from '../../web/client/zone/marks.js';
import { PAINT } from '../../web/client/zone/paint.js';
import type { Pick } from '../../web/client/zone/pick.js';
import { ZoneView } from '../../web/client/zone/zone-view.js';

type Tool = Color | 'remove';
const TOOLS: Tool[] = [...COLORS, 'remove'];

/** Places and removes blocks by clicking. It sends `change` after each edit. */
export class Editor extends EventTarget {
  /** Every placement and removal so far, in order. */
  actions: Action[] = [];
  readonly #start: Grid;
  readonly #view: ZoneView;
  readonly #palette: HTMLFieldSetElement;
  readonly #buttons = new Map(TOOLS.map((tool) => [tool, this.#toolButton(tool)]));
  #tool: Tool = 'red';

  constructor(host: HTMLElement, palette: HTMLFieldSetElement, blocks: Block[], camera: Camera) {
    super();
    this.#start = new Grid(blocks);
    this.#palette = palette;
    this.#view = new ZoneView(host, {
      label: 'Your build',
      camera,
      onPick: (pick, secondary) => this.#edit(pick, secondary),
      aim: (pick) => (this.#tool === 'remove' ? pick.at : pick.beside),
    });
    const undo = button('Undo', () => this.set(this.actions.slice(0, -1)));
    palette.append(...this.#buttons.values(), undo);
    for (const place of [host, palette])
      place.addEventListener('keydown', ({ key }) => this.#choose(TOOLS[Number(key) - 1] ?? this.#tool));
    this.#choose(this.#tool);
  }

  set locked(locked: boolean) {
    this.#palette.disabled = locked;
  }

  #toolButton(tool: Tool): HTMLButtonElement {
    const made = button(tool, () => this.#choose(tool), 'tool');
    const swatch = element('span', { className: 'swatch', ariaHidden: 'true' });
    if (tool === 'remove') swatch.textContent = '✕';
    else swatch.style.background = PAINT[tool]!;
    made.prepend(swatch);
    made.title = `Key ${TOOLS.indexOf(tool) + 1}`;
    return made;
  }

  #choose(chosen: Tool): void {
    this.#tool = chosen;
    for (const [tool, made] of this.#buttons) made.ariaPressed = String(tool === chosen);
  }

  #edit({ at, beside, block }: Pick, secondary: boolean): void {
    if (this.#palette.disabled) return;
    if (secondary || this.#tool === 'remove') {
      if (block) this.set([...this.actions, { op: 'remove', at, block }]);
    } else if (this.#start.after(this.actions).isFree(beside))
      this.set([...this.actions, { op: 'place', at: beside, block: this.#tool }]);
  }

  set(actions: Action[]): void {
    this.actions = actions;
    const grid = this.#start.after(actions);
    const placed = this.#start.changeTo(grid).filter(({ op }) => op === 'place');
    this.#view.show({ blocks: grid.blocks(), marks: marksOf(placed, 'new') });
    this.dispatchEvent(new Event('change'));
  }
}
