import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { QuestionPool } from '../../../agent/asking/questions/ranker.js';
import { foldWords, splitWords } from '../../../agent/dialog/words.js';
import { textInput } from '../../../agent/ensemble/text/input.js';
import { ALPHABET, tokensOf } from '../../../agent/ensemble/text/language.js';
import { COLORS, colorIndex, isColor } from '../../../agent/world/classic.js';
import { Grid } from '../../../agent/world/grid.js';
import { gridSummary } from '../../../agent/world/grid-text.js';
import { turnActions } from '../../../agent/world/turning.js';
import { packagePath } from '../../package-path.js';
import { type RecordedTurn, SPLITS } from '../../replay/recording.js';
import { readIglu } from '../corpora/iglu.js';
import { readMdc, targetOf } from '../corpora/mdc.js';
import { inCalibrationFold } from '../curriculum/real-lessons.js';
import { questionPool } from '../evaluation/question-ranking.js';
import { buildTurns, readSet } from '../evaluation/sets.js';

function sequence(turn: RecordedTurn, inputWords: number): object {
  const { text, turns } = textInput(turn, inputWords);
  return { input: text, output: tokensOf(turnActions(turn.gold!.actions!, turns)) };
}

/** The count of one colour: the first that the instruction names, else the grid's commonest. */
function stateOf(grid: Grid, words: readonly string[]): string {
  const commonest = COLORS.toSorted((a, b) => grid.cells(b).length - grid.cells(a).length)[0]!;
  const color = words.find(isColor) ?? commonest;
  return `there are ${grid.cells(color).length} ${color} blocks`;
}

function row({ id, blocks, dialog, gold }: RecordedTurn, pool: QuestionPool): object {
  const instruction = dialog[0]!.text!;
  const [grid, words] = [new Grid(blocks), foldWords(splitWords(instruction))];
  return {
    id,
    instruction,
    summary: gridSummary(grid),
    state: stateOf(grid, words),
    blocks: blocks.map(([x, y, z, color]) => [x, y, z, colorIndex(color)]),
    unclear: gold!.decision === 'ask',
    question: gold!.question || null,
    dropped: gold!.question ? pool.namesAbsentColor({ words, grid }).flatMap((is, index) => (is ? [index] : [])) : [],
  };
}

/** Writes what `models/training/paper.py` trains on, and yields each file's path. */
export function* exportPaper(data: string, out: string, inputWords: number): Generator<string> {
  const pool = questionPool(data);
  const train = [
    ...readIglu(data, 'train').flatMap(({ turn, world }) => (inCalibrationFold(world) ? [] : turn)),
    ...readMdc(data, 'train').flatMap(({ name, turns }) => (inCalibrationFold(targetOf(name)) ? [] : turns)),
  ];
  const files = {
    'sequences.json': {
      alphabet: ALPHABET,
      inputWords,
      train: buildTurns('mdc', train).map((turn) => sequence(turn, inputWords)),
      val: buildTurns('mdc', readSet('mdc', data, 'val')).map((turn) => sequence(turn, inputWords)),
    },
    'rows.json': {
      pool: pool.questions,
      ...Object.fromEntries(
        SPLITS.map((split) => [split, readSet('iglu', data, split).map((turn) => row(turn, pool))]),
      ),
    },
  };
  mkdirSync(out, { recursive: true });
  copyFileSync(packagePath('models/words.json'), join(out, 'vocabulary.json'));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(out, name), JSON.stringify({ version: 1, ...content }));
    yield join(out, name);
  }
}
