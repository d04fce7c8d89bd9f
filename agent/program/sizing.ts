// A new shape's box: from the numbers that were said, else from its place, else the size that is usual for it.
import type { Scale } from '../things/thing.js';
import { AXES, type Axis, type Cell } from '../world/cell.js';
import { amountOf, FULL, numbersOf } from './amounts.js';
import { type Run, roomOf } from './context.js';
import { has, type Step, sidesOf, valuesOf } from './language.js';
import { isRaisedBeside, type Place, roomIn, sideOf } from './placing.js';
import { longAxisOf } from './regions.js';
import { wallsOf } from './selection.js';
import { axisOf, type Form, otherLevelAxis } from './shapes.js';

/** Along the shape's run, its height, and across its run. Undefined where nothing has settled it yet. */
type Extent = [long?: number, high?: number, across?: number];

/** At the natural scale. A height of 0 follows from the width. */
const USUAL: Record<string, [long: number, high: number, across: number]> = {
  ...{ block: [1, 1, 1], row: [5, 1, 1], tower: [1, 5, 1], wall: [7, 3, 1], floor: [5, 1, 5], box: [5, 5, 5] },
  ...{
    walls: [7, 3, 7],
    frame: [5, 5, 1],
    arch: [5, 4, 1],
    stairs: [5, 5, 1],
    diagonal: [5, 5, 1],
    pyramid: [9, 0, 9],
  },
  ...{ circle: [9, 1, 9], disc: [9, 1, 9], cylinder: [7, 7, 7], sphere: [9, 9, 9], dome: [11, 0, 11], cone: [9, 0, 9] },
  ...{
    triangle: [7, 0, 1],
    roof: [7, 0, 7],
    cross: [5, 1, 5],
    diamond: [7, 1, 7],
    layer: [1, 1, 1],
    merlons: [1, 1, 1],
  },
  ...{ doorway: [1, 2, 1], window: [1, 1, 1], hole: [3, 3, 3] },
};
const FACTORS: Record<Scale, number> = { tiny: 0.4, small: 0.6, natural: 1, large: 1.8, huge: 3 };

/** These are thin, and stand along one axis. */
const RUNNING = /^(?:row|wall|frame|arch|stairs|diagonal|triangle|doorway|window)$/;
/** These are as deep as they are wide, unless both are said. */
const EVEN = /^(?:tower|floor|box|walls|pyramid|circle|disc|cylinder|sphere|dome|cone|roof|cross|diamond|hole)$/;
/** These shrink on every axis when one is too long. */
const PROPORTIONED = /^(?:stairs|diagonal|pyramid|circle|disc|sphere|dome|cone|triangle|cross|diamond)$/;
const SHELLS = /^(?:walls|roof)$/;
const COVERING = /^(?:floor|walls|pyramid|roof|dome|cone)$/;

export const scaleOf = (step: Step): Scale | undefined => valuesOf(step, 'scale')?.[0] as Scale | undefined;

/** Of three numbers, the height is the one that differs from the two others, and else the middle one. */
export function boxOfNumbers(numbers: readonly number[]): Extent {
  const [a, b, c] = numbers;
  return c === undefined ? [a, undefined, b] : a === b ? [a, c, b] : [a, b, c];
}

const thicknessOf = (run: Run, step: Step): number => Math.min(64, amountOf(run, step, 'thick') ?? 1);

/** The side towards which a shape runs. */
function runOf(step: Step, shape: string, place: Place): number {
  const { anchor, relation, axis } = place;
  const [going] = sidesOf(step, 'going');
  if (going !== undefined && (axisOf(going) !== 1 || shape === 'row')) return going;
  if (relation === 'between' && (axis !== 1 || shape === 'row')) return 2 * axis! + 1;
  if (relation === 'into') return axis === 0 ? 5 : 1;
  const side = sideOf(place);
  // Stairs beside something climb towards it.
  if (shape === 'stairs' && side >= 0 && axisOf(side) !== 1 && !anchor.spot) return side ^ 1;
  const follows =
    relation === 'along' || ((side === 3 || relation === 'at') && (shape === 'roof' || anchor.size[0] === 1));
  return follows && longAxisOf(anchor) === 2 ? 5 : 1;
}

