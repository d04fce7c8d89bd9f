// The step that makes a thing of the catalogue.

import { catalogue } from '../things/catalogue.js';
import { type About, Impossible, type Order, type Thing, type ThingBlock } from '../things/thing.js';
import { type Cell, FACINGS, type Facing, shift } from '../world/cell.js';
import { listed, withArticle } from '../world/describe.js';
import { cellOf } from '../world/grid.js';
import { boundsOf } from '../world/pieces.js';
import { turnBlocks } from '../world/turning.js';
import { fit, hostOf } from './alter-steps.js';
import { choose, nextThingId, type Run, roomOf, TooLarge, tokenOf } from './context.js';
import { has, required, SIZE_KEYS, type Step, sidesOf, valuesOf } from './language.js';
import { namedMaterial } from './paint.js';
import { BESIDE, cornerOf, freePlace, type Place, placesOf, sideOf } from './placing.js';
import { longAxisOf } from './regions.js';
import { SAVED } from './scene.js';
import { type Item, select } from './selection.js';
import { repeats } from './series.js';
import { makeShape } from './shape-steps.js';
import { thingsInWords } from './step-words.js';
import { facingOf, hasFewerFloors, orderOf, sizeFacing, stylesBefore, thingMeant } from './thing-orders.js';
import {
  GROUNDS,
  lay,
  placesForThing,
  shiftToClear,
  shiftToRest,
  standsRound,
  thingAt,
  WITHIN,
  weed,
} from './thing-places.js';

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

/** A dock reaches half way over its pond, and a fountain leaves most of its garden. */
function sizedFor(holder: Thing | undefined, { kind }: About, order: Order): Order {
  if (!holder) return order;
  const [width, , depth] = holder.body;
  if (kind === 'dock' && /^(?:pond|pool)$/.test(holder.kind))
    return { ...order, size: [width > 11 ? 5 : 3, undefined, (depth >> 1) + 2] };
  const isCentrepiece = GROUNDS.test(holder.kind) && /^(?:fountain|pond|pool|gazebo)$/.test(kind);
  return isCentrepiece ? { ...order, size: [Math.max(5, (Math.min(width, depth) >> 1) | 1)] } : order;
}

