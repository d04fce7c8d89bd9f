// Where rows and rectangles lie.

import { type Axis, type Cell, shift } from '../../../../agent/world/cell.js';
import { RADIUS, WIDTH } from '../../../../agent/world/classic.js';
import { anyBlock } from './parts.js';
import {
  absoluteSpot,
  anyCorner,
  anySpot,
  anySteps,
  besidePhrase,
  besideSpot,
  centrePhrase,
  cornerPhrase,
  edgeName,
  exitOf,
  here,
  located,
  relativeSpot,
  span,
  topSpot,
} from './places.js';
import { nameOf } from './references.js';
import { need, type Scene } from './scene.js';
import { alongAxis, anyWay, CENTRE, cornerName, DOWN, OF_ZONE, ON_TOP, UP, type Way, wayOf, ZONE } from './wording.js';

/** Where a row, or anything built along one, starts and which way it runs. */
export interface Course {
  start: Cell;
  way: Pick<Way, 'step' | 'axis'>;
  length: number;
  text: string;
  /** The place gives the length, so it need not be said. */
  isMeasured?: boolean;
}

function heading(scene: Scene, way: Way): string {
  return scene.withholds(
    'direction',
    `{${way.short}|${way.short}|${way.going}|{go|make it go|have it run|run it} ${way.short}}`,
  )
    ? ''
    : `[,] ${way.going}`;
}
function lying(scene: Scene, axis: Axis): string {
  return scene.withholds('direction', alongAxis(axis)) ? '' : `[,] ${alongAxis(axis)}`;
}

/** A course that starts at a spot and heads off, as stairs need. */
export function headedCourse(scene: Scene, length: number): Course {
  const { cell, text } = scene.random.chance(0.7) || !scene.things.length ? absoluteSpot(scene) : relativeSpot(scene);
  const way = anyWay(scene, ({ axis, sign }) => Math.abs(cell[axis] + sign * (length - 1)) <= RADIUS);
  const origin = scene.random.say(need(text));
  const from = located(
    scene,
    `{{starting|starting|beginning|that starts|start} ${origin}|{starting|} from ${origin.replace(/^(right )?(in|at|on) (?=the )/, '')}${origin.includes('corner') || origin.includes('here') ? `|${origin}` : ''}}`,
  );
  const going = heading(scene, way);
  return { start: cell, way, length, text: scene.random.chance(0.7) ? `${from} [and] ${going}` : `${going} ${from}` };
}

