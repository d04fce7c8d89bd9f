// What is built along a line: rows, walls, arches, stairs, diagonals, bridges.

import type { ShapeVerb } from '../../../../agent/program/strokes.js';
import { type Cell, shift } from '../../../../agent/world/cell.js';
import { boxCells } from '../../../../agent/world/pieces.js';
import { anyCourse, type Course, headedCourse } from './courses.js';
import { anyCorner, cornerPhrase, isSlim, span } from './places.js';
import { nameOf } from './references.js';
import { type Clause, need, type Scene } from './scene.js';
import { anyCount, endOf, laid, size, sized, withholdsCount } from './sizes.js';
import {
  alongAxis,
  BLOCKS,
  BUILD,
  blocksOf,
  CENTRE,
  cornerName,
  number,
  PUT,
  ROW,
  SOME,
  sentence,
  TALL,
  tintOf,
  UP,
} from './wording.js';

export function row(scene: Scene): Clause {
  const course = anyCourse(scene, anyCount(scene));
  const { length, text, isMeasured } = course;
  const tint = tintOf(scene);
  const { word } = tint;
  need(length > 1);
  const unsized = `{a ${word} ${ROW}|a ${ROW} of ${word} ${word ? `{${BLOCKS}|${BLOCKS}|}` : BLOCKS}|${word} ${BLOCKS}}`;
  const counted = `{a ${ROW} of ${blocksOf(length, word)}|a ${ROW} of ${blocksOf(length, word)}|${blocksOf(length, word)} {in a ${ROW}|in a ${ROW}|{horizontally|side by side|in a straight line}}|${sized(ROW, tint, size(length, '{long|long|long|wide}'))}|{a ${word} ${ROW} of ${number(length)}|${blocksOf(length, word)}|${blocksOf(length, word)}}}`;
  const bare =
    /\bof\b|behind/.test(text) && !/starting|center/.test(text) && scene.random.chance(0.4)
      ? blocksOf(length, word)
      : counted;
  const what = isMeasured
    ? scene.random.chance(0.7)
      ? unsized
      : bare
    : withholdsCount(
          scene,
          length,
          '{long|blocks|blocks long}',
          '{how long|how many blocks [long]} [should {it|the row} be]?',
        )
      ? `{${unsized}|${SOME} ${word} ${BLOCKS}}`
      : bare;
  return {
    text: sentence(scene, `{${BUILD}|${PUT}}`, what, text, tint.tail),
    goals: [scene.place(boxCells(course.start, endOf(course)), tint.color)],
  };
}

function upright(scene: Scene, course: Course, height: number): string {
  const [long, high] = [size(course.length, '{long|wide|{long|across}}'), size(height, TALL)];
  if (course.isMeasured) return withholdsCount(scene, height, TALL, '{how high|how tall} [should it be]?') ? '' : high;
  const both = `{${long} {and|and|,|by|} ${high}|${long} {and|,|} ${high}|${high} {and|,|} ${long}|${course.length === height || scene.random.chance(0.3) ? `${course.length}{x| by }${height}` : `${long} ${high}`}}`;
  if (!scene.wanted.includes('count')) return both;
  return scene.random.weighted([
    [1, () => (withholdsCount(scene, height, TALL, '{how high|how tall} [should it be]?') ? long : '')],
    [1, () => (withholdsCount(scene, course.length, '{long|wide}', '{how long|how wide} [should it be]?') ? high : '')],
    [
      1,
      () => (scene.withholds('count', both, '{how big|what size|how long and how high} [should it be]?') ? '' : both),
    ],
  ])();
}

export const standing =
  (verb: ShapeVerb, noun: string, least: number) =>
  (scene: Scene): Clause => {
    const course = anyCourse(scene, Math.max(least, anyCount(scene)));
    const height = scene.random.int(least, least + 3);
    const tint = tintOf(scene);
    need(course.length >= least);
    return laid(
      scene,
      verb,
      course.start,
      endOf(course, height),
      tint,
      sized(noun, tint, upright(scene, course, height)),
      course.text,
    );
  };

export function archOver(scene: Scene): Clause {
  const thing = scene.thing(({ min, size: own }) => !min[1] && own[0] === 1 && own[2] === 1);
  const axis = scene.random.pick([0, 2] as const);
  const [half, height] = [scene.random.int(1, 2), thing.size[1] + scene.random.int(1, 3)];
  const tint = tintOf(scene);
  const reach = ([0, 0, 0] as Cell).with(axis, half) as Cell;
  const what = sized('{arch|archway|gate}', tint, `${size(2 * half + 1, 'wide')} {and|,} ${size(height, TALL)}`);
  return laid(
    scene,
    'arch',
    shift(thing.min, reach, -1),
    shift(shift(thing.min, reach), UP.step, height - 1),
    tint,
    what,
    `[centered] over ${nameOf(scene, thing)} [,] ${alongAxis(axis)}`,
  );
}

