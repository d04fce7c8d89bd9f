// Where a block, or the foot of a tower, goes.

import { type Cell, shift } from '../../../../agent/world/cell.js';
import { RADIUS } from '../../../../agent/world/classic.js';
import { anyBlock } from './parts.js';
import { nameOf } from './references.js';
import { need, type Scene, type Thing } from './scene.js';
import {
  anyWay,
  CENTRE,
  cornerName,
  DOWN,
  number,
  OF_ZONE,
  ON_TOP,
  SPACE,
  SPACES,
  spaces,
  UP,
  type Way,
  wayOf,
} from './wording.js';

/** Where something goes. */
export interface Spot {
  cell: Cell;
  text: string;
}

const EDGE = '{edge|edge|edge|side|side|{border|boundary|wall|end}}';
const IN_CENTRE = `{{in|in|in|at|right in|{smack in|on|bang in}} the ${CENTRE} ${OF_ZONE}|in the ${CENTRE}|in the ${CENTRE}|{dead center|centered|in center|in middle|center}}`;
const GROUND = '[[on the {ground|floor}]]';
const ANYWHERE = '{anywhere|anywhere you like|wherever|wherever you want|somewhere, you pick|anywhere is fine}';
export const YOU_CHOOSE =
  '{you choose|you pick|you decide|up to you|whatever|any|i dont care|doesnt matter|your choice|surprise me|whatever you like|either}';

export const isSlim = ({ size }: Thing): boolean => size[0] === 1 && size[2] === 1;
export const anyCorner = ({ random }: Scene): Cell => [
  random.pick([-RADIUS, RADIUS]),
  0,
  random.pick([-RADIUS, RADIUS]),
];
export const edgeName = (way: Way): string => `the ${way.side} ${EDGE} ${OF_ZONE}`;

export function cornerPhrase(scene: Scene, [x, , z]: Cell): string {
  const name = cornerName(x, z);
  const vague =
    scene.random.chance(0.4) &&
    scene.withholds(
      'location',
      `{|the|in the} ${name} [{corner|one}]`,
      '{which corner|in which corner [should it go]|which of the corners}?',
    );
  return vague
    ? '{a corner|the corner|one corner|one of the corners}'
    : `{the|the|the|the|} ${name} {corner|corner|corner|corner|corner|} ${OF_ZONE}`;
}

/** A first shape on an empty zone needs no word about its place. */
export function centrePhrase(scene: Scene): string {
  const isEmpty = !scene.things.length && !scene.wanted.includes('location');
  if (isEmpty && scene.random.chance(0.25)) return '';
  return scene.random.chance(0.06) && !scene.wanted.length ? ANYWHERE : `${GROUND} ${IN_CENTRE}`;
}

/** Leaves a place out, when that is wanted and the zone is not empty. */
export function located(scene: Scene, text: string): string {
  const vague =
    scene.things.length &&
    !scene.subject.length &&
    text &&
    scene.withholds('location', `[{put it|build it|just|lets say|maybe}] ${text}`);
  return vague ? '{|||||{somewhere|over there|on the ground|nearby|off to the side}}' : text;
}

export function here(scene: Scene): Spot {
  const cell: Cell = [scene.random.int(-5, 5), 0, scene.random.int(-5, 5)];
  while (scene.grid.get(cell)) cell[1]++;
  // A click on the top of a block may give that block, or the cell above it.
  scene.pointAt(cell[1] && scene.random.chance(0.5) ? shift(cell, DOWN.step) : cell);
  return {
    cell,
    text: '{here|here|here|right here|there|{over here|right there|on this spot|at this spot|where im pointing|where im looking|where i clicked|in this spot}}',
  };
}

