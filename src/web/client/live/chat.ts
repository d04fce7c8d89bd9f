import type { ChatLine } from '../../../game/live-game.js';
import { byId, element } from '../dom.js';

function bubble({ role, name, text }: ChatLine): HTMLElement {
  return element('li', { className: `line ${role}` }, element('b', {}, name), element('span', {}, text));
}

let shown: string[] = [];

/** Adds only the new lines, so that a screen reader does not read the whole chat again. */
export function showChat(lines: ChatLine[], hasQuestion: boolean): void {
  const list = byId('lines');
  const keys = lines.map((line) => JSON.stringify(line));
  // The game keeps only the latest lines, so the oldest drop out.
  while (!shown.every((key, index) => key === keys[index])) {
    shown.shift();
    list.firstElementChild!.remove();
  }
  const fresh = lines.slice(shown.length);
  list.append(...fresh.map(bubble));
  shown = keys;
  const question = hasQuestion ? lines.findLastIndex(({ role }) => role === 'builder') : -1;
  for (const [index, line] of [...list.children].entries()) line.classList.toggle('question', index === question);
  byId('greeting').hidden = lines.length > 0;
  if (fresh.length > 0) byId('log').scrollTop = byId('log').scrollHeight;
}