export function anyCourse(scene: Scene, length: number): Course {
  const { random } = scene;
  const axis = random.pick([0, 2] as const);
  const way = wayOf(scene, axis, 1);
  const side = anyWay(scene, (other) => other.axis !== axis);
  const centred = (cell: Cell, text: string, size = length): Course => ({
    start: shift(cell, way.step, -(size >> 1)),
    way,
    length: size,
    text,
    isMeasured: size === WIDTH,
  });
  const relative = scene.things.length ? 1 : 0;
  return random.weighted<() => Course>([
    [22, () => headedCourse(scene, length)],
    [
      11,
      () =>
        centred(
          [0, 0, 0],
          ((place, lie) => `{${place} ${lie}|${lie} ${place}}`)(
            located(scene, `{${centrePhrase(scene)}|{centered on|through|across} the {middle|center}}`),
            lying(scene, axis),
          ),
        ),
    ],
    [
      3,
      () =>
        centred(
          [0, 0, 0],
          `{all the way {across|through} the {middle|center}|through the {middle|center} [,] {edge to edge|from edge to edge|all the way across|the whole way}|across the {whole|entire} ${ZONE} through the {middle|center}} ${lying(scene, axis)}`,
          WIDTH,
        ),
    ],
    [
      8,
      () =>
        centred(
          shift([0, 0, 0], side.step, RADIUS),
          located(
            scene,
            `{{along|along|across|down|on|covering} the {whole|entire|full|} ${side.side} {edge|edge|side|border} ${OF_ZONE}|all {the way|} along ${edgeName(side)}|along ${edgeName(side)} [,] {corner to corner|end to end|the whole way|full length}|{the full length|the whole length} of ${edgeName(side)}}`,
          ),
          WIDTH,
        ),
    ],
    [
      scene.wanted.includes('location') ? 12 : 0,
      () =>
        centred(
          shift([0, 0, 0], side.step, RADIUS),
          need(
            scene.withholds(
              'location',
              `{the|along the|} ${side.side} [{edge|side|one}]`,
              '{which edge|which side|along which edge}?',
            ),
          ) && '{along|down|all along} {the|one|a} [whole] {edge|side}',
          WIDTH,
        ),
    ],
    [
      4,
      () =>
        centred(
          shift([0, 0, 0], side.step, RADIUS),
          located(scene, `{centered {on|along}|in the {middle|center} of|along the middle of} ${edgeName(side)}`),
        ),
    ],
    [
      5,
      () => {
        const start = shift(shift([0, 0, 0], side.step, RADIUS), way.step, random.pick([-RADIUS, RADIUS]));
        const inward = wayOf(scene, axis, -start[axis]);
        const corner = `the ${cornerName(start[0], start[2])} corner`;
        if (random.chance(0.3))
          return {
            start,
            way: inward,
            length: WIDTH,
            isMeasured: true,
            text: `from ${corner} [all the way] to the ${cornerName(...((end) => [end[0], end[2]] as const)(shift(start, inward.step, WIDTH - 1)))} [corner]`,
          };
        if (scene.withholds('direction', `{${inward.short}|${inward.going}|along ${edgeName(side)}}`))
          return { start, way: inward, length, text: `[along the edge] {from|starting in|in} ${corner}` };
        return {
          start,
          way: inward,
          length,
          text: `{along ${edgeName(side)} [,] {starting {in|at|from}|from} {${corner}|the ${wayOf(scene, axis, start[axis]).side} {end|corner}}|{from|starting {in|at}} ${corner} [going] along ${edgeName(side)}}`,
        };
      },
    ],
    [
      2,
      () => ({
        start: [0, 0, 0],
        way: side,
        length: RADIUS + 1,
        isMeasured: true,
        text: `from the ${CENTRE} [all the way] [out] to ${edgeName(side)}`,
      }),
    ],
    [
      26 * relative,
      () => {
        const spot = besideSpot(scene, random.chance(0.9) ? 1 : 2);
        const turned = anyWay(scene, ({ axis: other }) => other !== spot.way.axis);
        if (random.chance(0.15))
          return { start: spot.cell, way: turned, length, text: `[starting] ${spot.text} [,] ${turned.going}` };
        const going = scene.gaps.length ? '' : `{||{horizontally|${spot.way.going}|${spot.way.going}}}`;
        return {
          start: spot.cell,
          way: spot.way,
          length,
          text: `${located(scene, spot.text)} ${need(!scene.gaps.some(({ reading }) => reading === 'location')) && going}`,
        };
      },
    ],
    [
      12 * relative,
      () => {
        const heads = anyWay(scene);
        const thing = scene.thing(({ size }) => size[2 - heads.axis] === 1);
        const from = random.chance(0.3) ? anyBlock(scene) : { cell: exitOf(thing, heads), text: nameOf(scene, thing) };
        const start = shift(from.cell, heads.step);
        if (random.chance(0.25))
          return {
            start,
            way: heads,
            length: RADIUS + 1 - heads.sign * start[heads.axis],
            isMeasured: true,
            text: `from ${from.text} {[all the way] to ${edgeName(heads)}|${heads.short} [all the way] to the edge|${heads.going} until {the edge|you hit the edge}}`,
          };
        const going = heading(scene, heads);
        return {
          start,
          way: heads,
          length,
          text: `{${going} {from|from|off|out from|off of} ${from.text}|{from|starting next to|coming off|off} ${from.text} ${going}}`,
        };
      },
    ],
    [
      10 * relative,
      () => {
        const { first, second, way: across, gap, names } = span(scene);
        const isHigh = first.shape === 'tower' && first.max[1] === second.max[1] && random.chance(0.5);
        const start = shift(exitOf(first, across), across.step);
        if (!isHigh)
          return {
            start,
            way: across,
            length: gap,
            isMeasured: true,
            text: `{between|between|connecting|joining|in between|that connects|linking|in the gap between} ${names} ${first.size[1] > 1 && !start[1] ? '[{on the ground|along the ground|at the bottom}]' : ''}`,
          };
        if (random.chance(0.5))
          return {
            start: start.with(1, first.max[1]) as Cell,
            way: across,
            length: gap,
            isMeasured: true,
            text: `{{between|connecting|joining} the {tops|top blocks} of ${names}|between ${names} [,] {at the top|level with {the|their} tops}}`,
          };
        return {
          start: shift(first.max, UP.step),
          way: across,
          length: gap + 2,
          isMeasured: true,
          text: `{across the top of|on top of and across|across the tops of|over the top of|resting on top of|spanning the top of} ${names}`,
        };
      },
    ],
    [
      18 * relative,
      () => {
        const thing = scene.thing(({ shape, size }) => (shape === 'row' || shape === 'wall') && size[axis] > 1);
        const name = nameOf(scene, thing);
        const measured = { way, length: thing.size[axis], isMeasured: true };
        if (random.chance(0.45))
          return {
            ...measured,
            start: thing.min.with(1, thing.max[1] + 1) as Cell,
            text: `{${ON_TOP}|${ON_TOP}|{along|across|all along} the top of} ${name}`,
          };
        if (thing.min[1] && random.chance(0.6))
          return { ...measured, start: shift(thing.min, DOWN.step), text: `${DOWN.of} ${name}` };
        const steps = anySteps(scene);
        return {
          ...measured,
          start: shift(thing.min, side.step, steps),
          text: `${besidePhrase(scene, side, name, steps)} [[,] {same length|parallel to it|the same length as it|just as long|all along it}]`,
        };
      },
    ],
    [5 * relative, () => ((spot) => centred(spot.cell, `centered ${spot.text} ${lying(scene, axis)}`))(topSpot(scene))],
  ])();
}

