// Words that single out one thing.

import { ORDINALS } from '../../../../agent/dialog/words.js';
import { shapeCells } from '../../../../agent/program/strokes.js';
import { AXES, type Axis, type Cell, distance, shift } from '../../../../agent/world/cell.js';
import { RADIUS } from '../../../../agent/world/classic.js';
import type { Shape } from '../../../../agent/world/pieces.js';
import { need, type Scene, sameCells, type Thing } from './scene.js';
import { BLOCK, BLOCKS, CENTRE, cornerName, number, ON_TOP, ROW, TALL, TOWER, wayOf } from './wording.js';

const NOUNS: Record<Shape, string> = {
  block: BLOCK,
  tower: TOWER,
  row: ROW,
  wall: 'wall',
  floor: '{floor|platform|square|{slab|base|pad|rectangle|carpet|patch}}',
  box: '{cube|cube|box}',
  ring: '{ring|ring|{square|outline|loop|border|hollow square|frame}}',
  frame: '{frame|frame|{window|ring|square|window frame}}',
  shape: '{shape|structure|thing|figure}',
};

export function nounOf({ shape, cells, min, max }: Thing): string {
  if (shape !== 'shape' || cells.length > 90) return NOUNS[shape];
  const mirrored = (axis: Axis): [Cell, Cell] => [min.with(axis, max[axis]) as Cell, max.with(axis, min[axis]) as Cell];
  if (max[1] === min[1]) return NOUNS.shape;
  if (sameCells(cells, shapeCells('pyramid', min, max))) return 'pyramid';
  if (sameCells(cells, shapeCells('arch', min, max))) return '{arch|arch|{archway|gate|doorway}}';
  const climbs = [[min, max] as [Cell, Cell], mirrored(0), mirrored(2)].some((ends) =>
    sameCells(cells, shapeCells('stairs', ...ends)),
  );
  return climbs ? '{stairs|staircase|steps}' : NOUNS.shape;
}

const middleOf = ({ min, max }: Thing, axis: Axis): number => (min[axis] + max[axis]) / 2;

