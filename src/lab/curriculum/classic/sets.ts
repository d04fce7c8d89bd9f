// Building in several places at once, or all over something.

import { shapeCells } from '../../../../agent/program/strokes.js';
import { type Cell, SIDES, shift } from '../../../../agent/world/cell.js';
import { RADIUS } from '../../../../agent/world/classic.js';
import { boxCells, groupAt } from '../../../../agent/world/pieces.js';
import { headedCourse } from './courses.js';
import { anyBlock, anyPart, type Named } from './parts.js';
import { anySpot, besidePhrase, exitOf, isSlim } from './places.js';
import { nameOf, nounOf } from './references.js';
import { type Clause, need, type Rule, type Scene } from './scene.js';
import { column, towerPhrase } from './sizes.js';
import {
  anyWay,
  BLOCK,
  BLOCKS,
  BUILD,
  blocksOf,
  cornerName,
  DOWN,
  EACH,
  number,
  OF_ZONE,
  ON_TOP,
  PUT,
  sentence,
  spaces,
  TALL,
  TOWER,
  TOWERS,
  tintOf,
  UP,
  WAYS,
  wayOf,
} from './wording.js';

const LEVEL_SIDES = SIDES.filter((side) => !side[1]);

function eachBlock(scene: Scene): Named {
  const { random, grid } = scene;
  const kind = random.next();
  if (kind < 0.15 && scene.subject.length > 1)
    return {
      cells: scene.subject,
      text: '{each|each of them|each of those|each one|all of them|each block you just placed|those}',
    };
  if (kind < 0.7) {
    const { color } = scene.thing((thing) => thing.color);
    return {
      cells: grid.cells(color),
      text: `{{each|every} ${color} ${BLOCK}|{each|every} ${color} ${BLOCK}|${EACH} ${color} ${BLOCKS}}`,
    };
  }
  if (kind < 0.75) return { cells: grid.cells(), text: `{each|every} [existing] ${BLOCK}` };
  if (kind < 0.88)
    return ((part) => ({ ...part, text: `{each of|each block of|each of|} ${part.text}` }))(anyPart(scene));
  const thing = scene.thing(({ cells }) => cells.length > 1);
  return { cells: thing.cells, text: `{each|every} ${BLOCK} {of|in} ${nameOf(scene, thing)}` };
}

