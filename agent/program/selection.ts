// Which cells a clause means: a base, such as a scene line, and then modifiers that narrow it or split it.
import { fits } from '../lexicon/materials.js';
import { AXES, type Axis, type Cell, cellKey, distance } from '../world/cell.js';
import { listed, pluralOf } from '../world/describe.js';
import { type Bounds, boundsOf, boxCells } from '../world/pieces.js';
import { numberOf, type Run, tokenOf } from './context.js';
import { keysOf, touching } from './groups.js';
import { BASES, isLine, required, SIDE_NAMES, type Term } from './language.js';
import { nameOfGroup } from './naming.js';
import * as regions from './regions.js';
import { alikeOf, type Group, isTerrain, twinsOf } from './scene.js';
import { axisOf, spreadOf } from './shapes.js';

/** One of the things that a selection holds. A step that places something does so for each. */
export interface Item extends Bounds {
  cells: Cell[];
  name: string;
  /** The sides that were named, with which whatever is placed here is flush. */
  sides: number[];
  /** What it was narrowed from. */
  whole: Bounds;
  /** Only while it is all of the group. */
  group?: Group;
  /** The part that it is one of, and on which side. */
  oneOf?: { group: Group; side: string };
  /** A place, and no blocks. */
  spot?: 'here' | 'me' | 'zone';
}

export function itemOf(cells: Cell[], name: string, more: Partial<Item> = {}): Item {
  const bounds = boundsOf(required(cells.length && cells));
  return { ...bounds, cells, name, sides: [], whole: bounds, ...more };
}

function groupItem(run: Run, group: Group): Item {
  const cells = !run.words ? group.cells : group.cells.filter((cell) => run.grid.get(cell));
  return itemOf(cells.length ? cells : group.cells, nameOfGroup(run.scene, group), { group });
}

/** "The left chimney" and "the front right tower" are each one of those that make up a thing's part. */
function oneOf(run: Run, group: Group): Item | undefined {
  const index = run.tokens.findLastIndex(({ feature }) => feature === group.noun);
  if (!group.owner?.thing || index < 0 || run.tokens[index]!.isPlural || group.noun === 'walls') return undefined;
  const before = run.tokens.slice(Math.max(0, index - 2), index).map(({ word }) => word);
  const words = before.filter((word) => /^(?:left|right|back|front)$/.test(word));
  const all = words.length ? touching(group.cells) : [];
  if (all.length < 2) return undefined;
  const depthOf = (cells: Cell[]): number =>
    words.reduce((sum, word) => sum + regions.depthIn(boundsOf(cells).min, group, SIDE_NAMES.indexOf(word)), 0);
  const cells = all.reduce((best, own) => (depthOf(own) < depthOf(best) ? own : best));
  const name = `the ${words.join(' ')} ${run.tokens[index]!.word}`;
  return itemOf(cells, name, { oneOf: { group, side: words[0]! } });
}

/** Cells that are a whole group are that group, so that "it" can be a thing. */
function cellsItem(run: Run, cells: Cell[], name: string): Item {
  const item = itemOf(cells, name);
  const group = run.scene.groups.find(
    (other) => other.cells.length === cells.length && !distance(other.min, item.min) && !distance(other.max, item.max),
  );
  return group ? { ...item, group, name: name === 'it' ? name : nameOfGroup(run.scene, group) } : item;
}

function baseOf(run: Run, term: Term): Item {
  const { scene, grid } = run;
  const { min, max } = grid.zone;
  if (isLine(term)) {
    run.referents = [...run.referents, term.line];
    const group = required(run.lines[term.line]);
    return oneOf(run, group) ?? groupItem(run, group);
  }
  if (term === 'last') return cellsItem(run, scene.last.cells, 'the last build');
  if (term === 'made') return cellsItem(run, run.made, 'it');
  if (term === 'emptied') return itemOf(run.emptied.length ? run.emptied : scene.last.emptied, 'the gap');
  if (term === 'all')
    return itemOf(
      grid.cells().filter((cell) => !isTerrain(grid, cell)),
      'everything',
    );
  if (term === 'here' && scene.pointed) return itemOf([scene.pointed], 'that spot', { spot: 'here' });
  if (term === 'me' || term === 'here') return itemOf([scene.stands ?? [0, 0, max[2] + 1]], 'you', { spot: 'me' });
  if (term === 'zone') return itemOf(boxCells([min[0], 0, min[2]], [max[0], 0, max[2]]), 'the zone', { spot: 'zone' });
  const token = required(tokenOf(run, term));
  return itemOf(fitting(run, grid.cells(), term), `all the ${token.typed}`);
}

/** The cells of that very material, or else of its family. */
function fitting(run: Run, cells: readonly Cell[], term: Term): Cell[] {
  const token = required(tokenOf(run, term));
  const known = new Map<string, number>();
  const scores = cells.map((cell) => {
    const block = run.grid.get(cell);
    if (block && !known.has(block)) known.set(block, fits(token, block));
    return block ? known.get(block)! : 0;
  });
  const best = Math.max(1, ...known.values());
  return cells.filter((_, index) => scores[index] === best);
}

