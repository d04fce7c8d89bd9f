import { mean } from '../../replay/build-metrics.js';
import { reliability } from './ask-metrics.js';
import { type AskReport, confidences, type Outcome } from './ask-report.js';
import { byFifths, type Chart, type Point, svgOf } from './chart.js';

function riskCoverage(outcomes: readonly Outcome[]): Point[] {
  const surest = outcomes.toSorted((a, b) => b.decision.confidence - a.decision.confidence);
  return Array.from({ length: 20 }, (_, step) => [
    (step + 1) / 20,
    mean(surest.slice(0, Math.ceil(((step + 1) / 20) * surest.length)).map(({ isRight }) => Number(!isRight))),
  ]);
}

const byLength = (outcomes: readonly Outcome[], value: (outcome: Outcome) => number): Point[] =>
  byFifths(outcomes, ({ turn }) => turn.dialog.length + turn.blocks.length, value);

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
