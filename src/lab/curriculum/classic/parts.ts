// Words for one block, for part of a thing, and for several things.

import { ORDINALS } from '../../../../agent/dialog/words.js';
import { AXES, type Axis, type Cell, cellKey, distance, SIDES, shift } from '../../../../agent/world/cell.js';
import { boundsOf } from '../../../../agent/world/pieces.js';
import { nameOf } from './references.js';
import { need, type Scene, type Thing } from './scene.js';
import { BLOCK, BLOCKS, cornerName, number, TOWER, wayOf } from './wording.js';

export interface Named {
  cells: Cell[];
  text: string;
}

/** Some blocks to pick from, as "the top # of the tower" or "the top red #" words them. */
function anySource(scene: Scene): {
  cells: Cell[];
  word: (before: string, noun: string, after?: string) => string;
  thing?: Thing;
} {
  const kind = scene.random.next();
  if (kind < 0.5) {
    const thing = scene.thing(({ cells }) => cells.length > 1);
    const name = nameOf(scene, thing);
    const link = '{of|of|of|of|{in|on|from|off}}';
    return {
      thing,
      cells: thing.cells,
      word: (before, noun, after = '') => `the ${before} ${noun} ${after} ${link} ${name}`,
    };
  }
  const color = kind < 0.8 ? scene.thing((thing) => thing.color).color : undefined;
  return {
    cells: scene.grid.cells(color),
    word: (before, noun, after = '') => `{the|the|the|the|the|} ${before} ${color ?? ''} ${noun} ${after}`,
  };
}

const layersOf = (cells: Cell[], axis: Axis, sign: number): Cell[][] =>
  [...new Set(cells.map((cell) => cell[axis]))]
    .sort((a, b) => sign * (b - a))
    .map((value) => cells.filter((cell) => cell[axis] === value));

function anyEnd(scene: Scene, cells: Cell[], not?: Axis) {
  const { size } = boundsOf(need(cells.length > 1 && cells));
  const axis = need(
    scene.random.pick(
      ([0, 1, 1, 2] as const)
        .filter((candidate) => size[candidate] > 1 && candidate !== not)
        .map((value) => ({ value })),
    ),
  ).value;
  const way = wayOf(scene, axis, scene.random.chance(axis === 1 ? 0.65 : 0.5) ? 1 : -1);
  return { way, layers: layersOf(cells, axis, way.sign) };
}

