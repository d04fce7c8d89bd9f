// The steps that carry a selection: move, copy, turn, mirror and flip.
import { Impossible, type Thing } from '../things/thing.js';
import {
  AXES,
  type Axis,
  type Cell,
  cellKey,
  distance,
  FACINGS,
  SIDES,
  shift,
  turnCell,
  turnFacing,
} from '../world/cell.js';
import { counted, withArticle } from '../world/describe.js';
import { AIR, type Material, materialInWords } from '../world/material.js';
import { boundsOf } from '../world/pieces.js';
import { mirrorMaterial, turnMaterial } from '../world/turning.js';
import type { Zone } from '../world/zone.js';
import { alterThing } from './alter-steps.js';
import { amountOf, FULL } from './amounts.js';
import { choose, nextThingId, type Run } from './context.js';
import { subjectsOf } from './edit-steps.js';
import { freeSpot } from './free-spot.js';
import { keysOf } from './groups.js';
import { has, PLACE_KEYS, required, type Step, sidesOf, valuesOf } from './language.js';
import { bandsInWords, bandsOf, painter } from './paint.js';
import { cornerOf, isClear, offsetOf, placesOf, sideOf } from './placing.js';
import { longAxisOf } from './regions.js';
import { boxOfThing, isTerrain, SAVED, standingBlocks } from './scene.js';
import { type Item, itemOf, joined, select } from './selection.js';
import { MAX_TIMES } from './series.js';
import { axisOf } from './shapes.js';
import { facingInWords, offsetInWords, placesInWords } from './step-words.js';
import { facingOf, wishesOf } from './thing-orders.js';

/** A rigid motion: a mirror, then quarter turns about the origin, then a shift. */
interface Motion {
  offset: Cell;
  turns?: number;
  mirror?: Axis;
}

const movedCell = (cell: Cell, { offset, turns = 0, mirror }: Motion): Cell =>
  shift(turnCell(mirror === undefined ? cell : (cell.with(mirror, 0 - cell[mirror]) as Cell), turns), offset);

const movedMaterial = (material: Material, { turns = 0, mirror }: Motion): Material =>
  turnMaterial(mirror === 0 || mirror === 2 ? mirrorMaterial(material, mirror) : material, turns);

export function movedThing(thing: Thing, motion: Motion): Thing {
  const { min, max } = boxOfThing(thing);
  const isReversed = motion.mirror === (/north|south/.test(thing.facing) ? 2 : 0);
  return {
    ...thing,
    corner: boundsOf([min, max].map((cell) => movedCell(cell, motion))).min,
    facing: turnFacing(thing.facing, (motion.turns ?? 0) + (isReversed ? 2 : 0)),
    ...(motion.mirror !== undefined && { isMirrored: !thing.isMirrored }),
  };
}

function outsideBy(zone: Zone, cells: Cell[]): Impossible {
  const { min, max } = boundsOf(cells);
  const excess = Math.max(...AXES.flatMap((axis) => [zone.min[axis] - min[axis], max[axis] - zone.max[axis]]));
  return new Impossible(`That would reach ${counted(excess, 'block')} outside my zone.`);
}

function inTheWay({ scene, grid }: Run, cell: Cell): string {
  const thing = scene.groups.find((group) => group.thing && group.cells.some((own) => !distance(own, cell)))?.thing;
  return thing ? withArticle(thing.word) : materialInWords(grid.get(cell)!);
}

/** Carries blocks along each motion, with any thing that they are all of. */
function carry(run: Run, step: Step, subject: Item, motions: readonly Motion[], isCopy: boolean): void {
  const { grid } = run;
  const cells = subject.cells.filter((cell) => grid.get(cell));
  const keys = keysOf(cells);
  const things = run.things.filter(
    (thing) => thing === subject.group?.thing || standingBlocks(grid, thing).every(({ at }) => keys.has(cellKey(at))),
  );
  const bands = bandsOf(run, step);
  // A house "in birch" keeps its windows and its stairs.
  const isRedesigned = bands.length < 2 && things.length > 0 && things.every(({ kind }) => kind !== SAVED);
  const order = { materials: bands.map(({ material }) => material), wishes: isRedesigned ? wishesOf(run, step) : [] };
  const paint = bands.length && !isRedesigned ? painter(step, bands, cells, subject) : (cell: Cell) => grid.get(cell)!;
  const materials = cells.map(paint);
  const carried: Thing[] = [];
  if (!isCopy) for (const cell of cells) grid.set(cell, cell[1] < 0 ? grid.zone.ground : AIR);
  run.things = isCopy ? run.things : run.things.filter((thing) => !things.includes(thing));
  run.made = [];
  for (const motion of motions) {
    const targets = cells.map((cell) => movedCell(cell, motion));
    if (!targets.every((cell) => grid.zone.contains(cell))) throw outsideBy(grid.zone, targets);
    // A copy of plain blocks goes round what stands, and that of a thing would be a ruin.
    const obstacle =
      isCopy && !things.length ? undefined : targets.find((cell) => grid.get(cell) && !isTerrain(grid, cell));
    if (obstacle) throw new Impossible(`There is ${inTheWay(run, obstacle)} in the way.`);
    for (const [index, cell] of targets.entries())
      if (grid.isFree(cell) || isTerrain(grid, cell)) grid.set(cell, movedMaterial(materials[index]!, motion));
    run.made = run.made.concat(targets);
    for (const thing of motion.mirror === 1 ? [] : things) {
      carried.push({ ...movedThing(thing, motion), id: isCopy ? nextThingId(run.things) : thing.id });
      run.things = [...run.things, carried.at(-1)!];
    }
  }
  if (isRedesigned && order.materials.length + order.wishes.length)
    run.made = carried.flatMap((thing) => (required(alterThing(run, thing, order)) ? run.made : []));
}

