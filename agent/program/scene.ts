// The grid as the things that an architect would speak of, in their view: they face north.
import { catalogue } from '../things/catalogue.js';
import type { Thing, ThingBlock } from '../things/thing.js';
import { type Cell, cellKey, shift } from '../world/cell.js';
import type { Action, Grid } from '../world/grid.js';
import { AIR, nameOf } from '../world/material.js';
import { type Bounds, boundsOf, boxCells } from '../world/pieces.js';
import { keysOf, sectionsOf, touching } from './groups.js';
import { type LastBuild, lastBuildOf } from './last-build.js';
import { type Form, formOf } from './shapes.js';

export const ROLES = ['structure', 'thing', 'piece', 'section', 'part', 'build'] as const;

/** Something that a program can point at. */
export interface Group extends Bounds {
  role: (typeof ROLES)[number];
  cells: Cell[];
  /** "tower", "house", "roof" */
  noun: string;
  /** Its blocks' ids, commonest first. */
  materials: string[];
  form?: Form & { isExact: boolean };
  /** What it is a piece, section or part of. */
  owner?: Group;
  thing?: Thing;
  /** Its named parts, which are groups too. */
  parts: Group[];
}

export interface Setting {
  grid: Grid;
  isOpen: boolean;
  /** The latest builds, latest first. */
  builds: readonly { actions: readonly Action[]; moved?: Cell }[];
  things: readonly Thing[];
  pointed?: Cell;
  stands?: Cell;
}

export interface Scene extends Setting {
  groups: Group[];
  last: LastBuild;
}

/** More are never named one by one, and the largest are kept. */
const MAX_STRUCTURES = 60;
const MAX_PIECES = 16;

