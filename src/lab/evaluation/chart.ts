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
const STROKES = ['stroke="#0072b2"', 'stroke="#d55e00" stroke-dasharray="7 3"', 'stroke="#666" stroke-dasharray="2 3"'];

export function svgOf({ title, x, y, right = 1, top: highest = 1, lines }: Chart): string {
  const at = ([across, up]: Point): Point => [
    Math.round(50 + (300 * across) / right),
    Math.round(250 - (210 * up) / highest),
  ];
  const text = ([left, top]: Point, words: string | number, more = 'text-anchor="middle"'): string =>
    `<text x="${left}" y="${top}" ${more}>${words}</text>`;
  const rules = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => {
    const [left, top] = at([share * right, share * highest]);
    return [
      `<path d="M50 ${top}H350M${left} 40V250" stroke="#e4e4e4"/>`,
      text([44, top + 4], share * highest, 'text-anchor="end"'),
      text([left, 266], share * right),
    ];
  });
  const drawn = Object.entries(lines).flatMap(([name, points], index) => [
    `<path d="M${points.map(at).join('L')}M50 ${302 + 16 * index}h30" fill="none" stroke-width="2" ${STROKES[index]}/>`,
    text([86, 306 + 16 * index], name, ''),
  ]);
  const labels = [
    text([200, 22], title, 'text-anchor="middle" font-weight="bold"'),
    text([200, 284], x),
    text([-145, 12], y, 'text-anchor="middle" transform="rotate(-90)"'),
  ];
  const parts = ['<rect width="370" height="350" fill="#fff"/>', ...rules, ...drawn, ...labels];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="370" height="350" font-family="sans-serif" font-size="12" role="img"><title>${title}</title>\n${parts.join('\n')}\n</svg>\n`;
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
