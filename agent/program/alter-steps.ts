// The steps that change a thing. A change is to its design, and only the difference is built.

import { catalogue } from '../things/catalogue.js';
import { Impossible, type Order, type Thing, type ThingSide, type Wish } from '../things/thing.js';
import { type Axis, type Cell, cellKey, shift } from '../world/cell.js';
import { listed } from '../world/describe.js';
import { AIR, nameOf } from '../world/material.js';
import { choose, nextThingId, type Run } from './context.js';
import { required, SIDE_NAMES, type Step } from './language.js';
import { boxOfThing, isTerrain, SAVED } from './scene.js';
import { type Item, joined, select } from './selection.js';
import { wishInWords } from './step-words.js';
import { hasFewerFloors, sizeFacing, wishesOf } from './thing-orders.js';
import { lay } from './thing-places.js';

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
export function hostOf(run: Run): Item {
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
  run.made = lay(run, blocks, { mayReplace: true });
  return words;
}

export function fit(run: Run, host: Item, word: string, order: Order): string {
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
