// The steps that change a selection's size, or carry its pattern on.
import { catalogue } from '../things/catalogue.js';
import { Impossible, type Order } from '../things/thing.js';
import { AXES, type Axis, type Cell, cellKey, distance, SIDES, shift } from '../world/cell.js';
import { listed } from '../world/describe.js';
import { AIR, type Material, nameOf } from '../world/material.js';
import { type Bounds, boundsOf } from '../world/pieces.js';
import { alterThing } from './alter-steps.js';
import { amountOf, FULL, numbersOf } from './amounts.js';
import { choose, type Run } from './context.js';
import { subjectsOf } from './edit-steps.js';
import { keysOf, touching } from './groups.js';
import { has, required, SIDE_NAMES, type Step, sidesOf, valuesOf } from './language.js';
import { bandsOf, mainMaterialOf } from './paint.js';
import { depthIn, longAxisOf, longestAxisOf } from './regions.js';
import { resizedHole } from './resize-holes.js';
import { withOrnaments } from './scatter.js';
import { SAVED } from './scene.js';
import { type Item, itemOf, joined, nameOfItems, select } from './selection.js';
import { axisOf, cellsOfForm, formOf, otherLevelAxis, spreadOf } from './shapes.js';
import { boxOfNumbers, scaleOf } from './sizing.js';
import { sizeInWords } from './step-words.js';
import { sizeFacing } from './thing-orders.js';

/** The blocks of one slice, with 0 on the axis that it cuts. */
type Layer = [Cell, Material][];

/** From the fixed end towards `side`. */
function layersOf(run: Run, item: Item, side: number): Layer[] {
  const layers = Array.from({ length: item.size[axisOf(side)] }, (): Layer => []);
  for (const cell of item.cells)
    if (run.grid.get(cell))
      layers[depthIn(cell, item, side ^ 1)]!.push([cell.with(axisOf(side), 0) as Cell, run.grid.get(cell)!]);
  return layers;
}

const keyOf = (layer: Layer): string =>
  layer
    .map(([cell, material]) => cell + nameOf(material))
    .sort()
    .join();

/** The shortest run of layers whose repetition gives them all. */
function periodOf(layers: readonly Layer[]): number {
  const keys = layers.map(keyOf);
  let period = 1;
  while (keys.some((key, index) => index >= period && key !== keys[index - period])) period++;
  return period;
}

function closesGap(open: Layer, closed: Layer): boolean {
  if (!open.length || closed.length < open.length || closed.length > 1.4 * open.length) return false;
  const [before, after] = [open, closed].map((layer) => layer.map(([cell]) => cell)) as [Cell[], Cell[]];
  const keys = keysOf(after);
  return before.every((cell) => keys.has(cellKey(cell))) && !distance(boundsOf(before).size, boundsOf(after).size);
}

/** A pattern goes on. A lid or a roof stays at the end, and a plain layer is repeated or dropped beneath it. */
function stretched(layers: Layer[], length: number): Layer[] {
  const period = periodOf(layers);
  const sizes = layers.map((layer) => layer.length);
  const usual = sizes.toSorted(
    (a, b) => sizes.filter((size) => size === b).length - sizes.filter((size) => size === a).length,
  )[0]!;
  let end = sizes.lastIndexOf(usual) + 1;
  // The layer that closes a doorway is plainer than those that it runs through.
  while (end < layers.length && closesGap(layers[end - 1]!, layers[end]!)) end++;
  if (2 * period <= layers.length + 1 && (end === layers.length || layers.length > 3))
    return Array.from({ length }, (_, index) => layers[index % period]!);
  const more = length - layers.length;
  return more > 0
    ? layers.toSpliced(end, 0, ...Array<Layer>(more).fill(layers[end - 1]!))
    : layers.toSpliced(Math.max(0, end + more), -more);
}

function relay(run: Run, step: Step, item: Item, side: number, layers: readonly Layer[], start = 0): Item {
  const axis = axisOf(side);
  const origin = (side & 1 ? item.min[axis] : item.max[axis]) + start * SIDES[side]![axis];
  const own = bandsOf(run, step)[0]?.material;
  for (const cell of item.cells) if (run.grid.get(cell)) run.grid.set(cell, AIR);
  const cells = layers.flatMap((layer, index) =>
    layer.flatMap(([flat, material]) => {
      const cell = flat.with(axis, origin + index * SIDES[side]![axis]) as Cell;
      run.isShrunk ||= !run.grid.zone.contains(cell);
      if (!run.grid.isFree(cell)) return [];
      run.grid.set(cell, own && (index + start >= item.size[axis] || index + start < 0) ? own : material);
      return [cell];
    }),
  );
  return itemOf(cells, item.name);
}

