// The steps that make a plain shape, or cut one out.
import { isCube } from '../things/families.js';
import { furnishing } from '../things/furnishing.js';
import { Impossible } from '../things/thing.js';
import { type Cell, SIDES, shift } from '../world/cell.js';
import { AIR, type Material, nameOf } from '../world/material.js';
import { allStatesOf } from '../world/palette.js';
import { boundsOf } from '../world/pieces.js';
import { amountOf } from './amounts.js';
import { choose, type Run, tokenOf } from './context.js';
import { GO_KEYS, has, required, SIZE_KEYS, type Step, sidesOf, valuesOf } from './language.js';
import { type Band, bandsOf, mainMaterialOf, painter } from './paint.js';
import { cornerOf, freePlace, isRaisedBeside, offsetOf, type Place, placesOf, sideOf } from './placing.js';
import { depthIn, enclosed, isRing, placeAlong, skin, surface } from './regions.js';
import { isCrop, isSmallObject, isStorable, scattered, till } from './scatter.js';
import { joined, select } from './selection.js';
import { repeats } from './series.js';
import { cellsOfForm, type Form } from './shapes.js';
import { sized } from './sizing.js';
import { shapeInWords } from './step-words.js';
import { facingOf } from './thing-orders.js';
import { banksOf, thingAt } from './thing-places.js';

const USUAL_MATERIALS: Record<string, Material> = {
  floor: 'oak_planks',
  roof: 'spruce_planks',
  pyramid: 'sandstone',
  window: 'glass',
  dome: 'glass',
  block: 'stone',
};

/** A layer lies on its anchor's surface, and battlements on every other cell of its rim. */
function coating(run: Run, step: Step, shape: string, place: Place): Cell[] {
  const { anchor } = place;
  const side = place.relation === 'at' || place.relation === 'along' ? 3 : required(sideOf(place) + 1) - 1;
  let base =
    has(step, 'flat') || shape === 'merlons'
      ? anchor.cells.filter((cell) => !depthIn(cell, anchor, side))
      : surface(anchor.cells, side);
  // The top of a room with a floor is its walls.
  if (side === 3 && anchor.group?.form?.shape !== 'stairs' && anchor.size[1] > 1)
    base = base.filter((cell) => cell[1] > anchor.min[1]);
  if (shape === 'merlons') {
    const bounds = boundsOf(base);
    if (Math.min(bounds.size[0], bounds.size[2]) > 2) {
      const rim = new Set(skin([...base, ...enclosed(base, bounds)], [0, 2]));
      base = base.filter((cell) => rim.has(cell));
    }
    const [start] = sidesOf(step, 'going');
    const isStraight = isRing(base, bounds) || Math.min(bounds.size[0], bounds.size[2]) <= 2;
    const place = (cell: Cell): number =>
      start !== undefined
        ? depthIn(cell, bounds, start ^ 1)
        : isStraight
          ? placeAlong(cell, bounds, isRing(base, bounds))
          : depthIn(cell, bounds, 0) + depthIn(cell, bounds, 4);
    const period = (amountOf(run, step, 'spacing') ?? 1) + 1;
    base = base.filter((cell) => place(cell) % period === 0);
  }
  const count = Math.min(64, amountOf(run, step, 'high') ?? amountOf(run, step, 'thick') ?? 1);
  return base.flatMap((cell) =>
    Array.from({ length: count }, (_, layer) => shift(cell, SIDES[side]!, layer + 1 + place.gap)),
  );
}

/** A doorway starts on the floor behind it, and a hole in the ground below it. */
function settled(run: Run, form: Form, place: Place, corner: Cell, isCut: boolean): Cell {
  const { anchor, relation, axis } = place;
  if (relation === 'into' && axis !== 1 && /^(?:doorway|arch)$/.test(form.shape)) {
    const inward = shift([0, 0, 0], SIDES[anchor.sides.find((side) => side >> 1 === axis) ?? 2 * axis! + 1]!, -1);
    const foot = corner.with(1, anchor.min[1]) as Cell;
    const hasFloor =
      anchor.whole.size[axis!] > 2 &&
      run.grid.get(shift(foot, inward)) &&
      !run.grid.get(shift(shift(foot, inward), [0, 1, 0]));
    return shift(foot, [0, Number(!!hasFloor), 0]);
  }
  if (form.shape === 'stairs' && isRaisedBeside(place))
    return corner.with(1, Math.max(0, anchor.max[1] + 1 - form.size[1])) as Cell;
  if (!isCut || (relation === 'into' && !anchor.spot)) return corner;
  if (!run.grid.zone.ground && corner[1] === 0) throw new Impossible('There is no ground to dig here.');
  return corner.with(1, Math.min(corner[1], 0) - form.size[1]) as Cell;
}

