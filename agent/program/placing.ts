// Where a box goes. A step names a relation and what it is to; this works out the cells.
import { AXES, type Axis, type Cell, distance, SIDES, shift } from '../world/cell.js';
import { counted, pluralOf } from '../world/describe.js';
import type { Grid } from '../world/grid.js';
import { type Bounds, boundsOf, boxCells } from '../world/pieces.js';
import { amountOf, FULL, numbersOf } from './amounts.js';
import type { Run } from './context.js';
import { freeSpot } from './free-spot.js';
import { GO_KEYS, has, PLACE_KEYS, required, SIDE_PLACES, type Step, sidesOf, valuesOf } from './language.js';
import { depthIn, enclosed, longAxisOf } from './regions.js';
import { type Item, itemOf, joined, select, wallsOf } from './selection.js';
import { axisOf, spreadOf } from './shapes.js';

/** One place for a box. `relation` is one of `PLACE_KEYS`, or `free`. */
export interface Place {
  relation: string;
  anchor: Item;
  gap: number;
  /** For `between`: the axis along which the gap runs. For `into`: the axis through the wall. */
  axis?: Axis;
  words: string;
}

export const BESIDE = /^(?:leftOf|rightOf|before|behind|beside)$/;

const RELATION_WORDS: Record<string, string> = {
  ...{ leftOf: 'left of', rightOf: 'right of', on: 'on top of', before: 'in front of', beside: 'next to' },
  ...{ flanking: 'on both sides of', opposite: 'on the other side of', into: 'in' },
};

/** The space between two things, as wide as they both are. */
function gapBetween(a: Item, b: Item): Pick<Place, 'anchor' | 'axis'> {
  const apart = (axis: Axis): number => Math.max(a.min[axis] - b.max[axis], b.min[axis] - a.max[axis]);
  const axis = ([0, 2, 1] as const).reduce((best, other) => (apart(other) > apart(best) ? other : best));
  required(apart(axis) > 1);
  const inner = AXES.map((own) => Math.max(a.min[own], b.min[own]) - Number(own === axis)) as Cell;
  const outer = AXES.map((own) => Math.min(a.max[own], b.max[own]) + Number(own === axis)) as Cell;
  // A way from a door to the architect starts at the door, wherever they stand.
  const start = a.spot === 'me' ? b : b.spot === 'me' ? a : undefined;
  const across = (2 - axis) as Axis;
  if (start && axis !== 1 && inner[across] > outer[across]) {
    const middle = (start.min[across] + start.max[across]) >> 1;
    [inner[across], outer[across]] = [middle, middle];
  }
  const sides = a.sides.filter((side) => b.sides.includes(side));
  const each = a.name === b.name ? /^each (?:of it|(\w+))$/.exec(a.name) : null;
  const name = each ? (each[1] ? `the ${pluralOf(each[1])}` : 'them') : `${a.name} and ${b.name}`;
  return { axis, anchor: itemOf([inner, outer], name, { sides }) };
}

function placesBetween(items: Item[]): Pick<Place, 'anchor' | 'axis'>[] {
  if (items.length === 2) return [gapBetween(items[0]!, items[1]!)];
  // Each is joined to its nearest neighbour on the right, and to its nearest in front.
  return items.flatMap((item) =>
    ([0, 2] as const).flatMap((axis) => {
      const isInLine = (other: Item): boolean =>
        other.min[2 - axis]! <= item.max[2 - axis]! && other.max[2 - axis]! >= item.min[2 - axis]!;
      const next = items.filter((other) => other.min[axis] > item.max[axis] + 1 && isInLine(other));
      return next.length
        ? [
            gapBetween(
              item,
              next.reduce((a, b) => (b.min[axis] < a.min[axis] ? b : a)),
            ),
          ]
        : [];
    }),
  );
}

/** The face of something that an opening goes into: the front, unless it is flat or a side was named. */
function faceOf(item: Item): Pick<Place, 'anchor' | 'axis'> {
  const named = item.sides.findLast((side) => item.size[axisOf(side)] === 1);
  const thin = ([2, 0, 1] as const).reduce((best, axis) => (item.size[axis] < item.size[best] ? axis : best));
  const isSlab =
    item.size[thin] === 1 || (item.size[thin] <= 3 && item.group?.form?.shape === 'box' && !item.group.form.isHollow);
  if (spreadOf(item.size).length === 2 || (isSlab && named === undefined)) return { anchor: item, axis: thin };
  if (named !== undefined)
    return { anchor: item, axis: axisOf(item.sides.find((side) => item.size[axisOf(side)] === 1)!) };
  const side = item.group?.noun === 'roof' ? 3 : 5;
  const cells = item.cells.filter((cell) => !depthIn(cell, item, side));
  return { anchor: itemOf(cells, item.name, { sides: [side], whole: item }), axis: axisOf(side) };
}

