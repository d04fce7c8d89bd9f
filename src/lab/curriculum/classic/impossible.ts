// Instructions that cannot be carried out as said, and must get a question rather than the nearest thing that can.

import type { Reading } from '../../../../agent/ensemble/reading.js';
import { shift } from '../../../../agent/world/cell.js';
import { HEIGHT, RADIUS, WIDTH } from '../../../../agent/world/classic.js';
import { anySpot, isSlim, topSpot } from './places.js';
import { nameOf } from './references.js';
import { need, type Scene } from './scene.js';
import {
  alongAxis,
  anyWay,
  BLOCKS,
  BUILD,
  blocksOf,
  DOWN,
  number,
  PUT,
  REMOVE,
  spaces,
  TALL,
  TOWER,
} from './wording.js';

export function impossibleOrder(scene: Scene): { text: string; reading: Reading } {
  const { random } = scene;
  const color = scene.otherColor();
  const beyond = (room: number): number =>
    random.chance(0.6) ? room + random.int(1, 4) : random.pick([12, 15, 20, 25, 30, 50, 100]);
  const [reading, text] = random.weighted<() => [Reading, string]>([
    [
      4,
      () => {
        const { cell, text: where } = scene.things.length && random.chance(0.6) ? topSpot(scene) : anySpot(scene);
        const height = beyond(HEIGHT - cell[1]);
        return [
          'count',
          `{${BUILD} a ${color} ${TOWER} ${number(height)} ${TALL}|${BUILD} a ${number(height)} ${TALL} ${color} ${TOWER}|stack ${blocksOf(height, color)}${cell[1] ? `|put ${blocksOf(height, color)}` : ''}} ${where}`,
        ];
      },
    ],
    [
      2,
      () =>
        ((side) => [
          'count',
          `${BUILD} a {${side}x${side} ${color} {floor|square|ring|cube} [in the middle]|${color} {row|line} ${number(side)} long in the middle ${alongAxis(random.pick([0, 2] as const))}}`,
        ])(beyond(WIDTH)),
    ],
    [
      4,
      () => {
        const [thing, way] = [scene.thing(isSlim), anyWay(scene)];
        const far = RADIUS - way.sign * thing.min[way.axis] + random.int(1, 5);
        const name = nameOf(scene, thing);
        return [
          'count',
          far > 1
            ? `{${PUT} ${blocksOf(1, color)} ${spaces(far)} ${way.of} ${name}|{move|shift} ${name} ${spaces(far)} ${way.short}|${BUILD} a row of ${blocksOf(far, color)} ${way.going} from ${name}}`
            : need(''),
        ];
      },
    ],
    [
      2,
      () => {
        const thing = scene.thing((other) => isSlim(other) && !other.min[1]);
        const way = random.chance(0.5)
          ? DOWN
          : anyWay(scene, ({ step }) => Math.max(...shift(thing.min, step).map(Math.abs)) > RADIUS);
        need(way === DOWN || Math.abs(thing.min[way.axis] + way.sign) > RADIUS);
        return ['location', `${PUT} ${blocksOf(1, color)} ${way.of} ${nameOf(scene, thing)}`];
      },
    ],
    [
      scene.things.length ? 0 : 12,
      () => [
        'absent',
        `{${REMOVE} {everything|it|that|the ${color} {${BLOCKS}|${TOWER}|block}|the ${TOWER}}|${PUT} ${blocksOf(random.int(1, 3), scene.otherColor())} on top of the ${color} {block|${TOWER}}|make the {${TOWER}|wall|row} {${color}|two taller}}`,
      ],
    ],
  ])();
  return { text, reading };
}
