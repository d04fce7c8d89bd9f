// Where a thing goes, as a player would mean it: a bridge crosses the water, and a tree by the door stands on the ground.
import { catalogue } from '../things/catalogue.js';
import type { About, Thing, ThingBlock } from '../things/thing.js';
import { type Cell, cellKey, distance, SIDES, shift } from '../world/cell.js';
import { AIR } from '../world/material.js';
import { type Bounds, boundsOf } from '../world/pieces.js';
import { amountOf } from './amounts.js';
import { NoRoom, type Run, TooLarge } from './context.js';
import { keysOf } from './groups.js';
import { has, SIDE_PLACES, type Step, valuesOf } from './language.js';
import { BESIDE, type Place, sideOf } from './placing.js';
import { longAxisOf } from './regions.js';
import { boxOfThing, isTerrain, standingBlocks } from './scene.js';
import { itemOf } from './selection.js';
import { axisOf } from './shapes.js';

export const WITHIN = /^(?:on|at|in|into)$/;
/** Things that others can stand in. */
export const GROUNDS = /^(?:garden|farm|plaza|maze)$/;
/** How far a thing may be shifted to get clear of what stands. */
const REACH = 6;

const covers = (outer: Omit<Bounds, 'size'>, inner: Omit<Bounds, 'size'>): boolean =>
  ([0, 2] as const).every((axis) => outer.min[axis] <= inner.min[axis] && outer.max[axis] >= inner.max[axis]);

/** The thing that a place's anchor is, or is part of. */
export const thingAt = ({ things }: Run, { anchor }: Place): Thing | undefined =>
  anchor.spot
    ? undefined
    : (anchor.group?.thing ??
      anchor.group?.owner?.thing ??
      (anchor.group ? undefined : things.findLast((thing) => covers(boxOfThing(thing), anchor))));

const spotAt = (place: Place, cell: Cell, sides: number[] = []): Place => ({
  ...place,
  relation: 'at',
  anchor: itemOf([cell], place.anchor.name, { sides, spot: 'here' }),
});

/** The narrow way over water, from bank to bank. A moat is crossed at its front. */
function crossing(place: Place, water: Thing): Place {
  const { min, max, size } = boundsOf(Object.values(boxOfThing(water)));
  const { rim, setting } = catalogue.about(water.word);
  const axis = setting === 'ring' || 1.3 * size[2] < size[0] ? 2 : 0;
  const banks = [min.with(axis, setting === 'ring' ? max[2] - rim : min[axis] - 1), max.with(axis, max[axis] + 1)];
  return { ...place, relation: 'between', axis, anchor: itemOf(banks.map((bank) => bank.with(1, 0)) as Cell[], '') };
}

function atThing(place: Place, host: Thing, { kind, isDug }: About): Place {
  const { min, max } = boxOfThing(host);
  const middle: Cell = [(min[0] + max[0]) >> 1, host.corner[1], (min[2] + max[2]) >> 1];
  if (place.relation === 'under' && host.kind === 'tree') {
    const foot = place.anchor.cells.filter((cell) => cell[1] === place.anchor.min[1]);
    return { ...place, relation: 'before', anchor: itemOf(foot, place.anchor.name) };
  }
  // Water runs under a bridge, and across it.
  if (place.relation === 'under' && isDug)
    return { ...spotAt(place, middle), axis: host.kind === 'bridge' && !longAxisOf(place.anchor) ? 2 : 0 };
  if (!WITHIN.test(place.relation)) return place;
  if (GROUNDS.test(host.kind)) return place.anchor.sides.length ? place : spotAt(place, middle);
  if (!/^(?:pond|pool|canal|moat)$/.test(host.kind)) return place;
  if (kind === 'bridge') return crossing(place, host);
  return kind === 'dock' ? spotAt(place, middle.with(2, max[2] + 1) as Cell, [5]) : place;
}

/** Four things go at the corners of what they are around. Chairs, and any other number, go on its sides first. */
function round(place: Place, { kind }: About, count = 4): Place[] {
  const sides = [0, 1, 4, 5].map((side) => ({ ...place, relation: SIDE_PLACES[side]! }));
  const { min, max, name, whole } = place.anchor;
  const corners = [0, 1].flatMap((side) =>
    [min[2], max[2]].map((z) => ({
      ...place,
      relation: SIDE_PLACES[side]!,
      anchor: itemOf([[side ? max[0] : min[0], min[1], z]], name, { whole }),
    })),
  );
  return count === 4 && kind !== 'seat' ? corners : [...sides, ...corners].slice(0, count);
}

/** The two sides of a road or a river are its long ones. */
export function banksOf(run: Run, step: Step, places: Place[]): Place[] {
  const host = places[0] && thingAt(run, places[0]);
  if (!host || !/^(?:road|canal)$/.test(host.kind) || places.length < 2) return places;
  const { whole } = places[0]!.anchor;
  if (!has(step, 'flanking') && !valuesOf(step, 'along')?.includes('faces')) return places;
  const words = `on both sides of the ${host.word}`;
  const anchor = itemOf(Object.values(boxOfThing(host)), `the ${host.word}`, { whole });
  const sides = longAxisOf(anchor) ? [0, 1] : [4, 5];
  return sides.map((side) => ({ ...places[0]!, relation: SIDE_PLACES[side]!, anchor, words }));
}

