// Lines that mend what was just built.
import { AXES, type Cell, distance, shift } from '../../../../agent/world/cell.js';
import { boxCells } from '../../../../agent/world/pieces.js';
import type { Goal } from '../goals.js';
import { carry, destination } from './carrying.js';
import { anySpot, isSlim } from './places.js';
import { nameOf } from './references.js';
import { resized } from './resizing.js';
import { type Clause, need, type Rule, type Scene, type Thing, thingOf } from './scene.js';
import { column } from './sizes.js';
import { anyWay, BLOCKS, number, REMOVE, spaces, TALL, UP, type Way, wayOf } from './wording.js';

export const NO =
  '{no|no|no,|no,|nope,|oops,|sorry,|wait,|actually|actually,|{no no,|my bad,|whoops|hmm,|not quite,|almost,|close, but|thats wrong,|ugh,|oh wait|nah|wrong,|not like that,|hmm no,|argh|sorry my mistake,|on second thought}|}';
const MEANT =
  '{i meant|i meant|i said|i wanted|it should be|should be|make it|make that|{its supposed to be|it was meant to be|i asked for|that should have been|i mean}}';

export const built = (scene: Scene): Thing => thingOf(scene.grid, need(scene.subject.length && scene.subject));
export const moved = (scene: Scene, thing: Thing, by: Cell): Goal[] => [
  carry(scene, 'move', thing.cells, (cell) => shift(cell, need(by.some(Boolean) && by))),
];

/** The way in which a row or wall was laid. */
function runOf(scene: Scene, { size, shape }: Thing): Way {
  const axis = size[0] > 1 ? 0 : 2;
  need(shape === 'row' || shape === 'wall');
  return wayOf(scene, axis, scene.subject.at(-1)![axis] - scene.subject[0]![axis]);
}

function color(scene: Scene): Clause {
  const thing = built(scene);
  const old = need(thing.color);
  const wanted = scene.otherColor(old);
  const text = `${NO} {${MEANT} ${wanted} [, not ${old}]|${MEANT} ${wanted}|{${wanted} [,] not ${old}|not ${old}, ${wanted}|wrong color, [${MEANT}] ${wanted}|${wanted} instead [of ${old}]|use ${wanted} instead|{those|they|that} should be ${wanted}|make {them|those} ${wanted}|${wanted} would {be|look} better|can it be ${wanted} instead|no, ${wanted}|do it in ${wanted} instead}}`;
  return { text, goals: [{ op: 'paint', cells: thing.cells, color: wanted }] };
}

function nudge(scene: Scene): Clause {
  const thing = built(scene);
  const way =
    scene.random.chance(0.1) && thing.shape !== 'tower' ? wayOf(scene, 1, thing.min[1] ? -1 : 1) : anyWay(scene);
  const far = scene.random.weighted([
    [6, 1],
    [3, 2],
    [1, 3],
  ]);
  const back = wayOf(scene, way.axis, -way.sign);
  const text = `{no|no,|nope,|not quite,|almost,|close,|oops,|${NO} {move it|shift it|it should be|i meant|it needs to be|scoot it}|[thats] too far ${back.short}, [move it]} {${spaces(far)} [{more|further|over}] ${way.short}|${way.short} [by] ${spaces(far)}}`;
  return { text, goals: moved(scene, thing, shift([0, 0, 0], way.step, far)) };
}

function elsewhere(scene: Scene): Clause {
  const thing = built(scene);
  if (!isSlim(thing)) {
    const { by, text } = destination(scene, thing);
    return {
      text: `${NO} {i meant|it should be|i wanted it|put it|not there,} ${text} [instead]`,
      goals: moved(scene, thing, by),
    };
  }
  // The place is worded against the grid as it was before the mistake.
  const [grid, subject] = [scene.grid, scene.subject];
  scene.grid = grid.after(subject.map((at) => ({ op: 'remove', at, block: grid.get(at)! })));
  scene.subject = [];
  const { cell, text } = anySpot(scene);
  [scene.grid, scene.subject] = [grid, subject];
  const said = `{no,|no|nope,|not there,|wrong {spot|place},|${NO} {i meant|i said|it should be|i wanted it|put it|it goes|it should go}} ${need(text)} [instead]`;
  if (scene.random.chance(0.85)) return { text: said, goals: moved(scene, thing, shift(cell, thing.min, -1)) };
  const wanted = scene.otherColor(thing.color);
  const goals: Goal[] = [{ op: 'remove', cells: thing.cells }, scene.place(column(cell, thing.size[1]), wanted)];
  return { text: `{${said} {and|,|and make it} ${wanted}|${NO} [${MEANT}] ${wanted} {, and|and|,} ${text}}`, goals };
}

