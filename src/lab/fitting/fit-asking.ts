import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Appraisal, instructionOf } from '../../../agent/asking/appraisal.js';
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
import { emptyDraft } from '../../../agent/ensemble/pointer/draft.js';
import type { Mind } from '../../../agent/mind.js';
import { Grid } from '../../../agent/world/grid.js';
import { Random } from '../../../agent/world/random.js';
import { isExact, mean, scoreBuild } from '../../replay/build-metrics.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { readIglu } from '../corpora/iglu.js';
import { readMdc, targetOf } from '../corpora/mdc.js';
import { DialogMaker } from '../curriculum/classic/dialogs.js';
import { goldStrokes } from '../curriculum/gold-path.js';
import { inCalibrationFold, readWrittenLessons } from '../curriculum/real-lessons.js';
import { macroF1 } from '../evaluation/ask-metrics.js';
import { buildTurns, readSet, sampled, withoutGold } from '../evaluation/sets.js';
import { fitRanker } from './fit-ranker.js';
import { fitDense, fitHashed } from './regression.js';

interface Example {
  turn: RecordedTurn;
  source: 'iglu' | 'mdc' | 'grammar';
}
export interface Appraised extends Example {
  appraisal: Appraisal;
  isRight: boolean;
}

/** No shard is exported with this seed, so the members have not seen these dialogs. */
const GRAMMAR_SEED = 2 ** 31 - 1;
const TEXT_TABLE_SIZE = 1 << 15;
/** For each dial: the share of builds that must be exactly right, and the `unclear` above which it asks. */
const AIMS = { rarely: [0.87, 0.85], balanced: [0.935, 0.5], often: [0.97, 0.25] } as const;

const isAsked = ({ turn }: Example): boolean => turn.gold!.decision === 'ask';

function generated(maker: DialogMaker, count: number): Example[] {
  const examples: Example[] = [];
  while (examples.length < count) {
    const { turn, goals, readings } = maker.next();
    if (!goals.length) continue;
    const grid = new Grid(turn.blocks);
    const built = turn.dialog.findLast(({ actions }) => actions)?.actions;
    const actions = grid.changeTo(
      [...goldStrokes(emptyDraft({ grid, recent: built ? [built] : [] }), goals)].at(-1)!.after,
    );
    examples.push({
      source: 'grammar',
      turn: { ...turn, gold: { decision: readings[0] === 'clear' ? 'build' : 'ask', actions } },
    });
  }
  return examples;
}

async function appraised(mind: Mind, examples: readonly Example[]): Promise<Appraised[]> {
  const results: Appraised[] = [];
  for (const example of examples) {
    const appraisal = await mind.appraise(withoutGold(example.turn));
    const isRight = isExact(scoreBuild(appraisal.best?.actions ?? [], example.turn.gold!.actions ?? []));
    if (appraisal.words.length) results.push({ ...example, appraisal, isRight });
  }
  return results;
}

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

/** The turns that the fit needs, put to the members. */
export async function gatherEvidence(mind: Mind, data: string) {
  const maker = new DialogMaker(new Random(GRAMMAR_SEED));
  const real = [
    ...readIglu(data, 'train').map(({ turn, world, agreed }) => ({
      source: 'iglu' as const,
      turn: { ...turn, kind: agreed ? 'agreed' : undefined },
      isHeld: inCalibrationFold(world),
    })),
    ...readMdc(data, 'train').flatMap(({ name, turns }) =>
      turns.map((turn) => ({ source: 'mdc' as const, turn, isHeld: inCalibrationFold(targetOf(name)) })),
    ),
  ];
  const val = (turns: RecordedTurn[]): Promise<Appraised[]> =>
    appraised(
      mind,
      turns.map((turn) => ({ source: 'iglu', turn })),
    );
  return {
    seen: [...real.filter(({ isHeld }) => !isHeld), ...generated(maker, 4000)],
    fold: await appraised(mind, [...real.filter(({ isHeld }) => isHeld), ...generated(maker, 900)]),
    igluVal: await val(readSet('iglu', data, 'val')),
    everydayVal: await val(buildTurns('everyday', readSet('everyday', data, 'val'))),
  };
}

/** The text model and the ranker learn from train, what reads the members from the calibration fold, and val sets the cuts. */
export function fitAsking(
  mind: Mind,
  { seen, fold, igluVal, everydayVal }: Awaited<ReturnType<typeof gatherEvidence>>,
): { model: AskingModel; thresholds: Thresholds } {
  const { vocabulary } = mind.family;
  const weighed = (example: Example, weights: Record<Example['source'], number>): number => weights[example.source];
  const fitText = (examples: readonly Example[]) =>
    fitHashed(
      examples.map((example) => ({
        features: textFeatures(instructionOf(example.turn, vocabulary)),
        truth: isAsked(example),
        weight: weighed(example, { iglu: 1, mdc: 0.5, grammar: 0.1 }),
      })),
      TEXT_TABLE_SIZE,
      1,
    );
  const blind = fitText(seen);
  const written = sampled(readWrittenLessons(), 4000).map(({ turn }) => ({ turn, source: 'grammar' }));
  const familiar = fitHashed(
    [...seen, ...written].map(({ turn, source }) => ({
      features: textFeatures(instructionOf(turn, vocabulary)),
      truth: source === 'grammar',
      weight: 1,
    })),
    TEXT_TABLE_SIZE / 2,
    1,
  );
  const featuresOf = ({ appraisal }: Appraised) => doubtFeatures(appraisal, { text: blind, familiar });
  const planned = fold.filter(
    ({ source, turn }) =>
      source === 'grammar' || (turn.gold!.decision === 'build' && (source === 'mdc' || turn.kind === 'agreed')),
  );
  const model: AskingModel = {
    version: 1,
    text: fitText([...seen, ...fold]),
    familiar,
    unclear: fitDense(
      fold.map((example) => ({
        features: featuresOf(example),
        truth: isAsked(example),
        weight: weighed(example, { iglu: 1, mdc: 1, grammar: 0.25 }),
      })),
      1,
    ),
    confidence: fitDense(
      planned.map((example) => ({
        features: featuresOf(example),
        truth: example.isRight,
        weight: weighed(example, { iglu: 1, mdc: 0.3, grammar: 0.25 }),
      })),
      1,
    ),
    ranker: fitRanker(
      [...seen, ...fold].filter(({ source }) => source === 'iglu').map(({ turn }) => turn),
      vocabulary,
    ),
  };

  // `unclear` is shifted so that its best cut falls on 0.5.
  const judged = igluVal.map((example) => ({
    score: scoresOf(model, example.appraisal).unclear,
    truth: isAsked(example),
  }));
  const around = (cut: number): number => mean([-0.05, 0, 0.05].map((by) => macroF1(judged, cut + by)));
  const cut = [0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5].reduce((best, other) =>
    around(other) > around(best) ? other : best,
  );
  model.unclear.bias = Number((model.unclear.bias! - logit(cut)).toFixed(3));

  const cases = [...igluVal.filter(({ turn }) => turn.kind === 'agreed'), ...everydayVal].map(
    ({ appraisal, isRight }) => ({ ...scoresOf(model, appraisal), isRight }),
  );
  const thresholds = Object.fromEntries(
    Object.entries(AIMS).map(([dial, [precision, unclear]]) => [
      dial,
      {
        confidence: thresholdFor(
          cases.filter((other) => other.unclear <= unclear),
          precision,
        ),
        unclear,
      },
    ]),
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