function saidExtent(run: Run, step: Step, shape: string, axis: Axis, isUpright: boolean): Extent {
  const said = (key: string): number | undefined => amountOf(run, step, key);
  const [long, wide, deep, high] = ['long', 'wide', 'deep', 'high'].map(said);
  const thick = SHELLS.test(shape) ? undefined : said('thick');
  const across = has(step, 'radius') ? 2 * said('radius')! + 1 : said('across');
  const numbers = numbersOf(run, step, 'by');
  if (shape === 'hole') {
    const [a, b, c] = numbers;
    const [x, depth, z] = [wide ?? a ?? across ?? long, deep ?? high ?? c, (wide && long) ?? b];
    return (has(step, 'going') ? wide : axis === 2) ? [z, depth, x] : [x, depth, z];
  }
  if (isUpright && (RUNNING.test(shape) || !EVEN.test(shape) || numbers.length < 3)) {
    const isBroad = long !== undefined || /^(?:stairs|diagonal)$/.test(shape);
    const length = long ?? (isBroad ? undefined : wide) ?? numbers[0] ?? across;
    return [length, high ?? numbers[1], thick ?? deep ?? (isBroad ? wide : undefined) ?? numbers[2]];
  }
  const box = boxOfNumbers(numbers);
  const isBar = shape === 'row';
  // "Wide" is across the view, but beside "long" or on a bar it is the lesser side.
  const [x, z] =
    (long !== undefined && (wide !== undefined || isBar)) || (isBar && has(step, 'between', 'along'))
      ? [long, wide ?? deep]
      : axis === 2 && (wide ?? deep)
        ? [long ?? deep, wide]
        : [long ?? wide, deep];
  return [x ?? box[0] ?? across, high ?? thick ?? box[1], z ?? box[2] ?? (EVEN.test(shape) ? across : undefined)];
}

function placeExtent(run: Run, step: Step, shape: string, place: Place, axis: Axis, said: Extent): Extent {
  if (shape === 'block') return [];
  const { relation } = place;
  const gap = place.gap + (shape === 'walls' ? thicknessOf(run, step) - 1 : 0);
  const anchor = relation === 'around' || !COVERING.test(shape) ? place.anchor : wallsOf(run, place.anchor);
  const of = ({ size }: { size: Cell }, more = 0): Extent => [
    size[axis] + more,
    size[1],
    size[otherLevelAxis(axis)] + more,
  ];
  const [long, high, across] = of(anchor);
  const room = relation === 'in' ? roomIn(run, anchor) : undefined;
  if (relation === 'around') {
    const isRound = /^(?:circle|disc|cylinder|dome|sphere)$/.test(shape);
    const round = (Math.ceil(Math.hypot(long!, across!)) + 2 * gap + 2 - long!) & ~1;
    return isRound
      ? [long! + round, undefined, long! + round]
      : [long! + 2 * gap + 2, shape === 'box' ? high! + gap + 1 : undefined, across! + 2 * gap + 2];
  }
  if (relation === 'between')
    return [
      long,
      /^(?:wall|box)$/.test(shape) || place.axis === 1 ? high : undefined,
      RUNNING.test(shape) ? undefined : across,
    ];
  if (shape === 'stairs' && isRaisedBeside(place)) return said[0] || said[1] ? [] : [undefined, anchor.max[1] + 1];
  if (relation === 'along') return shape === 'tower' ? [] : [long];
  if (room && /^(?:floor|wall|row)$/.test(shape))
    return shape === 'floor'
      ? (of(room).with(1, undefined) as Extent)
      : (of(room).slice(0, shape === 'wall' ? 2 : 1) as Extent);
  const isOn =
    sideOf(place) === 3 ||
    sideOf(place) === 2 ||
    (relation === 'at' && anchor.spot === 'zone' && anchor.sides.length === 1 && /^(?:row|wall)$/.test(shape));
  if (!isOn || (anchor.spot && !anchor.sides.length) || (long === 1 && !has(step, 'overhang'))) return [];
  if (COVERING.test(shape)) return said[0] || said[2] ? [] : [long, undefined, across];
  return RUNNING.test(shape) ? [long] : [];
}

export interface Sized {
  form: Form;
  /** Some of its size was neither said nor given by its place. */
  isChosen: boolean;
  isShrunk: boolean;
}

