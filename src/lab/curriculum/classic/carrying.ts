// Moving, copying and mirroring.

import { SCOPES, type Scope, selection, type Verb } from '../../../../agent/program/strokes.js';
import { type Cell, shift } from '../../../../agent/world/cell.js';
import { RADIUS } from '../../../../agent/world/classic.js';
import type { Material } from '../../../../agent/world/material.js';
import { inGridOrder } from '../../../../agent/world/pieces.js';
import type { Goal } from '../goals.js';
import { anyBlock, anyPart } from './parts.js';
import {
  anyCorner,
  anySpot,
  anySteps,
  besidePhrase,
  centrePhrase,
  cornerPhrase,
  edgeName,
  isSlim,
  located,
} from './places.js';
import { nameOf, nounOf } from './references.js';
import { type Clause, need, type Scene, sameCells, type Thing, thingOf } from './scene.js';
import { anyWay, BLOCKS, BUILD, countAnswer, DOWN, spaces, UP, type Way, wayOf, ZONE } from './wording.js';

const MOVE = '{move|move|move|move|shift|slide|{push|nudge|scoot|bump|drag|shove|relocate|scooch|bring}}';
const COPY =
  '{copy|copy|copy|duplicate|{clone|repeat|replicate|copy paste|make a copy of|put a copy of|build a copy of}}';
/** A stroke that carries these cells; `image` says where each lands. */
export function carry(scene: Scene, verb: Verb, cells: Cell[], image: (cell: Cell) => Cell, color?: Material): Goal {
  const ordered = inGridOrder(cells);
  const start = ordered[0]!;
  const canvas = { grid: scene.grid, original: scene.grid, last: scene.last };
  const isOwn = (cell: Cell): boolean => verb === 'move' && cells.some((own) => own.join() === cell.join());
  need(cells.map(image).every((cell) => scene.grid.isFree(cell) || isOwn(cell)));
  const ends: (Cell | Scope)[] = [...SCOPES, ordered.at(-1)!];
  const end = need(ends.find((candidate) => sameCells(selection(canvas, start, candidate), cells)));
  return { op: 'stroke', stroke: { verb, color, start, end, to: image(start) } };
}

function shifted(scene: Scene, thing: Thing): { by: Cell; text: string } {
  const { random } = scene;
  const way = random.chance(0.13) ? (thing.min[1] && random.chance(0.6) ? DOWN : UP) : anyWay(scene);
  const far = random.weighted([
    [4, 1],
    [4, 2],
    [3, 3],
    [1.5, 4],
    [1, 5],
    [0.5, 6],
  ]);
  const by = shift([0, 0, 0], way.step, far);
  if (
    scene.withholds(
      'direction',
      `[go] ${way.short}`,
      '{which way|in which direction|which direction} [should {it go|i move it}]?',
    )
  )
    return { by, text: `{${spaces(far)} [over]|over [by] ${spaces(far)}}` };
  if (scene.withholds('count', countAnswer(far, '{blocks|spaces}'), '{how far|by how many blocks|how many spaces}?'))
    return { by, text: `{[{a bit|a little|a few blocks|some}] ${way.short}|${way.short} {a bit|a little|some|a few}}` };
  if (random.chance(0.88))
    return { by, text: `{${spaces(far)} ${way.short}|${spaces(far)} ${way.short}|${way.short} [by] ${spaces(far)}}` };
  const [other, wide] = [anyWay(scene, ({ axis }) => axis !== way.axis), random.int(1, 3)];
  return {
    by: shift(by, other.step, wide),
    text: `${spaces(far)} ${way.short} {and|and|, then} ${spaces(wide)} ${other.short}`,
  };
}

/** Where a whole thing is taken to. */
export function destination(scene: Scene, thing: Thing): { by: Cell; text: string } {
  const { random } = scene;
  const { min, max, size } = thing;
  const flush = (way: Pick<Way, 'axis' | 'sign'>): number => way.sign * RADIUS - (way.sign > 0 ? max : min)[way.axis];
  const isPlaced = scene.wanted.includes('location');
  const { by, text } = random.weighted<() => { by: Cell; text: string }>([
    [isPlaced ? 10 : 45, () => shifted(scene, thing)],
    [
      isSlim(thing) ? 35 : 0,
      () =>
        ((spot) => ({
          by: shift(spot.cell, min, -1),
          text: random.say(need(spot.text)).replace(/^(in|at) the/, '{to|to|into|over to|$1} the'),
        }))(anySpot(scene)),
    ],
    [
      isSlim(thing) ? 0 : 8,
      () =>
        ((corner) => ({
          by: [flush({ axis: 0, sign: Math.sign(corner[0]) }), -min[1], flush({ axis: 2, sign: Math.sign(corner[2]) })],
          text: `{to|into|in|over to} ${cornerPhrase(scene, corner)}`,
        }))(anyCorner(scene)),
    ],
    [
      size[0] % 2 && size[2] % 2 ? 5 : 0,
      () => ({
        by: [-(min[0] + max[0]) / 2, -min[1], -(min[2] + max[2]) / 2],
        text: `{to the {middle|center}|${need(centrePhrase(scene))}}`,
      }),
    ],
    [
      5,
      () =>
        ((way) => ({
          by: shift([0, 0, 0], way.step, way.sign * flush(way)),
          text: `{[{straight|all the way|over}] to ${edgeName(way)}|all the way ${way.short} [to the edge]|as far ${way.short} as it goes}`,
        }))(anyWay(scene)),
    ],
    [
      min[1] && thing.isWhole ? 12 : 0,
      () => ({ by: [0, -min[1], 0], text: '[{down|straight down}] {to|onto} the {ground|floor}' }),
    ],
    [
      Math.abs(min[0]) === RADIUS && Math.abs(min[2]) === RADIUS && isSlim(thing) ? 25 : 0,
      () => ({ by: [-2 * min[0], 0, -2 * min[2]], text: '{to|in|into} the [diagonally] opposite corner' }),
    ],
  ])();
  need(by.some(Boolean));
  return { by, text: located(scene, text) };
}

