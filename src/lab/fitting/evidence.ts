// The turns on which the ask policy is fitted, and what the members make of them.
import type { Appraisal } from '../../../agent/asking/appraisal.js';
import { emptyDraft } from '../../../agent/ensemble/pointer/draft.js';
import type { Lexicon } from '../../../agent/lexicon/lexicon.js';
import type { Mind } from '../../../agent/mind.js';
import { runProgram } from '../../../agent/program/run.js';
import { Grid } from '../../../agent/world/grid.js';
import { Random } from '../../../agent/world/random.js';
import { isExact } from '../../replay/build-metrics.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { readIglu } from '../corpora/iglu.js';
import { readMdc, targetOf } from '../corpora/mdc.js';
import { DialogMaker } from '../curriculum/classic/dialogs.js';
import { goldStrokes } from '../curriculum/gold-path.js';
import { ProgramDialogs } from '../curriculum/programs/dialogs.js';
import { foldOf } from '../curriculum/programs/folds.js';
import { readPhrasebook } from '../curriculum/programs/phrasebook.js';
import { inCalibrationFold, readWrittenLessons } from '../curriculum/real-lessons.js';
import { buildTurns, readSet, type SetName, sampled, scoreTurn, withoutGold } from '../evaluation/sets.js';

export interface Example {
  turn: RecordedTurn;
  source: 'iglu' | 'mdc' | 'lesson';
}
export interface Appraised extends Example {
  appraisal: Appraisal;
  isRight: boolean;
}

export interface Evidence {
  /** Of train, and known to the members. */
  seen: Example[];
  /** Of train, and new to the members. */
  fold: Appraised[];
  val: Record<'iglu' | 'classic' | 'open', Appraised[]>;
}

/** No shard is exported with this seed, so the members have not seen these dialogs. */
const LESSON_SEED = 2 ** 31 - 1;
const MAX_LESSON_BLOCKS = 3000;

function classicLessons(maker: DialogMaker, count: number): Example[] {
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
      source: 'lesson',
      turn: { ...turn, gold: { decision: readings[0] === 'clear' ? 'build' : 'ask', actions } },
    });
  }
  return examples;
}

/** From the phrasebook's rules that were held back. */
function programLessons(lexicon: Lexicon, count: number): Example[] {
  const dialogs = new ProgramDialogs(new Random(LESSON_SEED), foldOf(readPhrasebook(), 'held'), lexicon);
  const examples: Example[] = [];
  while (examples.length < count) {
    const lesson = dialogs.next();
    const { input, steps, readings } = lesson;
    if (!steps?.length || input.tokens.some(({ saved }) => saved)) continue;
    const grid = runProgram(input, steps)?.grid;
    if (!grid?.changeCount || grid.changeCount > MAX_LESSON_BLOCKS) continue;
    const decision = readings[0] === 'clear' ? 'build' : 'ask';
    examples.push({
      source: 'lesson',
      turn: { ...dialogs.wholeTurn(lesson), gold: { decision, actions: input.scene.grid.changeTo(grid) } },
    });
  }
  return examples;
}

async function appraised(mind: Mind, examples: readonly Example[]): Promise<Appraised[]> {
  const results: Appraised[] = [];
  for (const example of examples) {
    const appraisal = await mind.appraise(withoutGold(example.turn));
    const isRight = isExact(scoreTurn(appraisal.best?.actions ?? [], example.turn));
    if (appraisal.words.length) results.push({ ...example, appraisal, isRight });
  }
  return results;
}

export async function gatherEvidence(mind: Mind, data: string): Promise<Evidence> {
  const { family } = mind;
  const maker = new DialogMaker(new Random(LESSON_SEED));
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
  const written = sampled(readWrittenLessons(), 3000).map(({ turn, readings }): Example => {
    const decision = readings.includes('clear') || readings.includes('chat') ? 'build' : 'ask';
    return { source: 'lesson', turn: { ...turn, gold: { decision } } };
  });
  const val = (source: Example['source'], turns: RecordedTurn[]): Promise<Appraised[]> =>
    appraised(
      mind,
      turns.map((turn) => ({ source, turn })),
    );
  const clear = (name: SetName): RecordedTurn[] => buildTurns(name, readSet(name, data, 'val'));
  const isPlanner = family.kind === 'planner';
  return {
    seen: [...real.filter(({ isHeld }) => !isHeld), ...written, ...classicLessons(maker, 3000)],
    fold: await appraised(mind, [
      ...real.filter(({ isHeld }) => isHeld),
      ...classicLessons(maker, 500),
      ...(isPlanner ? programLessons(family.lexicon, 1000) : []),
    ]),
    val: {
      iglu: await val('iglu', readSet('iglu', data, 'val')),
      classic: await val('lesson', [...clear('everyday'), ...(isPlanner ? clear('half-built') : [])]),
      open: await val('lesson', isPlanner ? clear('open') : []),
    },
  };
}