/** A doorway in a sloping side leads to the room within, or else to the middle. */
function throughSlope({ grid }: Run, { anchor, axis }: Place, doorway: Cell[]): Cell[] {
  const side = anchor.sides.find((own) => own >> 1 === axis);
  const head = doorway.reduce((top, cell) => (cell[1] > top[1] ? cell : top));
  if (side === undefined || axis === 1 || grid.get(head) || head[1] >= anchor.whole.max[1]) return doorway;
  const cells = [...doorway];
  for (let depth = 1, isThrough = false; depth <= anchor.whole.size[axis!] >> 1; depth++) {
    const isSolid = !!grid.get(shift(head, SIDES[side]!, -depth));
    if (isThrough && !isSolid) break;
    isThrough ||= isSolid;
    cells.push(...doorway.map((cell) => shift(cell, SIDES[side]!, -depth)));
  }
  return cells;
}

function usualBands(run: Run, shape: string, place: Place): Band[] {
  required(run.scene.isOpen);
  choose(run, 'material');
  const isAddition =
    /^(?:layer|merlons)$/.test(shape) ||
    (!place.anchor.spot && /^(?:between|on)$/.test(place.relation) && !USUAL_MATERIALS[shape]);
  const host = place.relation === 'between' ? run.lines[run.referents.at(-1) ?? -1]?.cells : place.anchor.cells;
  const material = isAddition && host ? mainMaterialOf(run, host) : (USUAL_MATERIALS[shape] ?? 'stone_bricks');
  return [{ material, count: 1, isCounted: false }];
}

/** A door, a bed or a ladder has more to it than its name. */
function furnished(run: Run, step: Step, place: Place, cell: Cell, material: Material): [Cell, Material][] {
  const side = sidesOf(step, 'facing')[0] ?? (place.relation === 'into' ? place.anchor.sides[0] : sideOf(place)) ?? 5;
  const facing = facingOf(side);
  return run.scene.isOpen && material !== AIR && (!isCube(material) || allStatesOf(material).facing)
    ? furnishing(
        material,
        cell,
        facing,
        place.relation !== 'into' && side !== 3 && side >= 0 && !place.anchor.spot,
      ).map(({ at, material: own }) => [at, own])
    : [[cell, material]];
}

/** How many are meant by "some torches". */
const SOME = 4;

/** How many small objects a step spreads over its one place, if that is what it does. */
function smallObjectsIn(run: Run, step: Step, shape: string): number | undefined {
  if (shape === 'tower') return amountOf(run, step, 'high');
  if (shape !== 'block' || has(step, 'align', 'spacing', 'going', ...GO_KEYS)) return undefined;
  return amountOf(run, step, 'times') ?? (tokenOf(run, valuesOf(step, 'of')?.[0])?.isPlural ? SOME : undefined);
}

