import { wordClass } from '../../../agent/asking/scores.js';
import type { DialogLine, Turn } from '../../../agent/dialog/turn.js';
import { foldWords, splitWords } from '../../../agent/dialog/words.js';
import { READINGS, type Reading } from '../../../agent/ensemble/reading.js';
import type { Action } from '../../../agent/world/grid.js';
import { bucketOf } from '../../collect/iglu-format.js';
import { packagePath } from '../../package-path.js';
import { readRecordings } from '../../replay/read-recordings.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { type IgluRow, readIglu } from '../corpora/iglu.js';
import { readMdc, targetOf } from '../corpora/mdc.js';

/** A recorded turn to learn from. */
export interface RealLesson {
  turn: Turn;
  actions?: Action[];
  readings: Reading[];
}

const GAPS = READINGS.filter((reading) => !['clear', 'chat', 'unbuildable', 'request'].includes(reading));

/** A tenth of train, by IGLU world or MDC target, that no member sees. What reads their uncertainty is fitted on it. */
export const inCalibrationFold = (name: string): boolean => bucketOf(`calibration ${name}`) < 10;

export function recordedLesson({ gold, ...turn }: RecordedTurn): RealLesson[] {
  if (gold?.decision === 'ask') {
    const { aspect, question, answer, actions } = gold;
    const named = GAPS.filter((reading) => reading === aspect || (reading === 'absent' && aspect === 'referent'));
    const asking = { turn, actions: answer ? actions : undefined, readings: named.length ? named : GAPS };
    if (!question || !answer || !actions) return [asking];
    const dialog: DialogLine[] = [
      ...turn.dialog,
      { role: 'builder', text: question },
      { role: 'architect', text: answer },
    ];
    return [asking, { turn: { ...turn, dialog }, actions, readings: ['clear'] }];
  }
  if (gold?.decision === 'reply') return [{ turn, actions: [], readings: ['chat'] }];
  return gold?.actions ? [{ turn, actions: gold.actions, readings: ['clear'] }] : [];
}

function igluLessons({ turn, clear, agreed, attempt }: IgluRow): RealLesson[] {
  const { actions } = turn.gold!;
  if (!clear) return [{ turn, actions, readings: GAPS }];
  if (agreed) return Array<RealLesson>(3).fill({ turn, actions, readings: ['clear'] });
  // Where two people built differently, the words may or may not have been enough.
  return [actions, attempt].flatMap((built) =>
    built ? [{ turn, actions: built, readings: ['clear', ...(attempt ? GAPS : [])] }] : [],
  );
}

/** The model-written dialogs in `worlds/lessons`, less any whose words are also an evaluation case's. */
export function readWrittenLessons(): RealLesson[] {
  const turnsIn = (folder: string): RecordedTurn[] =>
    readRecordings(packagePath(folder), () => {}).flatMap(({ turns }) => turns);
  const wordsOf = ({ dialog }: Turn): string =>
    foldWords(splitWords(dialog.findLast(({ role }) => role === 'architect')?.text ?? ''))
      .filter((word) => /\w/.test(word))
      .map(wordClass)
      .join(' ');
  const frozen = new Set(
    ['everyday', 'ambiguous']
      .flatMap((set) => ['val', 'test'].flatMap((split) => turnsIn(`worlds/cases/${set}-${split}.jsonl`)))
      .map(wordsOf),
  );
  return turnsIn('worlds/lessons')
    .filter((turn) => !frozen.has(wordsOf(turn)))
    .flatMap(recordedLesson);
}

export function readRealLessons(dataDir: string): { iglu: RealLesson[]; mdc: RealLesson[] } {
  const rows = readIglu(dataDir, 'train').filter(({ world }) => !inCalibrationFold(world));
  const games = readMdc(dataDir, 'train').filter(({ name }) => !inCalibrationFold(targetOf(name)));
  return { iglu: rows.flatMap(igluLessons), mdc: games.flatMap(({ turns }) => turns).flatMap(recordedLesson) };
}