export function absoluteSpot(scene: Scene): Spot {
  const { random } = scene;
  const way = anyWay(scene);
  const other = anyWay(scene, ({ axis }) => axis !== way.axis);
  const [far, wide] = [random.int(1, 5), random.int(1, 4)];
  return random.weighted<() => Spot>([
    [30, () => ({ cell: [0, 0, 0], text: centrePhrase(scene) })],
    [
      30,
      () => ((cell) => ({ cell, text: `${GROUND} {in|in|in|at|on} ${cornerPhrase(scene, cell)}` }))(anyCorner(scene)),
    ],
    [
      12,
      () => ({
        cell: shift([0, 0, 0], way.step, RADIUS),
        text: `{{in|at} the {middle|center} of|halfway along|centered {on|along}|midway along} ${edgeName(way)}`,
      }),
    ],
    [
      2,
      () => ({
        cell: shift([0, 0, 0], way.step, RADIUS),
        text: `on ${edgeName(way)} [,] {in the middle|centered|at the center|halfway along}`,
      }),
    ],
    [
      9,
      () => ({
        cell: shift([0, 0, 0], way.step, far),
        text: `${spaces(far)} {${way.of}|${way.of}|${way.short} {of|from}} {the|the|} {middle|center}`,
      }),
    ],
    [
      5,
      () => ({
        cell: shift(shift([0, 0, 0], way.step, far), other.step, wide),
        text: `{# {of|from} the {middle|center}|# {of|from} the {middle|center}|from the {middle|center} [go] #}`.replaceAll(
          '#',
          `${spaces(far)} ${way.short} {and|,} ${spaces(wide)} ${other.short}`,
        ),
      }),
    ],
    [
      3,
      () => {
        const corner = anyCorner(scene);
        const inward = wayOf(scene, way.axis, -corner[way.axis]);
        if (random.chance(0.7))
          return {
            cell: shift(corner, inward.step, far),
            text: `${spaces(far)} {${inward.of}|${inward.short} from} ${cornerPhrase(scene, corner)}`,
          };
        return {
          cell: shift(corner, corner, -wide / RADIUS).map(Math.round) as Cell,
          text: `${spaces(wide)} {diagonally in|in diagonally} from ${cornerPhrase(scene, corner)}`,
        };
      },
    ],
    [11, () => here(scene)],
    [
      2,
      () => {
        const cell: Cell = [random.int(-5, 5), random.chance(0.7) ? 0 : random.int(1, 4), random.int(-5, 5)];
        return {
          cell,
          text: `at [{position|coordinates|cell}] {${cell.join(', ')}|${cell.join(' ')}|(${cell.join(',')})|x=${cell[0]} y=${cell[1]} z=${cell[2]}}`,
        };
      },
    ],
  ])();
}

/** How far off something is; `steps` is 1 for touching. `#` stands for the direction and the thing. */
export function apart(scene: Scene, steps: number): string {
  const gap = steps - 1;
  if (!gap)
    return `{#|#|#|#|#|{directly|right|just|immediately} #|{# [,] touching it|# , right next to it|one ${SPACE} #}}`;
  if (scene.random.chance(0.5)) return `${spaces(steps)} [away] #`;
  const empty =
    gap === 1
      ? `{one|1|a|a single} [empty] ${SPACE.replace('|}}', '}}')}`
      : `${number(gap)} [empty] ${SPACES.replace('|}}', '}}')}`;
  return `# [,] {{with|leaving|leave|but leave} {a gap of ${spaces(gap)}|a ${number(gap)} {block|space|} gap|${empty} {between|between them|in between|of space|free|separating them}}${gap === 1 ? '|{with|leaving} a {gap|space} [between them]|skipping one' : ''}}`;
}

/** "east of the tower", or "next to the tower" with the side left out. */
export function besidePhrase(scene: Scene, way: Way, name: string, steps = 1): string {
  const answer = `{${way.short}|${way.ofIt}|{the|on the|} ${way.side} side}`;
  if (
    scene.withholds(
      'direction',
      answer,
      '{which side|on which side [of it]|which side [of it] should it go on|east or west [of it]|left or right}?',
    )
  )
    return steps === 1
      ? `{next to|next to|beside|{right next to|by|alongside|adjacent to|against|touching|on one side of|to the side of|on the side of}} ${name}`
      : `${spaces(steps)} {away from|from} ${name}`;
  if (steps === 1 && scene.random.chance(0.14))
    return `{next to|beside|right next to|against|touching} ${name} [,] ${way.ofIt}`;
  return apart(scene, steps).replaceAll('#', `${way.of} ${name}`);
}