/** The fence that a gate is for: the one that it is to go in, or with no place, one that has just been built. */
function fenceAt(run: Run, place: Place | undefined): Item | undefined {
  if (place ? !WITHIN.test(place.relation) : !run.scene.last.cells.length) return undefined;
  const anchor = place?.anchor ?? select(run, ['last'])[0]!;
  const fenced = place ? thingAt(run, place) : anchor.group?.thing;
  const group = run.scene.groups.find(({ thing }) => thing === fenced && thing?.kind === 'fence');
  return group && { ...anchor, group };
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

export function makeThing(run: Run, step: Step): string {
  const token = required(tokenOf(run, step[0]!.values[0]));
  if (!run.scene.isOpen)
    throw new Impossible(
      `I cannot make ${token.isPlural ? token.typed : withArticle(token.typed)} in this small world, but I can build it a part at a time.`,
    );
  // "Write HOME" is lettering, and no house.
  const isSaid =
    valuesOf(step, 'says')?.some((term) => tokenOf(run, term) === token) ||
    /^(?:write|spell|word|says|saying)$/.test(run.tokens[run.tokens.indexOf(token) - 1]?.word ?? '');
  const isText = isSaid || (!token.thing && !token.saved && (token.text !== undefined || has(step, 'says')));
  const isSaved = !isText && token.saved !== undefined;
  const word = required(isText ? catalogue.thingWords.get('text') : (token.saved ?? thingMeant(run, token)));
  // "Ten stairs" are ten steps.
  if (word === 'stairs' && /^(?:stairs|steps)$/.test(token.word) && has(step, 'times') && !has(step, 'high'))
    return makeThing(
      run,
      step.map((clause) => (clause.key === 'times' ? { ...clause, key: 'high' } : clause)),
    );
  const about = isSaved ? ABOUT_SAVED : catalogue.about(word);
  const order = orderOf(run, step, about);
  order.wishes!.push(...stylesBefore(run, step, token));
  order.text ??= token.text ?? (isText ? token.typed : undefined);
  if (token.material && token.typed.includes(' ')) order.materials!.unshift(namedMaterial(run, step[0]!.values[0])!);
  let places = placesOf(run, step);
  if (about.setting === 'fitting') {
    const hosts = places.length ? places.map(({ anchor }) => anchor) : [hostOf(run)];
    // Pillars carry one roof between them.
    if (word === 'roof' && hosts.length > 1 && hosts.every(({ size }) => size[0] * size[2] === 1)) {
      const shared = step.map((clause) =>
        clause.key === 'on' ? { ...clause, values: [...clause.values, 'together'] } : clause,
      );
      return makeShape(run, shared, 'roof');
    }
    const each = hosts.every(({ group }) => group) ? hosts : [hosts[0]!];
    return listed([...new Set(each.map((host) => fit(run, host, word, order)))]);
  }
  const fence = word === 'gate' ? fenceAt(run, places[0]) : undefined;
  if (fence) return fit(run, fence, word, order);
  if (!places.length) {
    places = [freePlace(run)];
    choose(run, 'place');
  }
  const isSized = has(step, 'scale', ...SIZE_KEYS) || /^(?:around|between)$/.test(places[0]!.relation);
  if (!isSized && !isSaved) choose(run, 'size');
  if (!order.materials!.length && !isSaved) choose(run, 'material');
  run.isBare ||= about.isLarge && !isSized && !order.materials!.length && !order.wishes!.length;

  const holder = WITHIN.test(places[0]!.relation) ? thingAt(run, places[0]!) : undefined;
  const made: Cell[] = [];
  const names: string[] = [];
  const spots = placesForThing(run, step, places, about, token.isPlural);
  const isRound = token.isPlural && standsRound(places[0]!, about);
  const each = isRound ? step.filter(({ key }) => key !== 'times') : step;
  for (const place of spots) {
    const facing = facingAt(step, place, about.setting);
    const asked = fittedTo(place, isSized ? order : sizedFor(holder, about, order), facing, about);
    const site = {
      room: sizeFacing(roomOf(run), facing),
      hasGround: !!run.grid.zone.ground && (sideOf(place) !== 3 || !!place.anchor.spot),
    };
    const saved = isSaved ? savedBlocks(run, word, facing) : undefined;
    const savedSize = saved && sizeFacing(boundsOf(saved.map(({ at }) => at)).size, facing);
    const designFor = (id: number) =>
      savedSize
        ? { kind: SAVED, word, size: savedSize, body: savedSize, materials: {}, features: {}, seed: 0 }
        : catalogue.design(word, asked, { ...site, seed: id });
    const box = sizeFacing(designFor(nextThingId(run.things)).size, facing);
    const { anchor } = place;
    if (place.relation === 'in' && anchor.group?.thing && (box[0] > anchor.size[0] || box[2] > anchor.size[2]))
      throw new TooLarge(`That does not fit in ${anchor.name}. Say a smaller size, or another place.`);
    for (const corner of repeats(run, each, place, box, (size) => cornerOf(run, step, place, size))) {
      const id = nextThingId(run.things);
      const base = place.anchor.group?.noun === 'hole' || place.anchor.group?.thing?.sunk ? 0 : corner[1];
      const thing: Thing = { ...designFor(id), id, corner: corner.with(1, base) as Cell, facing };
      const blocks = saved ? shifted(saved, thing.corner) : catalogue.blocksOf(thing);
      const by = shiftToRest(run, place, blocks) ?? shiftToClear(run, each, place, blocks);
      thing.corner = shift(thing.corner, by);
      if (!BESIDE.test(place.relation)) weed(run, thing, shifted(blocks, by));
      for (const cell of lay(run, shifted(blocks, by), { least: about.setting === 'free' ? 0.9 : 0.7 }))
        made.push(cell);
      run.things = [...run.things, thing];
      run.isShrunk ||= order.size!.some(
        (length, axis) => length !== undefined && length < 999 && length > thing.body[axis]! + 1,
      );
      run.isShrunk ||= hasFewerFloors(thing, order);
      if (order.size!.some((length, axis) => length !== undefined && length < thing.body[axis]! - 1))
        run.isEnlarged = true;
      names.push(saved ? `your ${word}` : catalogue.describe(thing));
    }
  }
  run.made = made;
  return thingsInWords(step, names[0]!, names.length / places.length, has(step, 'flanking', 'along') ? spots : places);
}
