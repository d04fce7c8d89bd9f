// The steps that remove, repaint or fill a selection, and the one that takes the last build back.
import { familyOf } from '../things/families.js';
import type { ThingSide, Wish } from '../things/thing.js';
import { blockTypes } from '../world/block-list.js';
import { type Cell, cellKey } from '../world/cell.js';
import { pluralOf } from '../world/describe.js';
import { invert } from '../world/grid.js';
import { AIR, type Material, nameOf, statesOf, withStates } from '../world/material.js';
import { boundsOf } from '../world/pieces.js';
import { alterThing } from './alter-steps.js';
import { type Run, tokenOf } from './context.js';
import { keysOf } from './groups.js';
import { has, isLine, required, SIDE_NAMES, type Step, valuesOf } from './language.js';
import { type Band, bandsInWords, bandsOf, mainMaterialOf, materialOfItem, painter, patternInWords } from './paint.js';
import { isFurnishing, isSmallObject, lining } from './scatter.js';
import { type Item, itemOf, nameOfItems, select } from './selection.js';

/** What the step's verb takes hold of, less any exception. */
export function subjectsOf(run: Run, step: Step): Item[] {
  const items = select(run, step[0]!.values);
  if (!has(step, 'except')) return items;
  const spared = select(run, valuesOf(step, 'except')!);
  const keys = keysOf(spared.flatMap(({ cells }) => cells));
  return items.flatMap(({ cells, name }) => {
    const left = cells.filter((cell) => !keys.has(cellKey(cell)));
    return left.length ? [itemOf(left, `${name} except ${nameOfItems(spared)}`)] : [];
  });
}

export function remove(run: Run, step: Step): string {
  const items = subjectsOf(run, step);
  run.emptied = [];
  for (const { cells, group, oneOf } of items) {
    const side = oneOf && (SIDE_NAMES[SIDE_NAMES.indexOf(oneOf.side) ^ 1] as ThingSide);
    const fewer: Wish = { feature: 'chimney', amount: 'fewer', count: 1, side };
    if (oneOf?.group.noun === 'chimney' && alterThing(run, oneOf.group.owner!.thing, { wishes: [fewer] })) continue;
    // Taking a thing's chimney away must also close its roof.
    const isFeature = group?.role === 'part' && /^(?:chimney|lights|ladder)$/.test(group.noun);
    if (isFeature && alterThing(run, group.owner!.thing, { wishes: [{ feature: group.noun, amount: 'none' }] }))
      continue;
    for (const cell of cells) if (run.grid.get(cell)) run.emptied.push(cell);
    for (const cell of cells) if (run.grid.get(cell)) run.grid.set(cell, cell[1] < 0 ? run.grid.zone.ground : AIR);
  }
  run.things = run.things.filter((thing) => !items.some(({ group }) => group?.thing === thing));
  return `remove ${nameOfItems(items)}`;
}

/** Stairs stay stairs where the new material has them, and states that both blocks have are kept. */
function repainted(old: Material, paint: Material): Material {
  // A bed takes the colour of the wool, and stays a bed.
  const [dyed] = /_(?:bed|carpet|candle)$/.exec(nameOf(old)) ?? [];
  const material = dyed && paint.endsWith('_wool') ? paint.replace('_wool', dyed) : paint;
  const form = /_(stairs|slab|fence|door)$/.exec(nameOf(old))?.[1] as 'stairs' | 'slab' | 'fence' | 'door' | undefined;
  const name =
    (form &&
      familyOf(material).block === material &&
      (form !== 'door' || material.endsWith('_planks')) &&
      familyOf(material)[form]) ||
    material;
  if (name === nameOf(old)) return old;
  const allowed = blockTypes().get(name)?.states;
  return withStates(
    name,
    Object.fromEntries(Object.entries(statesOf(old)).filter(([state, value]) => allowed?.get(state)?.includes(value))),
  );
}

/** "Not wool, concrete" is concrete of the colour that the wool had. */
function keepingColor(run: Run, step: Step, items: readonly Item[]): Band[] {
  const bands = bandsOf(run, step);
  const [, kind] = /^(concrete|wool)$/i.exec(tokenOf(run, valuesOf(step, 'of')?.[0])?.typed ?? '') ?? [];
  const color = kind && bands.length === 1 && familyOf(materialOfItem(run, items[0]!)).color;
  return color ? [{ ...bands[0]!, material: `${color}_${kind.toLowerCase()}` }] : bands;
}

export function paint(run: Run, step: Step): string {
  const items = subjectsOf(run, step);
  const bands = keepingColor(run, step, items);
  required(bands.length);
  run.made = [];
  for (const item of items) {
    const { group } = item;
    const { material } = bands[0]!;
    const order = group?.thing ? { materials: [material] } : { wishes: [{ feature: group?.noun ?? '', material }] };
    if (bands.length === 1 && alterThing(run, group?.thing ?? group?.owner?.thing, order)) continue;
    const standing = item.cells.filter((cell) => run.grid.get(cell));
    // The torches on a wall are no part of what it is made of.
    const solid = standing.filter((cell) => !isSmallObject(run.grid.get(cell)!));
    const cells = solid.length && !isSmallObject(material) ? solid : standing;
    const paintOf = painter(step, bands, item.cells, item);
    // In a pattern with its own material, those cells stay as they are, windows and all.
    const own = bands.length > 1 && valuesOf(step, 'of')!.some(isLine) && mainMaterialOf(run, cells);
    for (const cell of cells.filter((other) => paintOf(other) !== own))
      run.grid.set(cell, run.scene.isOpen ? repainted(run.grid.get(cell)!, paintOf(cell)) : paintOf(cell));
    run.made = run.made.concat(cells);
  }
  return `change ${nameOfItems(items)} to ${bandsInWords(bands)} ${patternInWords(step)}`.trim();
}

export function fill(run: Run, step: Step): string {
  const items = subjectsOf(run, step);
  const cells: Cell[] = items.flatMap((item) => item.cells).filter((cell) => run.grid.isFree(cell));
  const bands = bandsOf(run, step);
  if (bands.length === 1 && isFurnishing(bands[0]!.material)) {
    const blocks = lining(run.grid, cells, bands[0]!.material);
    for (const { at, material } of required(blocks.length && blocks)) run.grid.set(at, material);
    run.made = blocks.map(({ at }) => at);
    return `put ${pluralOf(bandsInWords(bands, true))} along the walls of ${nameOfItems(items).replace('the inside of ', '')}`;
  }
  if (!bands.length) {
    const host = required(run.lines[run.referents.at(-1) ?? -1]?.cells ?? (cells.every(([, y]) => y < 0) && cells));
    const isPit = cells.every(([, y]) => y < 0) && run.grid.zone.ground;
    bands.push({ material: isPit || mainMaterialOf(run, host), count: 1, isCounted: false });
  }
  const paintOf = cells.length ? painter(step, bands, cells, boundsOf(cells)) : undefined;
  for (const cell of cells) run.grid.set(cell, paintOf!(cell));
  run.made = cells;
  return `fill ${nameOfItems(items)} with ${bandsInWords(bands)} ${patternInWords(step)}`.trim();
}

export function revert(run: Run): string {
  for (const { op, at, block } of invert(required(run.scene.last.actions.length && run.scene.last.actions))) {
    if (op === 'place' && run.grid.isFree(at)) run.grid.set(at, block);
    if (op === 'remove' && run.grid.get(at) === block) run.grid.set(at, AIR);
  }
  return 'take the last build back';
}
