// Instructions that lean on the step before: repeating it, going on with it, or adding to what it made.

import { shapeCells } from '../../../../agent/program/strokes.js';
import { AXES, type Cell, distance, shift } from '../../../../agent/world/cell.js';
import { RADIUS } from '../../../../agent/world/classic.js';
import { boundsOf, boxCells } from '../../../../agent/world/pieces.js';
import type { Goal } from '../goals.js';
import { carry, recolored } from './carrying.js';
import { built, moved, NO } from './corrections.js';
import { anyBlocks } from './parts.js';
import { anySpot, isSlim, located } from './places.js';
import { nameOf, nounOf } from './references.js';
import { resized } from './resizing.js';
import { type Clause, need, type Rule, type Scene, sameCells, thingOf } from './scene.js';
import { column } from './sizes.js';
import {
  alongAxis,
  anyWay,
  BLOCKS,
  BUILD,
  blocksOf,
  colorAnswer,
  countAnswer,
  number,
  PUT,
  REMOVE,
  spaces,
  TALL,
  tintOf,
  UP,
  wayOf,
} from './wording.js';

const SAME = '{[do] the same [thing]|[do] the same|same [thing]|same again|do {that|it} again|repeat that|ditto|again}';

function again(scene: Scene): Clause {
  const thing = built(scene);
  const { color, text: tint } = recolored(scene, thing);
  const spot = anySpot(scene);
  const what = `{${SAME}|[${PUT}] {another|another one|another one|one more|a second one|another ${nounOf(thing)}|one like it|one of those}}`;
  const goal: Goal = thing.color
    ? scene.place(column(spot.cell, need(isSlim(thing)) && thing.size[1]), color ?? thing.color)
    : carry(
        scene,
        'copy',
        thing.cells,
        (cell) => shift(cell, shift(spot.cell, thing.min, -1)),
        need(isSlim(thing)) && color,
      );
  return { text: `${what} ${spot.text} ${tint}`, goals: [goal] };
}

function otherCorners(scene: Scene): Clause {
  const thing = scene.thing(
    (other) => isSlim(other) && other.color && Math.abs(other.min[0] * other.min[2]) === RADIUS ** 2 && !other.min[1],
  );
  const feet = [-RADIUS, RADIUS]
    .flatMap((z) => [-RADIUS, RADIUS].map((x): Cell => [x, 0, z]))
    .filter((cell) => distance(cell, thing.min));
  const what = sameCells(thing.cells, scene.subject)
    ? `{${SAME}|copy {it|that}|${PUT} one}`
    : `{copy|repeat|duplicate} ${nameOf(scene, thing)}`;
  return {
    text: `${what} {in|in|to|for|on} {the other [{three|3}] corners|{each|every} other corner|all the other corners|the remaining corners}`,
    goals: [
      scene.place(
        feet.flatMap((foot) => column(foot, thing.size[1])),
        thing.color!,
      ),
    ],
  };
}

/** After a move: further, back, or off in another direction. */
function movedOn(scene: Scene): Clause {
  const thing = built(scene);
  const step = need(scene.step);
  const axis = need(AXES.filter((other) => step[other]).length === 1) && AXES.find((other) => step[other])!;
  const way = wayOf(scene, axis, step[axis]);
  const [far, own] = [scene.random.int(1, 2), Math.abs(step[axis])];
  const aside = anyWay(scene, (other) => other.axis !== axis);
  const [text, by] = scene.random.weighted<[string, Cell]>([
    [
      3,
      [
        `{${number(far)} more|${number(far)} further|another ${number(far)}|keep going, ${number(far)} more|not far enough, ${number(far)} more|a bit more, ${spaces(far)}}`,
        shift([0, 0, 0], way.step, far),
      ],
    ],
    [1, ['{again|do {that|it} again|same again|once more}', step]],
    [
      own > far ? 3 : 0,
      [
        `{{too far|thats too far|overshot|too much}, [{go|move it|bring it|come}] {back ${number(far)}|${number(far)} back}|${NO} back ${spaces(far)}}`,
        shift([0, 0, 0], way.step, -far),
      ],
    ],
    [
      1.5,
      [
        `${NO} {{the other way|wrong way|other direction}|i meant ${wayOf(scene, axis, -way.sign).short} [, not ${way.short}]}`,
        shift([0, 0, 0], step, -2),
      ],
    ],
    [
      1.5,
      [`${NO} {i meant|i said|make that} ${spaces(own + far)} [, not ${number(own)}]`, shift([0, 0, 0], way.step, far)],
    ],
    [
      2,
      [
        `[{good|close|ok|almost}] {now|and|then|and now} ${spaces(far)} ${aside.short}`,
        shift([0, 0, 0], aside.step, far),
      ],
    ],
  ]);
  return { text, goals: moved(scene, thing, by) };
}