/** One block, by name or by its place among others. */
export function anyBlock(scene: Scene): { cell: Cell; text: string } {
  const { random, grid } = scene;
  const kind = random.next();
  if (kind < 0.04) {
    const cell = need(random.pick(grid.cells()));
    scene.pointAt(cell);
    return { cell, text: `{this|this|that} {one|${BLOCK}|${grid.get(cell)} ${BLOCK}} [here]` };
  }
  if (kind < 0.07 && scene.subject.length > 1)
    return { cell: scene.subject.at(-1)!, text: `the last {one|${BLOCK}} {you placed|you put down|placed|you added|}` };
  if (scene.wanted.includes('referent') && kind > 0.75) {
    const thing = scene.thing(({ shape }) => ['row', 'floor', 'ring', 'tower'].includes(shape));
    const way = wayOf(scene, AXES.find((axis) => thing.size[axis] > 1)!, random.pick([-1, 1]));
    const other = wayOf(scene, 2, random.pick([-1, 1]));
    const isLine = thing.shape === 'row' || thing.shape === 'tower';
    const end = (way.sign > 0 ? thing.max : thing.min).with(
      2,
      (isLine ? (way.sign > 0 ? thing.max : thing.min) : other.sign > 0 ? thing.max : thing.min)[2],
    ) as Cell;
    scene.withholds(
      'referent',
      `{the|the|} ${isLine ? way.most : cornerName(way.sign, other.sign)} {one|one|}`,
      isLine ? '{which end|which one|which block}?' : '{which corner|which one}?',
    );
    const part =
      thing.shape === 'row'
        ? `{the end [${BLOCK}]|one end|a ${BLOCK}}`
        : isLine
          ? `{a ${BLOCK}|one of the ${BLOCKS}}`
          : `{a|the|one} corner [${BLOCK}]`;
    return {
      cell: end,
      text: `${part} ${(scene.things.length > 1 && thing.color) || random.chance(0.6) || !part.includes('block') ? `of ${nameOf(scene, thing)}` : ''}`,
    };
  }
  if (kind > 0.9 && kind <= 0.93) {
    const [one, other] = [scene.thing(({ shape }) => shape === 'block'), scene.thing(({ shape }) => shape === 'block')];
    const cell = one.min.map((value, axis) => (value + other.min[axis]!) / 2) as Cell;
    need(distance(one.min, other.min) === 2 && cell.every(Number.isInteger) && grid.get(cell));
    return { cell, text: `the {${BLOCK}|one} [thats] between ${nameOf(scene, one)} and ${nameOf(scene, other)}` };
  }
  if (kind < 0.45 && scene.things.some(({ shape }) => shape === 'block')) {
    const thing = scene.thing(({ shape }) => shape === 'block');
    return { cell: thing.min, text: nameOf(scene, thing) };
  }
  if (kind > 0.93) {
    const base = scene.thing(({ shape }) => shape === 'block');
    const side = need(random.pick(SIDES.filter((step) => grid.get(shift(base.min, step)))));
    const axis = AXES.find((candidate) => side[candidate])!;
    const cell = shift(base.min, side);
    return {
      cell,
      text: `the [${grid.get(cell)}] ${BLOCK} [{thats|that is|directly}] ${wayOf(scene, axis, side[axis]).of} ${nameOf(scene, base)}`,
    };
  }
  const { cells, word, thing } = anySource(scene);
  const { way, layers } = anyEnd(scene, cells);
  const noun = thing ? `{${BLOCK}|${BLOCK}|${BLOCK}|${thing.color ?? ''} ${BLOCK}}` : BLOCK;
  const style = random.next();
  if (style < 0.17) {
    const { min, max } = boundsOf(cells);
    const centre = min.map((value, axis) => (value + max[axis]!) / 2) as Cell;
    const cell = need(centre.every(Number.isInteger) && cells.find((other) => cellKey(other) === cellKey(centre)));
    return { cell, text: word('{middle|middle|center|{central|middlemost}}', thing ? `{${noun}|${noun}|}` : noun) };
  }
  if (style < 0.35 && layers.length > 2 && layers.every((layer) => layer.length === 1)) {
    const rank = random.int(1, Math.min(4, layers.length - 1));
    const ordinal = `{${ORDINALS[rank]}|${ORDINALS[rank]}|${rank + 1}${['nd', 'rd', 'th', 'th'][rank - 1]}}`;
    const text = `{${word(ordinal, `{${noun}|${noun}|}`, `from the ${way.side}`)}|${word(ordinal, noun, `from the ${way.side}`)}|${word(`${ordinal} ${way.axis === 1 ? (way.sign > 0 ? 'highest' : 'lowest') : way.most}`, noun)}}`;
    return { cell: layers[rank]![0]!, text };
  }
  if (layers[0]!.length === 1) {
    const isEnd = thing && way.axis !== 1 && random.chance(0.5);
    const after =
      way.axis === 1
        ? `{at|on} the [very] ${way.sign > 0 ? 'top' : 'bottom'}`
        : `{on|at} the [far] ${way.side} [{side|end}]`;
    return {
      cell: layers[0]![0]!,
      text: isEnd ? word(way.side, 'end [block]') : random.chance(0.85) ? word(way.most, noun) : word('', noun, after),
    };
  }
  const second = anyEnd(scene, layers[0]!, way.axis);
  if (style > 0.85 && second.layers.length === layers[0]!.length && layers[0]!.length % 2)
    return {
      cell: second.layers[(second.layers.length - 1) / 2]![0]!,
      text: `{${word(`${way.side} {middle|center}`, noun)}|the {middle|center} [${BLOCK}] of ${word(way.side, way.axis === 1 ? 'row' : '{side|edge}')}}`,
    };
  const cell = need(second.layers[0]!.length === 1 && second.layers[0]![0]);
  const [first, other] =
    way.axis === 1 || (way.axis === 2 && second.way.axis === 0) ? [way, second.way] : [second.way, way];
  const both =
    first.axis === 2 ? cornerName(other.sign, first.sign) : `{${first.side} ${other.side}|${first.most} ${other.most}}`;
  return {
    cell,
    text: `{${word(both, thing ? `{corner|corner ${BLOCK}|${noun}}` : noun)}|${word(both, noun)}|${word(second.way.most, noun, `{on|in|at} the ${way.side} [${way.axis === 1 ? 'row' : 'side'}]`)}}`,
  };
}