/** "The left of the back of the zone" is its back left. */
function partName(what: string, { name }: Item): string {
  const [, side] = /^the (left|right|back|front|top|bottom)$/.exec(what) ?? [];
  const [, sides, whole] = /^the ((?:(?:left|right|back|front|top|bottom) )+)of (.*)/.exec(name) ?? [];
  if (!side || !sides) return `${what} of ${name}`;
  return `the ${/left|right/.test(side) ? sides + side : `${side} ${sides.trim()}`} of ${whole}`;
}

const narrowed = (item: Item, cells: Cell[], what: string, sides: number[] = []): Item[] =>
  cells.length
    ? [
        itemOf(cells, partName(what, item), {
          sides: [...item.sides, ...sides],
          whole: item.whole,
          spot: item.spot,
        }),
      ]
    : [];

const atSides = (item: Item, sides: number[], what: string): Item[] =>
  narrowed(
    item,
    item.cells.filter((cell) => sides.every((side) => !regions.depthIn(cell, item, side))),
    what,
    sides,
  );

function middle(item: Item, axes: readonly Axis[], count = 1): Item[] {
  const isCentral = (cell: Cell): boolean =>
    axes.every((axis) => Math.abs(2 * cell[axis] - item.min[axis] - item.max[axis]) <= count);
  const own = item.cells.filter(isCentral);
  return narrowed(item, own.length ? own : boxCells(item.min, item.max).filter(isCentral), 'the middle');
}

function corners(item: Item): Item[] {
  const [first, second] = required(regions.planeOf(item).length === 2 && regions.planeOf(item));
  return [0, 1].flatMap((a) => [0, 1].flatMap((b) => atSides(item, [2 * first! + a, 2 * second! + b], 'each corner')));
}

function everyNth(item: Item, period: number, isFromFirst: boolean, from: number): Item[] {
  // On a wall that is seen end on, "from the left" can only mean along it.
  const side = from >= 0 && axisOf(from) !== 1 && item.size[axisOf(from)] === 1 ? from ^ 4 : from;
  const isRing = regions.isRing(item.cells, item);
  const isFlat = side < 0 && !isRing && period === 2 && spreadOf(item.size).length > 1;
  const place = (cell: Cell): number =>
    side >= 0
      ? regions.depthIn(cell, item, side)
      : isFlat
        ? distance(cell, item.min)
        : regions.placeAlong(cell, item, isRing);
  const unit =
    side < 0 || spreadOf(item.size).length < 2
      ? 'block'
      : axisOf(side) === 1
        ? 'layer'
        : item.size[1] > 1
          ? 'column'
          : 'row';
  const cells = item.cells.filter((cell) => place(cell) % period === (isFromFirst ? 0 : period - 1));
  return narrowed(item, cells, period === 2 ? `every other ${unit}` : `one ${unit} in ${period}`);
}

/** The core of a pyramid is a tower by its shape alone, and no one of the pillars around it. */
const isAkin = (group: Group, other: Group): boolean =>
  !/^(?:section|build)$/.test(other.role) || `${other.materials}` === `${group.materials}`;

