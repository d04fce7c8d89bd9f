// Making things taller, longer or shorter.

import { type Cell, shift } from '../../../../agent/world/cell.js';
import { RADIUS } from '../../../../agent/world/classic.js';
import type { Goal } from '../goals.js';
import { edgeName, isSlim } from './places.js';
import { nameOf } from './references.js';
import { type Clause, need, type Scene, sameCells, type Thing } from './scene.js';
import { anyWay, BLOCK, BLOCKS, countAnswer, number, SOME, TALL, UNIT, UP, type Way, wayOf } from './wording.js';

export const removal = (cells: Cell[]): Goal => ({ op: 'remove', cells: need(cells.length && cells) });

/** The cells by which a thing grows, or shrinks when `by` is negative, at one of its faces. */
export function resized(scene: Scene, thing: Thing, way: Way, by: number, color = thing.color): Goal {
  const face = thing.cells.filter((cell) => cell[way.axis] === (way.sign > 0 ? thing.max : thing.min)[way.axis]);
  const layers = Array.from({ length: Math.abs(by) }, (_, index) =>
    face.map((cell) => shift(cell, way.step, by > 0 ? index + 1 : -index)),
  ).flat();
  need(by && -by < thing.size[way.axis]);
  return by > 0 ? scene.place(layers, need(color)) : removal(layers);
}

export function heighten(scene: Scene): Clause {
  const { random } = scene;
  const thing = scene.thing(
    ({ shape }) =>
      shape !== 'shape' && shape !== 'frame' && random.chance(shape === 'tower' || shape === 'wall' ? 1 : 0.25),
  );
  const name = nameOf(scene, thing);
  const own = thing.size[1];
  const by = random.weighted([
    [3, 1],
    [4, 2],
    [2.5, 3],
    [1, 4],
    [2, -1],
    [2, -2],
    [0.7, -3],
  ]);
  const amount = Math.abs(by);
  const unit = isSlim(thing)
    ? amount > 1
      ? BLOCKS
      : BLOCK
    : amount > 1
      ? '{layers|rows|levels}'
      : '{layer|row|level}';
  const color = by > 0 && (!thing.color || random.chance(0.12)) ? scene.otherColor(thing.color) : undefined;
  const goals = [resized(scene, thing, UP, by, color)];
  const tail = color ? `{with|using|in} ${color}` : '';
  if (
    scene.withholds(
      'count',
      `{${countAnswer(amount, by > 0 ? '{more|blocks|taller}' : '{blocks|shorter}')}|by ${number(amount)}|{make it|to|} ${number(own + by)} {${TALL}|in total}}`,
      `{by how much|by how many blocks|how much ${by > 0 ? 'taller' : 'shorter'}|how many}?`,
    )
  )
    return {
      text: `${by > 0 ? `{make ${name} [{a bit|a lot|much}] {taller|higher}|{raise|extend|grow} ${name} [up]|add ${SOME} [more] ${unit} to ${name}}` : `{make ${name} [a bit] {shorter|lower}|{shorten|trim} ${name}|take ${SOME} ${unit} off ${name}}`} ${tail}`,
      goals,
    };
  const total = `${number(own + by)} ${UNIT} ${TALL}`;
  const text = random.weighted([
    [
      5,
      by > 0
        ? `{make ${name} ${number(amount)} ${UNIT} {taller|higher}|make ${name} ${number(amount)} ${UNIT} {taller|higher}|{${thing.shape === 'tower' || thing.shape === 'wall' ? 'raise|' : ''}extend|grow|heighten|build up|increase the height of} ${name} [{up|upwards}] by ${number(amount)} [${unit}]|{add|put|stack} ${amount > 1 ? `${number(amount)} more {${unit}|}` : `{one more {${unit}|}|another ${unit}}`} {to|to|on|onto|on top of} ${name}|make ${name} {taller|higher} by ${number(amount)}}`
        : `{make ${name} ${number(amount)} ${UNIT} {shorter|lower}|{shorten|trim|cut down|reduce|shrink|lower} ${name} by ${number(amount)} [${unit}]|{take|knock|chop|cut|shave|remove} ${number(amount)} [${unit}] {off|off|from|off of|off the top of|from the top of} ${name}}`,
    ],
    [
      3,
      `{make ${name} ${total} [{in total|total|instead}]|${by > 0 ? `{raise|extend|grow|build|bring} ${name} [up]` : `{cut|trim|shorten|lower|bring|chop} ${name} [down]`} {to {${total}|${number(own + by)} [blocks]|a height of ${number(own + by)}}|{until|so} its [only] ${total}}|${name} {should|needs to} be [only] ${total}}`,
    ],
    [by === own ? 4 : 0, `{double the height of ${name}|make ${name} twice as ${TALL}}`],
    [-2 * by === own ? 4 : 0, `{halve ${name}|make ${name} half as ${TALL}|cut ${name} in half}`],
    [
      sameCells(thing.cells, scene.subject) ? 4 : 0,
      by > 0
        ? `{[add] ${number(amount)} more [${unit}] [{on top|up}]|[go] ${number(amount)} ${UNIT} {taller|higher}}`
        : `{${number(amount)} ${UNIT} {shorter|less|lower|fewer}|take ${number(amount)} off [the top]}`,
    ],
  ]);
  return { text: `${text} ${tail}`, goals };
}

