// Single blocks and towers.

import { shift } from '../../../../agent/world/cell.js';
import { HEIGHT } from '../../../../agent/world/classic.js';
import type { Material } from '../../../../agent/world/material.js';
import { boxCells } from '../../../../agent/world/pieces.js';
import type { Goal } from '../goals.js';
import { headedCourse } from './courses.js';
import { anyBlock } from './parts.js';
import { anySpot, isSlim, topSpot } from './places.js';
import { nameOf } from './references.js';
import { type Clause, need, type Scene } from './scene.js';
import { anyCount, column, endOf, size, towerPhrase, withholdsCount } from './sizes.js';
import {
  BLOCKS,
  BUILD,
  blocksOf,
  CENTRE,
  DOWN,
  number,
  PUT,
  ROW,
  SOME,
  sentence,
  TALL,
  TOWER,
  tintOf,
  UP,
} from './wording.js';

export function block(scene: Scene): Clause {
  const { cell, text } = anySpot(scene);
  const tint = tintOf(scene);
  const more = tint.color === scene.carried && scene.random.chance(0.6) ? 'more' : '';
  return {
    text: sentence(scene, PUT, blocksOf(1, tint.word, more), text, tint.tail),
    goals: [scene.place([cell], tint.color)],
  };
}

export function floating(scene: Scene): Clause {
  const tint = tintOf(scene);
  const steps = scene.random.int(2, 4);
  const base = scene.things.length && scene.random.chance(0.7) ? scene.thing(isSlim) : undefined;
  const gap = `{with|leaving} {a gap of ${number(steps - 1)}|a ${number(steps - 1)} block gap|${number(steps - 1)} {empty|air} {spaces|blocks} {under it|between|below it}}`;
  const where = base
    ? `[floating] {${size(steps, 'above')} ${nameOf(scene, base)}|{above|over} ${nameOf(scene, base)} [,] ${gap}}`
    : `{floating|hovering|in the air} {over|above|in} the ${CENTRE} [,] ${gap}`;
  const cell = shift(base?.max ?? [0, -1, 0], UP.step, steps);
  return {
    text: sentence(scene, `{${PUT}|float}`, blocksOf(1, tint.word), where, tint.tail),
    goals: [scene.place([cell], tint.color)],
  };
}

export function tower(scene: Scene): Clause {
  const { cell, text } = anySpot(scene);
  const tint = tintOf(scene);
  const height = anyCount(scene);
  const { verb, what } = towerPhrase(scene, height, tint);
  const [, late] =
    scene.gaps.length || scene.random.chance(0.88)
      ? []
      : [0, `{,|,|. make it|and make it|. it should be} ${size(height, TALL)}`];
  return {
    text: late
      ? `${BUILD} a ${tint.word} ${TOWER} ${text} ${tint.tail} ${late}`
      : sentence(scene, verb, what, text, tint.tail),
    goals: [scene.place(column(cell, height), tint.color)],
  };
}

export function matchedTower(scene: Scene): Clause {
  const model = scene.thing(({ shape }) => shape === 'tower' || shape === 'wall');
  const name = nameOf(scene, model);
  const { cell, text } = anySpot(scene);
  const tint = tintOf(scene);
  const [own, by] = [model.size[1], scene.random.int(1, 2)];
  const [height, measure] = scene.random.weighted<[number, string]>([
    [6, [own, `{as ${TALL} as|the same height as|just as tall as|to match} ${name}`]],
    [2, [own + by, `${size(by, '{taller|higher}')} than ${name}`]],
    [2, [own - by, `${size(by, '{shorter|lower}')} than ${name}`]],
    [1, [own * 2, `{twice as ${TALL} as|double the height of} ${name}`]],
    [
      1.5,
      [
        HEIGHT - cell[1],
        '{all the way {up|to the top}|as {high|tall} as {possible|you can|it goes}|to the {ceiling|max height|height limit}|max height}',
      ],
    ],
  ]);
  return {
    text: `${BUILD} a ${tint.word} ${TOWER} {${text} [,] ${measure}|${measure} [,] ${text}} ${tint.tail}`,
    goals: [scene.place(column(cell, need(height > 0 && height)), tint.color)],
  };
}