/** Several places that each get the same block or tower. */
function places(scene: Scene): Named {
  const { random, grid } = scene;
  const isOpen = (cell: Cell): boolean => grid.isFree(cell);
  const built = scene.things.length ? 1 : 0;
  const corners = [-RADIUS, RADIUS].flatMap((z) => [-RADIUS, RADIUS].map((x): Cell => [x, 0, z]));
  return random.weighted<() => Named>([
    [
      9,
      () => ({
        cells: corners,
        text: `{in|in|at|on} {{each|every} corner|all [{four|4}] corners|each of the [{four|4}] corners|the {four|4} corners} ${OF_ZONE}`,
      }),
    ],
    [
      2 * built,
      () => ({
        cells: need(!corners.every(isOpen) && corners.filter(isOpen)),
        text: `in {the|each|each of the} {other|remaining|empty} ${corners.filter(isOpen).length > 1 ? `[${number(corners.filter(isOpen).length)}] corners` : 'corner'}`,
      }),
    ],
    [
      2,
      () =>
        ((way) => ({
          cells: corners.filter((cell) => cell[way.axis] === way.sign * RADIUS),
          text: `in {both|the two|each of the|both of the} ${way.side} corners`,
        }))(anyWay(scene)),
    ],
    [
      2,
      () =>
        ((two) => ({
          cells: two,
          text: `in the ${cornerName(two[0]![0], two[0]![2])} and [the] ${cornerName(two[1]![0], two[1]![2])} corners`,
        }))(random.shuffled(corners).slice(0, 2)),
    ],
    [
      2,
      () => ({
        cells: LEVEL_SIDES.map((side) => shift([0, 0, 0], side, RADIUS)),
        text: `{in|at} the {middle|center} of {{each|every} {edge|side}|all [{four|4}] {edges|sides}} ${OF_ZONE}`,
      }),
    ],
    [
      22 * built,
      () =>
        ((each) => ({
          cells: each.cells.map((cell) => shift(cell, UP.step)).filter(isOpen),
          text: `${ON_TOP} ${each.text}`,
        }))(eachBlock(scene)),
    ],
    [
      7 * built,
      () => {
        const color = random.chance(0.4) ? scene.thing((thing) => thing.color).color : undefined;
        const towers = scene.things.filter(
          (thing) => thing.shape === 'tower' && (color ? thing.color === color : !thing.isSection),
        );
        const amount =
          towers.length === 2 ? `{both|both of the|the two}` : `{all|all the|all ${number(towers.length)}}`;
        return {
          cells: towers.map(({ max }) => shift(max, UP.step)),
          text: `${ON_TOP} {{each|every} ${color ?? ''} ${TOWER}|${amount} ${color ?? ''} ${TOWERS}}`,
        };
      },
    ],
    [
      9 * built,
      () => {
        const thing = scene.thing(({ shape }) => shape === 'row' || shape === 'wall');
        const axis = thing.size[0] > 1 ? 0 : 2;
        const ends = `{each end|both ends|either end|the two ends} of ${nameOf(scene, thing)}`;
        if (thing.shape === 'wall' || random.chance(0.55))
          return {
            cells: [thing.min.with(1, thing.max[1]) as Cell, thing.max].map((cell) => shift(cell, UP.step)),
            text: `{on top of|on top of|above|on top at${thing.shape === 'wall' ? '|on' : ''}} ${ends}`,
          };
        return {
          cells: [-1, 1].map((sign) => wayOf(scene, axis, sign)).map((way) => shift(exitOf(thing, way), way.step)),
          text: `{at|to|next to|off|on|beyond} ${ends} [{, making it longer|on the ground|, in line with it|to extend it}]`,
        };
      },
    ],
    [
      5 * built,
      () => {
        const thing = scene.thing(({ shape, size }) => ['floor', 'ring', 'box'].includes(shape) && size[0] > 2);
        const cells = [thing.min[2], thing.max[2]].flatMap((z) =>
          [thing.min[0], thing.max[0]].map((x): Cell => [x, thing.max[1] + 1, z]),
        );
        return {
          cells,
          text: `{on|on top of|at} {{each|every} corner|all [{four|4}] corners|the [{four|4}] corners} of ${nameOf(scene, thing)}`,
        };
      },
    ],
    [
      12 * built,
      () => {
        const thing = scene.thing(isSlim);
        const { cell, text } = random.chance(0.35) ? anyBlock(scene) : { cell: thing.min, text: nameOf(scene, thing) };
        if (random.chance(0.45))
          return {
            cells: LEVEL_SIDES.map((side) => shift(cell, side)),
            text: `{on|on|against|at} {all {four|4} sides|each of the {four|4} sides|every side|all sides|each side} of ${text}`,
          };
        const axis = random.chance(0.7) ? 0 : 2;
        const sides = axis
          ? '{north and south of|{in front of and behind|on the north and south sides of}}'
          : '{[to the] {left and right|east and west|west and east} of|on the {left and right|east and west} [sides] of|on {either side|both sides} of}';
        return {
          cells: WAYS.filter((way, index) => way.axis === axis && index % 2)
            .map(({ step }) => shift(cell, step))
            .reverse(),
          text: `${sides} ${text}`,
        };
      },
    ],
  ])();
}

function onEach(scene: Scene): Clause {
  const { cells, text } = places(scene);
  const tint = tintOf(scene);
  const height = scene.random.weighted([
    [7, 1],
    [1.5, 2],
    [1.5, 3],
    [0.5, 4],
  ]);
  need(cells.length > (text.includes('remaining') ? 0 : 1) && cells.length <= (height > 1 ? 6 : 30));
  const { verb, what } =
    height > 1
      ? towerPhrase(scene, height, tint)
      : { verb: PUT, what: `{${blocksOf(1, tint.word)}|${blocksOf(1, tint.word)}|${tint.word} ${BLOCKS}}` };
  const total = scene.gaps.length
    ? ''
    : `[[{, ${number(cells.length * height)} in total|for a total of ${number(cells.length * height)} blocks}]]`;
  return {
    text: sentence(scene, verb, what, text, `${tint.tail} ${total}`),
    goals: [
      scene.place(
        cells.flatMap((cell) => column(cell, height)),
        tint.color,
      ),
    ],
  };
}