/** Several blocks that are part of something: "the top two", "the bottom row", "the corners". */
export function anyPart(scene: Scene): Named {
  const { random, grid } = scene;
  const { cells, word, thing } = anySource(scene);
  const { way, layers } = anyEnd(scene, cells);
  const isLine = layers.every((layer) => layer.length === 1);
  const slice = isLine
    ? BLOCK
    : way.axis === 1
      ? '{row|row|layer|level}'
      : boundsOf(cells).size[1] > 1
        ? '{column|column|side|end|edge}'
        : '{row|side|edge}';
  const style = random.next();
  if (style < 0.08 && thing && !thing.color) {
    const color = grid.get(random.pick(cells));
    return {
      cells: cells.filter((cell) => grid.get(cell) === color),
      text: `[all] ${word(color!, `{${BLOCKS}|${BLOCKS}|part}`)}`,
    };
  }
  if (style < 0.18 && thing && layers.length > 2) {
    if (isLine)
      return {
        cells: [layers[0]![0]!, layers.at(-1)![0]!],
        text:
          way.axis === 1
            ? word('top and [the] bottom', BLOCKS)
            : `{${word('{two|2|}', '{ends|end blocks}')}|${word('', 'ends').replace('the', 'both')}}`,
      };
    need(['floor', 'wall', 'ring', 'frame'].includes(thing.shape) && cells.length > 6);
    const corners = cells.filter((cell) =>
      AXES.every((axis) => cell[axis] === thing.min[axis] || cell[axis] === thing.max[axis]),
    );
    return { cells: corners, text: `[all] ${word('[{four|4}]', '{corners|corners|corner blocks}')}` };
  }
  if (style < 0.28 && layers.length > 2) {
    const margin = random.int(1, Math.floor((layers.length - 1) / 2));
    const middle = layers.slice(margin, -margin);
    need(isLine ? middle.length > 1 : middle.length === 1);
    return {
      cells: middle.flat(),
      text: isLine
        ? word(`{middle ${number(middle.length)}|${number(middle.length)} {middle|center}}`, BLOCKS)
        : word(
            '{middle|center}',
            way.axis === 1
              ? slice
              : boundsOf(cells).size[1] > 1
                ? 'column'
                : `row ${way.axis ? '{east to west|left to right}' : '{north to south|front to back}'}`,
          ),
    };
  }
  if (style < 0.33 && layers.length % 2 === 0 && layers.length > 2)
    return { cells: layers.slice(0, layers.length / 2).flat(), text: word(way.side, 'half') };
  if (style < 0.37 && isLine && layers.length > 3 && thing)
    return {
      cells: layers.filter((_, index) => index % 2 === 0).flat(),
      text: `${word('', BLOCK).replace('the', 'every {other|second}')} {,|} starting {from|at|with} the ${way.side}`,
    };
  if (!isLine && style < 0.48 && layers.length > 2) {
    const rank = random.int(1, Math.min(2, layers.length - 1));
    return { cells: layers[rank]!, text: word(ORDINALS[rank]!, slice, `from the ${way.side}`) };
  }
  const depth = isLine ? random.int(2, Math.max(2, Math.min(5, layers.length - 1))) : random.chance(0.8) ? 1 : 2;
  const part = layers.slice(0, depth).flat();
  need(part.length < cells.length && part.length > 1);
  const noun = `{${BLOCKS}|${BLOCKS}|${thing || cells.length === grid.cells().length ? '' : BLOCKS}}`;
  const counted = word(`{${way.most} ${number(part.length)}|${number(part.length)} ${way.most}}`, noun);
  const placed = word(
    number(part.length),
    noun,
    `{on|at|from} the ${way.side} ${way.axis === 1 ? '' : '[{side|end}]'}`,
  );
  if (isLine || random.chance(0.25)) return { cells: part, text: random.chance(0.75) ? counted : placed };
  if (depth > 1)
    return {
      cells: part,
      text: word(`${way.side} ${number(depth)}`, way.axis === 1 ? '{rows|layers|levels}' : '{columns|rows}'),
    };
  return {
    cells: part,
    text: random.chance(0.75) ? word(`[{whole|entire}] ${way.side}`, slice) : word(way.most, BLOCKS),
  };
}

export function allOfColor(scene: Scene): Named {
  const { color } = scene.thing((thing) => thing.color);
  const cells = scene.grid.cells(color);
  need(cells.length > 1);
  const counted =
    cells.length === 2
      ? `{both|both of the|the two} ${color} ${BLOCKS}`
      : `{the|all} ${number(cells.length)} ${color} ${BLOCKS}`;
  return {
    cells,
    text: `{{all the|all the|all|all of the|the|the} ${color} {${BLOCKS}|${BLOCKS}|${BLOCKS}|{|stuff}}|{all the|all|the} ${color} ${BLOCKS}|{every [single] ${color} ${BLOCK}|{everything|anything} [thats] ${color}|${counted}|${counted}}}`,
  };
}

