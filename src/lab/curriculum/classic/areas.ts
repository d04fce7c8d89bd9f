// What is built on a rectangle: floors, rings, cubes, pyramids.

import { type ShapeVerb, shapeCells } from '../../../../agent/program/strokes.js';
import { type Cell, shift } from '../../../../agent/world/cell.js';
import { RADIUS } from '../../../../agent/world/classic.js';
import { boundsOf, boxCells } from '../../../../agent/world/pieces.js';
import { anyPlot } from './courses.js';
import { anySpot } from './places.js';
import { type Clause, need, type Scene } from './scene.js';
import { by, laid, size, sized } from './sizes.js';
import { alongAxis, anyWay, BLOCKS, BUILD, CENTRE, number, PUT, sentence, TALL, tintOf, UP, ZONE } from './wording.js';

function flatSize(scene: Scene, start: Cell, end: Cell): string {
  const [width, , depth] = boundsOf([start, end]).size;
  const text =
    width === depth
      ? `{${by(width, width)}|${by(width, width)}|${by(width, width)}|${by(width, width)}|${size(width, '{wide|on each side|a side|across}')}}`
      : `{${size(width, '{wide|east to west|left to right|east-west|across}')} {and|by|,} ${size(depth, '{deep|north to south|front to back|north-south}')}|${size(depth, '{deep|north to south}')} {and|by|,} ${size(width, '{wide|east to west}')}|${by(width, depth)} [, {the long side|long way|longer side} ${alongAxis(width > depth ? 0 : 2)}]}`;
  return scene.withholds('count', `[make it] ${text}`, '{how big|what size|how large} [should it be]?') ? '' : text;
}

export const flat =
  (verb: ShapeVerb, noun: string, least: number) =>
  (scene: Scene): Clause => {
    const width = scene.random.weighted([
      [3, least],
      [4, 3],
      [3, 4],
      [3, 5],
      [0.7, 6],
      [1, 7],
      [0.3, 9],
    ]);
    const { start, end, text } = anyPlot(scene, width, scene.random.chance(0.7) ? width : scene.random.int(least, 6));
    const tint = tintOf(scene);
    const isSquare = Math.abs(start[0] - end[0]) === Math.abs(start[2] - end[2]);
    return laid(
      scene,
      verb,
      start,
      end,
      tint,
      sized(noun.replaceAll('#', isSquare ? 'square' : 'rectangle'), tint, flatSize(scene, start, end)),
      text,
    );
  };

export function solid(scene: Scene): Clause {
  const { random } = scene;
  const { start, end, text } = anyPlot(
    scene,
    ...(((side) => [side, side])(
      random.weighted([
        [3, 2],
        [4, 3],
        [2, 4],
        [2, 5],
        [0.5, 7],
      ]),
    ) as [number, number]),
  );
  const side = Math.abs(start[0] - end[0]) + 1;
  const tint = tintOf(scene);
  const height = random.int(2, 4);
  const cube = `{${by(side, side, side)}|${by(side, side, side)}|${by(side, side)}|${size(side, '{on each side|wide|a side}')}|size ${side}}`;
  const plan = `${by(side, side)} [{wide|base}] [{and|,}] ${size(height, TALL)}`;
  const [verb, top, noun, measures] = random.weighted<[ShapeVerb, number, string, string]>([
    [5, ['fill', side, '[solid] cube', cube]],
    [2, ['fill', height, '{box|solid box|block|pillar|tower|thick tower|platform|slab}', plan]],
    [side > 2 ? 1 : 0, ['shell', side, '{hollow|empty} {cube|box}', cube]],
    [
      side > 2 ? 2 : 0,
      [
        'outline',
        height,
        '{ring|pen|enclosure|hollow tower|square of walls|fence|room with no roof|hollow square|ring wall}',
        plan,
      ],
    ],
    [
      side > 2 ? 6 : 0,
      [
        'pyramid',
        (side + 1) >> 1,
        '[{solid|stepped|step}] pyramid',
        `{[with a] ${by(side, side)} base|${by(side, side)} [at the {bottom|base}]|${size(side, 'wide')} [at the base]|with a base of ${number(side)}${side % 2 ? `|${size((side + 1) >> 1, `{${TALL}|layers|levels}`)}` : ''}}`,
      ],
    ],
  ]);
  const said = scene.withholds('count', measures, '{how big|what size} [should it be]?') ? '' : measures;
  return laid(scene, verb, start, shift(end, UP.step, top - 1), tint, sized(noun, tint, said), text);
}