export const anySteps = ({ random }: Scene): number =>
  random.weighted([
    [70, 1],
    [14, 2],
    [10, 3],
    [4, 4],
    [2, 5],
  ]);

/** The block of a thing from which a direction leads away: a tower's foot, a row's end, the middle of a side. */
export function exitOf({ min, max, shape }: Thing, way: Way): Cell {
  const across = way.axis === 0 ? 2 : 0;
  const cell = min
    .with(way.axis, (way.sign > 0 ? max : min)[way.axis])
    .with(across, (min[across] + max[across]) / 2) as Cell;
  return need(Number.isInteger(cell[across]) && shape !== 'shape' && cell);
}

/** The cell beside a thing or a block, and the direction in which it lies. */
export function besideSpot(scene: Scene, steps = anySteps(scene)): Spot & { way: Way } {
  const way = anyWay(scene);
  if (scene.subject.length === 1 && steps === 1 && !scene.wanted.length && scene.random.chance(0.3))
    return { way, cell: shift(scene.subject[0]!, way.step), text: way.ofIt };
  if (scene.random.chance(0.5)) {
    const { cell, text } = anyBlock(scene);
    return { way, cell: shift(cell, way.step, steps), text: besidePhrase(scene, way, text, steps) };
  }
  const thing = scene.thing(({ size }) => size[way.axis === 0 ? 2 : 0] === 1);
  const name = nameOf(scene, thing);
  const cell = shift(exitOf(thing, way), way.step, steps);
  if (thing.shape === 'row' && steps === 1 && scene.random.chance(0.5))
    return { way, cell, text: `{at|to|onto|off|after} the ${way.side} end of ${name}` };
  return {
    way,
    cell,
    text:
      besidePhrase(scene, way, name, steps) +
      (thing.size[1] > 1 && !cell[1] ? ' [{on the ground|at ground level|at the bottom}]' : ''),
  };
}

export function topSpot(scene: Scene): Spot {
  const { random, subject } = scene;
  if (
    subject.length &&
    !scene.wanted.includes('referent') &&
    random.chance(0.35) &&
    subject.every((cell) => cell[0] === subject[0]![0] && cell[2] === subject[0]![2])
  )
    return { cell: subject[0]!.with(1, Math.max(...subject.map((cell) => cell[1])) + 1) as Cell, text: UP.ofIt };
  if (random.chance(0.4)) {
    const { cell, text } = anyBlock(scene);
    return { cell: shift(cell, UP.step), text: `${ON_TOP} ${text}` };
  }
  const thing = scene.thing(
    ({ size }) => size[0] % 2 && size[2] % 2 && random.chance(size[0] * size[2] === 1 ? 1 : 0.35),
  );
  const cell: Cell = [(thing.min[0] + thing.max[0]) / 2, thing.max[1] + 1, (thing.min[2] + thing.max[2]) / 2];
  const name = nameOf(scene, thing);
  if (thing.shape === 'ring')
    return { cell: cell.with(1, thing.min[1]) as Cell, text: `{in|at} the {middle|center} of ${name}` };
  need(scene.grid.get(shift(cell, DOWN.step)));
  const isPeak = thing.cells.filter((other) => other[1] === thing.max[1]).length === 1;
  if (isPeak) return { cell, text: `${ON_TOP} ${name}` };
  return {
    cell,
    text: `{{on|on top of|${thing.shape === 'floor' ? 'in|at' : 'above'}} the {middle|center} of ${name}|${ON_TOP} ${name} [,] {in the {middle|center}|centered}}`,
  };
}