function spun(scene: Scene): Clause {
  const thing = scene.thing(
    ({ shape, color, size }) => color && (shape === 'row' || shape === 'wall') && (size[0] * size[2]) % 2,
  );
  const axis = thing.size[0] > 1 ? 2 : 0;
  const [x, z] = [(thing.min[0] + thing.max[0]) / 2, (thing.min[2] + thing.max[2]) / 2];
  const cells = thing.cells.map((cell): Cell => [x + cell[2] - z, cell[1], z + cell[0] - x]);
  const isAside = (cell: Cell): boolean => cell[0] !== x || cell[2] !== z;
  const name = nameOf(scene, thing);
  const corrected =
    sameCells(thing.cells, scene.subject) && !x && !z
      ? `|${NO} {i meant|make it|it should be|have it} ${alongAxis(axis)} [instead]`
      : '';
  const text = `{{rotate|turn|spin} ${name} {90 degrees|a quarter turn|so its ${alongAxis(axis)}} [{around|about} its {center|middle}]${corrected.repeat(3)}}`;
  return {
    text,
    goals: [{ op: 'remove', cells: thing.cells.filter(isAside) }, scene.place(cells.filter(isAside), thing.color!)],
  };
}

function regrown(scene: Scene): Clause {
  const thing = scene.thing(
    ({ shape, color, size }) => shape === 'floor' && color && size[0] === size[2] && size[0] % 2,
  );
  const name = nameOf(scene, thing);
  const side = thing.size[0];
  const rim = (margin: number): Cell[] =>
    shapeCells('outline', shift(thing.min, [-margin, 0, -margin]), shift(thing.max, [margin, 0, margin]));
  const to = (size: number): string => `{${size}x${size}|${size} by ${size}}`;
  return scene.random.weighted<() => Clause>([
    [
      2,
      () => ({
        text: `{[{bigger|too small},] make ${name} ${to(side + 2)} [instead]|{grow|expand|enlarge|extend} ${name} {to ${to(side + 2)}|by {one|1} {on every side|all around|in every direction}}}`,
        goals: [scene.place(rim(1), thing.color!)],
      }),
    ],
    [
      1,
      () => ({
        text: `{[{smaller|too big},] make ${name} ${to(need(side > 3) && side - 2)} [instead]|shrink ${name} to ${to(side - 2)}|${REMOVE} the {outer ring|border|edge|outline|rim} of ${name}}`,
        goals: [{ op: 'remove', cells: rim(0) }],
      }),
    ],
    [
      1,
      () =>
        ((color) => ({
          text: `{make|paint|turn} the {outer ring|border|edge|outline|rim|edges} of ${name} ${color}`,
          goals: [{ op: 'paint' as const, cells: rim(0), color }],
        }))(scene.otherColor(thing.color)),
    ],
    [
      sameCells(thing.cells, scene.subject) ? 2 : 0,
      () => ({
        text: `${NO} {i meant|i wanted|it should be|make it} {hollow|{just|only} the {outline|border|edge}|a ring|empty inside} [, not {solid|filled in}]`,
        goals: [{ op: 'remove', cells: boxCells(shift(thing.min, [1, 0, 1]), shift(thing.max, [-1, 0, -1])) }],
      }),
    ],
  ])();
}

/** On whatever the step before made, be it one thing or several. */
function topped(scene: Scene): Clause {
  const cells = need(scene.subject.length > 1 && scene.subject)
    .map((cell) => shift(cell, UP.step))
    .filter((cell) => scene.grid.isFree(cell));
  const { word, color, tail } = tintOf(scene);
  const isLayer =
    cells.length === boxCells(boundsOf(need(cells.length > 1 && cells)).min, boundsOf(cells).max).length &&
    boundsOf(cells).size[1] === 1;
  const noun = nounOf(thingOf(scene.grid, cells));
  const text = isLayer
    ? `[${PUT}] {a ${word} {${noun}|layer|one}|{a layer|another layer} of ${word || 'blocks'}|${blocksOf(cells.length, word)}|${word} ${BLOCKS}} {on top|on top of {it|that|them|those}|on {it|that}|above {it|that}}`
    : `{[${PUT}] ${blocksOf(1, word)} {on|on top of} {each|each one|each of them|every one|all of them|${cells.length === 2 ? 'both' : 'each'}}|{top|cap} {each|them|each one|them all} with ${blocksOf(1, word)}}`;
  return { text: `${text} ${tail}`, goals: [scene.place(cells, color)] };
}