export function wholeFloor(scene: Scene): Clause {
  const { word, color, tail } = tintOf(scene);
  const floor = `the {whole|entire|whole|} {floor|floor|ground|${ZONE}|bottom layer}`;
  const stuff = word ? `${word} [${BLOCKS}]` : BLOCKS;
  const height = scene.random.weighted([
    [5, 0],
    [3, 1],
    [1, 2],
    [1, 3],
  ]);
  const around = `{[all the way] around the {edge|edges|outside|border|perimeter|whole ${ZONE}} [of the ${ZONE}]|along all [{four|4}] {edges|sides}}`;
  const text = height
    ? height === 1
      ? `{${BUILD} a ${word} {border|ring|outline|frame|line} ${around}|{outline|border|surround} the [whole] ${ZONE} {with|in} ${stuff}|${PUT} ${stuff} ${around}|line {the edges|all the edges|the border} with ${stuff}}`
      : `${BUILD} a {${size(height, TALL)} ${word} {wall|fence} ${around}|${word} {wall|fence} ${around} [,] ${size(height, TALL)}}`
    : `{{cover|fill|fill in|pave|carpet|tile} {${floor}|${floor}|the rest of the {floor|ground}} {with|in} ${stuff}|${BUILD} a ${word} {floor|carpet|layer} {over|across|covering} ${floor}|{make|paint} the {whole|entire} {floor|ground} ${word || 'blocks'}|${word} floor {everywhere|over everything|, wall to wall}}`;
  need(!scene.things.some(({ shape }) => shape === 'floor'));
  const cells = shapeCells(
    height ? 'outline' : 'fill',
    [-RADIUS, 0, -RADIUS],
    [RADIUS, Math.max(0, height - 1), RADIUS],
  );
  return {
    text: `${text} ${tail} ${height === 1 ? '[, {one|1} [block] high]' : ''}`,
    goals: [
      scene.place(
        cells.filter((cell) => scene.grid.isFree(cell)),
        color,
      ),
    ],
  };
}

export function letter(scene: Scene): Clause {
  const { random } = scene;
  const tint = tintOf(scene);
  const arm = random.int(1, 3);
  if (random.chance(0.5)) {
    const measures = `{${by(2 * arm + 1, 2 * arm + 1)}|${size(2 * arm + 1, '{across|wide}')}|with arms ${size(arm, 'long')}${arm === 1 ? '|of {5|five} blocks' : ''}}`;
    const goals = [
      boxCells([-arm, 0, 0], [arm, 0, 0]),
      boxCells([0, 0, -arm], [0, 0, -1]),
      boxCells([0, 0, 1], [0, 0, arm]),
    ].map((cells) => scene.place(cells, tint.color));
    return {
      text: sentence(
        scene,
        BUILD,
        sized('[flat] {plus|plus sign|cross|plus shape}', tint, measures),
        `[on the ground] in the ${CENTRE}`,
        tint.tail,
      ),
      goals,
    };
  }
  const { cell, text } = anySpot(scene);
  const [first, other] = [anyWay(scene), random.int(2, 5)];
  const second = random.chance(0.4) ? UP : anyWay(scene, ({ axis }) => axis !== first.axis);
  const goals = [
    boxCells(cell, shift(cell, first.step, arm + 1)),
    boxCells(shift(cell, second.step), shift(cell, second.step, other - 1)),
  ].map((cells) => scene.place(cells, tint.color));
  return {
    text: `${BUILD} a ${tint.word} L [shape] {with its corner|with the corner|starting|} ${need(text)} {,|:} ${size(arm + 2, first.going)} and ${size(other, second.going)} ${tint.tail}`,
    goals,
  };
}
