// The steps that make a thing of the catalogue, or change one. A change is to its design, and only the difference is built.
import { catalogue } from '../things/catalogue.js';
import {
  type About,
  type Design,
  Impossible,
  type Order,
  type Thing,
  type ThingBlock,
  type ThingSide,
  type Wish,
} from '../things/thing.js';
import { type Axis, type Cell, cellKey, FACINGS, type Facing, shift } from '../world/cell.js';
import { listed, withArticle } from '../world/describe.js';
import { cellOf } from '../world/grid.js';
import { AIR, nameOf } from '../world/material.js';
import { boundsOf } from '../world/pieces.js';
import { turnBlocks } from '../world/turning.js';
import { amountOf, numbersOf } from './amounts.js';
import { choose, NoRoom, nextThingId, numberOf, type Run, roomOf, TooLarge, tokenOf } from './context.js';
import { has, required, SIDE_NAMES, SIZE_KEYS, type Step, sidesOf, valuesOf } from './language.js';
import { bandsOf, namedMaterial } from './paint.js';
import { cornerOf, freePlace, type Place, placesOf, sideOf } from './placing.js';
import { longAxisOf } from './regions.js';
import { boxOfThing, isTerrain, SAVED } from './scene.js';
import { type Item, joined, select } from './selection.js';
import { repeats } from './series.js';
import { boxOfNumbers, scaleOf } from './sizing.js';
import { thingsInWords, wishInWords } from './step-words.js';
import { placesForThing, shiftToClear, standsRound, thingAt, weed } from './thing-places.js';

/** The way that one looks towards each of `SIDES`; south for up and down. */
export const facingOf = (side: number): Facing => FACINGS[[3, 1, 2, 2, 0, 2][side] ?? 2]!;

/** A size as the thing's front sees it, in the zone's axes, or the reverse. */
export const sizeFacing = ([x, y, z]: Cell, facing: Facing): Cell => (/east|west/.test(facing) ? [z, y, x] : [x, y, z]);

function wishesOf(run: Run, step: Step): Wish[] {
  return step
    .filter(({ key }) => key === 'with')
    .map(({ values }) => {
      const named = tokenOf(run, values[0]);
      const wish: Wish = { feature: named?.feature ?? (named?.style ? '' : required(named?.thing)) };
      // "An oak door" is one mention.
      if (named?.feature && named.material && named.typed.includes(' ')) wish.material = namedMaterial(run, values[0]);
      for (const term of wish.feature ? values.slice(1) : values) {
        const token = tokenOf(run, term);
        if (term === 'more' || term === 'fewer' || term === 'none') wish.amount = term;
        else if (SIDE_NAMES.includes(term as string)) wish.side = term as ThingSide;
        else if (token?.style) wish.style = token.style;
        else if (token?.material) wish.material = namedMaterial(run, term);
        else wish.count = required(numberOf(run, term));
      }
      return wish;
    });
}

function orderOf(run: Run, step: Step, about?: { setting: string; isDug: boolean }): Order {
  const said = (key: string): number | undefined => {
    const amount = amountOf(run, step, key);
    return amount && Math.min(amount, 999);
  };
  const [long, wide, deep, high] = ['long', 'wide', 'deep', 'high'].map(said);
  const across = has(step, 'radius') ? 2 * said('radius')! + 1 : said('across');
  const box = boxOfNumbers(numbersOf(run, step, 'by'));
  const depth = about?.isDug ? undefined : deep;
  const level = about?.setting === 'span' ? [long, wide ?? depth] : [wide ?? long, depth ?? (wide && long)];
  const text = valuesOf(step, 'says')?.map((term) => tokenOf(run, term)!.text ?? tokenOf(run, term)!.typed);
  return {
    size: [
      level[0] ?? box[0] ?? across,
      high ?? (about?.isDug ? deep : undefined) ?? box[1],
      level[1] ?? box[2] ?? across,
    ],
    scale: scaleOf(step),
    materials: bandsOf(run, step).map(({ material }) => material),
    wishes: wishesOf(run, step),
    text: text?.join(' '),
  };
}