/** The length at which it meets the zone's edge, or `until`. */
function lengthTo(run: Run, step: Step, item: Bounds, side: number): number {
  const axis = axisOf(side);
  const goal = has(step, 'until') ? joined(select(run, valuesOf(step, 'until')!)) : undefined;
  const isInclusive = goal?.spot !== undefined;
  const end = goal
    ? side & 1
      ? goal.min[axis] - Number(!isInclusive)
      : goal.max[axis] + Number(!isInclusive)
    : run.grid.zone[side & 1 ? 'max' : 'min'][axis];
  return (side & 1 ? end - item.min[axis] : item.max[axis] - end) + 1;
}

function sideTowards(run: Run, step: Step, item: Item): number | undefined {
  if (!has(step, 'until')) return undefined;
  const goal = joined(select(run, valuesOf(step, 'until')!));
  const apart = (side: number): number =>
    side & 1 ? goal.min[axisOf(side)] - item.max[axisOf(side)] : item.min[axisOf(side)] - goal.max[axisOf(side)];
  return [...SIDES.keys()].reduce((best, side) => (apart(side) > apart(best) ? side : best));
}

/** The sides towards which it is to grow. What is seen end on has its two ends at the front and the back. */
function goingOf(step: Step, isEndOn: boolean): Step {
  const sides = sidesOf(step, 'going');
  if (!isEndOn || !sides.includes(0) || !sides.includes(1)) return step;
  return step.map((clause) => (clause.key === 'going' ? { ...clause, values: ['back', 'front'] } : clause));
}

const isDug = ({ group }: Item): boolean =>
  !!group?.thing && group.thing.kind !== SAVED && catalogue.about(group.thing.word).isDug;

const isHole = (run: Run, { cells }: Item): boolean => cells.every((cell) => !run.grid.get(cell));

function isSeenEndOn(run: Run, item: Item): boolean {
  if (item.size[0] > 1) return false;
  return isHole(run, item) ? item.max[1] >= 0 && !run.grid.get(shift(item.min, SIDES[0]!)) : item.size[2] > 1;
}

/** The size that the step asks for; `size` is the present one. */
function wantedSize(run: Run, step: Step, item: Item, size: Cell): Cell {
  const wanted: Cell = [...size];
  const going = sidesOf(step, 'going')[0] ?? sideTowards(run, step, item);
  const level = going !== undefined && axisOf(going) !== 1 ? axisOf(going) : undefined;
  const spread = spreadOf(size);
  const axes: Record<string, Axis> = {
    high: 1,
    long: going === undefined ? (size[0] * size[2] > 1 ? longAxisOf(item) : longestAxisOf(item)) : axisOf(going),
    wide: level ?? (size[1] > 1 && isSeenEndOn(run, { ...item, size }) ? 2 : 0),
    deep: level ?? (item.max[1] < 0 || isDug(item) ? 1 : 2),
    thick: size[1] === 1 && spread.length === 2 ? 1 : otherLevelAxis(longAxisOf(item)),
  };
  for (const [key, axis] of Object.entries(axes)) wanted[axis] = amountOf(run, step, key, size[axis]) ?? wanted[axis];
  if (has(step, 'until')) wanted[axisOf(going!)] = lengthTo(run, step, item, going!);
  const width = Math.max(size[0], size[2]);
  const numbers = numbersOf(run, step, 'by');
  const box =
    size[1] > 1 && spread.length === 2 && numbers.length === 2
      ? size[0] > 1
        ? [...numbers, 1]
        : [1, numbers[1], numbers[0]]
      : boxOfNumbers(numbers);
  const factor = { tiny: 0.5, small: 0.7, natural: 1, large: 1.4, huge: 2 }[scaleOf(step) ?? 'natural'];
  const across = has(step, 'radius')
    ? 2 * amountOf(run, step, 'radius', width >> 1)! +
      (/plus|minus/.test(`${valuesOf(step, 'radius')}`) ? width & 1 : 1)
    : amountOf(run, step, 'across', width);
  const isScaled = valuesOf(step, 'across')?.some((value) => value === 'timesBy' || value === 'half');
  if (factor !== 1) choose(run, 'size');
  for (const axis of AXES) {
    if (across && spread.includes(axis) && (axis !== 1 || isScaled || size[1] === width))
      wanted[axis] = isScaled ? Math.round((size[axis] * across) / width) : size[axis] + across - width;
    if (factor !== 1 && spread.includes(axis))
      wanted[axis] =
        size[axis] + 2 * Math.sign(factor - 1) * Math.max(1, Math.round((size[axis] * Math.abs(factor - 1)) / 2));
    wanted[axis] = box[axis] ?? wanted[axis];
  }
  return wanted;
}

