// Removing and recolouring, and how often each edit is asked for.
import { AXES, type Cell, shift } from '../../../../agent/world/cell.js';
import { boxCells } from '../../../../agent/world/pieces.js';
import type { Goal } from '../goals.js';
import { copy, mirror, move } from './carrying.js';
import { anyBlocks } from './parts.js';
import { isSlim } from './places.js';
import { nameOf } from './references.js';
import { heighten, lengthen, levelled, removal, resized } from './resizing.js';
import { type Clause, need, type Rule, type Scene, sameCells, type Thing } from './scene.js';
import { column } from './sizes.js';
import { BLOCK, BLOCKS, blocksOf, colorAnswer, number, PUT, REMOVE, TALL, TOWER, wayOf, ZONE } from './wording.js';

function remove(scene: Scene): Clause {
  const { groups, text } = anyBlocks(scene);
  const others = `{take ${text} {away|off|out|down}|{knock|tear} ${text} down|${text} {has to go|can go|should go|needs to go|, get rid of it|, remove it|gone}|i dont {want|need|like} ${text} [anymore] [, {remove it|get rid of it|take it away}]|make ${text} {disappear|go away}|no more ${text}|${text} {off|out|away}}`;
  return { text: scene.random.chance(0.88) ? `${REMOVE} ${text}` : others, goals: groups.map(removal) };
}

function keep(scene: Scene): Clause {
  const kept = scene.thing(({ color }) => color);
  const name = nameOf(scene, kept);
  if (scene.random.chance(0.35)) {
    const rest = scene.grid.cells().filter((cell) => !kept.cells.some((own) => own.join() === cell.join()));
    return {
      text: `{{keep|leave} {only|just} ${name}|{only|just} keep ${name}|{keep|leave} ${name} {and|,|but} ${REMOVE} {the rest|everything else}}`,
      goals: [removal(rest)],
    };
  }
  const gone = scene.thing((thing) => thing.color && thing.cells !== kept.cells && !sameCells(thing.cells, kept.cells));
  const other = nameOf(scene, gone);
  const spare = `{{leave|keep} ${name} [{alone|as it is|there}]|dont {touch|remove|break|change} ${name}}`;
  return {
    text: `{${spare} {,|but|and|, just|.} ${REMOVE} ${other}|${REMOVE} ${other} {{,|but|and} ${spare}|, not ${name}|but not ${name}}}`,
    goals: [removal(gone.cells)],
  };
}

const clear = (scene: Scene): Clause => ({
  text: `{{clear|wipe|empty|reset|clean up|clear out} {the [whole] ${ZONE}|everything|it all}|start {over|again|from scratch|fresh}|{tear|knock} {it all|everything} down|clean slate}`,
  goals: [removal(scene.grid.cells())],
});

function paintPhrase(text: string, color: string): string {
  return `{{make|make|turn|paint|color|recolor|{dye|repaint}} ${text} ${color}|{change|change|switch|turn|recolor|convert|swap} ${text} {to|to|into} ${color} [${BLOCKS}]|{replace|replace|replace|swap|swap out|exchange|switch out|substitute} ${text} {with|with|for} {${color}|${color} ${BLOCKS}|a ${color} {one|${BLOCK}}}|{${text} {should|needs to|has to} be ${color}|i want ${text} [to be] ${color}|change the color of ${text} to ${color}|${REMOVE} ${text} and {replace {it|them} with ${color} [${BLOCKS}]|put ${color} [${BLOCKS}] {in its place|in their place|there instead|instead}}|{use|put} ${color} instead of ${text}|can ${text} be ${color}|${text} {,|to|} ${color}|${text} , make {it|them} ${color}}} [instead]`;
}

function paint(scene: Scene): Clause {
  const { groups, text } = anyBlocks(scene);
  const color = scene.otherColor(scene.grid.get(need(groups[0]![0])));
  const goals = groups.map((cells): Goal => ({ op: 'paint', cells, color }));
  const model =
    scene.random.chance(0.25) && !scene.wanted.length && scene.things.find((thing) => thing.color === color);
  if (model)
    return { text: `{make|paint|turn} ${text} {the same color as|match|the color of} ${nameOf(scene, model)}`, goals };
  if (!scene.withholds('color', colorAnswer(color))) return { text: paintPhrase(text, color), goals };
  return {
    text: `{{recolor|repaint|change the color of|paint} ${text}|{make|paint} ${text} {a different|another|a new} color|${paintPhrase(text, '{pink|black|white|brown|gray|gold|cyan}')}}`,
    goals,
  };
}