/** A thing takes the place of the ground, and never of what someone has built. */
function lay(run: Run, blocks: readonly ThingBlock[], mayReplace = false): Cell[] {
  const { grid } = run;
  const made: Cell[] = [];
  for (const { at, material } of blocks) {
    if (!grid.zone.contains(at))
      throw new TooLarge('That would reach outside my zone. Say a smaller size, or another place.');
    if (!mayReplace && !grid.isFree(at) && !isTerrain(grid, at)) continue;
    grid.set(at, material);
    if (material !== AIR) made.push(at);
  }
  const solid = blocks.filter(({ material }) => material !== AIR).length;
  if (made.length < 0.7 * solid)
    throw new NoRoom('There is something in the way. Say another place, or a smaller size.');
  return made;
}

const shifted = (blocks: readonly ThingBlock[], by: Cell): ThingBlock[] =>
  blocks.map((block) => ({ ...block, at: shift(block.at, by) }));

function savedBlocks(run: Run, name: string, facing: Facing): ThingBlock[] {
  const blocks = turnBlocks(required(run.saved?.[name]), 2 - FACINGS.indexOf(facing));
  const { min } = boundsOf(required(blocks.length && blocks).map(cellOf));
  return blocks.map((block) => ({ at: shift(cellOf(block), min, -1), material: block[3], part: 'walls' }));
}

/** What a place adds to an order: a ring goes round its anchor, and a span reaches across its gap. */
function fittedTo(
  place: Place,
  order: Order,
  facing: Facing,
  { setting, rim }: { setting: string; rim: number },
): Order {
  const [width, , depth] = sizeFacing(place.anchor.size, facing);
  const [wide, high, deep] = order.size!;
  const margin = 2 * (place.gap + rim);
  if (place.relation === 'around') return { ...order, size: [wide ?? width + margin, high, deep ?? depth + margin] };
  const isSpanned =
    setting === 'span' &&
    (place.relation === 'between' || place.relation === 'along' || place.anchor.group?.noun === 'hole');
  return isSpanned ? { ...order, size: [wide ?? width, high, deep] } : order;
}

function facingAt(step: Step, place: Place, setting: string): Facing {
  const [side] = sidesOf(step, 'facing');
  const [going] = sidesOf(step, 'going');
  if (side !== undefined) return facingOf(side);
  if (setting !== 'span') return 'south';
  const axis =
    going === undefined ? (place.axis ?? (place.relation === 'along' ? longAxisOf(place.anchor) : 0)) : going >> 1;
  return axis === 2 ? 'east' : 'south';
}

const ABOUT_SAVED: About = {
  ...{ kind: SAVED, setting: 'free', rim: 0, features: [] },
  ...{ isDug: false, isLarge: false, isDeep: false },
};

const hasFewerFloors = ({ features }: Design, { wishes = [] }: Order): boolean =>
  wishes.some(({ feature, count = 0, amount }) => feature === 'floors' && !amount && count > Number(features.floors));