/** Ways to tell a thing from its rivals; `#` stands for the noun. */
function distinctions(scene: Scene, thing: Thing, rivals: Thing[]): string[] {
  const found: string[] = [];
  const rank = (measure: (other: Thing) => number, most: string, least: string): void => {
    if (rivals.every((rival) => measure(rival) < measure(thing))) found.push(`the ${most} #`, `the ${most} #`);
    if (rivals.every((rival) => measure(rival) > measure(thing))) found.push(`the ${least} #`, `the ${least} #`);
  };
  if (thing.shape === 'tower' || thing.shape === 'wall')
    rank(({ size }) => size[1], '{taller|tallest|tall|{higher|highest}}', '{shorter|shortest|short|{lower|low}}');
  if (thing.shape === 'row') rank(({ cells }) => cells.length, '{longer|longest|long}', '{shorter|shortest|short}');
  if (scene.random.chance(0.4) || !found.length)
    rank(
      ({ cells }) => cells.length,
      '{bigger|biggest|big|larger|largest|large}',
      '{smaller|smallest|small|little|tiny}',
    );
  for (const axis of AXES) {
    const beyond = (sign: number): number =>
      rivals.filter(
        (rival) => sign * (rival.min[axis] - thing.min[axis]) > 0 && sign * (rival.max[axis] - thing.max[axis]) > 0,
      ).length;
    if (beyond(1) + beyond(-1) < rivals.length) continue;
    for (const sign of [1, -1]) {
      const way = wayOf(scene, axis, sign);
      if (!beyond(sign)) {
        const after =
          axis === 1
            ? sign > 0
              ? '{on top|up top|in the air}'
              : '{at the bottom|below}'
            : `{on the ${way.side} [side]|to the ${way.side}|${axis === 2 ? (sign > 0 ? 'closest to me|nearest me|in front' : 'furthest from me|at the back|in the back') : `on the ${way.side}`}}`;
        found.push(`the ${way.most} #`, `{the ${way.most} #|the # [thats] ${after}}`);
      } else if (beyond(sign) <= 2 && rivals.length > 1)
        found.push(`the ${ORDINALS[beyond(sign)]} # from the ${way.side}`);
    }
    if (beyond(1) === beyond(-1)) found.push('the {middle|center} #', 'the # in the middle');
  }
  const isAt = (other: Thing, x: number, z: number): boolean =>
    other.min[0] <= x && x <= other.max[0] && other.min[2] <= z && z <= other.max[2];
  const only = (test: (other: Thing) => boolean): boolean => test(thing) && !rivals.some(test);
  if (only((other) => !middleOf(other, 0) && !middleOf(other, 2)))
    found.push(`the # {in|at} the ${CENTRE}`, 'the {middle|center} #');
  for (const x of [-RADIUS, RADIUS])
    for (const z of [-RADIUS, RADIUS]) {
      if (only((other) => isAt(other, x, z)))
        found.push(`the # in the ${cornerName(x, z)} corner`, `the ${cornerName(x, z)} #`);
      if (
        isAt(thing, x, z) &&
        only(({ min, max }) => Math.max(-min[0], max[0]) === RADIUS && Math.max(-min[2], max[2]) === RADIUS)
      )
        found.push('the # in the corner', 'the corner #');
    }
  if (thing.shape === 'tower' && only(({ size }) => size[1] === thing.size[1]))
    found.push(
      `{the ${number(thing.size[1])} {high|tall|block} #|the # {thats|that is} ${number(thing.size[1])} ${TALL}}`,
    );
  if (only(({ min }) => min[1] === 0)) found.push('the # on the {ground|floor}');
  if (only(({ min, isWhole }) => min[1] > 0 && isWhole)) found.push('the floating #');
  if (only(({ isWhole }) => isWhole) && thing.shape === 'block')
    found.push('{the {lone|single|loose|stray} #|the # {by itself|on its own}}');
  const under = ({ min }: Thing) => scene.grid.get(shift(min, [0, -1, 0]));
  if (under(thing) && only((other) => under(other) === under(thing)))
    found.push(`the # [{thats|that is|sitting}] ${ON_TOP} the ${under(thing)} {${BLOCK}|}`);
  const over = ({ max }: Thing) => scene.grid.get(shift(max, [0, 1, 0]));
  if (over(thing) && only((other) => over(other) === over(thing)))
    found.push(`the # {{under|below|beneath} the ${over(thing)} {${BLOCK}|}|with [the] ${over(thing)} on top}`);
  const landmark = scene.random.pick(
    scene.things.filter(
      ({ color }) =>
        color && color !== thing.color && scene.things.filter((other) => other.color === color).length === 1,
    ),
  );
  if (landmark) {
    const gap = (other: Thing): number =>
      Math.min(...other.cells.map((cell) => Math.min(...landmark.cells.map((near) => distance(cell, near)))));
    const name = `the ${landmark.color} {${nounOf(landmark)}|one}`;
    if (rivals.every((rival) => gap(rival) > gap(thing) + 1))
      found.push(
        `the # ${gap(thing) === 1 ? '{next to|touching|beside}' : '{closest to|nearest|near|closer to}'} ${name}`,
      );
  }
  if (rivals.length === 1 && sameCells(rivals[0]!.cells, scene.subject))
    found.push('the other #', 'the other #', 'the other #');
  return found;
}

function withheld(scene: Scene, thing: Thing, noun: string): string | undefined {
  const { color, shape } = thing;
  const pool = scene.things.filter((other) => other !== thing && other.shape === shape && !other.isSection);
  if (scene.wanted.includes('absent')) {
    const missing = need(scene.otherColor(...new Set(scene.things.map((other) => other.color))));
    need(
      color && !pool.some((other) => other.color === color) && !scene.things.some((other) => other.color === missing),
    );
    scene.withholds(
      'absent',
      `[{sorry|oops|my bad|oh} ,] {|i meant|i mean} {the ${color} {one|${noun}}|the ${color} one|${color}}`,
      `{i dont see|there is no|theres no|i cant find} [any] ${missing} {blocks|${noun}}. {which do you mean|which one|what did you mean}?`,
    );
    return `the ${missing} ${noun}`;
  }
  if (!scene.wanted.includes('referent') || sameCells(thing.cells, scene.subject)) return undefined;
  const twins = pool.filter((other) => other.color === color);
  const byColor = color && twins.length && scene.random.chance(0.75);
  const rivals = byColor ? twins : pool;
  if (
    !rivals.length ||
    rivals.some(({ cells }) => sameCells(cells, scene.subject)) ||
    (!byColor && shape === 'block' && scene.things.some((other) => other.shape !== 'block'))
  )
    return undefined;
  const marks =
    color && !twins.length ? [`the ${color} #`, `{the ${color} #|${color}}`] : distinctions(scene, thing, rivals);
  const mark = need(scene.random.pick(marks)).replaceAll('#', `{one|one|one|${noun}}`);
  const answer = scene.random.chance(0.25)
    ? scene.random.say(mark).replace(/^the (.+?)( one)?$/, '$1[$2]')
    : `[{i mean|i meant|use|oh}] ${mark}`;
  const options = `{east one or the west|west one or the east|left one or the right|north one or the south|south one or the north|tall one or the short|${scene.otherColor()} one or the ${scene.otherColor()}} one`;
  const question = `{{there are|i see} ${number(rivals.length + 1)} ${byColor ? color : ''} {towers|blocks|rows|walls|of those}. {the ${options}|which one|which do you mean}?|which ${byColor ? color : ''} ${noun} [do you mean]?|the ${options}?}`;
  scene.withholds('referent', answer, question);
  if (!byColor && !scene.subject.length && pool.length + 1 === scene.things.length && scene.random.chance(0.2))
    return '{it|that|one of them|that one}';
  const tint = byColor ? color : '';
  return `{the ${tint} ${noun}|the ${tint} ${noun}|the ${tint} ${byColor ? '{one|one|}' : noun}|{{a|that} ${tint} ${noun}|one of the ${tint} ${shape === 'shape' ? 'things' : `${shape}s`}}}`;
}