function materialsOf(grid: Grid, cells: readonly Cell[]): string[] {
  const counts = new Map<string, number>();
  // Cells come in long runs of one material.
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const material = grid.get(cells[start]!);
    while (end < cells.length && grid.get(cells[end]!) === material) end++;
    const name = nameOf(material ?? AIR);
    counts.set(name, (counts.get(name) ?? 0) + end - start);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

/** Also one that is hollow, or has a way in. */
function isPyramid(cells: readonly Cell[], min: Cell, [width, height, depth]: Cell): boolean {
  if (width !== depth || height < 4 || height !== (width + 1) >> 1) return false;
  for (let up = 0; up < height; up++) {
    const [level, side] = [cells.filter(([, y]) => y === min[1] + up), width - 2 * up];
    if (level.length < Math.max(1, 3.5 * (side - 1)) || boundsOf(level).size[0] !== side) return false;
  }
  return true;
}

function nounOf({ cells, min, form, materials, parts, size }: Omit<Group, 'noun'>): string {
  const hasPart = (name: string): boolean => parts.some(({ noun }) => noun === name);
  if (/leaves$/.test(materials[0]!) && materials.some((name) => /log$/.test(name))) return 'tree';
  if (materials.includes('water')) return 'pool';
  if (/fence$/.test(materials[0]!) && size[0] * size[2] > 1) return 'fence';
  if (form?.isExact && form.shape !== 'walls' && !form.isHollow) return form.shape;
  if (form && /^(?:pyramid|dome|cone|sphere)$/.test(form.shape) && materials.length === 1) return form.shape;
  if (isPyramid(cells, min, size)) return 'pyramid';
  const isTall = size[1] >= 1.4 * Math.max(size[0], size[2]);
  if (isTall && (!form || /^(?:walls|box|tower)$/.test(form.shape))) return 'tower';
  if (hasPart('roof') && hasPart('walls') && (!form?.isExact || materials.length > 1)) return 'house';
  if (form?.shape === 'walls') return size[1] > 1 ? 'room' : 'ring';
  return (
    form?.shape ??
    (size[1] > 1 && Math.min(size[0], size[2]) === 1 && Math.max(size[0], size[2]) > 4 ? 'wall' : 'shape')
  );
}

export function groupOf(grid: Grid, role: Group['role'], cells: Cell[], owner?: Group, noun?: string): Group {
  const { min, max, size } = boundsOf(cells);
  const form = formOf(cells, min, size);
  const group: Group = {
    role,
    cells,
    min,
    max,
    size,
    form,
    materials: materialsOf(grid, cells),
    owner,
    parts: [],
    noun: '',
  };
  const mayHaveParts = !noun && Math.min(...size) > 1 && cells.length < size[0] * size[1] * size[2];
  if (mayHaveParts)
    for (const part of catalogue.partsOf(grid, cells))
      if (part.cells.length) group.parts.push(groupOf(grid, 'part', part.cells, group, part.name));
  group.noun = noun ?? nounOf(group);
  return group;
}

/** The kind of a thing that is one of the architect's saved builds. */
export const SAVED = 'saved';

export function boxOfThing({ corner, size, facing }: Thing): { min: Cell; max: Cell } {
  const [x, z] = /east|west/.test(facing) ? [size[2], size[0]] : [size[0], size[2]];
  return { min: corner, max: shift(corner, [x - 1, size[1] - 1, z - 1]) };
}

/** Above y = 0, only soil counts as ground: a stone wall on stone is a wall. */
export function isTerrain(grid: Grid, cell: Cell): boolean {
  const { ground } = grid.zone;
  return (
    !!ground &&
    grid.get(cell) === ground &&
    (cell[1] < 0 || /^(?:grass_block|dirt|podzol|mycelium|(?:red_)?sand|snow_block|netherrack)$/.test(ground))
  );
}

/** The blocks of a thing that still stand, by part. A saved build has only its box. */
export function standingBlocks(grid: Grid, thing: Thing): ThingBlock[] {
  const { min, max } = boxOfThing(thing);
  if (thing.kind === SAVED)
    return boxCells(min, max).flatMap((at) => (grid.get(at) ? [{ at, material: AIR, part: '' }] : []));
  return catalogue
    .blocksOf(thing)
    .filter(({ at, material }) => material !== AIR && grid.get(at) && !isTerrain(grid, at));
}

/** Where two things overlap, the later one went round the blocks of the earlier, and those are not its own. */
function ownBlocks(grid: Grid, things: readonly Thing[]): ThingBlock[][] {
  const standing = things.map((thing) => standingBlocks(grid, thing));
  const owners = new Map<number, { index: number; isAsDrawn: boolean }>();
  for (const [index, blocks] of standing.entries())
    for (const { at, material } of blocks) {
      const rival = owners.get(cellKey(at));
      const isAsDrawn = nameOf(material) === nameOf(grid.get(at)!);
      if (!rival || (isAsDrawn && !rival.isAsDrawn)) owners.set(cellKey(at), { index, isAsDrawn });
    }
  return standing.map((blocks, index) => blocks.filter(({ at }) => owners.get(cellKey(at))!.index === index));
}

function thingGroup(grid: Grid, thing: Thing, blocks: readonly ThingBlock[]): Group[] {
  if (!blocks.length) return [];
  const cells = blocks.map(({ at }) => at);
  const group = Object.assign(groupOf(grid, 'thing', cells, undefined, thing.word), { thing });
  for (const name of new Set(blocks.map(({ part }) => part))) {
    const own = blocks.filter(({ part }) => part === name).map(({ at }) => at);
    if (own.length < cells.length) group.parts.push(groupOf(grid, 'part', own, group, name));
  }
  return [group];
}

const largest = (groups: Cell[][], count: number, isWanted: (cells: Cell[]) => boolean): Cell[][] =>
  groups.length <= count
    ? groups
    : groups
        .map((cells) => ({ cells, rank: cells.length + (isWanted(cells) ? 1e6 : 0) }))
        .sort((a, b) => b.rank - a.rank)
        .slice(0, count)
        .map(({ cells }) => cells);

export function sceneOf(setting: Setting): Scene {
  const { grid, pointed, builds } = setting;
  const last = lastBuildOf(grid, builds[0]);
  const marked = keysOf([...last.cells.slice(0, 1), ...(pointed ? [pointed] : [])]);
  const isWanted = (cells: Cell[]): boolean => cells.some((cell) => marked.has(cellKey(cell)));

  const groups = ownBlocks(grid, setting.things).flatMap((own, index) => thingGroup(grid, setting.things[index]!, own));
  const owned = new Set(groups.flatMap(({ cells }) => cells.map(cellKey)));
  const free = grid.cells().filter((cell) => !owned.has(cellKey(cell)) && !isTerrain(grid, cell));
  const dug = grid.zone.ground ? grid.cells(AIR) : [];
  for (const cells of largest(touching(dug), MAX_PIECES, isWanted))
    groups.push(groupOf(grid, 'structure', cells, undefined, 'hole'));
  for (const cells of largest(touching(free), MAX_STRUCTURES, isWanted)) {
    const structure = groupOf(grid, 'structure', cells);
    const pieces =
      structure.materials.length > 1
        ? touching(
            cells,
            cells.map((cell) => nameOf(grid.get(cell)!)),
          )
        : [];
    const own = largest(pieces, MAX_PIECES, isWanted).map((piece) => groupOf(grid, 'piece', piece, structure));
    const uncut = [structure, ...own].filter(
      ({ noun, form }) => noun === 'shape' || (noun === 'wall' && !form?.isExact),
    );
    const sections = uncut.slice(0, 2).flatMap((whole) => sectionsOf(whole.cells));
    groups.push(structure, ...own, ...sections.map((section) => groupOf(grid, 'section', section, structure)));
  }
  for (const [age, { actions }] of builds.entries()) {
    const placed = actions.filter(({ op, at, block }) => op === 'place' && grid.get(at) === block).map(({ at }) => at);
    const cells = age ? placed : last.cells;
    // Ground that was put back is no build.
    if (!cells.some((cell) => !isTerrain(grid, cell))) continue;
    // A change to a thing is no structure of its own.
    const keys = keysOf(cells);
    const isIn = (own: Group): boolean => own.cells.filter((cell) => keys.has(cellKey(cell))).length === keys.size;
    if (groups.some((own) => own.thing && isIn(own))) continue;
    const build = groupOf(grid, 'build', cells);
    // Things have their own parts.
    groups.push(cells.some((cell) => owned.has(cellKey(cell))) ? { ...build, parts: [] } : build);
  }
  const seen = new Set<string>();
  const distinct = groups.filter(({ min, max, cells }) => {
    const key = `${min} ${max} ${cells.length}`;
    return !seen.has(key) && seen.add(key);
  });
  return { ...setting, last, groups: distinct.flatMap((group) => [group, ...group.parts]) };
}

/** The groups that could be taken for this one, itself included. */
export const alikeOf = (scene: Scene, { noun }: Group): Group[] => scene.groups.filter((other) => other.noun === noun);

/** Those among them that have its main material too. */
export const twinsOf = (scene: Scene, group: Group): Group[] =>
  alikeOf(scene, group).filter(({ materials }) => materials[0] === group.materials[0]);