export function move(scene: Scene): Clause {
  const { random, grid } = scene;
  const part = random.chance(0.2)
    ? random.chance(0.8)
      ? ((block) => ({ cells: [block.cell], text: block.text }))(anyBlock(scene))
      : anyPart(scene)
    : undefined;
  const thing = part ? thingOf(grid, part.cells) : scene.thing();
  const name = part?.text ?? nameOf(scene, thing);
  const { by, text } = destination(scene, thing);
  const lifted =
    by[1] && !by[0] && !by[2] && !scene.gaps.length
      ? `|${by[1] > 0 ? '{raise|lift}' : '{lower|drop}'} ${name} [by] ${spaces(Math.abs(by[1]))}`
      : '';
  return {
    text: `{${MOVE} ${name} ${text}|${MOVE} ${name} ${text}|${MOVE} ${name} ${text}|{{take|grab|pick up} ${name} and {put|move|place} it ${text}|${name} {should be|needs to go|should go|goes} ${text}|put ${name} ${text}}${lifted}}`,
    goals: [carry(scene, 'move', thing.cells, (cell) => shift(cell, by))],
  };
}

export function recolored(scene: Scene, thing: Thing): { color?: Material; text: string } {
  if (scene.random.chance(0.65)) return { text: '' };
  const color = scene.otherColor(thing.color);
  return {
    color,
    text: `{[,] [but] in ${color}|[,] but ${color}|{,|and|but} make {it|the copy} ${color}|, ${color} this time|{using|with} ${color} [${BLOCKS}]}`,
  };
}

export function copy(scene: Scene): Clause {
  const thing = scene.thing();
  const name = nameOf(scene, thing);
  const noun = nounOf(thing);
  const isSubject = sameCells(thing.cells, scene.subject) || scene.things.length === 1;
  const way = anyWay(scene);
  const steps = anySteps(scene);
  const { by, text } = scene.random.weighted<() => { by: Cell; text: string }>([
    [7, () => destination(scene, thing)],
    [
      2.5,
      () => ({
        by: shift(
          [0, 0, 0],
          way.step,
          need((steps === 1 || thing.size[way.axis] === 1) && thing.size[way.axis] + steps - 1),
        ),
        text: besidePhrase(scene, way, '{it|it|that|the {first|original} [one]}', steps),
      }),
    ],
    [0.6, () => ({ by: [0, thing.size[1], 0], text: 'on top [of {it|itself|that}]' })],
  ])();
  const { color, text: tint } = recolored(scene, thing);
  const again = `{[${BUILD}] {another|another|one more|a second|a matching|a identical} {one|${noun}} [{like it|like that|just like it|the same size}]|[do] the same [thing] [again]|do {that|it} again|[${BUILD}] the same ${noun}|another}`;
  const like = `{${COPY} ${name}|${COPY} ${name}|${COPY} ${name} and {put|place|paste} {it|the copy}|${BUILD} {another|a|a second} {one|${noun}} {like|just like|the same as|identical to|matching} ${name}}`;
  const what = isSubject && scene.random.chance(0.65) ? again : like;
  const said =
    color && isSubject && scene.random.chance(0.4)
      ? `[${BUILD}] a ${color} one [{just like it|the same size|like that}] ${text}`
      : `{${what} ${text} ${tint}|${what} ${text} ${tint}|${what} ${tint} ${text}}`;
  return { text: said, goals: [carry(scene, 'copy', thing.cells, (cell) => shift(cell, by), color)] };
}

export function mirror(scene: Scene): Clause {
  const axis = scene.random.chance(0.65) ? 0 : 2;
  const isAll = scene.random.chance(0.15) && scene.things.length > 1;
  const thing = isAll
    ? thingOf(scene.grid, scene.grid.cells())
    : scene.thing(({ min, max }) => min[axis] * max[axis] > 0);
  const name = isAll ? '{everything|the whole {thing|build}|all of it}' : nameOf(scene, thing);
  const way = wayOf(scene, axis, -thing.min[axis]);
  const isPlain = thing.min[2 - axis]! * thing.max[2 - axis]! <= 0;
  const line = axis
    ? '{north to south|north-south|front to back}'
    : '{east to west|west to east|left to right|east-west}';
  const where = `{{to|onto|on|over to} the ${way.side} {side|half} [of the ${ZONE}]|{across|through|about|over} the {middle|center} [line] [,] {${line}|{to|onto} the ${way.side} [side]}|${line}${isPlain ? '|{to|on|onto} the {other|opposite} side [of the {center|middle|zone}]|across the {middle|center}' : ''}}`;
  const { color, text } = recolored(scene, thing);
  const verb = `{mirror|mirror|mirror|reflect|{make|build|put|add} a {mirror image|mirrored copy|mirror copy|reflection} of}`;
  return {
    text: `${verb} ${name} ${where} ${text}`,
    goals: [
      carry(scene, axis ? 'mirrorZ' : 'mirrorX', thing.cells, (cell) => cell.with(axis, 0 - cell[axis]) as Cell, color),
    ],
  };
}