function dyed(scene: Scene): Clause {
  const color = scene.otherColor(scene.grid.get(need(scene.subject[0])));
  return {
    text: `[also] {make|paint|turn|color} {it|it|them|that} ${color} [too]`,
    goals: [{ op: 'paint', cells: need(scene.step && scene.subject), color }],
  };
}

/** The wrong blocks were removed. */
function removedInstead(scene: Scene): Clause {
  const back = scene.place(scene.emptied, need(scene.emptiedColor));
  const { groups, text } = anyBlocks(scene);
  const said = `{no,|oops,|wrong one,|not that,} {put {it|that|them} back and ${REMOVE} ${text} [instead]|i meant ${text}|i meant ${text}}`;
  return { text: said, goals: [...groups.map((cells): Goal => ({ op: 'remove', cells })), back] };
}

/** A complaint that does not say what would be right. */
function complaint(scene: Scene): Clause {
  const thing = built(scene);
  const [color, way, by] = [scene.otherColor(thing.color), anyWay(scene), scene.random.pick([-2, -1, 1, 2, 3])];
  if (scene.withholds('color', colorAnswer(color)))
    return {
      text: `${NO} {wrong color|i dont like {that|the} color|not ${need(thing.color)}|change the color|a different color [please]}`,
      goals: [{ op: 'paint', cells: thing.cells, color }],
    };
  if (scene.withholds('direction', way.short))
    return {
      text: `${NO} {its off by one|move it over [by] one|shift it one block|one over}`,
      goals: moved(scene, thing, way.step),
    };
  if (
    scene.withholds(
      'count',
      `{${countAnswer(Math.abs(by), by > 0 ? 'more' : 'less')}|make it ${number(thing.size[1] + by)} ${TALL}}`,
      '{by how much|by how many [blocks]}?',
    )
  )
    return {
      text: `${NO} ${by > 0 ? '{too short|taller|higher|not tall enough|keep going|more}' : '{[{way|much}] too {tall|high}|shorter|not so tall|lower}'}`,
      goals: [resized(scene, need(thing.shape === 'tower' && thing), UP, by)],
    };
  const { cell, text } = anySpot(scene);
  need(isSlim(thing) && scene.withholds('location', need(text)));
  if (scene.random.chance(0.5))
    return {
      text: '[{build|make|add|now}] {another one|another one|another one like that|a second one|a copy of it}',
      goals: [scene.place(column(cell, thing.size[1]), need(thing.color))],
    };
  return {
    text: `${NO} {not there|wrong {place|spot}|put it somewhere else|its in the wrong place|move it [somewhere else]}`,
    goals: moved(scene, thing, shift(cell, thing.min, -1)),
  };
}

function roof(scene: Scene): Clause {
  const pillars = scene.things.filter(({ shape, isWhole }) => shape === 'tower' && isWhole);
  need((pillars.length === 4 || pillars.length === 2) && pillars.every(({ max }) => max[1] === pillars[0]!.max[1]));
  const { min, max, size } = boundsOf(pillars.map((pillar) => shift(pillar.max, UP.step)));
  const { word, color, tail } = tintOf(scene);
  const noun =
    pillars.length === 4
      ? `[flat] [${size[0]}x${size[2]}] ${word} {roof|roof|platform|ceiling|table top}`
      : `${word} {beam|lintel|bridge|roof|bar}`;
  need(pillars.length === 4 || size[0] === 1 || size[2] === 1);
  return {
    text: `${BUILD} a ${noun} ${located(scene, `{on|on top of|over|across|resting on} the [${number(pillars.length)}] {pillars|towers|posts|columns}`)} ${tail}`,
    goals: [scene.place(boxCells(min, max), color)],
  };
}

export const COMPLAINT_RULE: Rule = [1, complaint];
/** For the turn after a build. */
export const SEQUEL_RULES: Rule[] = [
  [6, again],
  [0.8, otherCorners],
  [3, movedOn],
  [1, spun],
  [1.5, regrown],
  [1.5, topped],
  [1.2, removedInstead],
];
/** For a later clause of the same line. */
export const CONTINUING_RULES: Rule[] = [
  [14, again],
  [3, otherCorners],
  [60, topped],
  [25, dyed],
];
export const STANDALONE_RULES: Rule[] = [
  [0.3, otherCorners],
  [0.3, spun],
  [0.5, regrown],
  [1.2, roof],
];