/** "three blocks on the blue one" stack up, and "under it" hang down. */
export function pile(scene: Scene): Clause {
  const count = anyCount(scene);
  const hangs = scene.random.chance(0.15);
  const above = hangs ? anyBlock(scene) : undefined;
  const { cell, text } = above
    ? { cell: shift(above.cell, DOWN.step), text: `${DOWN.of} ${above.text}` }
    : topSpot(scene);
  const tint = tintOf(scene);
  const length = hangs ? Math.min(scene.random.int(1, 4), cell[1] + 1) : count;
  const more = tint.color === scene.carried && scene.random.chance(0.6) ? 'more' : '';
  const what = withholdsCount(scene, length, BLOCKS)
    ? `${SOME} ${more} ${tint.word} ${BLOCKS}`
    : blocksOf(need(length), tint.word, more);
  return {
    text: sentence(scene, `{${PUT}|${PUT}|${PUT}|stack}`, what, text, tint.tail),
    goals: [scene.place(boxCells(cell, shift(cell, UP.step, (hangs ? -1 : 1) * (length - 1))), tint.color)],
  };
}

/** Several colours in one tower or row. */
export function striped(scene: Scene): Clause {
  const { random } = scene;
  const colors: Material[] = [scene.otherColor()];
  for (const count = random.int(2, 5); colors.length < count; ) colors.push(scene.otherColor(colors.at(-1)));
  const alternates = random.chance(0.3);
  const counts = colors.map(() => (random.chance(0.75) ? 1 : random.int(2, 3)));
  const total = alternates ? random.int(4, 7) : counts.reduce((sum, count) => sum + count);
  const course = random.chance(0.4) ? headedCourse(scene, total) : undefined;
  const { cell, text } = course ? { cell: course.start, text: course.text } : anySpot(scene);
  const cells = course ? boxCells(cell, endOf(course)) : column(cell, total);
  const noun = course ? ROW : TOWER;
  if (alternates) {
    const pair = `${colors[0]} {and|and|,|/|then} ${colors[1]}`;
    const first = `[, {starting with ${colors[0]}|${colors[0]} first${course ? '' : `|${colors[0]} {at the|on the|on} bottom`}}]`;
    const what = `{a ${noun} of ${number(total)} [${BLOCKS}] ${text} [,] alternating ${pair}|a ${size(total, course ? 'long' : TALL)} ${noun} ${text} [,] {alternating|that alternates|striped} ${pair}|a {alternating|striped} ${pair} ${noun} ${size(total, course ? 'long' : TALL)} ${text}|${number(total)} alternating ${pair} ${BLOCKS} in a ${noun} ${text}}`;
    scene.place(cells, colors[0]!);
    const goals: Goal[] = colors.slice(0, 2).map((color, index) => ({
      op: 'stroke',
      stroke: { verb: index ? 'fill' : 'checker', color, start: cell, end: cells.at(-1)! },
    }));
    return { text: `${BUILD} ${what} ${first}`, goals };
  }
  const isCounted = counts.some((count) => count > 1) || random.chance(0.3);
  const joiner = random.pick([', ', ', then ', ' then ', ' ', ', ']);
  const list = colors
    .map((color, index) =>
      isCounted ? `${counts[index] === 1 ? '{a|one|1}' : number(counts[index]!)} ${color}` : color,
    )
    .join(joiner)
    .replace(/, (?=[^,]*$)(?!then)/, '{, | and |, and }');
  const order = course ? '[in that order]' : '[{from the bottom up|bottom to top|in that order|going up}]';
  const said = course
    ? `${BUILD} a ${noun} {${text} {:|,} ${list}|of ${list} ${text}} ${order}`
    : `{{stack|stack|put} ${list} ${text} ${order}|${BUILD} a ${noun} ${text} {:|,|with|that goes} ${order} ${list}|${text} [,] stack ${list} ${order}}`;
  return { text: said, goals: colors.map((color, index) => scene.place(cells.splice(0, counts[index]!), color)) };
}