/** What `subject` rests against or stands nearest to. */
function neighbourOf(run: Run, subject: Item): Item {
  const apart = (other: Bounds): number =>
    AXES.reduce<number>(
      (sum, axis) => sum + Math.max(0, other.min[axis] - subject.max[axis], subject.min[axis] - other.max[axis]),
      0,
    );
  const others = run.scene.groups.filter((group) => group.role !== 'part' && apart(group) > 0);
  const nearest = required(others.toSorted((a, b) => apart(a) - apart(b))[0]);
  return itemOf(nearest.cells, `the ${nearest.noun}`);
}

/** In "a maze with a fountain in the centre", the centre is the maze's. */
function inWhatWasMade({ steps, things, scene }: Run, step: Step): Step {
  const isWithin =
    steps.length === 1 && things.length > scene.things.length && /^(?:maze|plaza|garden)$/.test(things.at(-1)!.kind);
  return step.map((clause) =>
    isWithin && clause.key === 'at' && /^zone(?:,centre)?$/.test(`${clause.values}`)
      ? { key: 'in', values: ['made'] }
      : clause,
  );
}

/** The places that a step names. A relation to nothing is to `subject`, what the step moves or copies. */
export function placesOf(run: Run, step: Step, subject?: Item): Place[] {
  const gap = amountOf(run, step, 'gap') ?? 0;
  if (has(step, 'coordinates')) {
    const numbers = numbersOf(run, step, 'coordinates');
    const cell = required(
      numbers.length > 1 && (numbers.length === 2 ? numbers.toSpliced(1, 0, 0) : numbers.slice(0, 3)),
    ) as Cell;
    return [{ relation: 'at', anchor: itemOf([cell], '', { spot: 'here' }), gap, words: `at ${cell.join(', ')}` }];
  }
  const places = inWhatWasMade(run, step)
    .filter(({ key }) => PLACE_KEYS.includes(key))
    .flatMap(({ key, values }): Place[] => {
      const isInWall = key === 'into' || (step[0]!.key === 'cut' && key !== 'at');
      const own = key === 'opposite' ? neighbourOf : (_: Run, item: Item) => item;
      const items = values.length ? select(run, values, isInWall) : [own(run, required(subject))];
      const place = (relation: string, more: Pick<Place, 'anchor' | 'axis'>): Place => {
        const { spot, name, sides } = more.anchor;
        const away = gap ? `, with a gap of ${counted(gap, 'block')}` : '';
        const isCentre = spot === 'zone' && !sides.length && /^(?:at|in|on)$/.test(key);
        const spotted = spot === 'here' && /^(?:at|in)$/.test(key) ? 'there' : isCentre ? 'in the centre' : undefined;
        return { relation, gap, words: spotted ?? `${RELATION_WORDS[key] ?? key} ${name}${away}`, ...more };
      };
      if (key === 'between') return placesBetween(items).map((more) => place(key, more));
      if (key === 'into') return items.map((item) => place(key, item.spot ? { anchor: item, axis: 1 } : faceOf(item)));
      if (key !== 'flanking') return items.map((anchor) => place(key, { anchor }));
      const ends =
        items.length === 1 && items[0]!.size[0] === 1 && items[0]!.sides.some((side) => side < 2) ? [4, 5] : [0, 1];
      return items.flatMap((anchor) => ends.map((side) => place(SIDE_PLACES[side]!, { anchor })));
    });
  required(!has(step, ...PLACE_KEYS) || places.length);
  return places;
}

export const freePlace = (run: Run): Place => ({
  relation: 'free',
  anchor: joined(select(run, ['me'])),
  gap: 0,
  words: run.scene.stands ? 'in front of you' : 'on free ground',
});

/** The side of its anchor that a place is on, as a place in `SIDES`; -1 for any other relation. */
export function sideOf({ relation, anchor }: Place): number {
  // What is before the architect is further off than they are.
  const side = SIDE_PLACES.indexOf(relation);
  if (relation === 'along' && !anchor.spot)
    return (
      anchor.sides.findLast((own) => axisOf(own) !== 1 && !anchor.sides.includes(3)) ??
      (anchor.size[1] === 1 || anchor.sides.includes(3) ? 3 : longAxisOf(anchor) ? 1 : 5)
    );
  return anchor.spot === 'me' && side >= 4 ? side ^ 1 : side;
}

/** Whether a place is at the side of a floor that is off the ground. */
export const isRaisedBeside = (place: Place): boolean =>
  /^(?:leftOf|rightOf|before|behind)$/.test(place.relation) &&
  place.anchor.group?.noun === 'floor' &&
  place.anchor.min[1] > 0;