export function makeThing(run: Run, step: Step): string {
  const token = required(tokenOf(run, step[0]!.values[0]));
  if (!run.scene.isOpen)
    throw new Impossible(
      `I cannot make ${token.isPlural ? token.typed : withArticle(token.typed)} in this small world, but I can build it a part at a time.`,
    );
  const word =
    token.saved ??
    (token.text === undefined && !has(step, 'says')
      ? required(token.thing)
      : (token.thing ?? required(catalogue.thingWords.get('text'))));
  const about = token.saved ? ABOUT_SAVED : catalogue.about(word);
  const order = orderOf(run, step, about);
  order.text ??= token.text;
  if (token.material && token.typed.includes(' ')) order.materials!.unshift(namedMaterial(run, step[0]!.values[0])!);
  let places = placesOf(run, step);
  if (about.setting === 'fitting') return fit(run, places[0]?.anchor ?? hostOf(run), word, order);
  const fenced =
    word === 'gate' && places[0] && /^(?:on|at|in|into)$/.test(places[0].relation) && thingAt(run, places[0]);
  const group = run.scene.groups.find(({ thing }) => thing === fenced && thing?.kind === 'fence');
  if (group) return fit(run, { ...places[0]!.anchor, group }, word, order);
  if (!places.length) {
    places = [freePlace(run)];
    choose(run, 'place');
  }
  const isSized = has(step, 'scale', ...SIZE_KEYS) || /^(?:around|between)$/.test(places[0]!.relation);
  if (!isSized && !token.saved) choose(run, 'size');
  if (!order.materials!.length && !token.saved) choose(run, 'material');
  run.isBare ||= about.isLarge && !isSized && !order.materials!.length && !order.wishes!.length;

  const made: Cell[] = [];
  const names: string[] = [];
  const spots = placesForThing(run, step, places, about, token.isPlural);
  const isRound = token.isPlural && standsRound(places[0]!, about);
  const each = isRound ? step.filter(({ key }) => key !== 'times') : step;
  for (const place of spots) {
    const facing = facingAt(step, place, about.setting);
    const asked = fittedTo(place, order, facing, about);
    const site = {
      room: sizeFacing(roomOf(run), facing),
      hasGround: !!run.grid.zone.ground && (sideOf(place) !== 3 || !!place.anchor.spot),
    };
    const saved = token.saved ? savedBlocks(run, word, facing) : undefined;
    const savedSize = saved && sizeFacing(boundsOf(saved.map(({ at }) => at)).size, facing);
    const designFor = (id: number) =>
      savedSize
        ? { kind: SAVED, word, size: savedSize, body: savedSize, materials: {}, features: {}, seed: 0 }
        : catalogue.design(word, asked, { ...site, seed: id });
    const box = sizeFacing(designFor(nextThingId(run.things)).size, facing);
    for (const corner of repeats(run, each, place, box, (size) => cornerOf(run, step, place, size))) {
      const id = nextThingId(run.things);
      const base = place.anchor.group?.noun === 'hole' || place.anchor.group?.thing?.sunk ? 0 : corner[1];
      const thing: Thing = { ...designFor(id), id, corner: corner.with(1, base) as Cell, facing };
      const blocks = saved ? shifted(saved, thing.corner) : catalogue.blocksOf(thing);
      const by = shiftToClear(run, each, place, blocks);
      thing.corner = shift(thing.corner, by);
      weed(run, thing);
      for (const cell of lay(run, shifted(blocks, by))) made.push(cell);
      run.things = [...run.things, thing];
      run.isShrunk ||= order.size!.some(
        (length, axis) => length !== undefined && length < 999 && length > thing.body[axis]! + 1,
      );
      run.isShrunk ||= hasFewerFloors(thing, order);
      if (order.size!.some((length, axis) => length !== undefined && length < thing.body[axis]! - 1))
        choose(run, 'size');
      names.push(saved ? `your ${word}` : catalogue.describe(thing));
    }
  }
  run.made = made;
  return thingsInWords(step, names[0]!, names.length / places.length, has(step, 'flanking', 'along') ? spots : places);
}

/** A thing that has grown past the zone's edge moves in by as much. */
function intoZone(run: Run, thing: Thing): Thing {
  const [{ min, max }, { zone }] = [boxOfThing(thing), run.grid];
  const by = (axis: Axis): number => Math.max(0, zone.min[axis] - min[axis]) - Math.max(0, max[axis] - zone.max[axis]);
  if (by(0) || by(2)) choose(run, 'place');
  return { ...thing, corner: shift(thing.corner, [by(0), 0, by(2)]) };
}

