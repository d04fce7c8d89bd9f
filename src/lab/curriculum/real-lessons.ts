import { wordClass } from '../../../agent/asking/scores.js';
import type { DialogLine, Turn } from '../../../agent/dialog/turn.js';
import { foldWords, splitWords } from '../../../agent/dialog/words.js';
import { READINGS, type Reading } from '../../../agent/ensemble/reading.js';
import { COORDINATES, isRelative, turnWords, type View } from '../../../agent/ensemble/view.js';
import { type Cell, shift, turnCell } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE, COLORS, colorIndex, isColor } from '../../../agent/world/classic.js';
import { type Action, cellOf, Grid } from '../../../agent/world/grid.js';
import type { Material } from '../../../agent/world/material.js';
import type { Random } from '../../../agent/world/random.js';
import { turnActions } from '../../../agent/world/turning.js';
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

const GAPS = READINGS.filter((reading) => !['clear', 'chat', 'unbuildable'].includes(reading));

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
  const frozen = new Set(turnsIn('worlds/cases').map(wordsOf));
  return turnsIn('worlds/lessons')
    .filter((turn) => !frozen.has(wordsOf(turn)))
    .flatMap(recordedLesson);
}

export function readRealLessons(dataDir: string): { iglu: RealLesson[]; mdc: RealLesson[] } {
  const rows = readIglu(dataDir, 'train').filter(({ world }) => !inCalibrationFold(world));
  const games = readMdc(dataDir, 'train').filter(({ name }) => !inCalibrationFold(targetOf(name)));
  return { iglu: rows.flatMap(igluLessons), mdc: games.flatMap(({ turns }) => turns).flatMap(recordedLesson) };
}

const MIRRORED: Record<string, string> = { east: 'west', west: 'east', left: 'right', right: 'left' };
const UNTURNABLE =
  /^(?:facing|face|looking|look|turn|horizontal(?:ly)?|wide|deep|side|sides|sideways|away|ahead|rear|us|my|x|z|by|[nesw]|clockwise)$/;
const ABSOLUTE =
  /^(?:corners?|center|centered|middle|edges?|map|grid|border|world|board|zone|area|walls?|across|mirror\w*|opposite|mid|floor|ground|symmetr\w*|minus|x|plot|field|arena|flip|reflect)$/;

/** The same lesson with other colours, and mirrored, turned or shifted as far as its words allow. */
export function varied(random: Random, view: View, worldActions: readonly Action[]): { view: View; actions: Action[] } {
  const actions = turnActions(worldActions, view.turns);
  const words = view.lines.flatMap((line) => line.words);
  // People often call orange yellow, which can be learnt only where those two keep their names.
  const kept: readonly Material[] = random.chance(0.4) ? ['orange', 'yellow'] : [];
  const others = random.shuffled(COLORS.filter((color) => !kept.includes(color)));
  const palette = COLORS.map((color) => (kept.includes(color) ? color : others.pop()!));
  const isMirrored =
    random.chance(0.5) &&
    !words.some((word) => /^(?:[ewrl]|minus|\w*clockwise)$/.test(word)) &&
    !COORDINATES.test(words.join(' '));
  const turns =
    words.some((word) => isRelative(word) || UNTURNABLE.test(word)) ||
    /(?:top|bottom) (?:edge|corner)|\d , \d/.test(words.join(' '))
      ? 0
      : random.int(0, 3);
  const turned = ([x, y, z]: Cell): Cell => turnCell([isMirrored ? 0 - x : x, y, z], turns);
  let offset: Cell = [random.int(-2, 2), 0, random.int(-2, 2)];
  const used = [...view.grid.cells(), ...[actions, ...view.recent].flat().map(({ at }) => at)];
  const isFixed = view.pointed || !view.grid.cells().length || words.some((word) => ABSOLUTE.test(word));
  if (isFixed || !used.every((cell) => CLASSIC_ZONE.contains(shift(turned(cell), offset)))) offset = [0, 0, 0];

  const moved = (cell: Cell): Cell => shift(turned(cell), offset);
  const dyed = (color: Material): Material => palette[colorIndex(color)]!;
  const changed = (list: readonly Action[]): Action[] =>
    list.map(({ op, at, block: color }) => ({ op, at: moved(at), block: dyed(color) }));
  const reworded = (word: string): string =>
    isColor(word) ? dyed(word) : isMirrored && Object.hasOwn(MIRRORED, word) ? MIRRORED[word]! : word;
  return {
    actions: changed(actions),
    view: {
      turns: 0,
      grid: new Grid(view.grid.blocks().map((block) => [...moved(cellOf(block)), dyed(block[3])])),
      lines: view.lines.map((line) => ({ ...line, words: turnWords(line.words.map(reworded), turns) })),
      recent: view.recent.map(changed),
      firstBuild: changed(view.firstBuild).filter(({ at }) => CLASSIC_ZONE.contains(at)),
      pointed: view.pointed && moved(view.pointed),
    },
  };
}