/** `length` is that of the step's materials, where they were counted. */
export function sized(run: Run, step: Step, shape: string, place: Place, length?: number): Sized {
  const side = runOf(step, shape, place);
  const axis = axisOf(side) === 1 ? 0 : axisOf(side);
  const isInFloor = place.relation === 'into' && place.axis === 1;
  const isUpright =
    !isInFloor &&
    !has(step, 'flat') &&
    shape !== 'row' &&
    (has(step, 'upright') || RUNNING.test(shape) || place.relation === 'into');
  const said = saidExtent(run, step, isUpright && shape === 'hole' ? 'window' : shape, axis, isUpright);
  const given = placeExtent(run, step, shape, place, axis, said);
  const overhang = 2 * (amountOf(run, step, 'overhang', 1) ?? 0);
  let [long, high, across] = said.map(
    (own, index) => own ?? (given[index] && given[index] + (index === 1 ? 0 : overhang)),
  );
  const usual = USUAL[isInFloor || (isUpright && shape === 'hole') ? 'window' : shape]!;
  const scaled = (usualLength: number): number =>
    usualLength > 1 ? Math.round(usualLength * FACTORS[scaleOf(step) ?? 'natural']) | (usualLength & 1) : 1;
  const isFlatFigure = usual[1] === 1 && EVEN.test(shape);

  if (shape === 'row') long ??= length;
  if (shape === 'tower' || shape === 'wall') high ??= length;
  if (/^(?:stairs|diagonal)$/.test(shape) && !has(step, 'flat')) [long, high] = [long ?? high, high ?? long];
  if (/^(?:sphere|box)$/.test(shape)) long ??= across ?? high;
  if (/^(?:pyramid|triangle|dome|cone)$/.test(shape) && high) long ??= across ?? 2 * high - 1;
  if (EVEN.test(shape) && !isUpright) [long, across] = [long ?? across, across ?? long];
  if (isUpright && (isFlatFigure || shape === 'frame' || shape === 'hole')) [long, high] = [long ?? high, high ?? long];
  const needsHeight = /^(?:tower|wall|walls|cylinder|arch|hole)$/.test(shape) && !isInFloor;
  const isChosen = shape !== 'block' && ((!long && usual[0] > 1) || (!high && needsHeight));
  long ??= scaled(usual[0]);
  across ??= isUpright ? 1 : EVEN.test(shape) || has(step, 'flat') || isInFloor ? long : 1;
  const narrowest = shape === 'roof' ? across : Math.min(long, isUpright ? long : across);
  if (has(step, 'flat') || isInFloor) {
    if (shape === 'triangle' && !said[2]) across = (long + 1) >> 1;
    high ??= 1;
  }
  high ??=
    /^(?:box|sphere)$/.test(shape) || (isUpright && isFlatFigure)
      ? narrowest
      : usual[1]
        ? scaled(usual[1])
        : shape === 'cone'
          ? narrowest
          : (narrowest + 1) >> 1;

  const size: Cell = axisOf(side) === 1 ? [1, long, 1] : axis === 0 ? [long, high, across] : [across, high, long];
  if (place.relation === 'into' && !place.anchor.spot && !has(step, 'deep', 'thick'))
    size[place.axis!] = place.anchor.size[place.axis!];
  const { zone } = run.grid;
  const host =
    place.anchor.spot || /^(?:free|leftOf|rightOf|before|behind|beside)$/.test(place.relation) ? zone : place.anchor;
  const isShrunk = AXES.some((own) => size[own] !== FULL && size[own] > zone.size[own]);
  const limit = (own: Axis): number =>
    size[own] === FULL && (own !== 1 || place.relation === 'into') && host.size[own] > 1
      ? host.size[own]
      : roomOf(run)[own];
  const keepsShape = !size.includes(FULL) && (PROPORTIONED.test(shape) || size.every((own) => own === size[0]));
  const share = keepsShape ? Math.min(1, ...AXES.map((own) => limit(own) / size[own])) : 1;
  const fitted = AXES.map((own) => Math.max(1, Math.min(Math.ceil(size[own] * share), limit(own)))) as Cell;
  return {
    form: {
      shape,
      size: fitted,
      side,
      isHollow: has(step, 'hollow'),
      isInverted: has(step, 'inverted'),
      ...(SHELLS.test(shape) && { thickness: thicknessOf(run, step) }),
    },
    isChosen,
    isShrunk,
  };
}