/** The room within something hollow. */
export function roomIn(run: Run, anchor: Item): Bounds | undefined {
  if (!anchor.spot && anchor.max[1] < 0 && anchor.cells.every((cell) => run.grid.isFree(cell))) return anchor;
  const walls = wallsOf(run, anchor);
  const space = anchor.spot ? [] : enclosed(walls.cells, walls).filter((cell) => run.grid.isFree(cell));
  return space.length ? boundsOf(space) : undefined;
}

/** The room within something open at the top, where a box of `size` would have nothing to rest on. */
function wellIn(run: Run, anchor: Item, size: Cell): Bounds | undefined {
  const room = size[0] < anchor.size[0] && size[2] < anchor.size[2] ? roomIn(run, anchor) : undefined;
  if (!room || room.max[1] < anchor.max[1] || size[0] > room.size[0] || size[2] > room.size[2]) return undefined;
  const isLid = size[1] === 1 && size[0] === room.size[0] && size[2] === room.size[2];
  return isLid ? undefined : room;
}

/** Centred on `bounds`, but flush with each of `sides`. */
function aligned(bounds: Bounds, size: Cell, sides: readonly number[]): Cell {
  const corner = AXES.map((axis) =>
    axis === 1 ? bounds.min[1] : (bounds.min[axis] + bounds.max[axis] - size[axis] + 1) >> 1,
  ) as Cell;
  for (const side of sides)
    corner[axisOf(side)] = side & 1 ? bounds.max[axisOf(side)] - size[axisOf(side)] + 1 : bounds.min[axisOf(side)];
  return corner;
}

function besideCorner(anchor: Item, side: number, size: Cell, gap: number, sides: readonly number[]): Cell {
  const axis = axisOf(side);
  const corner = aligned(anchor, size, sides);
  corner[axis] = side & 1 ? anchor.max[axis] + 1 + gap : anchor.min[axis] - gap - size[axis];
  return corner;
}

export const isClear = (grid: Grid, corner: Cell, size: Cell): boolean =>
  boxCells(corner, shift(shift(corner, size), [1, 1, 1], -1)).every((cell) => grid.isFree(cell));

/** A furnishing whose cell is taken goes on the nearest free one, with room behind it for the head of a bed. */
function freeIn(grid: Grid, room: Bounds, wanted: Cell, size: Cell): Cell {
  if (spreadOf(size).length || grid.isFree(wanted)) return wanted;
  const level = boxCells(room.min.with(1, wanted[1]) as Cell, room.max.with(1, wanted[1]) as Cell);
  const free = level.filter((cell) => isClear(grid, shift(cell, [0, 0, -1]), [1, 1, 2]));
  return free.sort((a, b) => distance(a, wanted) - distance(b, wanted))[0] ?? wanted;
}

function cornerAt(run: Run, place: Place, size: Cell, asked: number[], subject?: Item): Cell {
  const { relation, anchor, gap } = place;
  const { grid } = run;
  const sides = [...anchor.sides, ...asked];
  const level = sides.filter((side) => axisOf(side) !== 1);
  const side = sideOf(place);
  const isEmptySpot = anchor.spot && anchor.cells.length > 0 && (anchor.spot !== 'here' || !grid.get(anchor.min));
  if (relation === 'free') return freeSpot(run, size);
  if (anchor.spot === 'me' && side === 4 && !gap && size[0] * size[1] * size[2] > 1) return freeSpot(run, size);
  if (side === 3 && isEmptySpot && !gap) return aligned(anchor, size, level);
  const well = relation === 'on' && !gap && !sides.length ? wellIn(run, anchor, size) : undefined;
  if (well) return aligned(well, size, []);
  if (side >= 0) return besideCorner(anchor, side, size, gap, anchor.spot === 'zone' ? level : sides);
  if (relation === 'beside') {
    const order = [...anchor.sides.filter((own) => axisOf(own) !== 1), 1, 0, 5, 4];
    const corners = order.map((own) => besideCorner(anchor, own, size, gap, asked));
    return corners.find((corner) => isClear(grid, corner, size)) ?? corners[0]!;
  }
  if (relation === 'opposite') {
    const from = required(subject);
    const apart = (axis: Axis): number =>
      Math.max(from.min[axis] - anchor.max[axis], anchor.min[axis] - from.max[axis]);
    const axis = apart(2) > apart(0) ? 2 : 0;
    return from.min.with(axis, anchor.min[axis] + anchor.max[axis] - from.max[axis]) as Cell;
  }
  if (relation === 'between' || relation === 'around') {
    const corner = aligned(anchor, size, sides);
    // What goes round a well or a pit stands on the ground.
    return relation === 'around' && grid.zone.ground ? (corner.with(1, Math.max(0, corner[1])) as Cell) : corner;
  }
  if (relation === 'into') {
    const corner = aligned(anchor, size, []);
    corner[1] = (anchor.min[1] + anchor.max[1] - size[1] + 1 + Number(!anchor.spot)) >> 1;
    const flush = aligned(anchor, size, [...sides, ...(place.axis === 1 ? [3] : [])]);
    for (const axis of AXES)
      if (axis === place.axis || sides.some((own) => axisOf(own) === axis)) corner[axis] = flush[axis];
    return corner;
  }
  const room = relation === 'in' ? roomIn(run, anchor) : undefined;
  if (room) return freeIn(grid, room, aligned(room, size, sides), size);
  // "At" something solid is on it, and "at" the hollow or empty middle of something is within it.
  const corner = aligned(anchor, size, level);
  const isFilled = !isEmptySpot && anchor.cells.some((cell) => grid.get(cell));
  return isFilled ? (corner.with(1, anchor.max[1] + 1) as Cell) : corner;
}