/** How far it can go before it meets a block or the zone's edge. */
function reach(run: Run, subject: Item, way: Cell): number {
  const keys = keysOf(subject.cells);
  const isOpen = (cell: Cell): boolean => keys.has(cellKey(cell)) || run.grid.isFree(cell);
  let steps = 0;
  while (subject.cells.every((cell) => isOpen(shift(cell, way, steps + 1)))) steps++;
  return steps;
}

/** The shifts to each place that the step names, or else by its offsets. */
function shiftsOf(run: Run, step: Step, subject: Item, isCopy: boolean): { offsets: Cell[]; words: string } {
  if (!has(step, 'coordinates', ...PLACE_KEYS)) {
    const offset = offsetOf(run, step, (way) => reach(run, subject, way));
    return { offsets: [offset], words: offsetInWords(offset) };
  }
  const lifted = { ...run, grid: run.grid.clone() };
  if (!isCopy) for (const cell of subject.cells) lifted.grid.set(cell, AIR);
  const places = placesOf(run, step, subject);
  const offsets = places.map((place) => {
    const offset = shift(cornerOf(lifted, step, place, subject.size, subject), subject.min, -1);
    const { spot, sides } = place.anchor;
    // "To the left edge" is a move along one axis.
    return spot === 'zone' && sides.length === 1 && !isCopy
      ? (offset.map((by, axis) => (axis === axisOf(sides[0]!) ? by : 0)) as Cell)
      : offset;
  });
  return { offsets, words: placesInWords(places) };
}

/** A thing takes along the things that stand on it: a tower its flag. */
function withRiders({ scene }: Run, subject: Item): Item {
  if (!subject.group?.thing) return subject;
  const keys = keysOf(subject.cells);
  const riders = scene.groups.filter(
    ({ thing, min, cells }) =>
      thing && min[1] > subject.max[1] && cells.some((cell) => keys.has(cellKey(shift(cell, [0, -1, 0])))),
  );
  return { ...subject, cells: [subject, ...riders].flatMap(({ cells }) => cells) };
}

export function move(run: Run, step: Step): string {
  const subject = joined(subjectsOf(run, step));
  const { offsets, words } = shiftsOf(run, step, subject, false);
  required(offsets.length === 1);
  carry(run, step, withRiders(run, subject), [{ offset: offsets[0]! }], false);
  run.moved = has(step, 'total') ? undefined : offsets[0];
  return `move ${subject.name} ${words.replace(/^(?:at|in(?= the centre)) /, 'to ')}`;
}

function besideItself(run: Run, subject: Item): Cell {
  required(run.scene.isOpen);
  choose(run, 'place');
  const offsets = [1, 0, 4, 5].map((side) => shift([0, 0, 0], SIDES[side]!, subject.size[axisOf(side)] + 2));
  const size = subject.size.with(1, subject.max[1] + 1) as Cell;
  const free = offsets.find((offset) => isClear(run.grid, shift(subject.min, offset).with(1, 0) as Cell, size));
  return free ?? (shift(freeSpot(run, subject.size), subject.min, -1).with(1, 0) as Cell);
}