/** What the subject was built against, and on which side of it. */
function footing(scene: Scene, thing: Thing): { anchor: Thing; way: Way } {
  const first = scene.subject[0]!;
  const [grid, subject] = [scene.grid, scene.subject];
  scene.grid = grid.after(subject.map((at) => ({ op: 'remove', at, block: grid.get(at)! })));
  const anchors = scene.things.filter(
    ({ cells, isWhole }) => isWhole && cells.some((cell) => distance(cell, first) === 1),
  );
  scene.grid = grid;
  const anchor = need(anchors.length === 1 && anchors[0]);
  const from = anchor.cells.find((cell) => distance(cell, first) === 1)!;
  const axis = AXES.find((candidate) => from[candidate] !== first[candidate])!;
  need(thing.color && (isSlim(thing) || thing.shape === 'row'));
  return { anchor, way: wayOf(scene, axis, first[axis] - from[axis]) };
}

function otherSide(scene: Scene): Clause {
  const thing = built(scene);
  const { anchor, way } = footing(scene, thing);
  need(isSlim(anchor));
  const wanted =
    scene.random.chance(0.55) && way.axis !== 1
      ? wayOf(scene, way.axis, -way.sign)
      : scene.random.chance(0.35)
        ? UP
        : anyWay(scene);
  const isOpposite = wanted.axis === way.axis && wanted.sign !== way.sign;
  const start =
    wanted === UP
      ? shift(anchor.max, UP.step)
      : shift(way === UP ? anchor.min : shift(scene.subject[0]!, way.step, -1), wanted.step);
  const text = `${NO} {{i meant|i said|put it|it should be|no,} ${wanted.ofIt} [, not ${way.ofIt}]|not ${way.ofIt}, ${wanted.ofIt}|${wanted.ofIt} instead|{no,|i meant|sorry,} ${wanted.short}${isOpposite ? '|{|the|on the|put it on the|i meant the} other side|wrong side|{the|} other {side|way} [please]' : ''}}`;
  if (isSlim(thing)) return { text, goals: moved(scene, thing, shift(start, thing.min, -1)) };
  return {
    text,
    goals: [
      { op: 'remove', cells: thing.cells },
      scene.place(boxCells(start, shift(start, wanted.step, thing.cells.length - 1)), thing.color!),
    ],
  };
}

function otherThing(scene: Scene): Clause {
  const thing = built(scene);
  const { anchor, way } = footing(scene, thing);
  const rivals = scene.things.filter(
    (other) =>
      other.isWhole &&
      other.shape === anchor.shape &&
      isSlim(other) &&
      !other.cells.some((cell) => !distance(cell, anchor.min)),
  );
  const rival = need(scene.random.pick(rivals));
  const by = way === UP ? shift(rival.max, anchor.max, -1) : shift(rival.min, anchor.min, -1);
  const name =
    rivals.length === 1 && scene.random.chance(0.6) ? `the other {one|${anchor.shape}}` : nameOf(scene, rival);
  return {
    text: `{no,|wrong {one|${anchor.shape}},|not that one,|${NO} i meant} ${way === UP ? '[on]' : ''} ${name}`,
    goals: moved(scene, thing, by),
  };
}

