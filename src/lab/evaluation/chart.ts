import { createRequire } from 'node:module';
import { mean } from '../../replay/build-metrics.js';

export type Point = [x: number, y: number];
export interface Chart {
  title: string;
  x: string;
  y: string;
  /** The ends of the axes, which start at 0; 1 unless given. */
  right?: number;
  top?: number;
  lines: Record<string, Point[]>;
}

/** Told apart by dash as well as by colour. */
const STROKES = [
  { stroke: '#0072b2' },
  { stroke: '#d55e00', strokeDasharray: '7 3' },
  { stroke: '#666', strokeDasharray: '2 3' },
];
const KEY_LINE_HEIGHT = 16;

/** A line chart, as a whole SVG file. */
export function svgOf({ title, x, y, right = 1, top = 1, lines }: Chart): string {
  // Loaded here, since they are slow to load and most commands draw nothing.
  const require = createRequire(import.meta.url);
  const Plot: typeof import('@observablehq/plot') = require('@observablehq/plot');
  const { parseHTML }: typeof import('linkedom') = require('linkedom');
  const named = Object.entries(lines);
  // Plot's own legends are HTML, so the key is drawn with marks, under the axis.
  const marks = named.flatMap(([name, points], index) => {
    const style = { ...STROKES[index], strokeWidth: 2 };
    const dy = 50 + KEY_LINE_HEIGHT * index;
    return [
      Plot.line(points, style),
      Plot.ruleY([0], { ...style, x1: 0, x2: right / 10, dy }),
      Plot.text([name], { frameAnchor: 'bottom-left', lineAnchor: 'middle', dx: 38, dy }),
    ];
  });
  const marginBottom = 50 + KEY_LINE_HEIGHT * named.length;
  const axis = { grid: true, ticks: 5, labelAnchor: 'center', labelArrow: 'none' } as const;
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 370,
    height: 250 + marginBottom,
    marginTop: 40,
    marginLeft: 52,
    marginBottom,
    ariaLabel: title,
    x: { ...axis, label: x, domain: [0, right], labelOffset: 34 },
    y: { ...axis, label: y, domain: [0, top] },
    marks: [...marks, Plot.text([title], { frameAnchor: 'top', dy: -28, fontWeight: 'bold' })],
  });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('style', 'background: #fff; color: #000; font-size: 12px');
  svg.setAttribute('role', 'img');
  return `${svg.outerHTML}\n`;
}

/** The mean of a value in each fifth of the items, ordered by length. */
export function byFifths<Item>(
  items: readonly Item[],
  length: (item: Item) => number,
  value: (item: Item) => number,
): Point[] {
  const sorted = items.toSorted((a, b) => length(a) - length(b));
  return Array.from({ length: 5 }, (_, fifth) =>
    sorted.slice(Math.floor((fifth * sorted.length) / 5), Math.ceil(((fifth + 1) * sorted.length) / 5)),
  ).map((part) => [mean(part.map(length)), mean(part.map(value))]);
}