/** The offsets that a step gives, such as "2 left and 1 up". `reach` says how far is all the way. */
export function offsetOf(run: Run, step: Step, reach: (way: Cell) => number): Cell {
  const { moved } = run.scene.last;
  const onward = moved?.map(Math.sign) as Cell | undefined;
  const ways = [
    ...GO_KEYS.map((key, side) => [key, SIDES[side]] as const),
    ['onward', onward],
    ['backward', onward && shift([0, 0, 0], onward, -1)],
  ] as const;
  let offset: Cell = [0, 0, 0];
  for (const [key, way] of ways) {
    if (!has(step, key)) continue;
    const before = moved ? Math.max(...moved.map(Math.abs)) : 1;
    const amount = amountOf(
      run,
      step,
      key,
      /ward$/.test(key) && (key === 'onward' || has(step, 'total') || valuesOf(step, key)!.length) ? before : 1,
    )!;
    offset = shift(offset, required(way), amount === FULL ? reach(way!) : amount);
  }
  return has(step, 'total') && moved ? shift(offset, moved, -1) : offset;
}

/** Whether `going` only says how something lies, and not where it starts. */
function isCentred(step: Step, place: Place, size: Cell): boolean {
  const { anchor } = place;
  if (anchor.sides.length || has(step, 'align')) return false;
  if (anchor.spot) return anchor.spot === 'zone';
  const shape = step[0]!.values[0];
  const [going = 0] = sidesOf(step, 'going');
  const overhangs = sideOf(place) === 3 && size[axisOf(going)] > anchor.size[axisOf(going)];
  return shape === 'roof' || (['wall', 'arch', 'floor', 'triangle', 'frame'].includes(shape as string) && !overhangs);
}

/** The least corner of a box of `size` at a place, with the step's alignment and offsets, and within the zone. */
export function cornerOf(run: Run, step: Step, place: Place, size: Cell, subject?: Item): Cell {
  const { min, max } = run.grid.zone;
  // What goes right starts on the left, and what hangs down starts at the top.
  const starts = isCentred(step, place, size) ? [] : sidesOf(step, 'going');
  const isFromCentre =
    place.anchor.spot === 'zone' && !place.anchor.sides.length && has(step, 'align') && starts.length;
  const centre = { ...place, anchor: itemOf([[0, 0, 0]], '', { spot: 'zone' }) };
  const asked = [
    ...starts.map((side) => side ^ 1).filter((side) => !place.anchor.sides.includes(side ^ 1)),
    ...sidesOf(step, 'align'),
  ];
  const start = cornerAt(run, isFromCentre ? centre : place, size, asked, subject);
  // What is built beside a path or a pond stands on the ground.
  if (step[0]!.key === 'make' && run.grid.zone.ground && BESIDE.test(place.relation)) start[1] = Math.max(0, start[1]);
  // What is carried along the ground keeps its level, though it or its neighbour reaches below.
  const isLevel = BESIDE.test(place.relation) || !!place.anchor.spot;
  if (subject && isLevel && Math.min(subject.min[1], place.anchor.min[1]) < 0) start[1] = subject.min[1];
  const reach = (way: Cell): number => {
    let steps = 0;
    while (isClear(run.grid, shift(start, way, steps + 1), size)) steps++;
    return steps;
  };
  const corner = shift(start, offsetOf(run, step, reach));
  const within = (axis: Axis): number => Math.max(min[axis], Math.min(corner[axis], max[axis] - size[axis] + 1));
  const isLoose = place.anchor.spot !== undefined || place.relation === 'free';
  return isLoose ? (AXES.map(within) as Cell) : corner;
}