/** The first and last corner of a level rectangle. An even side has no middle, and leans west or north. */
export function anyPlot(scene: Scene, width: number, depth: number): { start: Cell; end: Cell; text: string } {
  const { random } = scene;
  const centred = (cell: Cell, text: string) => {
    const half: Cell = [width >> 1, 0, depth >> 1];
    return {
      start: shift(cell, half, -1),
      end: shift(shift(cell, half, -1), [width - 1, 0, depth - 1]),
      text: located(scene, text),
    };
  };
  const reaching = (start: Cell, x: number, z: number, text: string) => ({
    start,
    end: shift(start, [x * (width - 1), 0, z * (depth - 1)]),
    text: located(scene, text),
  });
  const way = anyWay(scene);
  const ahead = ((way.axis ? depth : width) - Number(way.sign > 0)) >> 1;
  return random.weighted([
    [36, () => centred([0, 0, 0], centrePhrase(scene))],
    [
      34,
      () =>
        ((corner) =>
          reaching(
            corner,
            -Math.sign(corner[0]),
            -Math.sign(corner[2]),
            `{in|in|in|at|{tucked into|flush in|starting in}} ${cornerPhrase(scene, corner)}`,
          ))(anyCorner(scene)),
    ],
    [
      5,
      () =>
        ((spot) => centred(spot.cell, `{centered|centered|with its {center|middle}} {${spot.text}|on this spot}`))(
          here(scene),
        ),
    ],
    [
      5,
      () =>
        centred(
          shift([0, 0, 0], way.step, RADIUS - ahead),
          `{{centered|in the middle} {against|along|on} ${edgeName(way)}|against the middle of ${edgeName(way)}}`,
        ),
    ],
    [
      8,
      () => {
        const [across, along] = [anyWay(scene, ({ axis }) => axis === 0), anyWay(scene, ({ axis }) => axis === 2)];
        const { cell, text } = random.chance(0.5) ? here(scene) : anySpot(scene);
        return reaching(
          cell,
          across.sign,
          along.sign,
          `{with its ${cornerName(-across.sign, -along.sign)} corner ${need(text)}|starting ${text} [and] going {${along.short} and ${across.short}|${across.short} and ${along.short}}}`,
        );
      },
    ],
    [
      scene.things.length ? 14 : 0,
      () => ((spot) => centred(spot.cell, `{centered ${spot.text}|${spot.text} [, centered]}`))(topSpot(scene)),
    ],
    [
      scene.things.length ? 6 : 0,
      () => {
        const thing = scene.thing(({ size }) => size[2 - way.axis]! % 2);
        const steps = anySteps(scene);
        return centred(
          shift(exitOf(thing, way), way.step, steps + (way.axis ? depth : width) - 1 - ahead),
          `${besidePhrase(scene, way, nameOf(scene, thing), steps)} [, {centered on it|lined up with it}]`,
        );
      },
    ],
  ])();
}
