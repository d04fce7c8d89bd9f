import type { Axis, Cell } from '../world/cell.js';
import { amountOf, FULL } from './amounts.js';
import type { Run } from './context.js';
import { has, type Step, sidesOf } from './language.js';
import { type Place, sideOf } from './placing.js';
import { longAxisOf } from './regions.js';
import { axisOf, otherLevelAxis } from './shapes.js';

export const MAX_TIMES = 65;

/** More than fit in one line stand in several, each about as long as the others. */
function inRows(
  size: Cell,
  count: number,
  axis: Axis,
  gap: number,
  most: number,
  cornerFor: (size: Cell) => Cell,
): Cell[] {
  const rows = Math.ceil(count / most);
  const each = Math.ceil(count / rows);
  const other = otherLevelAxis(axis);
  const pitches = size.map((length) => length + gap) as Cell;
  const corner = cornerFor(
    size.with(axis, each * pitches[axis] - gap).with(other, rows * pitches[other] - gap) as Cell,
  );
  return Array.from(
    { length: count },
    (_, index) =>
      corner
        .with(axis, corner[axis] + (index % each) * pitches[axis])
        .with(other, corner[other] + Math.floor(index / each) * pitches[other]) as Cell,
  );
}

/** The corner of each of several like boxes in a line: "4 pillars, 3 apart". `cornerFor` places the whole line. */
export function repeats(run: Run, step: Step, place: Place, size: Cell, cornerFor: (size: Cell) => Cell): Cell[] {
  if (!has(step, 'times', 'spacing')) return [cornerFor(size)];
  const [going] = sidesOf(step, 'going');
  const isAlong =
    /^(?:into|along|on|between)$/.test(place.relation) ||
    (sideOf(place) >= 0 && !place.anchor.spot && longAxisOf(place.anchor) !== axisOf(sideOf(place)));
  const natural = place.relation === 'between' ? place.axis! : isAlong ? longAxisOf(place.anchor) : 0;
  const isRunning = going !== undefined && size[axisOf(going)] > 1 && size[otherLevelAxis(axisOf(going))] === 1;
  const axis = going === undefined ? natural : isRunning ? otherLevelAxis(axisOf(going)) : axisOf(going);
  const room = isAlong && place.anchor.size[axis] > size[axis] ? place.anchor.size[axis] : undefined;
  const said = amountOf(run, step, 'times') ?? FULL;
  const spread =
    room && said > 1
      ? Math.floor(
          place.relation === 'into' || place.relation === 'between'
            ? (room - said * size[axis]) / (said + 1)
            : (room - said * size[axis]) / (said - 1),
        )
      : 2;
  const pitch = size[axis] + (amountOf(run, step, 'spacing') ?? Math.max(1, spread));
  const fitting = Math.floor(((room ?? run.grid.zone.size[axis]) - size[axis]) / pitch) + 1;
  const count = Math.max(1, Math.min(MAX_TIMES, said === FULL ? fitting : said));
  const length = said === FULL && room && place.relation !== 'into' ? room : (count - 1) * pitch + size[axis];
  if (place.relation === 'free' && said !== FULL && count > fitting && fitting > 0)
    return inRows(size, count, axis, pitch - size[axis], fitting, cornerFor);
  const corner = cornerFor(size.with(axis, length) as Cell);
  const start = going !== undefined && !(going & 1) ? length - (count - 1) * pitch - size[axis] : 0;
  return Array.from({ length: count }, (_, index) => corner.with(axis, corner[axis] + start + index * pitch) as Cell);
}
