// What a step's cells are made of: one material, or a pattern of several.
import { blockFor } from '../lexicon/materials.js';
import { kindInPattern } from '../lexicon/shared-kinds.js';
import { Impossible } from '../things/thing.js';
import { type Cell, distance } from '../world/cell.js';
import { COLORS, isColor } from '../world/classic.js';
import { listed, materialAdjective } from '../world/describe.js';
import { AIR, type Material, materialInWords, nameOf } from '../world/material.js';
import type { Bounds } from '../world/pieces.js';
import { type Context, numberOf, type Run, tokenOf } from './context.js';
import { has, isLine, required, SIDE_NAMES, type Step, sidesOf, type Term, valuesOf } from './language.js';
import { depthIn, isRing, longAxisOf, longestAxisOf, placeAlong, planeOf, surface } from './regions.js';
import { type Item, joined, select } from './selection.js';
import { otherLevelAxis, spreadOf } from './shapes.js';

/** A material, and how many cells or layers of it come before the next. */
export interface Band {
  material: Material;
  count: number;
  isCounted: boolean;
}

/** The material that a word or a colour symbol names; undefined for any other term. */
export function namedMaterial(context: Context, term: Term | undefined): Material | undefined {
  const { isOpen } = context.scene;
  if (typeof term === 'string')
    return term === AIR ? AIR : isColor(term) ? (isOpen ? `${term}_${context.colorsAre ?? 'wool'}` : term) : undefined;
  const token = tokenOf(context, term);
  if (!token?.material) return undefined;
  // In "light the portal" and "it won't light" the word is a verb.
  const before = context.tokens[context.tokens.indexOf(token) - 1]?.word ?? '';
  required(token.typed.toLowerCase() !== 'light' || !/^(?:you|to|wont|cant|not|please|and|now|then)$/.test(before));
  if (isOpen) return blockFor(token, context.colorsAre);
  const color = token.material.replace(/_(?:wool|concrete)$/, '');
  if (!isColor(color)) throw new Impossible(`I have no ${token.typed} here, only ${listed(COLORS)}.`);
  return color;
}

export function mainMaterialOf(run: Run, cells: readonly Cell[]): Material {
  const counts = new Map<string, number>();
  for (const cell of cells) {
    const name = nameOf(run.grid.get(cell) ?? run.scene.grid.get(cell) ?? AIR);
    if (name !== AIR) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return required([...counts].sort((a, b) => b[1] - a[1])[0])[0];
}

/** A house is of what its walls are, though its roof may have more blocks. */
export const materialOfItem = (run: Run, { group, cells }: Item): Material =>
  mainMaterialOf(run, (group?.thing && group.parts.find(({ noun }) => noun === 'walls')?.cells) || cells);

/** Empty when the step names no material. */
export function bandsOf(run: Run, step: Step): Band[] {
  const terms = valuesOf(step, 'of')?.slice() ?? [];
  const named = terms.flatMap((term) => tokenOf(run, term) ?? []);
  const isPattern = run.scene.isOpen && has(step, 'pattern');
  const bands: Band[] = [];
  for (let term = terms.shift(); term !== undefined; term = terms.shift()) {
    const sides = SIDE_NAMES.includes(terms[0] as string) ? [terms.shift()!] : [];
    // What stands means its material as the architect saw it, so that two things can swap theirs.
    const seen = isLine(term) || term === 'last' ? { ...run, grid: run.scene.grid } : run;
    const token = tokenOf(run, term);
    const shared = isPattern && token?.isColor ? kindInPattern(token.material!, named, run.tokens) : undefined;
    const material = shared ?? namedMaterial(run, term) ?? materialOfItem(seen, joined(select(run, [term, ...sides])));
    const count = numberOf(run, terms[0]) && numberOf(run, terms.shift());
    bands.push({ material, count: count || 1, isCounted: !!count });
  }
  return bands;
}

/** Patterns start at the bottom, the left or the far side, unless the step names another. */
export function painter(
  step: Step,
  bands: readonly Band[],
  cells: readonly Cell[],
  bounds: Bounds,
): (cell: Cell) => Material {
  if (bands.length === 1) return () => bands[0]!.material;
  const values = valuesOf(step, 'pattern') ?? [];
  const [start] = sidesOf(step, 'pattern');
  const [going] = sidesOf(step, 'going');
  const from = (side: number) => (cell: Cell) => depthIn(cell, bounds, start ?? side);
  const ring = isRing(cells, bounds);
  const rim = (cell: Cell): number =>
    Math.min(...planeOf(bounds).flatMap((axis) => [0, 1].map((end) => depthIn(cell, bounds, 2 * axis + end))));
  const innermost = (Math.min(...planeOf(bounds).map((axis) => bounds.size[axis])) - 1) >> 1;
  const isSloping =
    bounds.size[1] > 1 && cells.length === bounds.size[0] * bounds.size[2] && surface(cells, 3).length === cells.length;
  const places: Record<string, (cell: Cell) => number> = {
    layers: from(2),
    stripes: ring && start === undefined ? (cell) => placeAlong(cell, bounds, true) : from(2 * longAxisOf(bounds)),
    bands: from(2 * otherLevelAxis(longAxisOf(bounds))),
    chequer: (cell) => {
      const corner = [...bounds.min] as Cell;
      for (const side of sidesOf(step, 'pattern')) if (side & 1) corner[side >> 1] = bounds.max[side >> 1]!;
      const squares = cell.map((at, axis) => Math.floor(Math.abs(at - corner[axis]!) / bands[0]!.count)) as Cell;
      return distance(isSloping ? (squares.with(1, 0) as Cell) : squares, [0, 0, 0]) * bands[0]!.count;
    },
    rings: values.includes('centre') ? (cell) => innermost - rim(cell) : rim,
  };
  const isLine = spreadOf(bounds.size).length === 1;
  const natural = isLine
    ? from(going === undefined ? 2 * longestAxisOf(bounds) : going ^ 1)
    : places[bounds.size[1] > 1 ? 'layers' : 'stripes']!;
  const place = (!isLine && places[values[0] as string]) || natural;
  const cycle = bands.flatMap(({ material, count }) => Array<Material>(Math.min(count, 65)).fill(material));
  return (cell) => cycle.at(place(cell) % cycle.length)!;
}

/** "stone bricks", "red and white wool"; before a noun, "stone brick". */
export function bandsInWords(bands: readonly Band[], isBeforeNoun = false): string {
  const materials = bands.map(({ material }) => material).filter((material) => material !== AIR);
  const names = materials.map((material) =>
    isBeforeNoun ? materialAdjective(material) : materialInWords(material).replace(/ block$/, ''),
  );
  return listed([...new Set(names)]).replace(/ (wool|concrete|terracotta)(?=(?:,| and) .* \1$)/g, '');
}

const PATTERN_WORDS: Record<string, string> = {
  layers: 'in layers',
  stripes: 'in stripes',
  bands: 'in stripes',
  chequer: 'in a chequer pattern',
  rings: 'in rings',
};

export const patternInWords = (step: Step): string => PATTERN_WORDS[valuesOf(step, 'pattern')?.[0] as string] ?? '';
