import type * as PlotLibrary from '@observablehq/plot';
import type { Point } from '../../replay-protocol.js';

// From the plain script that the page loads first.
declare const Plot: typeof PlotLibrary;

const LEAST_WIDTH = 120;

export interface Course {
  /** Of the turns that are decided so far. */
  points: Point[];
  turns: number;
  current: number;
  /** The turns at which the recorded builder asked. A question between two turns is half way between them. */
  questions: number[];
}

/** Uncertainty along a dialog. Turns count from 0, and are labelled from 1. A click seeks. */
export function drawDoubtChart(
  host: HTMLElement,
  { points, turns, current, questions }: Course,
  seek: (turn: number) => void,
): void {
  const width = Math.max(host.clientWidth, LEAST_WIDTH);
  const rows = points.map((point, turn) => ({ ...point, turn, doubt: 1 - point.confidence }));
  const labelEvery = Math.ceil((34 * turns) / width);
  const ticks = [...Array(turns).keys()].filter((turn) => turn % labelEvery === 0);
  const doubt = { x: 'turn', y: 'doubt' };
  const chart = Plot.plot({
    width,
    height: 128,
    marginTop: 26,
    marginBottom: 22,
    marginLeft: 46,
    ariaLabel: "Mason's uncertainty at each turn",
    x: { domain: [-0.5, turns - 0.5], ticks, tickFormat: (turn) => String(turn + 1), tickSize: 0, label: null },
    y: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: '.0%', tickSize: 0, label: null, grid: true },
    marks: [
      Plot.rectX(current < turns ? [current] : [], { x1: (x) => x - 0.5, x2: (x) => x + 0.5, className: 'current' }),
      Plot.ruleX(questions, { className: 'person-rule' }),
      Plot.text(questions, { x: (x) => x, text: () => '?', frameAnchor: 'top', dy: -20, className: 'person' }),
      Plot.line(rows, { x: 'turn', y: 'unclear', className: 'unclear' }),
      Plot.line(rows, { ...doubt, className: 'doubt' }),
      Plot.dot(rows, { ...doubt, r: 2, className: 'dot' }),
      Plot.dot(rows, { ...doubt, filter: 'asked', r: 5, className: 'asked' }),
    ],
  });
  // The page's content policy forbids a style element; replay.css has the rules.
  chart.querySelector('style')?.remove();
  host.replaceChildren(chart);
  host.onclick = ({ clientX }) => {
    const turn = chart.scale('x')!.invert!(clientX - chart.getBoundingClientRect().left);
    // A question between two turns is shown with the later one.
    seek(Math.floor(turn + 0.6));
  };
}