/** A round or sloping shape is drawn again, since no layer of it can be repeated. */
function redrawn(run: Run, step: Step, item: Item, wanted: Cell): Item | undefined {
  const form = formOf(item.cells, item.min, item.size);
  const isLevel = wanted[1] === item.size[1];
  if (
    !form?.isExact ||
    !/^(?:disc|circle|sphere|dome|cone|pyramid|stairs|triangle|cross)$/.test(
      form.shape === 'cylinder' && isLevel ? 'disc' : form.shape,
    )
  )
    return undefined;
  if (/^(?:disc|circle|cross)$/.test(form.shape) && item.size[1] === 1 && !isLevel) return undefined;
  const slope = axisOf(form.side);
  const size: Cell = [...wanted];
  const grown = AXES.map((axis) => wanted[axis] - item.size[axis]).find(Boolean) ?? 0;
  if (form.shape === 'stairs') {
    if (wanted[otherLevelAxis(slope)] !== item.size[otherLevelAxis(slope)]) return undefined;
    [size[slope], size[1]] = [item.size[slope] + grown, item.size[1] + grown];
  } else if (/^(?:pyramid|dome|triangle)$/.test(form.shape)) {
    const width =
      Math.max(item.size[0], item.size[2]) + (size[0] * size[2] === item.size[0] * item.size[2] ? 2 * grown : grown);
    for (const axis of spreadOf(item.size)) size[axis] = axis === 1 ? (width + 1) >> 1 : width;
  } else if (form.shape !== 'cylinder' && form.shape !== 'cone')
    for (const axis of spreadOf(item.size)) size[axis] = item.size[axis] + grown;
  required(size.every((length, axis) => length > 0 && length <= run.grid.zone.size[axis]!));
  const corner = AXES.map((axis) =>
    axis === 1
      ? item.min[1]
      : form.shape === 'stairs'
        ? item.min[axis] - (axis === slope && !(form.side & 1) ? grown : 0)
        : (item.min[axis] + item.max[axis] - size[axis] + 1) >> 1,
  ) as Cell;
  const material = bandsOf(run, step)[0]?.material ?? mainMaterialOf(run, item.cells);
  const cells = cellsOfForm({ ...form, size }, corner);
  const old = new Map(item.cells.map((cell) => [String(cell), run.grid.get(cell)]));
  for (const cell of item.cells) run.grid.set(cell, AIR);
  for (const cell of cells) if (run.grid.isFree(cell)) run.grid.set(cell, old.get(String(cell)) ?? material);
  return itemOf(
    cells.filter((cell) => run.grid.zone.contains(cell)),
    item.name,
  );
}

