import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { instructionOf } from '../../../agent/asking/appraisal.js';
import { logit } from '../../../agent/asking/linear.js';
import {
  ASKING_FILE,
  type AskingModel,
  doubtFeatures,
  scoresOf,
  type Thresholds,
  textFeatures,
} from '../../../agent/asking/scores.js';
import { ModelFolder, sha256 } from '../../../agent/ensemble/model-folder.js';
import type { Mind } from '../../../agent/mind.js';
import { mean } from '../../replay/build-metrics.js';
import { macroF1 } from '../evaluation/ask-metrics.js';
import type { Appraised, Evidence, Example } from './evidence.js';
import { fitRanker } from './fit-ranker.js';
import { fitDense, fitHashed } from './regression.js';

const TEXT_TABLE_SIZE = 1 << 15;
/**
 * For each dial: the share of builds that must be exactly right, and the `unclear` above which it asks. The open world's
 * val cases are tidier than live talk, and a wrong build there is large, so its threshold also has a floor.
 */
const AIMS = {
  rarely: { right: 0.87, leastIfOpen: 0.4, unclear: 0.85 },
  balanced: { right: 0.935, leastIfOpen: 0.75, unclear: 0.5 },
  often: { right: 0.97, leastIfOpen: 0.9, unclear: 0.25 },
};

const isAsked = ({ turn }: Example): boolean => turn.gold!.decision === 'ask';

/** The lowest confidence from which the plans are right as often as wanted. */
export function thresholdFor(cases: readonly { confidence: number; isRight: boolean }[], precision: number): number {
  const steps = Array.from({ length: 39 }, (_, step) => (step + 1) / 40);
  return (
    steps.find(
      (least) =>
        mean(cases.filter(({ confidence }) => confidence >= least).map(({ isRight }) => Number(isRight))) >= precision,
    ) ?? 0.95
  );
}

/** The text model and the ranker learn from train, what reads the members from the calibration fold, and val sets the cuts. */
export function fitAsking(mind: Mind, { seen, fold, val }: Evidence): { model: AskingModel; thresholds: Thresholds } {
  const { vocabulary } = mind.family;
  const weighed = (example: Example, weights: Record<Example['source'], number>): number => weights[example.source];
  const fitText = (examples: readonly Example[]) =>
    fitHashed(
      examples.map((example) => ({
        features: textFeatures(instructionOf(example.turn, vocabulary)),
        truth: isAsked(example),
        weight: weighed(example, { iglu: 1, mdc: 0.5, lesson: 0.3 }),
      })),
      TEXT_TABLE_SIZE,
      1,
    );
  const blind = fitText(seen);
  const featuresOf = ({ appraisal }: Appraised) => doubtFeatures(appraisal, blind);
  const planned = fold.filter(
    ({ source, turn }) =>
      source === 'lesson' || (turn.gold!.decision === 'build' && (source === 'mdc' || turn.kind === 'agreed')),
  );
  const model: AskingModel = {
    version: 2,
    text: fitText([...seen, ...fold]),
    unclear: fitDense(
      fold.map((example) => ({
        features: featuresOf(example),
        truth: isAsked(example),
        weight: weighed(example, { iglu: 1, mdc: 1, lesson: 0.25 }),
      })),
      1,
    ),
    confidence: fitDense(
      planned.map((example) => ({
        features: featuresOf(example),
        truth: example.isRight,
        weight: weighed(example, { iglu: 1, mdc: 0.3, lesson: 0.25 }),
      })),
      1,
    ),
    ranker: fitRanker(
      [...seen, ...fold].filter(({ source }) => source === 'iglu').map(({ turn }) => turn),
      vocabulary,
    ),
  };

  // `unclear` is shifted so that its best cut falls on 0.5.
  const judged = val.iglu.map((example) => ({
    score: scoresOf(model, example.appraisal).unclear,
    truth: isAsked(example),
  }));
  const around = (cut: number): number => mean([-0.05, 0, 0.05].map((by) => macroF1(judged, cut + by)));
  const cut = [0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5].reduce((best, other) =>
    around(other) > around(best) ? other : best,
  );
  model.unclear.bias = Number((model.unclear.bias! - logit(cut)).toFixed(3));

  const scored = (examples: readonly Appraised[]) =>
    examples.map(({ appraisal, isRight }) => ({ ...scoresOf(model, appraisal), isRight }));
  const classic = scored([...val.iglu.filter(({ turn }) => turn.kind === 'agreed'), ...val.classic]);
  const open = scored(val.open);
  const thresholds = Object.fromEntries(
    Object.entries(AIMS).map(([dial, aim]) => {
      const isClear = ({ unclear }: { unclear: number }): boolean => unclear <= aim.unclear;
      const confidence = thresholdFor(classic.filter(isClear), aim.right);
      const own = open.length && Math.max(aim.leastIfOpen, thresholdFor(open.filter(isClear), aim.right));
      return [dial, { confidence, ...(own && { open: own }), unclear: aim.unclear }];
    }),
  );
  return { model, thresholds: thresholds as Thresholds };
}

export function writeAsking(path: string, { model, thresholds }: ReturnType<typeof fitAsking>): void {
  const { manifest } = new ModelFolder(path);
  const text = `${JSON.stringify(model)}\n`;
  writeFileSync(join(path, ASKING_FILE), text);
  const entries = Object.entries({
    ...manifest,
    files: { ...manifest.files, [ASKING_FILE]: sha256(text) },
    thresholds,
  });
  writeFileSync(
    join(path, 'manifest.json'),
    `{\n${entries.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`,
  );
}