function count(scene: Scene): Clause {
  const thing = built(scene);
  const way = isSlim(thing) || (thing.shape === 'wall' && scene.random.chance(0.6)) ? UP : runOf(scene, thing);
  const own = thing.size[way.axis];
  const by = scene.random.pick([-2, -1, -1, 1, 1, 2, 2, 3]);
  const [total, amount] = [number(own + by), number(Math.abs(by))];
  const word = way === UP ? TALL : 'long';
  const unit = thing.shape === 'wall' ? word : `{||${word}|${BLOCKS}}`;
  const relative =
    by > 0
      ? `{[thats] {too short|not enough|not ${word} enough}, [add] ${amount} more|${thing.shape === 'wall' ? '' : `${amount} more|keep going, ${amount} more|another ${amount}|{thats|youre|its} ${amount} short|`}${amount} ${way === UP ? '{taller|higher}' : 'longer'}}`
      : `{[thats] ${amount} too {many|${word}}|[thats] too {${word}|many}, {take ${amount} {off|away}|remove ${amount}|${amount} less}}`;
  const text = `${NO} {${MEANT} ${total} ${unit} [, not ${number(own)}]|${MEANT} ${total} ${unit}|${total} ${unit} {, not|not|instead of} ${number(own)}|${relative}${by < 0 ? `|[too {many|${word}},] {only|just} ${total} ${unit}` : ''}}`;
  return { text, goals: [resized(scene, thing, way, by)] };
}

function turned(scene: Scene): Clause {
  const thing = built(scene);
  const start = scene.subject[0]!;
  const own = thing.shape === 'tower' ? UP : runOf(scene, thing);
  const way = own !== UP && thing.shape === 'row' && scene.random.chance(0.25) ? UP : anyWay(scene);
  need(way.axis !== own.axis || way.sign !== own.sign);
  const end = shift(
    shift(start, way.step, thing.size[own.axis] - 1),
    UP.step,
    thing.shape === 'wall' ? thing.size[1] - 1 : 0,
  );
  const cells = way === UP ? column(start, thing.cells.length) : boxCells(start, end);
  const stays = (cell: Cell): boolean =>
    !!scene.subject.find((other) => !distance(cell, other)) && !!cells.find((other) => !distance(cell, other));
  need(
    !scene.things.some(
      (other) => other.cells.length > thing.cells.length && other.cells.some((cell) => !distance(cell, start)),
    ),
  );
  const text =
    way === UP
      ? `${NO} {i meant|make it|it should be} {vertical|a tower|going up|stacked|upright}`
      : `${NO} {{i meant|it should be|make it} ${own === UP ? '{a row|flat|horizontal}' : ''} ${way.going}|{it should go|make it go|wrong way, go|run it} ${way.short} [instead]|${way.short}, not ${own.short}}`;
  return {
    text,
    goals: [
      { op: 'remove', cells: scene.subject.filter((cell) => !stays(cell)) },
      scene.place(
        cells.filter((cell) => !stays(cell)),
        need(thing.color),
      ),
    ],
  };
}

const regret = (scene: Scene): Clause => ({
  text: `${NO} {${REMOVE} {that|it|those|them|what you just {built|placed|did}} [again]|take {it|that|those|them} {away|off|down} [again]|i dont {want|like} {it|that}, ${REMOVE} it}`,
  goals: [{ op: 'remove', cells: built(scene).cells }],
});

/** A removal that took too much is put back in part, or in another colour. */
function restore(scene: Scene): Clause {
  const wanted = scene.otherColor();
  const cells = need(scene.emptied.length && scene.emptied);
  return {
    text: `{{put|build} {it|them|those} back [but] in ${wanted}|rebuild {it|that|them} {in|with} ${wanted}|{put|place} ${wanted} [${BLOCKS}] {where {it was|they were}|there instead|in {its|their} place}|fill {that|the} {gap|hole|space} with ${wanted}|replace {it|them} with ${wanted} [${BLOCKS}]}`,
    goals: [scene.place(cells, wanted)],
  };
}

export const RESTORE_RULE: Rule = [1, restore];
export const CORRECTION_RULES: Rule[] = [
  [5, color],
  [5, nudge],
  [3, elsewhere],
  [3, otherSide],
  [1.2, otherThing],
  [5, count],
  [1.5, turned],
  [1.5, regret],
];