function besideEach(scene: Scene): Clause {
  const each = eachBlock(scene);
  const way = scene.random.chance(0.2) ? DOWN : anyWay(scene);
  const tint = tintOf(scene);
  const cells = each.cells.map((cell) => shift(cell, way.step)).filter((cell) => scene.grid.isFree(cell));
  const where = way === DOWN ? `${way.of} ${each.text}` : besidePhrase(scene, way, each.text);
  return {
    text: sentence(scene, PUT, blocksOf(1, tint.word), where, tint.tail),
    goals: [scene.place(need(cells.length > 1 && cells), tint.color)],
  };
}

function cover(scene: Scene): Clause {
  const thing = scene.thing(({ cells }) => cells.length > 1);
  const name = nameOf(scene, thing);
  const { word, color, tail } = tintOf(scene, scene.random.chance(0.3) ? thing.color : undefined);
  const stuff = word ? `${word} [${BLOCKS}]` : BLOCKS;
  const isOpen = thing.shape === 'ring' && scene.random.chance(0.3);
  const cells = isOpen
    ? boxCells(thing.min, thing.max).map((cell) => shift(cell, UP.step))
    : thing.cells.map((cell) => shift(cell, UP.step)).filter((cell) => scene.grid.isFree(cell));
  const text = isOpen
    ? `${PUT} a [{flat|solid}] ${word} {roof|lid} {on|over|on top of} ${name}`
    : `{{cover|top|cap|cover the top of|top off|crown} ${name} {with|with|in} ${cells.length > 1 ? `{${stuff}|a layer of ${stuff}}` : blocksOf(1, word)}${cells.length > 1 ? `|${PUT} {a|another} {${word} layer|layer of ${stuff}} {on|on top of|to|over} ${name}|${PUT} {${stuff}|${blocksOf(cells.length, word)}} ${ON_TOP} ${name}` : `|give ${name} a ${word} {top|cap|hat|tip}`}}`;
  return { text: `${text} ${tail}`, goals: [scene.place(cells, color)] };
}

function surround(scene: Scene): Clause {
  const { random } = scene;
  const thing = scene.thing(({ shape, min }) => shape !== 'shape' && (!min[1] || shape === 'block'));
  const name = nameOf(scene, thing);
  const { word, color, tail } = tintOf(scene);
  const margin = random.chance(0.8) ? 1 : 2;
  const height = random.chance(0.85) ? 1 : random.int(2, 3);
  const start = shift(thing.min, [-margin, 0, -margin]);
  const end = shift(thing.max, [margin, 0, margin]).with(1, start[1] + height - 1) as Cell;
  const side = 2 * margin + 1;
  const isSized = isSlim(thing) && random.chance(margin > 1 ? 0.6 : 0.25);
  const noun =
    height > 1
      ? `${number(height)} ${TALL} ${word} {wall|fence|ring}`
      : `${isSized ? `${side}x${side}` : ''} ${word} {ring|ring|{square|border|circle|frame|outline|hollow square}}`;
  const base = thing.size[1] > 1 && height === 1 ? '{the {base|bottom|foot} of|the base of|}' : '';
  const extra =
    margin > 1 && (!isSized || height > 1)
      ? '[,] {leaving|with} a {one block|1 block|} gap [all around]'
      : '[{, corners too|including the corners|on the ground|, touching it|including diagonals}]';
  const stuff =
    margin === 1 && height === 1
      ? `{${word} ${BLOCKS}|${word || 'blocks'}|a ring of ${isSlim(thing) ? '[{8|eight}]' : ''} ${word} ${BLOCKS}|a ${noun}}`
      : `a ${noun}`;
  const text = `{{surround|surround|{ring|circle|encircle|enclose|outline|wrap|border}} ${base} ${name} {with|with|in} ${stuff}|{${BUILD}|${PUT}} ${stuff} [all] {around|around|round|around the outside of} ${base} ${name}} ${extra} ${tail}`;
  return { text, goals: [scene.place(shapeCells('outline', start, end), color)] };
}