/** Any blocks that can be removed or recoloured, in groups that are named one after another. */
export function anyBlocks(scene: Scene): { groups: Cell[][]; text: string } {
  const { random, grid } = scene;
  const single = ({ cells, text }: Named) => ({ groups: [cells], text });
  const kind = random.next();
  if (kind < 0.27) {
    const thing = scene.thing();
    return { groups: [thing.cells], text: nameOf(scene, thing) };
  }
  if (kind < 0.47) {
    const { cell, text } = anyBlock(scene);
    return { groups: [[cell]], text };
  }
  if (kind < 0.66) return single(anyPart(scene));
  if (kind < 0.72) {
    const mark = scene.thing(({ color }) => color);
    const way = random.chance(0.6) ? wayOf(scene, 1, random.pick([1, 1, -1])) : wayOf(scene, 0, random.pick([-1, 1]));
    const beyond = grid
      .cells()
      .filter((cell) => way.sign * (cell[way.axis] - (way.sign > 0 ? mark.max : mark.min)[way.axis]) > 0);
    const isStacked = beyond.every(
      (cell) => way.axis === 0 || mark.cells.some((own) => own[0] === cell[0] && own[2] === cell[2]),
    );
    const where =
      way.axis === 1 ? (way.sign > 0 ? '{above|above|on top of|over|higher than}' : '{below|under|beneath}') : way.of;
    return single({
      cells: need(isStacked && beyond),
      text: `{everything|all the ${BLOCKS}|the ${BLOCKS}|whatever is} ${where} ${nameOf(scene, mark)}`,
    });
  }
  if (kind < 0.8) return single(allOfColor(scene));
  if (kind < 0.825)
    return single({
      cells: grid.cells(),
      text: `{everything|everything|all the ${BLOCKS}|it all|all of it|every [single] block|the whole {thing|lot|build}|all blocks}`,
    });
  if (kind < 0.855) {
    const colors = random.shuffled([...new Set(grid.blocks().map((block) => block[3]))]);
    need(colors.length > 1);
    return {
      groups: [grid.cells(colors[0]), grid.cells(colors[1])],
      text: `{all the|the|all} ${colors[0]} [${BLOCKS}] and [{the|all the}] ${colors[1]} ${BLOCKS}`,
    };
  }
  if (kind < 0.885) {
    const [first, second] = [scene.thing(({ color }) => color), scene.thing(({ color }) => color)];
    need(!first.cells.some((cell) => second.cells.some((other) => !distance(cell, other))));
    return { groups: [first.cells, second.cells], text: `${nameOf(scene, first)} and [also] ${nameOf(scene, second)}` };
  }
  if (kind < 0.915) {
    const shape = random.pick(['tower', 'tower', 'row', 'wall'] as const);
    const all = scene.things.filter((thing) => thing.shape === shape && !thing.isSection);
    const amount =
      need(all.length > 1) && all.length === 2
        ? '{both|both of the|the|the two}'
        : `{all the|all|the|all ${number(all.length)}}`;
    if (shape !== 'tower' || random.chance(0.5))
      return { groups: [all.flatMap(({ cells }) => cells)], text: `${amount} ${shape}s` };
    const way = wayOf(scene, 1, random.chance(0.75) ? 1 : -1);
    return {
      groups: [all.map(({ min, max }) => (way.sign > 0 ? max : min))],
      text: `the ${way.side} {${BLOCK}|${BLOCKS}} {of|from|off|on} {{each|every} ${TOWER}|${amount} towers}`,
    };
  }
  const color = scene.thing((thing) => thing.color).color;
  const spared = random.weighted<() => Named>([
    [3, () => ({ cells: grid.cells(color), text: `{the ${color} {${BLOCKS}|}|${color}}` })],
    [2, () => ((thing) => ({ cells: thing.cells, text: nameOf(scene, thing) }))(scene.thing())],
    [1, () => ((block) => ({ cells: [block.cell], text: block.text }))(anyBlock(scene))],
    [1, () => anyPart(scene)],
  ])();
  const kept = new Set(spared.cells.map(cellKey));
  const text = `{everything|everything|all the ${BLOCKS}|all|it all|every block} {but|except|except for|{apart from|other than|besides|that isnt|thats not|, but leave|, but keep|but not}} ${spared.text}`;
  return { groups: [grid.cells().filter((cell) => !kept.has(cellKey(cell)))], text };
}