function swap(scene: Scene): Clause {
  const [first, second] = [scene.thing(({ color }) => color), scene.thing(({ color }) => color)];
  need(first.color !== second.color);
  const byColor = scene.random.chance(0.5);
  const text = byColor
    ? `{swap|switch|exchange|flip} {the|} ${first.color} and [the] ${second.color} [{${BLOCKS}|colors|around}]`
    : `{swap|switch|exchange} the colors of ${nameOf(scene, first)} and ${nameOf(scene, second)}`;
  const cellsOf = (thing: Thing): Cell[] => (byColor ? scene.grid.cells(thing.color) : thing.cells);
  return {
    text,
    goals: [
      { op: 'paint', cells: cellsOf(first), color: second.color },
      { op: 'paint', cells: cellsOf(second), color: first.color },
    ],
  };
}

function hollow(scene: Scene): Clause {
  const thing = scene.thing(
    ({ shape, size }) => ['floor', 'wall', 'box'].includes(shape) && size.every((side) => side !== 2),
  );
  const name = nameOf(scene, thing);
  const inset = AXES.map((axis) => Number(thing.size[axis] > 1)) as Cell;
  const inside = boxCells(shift(thing.min, inset), shift(thing.max, inset, -1));
  if (thing.shape === 'wall' && scene.random.chance(0.4)) {
    const foot = need(
      ((cell) => cell.every(Number.isInteger) && cell)([
        (thing.min[0] + thing.max[0]) / 2,
        thing.min[1],
        (thing.min[2] + thing.max[2]) / 2,
      ] as Cell),
    );
    const height = scene.random.chance(0.8) ? 2 : 1;
    return {
      text: `{make|cut|knock out|open|punch|carve} a {${number(height)} ${TALL}|1x${height}|1 wide ${height} ${TALL}} {door|doorway|opening|hole|gap} {in|at} the {bottom middle|middle|bottom center} of ${name} [{at the bottom|at ground level}]`,
      goals: [removal(column(foot, height))],
    };
  }
  const hole = inside.length === 1 ? `|{punch|make|cut|poke} a {hole|window} in the {middle|center} of ${name}` : '';
  const text = `{hollow out ${name}|{hollow ${name} out|make ${name} hollow|empty out ${name}}|{${REMOVE}|scoop out|carve out|empty} the {inside|interior|inner blocks|insides} of ${name}${hole}} [, {leave|keep|leaving} {just|only|} the {outline|border|outside|edges|shell|frame|outer ring}]`;
  return { text, goals: [removal(inside)] };
}

/** "Remove two of the red blocks" does not say which. */
function removeSome(scene: Scene): Clause {
  const thing = scene.thing(
    ({ shape, color }) =>
      color &&
      (shape === 'row' || shape === 'tower') &&
      scene.things.filter((other) => other.color === color).length === 1,
  );
  const way = wayOf(scene, AXES.find((axis) => thing.size[axis] > 1)!, scene.random.pick([-1, 1]));
  const count = scene.random.int(1, 2);
  need(
    scene.withholds(
      'referent',
      `{the ${way.most} ${count > 1 ? '{two|ones|2}' : 'one'}|{from|on|at} the ${way.side}|${way.side}}`,
    ),
  );
  return {
    text: `${REMOVE} {${blocksOf(count, thing.color!)}|${number(count)} of the ${thing.color} ${BLOCKS}}`,
    goals: [resized(scene, thing, way, -count)],
  };
}

function rebuild(scene: Scene): Clause {
  const thing = scene.thing(isSlim);
  const color = scene.otherColor(thing.color);
  const height = scene.random.int(2, 5);
  const cells = column(thing.min, height);
  const name = nameOf(scene, thing);
  need(height !== thing.size[1] && cells.slice(thing.size[1]).every((cell) => scene.grid.isFree(cell)));
  const what = `a {${number(height)} ${TALL} ${color} ${TOWER}|${TOWER} of ${blocksOf(height, color)}}`;
  return {
    text: `{{replace|swap} ${name} {with|for} ${what}|${REMOVE} ${name} and {replace it with ${what}|${PUT} ${what} {in its place|there|where it was}}}`,
    goals: [removal(thing.cells), { op: 'place', cells, color }],
  };
}

export const REMOVE_SOME_RULE: Rule = [4, removeSome];
export const EDIT_RULES: Rule[] = [
  [17, remove],
  [1.2, keep],
  [0.3, clear],
  [11, paint],
  [0.9, swap],
  [6, move],
  [5, copy],
  [1.3, mirror],
  [4.5, heighten],
  [1.5, levelled],
  [4.5, lengthen],
  [1.8, hollow],
  [0.6, rebuild],
];
