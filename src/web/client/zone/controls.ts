import { turnFacing } from '../../../../agent/world/cell.js';
import { button, element } from '../dom.js';
import type { Camera } from './camera.js';

/** Whether classic blocks bear letters. It is one setting for all the views of a page. */
export const lettering = Object.assign(new EventTarget(), { isOn: true });

export const ZOOM_STEP = 1.25;

/** A button whose sign needs a name. */
export const signButton = (sign: string, name: string, onclick: () => void, className = ''): HTMLButtonElement =>
  Object.assign(button(sign, onclick, className), { title: name, ariaLabel: name });

function compass(camera: Camera): HTMLElement {
  const needle = element('span', { className: 'needle', ariaHidden: 'true' });
  const facing = element('strong');
  const sides = element('small');
  const describe = () => {
    const now = camera.facing;
    needle.style.rotate = `${-camera.yaw}rad`;
    facing.textContent = `Facing ${now}`;
    sides.textContent = `left is ${turnFacing(now, 1)}, right is ${turnFacing(now, -1)}`;
  };
  camera.addEventListener('move', describe);
  describe();
  return element('div', { className: 'compass' }, needle, element('span', {}, facing, sides));
}

function lettersButton(): HTMLButtonElement {
  const toggle = () => {
    lettering.isOn = !lettering.isOn;
    lettering.dispatchEvent(new Event('change'));
  };
  const made = button('Letters', toggle, 'classic-only');
  made.title = "Mark each block with its colour's first letter";
  made.ariaPressed = String(lettering.isOn);
  lettering.addEventListener('change', () => made.setAttribute('aria-pressed', String(lettering.isOn)));
  return made;
}

/** The compass, and the buttons that change the view. */
export function viewControls(camera: Camera, showAll: () => void): HTMLElement {
  const buttons = [
    signButton('↺', 'Turn left', () => camera.turn(-1)),
    signButton('↻', 'Turn right', () => camera.turn(1)),
    signButton('−', 'Zoom out', () => camera.zoomBy(1 / ZOOM_STEP), 'open-only'),
    signButton('+', 'Zoom in', () => camera.zoomBy(ZOOM_STEP), 'open-only'),
    signButton('All', 'Show all that is built', showAll, 'open-only'),
    lettersButton(),
  ];
  return element(
    'div',
    { className: 'view-controls' },
    compass(camera),
    element('div', { className: 'row' }, ...buttons),
  );
}