export function stairs(scene: Scene): Clause {
  const steps = scene.random.int(2, 6);
  const course = headedCourse(scene, steps);
  const tint = tintOf(scene);
  const where = scene.random
    .say(course.text)
    .replace(/going|heading|running/, '{$&|$& up|rising|climbing|ascending|stepping up}');
  const heights = Array.from({ length: steps }, (_, step) => step + 1).join('{, | }');
  const measures = withholdsCount(scene, steps, '{steps|high}', 'how many steps?')
    ? ''
    : `{${number(steps)} steps [${TALL}]|{with|of} ${number(steps)} steps|${size(steps, TALL)}|{heights|going} ${heights}}`;
  const noun = '[solid] {staircase|staircase|stairs|stairs|{stairway|set of stairs|steps|flight of stairs|ramp}}';
  const what = sized(noun, tint, measures, `${number(steps)} {step|step|${TALL}}`);
  if (scene.random.chance(0.85)) return laid(scene, 'stairs', course.start, endOf(course, steps), tint, what, where);
  const slope = `a {diagonal [line]|floating diagonal} of ${blocksOf(steps, tint.word)} {going up|rising} [one each step]`;
  return laid(scene, 'line', course.start, endOf(course, steps), tint, need(measures) && slope, course.text);
}

export function diagonal(scene: Scene): Clause {
  const { random } = scene;
  const tint = tintOf(scene);
  const corner = anyCorner(scene);
  const inward: Cell = [-Math.sign(corner[0]), 0, -Math.sign(corner[2])];
  const count = random.int(3, 6);
  const noun = `{diagonal|diagonal line|diagonal line|diagonal row}`;
  const whole = `{a ${tint.word} ${noun}|a ${noun} of ${tint.word} ${BLOCKS}|a ${tint.word} line diagonally}`;
  const counted = `{a ${noun} of ${blocksOf(count, tint.word)}|${blocksOf(count, tint.word)} {diagonally|in a ${noun}}|${sized(noun, tint, size(count, 'long'))}}`;
  const towards = `{going|heading|running|} {|towards the|to the} ${cornerName(inward[0], inward[2])}`;
  const kind = random.next();
  if (kind < 0.25)
    return laid(
      scene,
      'line',
      corner,
      shift(corner, inward, 10),
      tint,
      whole,
      `[all the way] from ${cornerPhrase(scene, corner)} to the {${cornerName(-corner[0], -corner[2])} [corner]|opposite corner}`,
    );
  if (kind < 0.35)
    return laid(scene, 'line', corner, [0, 0, 0], tint, whole, `from ${cornerPhrase(scene, corner)} to the ${CENTRE}`);
  if (kind < 0.42)
    return laid(
      scene,
      'line',
      [0, 0, 0],
      corner,
      tint,
      whole,
      `from the ${CENTRE} [out] to ${cornerPhrase(scene, corner)}`,
    );
  if (kind < 0.62)
    return laid(
      scene,
      'line',
      corner,
      shift(corner, inward, count - 1),
      tint,
      counted,
      `{from|starting {in|at|from}} ${cornerPhrase(scene, corner)} {${towards}|[going] {towards|toward} the ${CENTRE}|going inward}`,
    );
  if (kind < 0.8 || !scene.things.length)
    return laid(
      scene,
      'line',
      [0, 0, 0],
      shift([0, 0, 0], inward, count - 1),
      tint,
      counted,
      `{from|starting {in|at|from}} the ${CENTRE} ${towards}`,
    );
  const thing = scene.thing(isSlim);
  return laid(
    scene,
    'line',
    shift(thing.min, inward),
    shift(thing.min, inward, count),
    tint,
    counted,
    `${towards} from ${nameOf(scene, thing)}`,
  );
}

export function bridge(scene: Scene): Clause {
  const { first, second, way, gap, names } = span(scene);
  const { word, color, tail } = tintOf(scene);
  const stuff = word ? `${word} [${BLOCKS}]` : BLOCKS;
  const start = shift(first.min.with(way.axis, first.max[way.axis]) as Cell, way.step);
  const end = shift(start, way.step, gap - 1);
  const top = need(first.max[1] === second.max[1] && { y: first.max[1] }).y;
  if (top > start[1] && scene.random.chance(0.4))
    return {
      text: `{{connect|join|link|bridge} the tops of ${names} with {${stuff}|a ${word} {bridge|beam|row}}|{connect|join} ${names} at the top with ${stuff}|${BUILD} a ${word} bridge between [the tops of] ${names}} ${tail}`,
      goals: [scene.place(boxCells(start.with(1, top) as Cell, end.with(1, top) as Cell), color)],
    };
  const where = `{the {gap|space|empty space|hole|gaps}|everything|} between ${names}`;
  const lone =
    scene.things.filter(({ isWhole }) => isWhole).length === 2
      ? `|{fill|fill in|close|plug} the {gap|hole|space} [in the {row|line|wall}] with ${stuff}`
      : '';
  const text = `{{fill|fill in|fill up|close} ${where} with ${stuff}${lone}|${top > start[1] ? `{fill|fill in} ${where} with ${stuff} [to make a wall]` : `{connect|join|link|join up} ${names} {with|using} {${stuff}|a ${word} ${ROW}}`}}`;
  return { text: `${text} ${tail}`, goals: [scene.place(boxCells(start, end.with(1, top) as Cell), color)] };
}
