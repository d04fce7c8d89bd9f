import type { ReplayFrame } from '../protocol.js';

const HEIGHT = 128;
const MARGIN = { left: 42, right: 14, top: 26, bottom: 20 };

function shape(tag: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** Uncertainty along a dialog of `turns` turns, of which `frames` are decided so far. A click seeks. */
export function drawDoubtChart(
  chart: SVGSVGElement,
  { frames, turns, current }: { frames: ReplayFrame[]; turns: number; current: number },
  seek: (turn: number) => void,
): void {
  const right = chart.clientWidth - MARGIN.right;
  const floor = HEIGHT - MARGIN.bottom;
  const step = Math.max(0, right - MARGIN.left) / turns;
  const x = (turn: number) => MARGIN.left + (turn + 0.5) * step;
  const y = (share: number) => floor - share * (floor - MARGIN.top);
  const line = (name: string, share: (frame: ReplayFrame) => number) =>
    shape('polyline', { class: name, points: frames.map((frame, turn) => `${x(turn)},${y(share(frame))}`).join(' ') });
  const labelEvery = Math.ceil(34 / Math.max(step, 0.01));

  chart.replaceChildren(
    shape('rect', { class: 'current', x: x(current - 0.5), y: 0, width: step, height: floor, rx: 4 }),
    ...[0, 0.5, 1].flatMap((share) => [
      shape('line', { class: 'rule', x1: MARGIN.left, x2: right, y1: y(share), y2: y(share) }),
      shape('text', { class: 'scale', x: MARGIN.left - 6, y: y(share) + 4 }, `${share * 100}%`),
    ]),
    line('unclear', ({ unclear }) => unclear),
    line('doubt', ({ confidence }) => 1 - confidence),
    ...frames.flatMap(({ confidence, mason, person }, turn) => {
      const asked = mason.decision === 'ask';
      const marks = [
        shape('circle', { class: asked ? 'asked' : 'dot', cx: x(turn), cy: y(1 - confidence), r: asked ? 5.5 : 2.5 }),
      ];
      if (turn % labelEvery === 0) marks.push(shape('text', { x: x(turn), y: HEIGHT - 4 }, String(turn + 1)));
      if (person?.decision === 'ask')
        marks.unshift(
          shape('line', { class: 'person', x1: x(turn), x2: x(turn), y1: MARGIN.top - 6, y2: floor }),
          shape('text', { class: 'person', x: x(turn), y: MARGIN.top - 9 }, '?'),
        );
      return marks;
    }),
  );
  chart.onclick = ({ clientX }) =>
    seek(Math.floor((clientX - chart.getBoundingClientRect().left - MARGIN.left) / step));
}