/** Takes the modifier, and the values that belong to it, off the front of `terms`. */
function modifier(run: Run, terms: Term[]): (item: Item) => Item[] {
  const term = terms.shift()!;
  const take = (symbol: string): boolean => terms[0] === symbol && !!terms.shift();
  const takeNumber = (): number | undefined => (numberOf(run, terms[0]) ? numberOf(run, terms.shift()) : undefined);
  const side = SIDE_NAMES.indexOf(term as string);
  if (side >= 0) {
    const [isHalf, isNth, count] = [take('half'), take('nth'), takeNumber() ?? 1];
    const what = isNth
      ? `layer ${count} from the ${term}`
      : `the ${term}${isHalf ? ' half' : count > 1 ? ` ${count} layers` : ''}`;
    return (item) => {
      const most = isHalf ? item.size[axisOf(side)] >> 1 : count;
      const isIn = (depth: number): boolean => depth < most && (!isNth || depth === most - 1);
      const cells = item.cells.filter((cell) => isIn(regions.depthIn(cell, item, side)));
      if (item.group?.noun === 'windows' && what === `the ${term}`) {
        const keys = keysOf(cells);
        const whole = touching(item.cells).filter((window) => window.some((cell) => keys.has(cellKey(cell))));
        if (whole.flat().length < item.cells.length) return narrowed(item, whole.flat(), what);
      }
      return narrowed(item, cells, what, isHalf || isNth ? [] : [side]);
    };
  }
  if (term === 'every') {
    const period = required(takeNumber());
    const from = SIDE_NAMES.findIndex(take);
    const isFromFirst = take('first');
    return (item) => everyNth(item, period, isFromFirst, from);
  }
  if (typeof term !== 'string')
    return (item) => narrowed(item, fitting(run, item.cells, term), `the ${required(tokenOf(run, term)).typed}`);
  const count = /^(?:centre|mid)/.test(term) ? takeNumber() : undefined;
  const kin = (find: typeof alikeOf) => (item: Item) =>
    find(run.scene, required(item.group))
      .filter((group) => isAkin(item.group!, group))
      .map((group) => ({
        ...groupItem(run, group),
        name: `each ${group.noun.replace(/(?<=tower|window|wall|column)s$/, '')}`,
      }));
  const modifiers: Record<string, (item: Item) => Item[]> = {
    alike: kin(alikeOf),
    twins: kin(twinsOf),
    apart: (item) => touching(item.cells).map((cells) => itemOf(cells, `each of ${item.name}`)),
    blocks: (item) => item.cells.map((cell) => itemOf([cell], `each block of ${item.name}`)),
    whole: (item) => {
      const keys = keysOf(item.cells);
      const wholes = touching(run.grid.cells().filter((cell) => !isTerrain(run.grid, cell))).filter((cells) =>
        cells.some((cell) => keys.has(cellKey(cell))),
      );
      return [cellsItem(run, wholes.flat(), 'it')];
    },
    centre: (item) => middle(item, AXES, count),
    midX: (item) => middle(item, [0], count),
    midY: (item) => middle(item, [1], count),
    midZ: (item) => middle(item, [2], count),
    midLong: (item) => middle(item, [regions.longAxisOf(item)], count),
    corners,
    walls: (item) => {
      const walls = item.group?.parts.find(({ noun }) => noun === 'walls');
      const isBox = item.group?.form?.isExact && item.group.materials.length === 1;
      return [walls && !isBox ? { ...groupItem(run, walls), name: `the walls of ${item.name}` } : item];
    },
    ends: (item) => {
      const axis = item.size[0] * item.size[2] > 1 ? regions.longAxisOf(item) : 1;
      return [0, 1].flatMap((end) => atSides(item, [2 * axis + end], 'each end'));
    },
    faces: (item) => [0, 1, 4, 5].flatMap((face) => atSides(item, [face], 'each side')),
    rim: (item) => {
      const outer = keysOf(regions.skin([...item.cells, ...regions.enclosed(item.cells, item)], regions.planeOf(item)));
      return narrowed(
        item,
        item.cells.filter((cell) => outer.has(cellKey(cell))),
        'the border',
      );
    },
    edges: (item) => {
      const isEdge = (cell: Cell): boolean =>
        AXES.filter((axis) => cell[axis] === item.min[axis] || cell[axis] === item.max[axis]).length >= 2;
      return narrowed(item, item.cells.filter(isEdge), 'the edges');
    },
    inside: (item) => narrowed(item, regions.inside(wallsOf(run, item).cells, wallsOf(run, item)), 'the inside'),
    holes: (item) => narrowed(item, regions.holes(run.grid, wallsOf(run, item).cells, wallsOf(run, item)), 'the holes'),
    tops: (item) => narrowed(item, regions.surface(item.cells, 3), 'the top'),
  };
  return required(modifiers[term]);
}

/** A building less the roof that hangs over it. */
export function wallsOf(run: Run, item: Item): Item {
  const walls = item.group?.parts.find(({ noun }) => noun === 'walls');
  const isSmaller = walls && (walls.size[0] < item.size[0] || walls.size[2] < item.size[2] || !item.group!.form);
  return isSmaller ? { ...groupItem(run, walls), name: item.name, group: item.group } : item;
}

export const nameOfItems = (items: readonly Item[]): string => listed([...new Set(items.map(({ name }) => name))]);

/** All the items as one. */
export const joined = (items: Item[]): Item =>
  items.length === 1
    ? items[0]!
    : itemOf(
        items.flatMap(({ cells }) => cells),
        nameOfItems(items),
      );

function together(items: Item[]): Item {
  const item = joined(items);
  return { ...item, name: item.name.replace(/^each (\w+)$/, (_, noun: string) => `the ${pluralOf(noun)}`) };
}

/** With `isWall`, a building's sides are those of its walls. */
export function select(run: Run, values: readonly Term[], isWall = false): Item[] {
  const terms = [...values];
  const startsItem = (term: Term): boolean => isLine(term) || BASES.includes(term as string);
  let items: Item[] = [];
  while (terms.length) {
    const base = baseOf(run, terms.shift()!);
    let own = [isWall ? wallsOf(run, base) : base];
    while (terms.length && !startsItem(terms[0]!)) {
      if (terms[0] === 'together' && terms.shift()) [items, own] = [[], [together([...items, ...own])]];
      else own = own.flatMap(modifier(run, terms));
    }
    items.push(...own);
  }
  return required(items.length && items);
}
