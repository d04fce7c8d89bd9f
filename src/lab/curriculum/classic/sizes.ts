// How counts and sizes are worded.

import { type ShapeVerb, shapeCells } from '../../../../agent/program/strokes.js';
import { type Cell, shift } from '../../../../agent/world/cell.js';
import { boxCells } from '../../../../agent/world/pieces.js';
import type { Course } from './courses.js';
import { YOU_CHOOSE } from './places.js';
import type { Clause, Scene } from './scene.js';
import {
  BLOCKS,
  BUILD,
  blocksOf,
  countAnswer,
  number,
  PUT,
  SOME,
  sentence,
  TALL,
  type Tint,
  TOWER,
  UNIT,
  UP,
} from './wording.js';

export const anyCount = ({ random }: Scene): number =>
  random.weighted([
    [20, 2],
    [28, 3],
    [20, 4],
    [16, 5],
    [7, 6],
    [5, 7],
    [2, 8],
    [2, 9],
  ]);
const VAGUE_SIZE = '{|||{big|small|little|nice|large}}';
export const size = (count: number, word: string): string => `${number(count)} ${UNIT} ${word}`;

/** Leaves a count out, when that is wanted. "You choose" then means three. */
export function withholdsCount(scene: Scene, count: number, unit: string, question?: string): boolean {
  return scene.withholds(
    'count',
    count === 3 && scene.random.chance(0.15) ? YOU_CHOOSE : countAnswer(count, unit),
    question,
  );
}

/** "a red wall 3 high", with colour and size wherever people put them. */
export function sized(noun: string, { word }: Tint, measures: string, before = measures): string {
  if (!measures) return `a ${VAGUE_SIZE} {${word} ${noun}|${word} ${noun}|${noun} of ${word} ${BLOCKS}}`;
  return `{a|a|a|a|a|} {${before} ${word} ${noun}|${before} ${word} ${noun}|${word} ${noun} [{,|thats|that is}] ${measures}|${word} ${noun} ${measures}|{${word} ${before} ${noun}|${before} ${noun} {of|out of|made of} ${word} {${BLOCKS}|${word ? '' : 'blocks'}}|${noun} of ${word} ${BLOCKS} ${measures}}}`;
}

export function towerPhrase(scene: Scene, height: number, tint: Tint): { verb: string; what: string } {
  const { word } = tint;
  if (
    withholdsCount(
      scene,
      height,
      `{${TALL}|blocks|blocks ${TALL}}`,
      '{how tall|how high|how many blocks [{high|tall}]} [should {it|the tower} be]?',
    )
  )
    return scene.random.chance(0.6)
      ? { verb: BUILD, what: `a [{tall|big|short|little}] ${word} ${TOWER}` }
      : { verb: 'stack [up]', what: `${SOME} ${word} ${BLOCKS}` };
  return scene.random.weighted([
    [
      42,
      {
        verb: BUILD,
        what: sized(
          TOWER,
          tint,
          `{${size(height, TALL)}|${size(height, TALL)}|${size(height, TALL)}|{{of|with a} height [of] ${number(height)}|${number(height)} up}}`,
          `{${size(height, TALL)}|${size(height, TALL)}|${number(height)} block}`,
        ),
      },
    ],
    [
      26,
      {
        verb: BUILD,
        what: `{a|a|a|} {${TOWER} of ${blocksOf(height, word)}|${TOWER} of ${blocksOf(height, word)}|${word} ${TOWER} of ${number(height)} [${BLOCKS}]}`,
      },
    ],
    [
      22,
      {
        verb: '{stack|stack|stack|{stack up|pile|pile up|stacked}}',
        what: `${blocksOf(height, word)} [[{vertically|up|high}]]`,
      },
    ],
    [
      10,
      {
        verb: PUT,
        what: `${blocksOf(height, word)} {vertically|stacked|in a ${TOWER}|going up|straight up|on top of each other|stacked up|one on top of the other}`,
      },
    ],
  ]);
}

export const column = (foot: Cell, height: number): Cell[] => boxCells(foot, shift(foot, UP.step, height - 1));
export const endOf = ({ start, way, length }: Course, height = 1): Cell =>
  shift(shift(start, way.step, length - 1), UP.step, height - 1);

export function laid(
  scene: Scene,
  verb: ShapeVerb,
  start: Cell,
  end: Cell,
  tint: Tint,
  what: string,
  where: string,
): Clause {
  return {
    text: sentence(scene, BUILD, what, where, tint.tail),
    goals: [scene.place(shapeCells(verb, start, end), tint.color)],
  };
}

export const by = (...counts: number[]): string =>
  `{${counts.join('x')}|${counts.join('x')}|${counts.join(' x ')}|${counts.map(number).join(' by ')}}`;