function resized(run: Run, given: Step, original: Item): Item {
  const step = goingOf(given, isSeenEndOn(run, original));
  const wanted = wantedSize(run, step, original, original.size);
  if (isHole(run, original)) return resizedHole(run, step, original, wanted);
  const whole = wanted.includes(FULL) ? undefined : redrawn(run, step, original, wanted);
  if (whole) return whole;
  let item = original;
  for (const axis of AXES) {
    const more = wanted[axis] - item.size[axis];
    if (!more) continue;
    const named = [...sidesOf(step, 'going'), sideTowards(run, step, item) ?? -2].filter(
      (side) => axisOf(side) === axis,
    );
    const isEven =
      named.length === 2 ||
      (!named.length && axis !== 1 && more % 2 === 0 && has(step, 'across', 'scale', 'radius', 'by'));
    const isBlocked = (side: number): boolean =>
      more > 0 && item.cells.some((cell) => !depthIn(cell, item, side) && !run.grid.isFree(shift(cell, SIDES[side]!)));
    // It grows upwards, to the right or away, unless that end is taken.
    const usual = [1, item.max[1] < 0 ? 2 : 3, 4][axis]!;
    const side = named[0] ?? (isBlocked(usual) && !isBlocked(usual ^ 1) ? usual ^ 1 : usual);
    const length =
      wanted[axis] === FULL ? lengthTo(run, [], item, side) : wanted[axis] + (named.length === 2 ? more : 0);
    if (length < 1) throw new Impossible('Nothing would be left of it.');
    const layers = stretched(layersOf(run, item, side), Math.min(length, 130));
    item = relay(run, step, item, side, layers, isEven ? (item.size[axis] - length) >> 1 : 0);
  }
  return item;
}

export function resize(run: Run, step: Step): string {
  const items = subjectsOf(run, step).flatMap((item) =>
    isHole(run, item) ? touching(item.cells).map((cells) => itemOf(cells, item.name)) : [item],
  );
  const results = items.map((item) => {
    const thing = item.group?.thing;
    if (!thing || thing.kind === SAVED) return withOrnaments(run, item, () => resized(run, step, item));
    const turned = (size: Cell): Cell => sizeFacing(size, thing.facing);
    const order: Order = has(step, 'scale')
      ? { scale: scaleOf(step) }
      : { size: turned(wantedSize(run, step, item, turned(thing.body)).map((length) => Math.min(length, 65)) as Cell) };
    required(alterThing(run, thing, order));
    const { body } = run.things.find(({ id }) => id === thing.id)!;
    const isStuck = !distance(body, thing.body) && (!order.size || distance(order.size as Cell, body));
    if (isStuck) throw new Impossible(`I cannot make ${item.name} that size. It is as near to it as it can be here.`);
    return { ...item, cells: run.made, size: body };
  });
  run.made = results.flatMap(({ cells }) => cells);
  const { group } = items[0]!;
  const sizes = results.map(
    ({ size }) =>
      sizeInWords({ shape: isDug(items[0]!) ? 'hole' : (group?.noun ?? 'wall'), size, side: 1 }) || 'one block',
  );
  return `make ${nameOfItems(items)} ${listed([...new Set(sizes)])}`;
}

/** Carries a pattern on, gaps and all: by a length, by a number of repeats, or to the end. */
export function extend(run: Run, step: Step): string {
  const items = subjectsOf(run, step);
  const item = joined(items);
  const last = run.scene.last.cells.length ? boundsOf(run.scene.last.cells) : item;
  const standSideBySide = items.length > 1 && items.every(({ min }) => min[1] === item.min[1]);
  const axis = standSideBySide ? longAxisOf(item) : longestAxisOf(item);
  const side =
    sidesOf(step, 'going')[0] ??
    sideTowards(run, step, item) ??
    2 * axis + Number(last.min[axis] > item.min[axis] || last.max[axis] >= item.max[axis]);
  const layers = layersOf(run, item, side);
  const period = periodOf(layers);
  const own = item.size[axisOf(side)];
  const more =
    amountOf(run, step, 'long') ?? (amountOf(run, step, 'times') ?? (has(step, 'until') ? FULL : 1)) * period;
  const length = Math.min(
    130,
    more === FULL
      ? lengthTo(run, step, item, side)
      : has(step, 'total')
        ? has(step, 'times')
          ? more - period + ((own - 1) % period) + 1
          : more
        : own + more,
  );
  const isSloping = /^(?:stairs)$/.test(formOf(item.cells, item.min, item.size)?.shape ?? '');
  const added = has(step, 'times') && more !== FULL ? more / period : length - own;
  const result =
    (isSloping && redrawn(run, step, item, item.size.with(1, item.size[1] + added) as Cell)) ||
    relay(
      run,
      step,
      item,
      side,
      Array.from({ length }, (_, index) => layers[index % period]!),
    );
  run.made = result.cells;
  return `extend ${item.name} by ${isSloping ? added : length - own} ${['downwards', 'upwards'][side - 2] ?? `to the ${SIDE_NAMES[side]}`}`;
}