function fillHole(scene: Scene): Clause {
  const { grid, random } = scene;
  const thing = scene.thing(({ shape, size }) => ['ring', 'frame', 'shape'].includes(shape) && Math.min(...size) === 1);
  const cells = boxCells(thing.min, thing.max).filter((cell) => grid.isFree(cell));
  const isArch = nounOf(thing).includes('arch');
  const isHole = thing.shape !== 'shape' || isArch || cells.length * 3 <= thing.cells.length;
  need(cells.length && (isHole || cells.length < 10) && groupAt(grid, thing.cells[0]!, 'structure').length < 60);
  const name =
    thing.shape === 'shape' && isHole && !isArch && scene.things.length < 3
      ? thing.size[1] > 1
        ? 'the wall'
        : 'the {floor|square|platform}'
      : nameOf(scene, thing);
  const { word, color, tail } =
    !scene.wanted.length && thing.color && random.chance(0.12)
      ? { word: '', color: thing.color, tail: '{with the same color|to match|so its solid}' }
      : tintOf(scene, undefined);
  const stuff = word ? `{with|with|using} ${word} [${BLOCKS}]` : '';
  const text = isHole
    ? `{{fill|fill in|fill up} {${name}|the {inside|middle|center|interior} of ${name}|the {hole|gap|empty space|opening} {in|inside} ${name}} ${stuff}|{fill ${name} in|{patch|plug|close|block|seal} [up] the {hole|gap|opening} {in|of} ${name}} ${stuff}|${PUT} ${blocksOf(cells.length, word)} {inside|in the {hole|gap} {in|of}} ${name}}`
    : `{fill in|complete|fill out} ${name} ${stuff} {to make|so it becomes|into} a [{solid|full}] {rectangle|square}`;
  return { text: `${text} ${tail}`, goals: [scene.place(cells, color)] };
}

function spaced(scene: Scene): Clause {
  const { random } = scene;
  const [count, gap, height] = [
    random.int(2, 4),
    random.int(1, 2),
    random.weighted([
      [2, 1],
      [1, 2],
      [1, 3],
      [0.5, 4],
    ]),
  ];
  const { start, way, text } = headedCourse(scene, (count - 1) * (gap + 1) + 1);
  const { word, color, tail } = tintOf(scene);
  const what =
    height > 1 ? `${number(count)} ${word} ${TOWERS} [,] {each|} ${number(height)} ${TALL} [,]` : blocksOf(count, word);
  const cells = Array.from({ length: count }, (_, index) => column(shift(start, way.step, index * (gap + 1)), height));
  return {
    text: `${PUT} ${what} [in a {row|line}] ${text} [,] {with|leaving} {a gap of ${number(gap)}|${spaces(gap)} {empty|gap|of space|}} between [{each|them|each one}] ${tail}`,
    goals: cells.map((part) => scene.place(part, color)),
  };
}

/** The second half leaves out what it shares with the first: "a red block here and a blue one there". */
function pair(scene: Scene): Clause {
  const [first, second] = [anySpot(scene), anySpot(scene)];
  const color = scene.otherColor();
  const other = scene.random.chance(0.6) ? scene.otherColor(color) : color;
  const height = scene.random.chance(0.5) ? 1 : scene.random.int(2, 5);
  const { verb, what } =
    height > 1 ? towerPhrase(scene, height, { color, word: color, tail: '' }) : { verb: PUT, what: blocksOf(1, color) };
  need(
    first.text &&
      second.text &&
      (first.cell[0] !== second.cell[0] || first.cell[2] !== second.cell[2]) &&
      !scene.subject.length,
  );
  const again =
    other === color
      ? '{another [one]|one|a second one|one more|the same}'
      : `{a ${other} one|a ${other} one|{the same in ${other}|a matching ${other} one}}`;
  return {
    text: `${verb} ${what} ${first.text} {and|and|,|, and} ${again} ${second.text}`,
    goals: [scene.place(column(first.cell, height), color), scene.place(column(second.cell, height), other)],
  };
}

export const SET_RULES: Rule[] = [
  [10, onEach],
  [1.2, besideEach],
  [2, cover],
  [2.2, surround],
  [1.5, fillHole],
  [0.6, spaced],
  [1.5, pair],
];