export function levelled(scene: Scene): Clause {
  const isUpright = ({ shape, isWhole, min }: Thing): boolean =>
    (shape === 'tower' || shape === 'wall') && isWhole && !min[1];
  const thing = scene.thing((other) => isUpright(other) && other.color);
  const rival = scene.thing((other) => isUpright(other) && other.size[1] !== thing.size[1]);
  const [name, other, by] = [nameOf(scene, thing), nameOf(scene, rival), rival.size[1] - thing.size[1]];
  const verb = by > 0 ? '{raise|extend|build up|grow|bring}' : '{cut down|trim|lower|shorten}';
  const text = `{make ${name} {as ${TALL} as|the same height as|level with}|${verb} ${name} {to match|to the height of|until its as ${TALL} as}|${name} should be as ${TALL} as} ${other}`;
  return { text, goals: [resized(scene, thing, UP, by)] };
}

export function lengthen(scene: Scene): Clause {
  const { random } = scene;
  const thing = scene.thing(
    ({ shape, color }) =>
      color &&
      ['row', 'wall', 'floor', 'block'].includes(shape) &&
      random.chance(shape === 'row' || shape === 'wall' ? 1 : 0.3),
  );
  const name = nameOf(scene, thing);
  const way = anyWay(scene, ({ axis }) => thing.size[axis] > 1 || thing.shape === 'block');
  const room = RADIUS - way.sign * (way.sign > 0 ? thing.max : thing.min)[way.axis];
  const kind = random.next();
  const by =
    kind < 0.15
      ? room
      : random.weighted([
          [2, 1],
          [4, 2],
          [3, 3],
          [1, 4],
          [1.2, -1],
          [1.2, -2],
        ]);
  const amount = number(Math.abs(by));
  const color = by > 0 && random.chance(0.15) ? scene.otherColor(thing.color) : undefined;
  const tail = color ? `{with|using|in} ${color} [${BLOCKS}]` : '';
  const goals = [resized(scene, thing, way, by, color)];
  const EXTEND = '{extend|extend|extend|lengthen|continue|{stretch|grow|expand|widen|carry on}}';
  if (kind < 0.15)
    return {
      text: `${EXTEND} ${name} {[all the way] to ${edgeName(way)}|${way.short} {[all the way] to|until it {hits|reaches}} the edge} ${tail}`,
      goals,
    };
  if (kind < 0.25 && thing.shape !== 'block' && thing.shape !== 'floor') {
    const ends = '{on|at|from} {each end|both ends|each side|both sides}';
    const text =
      by > 0
        ? `{${EXTEND} ${name} [by] ${amount} ${UNIT} {${ends}|in both directions|each way}|make ${name} ${amount} longer ${ends}}`
        : `{shorten|trim} ${name} by ${amount} ${UNIT} ${ends}`;
    return {
      text: `${text} ${tail}`,
      goals: [
        resized(scene, thing, wayOf(scene, way.axis, -1), by, color),
        resized(scene, thing, wayOf(scene, way.axis, 1), need(-2 * by < thing.size[way.axis]) && by, color),
      ],
    };
  }
  const isVague = scene.withholds(
    'direction',
    `{${way.short}|[{the|at the|on the}] ${way.side} {end|side}}`,
    '{at which end|which end|which way|in which direction}?',
  );
  const [toward, end] = isVague ? ['', ''] : [way.short, `{on|at|from} the ${way.side} {end|side|}`];
  if (
    by > 0 &&
    scene.withholds(
      'count',
      `{${countAnswer(by, '{more|longer|blocks}')}|by ${amount}}`,
      '{by how much|by how many blocks|how far|how much longer}?',
    )
  )
    return { text: `{${EXTEND} ${name} [a bit] ${toward}|make ${name} longer ${end}} ${tail}`, goals };
  const text =
    by > 0
      ? `{${EXTEND} ${name} {[by] ${amount} [more] ${UNIT} {${toward}|${toward}|${end}}|${toward} {by|by|for|} ${amount} [more] ${UNIT}}|make ${name} ${amount} ${UNIT} {longer|longer|wider} {${toward}|${end}}|{add ${amount} more ${thing.shape === 'row' ? `[${BLOCKS}]` : '{columns|rows}'} to ${isVague ? name : `{the ${way.side} end of ${name}|${name} ${end}|${name} ${way.going}}`}|${EXTEND} ${name} ${toward} {until|so} its ${number(thing.size[way.axis] + by)} ${UNIT} long}}`
      : `{{shorten|trim|shrink} ${name} by ${amount} ${UNIT} ${end}|make ${name} ${amount} ${UNIT} shorter ${end}|{take|chop|cut|remove} ${amount} ${thing.shape === 'row' ? UNIT : 'columns'} {off|from} ${isVague ? name : `the ${way.side} {end|side} of ${name}`}}`;
  return { text: `${text} ${tail}`, goals };
}