/** Two things in line with free cells between them. */
export function span(scene: Scene): { first: Thing; second: Thing; way: Way; gap: number; names: string } {
  const pairs = scene.things.flatMap((first) =>
    scene.things.flatMap((second) =>
      ([0, 2] as const)
        .filter((axis) => {
          const across = 2 - axis;
          const isInLine =
            first.size[across] === 1 && second.size[across] === 1 && first.min[across] === second.min[across];
          return isInLine && second.min[axis] - first.max[axis] > 1 && first.min[1] === second.min[1];
        })
        .map((axis) => ({ first, second, axis })),
    ),
  );
  const { first, second, axis } = need(scene.random.pick(pairs));
  const isPair =
    first.shape === second.shape &&
    scene.things.filter(({ shape, isSection }) => shape === first.shape && !isSection).length === 2;
  const isKin =
    first.color &&
    first.color === second.color &&
    scene.things.filter(({ color }) => color === first.color).length === 2;
  const plural =
    first.shape === 'tower' && second.shape === 'tower'
      ? '{towers|towers|columns|pillars|stacks}'
      : first.shape === 'block' || !isPair
        ? 'blocks'
        : `${first.shape}s`;
  const [one, other] = scene.random.shuffled([first, second]);
  const names =
    isKin || (isPair && scene.random.chance(0.6))
      ? `{the [two]|the [2]} ${isKin ? (isPair ? `{${first.color}|}` : first.color) : ''} ${plural}`
      : first.color && second.color && first.color !== second.color && isPair && scene.random.chance(0.4)
        ? `the ${one!.color} and [the] ${other!.color} {${plural}|}`
        : `${nameOf(scene, one!)} and ${nameOf(scene, other!)}`;
  const isAll = scene.things.length === 2 && scene.random.chance(0.15);
  return {
    first,
    second,
    way: wayOf(scene, axis, 1),
    gap: second.min[axis] - first.max[axis] - 1,
    names: isAll ? '{them|the two [of them]|those}' : names,
  };
}

export function relativeSpot(scene: Scene): Spot {
  const { random } = scene;
  return random.weighted<() => Spot>([
    [40, () => topSpot(scene)],
    [42, () => besideSpot(scene)],
    [
      scene.things.length > 1 ? 30 : 0,
      () => {
        const { first, way, gap, names } = span(scene);
        const text = `${gap > 1 ? '{halfway|midway|exactly halfway|in the middle|centered|right in the middle}' : '[{in the gap|in the space|right|in}]'} between ${names}`;
        return { cell: shift(exitOf(first, way), way.step, need(gap % 2 && (gap + 1) / 2)), text };
      },
    ],
    [
      7,
      () => {
        const thing = scene.thing(isSlim);
        const name = nameOf(scene, thing);
        const [across, along] = [anyWay(scene, ({ axis }) => axis === 0), anyWay(scene, ({ axis }) => axis === 2)];
        if (random.chance(0.4))
          return {
            cell: shift(shift(thing.min, across.step), along.step),
            text: `{diagonally|diagonal|diagonally to the|to the|just|one step} ${cornerName(across.sign, along.sign)} {of|of|from} ${name}`,
          };
        const [first, second] = random.shuffled([across, along, ...(thing.shape === 'block' ? [UP] : [])]) as [
          Way,
          Way,
        ];
        const [far, wide] = [random.int(1, 3), random.int(1, 3)];
        return {
          cell: shift(shift(thing.min, first.step, far), second.step, wide),
          text: `${spaces(far)} ${first.short} {and|and|,} ${spaces(wide)} ${second.short} {of|from} ${name}`,
        };
      },
    ],
    [
      scene.emptied.length ? 60 : 0,
      () => ({
        cell: need(
          scene.emptied.every((cell) => cell[0] === scene.emptied[0]![0] && cell[2] === scene.emptied[0]![2]) &&
            scene.emptied.toSorted((a, b) => a[1] - b[1])[0],
        ),
        text: '{in its place|where it was|there instead|there|in the same spot|where that was|in that spot|instead}',
      }),
    ],
  ])();
}

/** A cell for a block or the foot of a tower. */
export function anySpot(scene: Scene): Spot {
  const isAbsolute = !scene.things.length || scene.random.chance(scene.wanted.includes('location') ? 0.6 : 0.2);
  const { cell, text } = isAbsolute ? absoluteSpot(scene) : relativeSpot(scene);
  return { cell, text: located(scene, text) };
}