/** Some relations mean the ground beside something: a tower at a house's corner, or lamps along a road. */
function relationOf(step: Step, place: Place, { setting }: About): string {
  const { relation, anchor } = place;
  if (anchor.spot || setting !== 'free' || anchor.sides.includes(3)) return relation;
  if (relation === 'beside' && /^(?:road|canal)$/.test(anchor.group?.thing?.kind ?? ''))
    return longAxisOf(anchor) ? 'rightOf' : 'behind';
  if (relation === 'at' && anchor.sides.length > 1 && anchor.whole.size[1] > 2) return 'beside';
  if (relation !== 'along' && !(relation === 'beside' && has(step, 'times', 'spacing'))) return relation;
  return SIDE_PLACES[anchor.sides[0] ?? (longAxisOf(anchor) ? 1 : 5)]!;
}

function onTheGround(run: Run, place: Place, { kind, setting }: About): Place {
  const { anchor, relation } = place;
  const isBeside = (BESIDE.test(relation) || relation === 'around') && !anchor.spot && !anchor.sides.includes(3);
  if (kind === 'road' ? relation !== 'between' && !isBeside : setting === 'span' || !isBeside) return place;
  const host = thingAt(run, place) ?? run.lines[run.referents.at(-1) ?? -1]?.owner?.thing;
  // Beside a roof or a shelf there is only air to stand on.
  const isAloft = anchor.whole.min[1] > 2 && run.grid.isFree(shift(anchor.whole.min, [-1, -1, -1]));
  const base = host?.corner[1] ?? (isAloft ? 0 : Math.max(0, anchor.whole.min[1]));
  return { ...place, anchor: { ...anchor, min: anchor.min.with(1, base) as Cell } };
}

/** A thing needs a little room: a fence that touched the wall would shut the door. */
function apart(step: Step, place: Place, { setting }: About): Place {
  if (has(step, 'gap') || place.anchor.spot || setting === 'span') return place;
  return { ...place, gap: place.relation === 'around' ? 2 : Number(BESIDE.test(place.relation)) };
}

/** Whether several things at this place each get a spot of their own around it. */
export const standsRound = ({ relation, anchor }: Place, { setting }: About): boolean =>
  relation === 'around' && setting === 'free' && !anchor.spot;

export const placesForThing = (run: Run, step: Step, given: Place[], about: About, isPlural = false): Place[] =>
  banksOf(run, step, given)
    .flatMap((place) => {
      const host = thingAt(run, place);
      if (isPlural && standsRound(place, about)) return round(place, about, amountOf(run, step, 'times'));
      return host ? atThing(place, host, about) : place;
    })
    .map((place) => ({ ...place, relation: relationOf(step, place, about) }))
    .map((place) => apart(step, onTheGround(run, place, about), about));

const SHIFTS = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, index): Cell => {
  const side = 2 * REACH + 1;
  return [(index % side) - REACH, 0, Math.floor(index / side) - REACH];
}).sort((a, b) => Math.hypot(...a) - Math.hypot(...b) || b[2] - a[2]);

/** The least shift that takes a thing which is loosely beside something into the zone, and clear of all that stands. */
export function shiftToClear({ grid }: Run, step: Step, place: Place, blocks: readonly ThingBlock[]): Cell {
  const isLoose = BESIDE.test(place.relation) && place.gap > 0 && !has(step, 'gap', 'align', 'times', 'spacing');
  const side = sideOf(place);
  const staysBeside = (by: Cell): boolean => side < 0 || by[axisOf(side)] * SIDES[side]![axisOf(side)] >= -place.gap;
  const isClear = (by: Cell): boolean =>
    blocks.every(({ at, material }) => {
      const cell = shift(at, by);
      return grid.zone.contains(cell) && (material === AIR || grid.isFree(cell) || isTerrain(grid, cell));
    });
  return (isLoose && SHIFTS.find((by) => staysBeside(by) && isClear(by))) || [0, 0, 0];
}

/** The shift that stands a thing's foot on the top of its host, where it would hang beside it: a flag's pole. */
export function shiftToRest({ grid }: Run, place: Place, blocks: readonly ThingBlock[]): Cell | undefined {
  const { anchor } = place;
  if (place.relation !== 'on' || anchor.spot) return undefined;
  const foot = blocks.filter(({ at }) => at[1] === anchor.max[1] + 1).map(({ at }) => at);
  if (!foot.length || foot.some((cell) => grid.get(shift(cell, [0, -1, 0])))) return undefined;
  const middle = shift(anchor.min, anchor.size.map((length) => length >> 1) as Cell);
  const tops = anchor.cells.filter((cell) => cell[1] === anchor.max[1]);
  const top = tops.reduce((best, cell) => (distance(cell, middle) < distance(best, middle) ? cell : best));
  return shift(top, foot[foot.length >> 1]!, -1).with(1, 0) as Cell;
}

/** A garden's plants give way to what is put in it, paving to what is sunk in it, and a maze also leaves a way round. */
export function weed({ grid, things }: Run, thing: Thing, blocks: readonly ThingBlock[]): void {
  const box = boxOfThing(thing);
  const own = keysOf(blocks.map(({ at }) => at));
  for (const bed of things.filter((other) => GROUNDS.test(other.kind) && covers(boxOfThing(other), box))) {
    const margin: Cell = bed.kind === 'maze' ? [1, 0, 1] : [0, 0, 0];
    const clearing = { min: shift(box.min, margin, -1), max: shift(box.max, margin) };
    for (const { at } of standingBlocks(grid, bed))
      if (bed.kind === 'plaza' && at[1] < 0 ? own.has(cellKey(at)) : covers(clearing, { min: at, max: at }))
        grid.set(at, at[1] < 0 ? grid.zone.ground : AIR);
  }
}

/** A thing takes the place of the ground, and never of what someone has built. `least` of it must find room. */
export function lay(run: Run, blocks: readonly ThingBlock[], { mayReplace = false, least = 0.7 } = {}): Cell[] {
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
  if (made.length < least * solid)
    throw new NoRoom('There is something in the way. Say another place, or a smaller size.');
  return made;
}