export function makeShape(run: Run, step: Step, shape: string): string {
  const isCut = step[0]!.key === 'cut';
  let places = banksOf(run, step, placesOf(run, step));
  const isLining = shape === 'block' && places.length === 2 && thingAt(run, places[0]!)?.kind === 'road';
  if (isLining && tokenOf(run, valuesOf(step, 'of')?.[0])?.isPlural && !has(step, 'times', 'spacing'))
    return makeShape(run, [...step, { key: 'spacing', values: ['3'] }], shape);
  if (!places.length) {
    required(run.scene.isOpen || !run.grid.cells().length);
    places = run.scene.isOpen
      ? [freePlace(run)]
      : [{ relation: 'at', anchor: joined(select(run, ['zone'])), gap: 0, words: 'in the centre' }];
    choose(run, 'place');
  }
  const named = bandsOf(run, step);
  const bands = named.length
    ? named
    : isCut
      ? [{ material: AIR, count: 1, isCounted: false }]
      : usualBands(run, shape, places[0]!);
  const length =
    bands.length > 1 && !has(step, 'pattern') ? bands.reduce((sum, { count }) => sum + count, 0) : undefined;
  const before = run.grid.clone();
  const made: Cell[] = [];
  let form: Form | undefined;
  let outside = 0;
  let blocked = false;
  let count = 1;
  const { material: first } = bands[0]!;
  const isStored = shape === 'block' && places[0]!.relation === 'in' && isStorable(first);
  const isSmall = !isCut && bands.length === 1 && (isSmallObject(first) || isStored);
  const wanted = isSmall && places.length === 1 ? smallObjectsIn(run, step, shape) : undefined;
  const spread = wanted ? scattered(run, places[0]!, first, wanted) : [];
  if (isSmall && shape === 'tower' && !spread.length) {
    const asRow = step.slice(1).map((clause) => (clause.key === 'high' ? { ...clause, key: 'times' } : clause));
    return makeShape(run, [{ key: 'make', values: ['block'] }, ...asRow], 'block');
  }
  for (const place of places) {
    const lay = (cells: Cell[]): void => {
      const paint = painter(step, bands, cells, boundsOf(required(cells.length && cells)));
      const isSingle = cells.length === 1 || (shape === 'doorway' && /_door$/.test(bands[0]!.material));
      const blocks = isSingle
        ? cells
            .filter((cell) => cell[1] === cells[0]![1])
            .flatMap((cell) => furnished(run, step, place, cell, paint(cell)))
        : cells.map((cell): [Cell, Material] => [cell, paint(cell)]);
      for (const [cell, material] of blocks) {
        if (!run.grid.zone.contains(cell)) outside++;
        else if (isCut || place.relation === 'into' || (material !== AIR && run.grid.isFree(cell))) {
          run.grid.set(cell, material);
          if (isCrop(material)) till(run.grid, cell);
          made.push(cell);
        } else blocked ||= nameOf(run.grid.get(cell) ?? AIR) !== nameOf(material);
      }
    };
    if (spread.length) {
      for (const cell of spread) lay([cell]);
      [shape, count] = ['block', spread.length];
      continue;
    }
    if (shape === 'layer' || shape === 'merlons') {
      lay(coating({ ...run, grid: before }, step, shape, place));
      continue;
    }
    const { form: own, isChosen, isShrunk } = sized({ ...run, grid: before }, step, shape, place, length);
    form = isCut && shape === 'arch' ? { ...own, shape: 'doorway' } : own;
    const deepest = -run.grid.zone.min[1];
    if (isCut && (place.relation !== 'into' || place.anchor.spot) && run.grid.zone.ground && form.size[1] > deepest) {
      form = { ...form, size: form.size.with(1, deepest) as Cell };
      run.isShrunk ||= !step.some(({ values }) => values.includes('full'));
    }
    if (isChosen) choose(run, 'size');
    run.isShrunk ||= isShrunk;
    run.isBare ||= isChosen && !named.length && !isCut && !has(step, 'scale', ...SIZE_KEYS);
    const corners = repeats(run, step, place, form.size, (size) =>
      cornerOf({ ...run, grid: before }, step, place, size),
    );
    count = corners.length;
    for (const corner of corners) {
      const cells = cellsOfForm(form, settled(run, form, place, corner, isCut));
      lay(isCut && first === AIR && form.shape === 'doorway' ? throughSlope(run, place, cells) : cells);
    }
  }
  if (outside && !made.length) throw new Impossible('That would be outside my zone.');
  if (blocked && !made.length && run.scene.isOpen) throw new Impossible('There is something in the way.');
  run.isShrunk ||= outside > 0 && !step.some(({ values }) => values.includes('full'));
  run[bands[0]!.material === AIR && bands.length === 1 ? 'emptied' : 'made'] = made;

  const offset = offsetOf(run, step, () => 0);
  return shapeInWords(step, { shape, form, bands, places, count, offset, isCutOff: outside > 0 });
}
