import { reliability } from './ask-metrics.js';
import { type AskReport, confidences, type Outcome } from './ask-report.js';
import { mean } from './build-metrics.js';

type Point = [x: number, y: number];
interface Chart {
  title: string;
  x: string;
  y: string;
  right?: number;
  lines: Record<string, Point[]>;
}

/** Told apart by dash as well as by colour. */
const STROKES = ['stroke="#0072b2"', 'stroke="#d55e00" stroke-dasharray="7 3"', 'stroke="#666" stroke-dasharray="2 3"'];

function svgOf({ title, x, y, right = 1, lines }: Chart): string {
  const at = ([across, up]: Point): Point => [Math.round(50 + (300 * across) / right), Math.round(250 - 210 * up)];
  const text = ([left, top]: Point, words: string | number, more = 'text-anchor="middle"'): string =>
    `<text x="${left}" y="${top}" ${more}>${words}</text>`;
  const rules = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => {
    const [left, top] = at([share * right, share]);
    return [
      `<path d="M50 ${top}H350M${left} 40V250" stroke="#e4e4e4"/>`,
      text([44, top + 4], share, 'text-anchor="end"'),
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

function riskCoverage(outcomes: readonly Outcome[]): Point[] {
  const surest = outcomes.toSorted((a, b) => b.decision.confidence - a.decision.confidence);
  return Array.from({ length: 20 }, (_, step) => [
    (step + 1) / 20,
    mean(surest.slice(0, Math.ceil(((step + 1) / 20) * surest.length)).map(({ isRight }) => Number(!isRight))),
  ]);
}

/** The mean of a value in each fifth of the turns, by the size of what was given. */
function byLength(outcomes: readonly Outcome[], value: (outcome: Outcome) => number): Point[] {
  const length = ({ turn }: Outcome): number => turn.dialog.length + turn.blocks.length;
  const sorted = outcomes.toSorted((a, b) => length(a) - length(b));
  return Array.from({ length: 5 }, (_, fifth) =>
    sorted.slice(Math.floor((fifth * sorted.length) / 5), Math.ceil(((fifth + 1) * sorted.length) / 5)),
  ).map((part) => [mean(part.map(length)), mean(part.map(value))]);
}

/** SVG files, by name, for the sets that the report covers. */
export function plotsOf({ outcomes }: AskReport): Record<string, string> {
  const scored = Object.entries({
    'IGLU agreed': outcomes.iglu?.filter(({ turn }) => turn.kind === 'agreed'),
    'Everyday chat': outcomes.everyday?.filter(({ turn }) => turn.gold!.decision === 'build'),
  }).flatMap(([name, found]) => (found?.length ? [{ name, found }] : []));
  const each = (line: (found: Outcome[]) => Point[]): Chart['lines'] =>
    Object.fromEntries(scored.map(({ name, found }) => [name, line(found)]));
  const plots: Record<string, string> = {};
  if (scored.length) {
    plots['risk-coverage.svg'] = svgOf({
      title: 'Risk against coverage',
      x: 'share built, surest first',
      y: 'share of those built wrong',
      lines: each(riskCoverage),
    });
    const bins = each((found) =>
      reliability(confidences(found))
        .filter(({ count }) => count >= 5)
        .map(({ score, truth }) => [score, truth]),
    );
    plots['reliability.svg'] = svgOf({
      title: 'Reliability (bins of 5 turns or more)',
      x: 'confidence',
      y: 'share exactly right',
      lines: {
        ...bins,
        Perfect: [
          [0, 0],
          [1, 1],
        ],
      },
    });
  }
  const built = outcomes.mdc?.filter(
    ({ turn, decision }) => turn.gold!.decision === 'build' && decision.measures?.outcomeDoubt !== undefined,
  );
  if (built?.length) {
    const lines = {
      'Before: 1 - probability of the plan': byLength(built, ({ decision }) => decision.measures!.outcomeDoubt!),
      'After: 1 - confidence': byLength(built, ({ decision }) => 1 - decision.confidence),
      'Share of plans that are wrong': byLength(built, ({ isRight }) => Number(!isRight)),
    };
    const right = 40 * Math.ceil(Object.values(lines)[0]!.at(-1)![0] / 40);
    plots['length.svg'] = svgOf({
      title: 'Doubt against length, MDC',
      x: 'dialog lines and blocks',
      y: 'mean',
      right,
      lines,
    });
  }
  return plots;
}