export function copy(run: Run, step: Step): string {
  const subject = joined(subjectsOf(run, step));
  const { offsets, words } = shiftsOf(run, step, subject, true);
  const isPlaced = offsets[0]!.some(Boolean);
  if (!isPlaced) offsets[0] = besideItself(run, subject);
  const said = amountOf(run, step, 'times') ?? 1;
  const fitting = (offset: Cell): number =>
    Math.min(
      ...AXES.map((axis) =>
        offset[axis]
          ? Math.floor(
              (run.grid.zone[offset[axis] > 0 ? 'max' : 'min'][axis] -
                subject[offset[axis] > 0 ? 'max' : 'min'][axis]) /
                offset[axis],
            )
          : MAX_TIMES,
      ),
    );
  const motions = offsets.flatMap((offset) =>
    Array.from({ length: Math.min(MAX_TIMES, said === FULL ? fitting(offset) : said) }, (_, index) => ({
      offset: shift([0, 0, 0], offset, index + 1),
    })),
  );
  carry(run, step, subject, motions, true);
  const material = bandsInWords(bandsOf(run, step));
  const count = motions.length / offsets.length;
  const where = isPlaced ? words.replace(subject.name, 'it') : 'beside it';
  const copies = `${count > 1 ? `${count} copies` : 'a copy'} of ${subject.name}${material && ` in ${material}`}`;
  return `put ${copies}${count > 1 ? `, each ${where} from the last`.replace(/ it from the last$/, ' the last') : ` ${where}`}`;
}

/** The motion that keeps a box centred where it is. */
function inPlace(subject: Item, motion: Omit<Motion, 'offset'>): Motion {
  const { min, max } = boundsOf(
    [subject.min, subject.max].map((cell) => movedCell(cell, { ...motion, offset: [0, 0, 0] })),
  );
  return {
    ...motion,
    offset: AXES.map((axis) => (subject.min[axis] + subject.max[axis] - min[axis] - max[axis]) >> 1) as Cell,
  };
}

export function turn(run: Run, step: Step): string {
  const subject = joined(subjectsOf(run, step));
  const [side] = sidesOf(step, 'facing');
  const angle = valuesOf(step, 'angle')?.[0] ?? 'clockwise';
  const wanted = side === undefined ? undefined : facingOf(side);
  // A wall that is no thing shows its long side, and stairs their foot.
  const { thing, form } = subject.group ?? {};
  const front =
    thing?.facing ?? (form?.shape === 'stairs' ? facingOf(form.side ^ 1) : longAxisOf(subject) ? 'east' : 'south');
  const turns = wanted
    ? (FACINGS.indexOf(front) - FACINGS.indexOf(wanted)) & 3
    : angle === 'half'
      ? 2
      : angle === 'clockwise'
        ? 3
        : 1;
  carry(run, step, subject, [inPlace(subject, { turns })], false);
  return `turn ${subject.name} ${wanted ? `to face ${facingInWords(side!)}` : angle === 'half' ? 'round' : `a quarter turn ${angle}`}`;
}

export function flip(run: Run, step: Step): string {
  const subject = joined(subjectsOf(run, step));
  const [side] = sidesOf(step, 'going');
  const mirror = side === undefined ? (subject.size[0] > 1 ? 0 : 2) : axisOf(side);
  carry(run, step, subject, [inPlace(subject, { mirror })], false);
  return `flip ${subject.name} ${['left to right', 'upside down', 'front to back'][mirror]}`;
}

/** A mirrored copy: across something (`opposite`), or beside itself. */
export function mirror(run: Run, step: Step): string {
  const subject = joined(subjectsOf(run, step));
  const [going] = sidesOf(step, 'going');
  const places = has(step, 'opposite') ? [] : placesOf(run, step, subject);
  if (places.length) {
    const motions = places.map((place) => {
      const own = inPlace(subject, { mirror: axisOf(going ?? Math.max(0, sideOf(place))) });
      return {
        ...own,
        offset: shift(shift(own.offset, cornerOf(run, step, place, subject.size, subject)), subject.min, -1),
      };
    });
    carry(run, step, subject, motions, true);
    return `put a mirror image of ${subject.name} ${placesInWords(places).replace(subject.name, 'it')}`;
  }
  const values = valuesOf(step, 'opposite');
  const plane = values?.length ? joined(select(run, values)) : itemOf([[0, 0, 0]], 'the centre');
  const apart = (axis: Axis): number =>
    Math.abs(subject.min[axis] + subject.max[axis] - plane.min[axis] - plane.max[axis]);
  const isFlat = (plane.size[0] === 1) !== (plane.size[2] === 1);
  const axis =
    going !== undefined ? axisOf(going) : isFlat ? (plane.size[0] === 1 ? 0 : 2) : apart(2) > apart(0) ? 2 : 0;
  carry(
    run,
    step,
    subject,
    [{ mirror: axis, offset: [0, 0, 0].with(axis, plane.min[axis] + plane.max[axis]) as Cell }],
    true,
  );
  return `mirror ${subject.name} across ${plane.spot === 'zone' ? 'the centre' : plane.name}`;
}