/** Changes a thing's design, where it has what the order speaks of. Blocks that people have changed since stay. */
export function alterThing(run: Run, known: Thing | undefined, order: Order): boolean {
  const thing = run.things.find(({ id, kind }) => id === known?.id && kind !== SAVED);
  const design = thing && catalogue.redesign(thing, order, sizeFacing(run.grid.zone.size, thing.facing));
  if (!thing || !design) return false;
  const { grid } = run;
  const changed = intoZone(run, catalogue.changed(thing, design));
  const before = new Map(catalogue.blocksOf(thing).map((block) => [cellKey(block.at), block]));
  const isOwn = (at: Cell): boolean => nameOf(grid.get(at) ?? AIR) === nameOf(before.get(cellKey(at))?.material ?? AIR);
  const blocks = catalogue.blocksOf(changed);
  if (!blocks.every(({ at }) => grid.zone.contains(at))) throw new Impossible('That would reach outside my zone.');
  for (const { at, material } of blocks) {
    const old = before.get(cellKey(at));
    if (old?.material !== material && (isOwn(at) || (!old && isTerrain(grid, at)))) grid.set(at, material);
    before.delete(cellKey(at));
  }
  for (const { at } of before.values())
    if (grid.zone.contains(at) && isOwn(at)) grid.set(at, at[1] < 0 ? grid.zone.ground : AIR);
  run.things = run.things.map((other) => (other === thing ? changed : other));
  run.made = blocks.filter(({ at, material }) => material !== AIR && grid.get(at)).map(({ at }) => at);
  run.isShrunk ||= !!order.size?.some((length, axis) => length !== undefined && length > design.body[axis]! + 1);
  run.isShrunk ||= hasFewerFloors(design, order);
  return true;
}

/** What a part is for, when the words do not say: what was built last, or all that there is. */
function hostOf(run: Run): Item {
  const hasLast = run.made.length || run.scene.last.cells.length;
  if (!hasLast && !run.grid.cells().length) throw new Impossible('There is nothing here to add that to yet.');
  return joined(select(run, hasLast ? [run.made.length ? 'made' : 'last', 'whole'] : ['all']));
}

function grant(run: Run, host: Item, wish: Wish, order: Order = {}): string {
  const group = host.group?.role === 'part' ? host.group.owner : host.group;
  const thing =
    group?.thing ??
    run.things.findLast(
      (other) => host.name === 'it' && other.id === nextThingId(run.things) - 1 && !run.scene.things.includes(other),
    );
  const words = wishInWords(wish, host.name);
  const before = run.grid.clone();
  if (alterThing(run, thing, { wishes: [wish] })) {
    if (wish.amount === 'more' && !before.changeTo(run.grid).length)
      throw new Impossible(`There is no room to ${words}.`);
    return words;
  }
  const isStorey = wish.feature === 'floors' && thing && !wish.material;
  const word = isStorey ? undefined : catalogue.thingWords.get(wish.feature);
  const isFitting = !!word && catalogue.about(word).setting === 'fitting';
  const part = !isFitting && wish.material && group?.parts.find(({ noun }) => noun === wish.feature);
  if (part) {
    for (const cell of part.cells) run.grid.set(cell, wish.material);
    run.made = part.cells;
    return words;
  }
  if (!isFitting || wish.amount === 'none' || wish.amount === 'fewer')
    throw new Impossible(`I do not know how to ${words}.`);
  const materials = wish.material ? [wish.material] : [];
  const blocks = catalogue.fit(
    word,
    { ...order, materials, wishes: [wish] },
    { grid: run.grid, cells: group?.cells ?? host.cells, front: thing?.facing ?? 'south' },
  );
  run.made = lay(run, blocks, true);
  return words;
}

function fit(run: Run, host: Item, word: string, order: Order): string {
  const feature = catalogue.featureWords.get(word) ?? word;
  const side = SIDE_NAMES[host.sides.find((own) => own >> 1 !== 1) ?? -1] as ThingSide | undefined;
  const wish = { ...order.wishes?.[0], feature, material: order.materials?.[0], side };
  return grant(run, host, wish, order);
}

export function alter(run: Run, step: Step): string {
  const hosts = step[0]!.values.length ? select(run, step[0]!.values) : [hostOf(run)];
  const wishes = required(wishesOf(run, step).length && wishesOf(run, step));
  return listed([...new Set(hosts.flatMap((host) => wishes.map((wish) => grant(run, host, wish))))]);
}