/** Words that single out a thing. */
export function nameOf(scene: Scene, thing: Thing): string {
  const { random, things } = scene;
  const { color, shape, cells } = thing;
  const noun = nounOf(thing);
  const isListed = things.includes(thing);
  const vague = isListed && withheld(scene, thing, noun);
  if (vague) return vague;

  const names: [number, string][] = [];
  if (sameCells(cells, scene.subject)) {
    const just = '{you just|you just|that you just|we just|you|i just}';
    names.push([
      scene.subjectIsBuilt ? 9 : 14,
      shape === 'block' ? '{it|it|that|that one|that block|this}' : `{it|it|it|that|that|that ${noun}|{them|those}}`,
    ]);
    names.push([
      2,
      `{the ${color ?? ''} ${noun} ${just} {built|made|placed|put down|added}|the {new|last|previous} {${noun}|one}|what ${just} {built|made}}`,
    ]);
  }
  if (scene.first.length && sameCells(cells, scene.first))
    names.push([8, `the first {one|${noun}} [{you|we} {built|placed|made|put down}]`]);
  if (!isListed) return random.weighted(need(names.length && names));
  const kin = things.filter((other) => other !== thing && other.color && other.color === color);
  const alike = things.filter((other) => other !== thing && other.shape === shape && !other.isSection);
  const twins = kin.filter((other) => other.shape === shape);
  const mark = (rivals: Thing[], weight: number, words: string): void => {
    const found = random.pick(distinctions(scene, thing, rivals));
    if (found) names.push([weight, found.replaceAll('#', words)]);
  };
  if (color && !kin.length) {
    names.push([
      3,
      shape === 'block'
        ? `the ${color} {one|}`
        : `the ${color} {one|one|${BLOCKS}|${BLOCKS}|{|thing|structure|shape|part}}`,
    ]);
    if (shape !== 'block')
      names.push([
        0.7,
        `the {${number(cells.length)} ${color} ${BLOCKS}|${noun} of [${number(cells.length)}] ${color} ${BLOCKS}}`,
      ]);
    if (shape === 'block') names.push([0.4, color]);
  }
  if (color && !twins.length && (shape !== 'block' || !kin.length))
    names.push([7, `{the|the|the|the|the|the|{that|my|our|the existing|}} ${color} ${noun}`]);
  if (color && shape === 'block' && kin.length && !twins.length)
    names.push([3, `the {single|lone|loose} ${color} ${BLOCK}`]);
  if (color && twins.length && (shape !== 'block' || twins.length === kin.length))
    mark(twins, 8, `${color} {${noun}|${noun}|one}`);
  if (
    !thing.isSection &&
    (shape !== 'block' || alike.length === things.length - 1) &&
    (shape !== 'shape' || things.length < 3)
  ) {
    if (!alike.length) names.push([6, `{the|the|the|the|{that|this|my}} ${noun}`]);
    else
      mark(
        alike,
        twins.length || !color ? 8 : 4,
        alike.length === things.length - 1 ? `{${noun}|${noun}|${noun}|one}` : noun,
      );
  }
  if (thing.isWhole && things.filter(({ isWhole }) => isWhole).length === 1)
    names.push([
      color ? 1.5 : 4,
      shape === 'block' ? '{it|that}' : '{it|that|the [existing] structure|the {whole thing|shape|figure|build}}',
    ]);
  if (!scene.pointed && (thing.isWhole || shape === 'block') && random.chance(names.length ? 0.05 : 0.4)) {
    scene.pointAt(random.pick(cells));
    return shape === 'block' ? `{this|that} {one|${BLOCK}|} [here]` : `{this|that} [${color ?? ''}] ${noun} [here]`;
  }
  return random.weighted(need(names.length && names));
}
